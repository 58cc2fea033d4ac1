#include "input/Inputs.h"
#include "output/TestListOutput.h"

#include "core/Tr.h"
#include "core/Values.h"
#include "workflow/comparison/Minimization.h"

namespace faultline::cli {

namespace {

MinimizeRequest parseMinimizeRequest(const Invocation &invocation)
{
    const QStringList criteria = invocation.optionValues.value("--keep");
    MinimizeRequest request{
        .keepsCoverage = criteria.contains("coverage"),
        .keepsRequirements = criteria.contains("requirements"),
        .keepsMutants = criteria.contains("mutants"),
        .level = parseLevelId(invocation.getValue("--level")).value_or(Level::Statement),
        .isByTime = invocation.getValue("--by") == "time"};
    if (invocation.hasOption("--technique"))
        request.technique = invocation.getValue("--technique");
    if (invocation.hasOption("--time-limit"))
        request.timeLimitSeconds = parseDurationOption(invocation, "--time-limit");
    return request;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const Minimization result(loadArena(invocation, {}), parseMinimizeRequest(invocation),
                              invocation.context);
    const Suite &suite = result.project->suite;
    ResultTable table{{{"id", Tr::tr("Test")}, {"reason", Tr::tr("Reason")}}, {}};
    for (const auto &[test, reason] : result.retainedTests)
        table.rows.push_back({suite[test].id, reason});
    QJsonArray droppedTests;
    for (const Index test : result.removedTests) {
        QJsonObject entry{{"id", suite[test].id}};
        if (invocation.hasOption("--explain") && invocation.getFormat() == "json")
            entry["redundant_with"] =
                QJsonArray::fromStringList(suite.getIds(result.findSubstitutes(test)));
        else if (invocation.hasOption("--explain"))
            table.rows.push_back(
                {suite[test].id, Tr::tr("dropped: %1").arg(result.formatRemovalReason(test))});
        droppedTests << entry;
    }
    printTestsToRun(invocation, table,
                    {{"dropped", droppedTests},
                     {"optimal", result.isProvenOptimal},
                     {"lower_bound", QJsonValue::fromVariant(toVariant(result.lowerBound))},
                     {"faults", qint64(result.originalFaultCount)},
                     {"faults_lost", QJsonArray::fromStringList(result.lostFaults)}});
    printNote((QStringList{result.formatSummary() + '.'} + result.formatNotes()).join(' '));
    return Success;
}

} // namespace

CommandSpec createMinimizeCommand()
{
    QStringList ids;
    for (const Minimizer &minimizer : getMinimizers())
        ids << minimizer.id;
    QStringList levels;
    for (const Level level : allLevels)
        levels << getLevelId(level);
    using Arity = Option::Arity;
    const std::vector<Option> commandOptions{
        {"--technique", "ID",
         Tr::tr("See “faultline techniques”; %1 by default").arg(defaultMinimizer), Arity::One,
         ids},
        {"--keep",
         "WHAT",
         Tr::tr("What has to stay met; coverage by default"),
         Arity::Many,
         {"coverage", "requirements", "mutants"}},
        {"--level", "LEVEL", Tr::tr("Level"), Arity::One, levels},
        {"--by",
         "COST",
         Tr::tr("What to make small; count by default"),
         Arity::One,
         {"count", "time"}},
        {"--time-limit", "TIME", Tr::tr("For the exact search; 10s by default")},
        createFlag("--explain",
                   Tr::tr("List the dropped tests too, with those that stand in for them")),
        createTestListFormatOption()};
    return {"minimize", Tr::tr("Find a smaller suite that meets the same"),
            commandOptions + createArenaOptions(), executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
