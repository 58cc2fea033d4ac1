#pragma once

#include "session/Session.h"

#include <QWidget>

namespace faultline::ui {

class CurvePlot;
class EmptyStateStack;

// Plots the fault-detection curves of a fixed list of techniques, for pages whose edits affect
// them.
class LiveCurves : public QWidget
{
public:
    LiveCurves(Session &session, QStringList techniques, QAction *suggestedAction);

    // Recomputes the curves, omitting techniques whose required input is missing.
    void refreshCurves();

private:
    Session &m_session;
    QStringList m_techniques;
    QAction *m_suggestedAction;
    CurvePlot *m_plot;
    EmptyStateStack *m_stateStack;
    TaskChannel m_curvesChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
