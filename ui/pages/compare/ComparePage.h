#pragma once

#include "pages/common/Page.h"

#include "workflow/comparison/Comparison.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace faultline::ui {

class Banner;
class CompareForm;
class CurvePlot;
class EmptyStateStack;
class ExperimentView;
class TableView;

class ComparePage : public Page
{
public:
    ComparePage(Session &session, Actions &actions);

private:
    void startComparison();
    void showComparison();
    void showRanking();
    void showOrder();
    void moveTest(int fromRow, int toRow);
    // Returns the ranking row of the displayed order, or -1 if there are no orders.
    int getSelectedRow() const;

    EmptyStateStack *m_stateStack;
    CompareForm *m_form;
    QLabel *m_headline;
    QLabel *m_conclusion;
    QTabWidget *m_tabs;
    ExperimentView *m_experimentView;
    Banner *m_problems;
    CurvePlot *m_plot;
    EmptyStateStack *m_plotStack;
    TableView *m_ranking;
    QLabel *m_orderTitle;
    TableView *m_order;
    QPushButton *m_discardButton;

    std::shared_ptr<const Comparison> m_comparison;
    std::optional<OrderRequest> m_selectedOrder;
    std::shared_ptr<Indices> m_listedTests = std::make_shared<Indices>();
    int m_gestureId = 0;
    TaskChannel m_compareChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
