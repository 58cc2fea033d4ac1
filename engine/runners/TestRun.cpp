#include "runners/TestRun.h"

#include "core/SecretMasker.h"
#include "core/Tr.h"

#include <QElapsedTimer>

namespace faultline {

namespace {

class TestRunCoordinator
{
public:
    TestRunCoordinator(Runner &runner, const Suite &suite, const RunLimits &limits,
                       const ResultListener &listener, const TaskContext &context)
        : m_runner(runner), m_suite(suite), m_limits(limits), m_listener(listener),
          m_context(context), m_results(runner.getTests().size()), m_wasStarted(m_results.size())
    {
    }

    std::vector<TestResult> runAll(Indices order)
    {
        addCleanupTests(order);
        m_totalCount = order.size();
        m_timer.start();
        m_context.reportProgress(Tr::tr("Running tests"), 0, m_totalCount);
        const size_t jobCount =
            m_limits.jobCount > 0 ? m_limits.jobCount : m_runner.getDefaultJobCount();
        // With `failsFast`, a failure stops the batch. If the failure is flaky, the next batch runs
        // the remaining tests.
        for (bool needsBatch = true; needsBatch;) {
            m_hasFailure = false;
            m_runner.runBatch(createBatch(order, jobCount, false), m_context);
            const bool wasInterrupted = m_limits.failsFast && m_hasFailure;
            if (!m_retryQueue.empty()) {
                m_context.reportProgress(Tr::tr("Repeating failed tests alone"));
                m_runner.runBatch(createBatch(std::exchange(m_retryQueue, {}), 1, true), m_context);
            }
            std::erase_if(order, [&](Index test) { return m_wasStarted[test]; });
            needsBatch = wasInterrupted && !order.empty() &&
                         std::ranges::none_of(m_results, isFailure, &TestResult::outcome);
        }
        for (Index test = 0; test < m_results.size(); ++test) {
            if (m_wasStarted[test] && m_results[test].outcome == Outcome::NotRun)
                recordExecution(
                    {.test = test,
                     .status = {Outcome::Error,
                                Tr::tr(
                                    "the test was scheduled, but the runner reported no result")},
                     .coverage = {.isComplete = false}},
                    false);
        }
        return std::move(m_results);
    }

private:
    bool hasLimits() const { return m_limits.budgetSeconds || m_limits.failsFast; }

    void addCleanupTests(Indices &order) const
    {
        QSet<QString> plannedIds;
        for (const Index test : order)
            plannedIds << m_suite[test].id;
        for (Index test = 0; test < m_results.size(); ++test) {
            const auto isPlanned = [&](const QString &id) { return plannedIds.contains(id); };
            if (!isPlanned(m_suite[test].id) &&
                std::ranges::any_of(m_runner.getTests()[test].cleansUpAfter, isPlanned))
                order.push_back(test);
        }
    }

    TestBatch createBatch(const Indices &order, size_t jobCount, bool isRetry)
    {
        TestBatch batch{.order = order, .jobCount = jobCount, .isRetry = isRetry};
        batch.getTimeout = [this](Index test, double configuredTimeout) {
            // The timeout must terminate a hung test without failing a slow one.
            const std::optional<double> previousDuration =
                isPass(m_suite[test].outcome) ? m_suite[test].duration : std::nullopt;
            const double defaultTimeout = configuredTimeout > 0 ? configuredTimeout
                                          : previousDuration    ? 60 + 20 * *previousDuration
                                                                : defaultTimeoutSeconds;
            return m_limits.expectsHangs && previousDuration
                       ? std::min(defaultTimeout, 5 + 20 * *previousDuration)
                       : defaultTimeout;
        };
        batch.onExecution = [this, isRetry](TestExecution execution) {
            recordExecution(std::move(execution), isRetry);
        };
        if (hasLimits() && !isRetry)
            batch.mayStart = [this](Index test) { return mayStart(test); };
        else
            std::ranges::for_each(order, [this](Index test) { m_wasStarted[test] = true; });
        return batch;
    }

    bool mayStart(Index test)
    {
        const std::scoped_lock lock(m_mutex);
        const auto wasStarted = [&](const QString &id) {
            return !m_suite.findTest(id) || m_wasStarted[*m_suite.findTest(id)];
        };
        if (const QStringList &fixtureTestIds = m_runner.getTests()[test].cleansUpAfter;
            !fixtureTestIds.isEmpty())
            return m_wasStarted[test] = std::ranges::any_of(fixtureTestIds, wasStarted);
        const double expectedEndSeconds =
            double(m_timer.nsecsElapsed()) / 1e9 + m_suite[test].duration.value_or(0);
        const bool isAllowed =
            !(m_limits.failsFast && m_hasFailure) &&
            expectedEndSeconds <= m_limits.budgetSeconds.value_or(expectedEndSeconds) &&
            std::ranges::all_of(m_suite[test].prerequisites, wasStarted);
        m_wasStarted[test] = m_wasStarted[test] || isAllowed;
        return isAllowed;
    }

    void recordExecution(TestExecution execution, bool isRetry)
    {
        execution.coverage.normalizeEntities();
        const std::scoped_lock lock(m_mutex);
        TestResult &result = m_results[execution.test];
        const Outcome outcome = execution.status.outcome;
        result.coverage.mergeCoverage(execution.coverage);
        if (isRetry && outcome != Outcome::Passed)
            return;
        if (isRetry && execution.isRetryable) {
            result.outcome = Outcome::Flaky;
        } else if (isRetry || !isFailure(result.outcome)) {
            result.outcome = outcome;
            result.message = m_masker.maskText(execution.status.message);
        }
        result.seconds = execution.seconds;
        m_hasFailure |= isFailure(outcome);
        if (isFailure(outcome) && execution.isRetryable)
            m_retryQueue.push_back(execution.test);
        if (m_listener)
            m_listener(execution.test, result);
        if (!isRetry)
            m_context.reportProgress(Tr::tr("Running tests"), ++m_finishedCount, m_totalCount);
    }

    Runner &m_runner;
    const Suite &m_suite;
    const RunLimits &m_limits;
    const ResultListener &m_listener;
    const TaskContext &m_context;
    SecretMasker m_masker;
    std::mutex m_mutex;
    std::vector<TestResult> m_results;
    std::vector<bool> m_wasStarted;
    Indices m_retryQueue;
    QElapsedTimer m_timer;
    size_t m_totalCount = 0;
    size_t m_finishedCount = 0;
    bool m_hasFailure = false;
};

} // namespace

std::vector<TestResult> runTests(Runner &runner, const Suite &suite, Indices order,
                                 const RunLimits &limits, const ResultListener &listener,
                                 const TaskContext &context)
{
    return TestRunCoordinator(runner, suite, limits, listener, context).runAll(std::move(order));
}

} // namespace faultline
