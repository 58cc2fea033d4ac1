#include "workflow/reporting/OverviewTables.h"

#include "core/Tr.h"

namespace faultline {

using report::TableDefinition;

TableDefinition<QStringList> defineTopRiskTable()
{
    return {
        {{{"id", Tr::tr("Test")}, [](const QStringList &row) { return row.value(0); }},
         {{"description", Tr::tr("Description")},
          [](const QStringList &row) { return row.value(1); }},
         {{"exposure", Tr::tr("Exposure")}, [](const QStringList &row) { return row.value(2); }},
         {{"selected", Tr::tr("To be run")}, [](const QStringList &row) { return row.value(3); }}}};
}

TableDefinition<QStringList> defineUntestedChangeTable()
{
    return {
        {{{"location", Tr::tr("Place")}, [](const QStringList &row) { return row.value(0); }},
         {{"function", Tr::tr("Function")}, [](const QStringList &row) { return row.value(1); }},
         {{"state", Tr::tr("State")}, [](const QStringList &row) { return row.value(2); }}}};
}

} // namespace faultline
