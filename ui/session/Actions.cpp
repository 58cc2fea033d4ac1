#include "session/Actions.h"

#include "core/Tr.h"
#include "workflow/project/ArchivedState.h"

namespace faultline::ui {

Actions::Actions(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    open = createAction("open", Tr::tr("&Open…"), QKeySequence::Open);
    openArchive = createAction("openShared", Tr::tr("Open a Shared Cop&y…"),
                               Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    newMatrix = createAction("newGrid", Tr::tr("&New Grid…"), QKeySequence::New);
    report = createAction("report", Tr::tr("&Report…"), QKeySequence::Print);
    saveArchive = createAction("share", Tr::tr("&Share a Copy…"));
    saveLesson = createAction("saveLesson", Tr::tr("Save as a &Lesson…"));
    compareVersions =
        createAction("compareTwo", Tr::tr("Compare &Two Versions…"), Qt::CTRL | Qt::Key_D);
    saveAs = createAction("saveAs", Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    run = createAction("run", Tr::tr("Ru&n"), Qt::CTRL | Qt::Key_R);
    run->setToolTip(Tr::tr("Run the tests that the change affects, and move the baseline on"));
    runMinimalSet = createAction("runQuick", Tr::tr("Run Only These"));
    collect = createAction("collect", Tr::tr("&Collect"), Qt::CTRL | Qt::Key_B);
    collect->setToolTip(Tr::tr("Build, run every test, and make the working tree the baseline"));
    collectFaulty = createAction("collectFaulty", Tr::tr("Collect with &Faulty Versions…"));
    mutate = createAction("mutate", Tr::tr("Make Faults by &Mutation"), Qt::CTRL | Qt::Key_M);
    mutate->setToolTip(
        Tr::tr("You can stop at any time, and go on later. The Mutants page sets the scope"));
    slice = createAction("slice", Tr::tr("Trace &Slices"));
    slice->setToolTip(
        Tr::tr("Build with Clang, run every test, and follow what reaches its output"));
    refresh = createAction("refresh", Tr::tr("&Refresh"), Qt::Key_F5);
    refresh->setToolTip(Tr::tr("Look for changes in the working tree"));
    clearBuildCache = createAction("clearCache", Tr::tr("Clear the Build Cache"));
    importFaults = createAction("importFaults", Tr::tr("Import Faults…"));
    importCoverage = createAction("importCoverage", Tr::tr("Import Coverage…"));
    importResults = createAction("importResults", Tr::tr("Import Results…"));
    exportTests = createAction("exportTests", Tr::tr("&Export Tests…"));
    exportCoverage = createAction("exportCoverage", Tr::tr("Export Coverage…"));
    importTable = createAction("importTable", Tr::tr("&Import a Table…"), Qt::CTRL | Qt::Key_I);
    pasteTable =
        createAction("pasteTable", Tr::tr("&Paste a Table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    exportQuestionnaire = createAction("exportQuestionnaire", Tr::tr("Export the Questionnaire…"));
    exportRunSheet = createAction("exportRunSheet", Tr::tr("Export a Run Sheet…"));

    connect(&session.getDocument(), &ProjectDocument::projectChanged, this,
            &Actions::updateEnabledState);
    connect(&session.getTaskRunner(), &TaskRunner::becameIdle, this, &Actions::updateEnabledState);
    updateEnabledState();
}

QAction *Actions::createAction(const QString &name, const QString &text,
                               const QKeySequence &shortcut)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    return action;
}

void Actions::updateEnabledState()
{
    const ProjectDocument &document = m_session.getDocument();
    const bool isCollecting = m_session.getRunController().isCollecting();
    for (QAction *action :
         QList{saveAs, run, runMinimalSet, collect, collectFaulty, mutate, slice, refresh} +
             getImportExportActions())
        action->setEnabled(document.isOpen() && !isCollecting);
    for (QAction *action : {report, saveArchive, exportTests})
        action->setEnabled(!document.getProject()->suite.empty() && !isCollecting);
    for (QAction *action : {run, runMinimalSet, collect, collectFaulty, mutate, slice})
        action->setEnabled(action->isEnabled() &&
                           !isArchivedWithoutSources(document.getProject()->directory));
    exportCoverage->setEnabled(exportTests->isEnabled() && document.getProject()->hasCoverage());
    importTable->setEnabled(!isCollecting);
    importCoverage->setEnabled(importCoverage->isEnabled() &&
                               !document.getProject()->results.baseline);
}

} // namespace faultline::ui
