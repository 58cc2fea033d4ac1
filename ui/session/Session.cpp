#include "session/Session.h"

#include "session/Application.h"

namespace faultline::ui {

Session::Session()
{
    connect(&m_document, &ProjectDocument::infoReported, this, &Session::infoReported);
    connect(&m_document, &ProjectDocument::failed, this, &Session::failed);
    connect(&m_runController, &RunController::failed, this, &Session::failed);
    connect(&m_viewState, &ViewState::failed, this, &Session::failed);
    connect(m_taskRunner.get(), &TaskRunner::failed, this, &Session::failed);
    connect(Application::getInstance(), &Application::exceptionCaught, this, &Session::failed);
}

Session::~Session()
{
    // Joins the worker threads before the document removes the temporary directory that they use.
    m_taskRunner.reset();
}

TaskChannel &Session::getExportChannel(const QString &path)
{
    return m_exportChannelsByPath.try_emplace(path, *m_taskRunner).first->second;
}

std::optional<Index> Session::getCurrentTestIndex() const
{
    return m_document.getProject()->suite.findTest(m_viewState.getCurrentTestId());
}

} // namespace faultline::ui
