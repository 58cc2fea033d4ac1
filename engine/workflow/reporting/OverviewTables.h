#pragma once

// The tables of an Overview, whose cells are already formatted.

#include "report/TableDefinition.h"

namespace faultline {

// For the rows of Overview::risks.
report::TableDefinition<QStringList> defineTopRiskTable();
// For the rows of Overview::gaps.
report::TableDefinition<QStringList> defineUntestedChangeTable();

} // namespace faultline
