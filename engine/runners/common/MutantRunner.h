#pragma once

#include "model/Dependencies.h"
#include "runners/common/Runner.h"

namespace faultline {

struct MutantJob
{
    Index mutantNumber = 0; // the active mutant; 0 disables all mutants
    Indices tests;          // indices into the suite
    size_t jobCount = 1;
    bool stopsAtFirstKill = false;
    bool needsReload = false; // the mutant must be active while the tests are loaded
};

// Maps the index of each test that did not pass to whether it timed out.
using KillingTests = std::map<Index, bool>;

// Runs tests against a build that contains mutants. Tests run without coverage and with limits on
// time, output size and memory.
class MutantRunner
{
public:
    MutantRunner() = default;
    virtual ~MutantRunner() = default;
    Q_DISABLE_COPY_MOVE(MutantRunner)

    // Returns the number of mutants to run concurrently. If it is 1, the tests of each mutant run
    // in parallel instead.
    virtual size_t reserveWorkers(size_t jobCount) = 0;
    virtual KillingTests runMutant(const MutantJob &job, size_t workerIndex,
                                   const TaskContext &context) = 0;

protected:
    // Returns the CPU time limit in seconds. It terminates most hangs and is independent of system
    // load.
    static double computeCpuTimeout(const TestCase &test);
    static double computeWallTimeout(const TestCase &test);
    // Sets resource limits for `command` and its descendant processes. If `cpuSeconds` is 0, only
    // memory and file size are limited. `libraryPath` is the path of limits.so.
    static void applyLimits(Command &command, const QString &libraryPath, double cpuSeconds);
};

} // namespace faultline
