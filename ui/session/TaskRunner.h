#pragma once

#include "core/TaskContext.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace faultline::ui {

class TaskChannel;

// Runs tasks on worker threads and delivers their results on the GUI thread. Computations are
// started through a TaskChannel, and saves through `enqueueSave`. The destructor requests every
// computation to stop, waits for all tasks, and delivers no result.
class TaskRunner : public QObject
{
    Q_OBJECT

public:
    using OnError = std::function<void(const QString &)>;

    TaskRunner();
    ~TaskRunner() override;

    // Queues `work` on the save thread. Saves run serially, in FIFO order, and are never canceled.
    void enqueueSave(std::function<void()> work, OnError onError);

    // Requests every computation to stop. Unlike TaskChannel::cancelTask, this keeps the callbacks,
    // so each task still delivers its result or its error.
    void stopAllTasks();
    bool isIdle() const { return m_runningTasks.empty(); }
    // Returns whether any task other than a save is running.
    bool isComputing() const;
    // Blocks until all queued saves have finished. Thread-safe.
    void waitForSaves() { m_savePool.waitForDone(); }

signals:
    void progressed(const faultline::Progress &progress);
    void becameIdle();
    void failed(const QString &message);

private:
    friend TaskChannel;

    struct Task;
    // Runs on a worker thread. Returns the function that delivers the result on the GUI thread.
    using TaskBody = std::function<std::function<void()>(const TaskContext &)>;

    std::shared_ptr<Task> launchTask(TaskChannel &channel, OnError onError, TaskBody body);
    void submitTask(QThreadPool &pool, const std::shared_ptr<Task> &task, TaskBody body);
    void finishTask(const std::shared_ptr<Task> &task, const std::function<void()> &deliver);
    void emitProgress();

    std::vector<std::shared_ptr<Task>> m_runningTasks;
    QThreadPool m_workerPool;
    QThreadPool m_savePool;
    QTimer m_progressTimer;
};

// Holds at most one task whose result is pending. An object declares one channel as a member for
// each kind of result, so its callbacks may capture `this`: the channel's destructor cancels the
// task. Use it on the GUI thread only. It may outlive the runner, but cannot start a task then.
class TaskChannel final : public QObject
{
public:
    explicit TaskChannel(TaskRunner &runner) : m_runner(runner) {}
    ~TaskChannel() override { cancelTask(); }

    // Cancels the previous task, runs `work(context)` on a worker thread, and passes its return
    // value to `onDone` on the GUI thread. An exception in `work` or `onDone` goes to `onError`, or
    // to TaskRunner::failed if `onError` is empty.
    template<typename Work, typename OnDone>
    void startTask(Work work, OnDone onDone, TaskRunner::OnError onError = {})
    {
        cancelTask();
        m_task = m_runner.launchTask(
            *this, std::move(onError),
            [work = std::move(work), onDone = std::move(onDone)](const TaskContext &context) {
                auto result = std::make_shared<decltype(work(context))>(work(context));
                return std::function<void()>([result, onDone] { onDone(std::move(*result)); });
            });
    }

    // Requests the task to stop and discards its result or error. Does not block.
    void cancelTask();
    // True from `startTask` until the task is canceled or its first callback is about to be called.
    bool isRunning() const { return m_task != nullptr; }

private:
    friend TaskRunner;

    TaskRunner &m_runner;
    std::shared_ptr<TaskRunner::Task> m_task;
};

} // namespace faultline::ui
