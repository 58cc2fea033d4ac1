#pragma once

#include "session/Actions.h"

#include <QWidget>

class QLabel;

namespace faultline::ui {

class LiveCurves;
class TableView;

// Lists the plan's tests in execution order and records the outcomes of manual execution.
class ManualRun : public QWidget
{
public:
    ManualRun(Session &session, Actions &actions);

    void refreshView();

private:
    QStringList getSelectedIds() const;
    void selectNextUnmarkedTest();
    void recordOutcome(Outcome outcome);

    Session &m_session;
    QLabel *m_status;
    TableView *m_table;
    LiveCurves *m_curves;
    // The displayed snapshot.
    std::shared_ptr<const Project> m_project;
    Indices m_listedTests;
    // Set when the user enters a defect, which completes the entry of a failed test.
    bool m_advancesAfterRefresh = false;
};

} // namespace faultline::ui
