#pragma once

#include "session/Session.h"

#include "workflow/comparison/Minimization.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace faultline::ui {

class EmptyStateStack;
class TableView;

// Displays a minimized suite, its losses, and the reason that each test is retained or removed.
class MinimizeForm : public QWidget
{
public:
    explicit MinimizeForm(Session &session);

    void refreshView();

private:
    void showResult(const std::shared_ptr<const Minimization> &result);

    Session &m_session;
    QComboBox *m_technique;
    QComboBox *m_level;
    QComboBox *m_cost;
    std::array<QCheckBox *, 3> m_criteria{};
    QLabel *m_headline;
    QLabel *m_notes;
    TableView *m_kept;
    TableView *m_dropped;
    EmptyStateStack *m_stateStack;
    TaskChannel m_minimizeChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
