#pragma once

#include "workflow/lessons/ScratchpadDocument.h"

#include <QObject>

#include <optional>

namespace faultline::ui {

// The selections that all pages share. They are not saved in the project and cannot be undone.
class ViewState : public QObject
{
    Q_OBJECT

public:
    ViewState();

    QString getCurrentTestId() const { return m_currentTestId; }
    QString getBaseRevision() const { return m_baseRevision; }
    // Returns the id of the run whose changes are displayed, or 0 for the working tree's changes.
    qint64 getPastRunId() const { return m_pastRunId; }
    // Returns the initial content of the Lessons page: a lesson subject, or "pad" for the
    // scratchpad.
    QString getLesson() const { return m_lesson; }
    const ScratchpadDocument &getScratchpad() const { return m_scratchpad; }

    // Takes an id, because an index is valid only in one snapshot. An empty `id` clears the
    // selection.
    void setCurrentTest(const QString &id);
    void setBaseRevision(const QString &revision);
    void setPastRunId(qint64 runId);
    // Persists `scratchpad` in the application settings, unless it was loaded from a lesson.
    void setScratchpad(const ScratchpadDocument &scratchpad);

    // Clears the selections. If `scratchpad` is std::nullopt, it is loaded from the application
    // settings. Emits no signal: ProjectDocument emits its own after it has set the new project.
    void resetForProject(const QString &lesson,
                         const std::optional<ScratchpadDocument> &scratchpad);

signals:
    void currentTestChanged();
    // Emitted by every call of setBaseRevision or setPastRunId, even if the value is unchanged.
    void versionsSelected();
    void scratchpadChanged();
    void failed(const QString &message);

private:
    QString m_currentTestId;
    QString m_baseRevision;
    qint64 m_pastRunId = 0;
    QString m_lesson;
    ScratchpadDocument m_scratchpad;
};

} // namespace faultline::ui
