#pragma once

#include "analysis/impact/ChangeSites.h"
#include "analysis/impact/CoverageGaps.h"
#include "analysis/impact/Selection.h"
#include "workflow/project/Project.h"

namespace faultline {

// The diff between two versions and the tests that it affects.
struct Changes
{
    QString oldLabel;
    QString newLabel;
    SnapshotDiff diff;
    Hash fingerprint = 0;       // Hash of both versions.
    bool oldIsBaseline = false; // If true, baseline coverage applies to the old graphs.
    bool hasSelection = false;
    SelectionReasons retestAllReasons;
    std::vector<TestClassification> classifications; // In suite order, followed by new tests.
    // Stored separately because a past run has classifications only for its selected tests.
    size_t testCount = 0;
    std::optional<RunRecord> run; // Set if this describes a past run.
    // Only the runner can determine whether there are new tests.
    bool mayHaveUnlistedTests = false;
    // Set if nearly all tests are selected: a minimal subset that covers the changed code. Running
    // only this subset is unsafe.
    QStringList minimalCoveringSet;
    CoverageGaps gaps;
    // Null unless the diff is against the baseline.
    std::shared_ptr<const ChangeSites> changeSites;

    size_t countTests(TestClass testClass) const;
    Indices selectedIn(const Suite &suite) const;
    // Returns text such as "Run 3 of 12 tests", including the duration if it is known.
    QString formatSummary(const Suite &suite) const;
    QString formatRetestAllNote() const;
    QString formatMinimalCoveringSetNote() const;
};

// Selects tests for the change from the baseline, or from `baseRevision`, to the working tree. Runs
// no tests and saves nothing.
Changes selectTests(const Project &project, const QString &baseRevision,
                    const TaskContext &context);

// Like selectTests, but if the change may add tests or prevent some from loading, builds the
// workspace and queries the runner. If that fails, every test is selected.
Changes selectAndListTests(const Project &project, const QString &baseRevision,
                           const TaskContext &context);

// Returns the changes in the working tree or, if no code has changed, those of the run that
// produced the baseline.
Changes getLatestChanges(const Project &project, const QString &baseRevision,
                         const TaskContext &context);
// Returns the changes of the run that produced the baseline, or std::nullopt if there is no such
// run or code has changed since.
std::optional<Changes> findBaselineRunChanges(const Project &project, const Changes &currentChanges,
                                              const TaskContext &context);

Changes loadRunChanges(const QString &projectDirectory, qint64 run, const TaskContext &context);

// `oldName` and `newName` are each a file, a directory, a git revision of `projectDirectory`, or
// "baseline" for the project's baseline.
Changes compareVersions(const QString &projectDirectory, const QString &oldName,
                        const QString &newName, DiffScope scope, const TaskContext &context);

// Returns the control flow graphs of the source file at `path`, or of all source files if it is a
// directory.
Program analyzePath(const QString &path, const TaskContext &context);

} // namespace faultline
