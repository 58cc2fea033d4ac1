#pragma once

#include "workflow/execution/Run.h"

#include <QObject>
#include <QTimer>

namespace faultline::ui {

// Delivers the log and the test results of the active run to the GUI thread in batches.
class RunEventStream : public QObject
{
    Q_OBJECT

public:
    // The thread-safe queue that the run's threads write to. It may outlive the stream.
    class EventQueue
    {
    public:
        void addLog(const QString &text);
        void addStep(const RunProgress &step);

    private:
        friend RunEventStream;

        std::mutex m_mutex;
        QString m_log;
        std::vector<RunProgress> m_steps;
    };

    RunEventStream();

    // Clears the previous run's events and returns the queue for the new run.
    std::shared_ptr<EventQueue> beginRun();
    void endRun();
    void clearEvents();

    bool isActive() const { return m_queue != nullptr; }
    // Returns the steps received so far. A retried test has two steps.
    const std::vector<RunProgress> &getSteps() const { return m_steps; }

signals:
    void cleared();
    void logAppended(const QString &text);
    void progressChanged();

private:
    void drainQueue();

    std::shared_ptr<EventQueue> m_queue;
    std::vector<RunProgress> m_steps;
    QTimer m_timer;
};

} // namespace faultline::ui
