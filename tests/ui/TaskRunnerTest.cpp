#include "support/Testing.h"

#include "session/TaskRunner.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <numeric>

using namespace faultline;
using namespace faultline::ui;

namespace {

constexpr int timeoutMilliseconds = 10'000;

// Blocks until `context` has a stop request. Returns false if the timeout elapses first.
bool waitForStop(const TaskContext &context)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, context.stopToken,
                                           std::chrono::milliseconds(timeoutMilliseconds),
                                           [] { return false; });
    return context.stopToken.stop_requested();
}

// Returns work that blocks until it is stopped, records that in `wasStopped`, and returns 1.
auto makeBlockingWork(std::atomic<bool> &wasStopped)
{
    return [&wasStopped](const TaskContext &context) {
        wasStopped = waitForStop(context);
        return 1;
    };
}

auto makeConstantWork(int value)
{
    return [value](const TaskContext &) { return value; };
}

auto makeThrowingWork(const QString &message)
{
    return [message](const TaskContext &) -> int { throw Error(message); };
}

// Records the values and the error messages that a runner delivers.
struct Fixture
{
    Fixture() { QObject::connect(&runner, &TaskRunner::failed, &runner, makeFailureRecorder()); }

    std::function<void(int)> makeResultRecorder()
    {
        return [this](int value) { results << value; };
    }

    TaskRunner::OnError makeErrorRecorder()
    {
        return [this](const QString &message) { errors << message; };
    }

    TaskRunner::OnError makeFailureRecorder()
    {
        return [this](const QString &message) { failures << message; };
    }

    bool waitUntilIdle() const
    {
        return QTest::qWaitFor([this] { return runner.isIdle(); }, 2 * timeoutMilliseconds);
    }

    QList<int> results;
    QStringList errors;   // passed to a task's error callback
    QStringList failures; // emitted by TaskRunner::failed
    // Declared before `runner`, whose destructor joins the threads that access them.
    std::atomic<bool> wasStopped = false;
    QSemaphore semaphore;
    TaskRunner runner;
    TaskChannel channel{runner};
};

} // namespace

class TaskRunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void runsWorkOnAWorkerThreadAndDeliversOnTheGuiThread()
    {
        Fixture fixture;
        QThread *workThread = nullptr;
        QThread *deliveryThread = nullptr;
        fixture.channel.startTask([](const TaskContext &) { return QThread::currentThread(); },
                                  [&](QThread *thread) {
                                      workThread = thread;
                                      deliveryThread = QThread::currentThread();
                                  });
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(workThread && workThread != QThread::currentThread());
        QCOMPARE(deliveryThread, QThread::currentThread());
    }

    void keepsChannelRunningUntilResultIsDelivered()
    {
        Fixture fixture;
        bool wasRunningInCallback = true;
        QVERIFY(!fixture.channel.isRunning());
        fixture.channel.startTask(makeConstantWork(1),
                                  [&](int) { wasRunningInCallback = fixture.channel.isRunning(); });
        QVERIFY(fixture.channel.isRunning());
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(!wasRunningInCallback);
    }

    void stopsPreviousTaskAndDiscardsResultOnStart()
    {
        Fixture fixture;
        fixture.channel.startTask(makeBlockingWork(fixture.wasStopped),
                                  fixture.makeResultRecorder());
        fixture.channel.startTask(makeConstantWork(2), fixture.makeResultRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(fixture.wasStopped);
        QCOMPARE(fixture.results, QList{2});
    }

    void keepsSuccessorRunningWhenSupersededTaskCompletes()
    {
        Fixture fixture;
        fixture.channel.startTask(makeConstantWork(1), fixture.makeResultRecorder());
        fixture.channel.startTask(makeBlockingWork(fixture.wasStopped),
                                  fixture.makeResultRecorder());
        const QSignalSpy progressSignals(&fixture.runner, &TaskRunner::progressed);
        QTRY_VERIFY(!progressSignals.empty());
        QVERIFY(fixture.channel.isRunning());
        QVERIFY(fixture.results.empty());
    }

    void runsChannelsIndependently()
    {
        Fixture fixture;
        TaskChannel otherChannel(fixture.runner);
        fixture.channel.startTask(makeConstantWork(1), fixture.makeResultRecorder());
        otherChannel.startTask(makeConstantWork(2), fixture.makeResultRecorder());
        QVERIFY(fixture.waitUntilIdle());
        std::ranges::sort(fixture.results);
        QCOMPARE(fixture.results, (QList{1, 2}));
    }

    void stopsTaskAndDiscardsResultOnCancel()
    {
        Fixture fixture;
        fixture.channel.startTask(makeBlockingWork(fixture.wasStopped),
                                  fixture.makeResultRecorder());
        fixture.channel.cancelTask();
        QVERIFY(!fixture.channel.isRunning());
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(fixture.wasStopped);
        QVERIFY(fixture.results.empty());
    }

    void discardsErrorOnCancel()
    {
        Fixture fixture;
        fixture.channel.startTask(makeThrowingWork("from work"), fixture.makeResultRecorder(),
                                  fixture.makeErrorRecorder());
        fixture.channel.cancelTask();
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.errors + fixture.failures, QStringList());
    }

    void stopsTasksAndDeliversResultsOnStopAll()
    {
        Fixture fixture;
        fixture.channel.startTask(makeBlockingWork(fixture.wasStopped),
                                  fixture.makeResultRecorder());
        fixture.runner.stopAllTasks();
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(fixture.wasStopped);
        QCOMPARE(fixture.results, QList{1});
    }

    void stopsTaskAndDiscardsResultOnChannelDestruction()
    {
        Fixture fixture;
        auto channel = std::make_unique<TaskChannel>(fixture.runner);
        channel->startTask(makeBlockingWork(fixture.wasStopped), fixture.makeResultRecorder());
        channel.reset();
        QVERIFY(fixture.waitUntilIdle());
        QVERIFY(fixture.wasStopped);
        QVERIFY(fixture.results.empty());
    }

    void skipsErrorCallbackIfResultCallbackDestroysChannel()
    {
        Fixture fixture;
        auto channel = std::make_unique<TaskChannel>(fixture.runner);
        const auto destroyChannelAndThrow = [&](int) {
            channel.reset();
            throw Error("from a result");
        };
        channel->startTask(makeConstantWork(1), destroyChannelAndThrow,
                           fixture.makeErrorRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.errors, QStringList());
        QCOMPARE(fixture.failures, QStringList{"from a result"});
    }

    void joinsTasksWithoutDeliveryOnRunnerDestruction()
    {
        std::atomic<bool> wasStopped = false;
        std::atomic<bool> wasSaved = false;
        bool wasDelivered = false;
        auto runner = std::make_unique<TaskRunner>();
        TaskChannel channel(*runner);
        channel.startTask(makeBlockingWork(wasStopped), [&](int) { wasDelivered = true; });
        runner->enqueueSave([&] { wasSaved = true; }, {});
        runner.reset();
        QVERIFY(wasStopped);
        QVERIFY(wasSaved);
        QCoreApplication::processEvents();
        QVERIFY(!wasDelivered);
    }

    void passesWorkExceptionToErrorCallback()
    {
        Fixture fixture;
        fixture.channel.startTask(makeThrowingWork("from work"), fixture.makeResultRecorder(),
                                  fixture.makeErrorRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.errors, QStringList{"from work"});
        QVERIFY(fixture.results.empty());
        QVERIFY(fixture.failures.empty());
    }

    void passesResultCallbackExceptionToErrorCallback()
    {
        Fixture fixture;
        fixture.channel.startTask(
            makeConstantWork(1), [](int) { throw Error("from a result"); },
            fixture.makeErrorRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.errors, QStringList{"from a result"});
        QVERIFY(fixture.failures.empty());
    }

    void emitsFailedIfErrorCallbackIsMissing()
    {
        Fixture fixture;
        fixture.channel.startTask(makeThrowingWork("from work"), fixture.makeResultRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.failures, QStringList{"from work"});
    }

    void runsSavesInOrderAfterStopAll()
    {
        constexpr int saveCount = 50;
        Fixture fixture;
        fixture.runner.enqueueSave([&] { fixture.semaphore.acquire(); }, {});
        for (int index = 0; index < saveCount; ++index)
            fixture.runner.enqueueSave([&fixture, index] { fixture.results << index; }, {});
        fixture.runner.stopAllTasks();
        fixture.semaphore.release();
        fixture.runner.waitForSaves();
        QList<int> expected(saveCount);
        std::ranges::iota(expected, 0);
        QCOMPARE(fixture.results, expected);
    }

    void reportsFailedSaveAndRunsNextSave()
    {
        Fixture fixture;
        fixture.runner.enqueueSave([] { throw Error("disk full"); }, fixture.makeErrorRecorder());
        fixture.runner.enqueueSave([&] { fixture.results << 1; }, fixture.makeErrorRecorder());
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.errors, QStringList{"disk full"});
        QCOMPARE(fixture.results, QList{1});
    }

    void treatsPendingSaveAsNeitherIdleNorComputing()
    {
        Fixture fixture;
        fixture.runner.enqueueSave([] {}, {});
        QVERIFY(!fixture.runner.isIdle());
        QVERIFY(!fixture.runner.isComputing());
        fixture.channel.startTask(makeConstantWork(1), fixture.makeResultRecorder());
        QVERIFY(fixture.runner.isComputing());
    }

    void emitsBecameIdleOnceAfterLastTask()
    {
        Fixture fixture;
        const QSignalSpy idleSignals(&fixture.runner, &TaskRunner::becameIdle);
        TaskChannel blockedChannel(fixture.runner);
        blockedChannel.startTask(makeBlockingWork(fixture.wasStopped), [](int) {});
        fixture.channel.startTask(makeConstantWork(2), fixture.makeResultRecorder());
        QTRY_COMPARE(fixture.results, QList{2});
        QCOMPARE(idleSignals.size(), 0);
        blockedChannel.cancelTask();
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(idleSignals.size(), 1);
    }

    void defersBecameIdleIfResultCallbackStartsTask()
    {
        Fixture fixture;
        const QSignalSpy idleSignals(&fixture.runner, &TaskRunner::becameIdle);
        fixture.channel.startTask(makeConstantWork(1), [&](int) {
            fixture.channel.startTask(makeConstantWork(2), fixture.makeResultRecorder());
        });
        QVERIFY(fixture.waitUntilIdle());
        QCOMPARE(fixture.results, QList{2});
        QCOMPARE(idleSignals.size(), 1);
    }
};

FAULTLINE_TEST(TaskRunnerTest);
#include "TaskRunnerTest.moc"
