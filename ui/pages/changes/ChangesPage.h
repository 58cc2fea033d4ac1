#pragma once

#include "pages/common/Page.h"

class QCheckBox;
class QLabel;
class QTabWidget;

namespace faultline::ui {

class Banner;
class GapsView;
class GraphView;
class EmptyStateStack;
class TableView;

class ChangesPage : public Page
{
public:
    ChangesPage(Session &session, Actions &actions);

private:
    void showChanges();
    void showFunctions();
    void showFunction(int row);
    void showMapping();
    void showOverlays();
    void showClassifications();
    void showNotes();
    void selectLocation(const QString &file, const QString &function, int block);
    void selectBlock(Indices BlockLink::*side, int block);
    const Coverage *getOldCoverage() const;

    EmptyStateStack *m_stateStack;
    QLabel *m_headline;
    Banner *m_banner;
    TableView *m_functions;
    QCheckBox *m_allFunctions;
    QLabel *m_oldTitle;
    QLabel *m_newTitle;
    GraphView *m_oldGraph;
    GraphView *m_newGraph;
    TableView *m_mapping;
    TableView *m_classifications;
    QCheckBox *m_allTests;
    EmptyStateStack *m_classificationsStack;
    QLabel *m_reason;
    GapsView *m_gaps;
    QTabWidget *m_tabs;
    QLabel *m_coveringSetNote;
    QWidget *m_coveringSetRow;
    QWidget *m_backButton;

    std::shared_ptr<const Changes> m_changes;
    // The project snapshot from when m_changes was displayed.
    std::shared_ptr<const Project> m_project;
    // These point into m_changes.
    std::vector<const FunctionDiff *> m_listedFunctions;
    Indices m_listedClassifications;
    const FunctionDiff *m_function = nullptr;
};

} // namespace faultline::ui
