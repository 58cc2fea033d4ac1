#pragma once

#include "session/ProjectDocument.h"
#include "session/RunEventStream.h"

#include "workflow/execution/Mutation.h"

namespace faultline::ui {

// Starts the operations that build the project and run its tests, and passes their results to the
// document. Starting an operation, or opening another project, cancels the one in progress.
class RunController : public QObject
{
    Q_OBJECT

public:
    RunController(TaskRunner &taskRunner, ProjectDocument &document, const ViewState &viewState);

    const RunEventStream &getEventStream() const { return m_eventStream; }
    // Returns the id of the event stream's run, or 0 until that run is recorded.
    qint64 getLatestRunId() const { return m_latestRunId; }
    bool isCollecting() const;

    // Runs a collection if `faultyVersions` has a value, even an empty list; otherwise runs the
    // selected tests.
    void runTests(RunRequest request, const std::optional<QStringList> &faultyVersions);
    void startMutation(MutationRequest request);
    void startSlicing();

signals:
    void failed(const QString &message);

private:
    void discardRun();
    // Starts `work`, which builds and runs tests, and returns the stored project and a status
    // message.
    void
    startMeasurement(const std::function<std::pair<Project, QString>(const TaskContext &)> &work);

    TaskRunner &m_taskRunner;
    ProjectDocument &m_document;
    const ViewState &m_viewState;
    RunEventStream m_eventStream;
    qint64 m_latestRunId = 0;
    TaskChannel m_runChannel{m_taskRunner};
};

} // namespace faultline::ui
