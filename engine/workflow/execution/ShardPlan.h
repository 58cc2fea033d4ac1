#pragma once

// Shards do not communicate, so each computes the complete partitioning and runs its own partition.

#include "model/Dependencies.h"
#include "model/Results.h"
#include "model/Shard.h"
#include "runners/common/Runner.h"

namespace faultline {

// Splits `tests` into `partitionCount` partitions of similar duration, each in suite order. A test
// is grouped with its prerequisites and cleanup tests, and with its file or class if load balancing
// permits.
std::vector<Indices> partitionTests(IndexSpan tests, const Suite &suite,
                                    const Dependencies &dependencies,
                                    const std::vector<ListedTest> &listing, size_t partitionCount);

// Returns a hash of the baseline data that affects test selection, or 0 if `baseline` is null.
Hash computeBaselineFingerprint(const Baseline *baseline);

// Returns `defaultName`, suffixed with the number of `shard` if set, so that several shards can
// build in one project directory.
QString getWorkspaceName(const QString &defaultName, const std::optional<Shard> &shard);

// Returns a message with the path of `shardFile` and the command that merges it.
QString formatShardNote(const QString &shardFile);

} // namespace faultline
