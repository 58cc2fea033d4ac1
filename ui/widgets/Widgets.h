#pragma once

// Widget factory functions for the layout code of the pages.

#include <QLabel>
#include <QSplitter>

class QAction;
class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace faultline::ui {

// In both functions, a null element of `widgets` adds a stretchable spacer.
QWidget *createHBox(const QList<QWidget *> &widgets, int spacing = 6);
QWidget *createVBox(const QList<QWidget *> &widgets, int spacing = 6);
// Gives `widget` a stretch factor of 1 in createHBox or createVBox, and returns it.
QWidget *markStretchable(QWidget *widget);
QWidget *addPadding(QWidget *widget, int margin = 8);
// Installs a layout on `widget` that contains only `content`, with no margins.
void setSoleChild(QWidget *widget, QWidget *content);
QSplitter *createSplitter(Qt::Orientation orientation,
                          const QList<std::pair<QWidget *, int>> &panes);

// Creates a label that never interprets `text` as markup, so it is safe for user input.
QLabel *createPlainLabel(const QString &text = {});
QLabel *createHeading(const QString &text = {}, double scale = 1.0);
QLabel *createHintLabel(const QString &text = {});
// Creates a read-only text view with the monospace font.
QPlainTextEdit *createCodeView(const QString &accessibleName);
QString formatPlainToolTip(const QString &text);

QPushButton *createButton(const QString &text, const std::function<void()> &onClick);
QPushButton *createActionButton(QAction *action);
// `onActivated` is called only for user selections, not for programmatic changes.
QComboBox *createComboBox(const QString &accessibleName, const QStringList &choices,
                          const std::function<void(int)> &onActivated);

// Returns the selected path, or an empty string on cancel. A name without a suffix gets the suffix
// of the selected filter.
QString promptForFileName(QWidget *parent, const QString &title, const QString &defaultName,
                          const QString &filters);

// Prompts for names, one per line. Returns an empty list on cancel.
QStringList promptForNames(QWidget *parent, const QString &title);

template<typename Widget>
Widget *assignObjectName(const char *name, Widget *widget)
{
    widget->setObjectName(name);
    return widget;
}

// Deletes `root`, which may be null. A child is destroyed after its parent's members, so a signal
// that it emitted then would run the parent's slots on freed data.
void destroyWidgetTree(QWidget *root);

} // namespace faultline::ui
