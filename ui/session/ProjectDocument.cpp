#include "session/ProjectDocument.h"

#include "session/Application.h"

#include "core/Tr.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/ThreeWayMerge.h"
#include "store/UserDataFiles.h"
#include "workflow/project/Examples.h"
#include "workflow/project/StaticTestInfo.h"
#include "workflow/sharing/ProjectArchive.h"

#include <QDir>

namespace faultline::ui {

namespace {

// An undo command that stores the states before and after an edit.
template<typename State>
class EditCommand : public QUndoCommand
{
public:
    EditCommand(const QString &text, int gestureId, State before, State after,
                std::function<void(const State &)> apply)
        : QUndoCommand(text), m_gestureId(gestureId), m_before(std::move(before)),
          m_after(std::move(after)), m_apply(std::move(apply))
    {
    }

    void undo() override { restoreState(m_before); }
    void redo() override { restoreState(m_after); }
    int id() const override { return m_gestureId == 0 ? -1 : m_gestureId; }

    bool mergeWith(const QUndoCommand *next) override
    {
        const auto *command = dynamic_cast<const EditCommand *>(next);
        if (!command || command->text() != text())
            return false;
        m_after = command->m_after;
        return true;
    }

private:
    // Applies `state`. If a later run has invalidated it, marks the command obsolete so that the
    // undo stack removes it.
    void restoreState(const State &state)
    {
        setObsolete(!runCatchingExceptions([&] { m_apply(state); }));
    }

    int m_gestureId;
    State m_before;
    State m_after;
    std::function<void(const State &)> m_apply;
};

struct ImportState
{
    std::shared_ptr<const TestMatrix> faults;
    std::shared_ptr<const TestMatrix> coverage;
    UserData userData;
};

template<typename State>
void pushEditCommand(QUndoStack &stack, const QString &text, int gestureId, const State &before,
                     const std::function<void(State &)> &change,
                     std::function<void(const State &)> apply)
{
    State after = before;
    change(after);
    if (after != before)
        stack.push(
            new EditCommand<State>(text, gestureId, before, std::move(after), std::move(apply)));
}

} // namespace

ProjectDocument::ProjectDocument(TaskRunner &taskRunner, ViewState &viewState)
    : m_taskRunner(taskRunner), m_viewState(viewState),
      m_project(std::make_shared<const Project>(QString(), Results(), UserData()))
{
    m_undoStack.setUndoLimit(200);
    connect(&viewState, &ViewState::versionsSelected, this, [this] {
        refreshChanges();
        setChanges({});
    });
}

void ProjectDocument::startOpenTask(const QString &title, const std::function<QString()> &prepare,
                                    const std::shared_ptr<TemporaryDirectory> &temporaryDirectory,
                                    const QString &lesson)
{
    m_openChannel.startTask(
        [taskRunner = &m_taskRunner, prepare, lesson](const TaskContext &context) {
            context.reportProgress(Tr::tr("Opening"));
            taskRunner->waitForSaves();
            const QString directory = prepare();
            const Project project = loadProject(directory);
            const std::optional<ScratchpadDocument> scratchpad = loadArchivedScratchpad(directory);
            return LoadedProject{project, loadCompareSettings(project), scratchpad,
                                 scratchpad ? "pad" : lesson};
        },
        [this, title, temporaryDirectory](LoadedProject loaded) {
            m_temporaryDirectory = temporaryDirectory;
            resetDocument(title, std::move(loaded));
            loadProgram();
            refreshChanges();
        });
}

void ProjectDocument::resetDocument(const QString &title, LoadedProject loaded)
{
    emit aboutToReset();
    m_changesChannel.cancelTask();
    m_programChannel.cancelTask();
    m_importChannel.cancelTask();
    m_undoStack.clear();
    m_title = title;
    m_program.reset();
    m_changes.reset();
    m_settings = loaded.settings;
    m_viewState.resetForProject(loaded.lesson, loaded.scratchpad);
    m_initialUserData = loaded.project.userData;
    m_savedUserData = std::make_shared<UserData>(loaded.project.userData);
    setProject(std::move(loaded.project));
    emit programChanged();
    emit changesChanged();
    emit compareSettingsChanged();
    emit opened();
}

void ProjectDocument::openProject(const QString &directory)
{
    if (isProjectArchive(directory)) {
        const auto temporaryDirectory = std::make_shared<TemporaryDirectory>();
        const QString name = QFileInfo(directory).completeBaseName();
        startOpenTask(
            name,
            [=] {
                extractProjectArchive(directory, temporaryDirectory->getPath(name));
                return temporaryDirectory->getPath(name);
            },
            temporaryDirectory);
        return;
    }
    // A file path, such as faultline.toml, opens the directory that contains it.
    const QFileInfo info(QDir::cleanPath(QFileInfo(directory).absoluteFilePath()));
    const QString path = info.isFile() ? info.path() : info.filePath();
    startOpenTask(QDir(path).dirName(), [path] { return path; }, nullptr);
}

void ProjectDocument::openExample(const QString &name)
{
    const QString source = getExampleDirectory(name);
    const auto temporaryDirectory = std::make_shared<TemporaryDirectory>();
    const auto createCopy = [source, temporaryDirectory, name] {
        copyProject(source, temporaryDirectory->getPath(name));
        return temporaryDirectory->getPath(name);
    };
    startOpenTask(getExample(name).title, createCopy, temporaryDirectory, getExample(name).lesson);
}

void ProjectDocument::openUserData(const QString &title, const UserData &userData)
{
    const auto temporaryDirectory = std::make_shared<TemporaryDirectory>();
    const auto createProject = [=] {
        const QString directory = temporaryDirectory->getPath("grid");
        prepareDataDirectory(directory);
        saveUserData(directory, {}, userData);
        return directory;
    };
    startOpenTask(title, createProject, temporaryDirectory, "order additional");
}

void ProjectDocument::saveProjectAs(const QString &directory)
{
    const auto createCopy = [from = m_project->directory, keepAlive = m_temporaryDirectory,
                             directory] {
        copyProject(from, directory);
        return directory;
    };
    startOpenTask(QDir(directory).dirName(), createCopy, nullptr);
}

void ProjectDocument::openVersionComparison(const QString &directory, const QString &oldName,
                                            const QString &newName)
{
    m_openChannel.startTask(
        [=](const TaskContext &context) {
            return compareVersions(directory, oldName, newName, DiffScope::AllFiles, context);
        },
        [this](Changes changes) {
            m_temporaryDirectory.reset();
            resetDocument(Tr::tr("Two versions"), {Project({}, {}, {}), {}});
            m_changes = std::make_shared<const Changes>(std::move(changes));
            m_program = {m_changes, &m_changes->diff.after};
            emit programChanged();
            emit changesChanged();
        });
}

void ProjectDocument::loadProgram()
{
    m_programChannel.startTask(
        [project = m_project](const TaskContext &context) {
            const auto &baseline = project->results.baseline;
            if (!baseline)
                return analyzePath(project->directory, context);
            for (const Level level : {Level::Statement, Level::Function, Level::Class})
                project->levels->getCoverage(level, context);
            return analyseSnapshot(baseline->snapshot, context);
        },
        [this](Program program) {
            m_program = std::make_shared<const Program>(std::move(program));
            emit programChanged();
        });
}

void ProjectDocument::refreshChanges()
{
    if (!isOpen() || isArchivedWithoutSources(m_project->directory))
        return;
    const auto analyzeChanges = [project = m_project, baseRevision = m_viewState.getBaseRevision(),
                                 runId = m_viewState.getPastRunId()](const TaskContext &context) {
        const auto testInfo = readStaticTestInfo(*project, context);
        std::optional<Changes> changes;
        if (runId != 0)
            changes = loadRunChanges(project->directory, runId, context);
        else if (project->results.baseline)
            changes = selectTests(project->replaceSources(testInfo), baseRevision, context);
        else if (!baseRevision.isEmpty())
            changes = compareVersions(project->directory, baseRevision, ".",
                                      DiffScope::ChangedFiles, context);
        context.throwIfCanceled();
        return std::pair(testInfo, std::move(changes));
    };
    m_changesChannel.startTask(
        analyzeChanges,
        [this](std::pair<std::shared_ptr<const StaticTestInfo>, std::optional<Changes>> result) {
            if (!m_project->sources ||
                m_project->sources->getFingerprint() != result.first->getFingerprint())
                setProject(m_project->replaceSources(result.first));
            setChanges(std::move(result.second));
        },
        [this](const QString &message) {
            setChanges({});
            emit failed(message);
        });
}

void ProjectDocument::setChanges(std::optional<Changes> changes)
{
    // Emit no signal for unchanged `changes`, so that activating the window does not reset the
    // views.
    if (changes && m_changes && m_changes->fingerprint == changes->fingerprint &&
        m_changes->classifications == changes->classifications)
        return;
    if (!changes && !m_changes) {
        emit foundNoChanges();
        return;
    }
    m_changes = changes ? std::make_shared<const Changes>(std::move(*changes)) : nullptr;
    emit changesChanged();
}

void ProjectDocument::applyRunResult(const Project &updatedProject, const QString &message)
{
    // User data edited during the run is newer than that of `updatedProject`, but may conflict with
    // it.
    Project project = updatedProject;
    const bool isMerged = runCatchingExceptions(
        [&] { project = updatedProject.replaceUserData(m_project->userData); });
    m_program.reset();
    setProject(std::move(project));
    emit programChanged();
    if (isMerged)
        emit infoReported(message);
    loadProgram();
    m_viewState.setPastRunId(0);
}

void ProjectDocument::importFiles(const InputFiles &files)
{
    m_importChannel.startTask(
        [project = m_project, files](const TaskContext &context) {
            context.reportProgress(Tr::tr("Importing"));
            ImportResult result = mergeInputFiles(*project, files, context);
            result.notes.warnings << describeReplacements(*project, result.project);
            return result;
        },
        [this, initialUserData = m_project->userData](const ImportResult &result) {
            const Project &combined = result.project;
            if (combined.directory != m_project->directory)
                return;
            const auto applyState = [this](const ImportState &state) {
                const Results before = m_project->results;
                Results results = before;
                const bool matricesDiffer = results.importedFaults != state.faults ||
                                            results.importedCoverage != state.coverage;
                results.importedFaults = state.faults;
                results.importedCoverage = state.coverage;
                setProject({m_project->directory, results, state.userData, m_project->sources});
                if (matricesDiffer)
                    enqueueSave([directory = m_project->directory, results, before] {
                        saveImportedMatrices(directory, results, before);
                    });
                saveCurrentUserData();
                refreshChanges();
            };
            const auto getImportState = [](const Project &project) {
                return ImportState{project.results.importedFaults, project.results.importedCoverage,
                                   project.userData};
            };
            // Merge the edits that the user made while the files were read.
            ImportState after = getImportState(combined);
            after.userData = mergeEdit(initialUserData, combined.userData, m_project->userData);
            emit infoReported(
                (result.notes.summaries + result.notes.formatProblems(40)).join('\n'));
            m_undoStack.push(new EditCommand<ImportState>(
                Tr::tr("Import"), 0, getImportState(*m_project), after, applyState));
        });
}

void ProjectDocument::editUserData(const QString &text,
                                   const std::function<void(UserData &)> &change, int gestureId)
try {
    // Constructing the Project and the PlanSettings throws for invalid dependencies or settings.
    const auto applyCheckedChange = [&](UserData &userData) {
        change(userData);
        if (userData.dependencies != m_project->userData.dependencies)
            m_project->replaceUserData(userData);
        [[maybe_unused]] const PlanSettings checked(userData.settings);
    };
    pushEditCommand<UserData>(m_undoStack, text, gestureId, m_project->userData, applyCheckedChange,
                              [this](const UserData &userData) { setUserData(userData); });
} catch (...) {
    emit failed(formatCurrentException());
    emit projectChanged();
}

void ProjectDocument::editCompareSettings(const QString &text,
                                          const std::function<void(CompareSettings &)> &change,
                                          int gestureId)
{
    pushEditCommand<CompareSettings>(
        m_undoStack, text, gestureId, m_settings, change,
        [this](const CompareSettings &settings) { setCompareSettings(settings); });
}

void ProjectDocument::setProject(Project project)
{
    m_project = std::make_shared<const Project>(std::move(project));
    emit projectChanged();
}

void ProjectDocument::setUserData(const UserData &userData)
{
    const bool affectsSelection = userData.tests != m_project->userData.tests ||
                                  userData.dependencies != m_project->userData.dependencies ||
                                  userData.runs != m_project->userData.runs;
    setProject(m_project->replaceUserData(userData));
    saveCurrentUserData();
    if (affectsSelection)
        refreshChanges();
}

void ProjectDocument::saveCurrentUserData()
{
    enqueueSave([directory = m_project->directory, savedUserData = m_savedUserData,
                 userData = m_project->userData] {
        saveUserData(directory, *savedUserData, userData);
        *savedUserData = userData;
    });
}

void ProjectDocument::setCompareSettings(const CompareSettings &settings)
{
    m_settings = settings;
    emit compareSettingsChanged();
    enqueueSave([project = m_project, settings] {
        // Loading throws if the file has gained merge conflicts since the project was opened.
        loadCompareSettings(*project);
        saveCompareSettings(project->directory, settings);
    });
}

void ProjectDocument::enqueueSave(std::function<void()> work)
{
    // `keepAlive` retains the temporary directory until the save has finished.
    if (isOpen()) {
        m_taskRunner.enqueueSave(
            [work = std::move(work), keepAlive = m_temporaryDirectory] { work(); },
            [this](const QString &message) {
                emit failed(Tr::tr("Your last edit is not saved. %1").arg(message));
            });
    }
}

} // namespace faultline::ui
