#pragma once

#include "model/Shard.h"
#include "runners/TestRun.h"
#include "workflow/Ordering.h"
#include "workflow/selection/Changes.h"

namespace faultline {

// The progress of a run, reported after each test result.
struct RunProgress
{
    RunRecord::TestEntry entry;
    size_t plannedCount = 0;
    double seconds = 0; // Elapsed since the first test started.
    // Fraction of production blocks covered by this run so far.
    double coveredFraction = 0;
};

struct RunRequest
{
    QString baseRevision;
    // If unset, failed and pending tests run first, followed by the default order.
    std::optional<OrderRequest> order;
    std::uint64_t seed = 1;
    RunLimits limits;
    bool usesMinimalCoveringSet = false; // The other selected tests remain pending.
    // Called from any thread; calls are serialized.
    std::function<void(const RunProgress &)> onProgress;
    // If set, runs only this shard's partition of the tests and writes a file for mergeShards. The
    // project is not updated, and the result contains only that partition.
    std::optional<Shard> shard;
};

struct RunResult
{
    Project project;
    RunRecord record; // `record.id` is 0 if there was nothing to run or record.
    QStringList warnings;
};

// Selects, orders and runs tests, records the run, and advances the baseline to the working tree.
// Runs all tests if there is no baseline. Saves nothing on error.
RunResult runSelectedTests(const QString &projectDirectory, const RunRequest &request,
                           const TaskContext &context);

// Runs all tests in their original order. Each of `faultyVersions`, a git revision or a directory
// overlaid on the project's files, adds a fault that is revealed by the tests that newly fail on
// it.
RunResult collectBaseline(const QString &projectDirectory, const QStringList &faultyVersions,
                          const TaskContext &context, RunRequest request = {});

// Returns `project` with the baseline of `newResults`, and with its faulty versions unless they are
// null.
Project applyNewResults(const Project &project, const Results &newResults);

// Returns text such as "2 passed, 1 failed, 4 owed".
QString formatOutcomeCounts(const RunRecord &record);

// Returns text such as "Ran 3 of 12 tests: 2 passed, 1 failed. ...".
QString formatRunSummary(const RunResult &runResult, const std::optional<Shard> &shard = {});

} // namespace faultline
