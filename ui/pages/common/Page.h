#pragma once

#include "session/Actions.h"

#include <QWidget>

#include <variant>

namespace faultline::ui {

// Base class of the pages. Refreshes are deferred while a page is hidden and run when it is shown.
class Page : public QWidget
{
protected:
    using ChangeSignal = std::variant<void (ProjectDocument::*)(), void (ViewState::*)()>;

    Page(Session &session, Actions &actions);

    void setContent(QWidget *content);
    // Calls `refresh` when the page is first shown and after any of `changeSignals`. Consecutive
    // emissions are coalesced into one call.
    void watchSignals(std::initializer_list<ChangeSignal> changeSignals,
                      std::function<void()> refresh);
    // Calls `refresh`, which reads the project's plan. For a large suite, first computes the plan
    // on a worker thread.
    void runAfterPlanning(std::function<void()> refresh);
    void customEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

    Session &m_session;
    ProjectDocument &m_document;
    ViewState &m_viewState;
    Actions &m_actions;

private:
    struct Watcher
    {
        std::function<void()> refresh;
        bool isPending = true;
    };

    void runPendingRefreshes();

    std::vector<Watcher> m_watchers;
    TaskChannel m_planChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
