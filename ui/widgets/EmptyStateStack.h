#pragma once

#include <QStackedWidget>

class QLabel;

namespace faultline::ui {

// Shows either its content or an empty state: a message and buttons for the suggested actions.
class EmptyStateStack : public QStackedWidget
{
public:
    explicit EmptyStateStack(QWidget *content);

    void showContent() { setCurrentIndex(0); }
    void showEmptyState(const QString &text, const QList<QAction *> &suggestedActions = {});

private:
    QLabel *m_text;
    QWidget *m_buttons;
    QList<QAction *> m_suggestedActions;
};

} // namespace faultline::ui
