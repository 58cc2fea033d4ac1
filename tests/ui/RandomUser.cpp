#include "RandomUser.h"

#include "core/Files.h"

#include <QtWidgets>

namespace faultline::testing {

namespace {

Q_LOGGING_CATEGORY(actionLog, "faultline.actions", QtInfoMsg)

bool isInteractive(const QWidget *widget)
{
    const auto *area = qobject_cast<const QAbstractScrollArea *>(widget->parentWidget());
    return widget->isVisible() && widget->isEnabled() && !widget->size().isEmpty() &&
           ((area && area->viewport() == widget) || widget->inherits("QCustomPlot") ||
            widget->inherits("QSplitterHandle") || widget->inherits("QTabBar") ||
            widget->inherits("QAbstractButton") ||
            (widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QAbstractScrollArea")));
}

} // namespace

RandomUser::RandomUser(Driver &driver, Random &random, const TestDirectory &scratchDirectory)
    : m_driver(driver), m_random(random), m_scratchDirectory(scratchDirectory)
{
    // Queued, because a timer does not fire again while its own slot waits in a nested dialog.
    QObject::connect(
        &m_dialogTimer, &QTimer::timeout, &m_dialogTimer, [this] { answerDialog(); },
        Qt::QueuedConnection);
    m_dialogTimer.start(5);
}

QList<QAction *> RandomUser::getMenuActions() const
{
    QList<QAction *> actions;
    for (const QAction *menu : m_driver.window.menuBar()->actions())
        actions << menu->menu()->actions();
    actions.removeIf([](const QAction *action) { return action->isSeparator(); });
    return actions;
}

void RandomUser::triggerMenuAction(QAction *action, bool usesShortcut)
{
    qCDebug(actionLog) << "menu" << action->text() << usesShortcut;
    if (usesShortcut && !action->shortcut().isEmpty())
        QTest::keySequence(&m_driver.window, pickFrom(action->shortcuts()));
    else if (action->isEnabled())
        action->trigger();
    waitRandomDuration();
}

void RandomUser::performAction()
{
    ui::MainWindow &window = m_driver.window;
    const size_t choice = m_random.generateIndex(100);
    if (choice < 3) {
        triggerMenuAction(pickFrom(getMenuActions()), m_random.generateIndex(2) == 0);
        return;
    }
    if (choice < 10) {
        switchPageOrTab();
    } else if (choice < 16) {
        qCDebug(actionLog) << "undo or redo";
        QTest::keyClick(&window, choice < 14 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier);
    } else if (choice < 17) {
        editSourceFile();
    } else if (choice < 18) {
        qCDebug(actionLog) << "resize";
        window.resize(700 + int(m_random.generateIndex(900)),
                      500 + int(m_random.generateIndex(500)));
    } else {
        operateWidget(choice < 25 ? &window : getCurrentPage());
    }
    waitRandomDuration();
}

QWidget *RandomUser::getCurrentPage() const
{
    return m_driver.window.centralWidget()->findChild<QStackedWidget *>("pages")->currentWidget();
}

void RandomUser::switchPageOrTab()
{
    QList<QTabBar *> bars = getCurrentPage()->findChildren<QTabBar *>();
    bars.removeIf([](const QTabBar *bar) { return !bar->isVisible(); });
    if (!bars.isEmpty() && m_random.generateIndex(3) > 0) {
        QTabBar *bar = pickFrom(bars);
        qCDebug(actionLog) << "tab" << bar->parent();
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->tabRect(int(m_random.generateIndex(bar->count()))).center());
        return;
    }
    auto *list = m_driver.window.findChild<QListWidget *>("pageList");
    list->setCurrentRow(int(m_random.generateIndex(list->count())));
    qCDebug(actionLog) << "page" << list->currentRow();
}

QWidget *RandomUser::pickWidget(QWidget *root)
{
    QList<QWidget *> widgets = root->findChildren<QWidget *>();
    widgets.removeIf([root](const QWidget *widget) {
        return !isInteractive(widget) || widget->window() != root->window();
    });
    // Tables, graphs and charts have many states, so large widgets get four times the weight.
    for (QWidget *widget : QList(widgets)) {
        if (widget->height() > 60 && widget->width() > 60)
            widgets << widget << widget << widget;
    }
    return widgets.isEmpty() ? root : pickFrom(widgets);
}

QPoint RandomUser::pickPoint(QWidget *widget)
{
    // A uniform point would mostly miss the rows of a short table, and its check boxes.
    const auto *view = qobject_cast<QAbstractItemView *>(widget->parentWidget());
    if (view && view->viewport() == widget && view->model()->rowCount() > 0 &&
        m_random.generateIndex(4) > 0) {
        const QRect cell = view->visualRect(view->model()->index(
            int(m_random.generateIndex(std::min(12, view->model()->rowCount()))),
            int(m_random.generateIndex(std::max(1, view->model()->columnCount())))));
        if (const QPoint point(cell.left() + 9, cell.center().y());
            cell.isValid() && widget->rect().contains(point))
            return point;
    }
    return {int(m_random.generateIndex(widget->width())),
            int(m_random.generateIndex(widget->height()))};
}

void RandomUser::operateWidget(QWidget *root)
{
    QWidget *focused = root->window()->focusWidget();
    if (m_random.generateIndex(3) == 0 && focused && focused->isVisible())
        operateKeyboard(focused);
    else
        operateMouse(pickWidget(root));
}

// Events go through the window, as real ones do, because an action may delete `widget`.
void RandomUser::operateMouse(QWidget *widget)
{
    QWindow *window = widget->window()->windowHandle();
    const QPoint start = widget->mapTo(widget->window(), pickPoint(widget));
    const QPoint end = widget->mapTo(widget->window(), pickPoint(widget));
    const auto modifiers = pickFrom(
        QList<Qt::KeyboardModifiers>{{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
    const size_t choice = m_random.generateIndex(12);
    qCDebug(actionLog) << "mouse" << choice << widget << widget->parent() << start << modifiers;
    const QPointer guard(window);
    if (choice == 0) {
        QWheelEvent wheel(widget->mapFrom(widget->window(), start), window->mapToGlobal(start), {},
                          {0, m_random.generateIndex(2) == 0 ? 120 : -120}, {}, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
    } else if (choice == 1) {
        QContextMenuEvent menu(QContextMenuEvent::Mouse, start, window->mapToGlobal(start));
        QApplication::sendEvent(window, &menu);
    } else {
        const bool isDrag = choice <= 3;
        for (int click = 0; click < (choice == 4 ? 2 : 1) && guard; ++click) {
            QTest::mousePress(window, Qt::LeftButton, modifiers, start, 0);
            if (isDrag && guard)
                QTest::mouseMove(window, end);
            if (guard)
                QTest::mouseRelease(window, Qt::LeftButton, modifiers, isDrag ? end : start);
        }
    }
}

void RandomUser::operateKeyboard(QWidget *widget)
{
    // No text is a path outside the scratch directory, or a command that changes anything.
    static const QStringList texts{"1",    "3", "5",    "0",   "-1",   "1e99", "5m",   "t1", "t2",
                                   "HEAD", "x", "a, b", "<b>", "=1+1", "%1",   "if (", "}"};
    static const QList keys{Qt::Key_Down,  Qt::Key_Down,   Qt::Key_Up,        Qt::Key_Left,
                            Qt::Key_Right, Qt::Key_Return, Qt::Key_Space,     Qt::Key_Escape,
                            Qt::Key_Tab,   Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_PageDown,
                            Qt::Key_End,   Qt::Key_Home,   Qt::Key_F2,        Qt::Key_N,
                            Qt::Key_P,     Qt::Key_Plus,   Qt::Key_Minus,     Qt::Key_A};
    const QPointer window(widget->window()->windowHandle());
    if (m_random.generateIndex(3) > 0) {
        const Qt::Key key = pickFrom(keys);
        const auto modifiers = pickFrom(QList<Qt::KeyboardModifiers>{
            {}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        qCDebug(actionLog) << "key" << key << modifiers << widget;
        QTest::keyClick(window, key, modifiers);
        return;
    }
    const QString text = pickFrom(texts);
    qCDebug(actionLog) << "type" << text << widget;
    for (const QChar character : text) {
        if (window)
            QTest::keyClick(window, character.toLatin1());
    }
    if (window && m_random.generateIndex(3) > 0)
        QTest::keyClick(window, Qt::Key_Return);
}

void RandomUser::editSourceFile()
{
    ui::Session &session = m_driver.window.getSession();
    const auto program = session.getDocument().getProgram();
    if (!program || program->empty() || !session.getDocument().isOpen())
        return;
    const QString path =
        session.getDocument().getProject()->directory + '/' +
        std::next(program->begin(), qsizetype(m_random.generateIndex(program->size())))->first;
    if (!QFile::exists(path))
        return;
    qCDebug(actionLog) << "edit" << path;
    QByteArray content = readFile(path);
    if (const qsizetype offset =
            content.indexOf('1', qsizetype(m_random.generateIndex(content.size() + 1)));
        offset >= 0)
        content[offset] = '2';
    writeScratchFile(path, content);
    session.getDocument().refreshChanges();
}

void RandomUser::waitRandomDuration()
{
    ui::MainWindow &window = m_driver.window;
    ui::TaskRunner &taskRunner = window.getSession().getTaskRunner();
    const size_t choice = m_random.generateIndex(100);
    if (choice < 70)
        QCoreApplication::processEvents();
    // Builds and mutation runs are slow, so most of them are canceled.
    if (choice < 25 &&
        !QTest::qWaitFor([&] { return taskRunner.isIdle(); }, choice == 0 ? 8000 : 150) &&
        m_random.generateIndex(4) == 0)
        taskRunner.stopAllTasks();
    while (QWidget *openWidget = QApplication::activePopupWidget()
                                     ? QApplication::activePopupWidget()
                                     : QApplication::activeModalWidget()) {
        answerDialog();
        if (openWidget == QApplication::activePopupWidget())
            openWidget->close();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (QDialog *modeless : window.findChildren<QDialog *>())
        modeless->close();
    window.show();
    if (!window.isActiveWindow()) {
        window.activateWindow();
        QCoreApplication::processEvents();
    }
}

void RandomUser::answerDialog()
{
    if (QWidget *popup = QApplication::activePopupWidget()) {
        qCDebug(actionLog) << "popup" << popup;
        const QPointer<QWidget> target = popup->focusWidget() ? popup->focusWidget() : popup;
        const Qt::Key direction = m_random.generateIndex(3) == 0 ? Qt::Key_Up : Qt::Key_Down;
        for (size_t count = 1 + m_random.generateIndex(12); count > 0; --count)
            QTest::keyClick(target, direction);
        QTest::keyClick(target, m_random.generateIndex(5) == 0 ? Qt::Key_Escape : Qt::Key_Return);
        return;
    }
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    qCDebug(actionLog) << "dialog" << dialog << dialog->windowTitle();
    const size_t choice = m_random.generateIndex(8);
    if (auto *fileDialog = qobject_cast<QFileDialog *>(dialog)) {
        answerFileDialog(fileDialog);
    } else if (auto *messageBox = qobject_cast<QMessageBox *>(dialog)) {
        pickFrom(messageBox->buttons())->click();
    } else if (choice < 5) {
        operateWidget(dialog);
    } else {
        const auto *buttons = dialog->findChild<QDialogButtonBox *>();
        QPushButton *ok = buttons ? buttons->button(QDialogButtonBox::Ok) : nullptr;
        choice < 7 && ok && ok->isEnabled() ? ok->click() : dialog->reject();
    }
}

// Only enters a file name, because random input in a QFileDialog could delete files.
void RandomUser::answerFileDialog(QFileDialog *dialog)
{
    if (dialog->property("answered").toBool() || m_random.generateIndex(5) == 0) {
        dialog->reject();
        return;
    }
    QString name = "project";
    if (dialog->acceptMode() == QFileDialog::AcceptSave) {
        static const QRegularExpression suffix(R"(\*(\.\w+))");
        name = QString("output/%1").arg(m_random.generateIndex(1'000'000)) +
               suffix.match(pickFrom(dialog->nameFilters())).captured(1);
    } else if (dialog->fileMode() != QFileDialog::Directory) {
        QStringList names = QDir(m_scratchDirectory.getPath()).entryList(QDir::Files);
        for (const QString &archive :
             findFilesWithSuffix(m_scratchDirectory.getPath("output"), ".faultline"))
            names << "output/" + archive;
        name = pickFrom(names);
    }
    dialog->setProperty("answered", true);
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(m_scratchDirectory.getPath(name));
    QMetaObject::invokeMethod(dialog, "accept");
}

} // namespace faultline::testing
