#include "mutation/MutationRun.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "mutation/CompileErrorAttribution.h"
#include "runners/RunnerRegistry.h"

#include <ranges>

namespace faultline::mutation {

namespace {

using Status = Mutant::Status;

// Kills by at most this many tests are rerun, because one flaky test could determine the status.
constexpr size_t maxKillsToConfirm = 3;

class MutantExecutor
{
public:
    MutantExecutor(const MutationRunConfig &runConfig, const std::vector<MutantTask> &tasks,
                   const TaskContext &context)
        : m_runConfig(runConfig), m_context(context), m_jobCount(runConfig.jobCount)
    {
        for (const MutantTask &task : tasks) {
            m_tasks[task.pointIndex] = &task;
            m_requiredTests.insert(task.tests.begin(), task.tests.end());
            // No schema switch is active during the build, so generated output would not reflect
            // the mutant.
            (task.runsAtBuildOrLoad &&
                     getRunnerDescriptor(runConfig.config).language.getTraits().compilesToNativeCode
                 ? m_standaloneMutants
                 : m_schemaMutants)
                .push_back(task.pointIndex);
        }
    }

    Indices executeTasks()
    {
        executeAsSchema(m_schemaMutants);
        for (const Index pointIndex : m_standaloneMutants)
            executeStandalone(pointIndex);
        return {m_excludedTests.begin(), m_excludedTests.end()};
    }

private:
    std::unique_ptr<MutantRunner> buildRunner(const std::map<QString, QByteArray> &sources) const
    {
        SourceSnapshot snapshot = m_runConfig.snapshot;
        for (const auto &[path, text] : sources)
            snapshot.files[path] = {hashBytes(toStringView(text)), snapshot.files[path].executable,
                                    text};
        m_runConfig.workspace.checkOutSnapshot(snapshot, m_runConfig.config, m_context);
        return getRunnerDescriptor(m_runConfig.config)
            .startMutantRunner(m_runConfig.config, m_runConfig.workspace, m_runConfig.suite,
                               m_context);
    }

    std::map<QString, Schema> buildSchemas(Indices selected) const
    {
        std::ranges::sort(selected);
        std::map<QString, Indices> mutantsByFile;
        for (const Index pointIndex : selected)
            mutantsByFile[m_runConfig.points[pointIndex].mutant.file].push_back(pointIndex);
        std::map<QString, Schema> schemas;
        for (const auto &[path, fileMutants] : mutantsByFile)
            schemas.try_emplace(path, m_runConfig.points, fileMutants);
        return schemas;
    }

    void executeAsSchema(Indices selected)
    {
        Indices unattributedMutants;
        while (!selected.empty() && m_runConfig.hasTimeLeft()) {
            const std::map<QString, Schema> schemas = buildSchemas(selected);
            std::map<QString, QByteArray> sources;
            for (const auto &[path, schema] : schemas)
                sources[path] = schema.text;
            try {
                executeInParallel(*buildRunner(sources), selected);
                break;
            } catch (const BuildError &error) {
                removeAttributedMutants(
                    attributeCompileErrors(error.log, schemas, m_runConfig.points), selected,
                    unattributedMutants);
            }
        }
        if (unattributedMutants.size() == 1) {
            m_standaloneMutants.push_back(unattributedMutants.front());
        } else if (!unattributedMutants.empty()) {
            std::ranges::sort(unattributedMutants);
            const auto middle = unattributedMutants.begin() + std::ssize(unattributedMutants) / 2;
            executeAsSchema({unattributedMutants.begin(), middle});
            executeAsSchema({middle, unattributedMutants.end()});
        }
    }

    void removeAttributedMutants(CompileErrorAttribution attribution, Indices &selected,
                                 Indices &unattributedMutants)
    {
        if (attribution.empty()) {
            checkWithoutMutants();
            attribution.unattributedMutants.insert(selected.begin(), selected.end());
        }
        std::erase_if(selected, [&](Index pointIndex) {
            if (attribution.uncompilableMutants.contains(pointIndex))
                reportResult(pointIndex, Status::DoesNotCompile, {});
            else if (attribution.unswitchableMutants.contains(pointIndex))
                m_standaloneMutants.push_back(pointIndex);
            else if (attribution.unattributedMutants.contains(pointIndex))
                unattributedMutants.push_back(pointIndex);
            else
                return false;
            return true;
        });
    }

    void executeStandalone(Index index)
    {
        if (!m_runConfig.hasTimeLeft())
            return;
        checkWithoutMutants();
        const MutationPoint &point = m_runConfig.points[index];
        try {
            executeMutant(*buildRunner({{point.mutant.file, buildMutatedSource(point)}}), index, 0);
        } catch (const BuildError &) {
            reportResult(index, Status::DoesNotCompile, {});
        }
    }

    // Throws Error if the unmutated project does not build.
    void checkWithoutMutants()
    try {
        if (!m_isChecked)
            checkTests(*buildRunner({}));
    } catch (const BuildError &error) {
        throw Error(error.getMessage());
    }

    // Excludes the tests that fail without a mutant. Falls back to serial execution if tests
    // interfere with each other, which would cause spurious kills.
    void checkTests(MutantRunner &runner)
    {
        if (std::exchange(m_isChecked, true))
            return;
        m_context.reportProgress(Tr::tr("Trying the tests with no mutant"));
        const auto findFailingTests = [&](const Indices &tests) {
            std::set<Index> failed;
            const size_t workerCount = runner.reserveWorkers(m_jobCount);
            runInParallel(
                workerCount,
                [&](size_t worker) {
                    const KillingTests kills =
                        runner.runMutant(createJob(tests), worker, m_context);
                    const std::scoped_lock lock(m_mutex);
                    for (const auto &[test, timedOut] : kills)
                        failed.insert(test);
                },
                workerCount);
            return failed;
        };
        m_excludedTests = findFailingTests({m_requiredTests.begin(), m_requiredTests.end()});
        if (!m_excludedTests.empty() && m_jobCount > 1) {
            const size_t jobCount = std::exchange(m_jobCount, 1);
            const std::set<Index> serialFailures =
                findFailingTests({m_excludedTests.begin(), m_excludedTests.end()});
            m_jobCount = serialFailures == m_excludedTests ? jobCount : 1;
            m_excludedTests = serialFailures;
        }
        if (2 * m_excludedTests.size() > m_requiredTests.size())
            throw Error(Tr::tr("More than half of the tests fail without a mutant when run with "
                               "resource limits and without coverage, for example %1.")
                            .arg(m_runConfig.suite[*m_excludedTests.begin()].id));
    }

    void executeInParallel(MutantRunner &runner, const Indices &selected)
    {
        checkTests(runner);
        std::atomic<size_t> nextIndex = 0;
        const size_t workerCount = runner.reserveWorkers(m_jobCount);
        runInParallel(
            workerCount,
            [&](size_t worker) {
                for (size_t index = nextIndex++;
                     index < selected.size() && m_runConfig.hasTimeLeft(); index = nextIndex++)
                    executeMutant(runner, selected[index], worker);
            },
            workerCount);
    }

    MutantJob createJob(const Indices &tests) const
    {
        const Dependencies &dependencies = m_runConfig.dependencies;
        if (dependencies.getLinks().empty())
            return {.tests = tests, .jobCount = m_jobCount};
        return {.tests = dependencies.sortTopologically(dependencies.includePrerequisites(tests)),
                .jobCount = 1};
    }

    // Sorts `tests` by duration, weighted in favor of tests that have killed a mutant of
    // `function`.
    void prioritizeLikelyKillers(Indices &tests, const FlowGraph *function)
    {
        const std::scoped_lock lock(m_mutex);
        const std::set<Index> &previousKillers = m_killersByFunction[function];
        std::ranges::stable_sort(tests, {}, [&](Index test) {
            return m_runConfig.suite[test].duration.value_or(0) *
                   (previousKillers.contains(test) ? 0.01 : 1);
        });
    }

    void executeMutant(MutantRunner &runner, Index index, size_t worker)
    {
        const MutantTask &task = *m_tasks.at(index);
        Indices tests = task.tests;
        std::erase_if(tests, [&](Index test) { return m_excludedTests.contains(test); });
        if (m_runConfig.stopsAtFirstKill)
            prioritizeLikelyKillers(tests, m_runConfig.points[index].location.graph);
        const auto findKills = [&](const Indices &testSubset) {
            MutantJob job = createJob(testSubset);
            job.mutantNumber = index + 1;
            job.stopsAtFirstKill = m_runConfig.stopsAtFirstKill && job.tests == testSubset;
            job.needsReload = task.runsAtBuildOrLoad;
            KillingTests kills =
                testSubset.empty() ? KillingTests() : runner.runMutant(job, worker, m_context);
            std::erase_if(kills, [&](const auto &kill) {
                return m_excludedTests.contains(kill.first) ||
                       !std::ranges::binary_search(task.tests, kill.first);
            });
            return kills;
        };
        KillingTests kills = findKills(tests);
        if (!m_runConfig.stopsAtFirstKill && kills.size() <= maxKillsToConfirm) {
            // Reruns the killers. If a kill does not recur, reruns all `tests`, because it may
            // depend on a preceding test.
            const auto killers = kills | std::views::keys;
            KillingTests repeatedKills = findKills({killers.begin(), killers.end()});
            if (repeatedKills.size() < kills.size()) {
                repeatedKills = findKills(tests);
                std::erase_if(
                    kills, [&](const auto &kill) { return !repeatedKills.contains(kill.first); });
            }
        }
        const bool hasOnlyTimeouts =
            std::ranges::all_of(kills | std::views::values, std::identity());
        reportResult(index,
                     tests.empty()     ? Status::NotCovered
                     : kills.empty()   ? Status::Survived
                     : hasOnlyTimeouts ? Status::TimedOut
                                       : Status::Killed,
                     kills);
    }

    void reportResult(Index index, Status status, const KillingTests &kills)
    {
        const MutationPoint &point = m_runConfig.points[index];
        Mutant mutant = point.mutant;
        mutant.status = status;
        mutant.killers.append_range(kills | std::views::keys);
        mutant.hasAllKillers = !m_runConfig.stopsAtFirstKill || kills.empty();
        const std::scoped_lock lock(m_mutex);
        m_killersByFunction[point.location.graph].insert(mutant.killers.begin(),
                                                         mutant.killers.end());
        m_runConfig.onResult(std::move(mutant));
        m_context.reportProgress(Tr::tr("Trying mutants"), ++m_completedCount, m_tasks.size());
    }

    const MutationRunConfig &m_runConfig;
    const TaskContext &m_context;
    size_t m_jobCount;
    std::map<Index, const MutantTask *> m_tasks;
    Indices m_schemaMutants;
    Indices m_standaloneMutants;
    std::set<Index> m_requiredTests;
    std::set<Index> m_excludedTests;
    bool m_isChecked = false;
    std::map<const FlowGraph *, std::set<Index>> m_killersByFunction;
    size_t m_completedCount = 0;
    std::mutex m_mutex;
};

} // namespace

Indices executeMutants(const MutationRunConfig &runConfig, const std::vector<MutantTask> &tasks,
                       const TaskContext &context)
{
    return MutantExecutor(runConfig, tasks, context).executeTasks();
}

} // namespace faultline::mutation
