#include "widgets/EmptyStateStack.h"

#include "widgets/Widgets.h"

#include <QtWidgets>

namespace faultline::ui {

EmptyStateStack::EmptyStateStack(QWidget *content)
    : m_text(createHintLabel()), m_buttons(createHBox({}))
{
    m_text->setAlignment(Qt::AlignCenter);
    addWidget(content);
    addWidget(addPadding(
        createVBox({nullptr, m_text, createHBox({nullptr, m_buttons, nullptr}), nullptr}, 12), 24));
}

void EmptyStateStack::showEmptyState(const QString &text, const QList<QAction *> &suggestedActions)
{
    m_text->setText(text);
    setCurrentIndex(1);
    if (std::exchange(m_suggestedActions, suggestedActions) == suggestedActions)
        return;
    // Deletion is deferred, because this call may come from the click handler of one of the
    // buttons.
    for (QPushButton *oldButton : m_buttons->findChildren<QPushButton *>()) {
        oldButton->hide();
        oldButton->deleteLater();
    }
    for (QAction *action : suggestedActions)
        m_buttons->layout()->addWidget(createActionButton(action));
}

} // namespace faultline::ui
