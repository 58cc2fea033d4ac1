#pragma once

// The tables of risk-based planning.

#include "report/TableDefinition.h"
#include "workflow/project/Project.h"

namespace faultline {

struct ExposureRow
{
    QString testId;
    TestRisk risk;
    std::optional<double> weightedPriority; // std::nullopt if the project has no requirements
    bool isSelected = false;
};

// Returns a row for each of `tests`, which are indices into `project.suite`.
std::vector<ExposureRow> buildExposureRows(const Project &project, IndexSpan tests);
report::TableDefinition<ExposureRow> defineExposureTable();

struct SelectionRow
{
    QString id; // "risk" or "by-hand"
    SelectionScores scores;
};

// Returns the selection by risk and then the manual selection, even if they have no tests.
std::vector<SelectionRow> buildSelectionRows(const Plan &plan);
report::TableDefinition<SelectionRow> defineSelectionTable();

report::TableDefinition<ScenarioRound> defineScenarioTable();
report::TableDefinition<RequirementValue> defineRequirementTable();

} // namespace faultline
