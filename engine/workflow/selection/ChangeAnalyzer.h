#pragma once

#include "runners/common/RunnerDescriptor.h"
#include "workflow/selection/Changes.h"

namespace faultline {

// Diff and impact analysis between a project's baseline, if it has one, and another snapshot.
class ChangeAnalyzer
{
public:
    ChangeAnalyzer(const Project &project, const Config &config, SourceSnapshot snapshot,
                   const QString &baseRevision, const TaskContext &context);

    const SourceSnapshot &getSnapshot() const { return m_snapshot; }
    // Returns the snapshot of `baseRevision` if given, otherwise that of the baseline, or nullptr
    // if neither exists.
    const SourceSnapshot *getOldSnapshot() const;
    const SnapshotDiff &getBaselineDiff() const { return m_baselineDiff; }
    const Impact &getImpact() const { return m_impact; }
    bool hasEnvironmentChanged() const { return m_environmentChanged; }

    void addRetestAllReason(const SelectionReason &reason)
    {
        m_impact.retestAllReasons.push_back(reason);
    }

    // Classifies the tests. If `listing` is null, the test list is inferred from the sources and
    // faultline.toml.
    Changes selectTests(const std::vector<ListedTest> *listing,
                        const QStringList &brokenModules = {}) const;

private:
    void addDiffImpact(const SnapshotDiff &diff, const SourceSnapshot &after,
                       const TaskContext &context);
    std::vector<ListedTest> inferListing() const;
    void applyListing(const std::vector<ListedTest> &listing,
                      std::vector<TestClassification> &classifications) const;
    void selectDependencies(Changes &changes) const;
    QStringList computeMinimalCoveringSet() const;

    const Project &m_project;
    const Config &m_config;
    const RunnerDescriptor &m_runner;
    SourceSnapshot m_snapshot;
    std::optional<SourceSnapshot> m_baseSnapshot;
    SnapshotDiff m_baselineDiff;
    SnapshotDiff m_baseRevisionDiff;
    Impact m_impact;
    bool m_environmentChanged = false;
};

} // namespace faultline
