#include "session/RunController.h"

#include "core/Tr.h"
#include "workflow/execution/Slicing.h"

namespace faultline::ui {

RunController::RunController(TaskRunner &taskRunner, ProjectDocument &document,
                             const ViewState &viewState)
    : m_taskRunner(taskRunner), m_document(document), m_viewState(viewState)
{
    connect(&document, &ProjectDocument::aboutToReset, this, &RunController::discardRun);
}

void RunController::discardRun()
{
    m_runChannel.cancelTask();
    m_latestRunId = 0;
    m_eventStream.clearEvents();
}

void RunController::runTests(RunRequest request, const std::optional<QStringList> &faultyVersions)
{
    const auto queue = m_eventStream.beginRun();
    m_latestRunId = 0;
    request.baseRevision = faultyVersions ? QString() : m_viewState.getBaseRevision();
    request.onProgress = [queue](const RunProgress &step) { queue->addStep(step); };
    m_runChannel.startTask(
        [=, taskRunner = &m_taskRunner, directory = m_document.getProject()->directory,
         keepAlive = m_document.getTemporaryDirectory()](TaskContext context) {
            context.onLog = [queue](const QString &text) { queue->addLog(text); };
            taskRunner->waitForSaves();
            return faultyVersions ? collectBaseline(directory, *faultyVersions, context, request)
                                  : runSelectedTests(directory, request, context);
        },
        [this](const RunResult &result) {
            m_latestRunId = result.record.id;
            m_document.applyRunResult(
                result.project,
                (QStringList{formatRunSummary(result)} + result.warnings.mid(0, 3)).join('\n'));
            m_eventStream.endRun();
        },
        [this](const QString &message) {
            m_eventStream.endRun();
            emit failed(message);
        });
}

void RunController::startMeasurement(
    const std::function<std::pair<Project, QString>(const TaskContext &)> &work)
{
    m_runChannel.startTask(
        [work, taskRunner = &m_taskRunner,
         keepAlive = m_document.getTemporaryDirectory()](const TaskContext &context) {
            taskRunner->waitForSaves();
            return work(context);
        },
        [this](const std::pair<Project, QString> &result) {
            m_document.applyRunResult(result.first, result.second);
        },
        // Reload the project, because `work` may have updated the baseline before it failed.
        [this](const QString &message) {
            m_runChannel.startTask([directory = m_document.getProject()->directory](
                                       const TaskContext &) { return loadProject(directory); },
                                   [this, message](const Project &storedProject) {
                                       m_document.applyRunResult(storedProject, {});
                                       emit failed(message);
                                   });
        });
}

void RunController::startMutation(MutationRequest request)
{
    request.baseRevision = m_viewState.getBaseRevision();
    startMeasurement([request,
                      directory = m_document.getProject()->directory](const TaskContext &context) {
        const MutationResult result = faultline::runMutationTesting(directory, request, context);
        return std::pair(result.project,
                         (result.notes + QStringList{result.formatSummary()}).join('\n'));
    });
}

void RunController::startSlicing()
{
    startMeasurement([directory = m_document.getProject()->directory](const TaskContext &context) {
        const SliceResult result = sliceTests(directory, {}, context);
        const QString summary =
            result.slices.isTraced
                ? Tr::tr("Sliced %n test(s).", nullptr, int(result.slices.tests.size()))
                : Tr::tr("Java and Python have execution slices only, which need no trace.");
        return std::pair(result.current.project,
                         (result.current.notes + QStringList{summary}).join('\n'));
    });
}

bool RunController::isCollecting() const
{
    return m_runChannel.isRunning();
}

} // namespace faultline::ui
