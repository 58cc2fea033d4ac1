#include "window/ActionHandlers.h"

#include "dialogs/ImportDialog.h"
#include "dialogs/ImportExportDialogs.h"
#include "dialogs/ReportDialogs.h"
#include "dialogs/SetupWizard.h"
#include "dialogs/TwoVersionsDialog.h"
#include "session/Application.h"
#include "widgets/Widgets.h"

#include "core/Files.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "core/Values.h"
#include "runners/RunnerRegistry.h"
#include "runners/sandbox/Cache.h"
#include "store/ThreeWayMerge.h"
#include "workflow/exchange/WorksheetExport.h"
#include "workflow/project/ProjectConfig.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace faultline::ui {

namespace {

QString getTableFileFilter()
{
    return Tr::tr("Tables (*.xlsx *.csv *.tsv *.txt);;All files (*)");
}

} // namespace

ActionHandlers::ActionHandlers(Session &session, Actions &actions, QWidget *window)
    : m_session(session), m_document(session.getDocument()), m_actions(actions), m_window(window)
{
    connectHandler(actions.open, [this] {
        if (const QString directory =
                QFileDialog::getExistingDirectory(m_window, Tr::tr("Open a project or folder"));
            !directory.isEmpty() && confirmDiscardEdits())
            m_document.openProject(directory);
    });
    connectHandler(actions.openArchive, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(m_window, {}, {}, Tr::tr("Shared copy (*.faultline)"));
            !path.isEmpty() && confirmDiscardEdits())
            m_document.openProject(path);
    });
    connectHandler(actions.newMatrix, [this] {
        if (confirmDiscardEdits())
            showNewMatrixDialog(m_session, m_window);
    });
    connectHandler(actions.report, [this] { showReportDialog(m_session, m_window); });
    connectHandler(actions.saveArchive, [this] { showArchiveDialog(m_session, m_window, false); });
    connectHandler(actions.saveLesson, [this] { showArchiveDialog(m_session, m_window, true); });
    connectHandler(actions.compareVersions, [this] { promptForTwoVersions(); });
    connectHandler(actions.saveAs, [this] {
        if (const QString directory = QFileDialog::getSaveFileName(
                m_window, Tr::tr("Save the project as a new folder"),
                QDir::home().filePath(QDir(m_document.getProject()->directory).dirName()));
            !directory.isEmpty())
            m_document.saveProjectAs(directory);
    });
    connectHandler(actions.run, [this] { runSelectedTests(false); });
    connectHandler(actions.runMinimalSet, [this] { runSelectedTests(true); });
    connectHandler(actions.collect, [this] { startRun({}, QStringList()); });
    connectHandler(actions.collectFaulty, [this] { promptForFaultyVersions(); });
    connectHandler(actions.mutate, [this] {
        if (!confirmCommands())
            return;
        m_session.getRunController().startMutation(m_actions.getMutationOptions());
        m_actions.updateEnabledState();
    });
    connectHandler(actions.slice, [this] {
        if (!confirmCommands())
            return;
        m_session.getRunController().startSlicing();
        m_actions.updateEnabledState();
    });
    connectHandler(actions.refresh, [this] { m_document.refreshChanges(); });
    connectHandler(actions.clearBuildCache, [this] {
        m_clearCacheChannel.startTask([](const TaskContext &) { return clearCache(); },
                                      [this](qint64 byteCount) {
                                          emit m_session.infoReported(
                                              Tr::tr("Freed %1.").arg(formatByteCount(byteCount)));
                                      });
    });
    connectImport(actions.importFaults, &InputFiles::faults);
    connectImport(actions.importCoverage, &InputFiles::coverage);
    connectImport(actions.importResults, &InputFiles::results);
    connectHandler(actions.exportTests, [this] { showExportTestsDialog(m_session, m_window); });
    connectHandler(actions.exportCoverage,
                   [this] { showExportCoverageDialog(m_session, m_window); });
    connectHandler(actions.importTable, [this] {
        if (const QString path = QFileDialog::getOpenFileName(m_window, Tr::tr("Import a table"),
                                                              {}, getTableFileFilter());
            !path.isEmpty())
            importTableFile(path);
    });
    connectHandler(actions.pasteTable, [this] {
        previewTable(
            [text = QGuiApplication::clipboard()->text().replace("\r\n", "\n")](
                const SeparatorScorer &fit) { return parseSheet(text, Tr::tr("clipboard"), fit); });
    });
    connectExport(actions.exportQuestionnaire, "questionnaire.xlsx", buildQuestionnaireWorkbook);
    connectExport(actions.exportRunSheet, "run-sheet.xlsx", buildRunSheet);

    connect(&session.getDocument(), &ProjectDocument::opened, this,
            [this] { m_approvedCommands.clear(); });
}

void ActionHandlers::connectHandler(QAction *action, const std::function<void()> &handler)
{
    connect(action, &QAction::triggered, this, [handler] { runCatchingExceptions(handler); });
}

void ActionHandlers::connectImport(QAction *action, QString InputFiles::*file)
{
    connectHandler(action, [this, action, file] {
        showImportDialog(m_session, m_window, action->text().remove("…"), file);
    });
}

void ActionHandlers::connectExport(QAction *action, const QString &file,
                                   Workbook (*buildWorkbook)(const Project &))
{
    connectHandler(action, [=, this] {
        const QString path = QFileDialog::getSaveFileName(m_window, action->text().remove("…"),
                                                          file, getTableFileFilter());
        if (path.isEmpty())
            return;
        const auto writeFile = [=, project = m_document.getProject()](const TaskContext &) {
            writeWorkbook(path, buildWorkbook(*project));
            return Tr::tr("Wrote %1. Once it is filled in, import it as a table.").arg(path);
        };
        m_session.getExportChannel(path).startTask(
            writeFile, [this](const QString &message) { emit m_session.infoReported(message); });
    });
}

// If no project is open, creates one in a sibling directory of `path`.
void ActionHandlers::importTableFile(const QString &path)
{
    const auto showPreview = [this, path] {
        previewTable([path](const SeparatorScorer &fit) { return readSheet(path, fit); });
    };
    if (m_document.isOpen()) {
        showPreview();
        return;
    }
    const QFileInfo table(path);
    const QString directory = table.dir().filePath(Tr::tr("%1 plan").arg(table.completeBaseName()));
    createDirectory(directory);
    connect(&m_document, &ProjectDocument::opened, this, showPreview,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    m_document.openProject(directory);
}

void ActionHandlers::previewTable(const std::function<Sheet(const SeparatorScorer &)> &source)
try {
    const auto project = m_document.getProject();
    ImportDialog dialog(project, source, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const bool hadTests = !m_document.getProject()->suite.empty();
    // The project may have changed while the dialog was open.
    m_document.editUserData(Tr::tr("Import"), [&](UserData &userData) {
        userData = mergeEdit(project->userData, dialog.getImportedProject().userData, userData);
    });
    if (!hadTests)
        emit firstTestsImported();
} catch (const Error &error) {
    emit m_session.failed(error.getMessage());
}

bool ActionHandlers::confirmDiscardEdits()
{
    if (!m_document.isTemporary() || !m_document.hasUserDataChanged())
        return true;
    return QMessageBox::question(m_window, Tr::tr("Leave the example?"),
                                 Tr::tr("Your edits to this example will be lost. To keep them, "
                                        "cancel and choose Save As."),
                                 QMessageBox::Discard | QMessageBox::Cancel,
                                 QMessageBox::Cancel) == QMessageBox::Discard;
}

void ActionHandlers::promptForTwoVersions()
{
    TwoVersionsDialog dialog(
        m_document.isTemporary() ? QString() : m_document.getProject()->directory, m_window);
    if (dialog.exec() == QDialog::Accepted && confirmDiscardEdits())
        m_document.openVersionComparison(dialog.getRepository(), dialog.getOldName(),
                                         dialog.getNewName());
}

void ActionHandlers::promptForFaultyVersions()
{
    const QDir parent(QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Choose the folder that holds a folder for each faulty version")));
    if (parent.path() == ".")
        return;
    QStringList versions;
    for (const QString &name : parent.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        versions << parent.filePath(name);
    if (versions.isEmpty())
        throw Error(Tr::tr("%1 has no subdirectories.").arg(parent.path()));
    startRun({}, versions);
}

// Opening a project executes no command, so the user confirms the commands before the first run.
bool ActionHandlers::confirmCommands()
{
    const QString directory = m_document.getProject()->directory;
    const std::optional<Config> config = loadConfig(directory);
    if (!config) {
        SetupWizard wizard(directory, m_window);
        if (wizard.exec() != QDialog::Accepted)
            return false;
        initProject(directory, wizard.buildConfig());
        m_approvedCommands = getRunnerDescriptor(wizard.buildConfig())
                                 .describeBuild(wizard.buildConfig(), directory);
        return true;
    }
    const QStringList commands = getRunnerDescriptor(*config).describeBuild(*config, directory);
    if (commands == m_approvedCommands)
        return true;
    constexpr qsizetype maxShownCommands = 8;
    QMessageBox box(QMessageBox::Question, Tr::tr("Run this project's commands?"),
                    Tr::tr("Faultline will build a copy of the project and run its tests:") +
                        "\n\n" + commands.mid(0, maxShownCommands).join('\n') +
                        (commands.size() > maxShownCommands ? "\n…" : ""),
                    QMessageBox::Ok | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(commands.size() > maxShownCommands ? commands.join('\n') : QString());
    if (box.exec() != QMessageBox::Ok)
        return false;
    m_approvedCommands = commands;
    return true;
}

void ActionHandlers::startRun(RunRequest request, const std::optional<QStringList> &faultyVersions)
{
    if (!confirmCommands())
        return;
    request.limits.jobCount = m_actions.getRunOptions().jobCount;
    m_session.getRunController().runTests(std::move(request), faultyVersions);
    m_actions.updateEnabledState();
    if (!faultyVersions)
        emit runStarted();
}

void ActionHandlers::runSelectedTests(bool usesMinimalSet)
{
    RunRequest request{.limits = {.failsFast = m_actions.getRunOptions().failsFast},
                       .usesMinimalCoveringSet = usesMinimalSet};
    if (const QString budget = m_actions.getRunOptions().budget.trimmed(); !budget.isEmpty()) {
        request.limits.budgetSeconds = parseDuration(budget);
        if (!request.limits.budgetSeconds)
            throw Error(
                Tr::tr("The time budget “%1” is not a time, such as 90s or 5m.").arg(budget));
    }
    startRun(request, std::nullopt);
}

} // namespace faultline::ui
