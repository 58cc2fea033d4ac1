#include "runners/process/ProcessMutantRunner.h"

#include "runners/process/Scheduler.h"

#include <csignal>

namespace faultline {

namespace {

class ProcessMutantRunner : public MutantRunner
{
public:
    ProcessMutantRunner(std::vector<TestCommand> commands, const QString &limitsLibrary,
                        const Suite &suite)
        : m_commands(std::move(commands)), m_commandIndexByTest(suite.size())
    {
        for (TestCommand &testCommand : m_commands) {
            const std::optional<Index> test =
                m_testIndexByCommand.emplace_back(suite.findTest(testCommand.id));
            if (!test)
                continue;
            m_commandIndexByTest[*test] = m_testIndexByCommand.size() - 1;
            testCommand.command.timeoutSeconds = computeWallTimeout(suite[*test]);
            applyLimits(testCommand.command, limitsLibrary, computeCpuTimeout(suite[*test]));
        }
    }

    // Concurrent executions of one test would write the same files.
    size_t reserveWorkers(size_t) override { return 1; }

    KillingTests runMutant(const MutantJob &job, size_t, const TaskContext &context) override
    {
        KillingTests kills;
        Indices order;
        for (const Index test : job.tests) {
            if (m_commandIndexByTest[test] && !m_commands[*m_commandIndexByTest[test]].presetStatus)
                order.push_back(*m_commandIndexByTest[test]);
            else
                kills[test] = false;
        }
        const size_t requestedCount = order.size();
        addCleanupTests(m_commands, order);
        std::mutex mutex;
        std::atomic<bool> shouldStop = false;
        scheduleTests(
            m_commands, order, std::min(job.jobCount, order.size()), [&](size_t index, size_t) {
                const TestCommand &test = m_commands[index];
                if (shouldStop && requestedCount == order.size())
                    return;
                Command command = test.command;
                command.environment.insert("FAULTLINE_MUTANT", QString::number(job.mutantNumber));
                const ProcessResult processResult = runProcess(command, context);
                const bool hasExited = processResult.exitKind == ProcessResult::ExitKind::Exited;
                if ((hasExited && !isFailure(test.evaluateResult(processResult).outcome)) ||
                    !m_testIndexByCommand[index])
                    return;
                // The shell reports a signal as exit status 128 plus the signal number.
                const std::scoped_lock lock(mutex);
                kills[*m_testIndexByCommand[index]] =
                    processResult.exitKind == ProcessResult::ExitKind::TimedOut ||
                    processResult.code == SIGPROF + (hasExited ? 128 : 0);
                shouldStop = job.stopsAtFirstKill;
            });
        return kills;
    }

private:
    std::vector<TestCommand> m_commands;
    std::vector<std::optional<Index>> m_commandIndexByTest;
    std::vector<std::optional<Index>> m_testIndexByCommand;
};

} // namespace

std::unique_ptr<MutantRunner> createProcessMutantRunner(std::vector<TestCommand> tests,
                                                        const Workspace &workspace,
                                                        const Suite &suite)
{
    return std::make_unique<ProcessMutantRunner>(std::move(tests),
                                                 workspace.installTool("limits.so"), suite);
}

} // namespace faultline
