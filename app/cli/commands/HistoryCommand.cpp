#include "input/Inputs.h"
#include "output/RunOutput.h"

#include "core/Tr.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    checkFormatVersion(".");
    if (invocation.hasOption("--run")) {
        const RunRecord record =
            loadRun(".", qint64(parseUnsignedOption(invocation, "--run")), false).record;
        printTable(invocation, buildTestEntryTable(record, false), "tests",
                   {{"owed", buildTestEntryTable(record, true).toJson()}});
        return Success;
    }
    ResultTable table{{{"run", Tr::tr("Run"), ValueKind::Count},
                       {"started", Tr::tr("Started")},
                       {"command", Tr::tr("Command")},
                       {"branch", Tr::tr("Branch")},
                       {"tests", Tr::tr("Tests"), ValueKind::Count},
                       {"passed", Tr::tr("Passed"), ValueKind::Count},
                       {"failed", Tr::tr("Failed"), ValueKind::Count},
                       {"flaky", Tr::tr("Flaky"), ValueKind::Count},
                       {"skipped", Tr::tr("Skipped"), ValueKind::Count},
                       {"owed", Tr::tr("Owed"), ValueKind::Count},
                       {"duration", Tr::tr("Time"), ValueKind::Duration}},
                      {}};
    for (const RunSummary &summary : listRuns(".")) {
        const RunRecord &record = summary.record;
        const auto countOutcome = [&](Outcome outcome) {
            return qint64(summary.outcomeCounts.value(outcome));
        };
        table.rows.push_back({record.id, record.startTime.toString(Qt::ISODate),
                              record.isCollection ? "collect" : "run", record.branch,
                              qint64(record.testCount), countOutcome(Outcome::Passed),
                              countOutcome(Outcome::Failed) + countOutcome(Outcome::Error),
                              countOutcome(Outcome::Flaky), countOutcome(Outcome::Skipped),
                              countOutcome(Outcome::NotRun), record.seconds});
    }
    printTable(invocation, table, "runs");
    return Success;
}

} // namespace

CommandSpec createHistoryCommand()
{
    return {"history",
            Tr::tr("List past runs, or the results of one"),
            {{"--run", "N", Tr::tr("The run whose results to show")}, createFormatOption()},
            executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
