#include "session/Application.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <QPointer>
#include <QThread>

namespace faultline::ui {

QEvent::Type Application::getRefreshEventType()
{
    static const auto type = QEvent::Type(QEvent::registerEventType());
    return type;
}

bool Application::notify(QObject *receiver, QEvent *event)
{
    // These come from an event loop and never from a slot, so no edit is in progress.
    const bool isTopLevel = event->type() == QEvent::MetaCall || event->type() == QEvent::Timer ||
                            (event->isInputEvent() && event->spontaneous());
    if (isTopLevel && QThread::currentThread() == thread()) {
        const QPointer guard(receiver);
        sendPostedEvents(nullptr, getRefreshEventType());
        if (!guard)
            return true;
    }
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        emit exceptionCaught(formatCurrentException());
        return true;
    }
}

QString formatCurrentException()
{
    QString cause = "unknown exception";
    try {
        throw;
    } catch (const Error &error) {
        return error.getMessage();
    } catch (const OperationCanceled &) {
        return Tr::tr("Stopped.");
    } catch (const std::exception &error) {
        cause = QString::fromUtf8(error.what());
    } catch (...) { // NOLINT(bugprone-empty-catch): `cause` has its default
    }
    emit Application::getInstance() -> internalErrorCaught(cause);
    return Tr::tr("Internal error: %1").arg(cause);
}

bool runCatchingExceptions(const std::function<void()> &action)
try {
    action();
    return true;
} catch (...) {
    emit Application::getInstance() -> exceptionCaught(formatCurrentException());
    return false;
}

} // namespace faultline::ui
