#pragma once

#include "pages/common/Page.h"

#include "workflow/reporting/OverviewBuilder.h"

class QLabel;
class QSlider;

namespace faultline::ui {

class Banner;
class EmptyStateStack;
class PercentagePlot;
class TableView;

class OverviewPage : public Page
{
public:
    OverviewPage(Session &session, Actions &actions);

private:
    void loadOverview();
    void showOverview(const std::vector<TrendPoint> &trend);
    void showBudget();

    EmptyStateStack *m_stateStack;
    QLabel *m_headline;
    QLabel *m_details;
    Banner *m_warnings;
    QLabel *m_budgetText;
    QSlider *m_budget;
    TableView *m_coverageTable;
    PercentagePlot *m_budgetPlot;
    TableView *m_gaps;
    EmptyStateStack *m_gapsStack;
    TableView *m_risks;
    EmptyStateStack *m_risksStack;
    PercentagePlot *m_trend;
    EmptyStateStack *m_trendStack;

    std::shared_ptr<const Overview> m_overview;
    TaskChannel m_overviewChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
