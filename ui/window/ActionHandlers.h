#pragma once

#include "session/Actions.h"

#include "formats/spreadsheet/Xlsx.h"

namespace faultline::ui {

// Connects each QAction of Actions to the dialog or the session operation that implements it.
class ActionHandlers : public QObject
{
    Q_OBJECT

public:
    // `window` is the parent of the dialogs.
    ActionHandlers(Session &session, Actions &actions, QWidget *window);

    void importTableFile(const QString &path);

    // Prompts if a temporary project has edits. Returns true if the project may be closed.
    bool confirmDiscardEdits();

signals:
    void firstTestsImported();
    void runStarted();

private:
    void connectHandler(QAction *action, const std::function<void()> &handler);
    void connectImport(QAction *action, QString InputFiles::*file);
    void connectExport(QAction *action, const QString &file,
                       Workbook (*buildWorkbook)(const Project &));
    void previewTable(const std::function<Sheet(const SeparatorScorer &)> &source);
    void promptForTwoVersions();
    void promptForFaultyVersions();
    bool confirmCommands();
    void startRun(RunRequest request, const std::optional<QStringList> &faultyVersions);
    void runSelectedTests(bool usesMinimalSet);

    Session &m_session;
    ProjectDocument &m_document;
    Actions &m_actions;
    QWidget *m_window;
    QStringList m_approvedCommands;
    TaskChannel m_clearCacheChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
