#pragma once

#include "workflow/execution/Mutation.h"
#include "workflow/execution/Run.h"

#include <variant>

namespace faultline {

using MergeResult = std::variant<RunResult, MutationResult>;

// Saves the combined results of the shards of one collection, run or mutation run, as if it had
// been unsharded. Builds and runs nothing. Throws and saves nothing if a shard is missing or
// incompatible. If `paths` is empty, merges the project's own shard files and then deletes them.
MergeResult mergeShards(const QString &projectDirectory, const QStringList &paths,
                        const TaskContext &context);

} // namespace faultline
