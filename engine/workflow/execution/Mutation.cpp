#include "workflow/execution/Mutation.h"

#include "analysis/cfg/CoverageEntities.h"
#include "core/FileTree.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "mutation/MutationRun.h"
#include "runners/sandbox/DiskSpace.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/ShardFile.h"
#include "workflow/execution/Run.h"
#include "workflow/execution/ShardPlan.h"
#include "workflow/execution/UpToDateProject.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/selection/Changes.h"

#include <QElapsedTimer>
#include <QFile>

#include <ranges>
#include <set>

namespace faultline {

namespace {

using mutation::MutantTask;
using mutation::MutationPoint;

// Returns the mutation points in the production functions that were compiled.
std::vector<MutationPoint> findMutationPoints(const Program &program, const Coverage &coverage,
                                              const TaskContext &context)
{
    context.reportProgress(Tr::tr("Finding mutants"));
    QStringList paths;
    for (const CoveredFunction &function : coverage.functions) {
        if (!function.isTestCode && program.contains(function.file))
            paths << function.file;
    }
    paths.removeDuplicates();
    std::vector<std::vector<MutationPoint>> pointsByFile(paths.size());
    runInParallel(pointsByFile.size(), [&](size_t index) {
        context.throwIfCanceled();
        pointsByFile[index] = mutation::findMutationPoints(*program.at(paths.at(qsizetype(index))));
    });
    std::vector<MutationPoint> points;
    for (MutationPoint &point : pointsByFile | std::views::join) {
        if (coverage.findFunction(point.mutant.file, point.mutant.function))
            points.push_back(std::move(point));
    }
    return points;
}

QSet<Hash> findChangedStatements(const SnapshotDiff &diff)
{
    QSet<Hash> keys;
    for (const FunctionDiff &function : diff.functions) {
        for (const StatementRef &statementRef :
             findUnmatchedStatements(function.after, function.before))
            keys << statementRef.key;
    }
    return keys;
}

Indices selectMutationPoints(const std::vector<MutationPoint> &points,
                             const MutationRequest &request, const QSet<Hash> &changedKeys)
{
    Indices selected = makeIndexRange(points.size());
    std::erase_if(selected, [&](Index index) {
        const Mutant &mutant = points[index].mutant;
        return (!request.paths.isEmpty() && !matchesAnyPattern(mutant.file, request.paths)) ||
               (!request.functions.isEmpty() && !request.functions.contains(mutant.function) &&
                !matchesAnyPattern(mutant.function, request.functions)) ||
               (request.changedOnly && !changedKeys.contains(mutant.statement));
    });
    // Sort pseudo-randomly, so that the prefix completed before a budget limit or cancellation is
    // an unbiased sample.
    std::ranges::sort(selected, {}, [&](Index index) {
        return combineHashes(request.seed, points[index].mutant.key);
    });
    selected.resize(request.sampleSize > 0 ? std::min(request.sampleSize, selected.size())
                                           : selected.size());
    return selected;
}

// Returns the subset of `selected` assigned to `shard`. Mutants of one function take similar time
// because the same tests cover them, so they are distributed round-robin. This avoids durations,
// which may differ between machines.
Indices getShardPartition(Indices selected, const std::vector<MutationPoint> &points, Shard shard)
{
    Indices sortedByFunction = selected;
    std::ranges::stable_sort(sortedByFunction, {}, [&](Index index) {
        return std::tie(points[index].mutant.file, points[index].mutant.function);
    });
    std::vector<bool> isInShard(points.size());
    for (size_t position = shard.number - 1; position < sortedByFunction.size();
         position += shard.count)
        isInShard[sortedByFunction[position]] = true;
    std::erase_if(selected, [&](Index index) { return !isInShard[index]; });
    return selected;
}

Hash computePlanHash(const Indices &selected, const std::vector<MutationPoint> &points,
                     bool stopsAtFirstKill)
{
    Hash planHash = combineHashes(1, stopsAtFirstKill ? 1 : 0);
    for (const Index index : selected)
        planHash = combineHashes(planHash, points[index].mutant.key);
    return planHash;
}

// Determines the tests that cover each mutant.
class MutantTaskBuilder
{
public:
    explicit MutantTaskBuilder(const Project &project)
        : m_baseline(*project.results.baseline), m_suite(project.suite),
          m_measured(m_baseline.coverage.measured.computeTranspose()),
          m_possible(m_baseline.coverage.possible.computeTranspose()),
          m_startupEntities(m_baseline.coverage.sharedEntities.begin(),
                            m_baseline.coverage.sharedEntities.end())
    {
        m_startupEntities.insert(m_baseline.coverage.loadTimeEntities.begin(),
                                 m_baseline.coverage.loadTimeEntities.end());
        for (Index test = 0; test < m_baseline.suite.size(); ++test) {
            if (!m_baseline.suite[test].hasCoverage)
                m_testsWithoutCoverage.push_back(test);
        }
    }

    MutantTask buildTask(Index index, const MutationPoint &point)
    {
        const GraphCoverage &graphCoverage =
            m_graphs.try_emplace(point.location.graph, *point.location.graph, m_baseline.coverage)
                .first->second;
        const Index entity = graphCoverage.getEdgeEntity(point.location.entity);
        MutantTask task{index, m_testsWithoutCoverage, m_startupEntities.contains(entity)};
        for (const SparseBoolMatrix *tests : {&m_measured, &m_possible}) {
            if (entity < tests->getRowCount())
                task.tests.append_range(tests->getRow(entity));
        }
        if (task.runsAtBuildOrLoad)
            task.tests = makeIndexRange(m_baseline.suite.size());
        std::ranges::sort(task.tests);
        task.tests.erase(std::ranges::unique(task.tests).begin(), task.tests.end());
        std::erase_if(task.tests, [&](Index test) {
            return m_baseline.suite[test].outcome != Outcome::Passed || m_suite[test].obsolete;
        });
        return task;
    }

private:
    const Baseline &m_baseline;
    const Suite &m_suite;
    SparseBoolMatrix m_measured; // Row per entity: the tests that cover it.
    SparseBoolMatrix m_possible;
    std::set<Index> m_startupEntities;
    Indices m_testsWithoutCoverage;
    std::map<const FlowGraph *, GraphCoverage> m_graphs;
};

// Mutant results indexed by mutation point. A result from an earlier version is kept until the
// mutant runs again.
class MutantResultTable
{
public:
    MutantResultTable(const Project &project, const std::vector<MutationPoint> &points)
        : m_project(project), m_points(points),
          m_version(project.results.baseline->snapshot.computeFingerprint()),
          m_results(points.size())
    {
        for (Index index = 0; index < points.size(); ++index)
            m_indexByKey[points[index].mutant.key] = index;
        if (project.results.mutants)
            mergeResults(*project.results.mutants);
    }

    // Merges `stored` into the table and returns the indices of the matching mutation points.
    Indices mergeResults(const Mutants &stored)
    {
        Indices mergedIndices;
        for (const Mutant &storedMutant : stored.all) {
            if (!m_indexByKey.contains(storedMutant.key))
                continue;
            const Index index = mergedIndices.emplace_back(m_indexByKey[storedMutant.key]);
            if (!storedMutant.hasAllKillers && isCurrent(index, true))
                continue;
            Mutant &mutant = m_results[index].emplace(m_points[index].mutant);
            std::tie(mutant.status, mutant.hasAllKillers, mutant.version) =
                std::tie(storedMutant.status, storedMutant.hasAllKillers, storedMutant.version);
            for (const Index killingTest : storedMutant.killers) {
                if (const auto test = m_project.suite.findTest(stored.tests[killingTest]))
                    mutant.killers.push_back(*test);
            }
            std::ranges::sort(mutant.killers);
        }
        return mergedIndices;
    }

    bool isCurrent(Index index, bool requiresCompleteKillSet) const
    {
        return m_results[index] && m_results[index]->version == m_version &&
               (m_results[index]->hasAllKillers || !requiresCompleteKillSet);
    }

    void addResult(Mutant mutant)
    {
        mutant.version = m_version;
        m_results[m_indexByKey[mutant.key]] = std::move(mutant);
    }

    Mutants getResults(Indices indices) const
    {
        std::ranges::sort(indices);
        Mutants mutants{m_project.suite.getIds(), {}};
        for (const Index index : indices) {
            if (m_results[index])
                mutants.all.push_back(*m_results[index]);
        }
        return mutants;
    }

    std::shared_ptr<const Mutants> getAllResults() const
    {
        return std::make_shared<const Mutants>(getResults(makeIndexRange(m_results.size())));
    }

private:
    const Project &m_project;
    const std::vector<MutationPoint> &m_points;
    Hash m_version;
    QHash<Hash, Index> m_indexByKey;
    std::vector<std::optional<Mutant>> m_results;
};

// Saves periodically. The interval grows with the duration of the previous save.
class Autosave
{
public:
    explicit Autosave(std::function<void()> save) : m_save(std::move(save)) { m_saveTimer.start(); }

    void saveIfDue()
    {
        if (!m_saveTimer.hasExpired(m_intervalMs))
            return;
        m_saveTimer.start();
        m_save();
        m_intervalMs = 2000 + 50 * m_saveTimer.restart();
    }

private:
    std::function<void()> m_save;
    QElapsedTimer m_saveTimer;
    qint64 m_intervalMs = 2000;
};

Project replaceMutants(const Project &project, const std::shared_ptr<const Mutants> &mutants)
{
    Results results = project.results;
    results.mutants = mutants;
    return {project.directory, results, project.userData};
}

} // namespace

QString MutationResult::formatSummary() const
{
    QStringList messages{requestedMutants.formatSummary()};
    if (!shardFile.isEmpty())
        messages << formatShardNote(shardFile);
    else if (remainingCount > 0)
        messages << Tr::tr("The next run goes on with the %n that is left.", nullptr,
                           int(remainingCount));
    return messages.join(' ');
}

MutationResult runMutationTesting(const QString &projectDirectory, const MutationRequest &request,
                                  const TaskContext &context)
{
    QElapsedTimer timer;
    timer.start();
    requireSources(projectDirectory);
    requireProjectDirectory(projectDirectory);
    loadOrCreateConfig(projectDirectory);
    // Lock the workspace before loading the project, so that no other results can be saved in
    // between.
    Workspace workspace(projectDirectory, getWorkspaceName("mutants", request.shard));
    if (request.shard)
        removePath(getShardPath(projectDirectory, ShardResults::Job::Mutate, *request.shard));
    const UpToDateProject current = updateBaseline(projectDirectory, context);
    const Project &project = current.project;
    const Baseline &baseline = *project.results.baseline;
    const std::vector<MutationPoint> points =
        findMutationPoints(current.program, baseline.coverage, context);
    const Indices selected = selectMutationPoints(
        points, request,
        request.changedOnly
            ? findChangedStatements(getLatestChanges(project, request.baseRevision, context).diff)
            : QSet<Hash>());
    if (const QStringList names = request.paths + request.functions;
        selected.empty() && !names.isEmpty() && !request.changedOnly)
        throw Error(Tr::tr("There is nothing to mutate in %1.").arg(names.join(", ")));

    MutationResult result{.project = project, .notes = current.notes};
    MutantResultTable resultTable(project, points);
    const Indices assigned =
        request.shard ? getShardPartition(selected, points, *request.shard) : selected;
    const auto saveProgress = [&] {
        Indices completed = assigned;
        result.remainingCount = std::erase_if(completed, [&](Index index) {
            return !resultTable.isCurrent(index, !request.stopsAtFirstKill);
        });
        result.requestedMutants = resultTable.getResults(completed);
        if (!request.shard) {
            saveResults(projectDirectory, {.mutants = resultTable.getAllResults()});
            return;
        }
        result.shardFile = saveShard(
            projectDirectory,
            {.job = ShardResults::Job::Mutate,
             .shard = *request.shard,
             .planHash = computePlanHash(selected, points, request.stopsAtFirstKill),
             .remainingMutantCount = result.remainingCount,
             .results = {.baseline = project.results.baseline,
                         .mutants = std::make_shared<const Mutants>(result.requestedMutants)}});
    };
    Autosave autosave(saveProgress);
    const auto recordResult = [&](Mutant mutant) {
        requireFreeSpace(workspace);
        resultTable.addResult(std::move(mutant));
        ++result.executedCount;
        autosave.saveIfDue();
    };
    MutantTaskBuilder taskBuilder(project);
    std::vector<MutantTask> tasks;
    for (const Index index : assigned) {
        if (resultTable.isCurrent(index, !request.stopsAtFirstKill))
            continue;
        if (MutantTask task = taskBuilder.buildTask(index, points[index]); !task.tests.empty())
            tasks.push_back(std::move(task));
        else
            recordResult(points[index].mutant);
    }
    workspace.setInstrumentation({.reportsAllErrors = true});
    const size_t jobCount = request.jobCount > 0 ? request.jobCount : current.config.jobCount;
    try {
        const Indices unusableTests = mutation::executeMutants(
            {current.config, workspace, current.version, baseline.suite, *project.dependencies,
             points, jobCount > 0 ? jobCount : getCoreCount(), request.stopsAtFirstKill,
             [&] {
                 return !request.budgetSeconds ||
                        double(timer.elapsed()) / 1000 < *request.budgetSeconds;
             },
             recordResult},
            tasks, context);
        if (!unusableTests.empty())
            result.notes << Tr::tr("Excluded %n test(s) for failing with no mutant active: %1.",
                                   nullptr, int(unusableTests.size()))
                                .arg(project.suite.getIds(unusableTests).mid(0, 5).join(", "));
    } catch (const OperationCanceled &) {
        result.wasCanceled = true;
    }
    saveProgress();
    result.project = request.shard ? project : replaceMutants(project, resultTable.getAllResults());
    return result;
}

MutationResult storeMutantResults(const QString &projectDirectory,
                                  const std::shared_ptr<const Baseline> &baseline,
                                  const std::vector<Mutants> &shardMutants,
                                  const TaskContext &context)
{
    const ResultsLock lock(projectDirectory, "mutants");
    Project project = loadProject(projectDirectory);
    Results newResults;
    if (const auto &existingBaseline = project.results.baseline;
        !existingBaseline || existingBaseline->snapshot.computeFingerprint() !=
                                 baseline->snapshot.computeFingerprint()) {
        newResults.baseline = baseline;
        project = applyNewResults(project, newResults);
    }
    const Program program = analyseSnapshot(baseline->snapshot, context);
    const std::vector<MutationPoint> points =
        findMutationPoints(program, baseline->coverage, context);
    MutantResultTable resultTable(project, points);
    Indices mergedIndices;
    for (const Mutants &mutants : shardMutants)
        mergedIndices.append_range(resultTable.mergeResults(mutants));
    newResults.mutants = resultTable.getAllResults();
    saveResults(projectDirectory, newResults);
    return {replaceMutants(project, newResults.mutants), resultTable.getResults(mergedIndices),
            mergedIndices.size()};
}

} // namespace faultline
