#pragma once

#include "core/Values.h"
#include "formats/testcases/UserDataTables.h"

namespace faultline {

// Returns the table formats for defects, requirements, scenarios, dependencies, runs, questions,
// answers and settings.
std::vector<TableFormat> buildPlanningFormats();

// Returns the rows of `table`, excluding a last row whose `nameColumn` is "Total" and whose
// duration is the sum of the other rows.
std::span<const SheetRow> getRowsWithoutTotal(const Table &table, const char *nameColumn);

constexpr double maxCellValue = 1e9;

inline QString formatOptionalNumber(std::optional<double> value)
{
    return value ? formatExactNumber(*value) : QString();
}

// Assigns `value` to `field` only if `table` has `column`.
template<typename Field, typename Value>
void updateField(const Table &table, const QString &column, Field &field, Value value)
{
    if (table.hasColumn(column))
        field = std::move(value);
}

} // namespace faultline
