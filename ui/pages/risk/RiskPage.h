#pragma once

#include "pages/common/Page.h"

class QLabel;
class QTabWidget;

namespace faultline::ui {

class Banner;
class HeatMap;
class LiveCurves;
class EmptyStateStack;
class PlanForm;
class QuestionnaireForm;
class TableView;

class RiskPage : public Page
{
public:
    RiskPage(Session &session, Actions &actions);

private:
    QWidget *createDefectsTab();
    QWidget *createScenariosTab();
    QWidget *createQuestionsTab();
    void refreshView();
    void showExposures();
    void showTab();
    void selectNextUnansweredTest();
    Indices getSelectedTests() const;

    EmptyStateStack *m_stateStack;
    QLabel *m_headline;
    Banner *m_warnings;
    PlanForm *m_planForm;
    TableView *m_exposures;
    QTabWidget *m_tabs;
    QuestionnaireForm *m_questionnaire;
    HeatMap *m_heatMap;
    TableView *m_defects;
    TableView *m_rounds;
    TableView *m_scenarioGrid;
    TableView *m_questions;
    TableView *m_selections;
    LiveCurves *m_curves;
    // The displayed snapshot.
    std::shared_ptr<const Project> m_project = m_document.getProject();
    Indices m_listedTests;
};

} // namespace faultline::ui
