#include "report/Document.h"

#include "core/Tr.h"
#include "formats/spreadsheet/XlsxWriter.h"

#include <QRegularExpression>

namespace faultline::report {

namespace {

class WorkbookWriter
{
public:
    explicit WorkbookWriter(lxw_workbook *workbook)
        : m_workbook(workbook), m_boldFormat(workbook_add_format(workbook)),
          m_percentFormat(workbook_add_format(workbook))
    {
        format_set_bold(m_boldFormat);
        format_set_num_format(m_percentFormat, "0.0%");
    }

    void addSheet(const Section &section)
    {
        static const QRegularExpression forbiddenCharacter(R"([\[\]:*?/\\'])");
        m_sheetName = QString(section.title).remove(forbiddenCharacter).left(31).toUtf8();
        m_sheet = addWorksheet(m_workbook, m_sheetName.constData());
        m_rowIndex = 0;
        worksheet_set_column(m_sheet, 0, 0, 44, nullptr);
        worksheet_set_column(m_sheet, 1, 5, 18, nullptr);
        for (const QString &paragraph : section.paragraphs)
            addRow({paragraph}, nullptr);
        for (const QStringList &row : section.table)
            addRow(row, &row == section.table.data() ? m_boldFormat : nullptr);
        if (section.chart)
            addChart(*section.chart);
    }

private:
    // Text is never written as a formula, and column 0 is never converted to a number.
    void addRow(const QStringList &cells, lxw_format *format)
    {
        static const QRegularExpression numberPattern(R"(^(\d+(?:\.\d+)?)(\s?%)?$)");
        for (int column = 0; column < cells.size(); ++column) {
            const QRegularExpressionMatch match = numberPattern.match(cells[column]);
            const bool isPercent = match.capturedLength(2) > 0;
            if (column > 0 && match.hasMatch())
                writeCell(m_sheet, m_rowIndex, column,
                          match.captured(1).toDouble() / (isPercent ? 100 : 1),
                          isPercent ? m_percentFormat : format);
            else
                writeCell(m_sheet, m_rowIndex, column, cells[column], format);
        }
        ++m_rowIndex;
    }

    void addChart(const Chart &chart)
    {
        lxw_chart *xlsxChart = workbook_add_chart(m_workbook, LXW_CHART_SCATTER_STRAIGHT);
        const lxw_row_t chartRow = ++m_rowIndex;
        addRow({QString(), chart.xTitle, chart.yTitle}, m_boldFormat);
        for (const Chart::Line &line : chart.lines) {
            const lxw_row_t firstRow = m_rowIndex;
            double previousY = line.points.value(0).y();
            for (const QPointF point : line.points) {
                for (const double y : chart.hasSteps &&previousY != point.y()
                                          ? QList{previousY, point.y()}
                                          : QList{point.y()}) {
                    writeCell(m_sheet, m_rowIndex, 1, point.x(), nullptr);
                    writeCell(m_sheet, m_rowIndex, 2, y, m_percentFormat);
                    addRow({line.name}, nullptr);
                }
                previousY = point.y();
            }
            lxw_chart_series *series = chart_add_series(xlsxChart, nullptr, nullptr);
            chart_series_set_name_range(series, m_sheetName.constData(), firstRow, 0);
            chart_series_set_categories(series, m_sheetName.constData(), firstRow, 1,
                                        m_rowIndex - 1, 1);
            chart_series_set_values(series, m_sheetName.constData(), firstRow, 2, m_rowIndex - 1,
                                    2);
        }
        chart_axis_set_name(xlsxChart->x_axis, qUtf8Printable(chart.xTitle));
        chart_axis_set_name(xlsxChart->y_axis, qUtf8Printable(chart.yTitle));
        chart_axis_set_max(xlsxChart->y_axis, 1);
        worksheet_insert_chart(m_sheet, chartRow, 4, xlsxChart);
    }

    lxw_workbook *m_workbook;
    lxw_format *m_boldFormat;
    lxw_format *m_percentFormat;
    lxw_worksheet *m_sheet = nullptr;
    QByteArray m_sheetName;
    lxw_row_t m_rowIndex = 0;
};

} // namespace

void writeXlsx(const Document &document, const QString &path)
{
    writeXlsxFile(path, [&](lxw_workbook *workbook) {
        WorkbookWriter writer(workbook);
        const Overview &overview = document.overview;
        writer.addSheet({Tr::tr("Conclusion"),
                         QStringList{overview.recommendation, overview.remainderSummary} +
                             overview.warnings + QStringList{document.title, document.subtitle}});
        for (const Section &section : document.sections)
            writer.addSheet(section);
    });
}

} // namespace faultline::report
