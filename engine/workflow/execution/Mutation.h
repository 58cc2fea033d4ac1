#pragma once

#include "workflow/project/Project.h"

#include "core/TaskContext.h"
#include "model/Shard.h"

namespace faultline {

struct MutationRequest
{
    QStringList paths;     // Wildcard patterns; empty for all production code.
    QStringList functions; // Wildcard patterns for function names; empty for all.
    bool changedOnly = false;
    QString baseRevision;  // If set, replaces the baseline as the old version.
    size_t sampleSize = 0; // 0 for all mutants.
    std::uint64_t seed = 1;
    std::optional<double> budgetSeconds;
    bool stopsAtFirstKill = false;
    // 0 for the project's setting or, if that is unset, the core count.
    size_t jobCount = 0;
    // If set, runs only this shard's partition of the mutants and writes a file for mergeShards.
    std::optional<Shard> shard;
};

struct MutationResult
{
    Project project;
    Mutants requestedMutants; // Results matching the request, including those of earlier runs.
    size_t executedCount = 0; // In this run.
    size_t remainingCount = 0;
    bool wasCanceled = false;
    QStringList notes;
    QString shardFile; // Set for a shard, whose counts cover only its partition.

    QString formatSummary() const;
};

// Updates the baseline to the working tree and runs the mutants that have no result for it. Results
// are saved periodically, so cancellation loses few of them.
MutationResult runMutationTesting(const QString &projectDirectory, const MutationRequest &request,
                                  const TaskContext &context);

// Saves `shardMutants`, which were run on `baseline`. Also saves `baseline` if the project's
// baseline is missing or has a different fingerprint.
MutationResult storeMutantResults(const QString &projectDirectory,
                                  const std::shared_ptr<const Baseline> &baseline,
                                  const std::vector<Mutants> &shardMutants,
                                  const TaskContext &context);

} // namespace faultline
