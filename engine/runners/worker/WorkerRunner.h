#pragma once

#include "coverage/ArcCollector.h"
#include "runners/common/Runner.h"
#include "runners/worker/TestWorker.h"

#include <deque>

namespace faultline {

// Runs tests in worker processes. If a worker crashes or hangs, its current test fails and a new
// worker runs the remaining tests.
class WorkerRunner : public Runner
{
public:
    const Coverage &getCoverageLayout() const override { return m_collector.getLayout(); }
    // Tests that share a process are rarely safe to run in parallel.
    size_t getDefaultJobCount() const override { return 1; }
    void runBatch(const TestBatch &batch, const TaskContext &context) override;
    TestCoverage collectSharedCoverage() override;
    std::optional<TestCoverage> getLoadCoverage() const override { return m_loadCoverage; }

protected:
    explicit WorkerRunner(const RunnerInputs &inputs);

    // Returns the program file for `name`, the file identifier of an arc record, or nullptr if
    // there is none.
    virtual const ProgramFile *findProgramFile(std::string_view name) = 0;
    // Starts a worker with `command` for one module of the project, and lists the module's tests.
    void addModule(Command command, const TaskContext &context);

    RunnerInputs m_inputs;
    ArcCollector m_collector;

private:
    struct Module
    {
        Command command;
        std::map<size_t, std::unique_ptr<TestWorker>> workers; // keyed by worker index
    };

    QJsonObject startWorker(Module &module, size_t workerIndex, const TaskContext &context);
    void addUnloadedTests(const QJsonValue &entry);
    TestCoverage readCoverage(TestWorker &worker, const QJsonValue &segments,
                              FileAccessLogReader::Phase phase);
    void runPartition(IndexSpan partition, size_t workerIndex, const TestBatch &batch,
                      const TaskContext &context);
    Indices runRequest(IndexSpan requestedTests, const QString &nextId, size_t workerIndex,
                       const TestBatch &batch, const TaskContext &context);

    std::deque<Module> m_modules;
    // For each test, its module index and its ID in that module's worker.
    std::vector<std::pair<size_t, QString>> m_testLocations;
    QSet<QString> m_ids;
    std::atomic<int> m_workerCount = 0;
    TestCoverage m_loadCoverage;
    std::mutex m_mutex;
};

} // namespace faultline
