#pragma once

#include <QApplication>

#include <functional>

namespace faultline::ui {

// Provides two guarantees. An exception in an event handler or slot is reported as a message. A
// visible page is refreshed to the session's current snapshot before any input, timer or queued
// call is delivered, so a row index always refers to that snapshot.
class Application : public QApplication
{
    Q_OBJECT

public:
    Application(int &argc, char **argv) : QApplication(argc, argv) {}

    static Application *getInstance() { return static_cast<Application *>(instance()); }
    // Posted events of this type are delivered ahead of input, timers and queued calls.
    static QEvent::Type getRefreshEventType();

    bool notify(QObject *receiver, QEvent *event) override;

signals:
    void exceptionCaught(const QString &message);
    // For an exception that indicates a bug, and not bad input. Any thread may emit it.
    void internalErrorCaught(const QString &message);
};

// Returns the message for the exception that is being handled. Thread-safe.
QString formatCurrentException();

// Calls `action` and reports its exception, if any, through Application::exceptionCaught. Qt's
// widgets are not exception-safe, so a callback should catch before it returns to them. Returns
// whether `action` completed.
bool runCatchingExceptions(const std::function<void()> &action);

} // namespace faultline::ui
