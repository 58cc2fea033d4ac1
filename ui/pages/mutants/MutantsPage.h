#pragma once

#include "pages/common/Page.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace faultline::ui {

class EmptyStateStack;
class SourceView;
class TableView;

class MutantsPage : public Page
{
public:
    MutantsPage(Session &session, Actions &actions);

private:
    QWidget *createControls();
    void showMutants();
    void showMutant(int row);
    void showFep();

    EmptyStateStack *m_stateStack;
    QLabel *m_headline;
    QTabWidget *m_tabs;
    QComboBox *m_filter;
    TableView *m_table;
    SourceView *m_source;
    QLabel *m_killersTitle;
    TableView *m_killers;
    TableView *m_fep;

    std::shared_ptr<const Mutants> m_mutants;
    Indices m_listedMutants;
    TaskChannel m_faultExposureChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
