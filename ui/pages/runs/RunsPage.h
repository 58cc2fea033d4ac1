#pragma once

#include "pages/common/Page.h"

#include "store/History.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace faultline::ui {

class EmptyStateStack;
class RunPlot;
class TableView;

// Displays the run in progress or a past run.
class RunsPage : public Page
{
    Q_OBJECT

public:
    RunsPage(Session &session, Actions &actions);

signals:
    void changesRequested();

private:
    QWidget *createControls();
    void loadHistory();
    void showHistory();
    void showLiveRun();
    void showPastRun(int row);
    void showTestEntries(const std::vector<double> &coveredFractions, size_t plannedCount);
    void showMessage(int row);

    EmptyStateStack *m_stateStack;
    QLabel *m_headline;
    QPushButton *m_showChangesButton;
    TableView *m_history;
    TableView *m_results;
    RunPlot *m_plot;
    QTabWidget *m_textTabs;
    QPlainTextEdit *m_log;
    QPlainTextEdit *m_message;

    // Most recent first.
    std::vector<RunSummary> m_runs;
    std::shared_ptr<const RunRecord> m_displayedRun = std::make_shared<const RunRecord>();
    TaskChannel m_historyChannel{m_session.getTaskRunner()};
    TaskChannel m_runChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
