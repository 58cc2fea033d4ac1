#pragma once

#include "core/Error.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace faultline {

struct SheetRow
{
    qsizetype line = 0; // first line of the row in the file
    QStringList cells;  // without leading and trailing whitespace
};

// The raw cells of a table, including title rows and excluding empty rows.
struct Sheet
{
    QString name;    // file name for error messages
    QChar separator; // null for an xlsx workbook
    std::vector<SheetRow> rows;

    Error makeError(const SheetRow &row, const QString &column, const QString &message) const;
};

// Scores the first rows as split by a candidate separator. A higher score is a better match.
using SeparatorScorer = std::function<qsizetype(const std::vector<SheetRow> &)>;

// Parses `text` with the separator (comma, semicolon or tab) that maximizes `scoreRows`.
Sheet parseSheet(const QString &text, const QString &name, const SeparatorScorer &scoreRows);
// Reads `path` as an xlsx workbook or, for any other suffix, with parseSheet().
Sheet readSheet(const QString &path, const SeparatorScorer &scoreRows);

// Prefixes an apostrophe to each cell that a spreadsheet would evaluate as a formula. parseSheet()
// removes it.
QByteArray writeCsv(const std::vector<QStringList> &rows, QChar separator = ',');

} // namespace faultline
