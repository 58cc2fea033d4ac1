#include "Driver.h"

#include <QtWidgets>

namespace faultline::testing {

Driver::Driver()
{
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("Timeout while waiting for the window to become active");
    for (ui::TableView *table : window.findChildren<ui::TableView *>())
        new QAbstractItemModelTester(
            static_cast<QAbstractProxyModel *>(table->model())->sourceModel(), table);
}

void Driver::waitUntilIdle()
{
    for (int idlePollCount = 0; idlePollCount < 3;
         idlePollCount = window.getSession().getTaskRunner().isIdle() ? idlePollCount + 1 : 0)
        QTest::qWait(2);
}

void Driver::openProject(const TestDirectory &directory)
{
    window.openProject(directory.getPath());
    waitUntilIdle();
}

void Driver::openPage(const QString &page)
{
    auto *list = findWidget<QListWidget>("pageList");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->findItems(page, Qt::MatchExactly).at(0)).center());
    waitUntilIdle();
}

void Driver::clickWidget(QWidget *widget)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    waitUntilIdle();
}

void Driver::clickCell(const QString &table, int row, int column)
{
    auto *view = findWidget<ui::TableView>(table);
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    const QRect cell = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
    waitUntilIdle();
}

void Driver::pressKey(QWidget *widget, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(widget, key, modifiers);
    waitUntilIdle();
}

void Driver::typeText(QWidget *widget, const QString &text)
{
    widget->setFocus();
    for (const QChar character : text) {
        QWidget *focused = window.focusWidget();
        character == '\n' ? QTest::keyClick(focused, Qt::Key_Return)
                          : QTest::keyClick(focused, character.toLatin1());
        waitUntilIdle();
    }
}

void Driver::triggerAction(const QString &action,
                           const std::function<void(QWidget *)> &handleDialog)
{
    QTimer::singleShot(0, &window, [&] { handleDialog(QApplication::activeModalWidget()); });
    window.findChild<QAction *>(action)->trigger();
    window.activateWindow();
    waitUntilIdle();
}

void Driver::toggleTechnique(const QString &technique)
{
    auto *tree = findWidget<QTreeWidget>("techniques");
    tree->setCurrentItem(tree->findItems(technique, Qt::MatchExactly | Qt::MatchRecursive).at(0));
    pressKey(tree, Qt::Key_Space);
}

int Driver::getColumnIndex(const QString &table, const QString &title) const
{
    const QAbstractItemModel *model = findWidget<ui::TableView>(table)->model();
    for (int index = 0; index < model->columnCount(); ++index) {
        if (model->headerData(index, Qt::Horizontal) == title)
            return index;
    }
    qFatal("%s has no column %s", qPrintable(table), qPrintable(title));
}

QString Driver::getColumnText(const QString &table, const QString &title,
                              const QString &separator) const
{
    const QAbstractItemModel *model = findWidget<ui::TableView>(table)->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, getColumnIndex(table, title)).data().toString();
    return cells.join(separator);
}

QString Driver::getLabelText(const QString &label) const
{
    auto *widget = findWidget<QWidget>(label);
    auto *labelWidget = qobject_cast<QLabel *>(widget);
    return (labelWidget ? labelWidget : widget->findChild<QLabel *>())->text();
}

} // namespace faultline::testing
