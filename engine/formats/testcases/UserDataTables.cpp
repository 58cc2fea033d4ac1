#include "formats/testcases/UserDataTables.h"

#include "core/Tr.h"
#include "core/Values.h"
#include "formats/testcases/PlanningTables.h"

namespace faultline {

namespace {

void mergeTests(const Table &table, UserData &userData)
{
    table.requireUniqueValues("test");
    double maxPosition = UserData::getMaxPosition(userData.tests);
    for (const SheetRow &row : getRowsWithoutTotal(table, "test")) {
        TestMetadata &metadata = userData.tests[table.getText(row, "test")];
        if (table.hasColumn("list_position"))
            metadata.position = table.getNumber(row, "list_position", 0, maxCellValue);
        else if (!metadata.position)
            metadata.position = ++maxPosition;
        updateField(table, "duration", metadata.duration, table.getDuration(row, "duration"));
        updateField(table, "customer_cost", metadata.costs[CustomerCost],
                    table.getNumber(row, "customer_cost", 1, maxCost));
        updateField(table, "vendor_cost", metadata.costs[VendorCost],
                    table.getNumber(row, "vendor_cost", 1, maxCost));
        updateField(table, "requirements", metadata.requirements,
                    table.getList(row, "requirements"));
        updateField(table, "priority_class", metadata.priorityClass,
                    table.getInteger(row, "priority_class", 1, 4).value_or(defaultPriorityClass));
        updateField(table, "obsolete", metadata.obsolete, table.getBoolean(row, "obsolete"));
        updateField(table, "picked", metadata.isManuallySelected, table.getBoolean(row, "picked"));
        updateField(table, "description", metadata.description, table.getText(row, "description"));
    }
}

Rows buildTestRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[id, metadata] : userData.tests.asKeyValueRange()) {
        if (metadata != TestMetadata()) {
            rows.push_back({id, formatOptionalNumber(metadata.position),
                            formatOptionalNumber(metadata.duration),
                            formatOptionalNumber(metadata.costs[CustomerCost]),
                            formatOptionalNumber(metadata.costs[VendorCost]),
                            formatListCell(metadata.requirements),
                            QString::number(metadata.priorityClass), metadata.obsolete ? "yes" : "",
                            metadata.isManuallySelected ? "yes" : "", metadata.description});
        }
    }
    return rows;
}

void mergeSeverities(const Table &table, UserData &userData)
{
    table.requireColumn("severity");
    table.requireUniqueValues("fault");
    for (const SheetRow &row : table.getRows()) {
        if (const auto severity = table.getNumber(row, "severity", 0, maxSeverity))
            userData.severities[table.getText(row, "fault")] = *severity;
    }
}

Rows buildSeverityRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[fault, severity] : userData.severities.asKeyValueRange())
        rows.push_back({fault, formatExactNumber(severity)});
    return rows;
}

template<TestMatrixEdits UserData::*field>
void mergeEdits(const Table &table, UserData &userData)
{
    for (const SheetRow &row : table.getRows()) {
        auto &cells = (userData.*field)[table.getRequiredText(row, "column")];
        if (const QString test = table.getText(row, "test"); !test.isEmpty())
            cells[test] = table.getBoolean(row, "marked");
    }
}

template<TestMatrixEdits UserData::*field>
Rows buildEditRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[column, cells] : (userData.*field).asKeyValueRange()) {
        if (cells.empty())
            rows.push_back({column, "", ""});
        for (const auto &[test, isSet] : cells.asKeyValueRange())
            rows.push_back({column, test, isSet ? "yes" : "no"});
    }
    return rows;
}

std::vector<TableFormat> buildTableFormats()
{
    const QStringList editColumns{"column", "test", "marked"};
    std::vector<TableFormat> formats{
        {"tests",
         {"test|test id|case id|issue key|key|id|test case", "list_position",
          "duration|estimate|original estimate", "customer_cost", "vendor_cost",
          "requirements|requirement|references", "priority_class", "obsolete", "picked",
          "description|title|summary"},
         mergeTests,
         buildTestRows},
        {"severities", {"fault", "severity"}, mergeSeverities, buildSeverityRows},
        {"fault-marks", editColumns, mergeEdits<&UserData::faultEdits>,
         buildEditRows<&UserData::faultEdits>},
        {"coverage-marks", editColumns, mergeEdits<&UserData::coverageEdits>,
         buildEditRows<&UserData::coverageEdits>}};
    formats.append_range(buildPlanningFormats());
    return formats;
}

} // namespace

Rows TableFormat::buildRowsWithHeader(const UserData &userData) const
{
    Rows allRows = buildRows(userData);
    allRows.insert(allRows.begin(), Table::getColumnNames(columns));
    return allRows;
}

const TableFormat &getTableFormat(const QString &id)
{
    static const std::vector<TableFormat> formats = buildTableFormats();
    return formats.at(std::ranges::find(formats, id, &TableFormat::id) - formats.begin());
}

std::optional<double> findDefaultSeverity(const QString &label)
{
    static const QHash<QString, double> severityByLabel{
        {"trivial", 1}, {"cosmetic", 1},   {"lowest", 1},   {"minor", 2},   {"low", 2},
        {"medium", 3},  {"normal", 3},     {"moderate", 3}, {"major", 3.5}, {"high", 4},
        {"severe", 4},  {"critical", 4.5}, {"highest", 5},  {"blocker", 5}};
    return severityByLabel.contains(label.toLower())
               ? std::optional(severityByLabel[label.toLower()])
               : std::nullopt;
}

Table convertSeverityLabels(Table table, const QMap<QString, double> &scale)
{
    table.transformColumn("severity", [&](const SheetRow &row, const QString &cell) {
        const std::optional<double> value =
            scale.contains(cell.toLower()) ? scale[cell.toLower()] : findDefaultSeverity(cell);
        if (!value && !cell.isEmpty() && !parseNumber(cell))
            throw table.makeError(
                row, "severity",
                Tr::tr("“%1” is not a severity label with a default value. Specify the order of "
                       "the labels in the import preview or with --severity-order.")
                    .arg(cell));
        return value ? formatExactNumber(*value) : cell;
    });
    return table;
}

} // namespace faultline
