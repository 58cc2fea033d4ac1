#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/reporting/RiskTables.h"

namespace faultline::cli {

namespace {

ResultTable buildExposureTable(const Project &project)
{
    return buildResultTable(defineExposureTable(),
                            buildExposureRows(project, project.getPlanning().plan.ranking));
}

ResultTable buildScenarioTable(const Plan &plan)
{
    return buildResultTable(defineScenarioTable(), plan.scenarios);
}

ResultTable buildRequirementTable(const Port &port)
{
    return buildResultTable(defineRequirementTable(), port.requirements);
}

ResultTable buildSelectionTable(const Plan &plan)
{
    std::vector<SelectionRow> rows = buildSelectionRows(plan);
    std::erase_if(rows, [](const SelectionRow &row) { return row.scores.testCount == 0; });
    return buildResultTable(defineSelectionTable(), rows);
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const Project project = loadInputProject(invocation);
    const Planning &planning = project.getPlanning();
    const Plan &plan = planning.plan;
    const QString rowKind = invocation.getValue("--by");
    printWarnings(planning.getWarnings(project.suite));
    if (invocation.getFormat() == "json") {
        printTable(invocation, buildExposureTable(project), "tests",
                   {{"selected", QJsonArray::fromStringList(project.suite.getIds(plan.order))},
                    {"selections", buildSelectionTable(plan).toJson()},
                    {"scenarios", buildScenarioTable(plan).toJson()},
                    {"requirements", buildRequirementTable(planning.port).toJson()},
                    {"release", planning.defects.evaluatedRelease},
                    {"hindsight", planning.defects.isInSample},
                    {"remaining_exposure", plan.remainingExposure}});
    } else if (rowKind == "scenario" || rowKind == "requirement" || rowKind == "selection") {
        printTable(invocation,
                   rowKind == "scenario"    ? buildScenarioTable(plan)
                   : rowKind == "selection" ? buildSelectionTable(plan)
                                            : buildRequirementTable(planning.port),
                   {});
    } else if (rowKind.isEmpty() && shouldPrintIdsOnly(invocation)) {
        for (const QString &id : project.suite.getIds(plan.order))
            printBytes(id.toUtf8() + '\n');
    } else {
        printTable(invocation, buildExposureTable(project), {});
    }
    printNote(planning.formatSummary(project.suite) + '.');
    return Success;
}

} // namespace

CommandSpec createRiskCommand()
{
    const std::vector<Option> commandOptions{
        {"--by",
         "ROW",
         Tr::tr("What to list; piped, the default is the plan's tests in running order"),
         Option::Arity::One,
         {"test", "scenario", "requirement", "selection"}},
        createFormatOption()};
    return {"risk", Tr::tr("Rank tests by risk exposure, and select by quota or budget"),
            commandOptions + createLimitOptions() + createPlanOptions() + createFileOptions(),
            executeCommand, ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
