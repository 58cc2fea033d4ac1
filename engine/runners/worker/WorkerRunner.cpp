#include "runners/worker/WorkerRunner.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {

WorkerRunner::WorkerRunner(const RunnerInputs &inputs) : Runner(inputs.workspace), m_inputs(inputs)
{
    removePath(inputs.workspace.getRootDirectory() + "/data");
}

QJsonObject WorkerRunner::startWorker(Module &module, size_t workerIndex,
                                      const TaskContext &context)
{
    const QString logPath =
        m_inputs.workspace.getRootDirectory() + "/data/" + QString::number(m_workerCount++);
    Command command = module.command;
    enableFileAccessLog(command, m_inputs.workspace, logPath);
    std::unique_ptr<TestWorker> &worker = module.workers.at(workerIndex);
    worker = std::make_unique<TestWorker>(command, logPath);
    const std::optional<QJsonObject> listing = worker->readEvent(defaultTimeoutSeconds, context);
    if (!listing)
        throw Error(Tr::tr("The tests could not be loaded: %1")
                        .arg(m_inputs.workspace.sanitizeOutput(worker->formatFailure().toUtf8())));
    // The preloaded library writes the first record. If it was not loaded, as in a statically
    // linked interpreter, the worker may have used any file.
    if (!QFile::exists(logPath) || !readFile(logPath).startsWith('x')) {
        const std::scoped_lock lock(m_mutex);
        m_loadCoverage.isComplete = false;
    }
    return *listing;
}

void WorkerRunner::addModule(Command command, const TaskContext &context)
{
    context.reportProgress(Tr::tr("Listing the tests"));
    Module &module = m_modules.emplace_back();
    module.command = std::move(command);
    module.workers[0];
    const QJsonObject listing = startWorker(module, 0, context);
    m_loadCoverage.mergeCoverage(
        readCoverage(*module.workers[0], listing["segments"], FileAccessLogReader::Phase::Loading));
    TestCoverage startupCoverage =
        readCoverage(*module.workers[0], listing["start_up"], FileAccessLogReader::Phase::Loading);
    for (FileAccess access : std::exchange(startupCoverage.files, {})) {
        access.kind =
            access.kind == FileAccess::Kind::Read ? FileAccess::Kind::Loaded : access.kind;
        startupCoverage.files << access;
    }
    m_loadCoverage.mergeCoverage(startupCoverage);
    for (const QJsonValue entry : listing["tests"].toArray()) {
        const QString workerTestId = entry["id"].toString();
        const QString id = m_inputs.workspace.normalizeTestId(workerTestId);
        const QString definition = entry["definition"].toString();
        // Two modules can contain classes with the same name.
        m_tests.push_back(
            {m_ids.contains(id) ? QDir(module.command.workingDirectory).dirName() + '/' + id : id,
             definition.isEmpty() ? 0 : hashBytes(definition.toStdString())});
        m_ids << m_tests.back().id;
        m_testLocations.emplace_back(m_modules.size() - 1, workerTestId);
    }
    m_brokenModules << listing["broken"].toVariant().toStringList();
    for (const QJsonValue entry : listing["unloaded"].toArray())
        addUnloadedTests(entry);
}

// Adds the baseline tests of the file in `entry`, which failed to load. They are reported as failed
// instead of deleted.
void WorkerRunner::addUnloadedTests(const QJsonValue &entry)
{
    const QString nodeId = entry["id"].toString();
    const TestStatus status{
        parseOutcomeId(entry["outcome"].toString()),
        m_inputs.workspace.sanitizeOutput(entry["message"].toString().toUtf8())};
    QStringList ids;
    for (const TestCase &test : m_inputs.baselineSuite) {
        const bool isInside = nodeId.isEmpty() || nodeId == "." ||
                              test.id.startsWith(nodeId + "::") || test.id.startsWith(nodeId + '/');
        if (isFailure(status.outcome) && isInside && !m_ids.contains(test.id))
            ids << test.id;
    }
    for (const QString &id : ids.isEmpty() ? QStringList{nodeId.isEmpty() ? "." : nodeId} : ids) {
        m_tests.push_back({.id = id, .presetStatus = status});
        m_ids << id;
        m_testLocations.emplace_back(m_modules.size() - 1, id);
    }
}

TestCoverage WorkerRunner::readCoverage(TestWorker &worker, const QJsonValue &segments,
                                        FileAccessLogReader::Phase phase)
{
    QByteArray records;
    for (const QJsonValue segment : segments.toArray())
        records += worker.readSegment(segment);
    ArcCollector::Arcs arcs;
    const LoggedAccesses accesses = m_accessLogReader.parseRecords(
        toStringView(records), phase, [&](std::string_view name, std::string_view lineNumbers) {
            const std::scoped_lock lock(m_mutex);
            if (const ProgramFile *file = findProgramFile(name))
                appendArcs(arcs[file], lineNumbers);
        });
    TestCoverage coverage = m_collector.matchArcs(std::move(arcs));
    coverage.files = accesses.files;
    coverage.isComplete = accesses.isComplete;
    return coverage;
}

// Runs `requestedTests` in one request. If the worker exits or times out, returns the tests that
// remain for a new worker.
Indices WorkerRunner::runRequest(IndexSpan requestedTests, const QString &nextId,
                                 size_t workerIndex, const TestBatch &batch,
                                 const TaskContext &context)
{
    Module &module = m_modules[m_testLocations[requestedTests.front()].first];
    std::unique_ptr<TestWorker> &worker = module.workers.at(workerIndex);
    if (!worker)
        startWorker(module, workerIndex, context);
    QStringList ids;
    QHash<QString, Index> testById;
    for (const Index test : requestedTests)
        testById[ids.emplace_back(m_testLocations[test].second)] = test;
    worker->sendRequest(ids, nextId);

    QSet<Index> finishedTests;
    Index runningTest = requestedTests.front();
    while (const auto event =
               worker->readEvent(batch.getTimeout(runningTest, m_inputs.config.timeout), context)) {
        if (event->contains("ready"))
            return {};
        const QString id = (*event)[event->contains("started") ? "started" : "finished"].toString();
        if (!testById.contains(id))
            throw Error(Tr::tr("The test worker ran %1, which was not requested.").arg(id));
        runningTest = testById[id];
        if (event->contains("started"))
            continue;
        finishedTests << runningTest;
        batch.onExecution(
            {runningTest,
             {parseOutcomeId((*event)["outcome"].toString()),
              m_inputs.workspace.sanitizeOutput((*event)["message"].toString().toUtf8())},
             (*event)["seconds"].toDouble(),
             readCoverage(*worker, (*event)["segments"], FileAccessLogReader::Phase::Running)});
    }
    batch.onExecution({.test = runningTest,
                       .status = {Outcome::Error, m_inputs.workspace.sanitizeOutput(
                                                      worker->formatFailure().toUtf8())},
                       .coverage = {.isComplete = false},
                       .isRetryable = !worker->hasTimedOut()});
    worker.reset();
    Indices remainingTests;
    std::ranges::copy_if(requestedTests, std::back_inserter(remainingTests), [&](Index test) {
        return test != runningTest && !finishedTests.contains(test);
    });
    return remainingTests;
}

void WorkerRunner::runPartition(IndexSpan partition, size_t workerIndex, const TestBatch &batch,
                                const TaskContext &context)
{
    for (size_t start = 0, end = 0; start < partition.size(); start = end) {
        const Index firstTest = partition[start];
        end = start + 1;
        if (batch.mayStart && !batch.mayStart(firstTest))
            continue;
        if (const auto &presetStatus = m_tests[firstTest].presetStatus) {
            batch.onExecution({.test = firstTest,
                               .status = *presetStatus,
                               .coverage = {.isComplete = false},
                               .isRetryable = false});
            continue;
        }
        const auto canJoinRequest = [&](size_t index) {
            return index < partition.size() && !m_tests[partition[index]].presetStatus &&
                   m_testLocations[partition[index]].first == m_testLocations[firstTest].first;
        };
        while (!batch.mayStart && canJoinRequest(end))
            ++end;
        const QString nextId =
            canJoinRequest(end) ? m_testLocations[partition[end]].second : QString();
        for (Indices requestedTests(partition.begin() + start, partition.begin() + end);
             !requestedTests.empty();)
            requestedTests = runRequest(requestedTests, nextId, workerIndex, batch, context);
    }
}

void WorkerRunner::runBatch(const TestBatch &batch, const TaskContext &context)
{
    // All tests of a file or class are assigned to one worker: the one with the fewest tests so
    // far.
    static const QRegularExpression memberSuffix("(::|#).*");
    std::vector<Indices> partitions(batch.jobCount);
    QHash<QString, size_t> workerIndexByGroup;
    for (const Index test : batch.order) {
        const QString group = QString(m_tests[test].id).remove(memberSuffix);
        if (!workerIndexByGroup.contains(group))
            workerIndexByGroup[group] =
                std::ranges::min_element(partitions, {}, &Indices::size) - partitions.begin();
        partitions[workerIndexByGroup[group]].push_back(test);
        m_modules[m_testLocations[test].first].workers[workerIndexByGroup[group]];
    }
    runInParallel(
        partitions.size(),
        [&](size_t workerIndex) {
            runPartition(partitions[workerIndex], workerIndex, batch, context);
        },
        partitions.size());
}

TestCoverage WorkerRunner::collectSharedCoverage()
{
    const LoggedAccesses buildAccesses = m_accessLogReader.readLogFile(
        m_inputs.workspace.getBuildLogPath(), FileAccessLogReader::Phase::Running);
    return {.files = buildAccesses.files, .isComplete = buildAccesses.isComplete};
}

} // namespace faultline
