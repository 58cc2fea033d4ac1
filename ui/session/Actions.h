#pragma once

#include "session/Session.h"

#include <QAction>

namespace faultline::ui {

// The actions shared by the menus, the toolbar and the empty states, and their enabled state.
// ActionHandlers connects them to their dialogs and operations.
class Actions : public QObject
{
    Q_OBJECT

public:
    // The run options as entered on the Runs page.
    struct RunOptions
    {
        QString budget;
        bool failsFast = false;
        size_t jobCount = 0;
    };

    Actions(Session &session, QObject *parent);

    const RunOptions &getRunOptions() const { return m_runOptions; }
    void setRunOptions(const RunOptions &options) { m_runOptions = options; }

    const MutationRequest &getMutationOptions() const { return m_mutationOptions; }
    void setMutationOptions(const MutationRequest &options) { m_mutationOptions = options; }

    void updateEnabledState();

    QList<QAction *> getImportExportActions() const
    {
        return {importTable, pasteTable,     importResults,       importCoverage, importFaults,
                exportTests, exportCoverage, exportQuestionnaire, exportRunSheet};
    }

    QAction *open;
    QAction *openArchive;
    QAction *newMatrix;
    QAction *report;
    QAction *saveArchive;
    QAction *saveLesson;
    QAction *compareVersions;
    QAction *saveAs;
    QAction *run;
    QAction *runMinimalSet;
    QAction *collect;
    QAction *collectFaulty;
    QAction *mutate;
    QAction *slice;
    QAction *refresh;
    QAction *clearBuildCache;
    QAction *importFaults;
    QAction *importCoverage;
    QAction *importResults;
    QAction *importTable;
    QAction *pasteTable;
    QAction *exportTests;
    QAction *exportCoverage;
    QAction *exportQuestionnaire;
    QAction *exportRunSheet;

private:
    QAction *createAction(const QString &name, const QString &text,
                          const QKeySequence &shortcut = {});

    Session &m_session;
    RunOptions m_runOptions;
    MutationRequest m_mutationOptions;
};

} // namespace faultline::ui
