#include "support/Testing.h"

#include "runners/process/Scheduler.h"

#include <latch>
#include <mutex>
#include <random>
#include <thread>

using namespace faultline;
using namespace faultline::testing;

namespace {

// The values of a logical clock at the start and the end of one test.
struct Interval
{
    int start = -1;
    int end = -1;

    bool overlapsInterval(const Interval &other) const
    {
        return start < other.end && other.start < end;
    }
};

std::vector<Interval> recordIntervals(const std::vector<TestCommand> &tests, const Indices &order,
                                      size_t jobCount)
{
    std::vector<Interval> intervals(tests.size());
    std::atomic<int> clock = 0;
    scheduleTests(tests, order, jobCount, [&](size_t test, size_t) {
        intervals[test].start = clock++;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        intervals[test].end = clock++;
    });
    return intervals;
}

} // namespace

class SchedulerTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsRequestedOrderExceptForDependencies()
    {
        const std::vector<TestCommand> tests{{.id = "a"},
                                             {.id = "b", .prerequisites = {"a"}},
                                             {.id = "c"},
                                             {.id = "d", .runsAfter = {"b"}}};
        QStringList started;
        scheduleTests(tests, Indices{3, 2, 1, 0}, 1,
                      [&](size_t test, size_t) { started << tests[test].id; });
        QCOMPARE(started.join(' '), "c a b d");
    }

    void ignoresDependencyThatIsNotScheduled()
    {
        const auto intervals =
            recordIntervals({{.id = "a"}, {.id = "b", .runsAfter = {"a"}}}, {1}, 2);
        QCOMPARE(intervals[0].start, -1);
        QCOMPARE(intervals[1].start, 0);
    }

    void runsIndependentTestsOnSeparateWorkers()
    {
        std::latch bothStarted(2);
        std::array<size_t, 2> workers{};
        scheduleTests({{.id = "a"}, {.id = "b"}}, Indices{0, 1}, 2,
                      [&](size_t test, size_t worker) {
                          workers[test] = worker;
                          bothStarted.arrive_and_wait();
                      });
        QVERIFY(workers[0] != workers[1]);
    }

    void reportsDependencyCycle()
    {
        const QString message = captureError([] {
            recordIntervals({{.id = "first", .prerequisites = {"second"}},
                             {.id = "second", .runsAfter = {"first"}}},
                            {0, 1}, 2);
        });
        QVERIFY2(message.contains("first") && message.contains("second"), qPrintable(message));
    }

    void startsNoTestAfterException()
    {
        std::atomic<int> startCount = 0;
        const auto throwError = [&](size_t, size_t) {
            ++startCount;
            throw Error("failure");
        };
        QCOMPARE(captureError([&] {
                     scheduleTests({{.id = "a"}, {.id = "b", .runsAfter = {"a"}}}, Indices{0, 1}, 2,
                                   throwError);
                 }),
                 "failure");
        QCOMPARE(startCount.load(), 1);
    }

    void satisfiesRandomConstraints()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            std::vector<TestCommand> tests(12);
            for (size_t index = 0; index < tests.size(); ++index) {
                tests[index] = {.id = QString::number(index), .runsSerially = random() % 6 == 0};
                if (index > 0 && random() % 3 == 0)
                    tests[index].prerequisites << QString::number(random() % index);
                if (random() % 2 == 0)
                    tests[index].resourceLocks << QString::number(random() % 2);
            }
            Indices order = makeIndexRange(tests.size());
            std::ranges::shuffle(order, random);
            const std::vector<Interval> intervals = recordIntervals(tests, order, 4);
            for (size_t index = 0; index < tests.size(); ++index) {
                const TestCommand &test = tests[index];
                QVERIFY(intervals[index].start >= 0);
                for (const QString &prerequisite : test.prerequisites)
                    QVERIFY(intervals[prerequisite.toUInt()].end < intervals[index].start);
                for (size_t other = 0; other < index; ++other) {
                    const bool isExclusive = test.runsSerially || tests[other].runsSerially ||
                                             (!test.resourceLocks.isEmpty() &&
                                              test.resourceLocks == tests[other].resourceLocks);
                    QVERIFY(!isExclusive || !intervals[index].overlapsInterval(intervals[other]));
                }
            }
        }
    }
};

FAULTLINE_TEST(SchedulerTest);
#include "SchedulerTest.moc"
