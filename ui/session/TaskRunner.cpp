#include "session/TaskRunner.h"

#include "session/Application.h"

#include <QPointer>

#include <mutex>

namespace faultline::ui {

struct TaskRunner::Task
{
    QPointer<TaskChannel> channel; // null for a save, or once the channel is destroyed
    bool isSave = false;
    OnError onError;
    std::stop_source stopSource;
    bool isCanceled = false;
    std::mutex mutex;
    Progress progress;
};

TaskRunner::TaskRunner()
{
    // Tasks mostly block on child processes, and a long task must not delay a short one.
    m_workerPool.setMaxThreadCount(16);
    m_savePool.setMaxThreadCount(1);
    m_progressTimer.setInterval(120);
    connect(&m_progressTimer, &QTimer::timeout, this, &TaskRunner::emitProgress);
}

TaskRunner::~TaskRunner()
{
    stopAllTasks();
    m_workerPool.waitForDone();
    m_savePool.waitForDone();
}

std::shared_ptr<TaskRunner::Task> TaskRunner::launchTask(TaskChannel &channel, OnError onError,
                                                         TaskBody body)
{
    auto task = std::make_shared<Task>();
    task->channel = &channel;
    task->onError = std::move(onError);
    submitTask(m_workerPool, task, std::move(body));
    return task;
}

void TaskRunner::enqueueSave(std::function<void()> work, OnError onError)
{
    const auto task = std::make_shared<Task>();
    task->isSave = true;
    task->onError = std::move(onError);
    submitTask(m_savePool, task, [work = std::move(work)](const TaskContext &) {
        work();
        return [] {};
    });
}

void TaskRunner::submitTask(QThreadPool &pool, const std::shared_ptr<Task> &task, TaskBody body)
{
    m_runningTasks.push_back(task);
    if (!m_progressTimer.isActive())
        m_progressTimer.start();
    pool.start([this, task, body = std::move(body)] {
        std::function<void()> deliver;
        try {
            deliver = body({task->stopSource.get_token(), [&](const Progress &progress) {
                                const std::scoped_lock lock(task->mutex);
                                task->progress = progress;
                            }});
        } catch (...) {
            deliver = [message = formatCurrentException()] { throw Error(message); };
        }
        QMetaObject::invokeMethod(
            this, [this, task, deliver = std::move(deliver)] { finishTask(task, deliver); },
            Qt::QueuedConnection);
    });
}

void TaskRunner::finishTask(const std::shared_ptr<Task> &task, const std::function<void()> &deliver)
{
    std::erase(m_runningTasks, task);
    if (task->channel && !task->isCanceled)
        task->channel->m_task.reset();
    try {
        if (!task->isCanceled)
            deliver();
    } catch (...) {
        runCatchingExceptions([&, message = formatCurrentException()] {
            // The result callback may have destroyed the channel before it threw.
            const bool hasHandler = task->onError && (task->isSave || task->channel);
            hasHandler ? task->onError(message) : emit failed(message);
        });
    }
    if (isIdle()) {
        m_progressTimer.stop();
        emit becameIdle();
    }
}

void TaskRunner::stopAllTasks()
{
    for (const auto &task : m_runningTasks)
        task->stopSource.request_stop();
}

bool TaskRunner::isComputing() const
{
    return std::ranges::any_of(m_runningTasks, [](const auto &task) { return !task->isSave; });
}

void TaskRunner::emitProgress()
{
    // Report the progress of the oldest task that is not canceled.
    const auto task = std::ranges::find(m_runningTasks, false, &Task::isCanceled);
    if (task == m_runningTasks.end())
        return;
    std::unique_lock lock((*task)->mutex);
    const Progress progress = (*task)->progress;
    lock.unlock();
    emit progressed(progress);
}

void TaskChannel::cancelTask()
{
    if (const auto task = std::exchange(m_task, nullptr)) {
        task->isCanceled = true;
        task->stopSource.request_stop();
    }
}

} // namespace faultline::ui
