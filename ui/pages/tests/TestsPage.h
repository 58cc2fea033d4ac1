#pragma once

#include "pages/common/Page.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTabWidget;

namespace faultline::ui {

class MatrixEditor;
class ManualRun;
class MinimizeForm;
class EmptyStateStack;
class SearchForm;
class TableView;

class TestsPage : public Page
{
public:
    TestsPage(Session &session, Actions &actions);

private:
    void showTab();
    void showTests();
    void showSeverities();
    void showMeasuredCoverage();
    void showCurrentTest();
    void addTests();
    void editTest(const QString &undoText, const QString &id,
                  const std::function<void(TestMetadata &)> &change);

    EmptyStateStack *m_stateStack;
    QAction *m_addTests;
    QTabWidget *m_tabs;
    QLabel *m_summary;
    TableView *m_tests;
    QPlainTextEdit *m_message;
    MatrixEditor *m_faults;
    TableView *m_severities;
    QStackedWidget *m_coverage;
    MatrixEditor *m_editableCoverage;
    TableView *m_measuredCoverage;
    QComboBox *m_level;
    ManualRun *m_run;
    SearchForm *m_search;
    MinimizeForm *m_minimize;
};

} // namespace faultline::ui
