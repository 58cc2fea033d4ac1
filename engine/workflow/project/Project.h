#pragma once

#include "model/Results.h"
#include "model/UserData.h"
#include "model/config/Config.h"
#include "workflow/project/Planning.h"

#include <mutex>

namespace faultline {

class StaticTestInfo;

// The measured coverage at each level, computed lazily.
class CoverageLevels
{
public:
    explicit CoverageLevels(std::shared_ptr<const Baseline> baseline)
        : m_baseline(std::move(baseline))
    {
    }

    const LevelCoverage &getCoverage(Level level, const TaskContext &context = {}) const;

private:
    std::shared_ptr<const Baseline> m_baseline;
    mutable std::array<std::once_flag, allLevels.size()> m_once;
    mutable std::array<LevelCoverage, allLevels.size()> m_levels;
};

// An immutable snapshot of a project, which any thread may read. An edit creates a new snapshot
// that shares the large data structures.
struct Project
{
    // The constructor and replaceUserData throw if the dependencies are unsatisfiable.
    Project(QString projectDirectory, Results results, UserData userData,
            std::shared_ptr<const StaticTestInfo> sources = nullptr);
    Project replaceUserData(UserData newUserData) const;
    Project replaceSources(std::shared_ptr<const StaticTestInfo> staticInfo) const;

    bool hasCoverage() const { return results.baseline || !coverageMatrix->empty(); }
    // Returns the measured coverage if there is a baseline, and otherwise `coverageMatrix`. The
    // result has a row per test of the suite.
    std::shared_ptr<const SparseBoolMatrix>
    getCoverageMatrix(Level level, const TaskContext &context = {}) const;
    // Returns a fault matrix with a separate fault for each test that failed in its latest run.
    std::shared_ptr<const TestMatrix> buildFailureFaults() const;
    // Returns the detected mutants as a fault matrix. Computed lazily.
    std::shared_ptr<const TestMatrix> getMutantFaults() const;
    Indices getActiveTests() const;
    // Computed lazily.
    const Planning &getPlanning() const;

    QString directory; // Empty if the data was only read from input files.
    Results results;
    UserData userData;
    // Null unless the sources have been read.
    std::shared_ptr<const StaticTestInfo> sources;

    // Collected tests come first, so their indices match the coverage rows.
    Suite suite;
    std::shared_ptr<const TestMatrix> faults;
    std::shared_ptr<const TestMatrix> coverageMatrix;
    std::shared_ptr<const CoverageLevels> levels; // Null if there is no baseline.
    // Declared by the user or by the runner.
    std::shared_ptr<const Dependencies> dependencies;

private:
    struct LazyState
    {
        std::once_flag planningOnce;
        std::optional<Planning> planning;
        std::once_flag mutantsOnce;
        std::shared_ptr<const TestMatrix> mutantFaults;
    };

    void computeDerivedData();

    std::shared_ptr<LazyState> m_lazy;
};

// Loads a project without running any of its commands. Returns an empty project if
// `projectDirectory` has no data.
Project loadProject(const QString &projectDirectory);

// Returns std::nullopt if `projectDirectory` has no faultline.toml.
std::optional<Config> loadConfig(const QString &projectDirectory);

} // namespace faultline
