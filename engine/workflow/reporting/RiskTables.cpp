#include "workflow/reporting/RiskTables.h"

#include "core/Tr.h"

namespace faultline {

using report::TableDefinition;
using report::toVariant;
using report::ValueKind;

std::vector<ExposureRow> buildExposureRows(const Project &project, IndexSpan tests)
{
    const Planning &planning = project.getPlanning();
    const std::vector<double> priorities = planning.port.computeWeightedPriorities(true);
    std::vector<ExposureRow> rows;
    rows.reserve(tests.size());
    for (const Index test : tests)
        rows.push_back(
            {project.suite[test].id, planning.risks[test],
             planning.port.requirements.empty() ? std::nullopt : std::optional(priorities[test]),
             planning.plan.isSelected[test]});
    return rows;
}

TableDefinition<ExposureRow> defineExposureTable()
{
    return {
        {{{"id", Tr::tr("Test")}, [](const ExposureRow &row) { return row.testId; }},
         {{"cost", Tr::tr("Cost"), ValueKind::Number},
          [](const ExposureRow &row) { return row.risk.getMeanCost(); }},
         {{"probability", Tr::tr("Probability"), ValueKind::Count},
          [](const ExposureRow &row) { return row.risk.probability; }},
         {{"exposure", Tr::tr("Exposure"), ValueKind::Number},
          [](const ExposureRow &row) { return row.risk.getExposure(); }},
         {{"priority_class", Tr::tr("Class"), ValueKind::Count},
          [](const ExposureRow &row) { return row.risk.priorityClass; }},
         {{"weighted_priority", Tr::tr("WP"), ValueKind::Number},
          [](const ExposureRow &row) { return toVariant(row.weightedPriority); }},
         {{"selected", Tr::tr("Selected")}, [](const ExposureRow &row) { return row.isSelected; }},
         {{"note", Tr::tr("Note")},
          [](const ExposureRow &row) { return row.risk.formatCaveat(); }}}};
}

std::vector<SelectionRow> buildSelectionRows(const Plan &plan)
{
    return {{"risk", plan.scores}, {"by-hand", plan.manualScores}};
}

TableDefinition<SelectionRow> defineSelectionTable()
{
    return {
        {{{"id", Tr::tr("Selection")}, [](const SelectionRow &row) { return row.id; }},
         {{"tests", Tr::tr("Tests"), ValueKind::Count},
          [](const SelectionRow &row) { return qint64(row.scores.testCount); }},
         {{"exposure_covered", Tr::tr("Exposure covered"), ValueKind::Percent},
          [](const SelectionRow &row) { return toVariant(row.scores.exposureCovered); }},
         {{"mean_exposure", Tr::tr("Mean exposure"), ValueKind::Number},
          [](const SelectionRow &row) { return toVariant(row.scores.meanExposure); }},
         {{"defects_found", Tr::tr("Defects found"), ValueKind::Percent},
          [](const SelectionRow &row) { return toVariant(row.scores.defectsFound); }},
         {{"revealing_tests_selected", Tr::tr("Revealing tests"), ValueKind::Percent},
          [](const SelectionRow &row) { return toVariant(row.scores.revealingTestsSelected); }}}};
}

TableDefinition<ScenarioRound> defineScenarioTable()
{
    return {{{{"id", Tr::tr("Scenario")}, [](const ScenarioRound &row) { return row.scenario; }},
             {{"exposure", Tr::tr("Exposure"), ValueKind::Number},
              [](const ScenarioRound &row) { return row.exposure; }},
             {{"duration", Tr::tr("Time"), ValueKind::Duration},
              [](const ScenarioRound &row) { return row.seconds; }},
             {{"selected", Tr::tr("Selected")},
              [](const ScenarioRound &row) { return row.isWithinLimit; }}}};
}

TableDefinition<RequirementValue> defineRequirementTable()
{
    return {{{{"id", Tr::tr("Requirement")}, [](const RequirementValue &row) { return row.id; }},
             {{"pfv", Tr::tr("PFV"), ValueKind::Number},
              [](const RequirementValue &row) { return row.pfv; }},
             {{"risk", Tr::tr("Risk"), ValueKind::Number},
              [](const RequirementValue &row) { return toVariant(row.computeRisk()); }},
             {{"asfd", Tr::tr("ASFD"), ValueKind::Percent},
              [](const RequirementValue &row) { return toVariant(row.asfd); }},
             {{"tests", Tr::tr("Tests"), ValueKind::Count},
              [](const RequirementValue &row) { return qint64(row.tests.size()); }},
             {{"unanswered", Tr::tr("Unanswered"), ValueKind::Count},
              [](const RequirementValue &row) { return row.unansweredCount; }},
             {{"title", Tr::tr("Title")},
              [](const RequirementValue &row) { return row.definition.title; }}}};
}

} // namespace faultline
