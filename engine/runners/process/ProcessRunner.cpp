#include "runners/process/ProcessRunner.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "coverage/gcov/GcovCollector.h"
#include "runners/process/Scheduler.h"
#include "runners/process/WriteConflictDetector.h"

namespace faultline {

namespace {

class ProcessRunner : public Runner
{
public:
    ProcessRunner(std::vector<TestCommand> commands, const RunnerInputs &inputs,
                  const TaskContext &context)
        : Runner(inputs.workspace), m_commands(std::move(commands)), m_workspace(inputs.workspace),
          m_collector(inputs.program, m_workspace.getLayout(), context)
    {
        for (const TestCommand &test : m_commands)
            m_tests.push_back({test.id, test.definitionHash, test.presetStatus, test.prerequisites,
                               test.runsAfter});
    }

    const Coverage &getCoverageLayout() const override { return m_collector.getLayout(); }
    size_t getDefaultJobCount() const override { return getCoreCount(); }

    void runBatch(const TestBatch &batch, const TaskContext &context) override
    {
        scheduleTests(
            m_commands, batch.order, batch.jobCount, [&](size_t index, size_t workerIndex) {
                if (batch.mayStart && !batch.mayStart(index))
                    return;
                const TestCommand &test = m_commands[index];
                const std::optional<TestStatus> presetStatus = findPresetStatus(test);
                TestExecution execution =
                    presetStatus
                        ? TestExecution{.status = *presetStatus,
                                        .coverage = {.files = test.files},
                                        .isRetryable = false}
                        : executeTest(test, batch.getTimeout(index, test.command.timeoutSeconds),
                                      workerIndex, context);
                if (batch.isRetry && test.parentTest && execution.status.outcome == Outcome::Failed)
                    retryInParentTest(test, execution, context);
                execution.test = index;
                if (isFailure(execution.status.outcome)) {
                    const std::scoped_lock lock(m_mutex);
                    m_failedIds << test.id;
                }
                batch.onExecution(std::move(execution));
            });
    }

    TestCoverage collectSharedCoverage() override
    {
        // The .gcda files in the object directories come from the build or from a process with a
        // cleared environment. They are never deleted, since an incremental build may not rerun a
        // generator.
        TestCoverage coverage = m_collector.readUnprefixedData();
        const LoggedAccesses buildAccesses = m_accessLogReader.readLogFile(
            m_workspace.getBuildLogPath(), FileAccessLogReader::Phase::Running);
        coverage.files = buildAccesses.files;
        coverage.isComplete = buildAccesses.isComplete;
        return coverage;
    }

private:
    std::optional<TestStatus> findPresetStatus(const TestCommand &test)
    {
        const std::scoped_lock lock(m_mutex);
        for (const QString &id : test.setupIds) {
            if (!test.presetStatus && m_failedIds.contains(id))
                return TestStatus{Outcome::Error,
                                  Tr::tr("the fixture setup test %1 failed").arg(id)};
        }
        return test.presetStatus;
    }

    // Marks `execution` as passed if the parent test of `test` passes. A test case can depend on
    // preceding cases of the same program.
    void retryInParentTest(const TestCommand &test, TestExecution &execution,
                           const TaskContext &context)
    {
        auto parentExecution = m_parentExecutions.find(test.parentTest.get());
        if (parentExecution == m_parentExecutions.end())
            parentExecution = m_parentExecutions
                                  .emplace(test.parentTest.get(),
                                           executeTest(*test.parentTest,
                                                       test.parentTest->command.timeoutSeconds > 0
                                                           ? test.parentTest->command.timeoutSeconds
                                                           : defaultTimeoutSeconds,
                                                       0, context))
                                  .first;
        if (parentExecution->second.status.outcome != Outcome::Passed)
            return;
        execution.status = {Outcome::Passed,
                            Tr::tr("passes only with the rest of %1")
                                .arg(m_workspace.normalizeTestId(test.parentTest->id))};
        execution.coverage.mergeCoverage(parentExecution->second.coverage);
        execution.isRetryable = false;
    }

    TestExecution executeTest(const TestCommand &test, double timeoutSeconds, size_t workerIndex,
                              const TaskContext &context)
    {
        return m_conflictDetector.runTest([&](QSet<QByteArray> &writtenPaths) {
            return executeProcess(test, timeoutSeconds, workerIndex, writtenPaths, context);
        });
    }

    TestExecution executeProcess(const TestCommand &test, double timeoutSeconds, size_t workerIndex,
                                 QSet<QByteArray> &writtenPaths, const TaskContext &context)
    {
        const QString dataDirectory =
            m_workspace.getRootDirectory() + "/data/" + QString::number(workerIndex);
        createDirectory(dataDirectory);
        Command command = test.command;
        command.timeoutSeconds = timeoutSeconds;
        command.environment.insert("GCOV_PREFIX", dataDirectory);
        command.environment.remove("GCOV_PREFIX_STRIP");
        enableFileAccessLog(command, m_workspace, dataDirectory + "/log");
        const ProcessResult processResult = runProcess(command, context);

        TestExecution execution{.status =
                                    processResult.exitKind == ProcessResult::ExitKind::Exited
                                        ? test.evaluateResult(processResult)
                                        : TestStatus{Outcome::Error, processResult.formatStatus()},
                                .seconds = processResult.elapsedSeconds};
        constexpr qsizetype maxOutputBytes = 2000;
        if (isFailure(execution.status.outcome)) {
            const QByteArray output =
                command.mergesErrors ? processResult.output : processResult.errors;
            execution.status.message = (execution.status.message + '\n' +
                                        m_workspace.sanitizeOutput(output.right(maxOutputBytes)))
                                           .trimmed();
        }
        // A test that uses a fixture cannot be retried after the fixture cleanup.
        execution.isRetryable = processResult.exitKind != ProcessResult::ExitKind::TimedOut &&
                                test.setupIds.isEmpty() && test.runsAfter.isEmpty();

        const LoggedAccesses accesses = m_accessLogReader.readLogFile(
            dataDirectory + "/log", FileAccessLogReader::Phase::Running);
        writtenPaths = accesses.writtenPaths;
        execution.coverage = m_collector.readPrefixedData(dataDirectory, accesses.hasNonLocalExit);
        execution.coverage.files = accesses.files + test.files;
        execution.coverage.isComplete &= accesses.hasProcessRecord && accesses.isComplete &&
                                         execution.status.outcome != Outcome::Error;
        for (const QString &name : findFilesWithSuffix(dataDirectory, ""))
            removePath(dataDirectory + '/' + name);
        return execution;
    }

    std::vector<TestCommand> m_commands;
    const Workspace &m_workspace;
    gcov::Collector m_collector;
    WriteConflictDetector m_conflictDetector;
    std::mutex m_mutex;
    QSet<QString> m_failedIds;
    std::map<const TestCommand *, TestExecution> m_parentExecutions;
};

} // namespace

std::unique_ptr<Runner> createProcessRunner(std::vector<TestCommand> tests,
                                            const RunnerInputs &inputs, const TaskContext &context)
{
    removePath(inputs.workspace.getRootDirectory() + "/data");
    return std::make_unique<ProcessRunner>(std::move(tests), inputs, context);
}

} // namespace faultline
