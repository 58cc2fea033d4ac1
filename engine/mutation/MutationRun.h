#pragma once

#include "mutation/MutationPoints.h"
#include "runners/common/MutantRunner.h"

namespace faultline::mutation {

// One mutant to execute.
struct MutantTask
{
    Index pointIndex = 0;
    Indices tests;                  // suite indices of the tests that cover the mutant
    bool runsAtBuildOrLoad = false; // executes during the build or while the tests are loaded
};

struct MutationRunConfig
{
    const Config &config;
    Workspace &workspace;
    const SourceSnapshot &snapshot;
    const Suite &suite;
    const Dependencies &dependencies;
    const std::vector<MutationPoint> &points;
    size_t jobCount = 1;
    bool stopsAtFirstKill = false;
    std::function<bool()> hasTimeLeft;
    // Called with each result, from any thread but never concurrently. `killers` are suite indices.
    std::function<void(Mutant)> onResult;
};

// Builds as many mutants per schema as compile together, and executes them in the order of `tasks`.
// Returns the tests that were excluded because they fail without a mutant.
Indices executeMutants(const MutationRunConfig &runConfig, const std::vector<MutantTask> &tasks,
                       const TaskContext &context);

} // namespace faultline::mutation
