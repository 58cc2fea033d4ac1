#include "support/Testing.h"

#include "runners/process/WriteConflictDetector.h"

#include <latch>
#include <thread>

using namespace faultline;

namespace {

// A test that writes `path`. Only its first execution has `firstOutcome`; a repetition passes.
struct FakeTest
{
    QByteArray path;
    Outcome firstOutcome = Outcome::Passed;
    int executionCount = 0;
    Outcome reportedOutcome = Outcome::NotRun;
};

// Makes the first executions of both tests overlap.
void runConcurrently(WriteConflictDetector &detector, std::array<FakeTest, 2> &tests)
{
    std::latch bothStarted(2);
    const auto runTest = [&](FakeTest &test) {
        const auto executeOnce = [&](QSet<QByteArray> &writtenPaths) {
            writtenPaths << test.path;
            if (++test.executionCount > 1)
                return TestExecution{};
            bothStarted.arrive_and_wait();
            return TestExecution{.status = {test.firstOutcome}};
        };
        test.reportedOutcome = detector.runTest(executeOnce).status.outcome;
    };
    const std::jthread first(runTest, std::ref(tests[0]));
    const std::jthread second(runTest, std::ref(tests[1]));
}

} // namespace

class WriteConflictDetectorTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsResultsOfWritesToDifferentFiles()
    {
        WriteConflictDetector detector;
        std::array<FakeTest, 2> tests{{{"a", Outcome::Failed}, {"b"}}};
        runConcurrently(detector, tests);
        QCOMPARE(tests[0].executionCount + tests[1].executionCount, 2);
        QCOMPARE(tests[0].reportedOutcome, Outcome::Failed);
    }

    void acceptsSequentialWritesToOneFile()
    {
        WriteConflictDetector detector;
        int executionCount = 0;
        const auto writeLog = [&](QSet<QByteArray> &writtenPaths) {
            writtenPaths << "log";
            ++executionCount;
            return TestExecution{.status = {Outcome::Failed}};
        };
        detector.runTest(writeLog);
        detector.runTest(writeLog);
        QCOMPARE(executionCount, 2);
    }

    void repeatsBothFailuresAfterConflict()
    {
        WriteConflictDetector detector;
        std::array<FakeTest, 2> tests{{{"log", Outcome::Failed}, {"log", Outcome::Failed}}};
        runConcurrently(detector, tests);
        for (const FakeTest &test : tests) {
            QCOMPARE(test.executionCount, 2);
            QCOMPARE(test.reportedOutcome, Outcome::Passed);
        }
    }

    void serializesTestsAfterConflict()
    {
        WriteConflictDetector detector;
        std::array<FakeTest, 2> tests{{{"log"}, {"log"}}};
        runConcurrently(detector, tests);
        std::atomic<int> runningCount = 0;
        std::atomic<bool> hasOverlap = false;
        const auto runTest = [&] {
            detector.runTest([&](QSet<QByteArray> &) {
                if (++runningCount > 1)
                    hasOverlap = true;
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
                --runningCount;
                return TestExecution{};
            });
        };
        std::jthread other(runTest);
        runTest();
        other.join();
        QVERIFY(!hasOverlap);
    }
};

FAULTLINE_TEST(WriteConflictDetectorTest);
#include "WriteConflictDetectorTest.moc"
