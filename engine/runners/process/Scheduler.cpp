#include "runners/process/Scheduler.h"

#include "core/Parallel.h"
#include "core/Tr.h"

#include <QSet>

#include <condition_variable>
#include <list>
#include <mutex>
#include <set>

namespace faultline {

namespace {

class TestQueue
{
public:
    TestQueue(const std::vector<TestCommand> &tests, IndexSpan order)
        : m_tests(tests), m_waiting(order.begin(), order.end())
    {
        for (const Index test : order)
            m_unfinishedIds << tests[test].id;
    }

    // Blocks until a test may start and returns its index, or std::nullopt if the queue is empty.
    std::optional<size_t> takeNextTest()
    {
        std::unique_lock lock(m_mutex);
        for (; !m_waiting.empty(); m_changed.wait(lock)) {
            const auto next = std::ranges::find_if(
                m_waiting, [&](size_t test) { return mayStart(m_tests[test]); });
            if (next != m_waiting.end()) {
                const size_t test = *next;
                m_waiting.erase(next);
                m_running.insert(test);
                return test;
            }
            if (m_running.empty())
                throw Error(Tr::tr("Dependency cycle among the tests: %1.")
                                .arg(QStringList(m_unfinishedIds.values()).mid(0, 20).join(", ")));
        }
        return std::nullopt;
    }

    void markFinished(size_t test)
    {
        const std::scoped_lock lock(m_mutex);
        m_running.erase(test);
        m_unfinishedIds.remove(m_tests[test].id);
        m_changed.notify_all();
    }

    void cancelWaitingTests()
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.clear();
        m_changed.notify_all();
    }

private:
    bool mayStart(const TestCommand &test) const
    {
        const auto isUnfinished = [&](const QString &id) {
            return id != test.id && m_unfinishedIds.contains(id);
        };
        const auto conflictsWithTest = [&](size_t runningTest) {
            const TestCommand &other = m_tests[runningTest];
            return test.runsSerially || other.runsSerially || test.id == other.id ||
                   std::ranges::find_first_of(test.resourceLocks, other.resourceLocks) !=
                       test.resourceLocks.end();
        };
        return std::ranges::none_of(m_running, conflictsWithTest) &&
               std::ranges::none_of(test.prerequisites, isUnfinished) &&
               std::ranges::none_of(test.runsAfter, isUnfinished);
    }

    const std::vector<TestCommand> &m_tests;
    std::list<size_t> m_waiting;
    std::set<size_t> m_running;
    QSet<QString> m_unfinishedIds;
    std::mutex m_mutex;
    std::condition_variable m_changed;
};

} // namespace

void scheduleTests(const std::vector<TestCommand> &tests, IndexSpan order, size_t jobCount,
                   const std::function<void(size_t, size_t)> &runTest)
{
    TestQueue queue(tests, order);
    const auto runWorker = [&](size_t workerIndex) {
        try {
            while (const auto test = queue.takeNextTest()) {
                runTest(*test, workerIndex);
                queue.markFinished(*test);
            }
        } catch (...) {
            queue.cancelWaitingTests();
            throw;
        }
    };
    runInParallel(jobCount, runWorker, jobCount);
}

} // namespace faultline
