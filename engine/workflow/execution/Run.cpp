#include "workflow/execution/Run.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/FileTree.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "runners/sandbox/DiskSpace.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/ShardFile.h"
#include "workflow/execution/FaultyVersions.h"
#include "workflow/execution/ShardPlan.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/CoverageReport.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/selection/InstrumentedRun.h"

#include <QElapsedTimer>

namespace faultline {

namespace {

// Converts test results into RunRecord entries and reports each through `onProgress`.
class RunRecorder
{
public:
    RunRecorder(const InstrumentedRun &instrumentedRun, const RunRequest &request,
                RunRecord &record, size_t plannedCount)
        : m_baseline(*instrumentedRun.getPendingProject()->results.baseline), m_request(request),
          m_record(record), m_plannedCount(plannedCount),
          m_isUncovered(m_baseline.coverage.entities.size())
    {
        const Coverage &coverage = m_baseline.coverage;
        for (const CoveredFunction &function : coverage.functions) {
            for (Index entity = function.firstEntity;
                 entity < function.endEntity && !function.isTestCode; ++entity)
                m_isUncovered[entity] =
                    coverage.entities[entity].isCounted &&
                    coverage.entities[entity].kind == CoverageEntity::Kind::Block;
        }
        m_blocks.total = std::ranges::count(m_isUncovered, true);
        for (const TestClassification &classification :
             record.isCollection ? std::span<const TestClassification>()
                                 : instrumentedRun.getChanges().classifications)
            m_reasons[classification.test] = classification.reason;
        m_timer.start();
    }

    void handleResult(Index test, const TestResult &result)
    {
        const auto [iterator, isNew] =
            m_entryIndexByTest.try_emplace(test, m_record.entries.size());
        const QString &id = m_baseline.suite[test].id;
        m_record.entries.resize(m_record.entries.size() + (isNew ? 1 : 0));
        m_record.entries[iterator->second] = {id, m_reasons.value(id), result.outcome,
                                              result.seconds, result.message};
        if (!m_request.onProgress)
            return;
        for (const Index entity : result.coverage.measured) {
            m_blocks.covered += m_isUncovered[entity] ? 1 : 0;
            m_isUncovered[entity] = false;
        }
        m_request.onProgress({m_record.entries[iterator->second], m_plannedCount,
                              double(m_timer.elapsed()) / 1000,
                              m_blocks.getFraction().value_or(0)});
    }

    void addPendingTests(IndexSpan selected)
    {
        for (const Index test : selected) {
            if (!m_entryIndexByTest.contains(test))
                m_record.entries.push_back(
                    {m_baseline.suite[test].id, m_reasons.value(m_baseline.suite[test].id)});
        }
    }

private:
    const Baseline &m_baseline;
    const RunRequest &m_request;
    RunRecord &m_record;
    size_t m_plannedCount;
    // Per entity: true for a production block that this run has not covered yet.
    std::vector<bool> m_isUncovered;
    CoverageCount m_blocks;
    QHash<QString, SelectionReason> m_reasons;
    std::unordered_map<Index, size_t> m_entryIndexByTest;
    QElapsedTimer m_timer;
};

Indices computeRunOrder(const InstrumentedRun &instrumentedRun, const Project &previousProject,
                        const RunRequest &request, bool isCollection, const TaskContext &context)
{
    const std::shared_ptr<const Project> project = instrumentedRun.getPendingProject();
    Indices tests =
        isCollection ? instrumentedRun.getAllTests() : instrumentedRun.getSelectedTests();
    const QStringList &minimalCoveringSet = instrumentedRun.getChanges().minimalCoveringSet;
    if (request.usesMinimalCoveringSet && !minimalCoveringSet.isEmpty())
        std::erase_if(tests, [&](Index test) {
            return !minimalCoveringSet.contains(project->suite[test].id);
        });
    // With no baseline, budget or fail-fast limit, reordering has no benefit, and the original
    // order is the safest.
    const bool keepsOrder =
        isCollection || (!request.order && !previousProject.results.baseline &&
                         !request.limits.budgetSeconds && !request.limits.failsFast);
    const Arena arena(project, tests, FaultSource::Recorded, request.seed,
                      std::make_shared<const Changes>(instrumentedRun.getChanges()));
    // With a budget, prioritize by value per unit of time.
    const OrderRequest defaultRequest{defaultTechnique, request.limits.budgetSeconds
                                                            ? Arguments{{"time-weight", "100"}}
                                                            : Arguments()};
    Indices order = orderTests(arena,
                               keepsOrder ? OrderRequest{"original", {}}
                                          : request.order.value_or(defaultRequest),
                               context)
                        .tests();
    if (keepsOrder || request.order || project->dependencies->hasClosedDependency())
        return order;
    std::ranges::stable_sort(order, {}, [&](Index test) {
        const auto existingIndex = previousProject.suite.findTest(project->suite[test].id);
        return !existingIndex                                                  ? 2
               : isFailure(previousProject.suite[*existingIndex].outcome)      ? 0
               : previousProject.suite[*existingIndex].pendingReason.isEmpty() ? 2
                                                                               : 1;
    });
    return project->dependencies->sortTopologically(order);
}

// Returns the next baseline if the change affects no code and no test, so that no build is
// required. Returns nullptr otherwise.
std::shared_ptr<const Baseline> advanceBaselineWithoutBuild(const Project &project,
                                                            const ChangeAnalyzer &analyzer)
{
    const auto &baseline = project.results.baseline;
    if (!baseline || analyzer.getImpact().affectsCode || analyzer.getImpact().mayChangeTestList)
        return nullptr;
    const Changes changes = analyzer.selectTests(nullptr);
    const auto requiresRun = [&](const TestClassification &classification) {
        const auto existingIndex = project.suite.findTest(classification.test);
        const bool isManual = existingIndex && *existingIndex >= baseline->suite.size() &&
                              classification.reason.kind != ReasonKind::NewTest;
        return classification.testClass == TestClass::Retestable
                   ? !isManual
                   : classification.testClass == TestClass::Obsolete &&
                         !project.suite[*existingIndex].obsolete;
    };
    if (std::ranges::any_of(changes.classifications, requiresRun) ||
        std::ranges::any_of(analyzer.getBaselineDiff().files, &FileChange::changesCode))
        return nullptr;
    if (analyzer.getBaselineDiff().files.empty())
        return baseline;
    auto advanced = std::make_shared<Baseline>(*baseline);
    advanced->snapshot.files = analyzer.getSnapshot().files;
    return advanced;
}

// The results of a collection or run before they are saved.
struct UnsavedRun
{
    Results newResults;
    std::optional<RunRecord> record; // std::nullopt if no build was required.
    QStringList warnings;
    Hash planHash = 1;
    QSet<QString> shardTestIds; // Empty unless the run is a shard.
};

// Removes from `order` the tests that are not assigned to `shard`.
void restrictToShard(Indices &order, const InstrumentedRun &instrumentedRun, Shard shard,
                     bool isCollection, UnsavedRun &unsavedRun)
{
    const Project &project = *instrumentedRun.getPendingProject();
    const std::vector<Indices> partitions = partitionTests(
        order, project.suite, *project.dependencies, instrumentedRun.getListing(), shard.count);
    unsavedRun.planHash = hashValues<Index>(isCollection ? instrumentedRun.getAllTests()
                                                         : instrumentedRun.getSelectedTests());
    for (const Indices &partition : partitions)
        unsavedRun.planHash = combineHashes(unsavedRun.planHash, hashValues<Index>(partition));
    const Indices &shardTests = partitions.at(shard.number - 1);
    std::erase_if(order, [&](Index test) { return !std::ranges::binary_search(shardTests, test); });
    for (const Index test : shardTests)
        unsavedRun.shardTestIds << project.suite[test].id;
}

UnsavedRun executeTests(const Project &project, const Config &config,
                        const ChangeAnalyzer &analyzer, Workspace &workspace,
                        const RunRequest &request, RunRecord record, const TaskContext &context)
{
    UnsavedRun unsavedRun;
    InstrumentedRun instrumentedRun(project, config, analyzer, workspace, context);
    Indices order =
        computeRunOrder(instrumentedRun, project, request, record.isCollection, context);
    if (request.shard)
        restrictToShard(order, instrumentedRun, *request.shard, record.isCollection, unsavedRun);
    RunRecorder recorder(instrumentedRun, request, record, order.size());
    const auto handleResult = [&](Index test, const TestResult &result) {
        requireFreeSpace(workspace);
        recorder.handleResult(test, result);
    };
    const auto baseline = std::make_shared<const Baseline>(instrumentedRun.buildBaseline(
        instrumentedRun.executeTests(order, request.limits, handleResult, context)));
    recorder.addPendingTests(instrumentedRun.getSelectedTests());
    record.testCount = baseline->suite.size();
    record.retestAllReasons = instrumentedRun.getChanges().retestAllReasons;
    record.blocks = computeBlockStates(*baseline, instrumentedRun.getChanges().diff);
    unsavedRun.warnings = record.isCollection
                              ? instrumentedRun.getWarnings()
                              : instrumentedRun.getChanges().diff.collectParseWarnings();
    unsavedRun.newResults.baseline = baseline;
    unsavedRun.record = std::move(record);
    return unsavedRun;
}

void addFaults(UnsavedRun &unsavedRun, const Project &project, const Config &config,
               const std::vector<SourceSnapshot> &faultyVersions, Workspace &workspace,
               bool isShard, const TaskContext &context)
{
    // A shard cannot determine which faults no test reveals, so that warning and the existing
    // faults are deferred to the merge.
    Project collected = applyNewResults(project, unsavedRun.newResults);
    QStringList ignoredWarnings;
    if (isShard)
        collected.results.faultyVersions.reset();
    unsavedRun.newResults.faultyVersions =
        findFaults(collected, config, faultyVersions, workspace,
                   isShard ? ignoredWarnings : unsavedRun.warnings, context,
                   isShard ? &unsavedRun.shardTestIds : nullptr);
    for (const SourceSnapshot &version : faultyVersions)
        unsavedRun.planHash =
            hashBytes(version.label.toStdString(),
                      combineHashes(unsavedRun.planHash, version.computeFingerprint()));
}

ShardResults::Job getShardJob(bool isCollection)
{
    return isCollection ? ShardResults::Job::Collect : ShardResults::Job::Run;
}

RunResult saveShardRun(const Project &project, UnsavedRun unsavedRun,
                       const SourceSnapshot *oldVersion, ShardResults::Job job, Shard shard)
{
    const bool isSelectionRun = job == ShardResults::Job::Run;
    RunResult runResult{project, unsavedRun.record.value_or(RunRecord()), unsavedRun.warnings};
    saveShard(project.directory,
              {.job = job,
               .shard = shard,
               .planHash = unsavedRun.planHash,
               .baselineHash =
                   isSelectionRun ? computeBaselineFingerprint(project.results.baseline.get()) : 0,
               .results = unsavedRun.newResults,
               .run = std::move(unsavedRun.record),
               .oldSnapshot = oldVersion ? std::optional(*oldVersion) : std::nullopt});
    runResult.record.testCount = unsavedRun.newResults.baseline->suite.size();
    std::erase_if(runResult.record.entries, [&](const RunRecord::TestEntry &entry) {
        return entry.outcome == Outcome::NotRun && !unsavedRun.shardTestIds.contains(entry.test);
    });
    return runResult;
}

RunResult saveRun(const Project &project, const UnsavedRun &unsavedRun,
                  const SourceSnapshot *oldVersion)
{
    RunResult runResult{applyNewResults(project, unsavedRun.newResults),
                        unsavedRun.record.value_or(
                            RunRecord{.testCount = unsavedRun.newResults.baseline->suite.size()}),
                        unsavedRun.warnings};
    if (unsavedRun.record)
        removeArchivedOverview(project.directory);
    if (unsavedRun.newResults.baseline != project.results.baseline)
        runResult.record.id =
            saveResults(project.directory, unsavedRun.newResults,
                        unsavedRun.record ? &*unsavedRun.record : nullptr, oldVersion);
    return runResult;
}

RunResult performRun(const QString &projectDirectory, const RunRequest &request, bool isCollection,
                     const QStringList &faultyNames, const TaskContext &context)
{
    QElapsedTimer timer;
    timer.start();
    const QDateTime startTime = QDateTime::currentDateTimeUtc();
    requireSources(projectDirectory);
    requireProjectDirectory(projectDirectory);
    const Config config = loadOrCreateConfig(projectDirectory);
    // Lock the workspace before loading the project, so that no other run can save results in
    // between.
    Workspace workspace(projectDirectory, getWorkspaceName("work", request.shard));
    const Project project = loadProject(projectDirectory);
    const ShardResults::Job job = getShardJob(isCollection);
    // Remove the stale shard file, so that it is not merged if this attempt fails.
    if (request.shard)
        removePath(getShardPath(projectDirectory, job, *request.shard));
    const ChangeAnalyzer analyzer(project, config,
                                  readDirectorySnapshot(projectDirectory, config.include, context),
                                  request.baseRevision, context);
    const std::vector<SourceSnapshot> faultyVersions =
        readFaultyVersions(projectDirectory, faultyNames, analyzer.getSnapshot(), context);

    UnsavedRun unsavedRun{
        {isCollection ? nullptr : advanceBaselineWithoutBuild(project, analyzer)}};
    if (!unsavedRun.newResults.baseline) {
        runWithDiskSpaceCheck(workspace, [&] {
            unsavedRun = executeTests(project, config, analyzer, workspace, request,
                                      {.startTime = startTime,
                                       .isCollection = isCollection,
                                       .branch = getGitBranch(projectDirectory)},
                                      context);
            if (!faultyVersions.empty())
                addFaults(unsavedRun, project, config, faultyVersions, workspace,
                          request.shard.has_value(), context);
        });
        context.reportProgress(Tr::tr("Saving"));
    }
    if (unsavedRun.record)
        unsavedRun.record->seconds = double(timer.elapsed()) / 1000;
    return request.shard
               ? saveShardRun(project, unsavedRun, analyzer.getOldSnapshot(), job, *request.shard)
               : saveRun(project, unsavedRun, analyzer.getOldSnapshot());
}

} // namespace

RunResult runSelectedTests(const QString &projectDirectory, const RunRequest &request,
                           const TaskContext &context)
{
    return performRun(projectDirectory, request, false, {}, context);
}

RunResult collectBaseline(const QString &projectDirectory, const QStringList &faultyVersions,
                          const TaskContext &context, RunRequest request)
{
    request.limits = {.jobCount = request.limits.jobCount};
    return performRun(projectDirectory, request, true, faultyVersions, context);
}

Project applyNewResults(const Project &project, const Results &newResults)
{
    Results results = project.results;
    results.baseline = newResults.baseline;
    results.faultyVersions =
        newResults.faultyVersions ? newResults.faultyVersions : results.faultyVersions;
    return {project.directory, results, project.userData};
}

QString formatOutcomeCounts(const RunRecord &record)
{
    QStringList counts;
    for (const Outcome outcome :
         {Outcome::Passed, Outcome::Flaky, Outcome::Failed, Outcome::Error, Outcome::Skipped}) {
        if (record.countOutcome(outcome) > 0)
            counts
                << QString("%1 %2").arg(record.countOutcome(outcome)).arg(getOutcomeTitle(outcome));
    }
    if (record.countOutcome(Outcome::NotRun) > 0)
        counts << Tr::tr("%1 owed").arg(record.countOutcome(Outcome::NotRun));
    return counts.join(", ");
}

QString formatRunSummary(const RunResult &runResult, const std::optional<Shard> &shard)
{
    const RunRecord &record = runResult.record;
    const Project &project = runResult.project;
    const QString counts = formatOutcomeCounts(record);
    const size_t pendingCount = record.countOutcome(Outcome::NotRun);
    QStringList messages;
    if (shard && record.entries.empty()) {
        messages << Tr::tr("This shard has no test to run.");
    } else if (record.isCollection && !shard) {
        messages << Tr::tr("Collected %n test(s): %1.", nullptr, int(record.testCount)).arg(counts)
                 << Tr::tr("They cover %1 of statements and %2 of branches.")
                        .arg(formatPercent(
                                 countProgramCoverage(project, Level::Statement).getFraction()),
                             formatPercent(
                                 countProgramCoverage(project, Level::Branch).getFraction()));
        if (!project.faults->empty())
            messages << Tr::tr("The project has %n fault(s).", nullptr,
                               int(project.faults->columns.size()));
    } else if (record.entries.empty()) {
        messages << Tr::tr("Nothing to run: no change affects any of the %n test(s).", nullptr,
                           int(record.testCount));
    } else {
        messages << Tr::tr("Ran %1 of %n test(s) in %2", nullptr, int(record.testCount))
                            .arg(record.entries.size() - pendingCount)
                            .arg(formatDuration(record.seconds)) +
                        (counts.isEmpty() ? "." : ": " + counts + '.');
    }
    if (shard)
        messages << formatShardNote(
            getShardPath(project.directory, getShardJob(record.isCollection), *shard));
    else if (pendingCount > 0)
        messages << Tr::tr("The next run starts with what is owed.");
    return messages.join(' ');
}

} // namespace faultline
