#pragma once

// The output of a shard and input of `merge`: a results file with a table that identifies the
// shard.

#include "model/Results.h"
#include "model/Run.h"
#include "model/Shard.h"

namespace faultline {

struct ShardResults
{
    enum class Job : std::uint8_t { Collect, Run, Mutate };

    Job job = Job::Collect;
    Shard shard;
    Hash planHash = 0;     // equal for shards of the same partitioning of the same work
    Hash baselineHash = 0; // hash of the baseline used for test selection
    size_t remainingMutantCount = 0;
    Results results; // always has a baseline, in which other shards' tests are pending
    std::optional<RunRecord> run;
    std::optional<SourceSnapshot> oldSnapshot;
    QString path; // the file that was loaded
};

QString getShardDirectory(const QString &directory);
QString getShardPath(const QString &directory, ShardResults::Job job, Shard shard);

// Writes the shard file atomically and returns its path.
QString saveShard(const QString &directory, const ShardResults &shardResults);

// Each of `inputPaths` is a shard file, or a directory that is searched recursively for shard
// files.
std::vector<ShardResults> loadShards(const QStringList &inputPaths);

} // namespace faultline
