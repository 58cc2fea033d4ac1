#pragma once

#include "analysis/symbols/StaticReachability.h"
#include "workflow/project/Project.h"

namespace faultline {

// Tests and their call-graph reachability, derived from source code without a build. Any thread may
// read it.
class StaticTestInfo
{
public:
    explicit StaticTestInfo(Program program) : m_program(std::move(program)) {}
    StaticTestInfo(SourceSnapshot version, QStringList newTests)
        : m_version(std::move(version)), m_newTests(std::move(newTests))
    {
    }

    // Returns the tests that are not in the baseline, or all tests if there is no baseline.
    const QStringList &getNewTests() const { return m_newTests; }
    Hash getFingerprint() const { return m_version.computeFingerprint(); }
    // Computed lazily.
    const StaticReachability &getReachability(const TaskContext &context = {}) const;

private:
    SourceSnapshot m_version;
    QStringList m_newTests;
    mutable Program m_program;
    mutable std::once_flag m_once;
    mutable std::optional<StaticReachability> m_reachability;
};

// Analyzes the working tree. Reads files but runs none of the project's commands.
std::shared_ptr<const StaticTestInfo> readStaticTestInfo(const Project &project,
                                                         const TaskContext &context);

// Returns the measured coverage of `tests`. A test that has never run is assumed to fully cover
// each function that it can reach statically.
SparseBoolMatrix estimateCoverage(const Project &project, IndexSpan tests, Level level);
bool hasEstimatedCoverage(const Project &project, Index test);

} // namespace faultline
