#pragma once

#include "session/ProjectDocument.h"
#include "session/RunController.h"
#include "session/TaskRunner.h"
#include "session/ViewState.h"

#include <map>

namespace faultline::ui {

// Owns the state of one window, and merges the messages of its components into two signals.
class Session : public QObject
{
    Q_OBJECT

public:
    Session();
    ~Session() override;

    TaskRunner &getTaskRunner() { return *m_taskRunner; }
    ViewState &getViewState() { return m_viewState; }
    ProjectDocument &getDocument() { return m_document; }
    const ProjectDocument &getDocument() const { return m_document; }
    RunController &getRunController() { return m_runController; }

    // Returns the channel for writing the file at `path`. An export supersedes a running export to
    // the same path, and runs concurrently with exports to other paths.
    TaskChannel &getExportChannel(const QString &path);

    // Returns the index of the view state's current test in the document's current snapshot.
    std::optional<Index> getCurrentTestIndex() const;

signals:
    void infoReported(const QString &message);
    void failed(const QString &message);

private:
    std::unique_ptr<TaskRunner> m_taskRunner = std::make_unique<TaskRunner>();
    ViewState m_viewState;
    ProjectDocument m_document{*m_taskRunner, m_viewState};
    RunController m_runController{*m_taskRunner, m_document, m_viewState};
    std::map<QString, TaskChannel> m_exportChannelsByPath;
};

} // namespace faultline::ui
