#include "formats/spreadsheet/Sheet.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "core/Values.h"
#include "formats/spreadsheet/Xlsx.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace faultline {

namespace {

bool isFormulaLike(QStringView cell)
{
    while (cell.startsWith('\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()) &&
           !parseNumber(cell.toString());
}

struct RowCollector
{
    std::vector<SheetRow> rows;
    SheetRow row{.line = 1};
    qsizetype line = 1;

    static void addCell(void *text, size_t size, void *self)
    {
        auto &collector = *static_cast<RowCollector *>(self);
        const QString raw = QString::fromUtf8(static_cast<const char *>(text), qsizetype(size));
        collector.line += raw.count('\n');
        const QString cell = raw.trimmed();
        collector.row.cells << (cell.startsWith('\'') && isFormulaLike(cell) ? cell.sliced(1)
                                                                             : cell);
    }

    static void endRow(int /*terminator*/, void *self)
    {
        auto &collector = *static_cast<RowCollector *>(self);
        SheetRow row = std::exchange(collector.row, {.line = ++collector.line});
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        // Skip empty rows and the Markdown code fences around a pasted table.
        if (!row.cells.isEmpty() && !(row.cells.size() == 1 && row.cells.first().startsWith("```")))
            collector.rows.push_back(std::move(row));
    }
};

// Sets `openQuoteLine` to a line number if `text` ends inside a quoted cell, and to 0 otherwise.
std::vector<SheetRow> splitRows(const QByteArray &text, char separator, qsizetype &openQuoteLine)
{
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto parserGuard = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char character) { return int(character == ' '); });
    RowCollector collector;
    csv_parse(&parser, text.constData(), text.size(), RowCollector::addCell, RowCollector::endRow,
              &collector);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    openQuoteLine = csv_fini(&parser, RowCollector::addCell, RowCollector::endRow, &collector) == 0
                        ? 0
                        : collector.line;
    return std::move(collector.rows);
}

} // namespace

Error Sheet::makeError(const SheetRow &row, const QString &column, const QString &message) const
{
    return {name, row.line, Tr::tr("column “%1”: %2").arg(column, message)};
}

Sheet parseSheet(const QString &text, const QString &name, const SeparatorScorer &scoreRows)
{
    static const QRegularExpression conflictMarker("^(<{7}|>{7}) ",
                                                   QRegularExpression::MultilineOption);
    if (const qsizetype offset = text.contains("<<<<<<< ") ? text.indexOf(conflictMarker) : -1;
        offset >= 0)
        throw Error(name, text.left(offset).count('\n') + 1,
                    Tr::tr("This is a merge conflict. Resolve it first."));

    constexpr qsizetype sampleSize = 32768;
    const QByteArray bytes = text.toUtf8();
    char separator = ',';
    qsizetype bestScore = -1;
    qsizetype openQuoteLine = 0;
    for (const char candidate : {',', ';', '\t'}) {
        if (const qsizetype score =
                scoreRows(splitRows(bytes.left(sampleSize), candidate, openQuoteLine));
            score > bestScore) {
            bestScore = score;
            separator = candidate;
        }
    }
    Sheet sheet{name, separator, splitRows(bytes, separator, openQuoteLine)};
    if (openQuoteLine > 0)
        throw Error(name, openQuoteLine, Tr::tr("A quotation mark is opened and never closed."));
    return sheet;
}

Sheet readSheet(const QString &path, const SeparatorScorer &scoreRows)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive)
               ? readXlsx(path)
               : parseSheet(readText(path), path, scoreRows);
}

QByteArray writeCsv(const std::vector<QStringList> &rows, QChar separator)
{
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            QString cell = isFormulaLike(row[column]) ? '\'' + row[column] : row[column];
            if (cell.startsWith("<<<<<<<") ||
                std::ranges::any_of(std::as_const(cell), [](QChar character) {
                    return character < ' ' || character == ',' || character == ';' ||
                           character == '"';
                }))
                cell = '"' + cell.replace('"', "\"\"") + '"';
            text += column == 0 ? cell : separator + cell;
        }
        text += '\n';
    }
    return text.toUtf8();
}

} // namespace faultline
