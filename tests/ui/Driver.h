#pragma once

#include "support/Testing.h"

#include "widgets/TableView.h"
#include "window/MainWindow.h"

#include <QAbstractItemModelTester>

namespace faultline::testing {

// Drives the main window with simulated user input. Each action returns when the task runner is
// idle.
class Driver
{
public:
    Driver();

    // Returns the first visible widget of type `Widget` with the object name `name`. Aborts if
    // there is none.
    template<typename Widget>
    Widget *findWidget(const QString &name = {}) const
    {
        for (Widget *widget : window.findChildren<Widget *>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible())
                return widget;
        }
        qFatal("No visible %s is named \"%s\"", Widget::staticMetaObject.className(),
               qPrintable(name));
    }

    void waitUntilIdle();
    void openProject(const TestDirectory &directory);
    void openPage(const QString &page);
    void clickWidget(QWidget *widget);
    void clickCell(const QString &table, int row, int column = 0);
    void pressKey(QWidget *widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void typeText(QWidget *widget, const QString &text);
    // Triggers `action` and calls `handleDialog` with the modal dialog that it opens.
    void triggerAction(const QString &action, const std::function<void(QWidget *)> &handleDialog);
    void toggleTechnique(const QString &technique);

    // Returns the cell texts of the column `title` in `table`, joined by `separator`.
    QString getColumnText(const QString &table, const QString &title,
                          const QString &separator = " ") const;
    int getColumnIndex(const QString &table, const QString &title) const;
    QString getLabelText(const QString &label) const;

    ui::MainWindow window;
};

} // namespace faultline::testing
