#include "window/MainWindow.h"

#include "charts/ChartExport.h"
#include "dialogs/Help.h"
#include "pages/changes/ChangesPage.h"
#include "pages/compare/ComparePage.h"
#include "pages/dependencies/DependenciesPage.h"
#include "pages/lessons/LessonsPage.h"
#include "pages/mutants/MutantsPage.h"
#include "pages/overview/OverviewPage.h"
#include "pages/program/ProgramPage.h"
#include "pages/requirements/RequirementsPage.h"
#include "pages/risk/RiskPage.h"
#include "pages/runs/RunsPage.h"
#include "pages/start/StartPage.h"
#include "pages/tests/TestsPage.h"
#include "widgets/Banner.h"
#include "widgets/Widgets.h"
#include "window/ProgressBar.h"

#include "core/Tr.h"
#include "workflow/project/Examples.h"

#include <QtWidgets>

namespace faultline::ui {

MainWindow::MainWindow() : m_actions(m_session, this), m_actionHandlers(m_session, m_actions, this)
{
    setWindowTitle("Faultline");
    setWindowIcon(QIcon(":/desktop/faultline.svg"));
    setAcceptDrops(true);
    resize(1366, 768);
    buildMenus();
    buildToolBar();
    installProgressBar(statusBar(), m_session.getTaskRunner());

    buildPages();
    buildViewMenu();

    connect(&m_actionHandlers, &ActionHandlers::firstTestsImported, this,
            [this] { showPage("risk"); });
    connect(&m_actionHandlers, &ActionHandlers::runStarted, this, [this] {
        m_banner->hide();
        showPage("runs");
    });
    connect(&m_document, &ProjectDocument::opened, this, &MainWindow::handleProjectOpened);
    connect(&m_document, &ProjectDocument::changesChanged, this, &MainWindow::updateVersionLabels);
    connect(&m_session, &Session::infoReported, this, [this](const QString &message) {
        m_banner->showMessage(Banner::Severity::Info, message);
    });
    connect(&m_session, &Session::failed, this, [this](const QString &message) {
        m_banner->showMessage(Banner::Severity::Error, m_lastErrorMessage = message);
    });
    updateVersionLabels();
    m_pageList->setFocus();
}

MainWindow::~MainWindow()
{
    // Destroy the pages first: they reference `m_session`, which is destroyed before child widgets.
    m_document.getUndoStack().disconnect();
    destroyWidgetTree(centralWidget());
}

void MainWindow::addPage(const QString &name, const QString &title, QWidget *page)
{
    page->setObjectName(name);
    m_pageList->addItem(title);
    m_pages->addWidget(page);
}

void MainWindow::buildPages()
{
    m_pageList = new QListWidget;
    m_pages = assignObjectName("pages", new QStackedWidget);
    m_banner = new Banner(true);
    m_pageList->setObjectName("pageList");
    m_pageList->setAccessibleName(Tr::tr("Pages"));
    m_pageList->setFrameShape(QFrame::NoFrame);
    m_pageList->setStyleSheet("QListWidget { background: palette(window); outline: 0; } "
                              "QListWidget::item { padding: 9px 12px; border: 0; }"
                              "QListWidget::item:selected { background: palette(highlight); color: "
                              "palette(highlighted-text); }");
    m_banner->setObjectName("windowBanner");
    auto *startPage = new StartPage(m_session, m_actions);
    connect(startPage, &StartPage::exampleSelected, this, &MainWindow::openExample);
    connect(startPage, &StartPage::directorySelected, this, &MainWindow::openProject);
    addPage("start", Tr::tr("Start"), startPage);
    addPage("overview", Tr::tr("Overview"), new OverviewPage(m_session, m_actions));
    addPage("program", Tr::tr("Program"), new ProgramPage(m_session, m_actions));
    addPage("changes", Tr::tr("Changes"), new ChangesPage(m_session, m_actions));
    auto *runsPage = new RunsPage(m_session, m_actions);
    connect(runsPage, &RunsPage::changesRequested, this, [this] { showPage("changes"); });
    addPage("runs", Tr::tr("Runs"), runsPage);
    addPage("tests", Tr::tr("Tests"), new TestsPage(m_session, m_actions));
    addPage("mutants", Tr::tr("Mutants"), new MutantsPage(m_session, m_actions));
    addPage("risk", Tr::tr("Risk"), new RiskPage(m_session, m_actions));
    addPage("requirements", Tr::tr("Requirements"), new RequirementsPage(m_session, m_actions));
    addPage("dependencies", Tr::tr("Dependencies"), new DependenciesPage(m_session, m_actions));
    addPage("compare", Tr::tr("Compare"), new ComparePage(m_session, m_actions));
    addPage("lessons", Tr::tr("Lessons"), new LessonsPage(m_session, m_actions));
    m_pageList->setFixedWidth(m_pageList->sizeHintForColumn(0) + 24);
    connect(m_pageList, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    m_pageList->setCurrentRow(0);
    setCentralWidget(createHBox({m_pageList, createVBox({m_banner, markStretchable(m_pages)})}, 0));
}

void MainWindow::buildViewMenu()
{
    auto *viewMenu = findChild<QMenu *>("viewMenu");
    for (int index = 0; index < m_pages->count(); ++index) {
        const QKeySequence shortcut = index < 10 ? Qt::CTRL | Qt::Key(Qt::Key_0 + index)
                                                 : Qt::CTRL | (index == 10 ? Qt::Key_E : Qt::Key_L);
        viewMenu->addAction(m_pageList->item(index)->text(), shortcut, this,
                            [this, index] { m_pageList->setCurrentRow(index); });
    }
    viewMenu->addSeparator();
    auto *colorSchemeGroup = new QActionGroup(this);
    for (const QString &title : {Tr::tr("System Colours"), Tr::tr("Light"), Tr::tr("Dark")}) {
        const auto colorScheme = theme::ColorScheme(colorSchemeGroup->actions().size());
        QAction *action = colorSchemeGroup->addAction(viewMenu->addAction(
            title, this, [this, colorScheme] { setAppearance(colorScheme, m_isPresenting); }));
        action->setCheckable(true);
        connect(viewMenu, &QMenu::aboutToShow, action,
                [=, this] { action->setChecked(colorScheme == m_colorScheme); });
    }
    viewMenu->addSeparator();
    QAction *presentationAction = assignObjectName(
        "present",
        viewMenu->addAction(Tr::tr("Presentation"), Qt::Key_F11, this,
                            [this](bool isChecked) { setAppearance(m_colorScheme, isChecked); }));
    presentationAction->setCheckable(true);
}

void MainWindow::setAppearance(theme::ColorScheme colorScheme, bool isPresenting)
{
    const int page = m_pageList->currentRow();
    destroyWidgetTree(centralWidget());
    theme::applyTheme(m_colorScheme = colorScheme, m_isPresenting = isPresenting);
    buildPages();
    m_pageList->setCurrentRow(page);
    m_pageList->setFocus();
}

void MainWindow::forEachSplitter(
    const std::function<void(const QString &, QSplitter *)> &visit) const
{
    for (int page = 0; page < m_pages->count(); ++page) {
        int splitterIndex = 0;
        for (QSplitter *splitter : m_pages->widget(page)->findChildren<QSplitter *>())
            visit(QString("panes/%1-%2")
                      .arg(m_pages->widget(page)->objectName())
                      .arg(splitterIndex++),
                  splitter);
    }
}

void MainWindow::restoreLayout()
{
    m_persistsLayout = true;
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    if (const int colorScheme = settings.value("colors").toInt();
        colorScheme == 1 || colorScheme == 2)
        setAppearance(theme::ColorScheme(colorScheme), false);
    forEachSplitter([&](const QString &key, QSplitter *splitter) {
        splitter->restoreState(settings.value(key).toByteArray());
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

// Defers the handling, so that a modal dialog does not block the drag source.
void MainWindow::dropEvent(QDropEvent *event)
{
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix().toLower()))
            m_actionHandlers.importTableFile(path);
        else
            openProject(path);
    });
}

void MainWindow::buildMenus()
{
    QMenu *fileMenu = menuBar()->addMenu(Tr::tr("&File"));
    fileMenu->addActions({m_actions.newMatrix, m_actions.open, m_actions.openArchive,
                          m_actions.compareVersions, m_actions.saveAs});
    fileMenu->addSeparator();
    fileMenu->addActions({m_actions.report, m_actions.saveArchive, m_actions.saveLesson});
    QAction *exportChartAction = fileMenu->addAction(Tr::tr("Export the Chart…"), this, [this] {
        if (QAction *action = findExportAction(this))
            action->trigger();
    });
    connect(fileMenu, &QMenu::aboutToShow, exportChartAction, [this, exportChartAction] {
        exportChartAction->setEnabled(findExportAction(this) != nullptr);
    });
    fileMenu->addSeparator();
    fileMenu->addActions(m_actions.getImportExportActions());
    fileMenu->addSeparator();
    fileMenu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QAction *undo = m_document.getUndoStack().createUndoAction(this, Tr::tr("&Undo"));
    QAction *redo = m_document.getUndoStack().createRedoAction(this, Tr::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menuBar()->addMenu(Tr::tr("&Edit"))->addActions({undo, redo});
    menuBar()->addMenu(Tr::tr("&View"))->setObjectName("viewMenu");
    menuBar()
        ->addMenu(Tr::tr("&Project"))
        ->addActions({m_actions.run, m_actions.collect, m_actions.collectFaulty, m_actions.mutate,
                      m_actions.slice, m_actions.refresh, m_actions.clearBuildCache});
    QMenu *helpMenu = menuBar()->addMenu(Tr::tr("&Help"));
    helpMenu->addAction(Tr::tr("This &Page"), Qt::Key_F1, this, [this] {
        showPageHelp(this, m_pages->currentWidget()->objectName(),
                     m_pageList->currentItem()->text());
    });
    helpMenu->addAction(Tr::tr("Techniques"), this, [this] { showTechniqueHelp(this); });
    helpMenu->addAction(Tr::tr("&About Faultline"), this, [this] { showAboutDialog(this); });
}

void MainWindow::buildToolBar()
{
    QToolBar *toolBar = addToolBar(Tr::tr("Tools"));
    toolBar->setMovable(false);
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->setIconSize({16, 16});
    toolBar->toggleViewAction()->setVisible(false);
    m_actions.open->setIcon(style()->standardIcon(QStyle::SP_DirOpenIcon));
    m_actions.refresh->setIcon(style()->standardIcon(QStyle::SP_BrowserReload));
    m_actions.collect->setIcon(
        theme::tintIcon(style()->standardIcon(QStyle::SP_MediaSeekForward), theme::green));
    m_actions.run->setIcon(
        theme::tintIcon(style()->standardIcon(QStyle::SP_MediaPlay), theme::green));

    m_baseRevisionBox = new QComboBox;
    m_baseRevisionBox->setObjectName("baseBox");
    m_baseRevisionBox->setEditable(true);
    m_baseRevisionBox->setMinimumContentsLength(14);
    m_baseRevisionBox->addItems({Tr::tr("baseline"), "HEAD", "HEAD~1"});
    m_baseRevisionBox->setAccessibleName(Tr::tr("Old version"));
    m_baseRevisionBox->setToolTip(
        Tr::tr("The old version: the baseline, or any git revision that you type"));
    connect(m_baseRevisionBox, &QComboBox::activated, this, [this](int index) {
        m_session.getViewState().setBaseRevision(
            index == 0 ? QString() : m_baseRevisionBox->itemText(index).trimmed());
    });
    m_newVersionLabel = createPlainLabel();

    toolBar->addAction(m_actions.open);
    toolBar->addSeparator();
    QWidget *versions =
        createHBox({createPlainLabel(Tr::tr("From")), m_baseRevisionBox, m_newVersionLabel});
    versions->setContentsMargins(8, 0, 8, 0);
    toolBar->addWidget(versions);
    toolBar->addAction(m_actions.refresh);
    toolBar->addSeparator();
    toolBar->addAction(m_actions.collect);
    toolBar->addAction(m_actions.run);
    toolBar->addSeparator();
    m_actions.report->setIcon(style()->standardIcon(QStyle::SP_FileDialogDetailedView));
    toolBar->addAction(m_actions.report);
}

void MainWindow::openProject(const QString &directory)
{
    if (m_actionHandlers.confirmDiscardEdits())
        m_document.openProject(directory);
}

void MainWindow::openExample(const QString &name)
{
    if (!m_actionHandlers.confirmDiscardEdits())
        return;
    m_document.openExample(name);
    m_pageAfterOpening = getExample(name).page;
}

void MainWindow::showPage(const QString &name)
{
    QStringList names;
    for (int index = 0; index < m_pages->count(); ++index)
        names << m_pages->widget(index)->objectName();
    if (!names.contains(name))
        throw Error(Tr::tr("There is no page “%1”. Choose from: %2.").arg(name, names.join(", ")));
    m_pageList->setCurrentRow(int(names.indexOf(name)));
    m_pageAfterOpening = m_document.isOpening() ? name : QString();
}

void MainWindow::handleProjectOpened()
{
    const Project &project = *m_document.getProject();
    setWindowTitle(m_document.getTitle() + " – Faultline");
    m_banner->hide();
    statusBar()->showMessage(
        !m_document.isOpen() ? QString()
        : m_document.isTemporary()
            ? Tr::tr("This is a temporary copy. To keep your edits, choose File, Save As.")
            : Tr::tr("Edits are saved as you make them, in %1").arg(project.directory));
    const bool hasOnlyData = !project.results.baseline && !project.suite.empty();
    const QString defaultPage = !m_session.getViewState().getLesson().isEmpty() ? "lessons"
                                : hasOnlyData ? (project.faults->empty() ? "risk" : "compare")
                                : project.results.baseline ? "overview"
                                : m_document.isOpen()      ? "program"
                                                           : "changes";
    showPage(m_pageAfterOpening.isEmpty() ? defaultPage : m_pageAfterOpening);
}

void MainWindow::updateVersionLabels()
{
    const auto changes = m_document.getChanges();
    const bool hasFixedVersions = changes && (!m_document.isOpen() || changes->run);
    m_baseRevisionBox->setEnabled(m_document.isOpen());
    m_baseRevisionBox->setEditText(hasFixedVersions ? QFileInfo(changes->oldLabel).fileName()
                                   : m_session.getViewState().getBaseRevision().isEmpty()
                                       ? m_baseRevisionBox->itemText(0)
                                       : m_session.getViewState().getBaseRevision());
    m_newVersionLabel->setText(hasFixedVersions
                                   ? Tr::tr("to %1").arg(QFileInfo(changes->newLabel).fileName())
                                   : Tr::tr("to the working tree"));
}

void MainWindow::saveScreenshot(const QString &path)
{
    // Painting a page can start further tasks, so require 5 consecutive idle polls.
    for (int idleCount = 0; idleCount < 5;
         idleCount = m_session.getTaskRunner().isIdle() ? idleCount + 1 : 0) {
        QEventLoop loop;
        QTimer::singleShot(20, &loop, &QEventLoop::quit);
        loop.exec();
    }
    if (!m_lastErrorMessage.isEmpty())
        throw Error(m_lastErrorMessage);
    if (!grab().save(path))
        throw Error(Tr::tr("Cannot write the image %1.").arg(path));
}

void MainWindow::changeEvent(QEvent *event)
{
    // Sources are edited in another application, so check for changes when the window is activated.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() &&
        m_session.getTaskRunner().isIdle())
        m_document.refreshChanges();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_actionHandlers.confirmDiscardEdits());
    if (!m_persistsLayout)
        return;
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("colors", int(m_colorScheme));
    forEachSplitter([&](const QString &key, QSplitter *splitter) {
        settings.setValue(key, splitter->saveState());
    });
}

} // namespace faultline::ui
