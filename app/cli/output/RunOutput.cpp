#include "output/RunOutput.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "formats/results/JUnitXml.h"

namespace faultline::cli {

Option createJUnitOption()
{
    return {"--junit", "FILE", Tr::tr("Also write the results as JUnit XML")};
}

Option createShardOption()
{
    return {"--shard", "I/N", Tr::tr("Do part I of N, and write a file for “faultline merge”")};
}

std::vector<Option> createRunOptions()
{
    return {{"--jobs", "N", Tr::tr("How many tests run at once")},
            createShardOption(),
            createJUnitOption(),
            createFormatOption()};
}

std::optional<Shard> parseShardOption(const Invocation &invocation)
{
    if (!invocation.hasOption("--shard"))
        return std::nullopt;
    constexpr uint maxShardCount = 10'000;
    const QString text = invocation.getValue("--shard");
    const Shard shard{text.section('/', 0, 0).toUInt(), text.section('/', 1).toUInt()};
    if (shard.number < 1 || shard.number > shard.count || shard.count > maxShardCount)
        throw UsageError(
            Tr::tr("--shard has to be I/N, such as 2/3, with I from 1 to N and N at most %1.")
                .arg(maxShardCount));
    return shard;
}

void reportFailedOrFlakyTest(const RunRecord::TestEntry &entry)
{
    if (entry.outcome == Outcome::Flaky)
        printNote(Tr::tr("%1: flaky: it passed when tried again").arg(entry.test));
    else if (isFailure(entry.outcome))
        printNote(QString("%1: %2: %3")
                      .arg(entry.test, getOutcomeTitle(entry.outcome), entry.message.trimmed()));
}

RunRequest parseRunRequest(const Invocation &invocation)
{
    constexpr quint64 maxJobCount = 4096;
    RunRequest request;
    request.limits.jobCount = invocation.hasOption("--jobs")
                                  ? std::min(parseUnsignedOption(invocation, "--jobs"), maxJobCount)
                                  : 0;
    request.shard = parseShardOption(invocation);
    request.onProgress = [](const RunProgress &step) { reportFailedOrFlakyTest(step.entry); };
    return request;
}

ResultTable buildTestEntryTable(const RunRecord &record, bool listsPending)
{
    ResultTable table{{{"id", Tr::tr("Test")},
                       {"result", Tr::tr("Result")},
                       {"duration", Tr::tr("Time"), ValueKind::Duration},
                       {"reason", Tr::tr("Reason")},
                       {"message", Tr::tr("Message")}},
                      {}};
    SelectionReasons reasons;
    for (const RunRecord::TestEntry &entry : record.entries) {
        if ((entry.outcome == Outcome::NotRun) != listsPending)
            continue;
        table.rows.push_back({entry.test, getOutcomeId(entry.outcome), toVariant(entry.duration),
                              entry.reason.formatText(), entry.message});
        reasons.push_back(entry.reason);
    }
    appendReasonColumns(table, reasons);
    return table;
}

ExitStatus printRunResult(const Invocation &invocation, const RunResult &result)
{
    const RunRecord &record = result.record;
    printWarnings(result.warnings);
    if (invocation.hasOption("--junit"))
        replaceFile(invocation.getValue("--junit"), writeJUnitXml(record));
    if (invocation.hasOption("--format"))
        printTable(invocation, buildTestEntryTable(record, false), "tests",
                   {{"run", record.id == 0 ? QJsonValue() : record.id},
                    {"owed", buildTestEntryTable(record, true).toJson()},
                    {"faults", QJsonArray::fromStringList(result.project.faults->columns)}});
    else
        printLine(formatRunSummary(result, parseShardOption(invocation)));
    return record.hasFailure() ? TestsFailed : Success;
}

} // namespace faultline::cli
