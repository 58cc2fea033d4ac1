#include "widgets/Banner.h"

#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

Banner::Banner(bool canClose) : m_label(createPlainLabel())
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(100);
    setAutoFillBackground(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(m_label, 1);
    if (canClose)
        layout->addWidget(createButton(Tr::tr("Dismiss"), [this] { hide(); }), 0, Qt::AlignTop);
    hide();
}

void Banner::showMessage(Severity severity, const QString &message)
{
    constexpr int maxLines = 10;
    QPalette colors = palette();
    colors.setColor(QPalette::Window,
                    theme::computeTint(std::array{theme::skyBlue, theme::orange,
                                                  theme::vermilion}[size_t(severity)]));
    setPalette(colors);
    m_label->setText(message.section('\n', 0, maxLines - 1).left(2000));
    m_label->setToolTip(message.count('\n') < maxLines ? QString() : formatPlainToolTip(message));
    setVisible(!message.isEmpty());
}

} // namespace faultline::ui
