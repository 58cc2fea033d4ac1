#include "workflow/execution/FaultyVersions.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/Tr.h"
#include "workflow/selection/InstrumentedRun.h"

#include <QDir>

namespace faultline {

namespace {

QSet<QString> findFailingTests(const SourceSnapshot &version, const Project &project,
                               const Config &config, Workspace &workspace,
                               const QSet<QString> *testFilter, const TaskContext &context)
try {
    const TaskContext labeledContext{context.stopToken,
                                     [&](const Progress &progress) {
                                         context.reportProgress(
                                             version.label + ": " + progress.step,
                                             progress.completedCount, progress.totalCount);
                                     },
                                     context.onLog};
    const ChangeAnalyzer analyzer(project, config, version, {}, labeledContext);
    InstrumentedRun instrumentedRun(project, config, analyzer, workspace, labeledContext);
    Indices tests = instrumentedRun.getAllTests();
    std::erase_if(tests, [&](Index test) {
        return testFilter && !testFilter->contains(instrumentedRun.getListing()[test].id);
    });
    const std::vector<TestResult> results = instrumentedRun.executeTests(
        instrumentedRun.getPendingProject()->dependencies->sortTopologically(
            instrumentedRun.getPendingProject()->dependencies->includePrerequisites(tests)),
        {.expectsHangs = true}, {}, labeledContext);
    QSet<QString> failedIds;
    for (Index test = 0; test < results.size(); ++test) {
        if (isFailure(results[test].outcome))
            failedIds << instrumentedRun.getPendingProject()->suite[test].id;
    }
    return failedIds;
} catch (const Error &error) {
    throw Error(Tr::tr("Faulty version %1: %2").arg(version.label, error.getMessage()));
}

} // namespace

std::vector<SourceSnapshot> readFaultyVersions(const QString &projectDirectory,
                                               const QStringList &names,
                                               const SourceSnapshot &workingTree,
                                               const TaskContext &context)
{
    std::vector<SourceSnapshot> versions;
    for (const QString &name : names) {
        const QString path = QDir(projectDirectory).filePath(name);
        if (QFileInfo(path).isDir()) {
            SourceSnapshot version = readDirectorySnapshot(path, {}, context);
            version.files.insert(workingTree.files.begin(), workingTree.files.end());
            if (std::ranges::contains(versions, version.label, &SourceSnapshot::label))
                version.label = name;
            versions.push_back(std::move(version));
        } else if (isGitRevision(projectDirectory, name, context)) {
            versions.push_back(readRevision(projectDirectory, name, workingTree, context));
        } else {
            throw Error(Tr::tr("The faulty version %1 is neither a directory nor a git revision.")
                            .arg(name));
        }
    }
    return versions;
}

std::shared_ptr<const TestMatrix> findFaults(const Project &project, const Config &config,
                                             const std::vector<SourceSnapshot> &versions,
                                             Workspace &workspace, QStringList &warnings,
                                             const TaskContext &context,
                                             const QSet<QString> *testFilter)
{
    const Suite &suite = project.results.baseline->suite;
    TestMatrixEdits newFaults;
    for (const SourceSnapshot &version : versions) {
        const QSet<QString> failedIds =
            findFailingTests(version, project, config, workspace, testFilter, context);
        auto &cells = newFaults[version.label];
        for (const TestCase &test : suite)
            cells[test.id] = test.outcome == Outcome::Passed && failedIds.contains(test.id);
    }
    return mergeFaults(suite, project.results.faultyVersions, newFaults, warnings);
}

std::shared_ptr<const TestMatrix>
mergeFaults(const Suite &suite, const std::shared_ptr<const TestMatrix> &existingFaults,
            const TestMatrixEdits &newFaults, QStringList &warnings)
{
    for (const auto &[label, cells] : newFaults.asKeyValueRange()) {
        if (!std::ranges::contains(cells, true))
            warnings << Tr::tr("No test reveals the fault in %1.").arg(label);
    }
    return mergeTestMatrices(suite,
                             existingFaults ? std::vector{existingFaults}
                                            : std::vector<std::shared_ptr<const TestMatrix>>(),
                             newFaults);
}

} // namespace faultline
