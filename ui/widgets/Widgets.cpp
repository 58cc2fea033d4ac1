#include "widgets/Widgets.h"

#include "session/Application.h"
#include "widgets/Theme.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

QWidget *createBox(QBoxLayout::Direction direction, const QList<QWidget *> &widgets, int spacing)
{
    auto *container = new QWidget;
    auto *layout = new QBoxLayout(direction, container);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget *widget : widgets) {
        if (widget)
            layout->addWidget(widget, widget->property("stretch").toInt());
        else
            layout->addStretch(1);
    }
    return container;
}

} // namespace

QWidget *createHBox(const QList<QWidget *> &widgets, int spacing)
{
    return createBox(QBoxLayout::LeftToRight, widgets, spacing);
}

QWidget *createVBox(const QList<QWidget *> &widgets, int spacing)
{
    return createBox(QBoxLayout::TopToBottom, widgets, spacing);
}

QWidget *markStretchable(QWidget *widget)
{
    widget->setProperty("stretch", 1);
    return widget;
}

QWidget *addPadding(QWidget *widget, int margin)
{
    QWidget *container = createVBox({widget});
    container->layout()->setContentsMargins(margin, margin, margin, margin);
    return container;
}

QSplitter *createSplitter(Qt::Orientation orientation,
                          const QList<std::pair<QWidget *, int>> &panes)
{
    auto *result = new QSplitter(orientation);
    result->setChildrenCollapsible(false);
    result->setHandleWidth(8);
    QList<int> sizes;
    for (const auto &[widget, weight] : panes) {
        result->addWidget(widget);
        sizes << weight * 1000;
    }
    result->setSizes(sizes);
    return result;
}

QLabel *createPlainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *createHeading(const QString &text, double scale)
{
    QLabel *label = createPlainLabel(text);
    label->setFont(theme::getHeadingFont(scale));
    // Clip long text instead of widening the window.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QLabel *createHintLabel(const QString &text)
{
    QLabel *label = createPlainLabel(text);
    label->setWordWrap(true);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, theme::getMutedTextColor());
    label->setPalette(palette);
    return label;
}

QPlainTextEdit *createCodeView(const QString &accessibleName)
{
    auto *view = new QPlainTextEdit;
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(theme::getCodeFont());
    return view;
}

QString formatPlainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(3000), Qt::WhiteSpaceNormal);
}

QPushButton *createButton(const QString &text, const std::function<void()> &onClick)
{
    auto *result = new QPushButton(text);
    QObject::connect(result, &QPushButton::clicked, result,
                     [onClick] { runCatchingExceptions(onClick); });
    return result;
}

QPushButton *createActionButton(QAction *action)
{
    QPushButton *result = createButton(action->text().remove('&'), [action] { action->trigger(); });
    result->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, result, &QWidget::setEnabled);
    return result;
}

QComboBox *createComboBox(const QString &accessibleName, const QStringList &choices,
                          const std::function<void(int)> &onActivated)
{
    auto *box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->addItems(choices);
    QObject::connect(box, &QComboBox::activated, box, [onActivated](int index) {
        runCatchingExceptions([&] { onActivated(index); });
    });
    return box;
}

void setSoleChild(QWidget *widget, QWidget *content)
{
    auto *layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->addWidget(content);
}

void destroyWidgetTree(QWidget *root)
{
    if (!root)
        return;
    // An open cell editor commits its text when it loses the focus.
    if (QWidget *focused = root->focusWidget())
        focused->clearFocus();
    for (QWidget *widget : root->findChildren<QWidget *>())
        widget->blockSignals(true);
    delete root;
}

QString promptForFileName(QWidget *parent, const QString &title, const QString &defaultName,
                          const QString &filters)
{
    QFileDialog dialog(parent, QString(title).remove("…"), QDir::current().filePath(defaultName),
                       filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(defaultName.section('.', -1));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList promptForNames(QWidget *parent, const QString &title)
{
    QStringList names;
    for (const QString &line : QInputDialog::getMultiLineText(parent, QString(title).remove("…"),
                                                              Tr::tr("One name a line:"))
                                   .split('\n'))
        names << line.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace faultline::ui
