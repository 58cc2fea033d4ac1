#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "workflow/execution/Audit.h"

namespace faultline::cli {

namespace {

ResultTable buildAuditTable(const std::vector<Audit> &audits)
{
    ResultTable table{{{"version", Tr::tr("Version")},
                       {"tests", Tr::tr("Tests"), ValueKind::Count},
                       {"selected", Tr::tr("Selected"), ValueKind::Count},
                       {"share_selected", Tr::tr("Share"), ValueKind::Percent},
                       {"failing", Tr::tr("Failing"), ValueKind::Count},
                       {"missed", Tr::tr("Missed"), ValueKind::Count},
                       {"precision", Tr::tr("Precision"), ValueKind::Percent},
                       {"recall", Tr::tr("Recall"), ValueKind::Percent},
                       {"all_time", Tr::tr("All"), ValueKind::Duration},
                       {"selected_time", Tr::tr("Selected"), ValueKind::Duration},
                       {"own_time", Tr::tr("Own cost"), ValueKind::Duration},
                       {"time_saved", Tr::tr("Saved"), ValueKind::Duration},
                       {"note", Tr::tr("Note")}},
                      {}};
    for (const Audit &audit : audits)
        table.rows.push_back({audit.label.left(48), qint64(audit.testCount),
                              qint64(audit.selectedCount), toVariant(audit.getSelectedFraction()),
                              qint64(audit.failingCount), audit.missedFailures.size(),
                              toVariant(audit.getPrecision()), toVariant(audit.getRecall()),
                              audit.totalSeconds, audit.selectedSeconds, audit.overheadSeconds,
                              audit.getSavedSeconds(),
                              audit.note.section('\n', 0, 1).simplified()});
    return table;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    constexpr quint64 maxCommitCount = 100'000;
    const quint64 commitCount =
        invocation.hasOption("--commits") ? parseUnsignedOption(invocation, "--commits") : 1;
    if (commitCount == 0 || commitCount > maxCommitCount)
        throw UsageError(Tr::tr("--commits has to be from 1 to %1.").arg(maxCommitCount));
    const std::vector<Audit> audits =
        invocation.hasOption("--commits")
            ? auditCommits(".", int(commitCount), invocation.context)
            : std::vector{auditChange(loadCollectedProject(), invocation.context)};
    Audit total;
    for (const Audit &audit : audits) {
        total += audit;
        for (const QString &missedTest : audit.missedFailures)
            printNote(Tr::tr("Missed in %1: %2").arg(audit.label, missedTest));
    }
    QJsonObject summary = buildAuditTable({total}).toJson().first().toObject();
    summary.remove("version");
    summary.remove("note");
    summary["misses"] = QJsonArray::fromStringList(total.missedFailures);
    printTable(invocation, buildAuditTable(audits), "versions", summary);
    printNote((total.missedFailures.isEmpty() ? Tr::tr("Selection missed no failing test.")
                                              : Tr::tr("Selection missed %n failing test(s).",
                                                       nullptr, int(total.missedFailures.size()))) +
              ' ' +
              (total.getSavedSeconds() >= 0
                   ? Tr::tr("It chose %1 of the tests, and would have saved %2 of %3.")
                   : Tr::tr("It chose %1 of the tests, and would have added %2 to %3."))
                  .arg(formatPercent(total.getSelectedFraction()),
                       formatDuration(std::abs(total.getSavedSeconds())),
                       formatDuration(total.totalSeconds)));
    return total.missedFailures.isEmpty() ? Success : TestsFailed;
}

} // namespace

CommandSpec createAuditCommand()
{
    return {"audit",
            Tr::tr("Run every test, and count the failing ones that selection left out"),
            {{"--commits", "N", Tr::tr("Replay the last N commits in a scratch copy")},
             createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
