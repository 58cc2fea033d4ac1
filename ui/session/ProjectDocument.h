#pragma once

#include "session/TaskRunner.h"
#include "session/ViewState.h"

#include "core/TemporaryDirectory.h"
#include "workflow/comparison/CompareSettings.h"
#include "workflow/exchange/Import.h"
#include "workflow/selection/Changes.h"

#include <QUndoStack>

namespace faultline::ui {

// The open project. Pages read its immutable snapshots, connect to its change signals, and modify
// it through its edit functions.
class ProjectDocument : public QObject
{
    Q_OBJECT

public:
    // `viewState` selects the versions that getChanges() compares. Opening a project resets it.
    ProjectDocument(TaskRunner &taskRunner, ViewState &viewState);

    QUndoStack &getUndoStack() { return m_undoStack; }

    // Never null. If no project is open, returns an empty project whose directory is empty.
    std::shared_ptr<const Project> getProject() const { return m_project; }
    bool isOpen() const { return !m_project->directory.isEmpty(); }
    // True for a temporary copy, such as an example or an archive, which is deleted on close.
    bool isTemporary() const { return m_temporaryDirectory != nullptr; }
    // Null unless isTemporary(). A task captures it to keep the directory alive until it finishes.
    std::shared_ptr<TemporaryDirectory> getTemporaryDirectory() const
    {
        return m_temporaryDirectory;
    }
    bool hasUserDataChanged() const { return m_project->userData != m_initialUserData; }
    bool isOpening() const { return m_openChannel.isRunning(); }
    bool isAnalyzingChanges() const { return m_changesChannel.isRunning(); }
    QString getTitle() const { return m_title; }

    // Returns the baseline's program, or the working tree's if there is no baseline. Null while
    // loading.
    std::shared_ptr<const Program> getProgram() const { return m_program; }
    // Returns null while loading, or if there are no versions to compare.
    std::shared_ptr<const Changes> getChanges() const { return m_changes; }
    const CompareSettings &getCompareSettings() const { return m_settings; }

    void openProject(const QString &directory);
    // Opens a temporary project that contains only `userData`.
    void openUserData(const QString &title, const UserData &userData);
    void openExample(const QString &name);
    void openVersionComparison(const QString &directory, const QString &oldName,
                               const QString &newName);
    // Copies the project to `directory` and opens the copy.
    void saveProjectAs(const QString &directory);
    void importFiles(const InputFiles &files);
    void refreshChanges();
    // Replaces the project with `updatedProject`, the result of a run, and keeps the current user
    // data. Emits `infoReported` with `message` unless the user data conflicts with
    // `updatedProject`.
    void applyRunResult(const Project &updatedProject, const QString &message);

    // Both functions apply `change` as an undoable edit and save it immediately. If `change` throws
    // or produces invalid data, editUserData rejects the edit and emits `failed`. Successive edits
    // with the same non-zero `gestureId`, such as the steps of a drag, are undone together.
    void editUserData(const QString &text, const std::function<void(UserData &)> &change,
                      int gestureId = 0);
    void editCompareSettings(const QString &text,
                             const std::function<void(CompareSettings &)> &change,
                             int gestureId = 0);

    int createGestureId() { return ++m_gestureCount; }

signals:
    // Emitted before another project replaces the current one.
    void aboutToReset();
    void opened();
    void projectChanged();
    void programChanged();
    void changesChanged();
    // Emitted instead of changesChanged if getChanges() was null and remains null.
    void foundNoChanges();
    void compareSettingsChanged();
    void infoReported(const QString &message);
    void failed(const QString &message);

private:
    struct LoadedProject
    {
        Project project;
        CompareSettings settings;
        std::optional<ScratchpadDocument> scratchpad;
        QString lesson;
    };

    void startOpenTask(const QString &title, const std::function<QString()> &prepare,
                       const std::shared_ptr<TemporaryDirectory> &temporaryDirectory,
                       const QString &lesson = {});
    void resetDocument(const QString &title, LoadedProject loaded);
    void setProject(Project project);
    void setUserData(const UserData &userData);
    void saveCurrentUserData();
    void setCompareSettings(const CompareSettings &settings);
    void loadProgram();
    void setChanges(std::optional<Changes> changes);
    void enqueueSave(std::function<void()> work);

    TaskRunner &m_taskRunner;
    ViewState &m_viewState;
    std::shared_ptr<TemporaryDirectory> m_temporaryDirectory;
    QUndoStack m_undoStack;
    QString m_title;
    std::shared_ptr<const Project> m_project;
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Changes> m_changes;
    // The user data on disk. Only the save thread accesses it, so the next save includes the edits
    // of a failed one.
    std::shared_ptr<UserData> m_savedUserData;
    CompareSettings m_settings;
    UserData m_initialUserData;
    int m_gestureCount = 0;
    TaskChannel m_openChannel{m_taskRunner};
    TaskChannel m_programChannel{m_taskRunner};
    TaskChannel m_changesChannel{m_taskRunner};
    TaskChannel m_importChannel{m_taskRunner};
};

} // namespace faultline::ui
