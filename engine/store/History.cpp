#include "store/History.h"

#include "core/Error.h"
#include "core/SecretMasker.h"
#include "core/Tr.h"
#include "store/ResultsDatabase.h"
#include "store/Serialization.h"

#include <ranges>

namespace faultline {

namespace {

using Record = Database::Record;

QString serializeReasons(const SelectionReasons &reasons)
{
    QStringList lines;
    for (const SelectionReason &reason : reasons)
        lines << reason.toStoredText();
    return lines.join('\n');
}

SelectionReasons deserializeReasons(const QString &text)
{
    return text.split('\n', Qt::SkipEmptyParts) |
           std::views::transform(SelectionReason::fromStoredText) | std::ranges::to<std::vector>();
}

// `row` must have the columns of the table `runs`, in schema order.
RunRecord readRunRecord(const Record &row)
{
    return {.id = row.getInteger(0),
            .startTime = QDateTime::fromString(row.getText(1), Qt::ISODate),
            .isCollection = row.getInteger(2) != 0,
            .branch = row.getText(3),
            .testCount = size_t(row.getInteger(6)),
            .seconds = row.getReal(7).value_or(0),
            .retestAllReasons = deserializeReasons(row.getText(8))};
}

} // namespace

qint64 writeRun(Database &database, const RunRecord &run, const SourceSnapshot *before,
                const SourceSnapshot &after)
{
    BlobWriter blocks;
    for (const auto &[key, state] : run.blocks.asKeyValueRange())
        blocks.writeFields(key, state);
    const qint64 id = database.queryScalar(
        "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        {run.startTime.toUTC().toString(Qt::ISODate), run.isCollection, run.branch,
         before ? QVariant(storeSnapshot(database, *before)) : QVariant(),
         storeSnapshot(database, after), qint64(run.testCount), run.seconds,
         serializeReasons(run.retestAllReasons), blocks.toBlob()});
    qint64 position = 0;
    for (const RunRecord::TestEntry &entry : run.entries)
        database.executeStatement(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            {id, position++, entry.test, entry.reason.toStoredText(), getOutcomeId(entry.outcome),
             entry.duration ? QVariant(*entry.duration) : QVariant(), entry.message});
    return id;
}

std::vector<RunSummary> listRuns(const QString &directory)
{
    std::vector<RunSummary> runs;
    readResultsFile(directory, [&](Database &database) {
        database.executeStatement("SELECT * FROM runs ORDER BY id", {}, [&](const Record &row) {
            runs.push_back({readRunRecord(row), {}});
        });
        for (RunSummary &run : runs)
            database.executeStatement(
                "SELECT outcome, count(*) FROM results WHERE run = ? GROUP BY outcome",
                {run.record.id}, [&](const Record &row) {
                    run.outcomeCounts[parseOutcomeId(row.getText(0))] = row.getInteger(1);
                });
    });
    return runs;
}

PastRun readRun(Database &database, qint64 id, bool includeSnapshots)
{
    PastRun run;
    database.executeStatement("SELECT * FROM runs WHERE id = ?", {id}, [&](const Record &row) {
        run.record = readRunRecord(row);
        if (includeSnapshots) {
            run.before = loadSnapshot(database, row.getInteger(row.getReal(4) ? 4 : 5));
            run.after = loadSnapshot(database, row.getInteger(5));
        }
        for (BlobReader blocks(row.getBytes(9)); !blocks.isAtEnd();)
            blocks.readFields(run.record.blocks[blocks.readField<Hash>()]);
    });
    // Most tests of a run share a reason, so each distinct text is parsed once.
    QHash<QString, SelectionReason> reasonCache;
    const auto parseReason = [&](const QString &text) {
        if (!reasonCache.contains(text))
            reasonCache.insert(text, SelectionReason::fromStoredText(text));
        return reasonCache.value(text);
    };
    const SecretMasker masker; // for the unmasked messages of version 0.1
    database.executeStatement(
        "SELECT test, reason, outcome, duration, message FROM results WHERE run = ? "
        "ORDER BY position",
        {id}, [&](const Record &row) {
            run.record.entries.push_back({row.getText(0), parseReason(row.getText(1)),
                                          parseOutcomeId(row.getText(2)), row.getReal(3),
                                          masker.maskText(row.getText(4))});
        });
    return run;
}

PastRun loadRun(const QString &directory, qint64 id, bool includeSnapshots)
{
    PastRun run;
    readResultsFile(directory,
                    [&](Database &database) { run = readRun(database, id, includeSnapshots); });
    if (run.record.id == 0)
        throw Error(Tr::tr("There is no run %1. “faultline history” lists the runs.").arg(id));
    return run;
}

void readRecentResults(const QString &directory,
                       const std::function<void(qint64, const RunRecord::TestEntry &)> &onResult)
{
    readResultsFile(directory, [&](Database &database) {
        const qint64 firstRunId =
            database.queryScalar("SELECT run FROM results ORDER BY run DESC LIMIT 1 OFFSET 200000");
        database.executeStatement(
            "SELECT run, test, outcome, duration FROM results WHERE run >= ? ORDER BY run",
            {firstRunId}, [&](const Record &row) {
                onResult(row.getInteger(0),
                         {row.getText(1), {}, parseOutcomeId(row.getText(2)), row.getReal(3)});
            });
    });
}

std::optional<qint64> findRunByNewSnapshot(const QString &directory, const SourceSnapshot &snapshot)
{
    qint64 id = 0;
    readResultsFile(directory, [&](Database &database) {
        id = database.queryScalar(
            "SELECT max(id) FROM runs WHERE new_version = ? AND old_version != new_version",
            {qint64(snapshot.computeFingerprint())});
    });
    return id == 0 ? std::nullopt : std::optional(id);
}

} // namespace faultline
