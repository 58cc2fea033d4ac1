#include "session/RunEventStream.h"

#include "core/Format.h"

namespace faultline::ui {

void RunEventStream::EventQueue::addLog(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    m_log += text;
}

void RunEventStream::EventQueue::addStep(const RunProgress &step)
{
    const RunRecord::TestEntry &entry = step.entry;
    const std::scoped_lock lock(m_mutex);
    m_steps.push_back(step);
    m_log += QString("%1: %2 (%3)\n")
                 .arg(entry.test, getOutcomeTitle(entry.outcome),
                      formatDuration(entry.duration.value_or(0)));
    if (isFailure(entry.outcome))
        m_log += entry.message.trimmed() + '\n';
}

RunEventStream::RunEventStream()
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &RunEventStream::drainQueue);
}

std::shared_ptr<RunEventStream::EventQueue> RunEventStream::beginRun()
{
    clearEvents();
    m_queue = std::make_shared<EventQueue>();
    m_timer.start();
    emit progressChanged();
    return m_queue;
}

void RunEventStream::endRun()
{
    if (m_queue)
        drainQueue();
    m_timer.stop();
    m_queue.reset();
    emit progressChanged();
}

void RunEventStream::clearEvents()
{
    m_timer.stop();
    m_queue.reset();
    m_steps.clear();
    emit cleared();
}

void RunEventStream::drainQueue()
{
    std::unique_lock lock(m_queue->m_mutex);
    const QString log = std::exchange(m_queue->m_log, {});
    const std::vector<RunProgress> steps = std::exchange(m_queue->m_steps, {});
    lock.unlock();
    m_steps.append_range(steps);
    if (!log.isEmpty())
        emit logAppended(log);
    if (!steps.empty())
        emit progressChanged();
}

} // namespace faultline::ui
