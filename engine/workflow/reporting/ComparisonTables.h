#pragma once

// The tables that rank techniques. Without `hasDurations`, "first_failure_seconds" is null.

#include "report/TableDefinition.h"
#include "workflow/comparison/Comparison.h"

namespace faultline {

report::TableDefinition<ScoredOrdering> defineRankingTable(bool hasDurations);
report::TableDefinition<TechniqueScores> defineExperimentTable(bool hasDurations);

} // namespace faultline
