#pragma once

// Combines the results of the shards of a collection or run.

#include "analysis/cfg/Program.h"
#include "store/ShardFile.h"

namespace faultline {

// Whether two baselines have the same build definition, tests, functions and coverage entities.
bool haveSameLayout(const Baseline &baseline, const Baseline &other);

// Takes each test's data from the shard that ran it. A test that no shard ran keeps its previous
// data, and remains pending if it was selected. `sharedProcessProgram` is null unless the tests
// share a process.
Baseline joinBaselines(const std::vector<ShardResults> &shards, const Program *sharedProcessProgram,
                       QStringList &warnings);

RunRecord joinRecords(const std::vector<ShardResults> &shards);

// Merges the faults of the shards' faulty versions into `existingFaults`, which may be null.
std::shared_ptr<const TestMatrix>
joinFaults(const std::vector<ShardResults> &shards,
           const std::shared_ptr<const TestMatrix> &existingFaults, QStringList &warnings);

} // namespace faultline
