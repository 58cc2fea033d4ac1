#pragma once

#include "model/Run.h"
#include "model/SourceSnapshot.h"

namespace faultline {

class Database;

struct RunSummary
{
    RunRecord record; // without test entries and blocks
    QMap<Outcome, size_t> outcomeCounts;
};

struct PastRun
{
    RunRecord record;
    SourceSnapshot before; // equals `after` for the first collection
    SourceSnapshot after;
};

qint64 writeRun(Database &database, const RunRecord &run, const SourceSnapshot *before,
                const SourceSnapshot &after);
// Returns the run `id`. `record.id` is 0 if the run does not exist.
PastRun readRun(Database &database, qint64 id, bool includeSnapshots);

// Returns the summaries of all runs, oldest first.
std::vector<RunSummary> listRuns(const QString &directory);

// Returns the run `id`. Throws if it does not exist.
PastRun loadRun(const QString &directory, qint64 id, bool includeSnapshots = true);

// Calls `onResult` for each result of the latest runs, oldest run first, limited to about 200,000
// results.
void readRecentResults(
    const QString &directory,
    const std::function<void(qint64 run, const RunRecord::TestEntry &)> &onResult);

// Returns the id of the latest run whose new snapshot is `snapshot` and whose old snapshot differs.
std::optional<qint64> findRunByNewSnapshot(const QString &directory,
                                           const SourceSnapshot &snapshot);

} // namespace faultline
