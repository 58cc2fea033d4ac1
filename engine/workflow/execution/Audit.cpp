#include "workflow/execution/Audit.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/Tr.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/selection/InstrumentedRun.h"

#include <QDir>
#include <QElapsedTimer>

namespace faultline {

namespace {

std::optional<double> computeRatio(size_t numerator, size_t denominator)
{
    return denominator == 0 ? std::nullopt : std::optional(double(numerator) / double(denominator));
}

// Audits `version` and advances the baseline of `project` to it, as a run of the selected tests
// would.
Audit auditVersion(Project &project, const Config &config, SourceSnapshot version,
                   Workspace &workspace, const TaskContext &context)
{
    QElapsedTimer timer;
    timer.start();
    const auto takeElapsedSeconds = [&] { return double(timer.restart()) / 1000; };
    Audit audit{.label = version.label};
    const ChangeAnalyzer analyzer(project, config, std::move(version), {}, context);
    audit.overheadSeconds = takeElapsedSeconds();
    InstrumentedRun instrumentedRun(project, config, analyzer, workspace, context);
    const std::shared_ptr<const Project> pendingProject = instrumentedRun.getPendingProject();
    const Indices selectedTests = instrumentedRun.getSelectedTests();
    Indices allTests = instrumentedRun.getAllTests();
    std::erase_if(allTests, [&](Index test) { return pendingProject->suite[test].obsolete; });
    std::vector<TestResult> results = instrumentedRun.executeTests(
        pendingProject->dependencies->sortTopologically(
            pendingProject->dependencies->includePrerequisites(allTests)),
        {}, {}, context);
    audit.testCount = allTests.size();
    audit.selectedCount = selectedTests.size();
    audit.note = formatReasons(instrumentedRun.getChanges().retestAllReasons).value(0);
    for (const Index test : allTests) {
        const bool isSelected = std::ranges::binary_search(selectedTests, test);
        audit.totalSeconds += results[test].seconds;
        audit.selectedSeconds += isSelected ? results[test].seconds : 0;
        audit.failingCount += isFailure(results[test].outcome) ? 1 : 0;
        if (!isSelected && isFailure(results[test].outcome))
            audit.missedFailures << pendingProject->suite[test].id;
        if (!isSelected)
            results[test] = {};
    }
    takeElapsedSeconds();
    Results nextResults = project.results;
    nextResults.baseline =
        std::make_shared<const Baseline>(instrumentedRun.buildBaseline(std::move(results)));
    audit.overheadSeconds += takeElapsedSeconds();
    project = Project(project.directory, nextResults, project.userData);
    return audit;
}

} // namespace

std::optional<double> Audit::getSelectedFraction() const
{
    return computeRatio(selectedCount, testCount);
}

std::optional<double> Audit::getPrecision() const
{
    return failingCount == 0 ? std::nullopt
                             : computeRatio(failingCount - missedFailures.size(), selectedCount);
}

std::optional<double> Audit::getRecall() const
{
    return computeRatio(failingCount - missedFailures.size(), failingCount);
}

Audit &Audit::operator+=(const Audit &other)
{
    testCount += other.testCount;
    selectedCount += other.selectedCount;
    failingCount += other.failingCount;
    missedFailures << other.missedFailures;
    totalSeconds += other.totalSeconds;
    selectedSeconds += other.selectedSeconds;
    overheadSeconds += other.overheadSeconds;
    return *this;
}

Audit auditChange(const Project &project, const TaskContext &context)
{
    const Config config = getEffectiveConfig(project.directory);
    SourceSnapshot workingTree = readDirectorySnapshot(project.directory, config.include, context);
    workingTree.label = Tr::tr("working tree");
    Project projectCopy = project;
    Workspace workspace(project.directory);
    return auditVersion(projectCopy, config, std::move(workingTree), workspace, context);
}

std::vector<Audit> auditCommits(const QString &projectDirectory, int commitCount,
                                const TaskContext &context)
{
    if (!isGitRevision(projectDirectory, "HEAD~1", context))
        throw Error(Tr::tr("Replaying requires a git repository with at least two commits."));
    const Config config = getEffectiveConfig(projectDirectory);
    const SourceSnapshot workingTree =
        readDirectorySnapshot(projectDirectory, config.include, context);
    Workspace workspace(projectDirectory, "replay");
    workspace.markDiscarded();
    Project project(QDir(projectDirectory).absolutePath(), {},
                    loadProject(projectDirectory).userData);
    std::vector<Audit> audits;
    for (const QString &commit : listGitCommits(projectDirectory, commitCount + 1, context)) {
        const TaskContext labeledContext{context.stopToken,
                                         [&](const Progress &progress) {
                                             context.reportProgress(
                                                 commit.section(' ', 0, 0) + ": " + progress.step,
                                                 progress.completedCount, progress.totalCount);
                                         },
                                         context.onLog};
        SourceSnapshot version =
            readRevision(projectDirectory, commit.section(' ', 0, 0), workingTree, labeledContext);
        version.label = commit;
        const bool isFirst = !project.results.baseline;
        try {
            const Audit audit =
                auditVersion(project, config, std::move(version), workspace, labeledContext);
            if (!isFirst)
                audits.push_back(audit);
        } catch (const Error &error) {
            audits.push_back({.label = commit, .note = error.getMessage()});
        }
    }
    if (!project.results.baseline)
        throw Error(audits.back().note);
    return audits;
}

} // namespace faultline
