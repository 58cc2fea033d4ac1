#include "pages/common/Page.h"

#include "session/Application.h"

#include <QVBoxLayout>

namespace faultline::ui {

Page::Page(Session &session, Actions &actions)
    : m_session(session), m_document(session.getDocument()), m_viewState(session.getViewState()),
      m_actions(actions)
{
}

void Page::setContent(QWidget *content)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(content);
}

void Page::watchSignals(std::initializer_list<ChangeSignal> changeSignals,
                        std::function<void()> refresh)
{
    const size_t index = m_watchers.size();
    m_watchers.push_back({std::move(refresh)});
    const auto scheduleRefresh = [this, index] {
        m_watchers[index].isPending = true;
        QCoreApplication::postEvent(this, new QEvent(Application::getRefreshEventType()));
    };
    for (const ChangeSignal &changeSignal : changeSignals) {
        if (const auto *signal = std::get_if<void (ProjectDocument::*)()>(&changeSignal))
            connect(&m_document, *signal, this, scheduleRefresh);
        else
            connect(&m_viewState, std::get<void (ViewState::*)()>(changeSignal), this,
                    scheduleRefresh);
    }
}

void Page::runAfterPlanning(std::function<void()> refresh)
{
    // Up to this test count planning takes a few frames at most, and running it synchronously
    // updates the table before the next key event.
    constexpr size_t maxSynchronousTestCount = 20'000;
    const auto project = m_document.getProject();
    if (project->suite.size() <= maxSynchronousTestCount) {
        m_planChannel.cancelTask();
        refresh();
        return;
    }
    m_planChannel.startTask(
        [project](const TaskContext &) {
            project->getPlanning();
            return true;
        },
        [refresh = std::move(refresh)](bool) { refresh(); });
}

void Page::customEvent(QEvent *event)
{
    if (event->type() == Application::getRefreshEventType())
        runPendingRefreshes();
}

void Page::showEvent(QShowEvent *)
{
    runPendingRefreshes();
}

void Page::runPendingRefreshes()
{
    for (Watcher &watcher : m_watchers) {
        if (isVisible() && std::exchange(watcher.isPending, false))
            runCatchingExceptions(watcher.refresh);
    }
}

} // namespace faultline::ui
