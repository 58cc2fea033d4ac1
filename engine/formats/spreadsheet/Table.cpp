#include "formats/spreadsheet/Table.h"

#include "core/Tr.h"
#include "core/Values.h"

#include <QRegularExpression>

namespace faultline {

namespace {

QString normalizeHeader(QString header)
{
    header.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return header.toLower();
}

QHash<QString, qsizetype> findColumnIndices(const SheetRow &row, const QStringList &columns,
                                            const ColumnMap &columnMap)
{
    QStringList headers;
    for (const QString &cell : row.cells)
        headers << normalizeHeader(cell);
    QHash<QString, qsizetype> columnIndices;
    for (const QString &column : columns) {
        const QStringList names = column.split('|');
        for (const QString &header :
             columnMap.contains(names[0]) ? QStringList{columnMap[names[0]]} : names) {
            if (const qsizetype index = headers.indexOf(normalizeHeader(header));
                index >= 0 && !header.isEmpty() && !columnIndices.contains(names[0]))
                columnIndices[names[0]] = index;
        }
    }
    return columnIndices;
}

// Returns the first of the top `maxHeaderSearchRows` rows that matches the most `columns`. Ties are
// broken by the number of non-empty cells.
auto findHeader(const std::vector<SheetRow> &rows, const QStringList &columns,
                const ColumnMap &columnMap)
{
    constexpr qsizetype maxHeaderSearchRows = 30;
    return std::ranges::max_element(
        rows.begin(), rows.begin() + std::min<qsizetype>(maxHeaderSearchRows, std::ssize(rows)), {},
        [&](const SheetRow &row) {
            const qsizetype matchCount = findColumnIndices(row, columns, columnMap).size();
            return std::pair(matchCount, row.cells.size() - row.cells.count(QString()));
        });
}

} // namespace

Table::Table(Sheet sheet, const QStringList &columns, const ColumnMap &columnMap)
    : m_sheet(std::move(sheet))
{
    const auto header = findHeader(m_sheet.rows, columns, columnMap);
    m_header = m_sheet.rows.empty() ? SheetRow{.line = 1} : *header;
    m_columnIndices = findColumnIndices(m_header, columns, columnMap);
    m_sheet.rows.erase(m_sheet.rows.begin(), m_sheet.rows.empty() ? header : header + 1);
    // Remove rows whose declared columns are all empty, such as continuation rows with test steps.
    std::erase_if(m_sheet.rows, [&](const SheetRow &row) {
        return !m_columnIndices.isEmpty() &&
               std::ranges::all_of(std::as_const(m_columnIndices), [&](qsizetype index) {
                   return row.cells.value(index).isEmpty();
               });
    });
    // Remove the repeated header rows of concatenated or paginated exports.
    std::erase_if(m_sheet.rows, [&](const SheetRow &row) {
        return row.cells == m_header.cells && row.cells.size() > 1;
    });

    static const QRegularExpression decimalComma(R"(^\d+,\d+$)");
    for (const SheetRow &row : m_sheet.rows) {
        if (row.cells.size() > m_header.cells.size() && !m_sheet.separator.isNull() &&
            !m_columnIndices.isEmpty())
            throw Error(m_sheet.name, row.line,
                        Tr::tr("This row has more cells than the header. Put a cell that holds "
                               "“%1” in quotation marks.")
                            .arg(m_sheet.separator));
        m_hasDecimalCommas =
            m_hasDecimalCommas || std::ranges::any_of(row.cells, [](const QString &cell) {
                return cell.contains(',') && cell.contains(decimalComma);
            });
    }
}

Table Table::readFromFile(const QString &path, const QStringList &columns,
                          const ColumnMap &columnMap)
{
    Table table(readSheet(path, makeSeparatorScorer(columns, columnMap)), columns, columnMap);
    table.requireColumn(getColumnNames(columns).first());
    return table;
}

SeparatorScorer Table::makeSeparatorScorer(const QStringList &columns, const ColumnMap &columnMap)
{
    return [=](const std::vector<SheetRow> &rows) -> qsizetype {
        const auto header = findHeader(rows, columns, columnMap);
        return rows.empty() ? 0
                            : findColumnIndices(*header, columns, columnMap).size() * 1000 +
                                  header->cells.size();
    };
}

QStringList Table::getColumnNames(const QStringList &columns)
{
    QStringList names;
    for (const QString &column : columns)
        names << column.section('|', 0, 0);
    return names;
}

QString Table::getHeader(const QString &column) const
{
    return m_header.cells.value(m_columnIndices.value(column, -1));
}

QString Table::findText(const SheetRow &row, const QStringList &headers) const
{
    return row.cells.value(
        findColumnIndices(m_header, {headers.join('|')}, {}).value(headers.first(), -1));
}

void Table::transformColumn(
    const QString &column,
    const std::function<QString(const SheetRow &, const QString &)> &transform)
{
    for (SheetRow &row : m_sheet.rows) {
        if (const QString cell = getText(row, column); !cell.isEmpty())
            row.cells[m_columnIndices[column]] = transform(row, cell);
    }
}

QStringList Table::getList(const SheetRow &row, const QString &column) const
{
    QStringList items;
    const QString header = getHeader(column);
    for (qsizetype index = 0; index < row.cells.size() && hasColumn(column); ++index) {
        if (m_header.cells.value(index) == header)
            items << parseList(row.cells[index]);
    }
    items.removeDuplicates();
    return items;
}

std::optional<int> Table::getInteger(const SheetRow &row, const QString &column, int minValue,
                                     int maxValue) const
{
    const auto value = getNumber(row, column, minValue, maxValue);
    if (value && *value != int(*value))
        throw makeError(row, column, Tr::tr("“%1” is not an integer.").arg(getText(row, column)));
    return value ? std::optional(int(*value)) : std::nullopt;
}

int Table::getChoiceIndex(const SheetRow &row, const QString &column, const QStringList &choices,
                          int defaultIndex) const
{
    const QString cell = getText(row, column);
    const qsizetype index = choices.indexOf(cell.toLower().replace(' ', '-'));
    if (index < 0 && !cell.isEmpty())
        throw makeError(row, column,
                        Tr::tr("“%1” is not one of: %2.").arg(cell, choices.join(", ")));
    return index < 0 ? defaultIndex : int(index);
}

void Table::requireColumn(const QString &column) const
{
    if (!hasColumn(column))
        throw Error(m_sheet.name, m_header.line,
                    Tr::tr("The header has no column named “%1”.").arg(column));
}

void Table::requireUniqueValues(const QString &column) const
{
    QHash<QString, qsizetype> firstLines;
    for (const SheetRow &row : getRows()) {
        const QString id = getRequiredText(row, column);
        if (firstLines.contains(id))
            throw makeError(
                row, column,
                Tr::tr("“%1” is already on line %2.").arg(id, QString::number(firstLines[id])));
        firstLines[id] = row.line;
    }
}

QString Table::getText(const SheetRow &row, const QString &column) const
{
    return row.cells.value(m_columnIndices.value(column, -1));
}

QString Table::getRequiredText(const SheetRow &row, const QString &column) const
{
    const QString cell = getText(row, column);
    if (cell.isEmpty())
        throw makeError(row, column, Tr::tr("The cell is empty."));
    return cell;
}

bool Table::getBoolean(const SheetRow &row, const QString &column) const
{
    if (const auto value = parseBoolean(getText(row, column)))
        return *value;
    throw makeError(row, column, Tr::tr("“%1” is neither yes nor no.").arg(getText(row, column)));
}

// Returns the cell text. Throws Error if its separator could be a decimal or a thousands separator:
// 1,234 in a comma-separated file, or 1.234 in a file with decimal commas.
QString Table::getNumericText(const SheetRow &row, const QString &column) const
{
    static const QRegularExpression thousandsPattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    const QString cell = getText(row, column);
    const bool mayBeAmbiguous = cell.contains(',') ? m_sheet.separator == ',' : m_hasDecimalCommas;
    if (mayBeAmbiguous && !m_sheet.separator.isNull() && cell.contains(thousandsPattern))
        throw makeError(row, column,
                        Tr::tr("“%1” may have decimals or a thousands separator. Write it without "
                               "the separator, or with one more decimal.")
                            .arg(cell));
    return cell;
}

std::optional<double> Table::getNumber(const SheetRow &row, const QString &column, double minValue,
                                       double maxValue) const
{
    const QString cell = getNumericText(row, column);
    const auto value = parseNumber(cell);
    if (!cell.isEmpty() && (!value || *value < minValue || *value > maxValue))
        throw makeError(row, column,
                        Tr::tr("“%1” is not a number from %2 to %3.")
                            .arg(cell, formatExactNumber(minValue), formatExactNumber(maxValue)));
    return value;
}

std::optional<double> Table::getDuration(const SheetRow &row, const QString &column) const
{
    const QString cell = getNumericText(row, column);
    const auto value = parseDuration(cell);
    if (!cell.isEmpty() && !value)
        throw makeError(
            row, column,
            Tr::tr("“%1” is not a duration. Write seconds, or for example 90s, 5m or 1:30:00.")
                .arg(cell));
    return value;
}

Error Table::makeError(const SheetRow &row, const QString &column, const QString &message) const
{
    return m_sheet.makeError(row, hasColumn(column) ? getHeader(column) : column, message);
}

} // namespace faultline
