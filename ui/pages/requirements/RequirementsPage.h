#pragma once

#include "pages/common/Page.h"

class QLabel;
class QTabWidget;

namespace faultline::ui {

class Banner;
class FactorForm;
class LiveCurves;
class EmptyStateStack;
class TableView;

class RequirementsPage : public Page
{
public:
    RequirementsPage(Session &session, Actions &actions);

private:
    void refreshView();
    void showRequirements();
    void showTests();
    void removeSelectedRequirements();
    QStringList getSelectedIds() const;

    EmptyStateStack *m_stateStack;
    QAction *m_addAction;
    QLabel *m_headline;
    Banner *m_untested;
    TableView *m_requirements;
    QTabWidget *m_tabs;
    TableView *m_priorities;
    TableView *m_traceability;
    FactorForm *m_form;
    LiveCurves *m_curves;
    std::shared_ptr<const Project> m_project;
};

} // namespace faultline::ui
