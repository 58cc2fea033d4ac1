#pragma once

#include "pages/common/Page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace faultline::ui {

class Banner;
class CodeTree;
class GraphView;
class EmptyStateStack;
struct GraphOverlay;
class SourceView;
class TableModel;
class TableView;

class ProgramPage : public Page
{
public:
    ProgramPage(Session &session, Actions &actions);

private:
    std::optional<Index> findCurrentTest() const;
    void showProgram();
    void showCoverage();
    void showMetrics();
    void showReachability();
    void loadSlices();
    void showSource(const GraphOverlay &overlay);
    void showFunction(const FlowGraph *graph);
    void showSelection();
    void showPaths();
    void showCoveringTests();
    void selectLine(int line);
    void selectBlock(int block);
    const Coverage *getCoverage() const;

    EmptyStateStack *m_stateStack;
    CodeTree *m_tree;
    QComboBox *m_testBox;
    TableModel *m_testNames;
    QCheckBox *m_reachabilityBox = nullptr;
    QCheckBox *m_slicesBox = nullptr;
    QPushButton *m_traceButton = nullptr;
    QLabel *m_totals;
    QLabel *m_title;
    QLabel *m_testsTitle;
    Banner *m_note;
    SourceView *m_source;
    GraphView *m_graphView;
    TableView *m_paths;
    TableView *m_tests;
    EmptyStateStack *m_testsStack;

    // The displayed snapshots. The session may hold newer ones when a task's result arrives.
    std::shared_ptr<const Project> m_project;
    std::shared_ptr<const Program> m_program;
    // The file of m_graph. It stays valid when the program is reloaded.
    std::shared_ptr<const ProgramFile> m_file;
    std::shared_ptr<const FlowGraph> m_graph;
    std::vector<Indices> m_basisPaths;
    Indices m_listedTests;
    int m_block = -1;
    // The slices of the current test, or std::nullopt if slices are not displayed.
    std::optional<QHash<Hash, SliceKind>> m_slices;
    TaskChannel m_metricsChannel{m_session.getTaskRunner()};
    TaskChannel m_slicesChannel{m_session.getTaskRunner()};
    TaskChannel m_reachabilityChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
