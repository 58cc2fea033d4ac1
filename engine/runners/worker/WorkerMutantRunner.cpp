#include "runners/worker/WorkerMutantRunner.h"

#include "core/Tr.h"
#include "runners/worker/TestWorker.h"

#include <QDir>
#include <QJsonArray>

namespace faultline {

namespace {

class WorkerMutantRunner : public MutantRunner
{
public:
    WorkerMutantRunner(std::vector<Command> commands, bool usesFork, const Workspace &workspace,
                       const Suite &suite)
        : m_commands(std::move(commands)), m_usesFork(usesFork), m_workspace(workspace),
          m_suite(suite), m_limitsLibrary(workspace.installTool("limits.so"))
    {
    }

    size_t reserveWorkers(size_t jobCount) override
    {
        while (m_workers.size() < jobCount)
            m_workers.emplace_back(m_commands.size());
        return jobCount;
    }

    KillingTests runMutant(const MutantJob &job, size_t workerIndex,
                           const TaskContext &context) override
    {
        reserveWorkers(workerIndex + 1);
        KillingTests kills;
        Indices pendingTests = job.tests;
        const auto hasPendingTests = [&] {
            return !pendingTests.empty() && !(job.stopsAtFirstKill && !kills.empty());
        };
        bool hasLoadTimedOut = false;
        for (size_t moduleIndex = 0; moduleIndex < m_commands.size() && hasPendingTests();
             ++moduleIndex) {
            LoadedWorker dedicatedWorker;
            const bool needsDedicatedWorker = job.needsReload && m_usesFork;
            LoadedWorker &loaded =
                needsDedicatedWorker ? dedicatedWorker : m_workers[workerIndex][moduleIndex];
            do {
                if (!loaded.worker)
                    hasLoadTimedOut =
                        !loadWorker(loaded, moduleIndex, workerIndex,
                                    needsDedicatedWorker ? job.mutantNumber : 0, context);
            } while (hasPendingTests() && !runRequest(loaded, job, pendingTests, kills, context));
        }
        // The tests still in `pendingTests` failed to load.
        for (const Index test : hasPendingTests() ? pendingTests : Indices())
            kills[test] = hasLoadTimedOut;
        return kills;
    }

private:
    struct LoadedWorker
    {
        std::unique_ptr<TestWorker> worker;
        QHash<Index, QString> ids; // the worker's ID for each test index
    };

    // Starts a worker and loads its tests into `loaded`. Returns false if loading times out.
    bool loadWorker(LoadedWorker &loaded, size_t moduleIndex, size_t workerIndex,
                    Index mutantNumber, const TaskContext &context)
    {
        const QString logPath = m_workspace.getRootDirectory() +
                                QString("/data/%1-%2").arg(workerIndex).arg(moduleIndex);
        Command command = m_commands[moduleIndex];
        command.environment.insert("FAULTLINE_LOG", logPath);
        command.environment.insert("FAULTLINE_MUTANT", QString::number(mutantNumber));
        if (m_usesFork)
            applyLimits(command, m_limitsLibrary, 0);
        QElapsedTimer timer;
        timer.start();
        loaded = {std::make_unique<TestWorker>(command, logPath), {}};
        const auto listing = loaded.worker->readEvent(
            mutantNumber == 0 ? defaultTimeoutSeconds : m_loadTimeoutSeconds.load(), context);
        if (!listing && mutantNumber == 0)
            throw Error(
                Tr::tr("The tests could not be loaded: %1")
                    .arg(m_workspace.sanitizeOutput(loaded.worker->formatFailure().toUtf8())));
        if (!listing) {
            const bool hasTimedOut = loaded.worker->hasTimedOut();
            loaded = {};
            return !hasTimedOut;
        }
        if (mutantNumber == 0)
            m_loadTimeoutSeconds = 5 + 5 * double(timer.elapsed()) / 1000;
        for (const QJsonValue entry : (*listing)["tests"].toArray()) {
            const QString id = entry["id"].toString();
            const QString storedId = m_workspace.normalizeTestId(id);
            const auto qualifiedTest =
                m_suite.findTest(QDir(command.workingDirectory).dirName() + '/' + storedId);
            if (const auto test = qualifiedTest ? qualifiedTest : m_suite.findTest(storedId))
                loaded.ids[*test] = id;
        }
        return true;
    }

    // Runs the worker's tests in `pendingTests` and removes the finished ones. Returns false if the
    // worker exits or times out before completing the request.
    bool runRequest(LoadedWorker &loaded, const MutantJob &job, Indices &pendingTests,
                    KillingTests &kills, const TaskContext &context)
    {
        QStringList ids;
        QStringList requestFields{QString::number(job.mutantNumber),
                                  job.stopsAtFirstKill ? "1" : "0"};
        QHash<QString, Index> testById;
        for (const Index test : pendingTests) {
            if (loaded.ids.contains(test)) {
                testById[ids.emplace_back(loaded.ids[test])] = test;
                requestFields << QString::number(computeCpuTimeout(m_suite[test]), 'f', 3);
            }
        }
        if (ids.isEmpty())
            return true;
        loaded.worker->sendRequest(ids, requestFields.join(' '));
        QSet<Index> finishedTests;
        Index runningTest = testById[ids.first()];
        std::optional<QJsonObject> event;
        while (
            (event = loaded.worker->readEvent(computeWallTimeout(m_suite[runningTest]), context)) &&
            !event->contains("ready")) {
            const bool isFinishEvent = event->contains("finished");
            runningTest = testById.value(
                (*event)[isFinishEvent ? "finished" : "started"].toString(), runningTest);
            const QString outcome = (*event)["outcome"].toString();
            if (isFinishEvent)
                finishedTests << runningTest;
            if (isFinishEvent && outcome != "passed" && outcome != "skipped")
                kills[runningTest] = outcome == "timeout";
        }
        if (!event) {
            finishedTests << runningTest;
            kills[runningTest] = loaded.worker->hasTimedOut();
            loaded = {};
        }
        std::erase_if(pendingTests, [&](Index test) { return finishedTests.contains(test); });
        return event.has_value();
    }

    std::vector<Command> m_commands;
    bool m_usesFork;
    const Workspace &m_workspace;
    const Suite &m_suite;
    QString m_limitsLibrary;
    std::vector<std::vector<LoadedWorker>> m_workers; // indexed by worker, then by module
    std::atomic<double> m_loadTimeoutSeconds = 60;
};

} // namespace

std::unique_ptr<MutantRunner> createWorkerMutantRunner(std::vector<Command> commands, bool usesFork,
                                                       const Workspace &workspace,
                                                       const Suite &suite)
{
    return std::make_unique<WorkerMutantRunner>(std::move(commands), usesFork, workspace, suite);
}

} // namespace faultline
