#include "formats/testcases/TestMatrixFile.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "core/Values.h"
#include "formats/external/TestNames.h"
#include "formats/spreadsheet/Sheet.h"
#include "formats/testcases/RowMatrix.h"

#include <QRegularExpression>

namespace faultline {

namespace {

qsizetype countNonEmptyColumns(const SheetRow &row)
{
    return std::count_if(row.cells.begin() + 1, row.cells.end(),
                         [](const QString &cell) { return !cell.isEmpty(); });
}

qsizetype scoreMatrixRows(const std::vector<SheetRow> &rows)
{
    qsizetype score = 0;
    for (const SheetRow &row : rows)
        score += std::count_if(row.cells.begin() + 1, row.cells.end(),
                               [](const QString &cell) { return parseBoolean(cell).has_value(); }) *
                     2 +
                 (row.cells.size() > 1 ? 1 : 0);
    return score;
}

// Returns the header row: the first of the top 30 rows with the most non-empty cells. The header
// names every column, so no other row has more, although a title row may tie.
auto findHeader(const std::vector<SheetRow> &rows)
{
    auto header = std::ranges::max_element(rows.begin(),
                                           rows.begin() + std::min<qsizetype>(30, std::ssize(rows)),
                                           {}, countNonEmptyColumns);
    const auto hasColumnNames = [](const SheetRow &row) {
        return std::any_of(row.cells.begin() + 1, row.cells.end(),
                           [](const QString &cell) { return !parseBoolean(cell); });
    };
    // A data row with an extra cell can have the maximum count. Skip it here; parseTestMatrix()
    // reports it.
    while (header != rows.begin() && !hasColumnNames(*header) &&
           std::any_of(rows.begin(), header, hasColumnNames))
        --header;
    return header;
}

// If a later column has the header "test" and a non-boolean first value, moves it to index 0.
void moveTestsToFront(Sheet &sheet)
{
    const auto header = findHeader(sheet.rows);
    if (sheet.rows.end() - header < 2)
        return;
    const qsizetype cellIndex = header->cells.indexOf(QRegularExpression("(?i)test"));
    if (cellIndex <= 0 || parseBoolean(header[1].cells.value(cellIndex)))
        return;
    for (SheetRow &row : std::span(sheet.rows).subspan(header - sheet.rows.cbegin())) {
        row.cells.resize(std::max(row.cells.size(), cellIndex + 1));
        row.cells.move(cellIndex, 0);
    }
}

// Returns true if `row` holds the column sums of `matrix`. Sums of 0 or 1 also parse as booleans.
bool isTotalRow(const SheetRow &row, const SheetRow &header, const TestMatrix &matrix)
{
    if (!isTotalLabel(row.cells.first()) || matrix.tests.size() < 2)
        return false;
    const SparseBoolMatrix columns = matrix.entries.computeTranspose();
    for (qsizetype cellIndex = 1; cellIndex < header.cells.size(); ++cellIndex) {
        const qsizetype column = matrix.columns.indexOf(header.cells[cellIndex]);
        if (column >= 0 && parseNumber(row.cells.value(cellIndex)) != columns.getRow(column).size())
            return false;
    }
    return true;
}

TestMatrix parseTestMatrix(Sheet sheet)
{
    moveTestsToFront(sheet);
    const auto header = findHeader(sheet.rows);
    if (sheet.rows.empty() || header->cells.size() < 2)
        throw Error(sheet.name, 1,
                    Tr::tr("A test matrix needs a header row, with the tests in the first column "
                           "and a name for each other column."));

    TestMatrix matrix;
    QHash<QString, Index> columnByName;
    for (const QString &name : header->cells.sliced(1)) {
        if (columnByName.contains(name))
            throw sheet.makeError(*header, name, Tr::tr("Two columns have this name."));
        if (!name.isEmpty()) {
            columnByName[name] = matrix.columns.size();
            matrix.columns << name;
        }
    }
    matrix.entries.ensureColumnCount(matrix.columns.size());

    QHash<QString, qsizetype> firstLines;
    for (const SheetRow &row : std::span(header + 1, sheet.rows.end())) {
        const QString &test = row.cells.first();
        if (row.cells == header->cells ||
            (&row == &sheet.rows.back() && isTotalRow(row, *header, matrix)))
            continue;
        if (test.isEmpty())
            throw Error(sheet.name, row.line, Tr::tr("The row has no test in its first column."));
        if (firstLines.contains(test))
            throw sheet.makeError(
                row, header->cells.first(),
                Tr::tr("“%1” is already on line %2.").arg(test, QString::number(firstLines[test])));
        firstLines[test] = row.line;
        Indices setColumns;
        for (qsizetype cellIndex = 1; cellIndex < row.cells.size(); ++cellIndex) {
            const QString name = header->cells.value(cellIndex);
            const auto isSet = parseBoolean(row.cells[cellIndex]);
            if (!isSet)
                throw sheet.makeError(
                    row, name,
                    Tr::tr("“%1” is not a valid matrix entry: expected x, 1 or an empty cell.")
                        .arg(row.cells[cellIndex]));
            if (*isSet && name.isEmpty())
                throw Error(sheet.name, row.line,
                            Tr::tr("Column %1 has a matrix entry but no name in the header.")
                                .arg(cellIndex + 1));
            if (*isSet)
                setColumns.push_back(columnByName[name]);
        }
        matrix.tests << test;
        matrix.sourceLines.push_back(row.line);
        matrix.entries.appendRow(setColumns);
    }
    return matrix;
}

} // namespace

TestMatrix readTestMatrix(const QString &path)
{
    TestMatrix matrix =
        isRowMatrix(path) ? readRowMatrix(path) : parseTestMatrix(readSheet(path, scoreMatrixRows));
    if (matrix.tests.isEmpty())
        throw Error(path, 1, Tr::tr("The file lists no tests."));
    return matrix;
}

bool isRowMatrix(const QString &path)
{
    return path.endsWith(".txt", Qt::CaseInsensitive);
}

std::vector<QStringList> buildMatrixRows(const TestMatrix &matrix)
{
    std::vector<QStringList> rows{QStringList{"test"} + matrix.columns};
    for (qsizetype test = 0; test < matrix.tests.size(); ++test) {
        QStringList &row = rows.emplace_back(matrix.columns.size() + 1);
        row[0] = matrix.tests[test];
        for (const Index column : matrix.entries.getRow(test))
            row[column + 1] = "x";
    }
    return rows;
}

Indices readOrder(const QString &path, const Suite &suite, bool mayRepeat)
{
    Indices order;
    std::vector<qsizetype> firstLines(suite.size());
    const QStringList lines = readText(path).split('\n');
    for (qsizetype line = 1; line <= lines.size(); ++line) {
        const QString id = normalizeTestNames(suite, lines[line - 1].trimmed());
        if (id.isEmpty())
            continue;
        const auto test = suite.findTest(id);
        if (!test)
            throw Error(path, line, Tr::tr("There is no test “%1”.").arg(id));
        if (const qsizetype firstLine = std::exchange(firstLines[*test], line);
            firstLine > 0 && !mayRepeat)
            throw Error(path, line,
                        Tr::tr("“%1” is already on line %2.").arg(id, QString::number(firstLine)));
        order.push_back(*test);
    }
    return order;
}

} // namespace faultline
