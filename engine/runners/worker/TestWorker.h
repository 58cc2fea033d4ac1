#pragma once

// A test worker is a process that loads a project's tests once and then runs them on request.
//
// It writes events to standard output, each as the byte 0x1E followed by one line of JSON:
//   {tests: [{id, definition}], unloaded: [{id, outcome, message}], broken, start_up, segments}
//       after loading; `start_up` lists the segments in which it read its configuration, and
//       `broken` lists the files of FAULTLINE_LATE that fail to load
//   {started: id}
//   {finished: id, outcome, message, seconds, segments}
//   {ready: true} after each request
// A segment is a pair of byte offsets into its log (see FileAccessLog.h). A request is one line:
// test IDs separated by 0x1F, a null byte, and the ID of the test that is expected to be requested
// next.

#include "core/Process.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonObject>

namespace faultline {

class TestWorker
{
public:
    TestWorker(Command command, const QString &logPath);
    ~TestWorker();
    Q_DISABLE_COPY_MOVE(TestWorker)

    // Returns the next event, or std::nullopt if the worker exits or `timeoutSeconds` elapses.
    std::optional<QJsonObject> readEvent(double timeoutSeconds, const TaskContext &context);
    void sendRequest(const QStringList &ids, const QString &nextId);

    // Returns the reason that readEvent() returned std::nullopt, followed by the tail of the
    // output.
    QString formatFailure();
    bool hasTimedOut() const { return m_hasTimedOut; }

    QByteArray readSegment(const QJsonValue &offsets);

private:
    Command attachOutputHandler(Command command);
    void handleOutput(const QByteArray &output);

    QFile m_log;
    QByteArray m_partialLine;
    QByteArray m_outputTail;
    QList<QJsonObject> m_events;
    double m_waitedSeconds = 0;
    bool m_hasTimedOut = false;
    bool m_isIdle = false;
    Process m_process;
};

} // namespace faultline
