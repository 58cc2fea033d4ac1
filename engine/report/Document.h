#pragma once

// The format-independent model of a report. All strings are plain text, without markup.

#include "model/Overview.h"

#include <QPointF>

namespace faultline::report {

struct Chart
{
    struct Line
    {
        QString name;
        QList<QPointF> points; // y is a fraction from 0 to 1
    };

    QString xTitle;
    QString yTitle;
    std::vector<Line> lines;
    bool hasSteps = true;
    double firstX = 0;

    double getLastX() const;
    // Returns a header row, and one row for each point.
    std::vector<QStringList> buildRows() const;
};

struct Section
{
    QString title;
    QStringList paragraphs;
    std::optional<Chart> chart;
    std::vector<QStringList> table; // the first row is the header
    bool hasSlider = false;         // replaces `table` in interactive formats
};

struct Document
{
    QString title;
    QString subtitle;
    Overview overview;
    std::vector<Section> sections; // after the conclusion
};

// Renders `chart` and its legend as SVG with a width of 760 * `scale` units.
QString renderSvg(const Chart &chart, int scale = 1);

QByteArray renderHtml(const Document &document);
// Renders `document` in the HTML subset that QTextDocument supports.
QByteArray renderPrintableHtml(const Document &document);
// Renders `document` with truncated tables, for use in a pull request.
QByteArray renderMarkdown(const Document &document);
void writeXlsx(const Document &document, const QString &path);

// Returns the header, the first `maxRows` rows, and a row with the count of omitted rows. A `table`
// with at most one excess row is returned unchanged.
std::vector<QStringList> truncateTable(std::vector<QStringList> table, size_t maxRows);

} // namespace faultline::report
