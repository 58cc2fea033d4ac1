#include "pages/tests/TestsPage.h"

#include "pages/common/TestCells.h"
#include "pages/tests/ManualRun.h"
#include "pages/tests/MatrixEditor.h"
#include "pages/tests/MinimizeForm.h"
#include "pages/tests/SearchForm.h"
#include "widgets/EditColumns.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "core/Values.h"
#include "workflow/project/CoverageReport.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

enum Tab { TestsTab, FaultsTab, CoverageTab, RunTab, SearchTab, MinimizeTab };

QString formatSuiteSummary(const Suite &suite)
{
    double seconds = 0;
    for (const TestCase &test : suite)
        seconds += test.duration.value_or(0);
    QStringList parts{Tr::tr("%n test(s)", nullptr, int(suite.size()))};
    if (const auto failingCount = std::ranges::count_if(suite, isFailure, &TestCase::outcome);
        failingCount > 0)
        parts << Tr::tr("%n failing", nullptr, int(failingCount));
    if (suite.hasDurations())
        parts << Tr::tr("%1 in all").arg(formatDuration(seconds));
    return parts.join(", ");
}

} // namespace

TestsPage::TestsPage(Session &session, Actions &actions)
    : Page(session, actions), m_addTests(new QAction(Tr::tr("Add Tests…"), this)),
      m_tabs(new QTabWidget), m_summary(createHeading({}, 1.35)),
      m_tests(assignObjectName("testTable", new TableView(Tr::tr("Tests")))),
      m_message(new QPlainTextEdit),
      m_severities(assignObjectName("severities", new TableView(Tr::tr("Severities")))),
      m_coverage(new QStackedWidget), m_measuredCoverage(new TableView(Tr::tr("Coverage")))
{
    m_faults = assignObjectName(
        "faultGrid",
        new MatrixEditor(
            m_document,
            {&Project::faults,
             &UserData::faultEdits,
             Tr::tr("Faults"),
             Tr::tr("Add Faults…"),
             Tr::tr("There are no faults yet. Orders are scored by how soon they reveal them."),
             {actions.importFaults, actions.collectFaulty}}));
    m_editableCoverage = new MatrixEditor(m_document, {&Project::coverageMatrix,
                                                       &UserData::coverageEdits,
                                                       Tr::tr("Coverage"),
                                                       Tr::tr("Add Elements…"),
                                                       Tr::tr("There is no coverage yet."),
                                                       {actions.importCoverage, actions.collect}});
    m_level = createComboBox(Tr::tr("Level"),
                             {getLevelTitle(Level::Function), getLevelTitle(Level::Class)},
                             [this](int) { showMeasuredCoverage(); });
    m_measuredCoverage->enableMatrixMode();
    m_coverage->addWidget(m_editableCoverage);
    m_coverage->addWidget(createVBox(
        {markStretchable(m_measuredCoverage->createSearchPanel({m_level})),
         createHintLabel(Tr::tr(
             "This coverage was measured, and selection relies on it, so it cannot be edited."))}));
    m_message->setReadOnly(true);
    m_message->setFont(theme::getCodeFont());
    m_message->setAccessibleName(Tr::tr("Failure message"));

    m_tabs->addTab(
        addPadding(createSplitter(
            Qt::Vertical,
            {{m_tests->createSearchPanel({createActionButton(m_addTests)}), 4}, {m_message, 1}})),
        Tr::tr("Tests"));
    m_tabs->addTab(addPadding(createSplitter(Qt::Horizontal, {{m_faults, 3}, {m_severities, 1}})),
                   Tr::tr("Faults"));
    m_tabs->addTab(addPadding(m_coverage), Tr::tr("Coverage"));
    m_tabs->addTab(addPadding(m_run = new ManualRun(session, actions)), Tr::tr("Run by hand"));
    m_tabs->addTab(addPadding(m_search = new SearchForm(session)), Tr::tr("Search"));
    m_tabs->addTab(addPadding(m_minimize = new MinimizeForm(session)), Tr::tr("Minimize"));
    m_stateStack = new EmptyStateStack(createVBox({m_summary, markStretchable(m_tabs)}));
    setContent(m_stateStack);

    connect(m_addTests, &QAction::triggered, this, &TestsPage::addTests);
    connect(m_tabs, &QTabWidget::currentChanged, this, &TestsPage::showTab);
    connect(m_tests, &TableView::rowSelected, this, [this](int row) {
        m_viewState.setCurrentTest(row < 0 ? QString() : m_document.getProject()->suite[row].id);
    });
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::changesChanged,
                  &ProjectDocument::programChanged},
                 [this] { showTab(); });
    watchSignals({&ProjectDocument::projectChanged, &ViewState::currentTestChanged},
                 [this] { showCurrentTest(); });
}

void TestsPage::showTab()
{
    const Project &project = *m_document.getProject();
    if (project.suite.empty()) {
        m_stateStack->showEmptyState(
            m_document.isOpen() ? Tr::tr("This project has no tests yet.")
                                : Tr::tr("Open a project to see its tests."),
            m_document.isOpen() ? QList{m_actions.collect, m_actions.importTable,
                                        m_actions.importCoverage, m_addTests}
                                : QList{m_actions.open});
        return;
    }
    m_stateStack->showContent();
    m_summary->setText(formatSuiteSummary(project.suite));
    if (m_tabs->currentIndex() == TestsTab) {
        showTests();
    } else if (m_tabs->currentIndex() == FaultsTab) {
        m_faults->refreshView();
        showSeverities();
    } else if (m_tabs->currentIndex() == RunTab) {
        m_run->refreshView();
    } else if (m_tabs->currentIndex() == SearchTab) {
        m_search->startSearch();
    } else if (m_tabs->currentIndex() == MinimizeTab) {
        m_minimize->refreshView();
    } else {
        m_coverage->setCurrentIndex(project.levels ? 1 : 0);
        project.levels ? showMeasuredCoverage() : m_editableCoverage->refreshView();
    }
}

void TestsPage::editTest(const QString &undoText, const QString &id,
                         const std::function<void(TestMetadata &)> &change)
{
    m_document.editUserData(undoText, [&](UserData &userData) { change(userData.tests[id]); });
}

void TestsPage::showTests()
{
    const auto project = m_document.getProject();
    const auto getTest = [project](int row) -> const TestCase & { return project->suite[row]; };
    const double maxDuration =
        std::ranges::max_element(project->suite, {}, &TestCase::duration)->duration.value_or(0);
    const auto getMutableMetadata = [getTest](UserData &userData, int row) -> TestMetadata & {
        return userData.tests[getTest(row).id];
    };
    std::vector<TableColumn> columns{
        {Tr::tr("Test"),
         [getTest](int row) {
             return Cell{.text = getTest(row).id, .isMuted = getTest(row).obsolete};
         }},
        {Tr::tr("Result"), [getTest](int row) { return createOutcomeCell(getTest(row).outcome); }},
        createDurationColumn(
            m_document,
            [getTest, maxDuration](int row) {
                return createDurationCell(getTest(row).duration, maxDuration);
            },
            [getMutableMetadata](UserData &userData, int row) -> std::optional<double> & {
                return getMutableMetadata(userData, row).duration;
            })};
    if (const auto changes = m_document.getChanges(); changes && changes->hasSelection) {
        columns.push_back({Tr::tr("Class"),
                           [changes](int row) {
                               return size_t(row) < changes->classifications.size()
                                          ? createClassificationCell(changes->classifications[row])
                                          : Cell();
                           },
                           {},
                           Tr::tr("Retestable tests run changed code; reusable ones do not")});
    }
    // The coverage levels are computed on a worker thread when the program is loaded.
    if (project->levels && m_document.getProgram()) {
        columns.push_back(
            {getLevelTitle(Level::Statement), [project, getTest](int row) {
                 return createPercentCell(
                     getTest(row).hasCoverage
                         ? countTestCoverage(*project, Level::Statement, row).getFraction()
                         : std::nullopt);
             }});
    }
    if (!project->userData.answers.isEmpty() || !project->userData.defects.isEmpty())
        columns.push_back({Tr::tr("Risk"), [project](int row) {
                               return createOptionalCell(
                                   project->getPlanning().risks[row].getExposure(),
                                   maxCost * maxCost);
                           }});
    if (!project->faults->empty()) {
        columns.push_back(
            {Tr::tr("Faults"), [project](int row) {
                 const size_t faultCount = project->faults->entries.getRow(row).size();
                 return createNumberCell(double(faultCount),
                                         faultCount == 0 ? QString() : QString::number(faultCount));
             }});
    }
    columns.push_back(
        {Tr::tr("Obsolete"), [getTest](int row) { return Cell{.checked = getTest(row).obsolete}; },
         [this, getTest](int row, const QVariant &checked) {
             editTest(Tr::tr("Mark as Obsolete"), getTest(row).id,
                      [&](TestMetadata &metadata) { metadata.obsolete = checked.toBool(); });
         },
         Tr::tr("An obsolete test is never selected or ordered")});
    if (std::ranges::any_of(project->suite,
                            [](const TestCase &test) { return !test.message.isEmpty(); }))
        columns.push_back(
            {Tr::tr("Message"), [getTest](int row) { return Cell{getTest(row).message}; }});
    columns.push_back(createTextColumn(
        m_document, Tr::tr("Description"), [getTest](int row) { return getTest(row).description; },
        [getMutableMetadata](UserData &userData, int row) -> QString & {
            return getMutableMetadata(userData, row).description;
        }));
    m_tests->setTable(int(project->suite.size()), std::move(columns));
    showCurrentTest();
}

void TestsPage::showSeverities()
{
    const auto project = m_document.getProject();
    const auto getFaultName = [project](int row) { return project->faults->columns[row]; };
    const auto createSeverityCell = [project, getFaultName](int row) {
        const double value = project->userData.severities.value(getFaultName(row), 1);
        return createNumberCell(value, formatExactNumber(value));
    };
    const auto setSeverity = [this, getFaultName](int row, const QVariant &input) {
        if (const auto value = parseNumber(input.toString());
            value && *value >= 0 && *value <= maxSeverity)
            m_document.editUserData(Tr::tr("Change a Severity"), [&](UserData &userData) {
                userData.severities[getFaultName(row)] = *value;
            });
        else
            emit m_session.failed(Tr::tr("The severity must be a non-negative number."));
    };
    m_severities->setVisible(!project->faults->empty());
    m_severities->setTable(
        int(project->faults->columns.size()),
        {{Tr::tr("Fault"), [getFaultName](int row) { return Cell{getFaultName(row)}; }},
         {Tr::tr("Severity"), createSeverityCell, setSeverity,
          Tr::tr("A larger number is worse. It weighs the fault in APFDc.")}});
}

void TestsPage::showMeasuredCoverage()
{
    const auto project = m_document.getProject();
    const Level level = m_level->currentIndex() == 0 ? Level::Function : Level::Class;
    const auto coverageMatrix = project->getCoverageMatrix(level);
    std::vector<TableColumn> columns{
        {Tr::tr("Test"), [project](int row) { return Cell{project->suite[row].id}; }}};
    for (const Index index : project->levels->getCoverage(level).functionByColumn) {
        const CoveredFunction &function = project->results.baseline->coverage.functions[index];
        const QString title = level == Level::Function   ? function.name
                              : function.owner.isEmpty() ? function.file
                                                         : function.owner;
        columns.push_back({title,
                           [coverageMatrix, column = Index(columns.size() - 1)](int row) {
                               return createCheckCell(coverageMatrix->hasEntry(row, column));
                           },
                           {},
                           function.file + ": " + title});
    }
    m_measuredCoverage->setTable(int(project->suite.size()), std::move(columns));
}

void TestsPage::showCurrentTest()
{
    const std::optional<Index> test = m_session.getCurrentTestIndex();
    const QString message = test ? m_document.getProject()->suite[*test].message : QString();
    m_tests->setCurrentRow(test ? int(*test) : -1);
    m_message->setPlainText(message);
    m_message->setVisible(!message.isEmpty());
}

void TestsPage::addTests()
{
    const QStringList ids = promptForNames(this, m_addTests->text());
    m_document.editUserData(Tr::tr("Add Tests"), [&](UserData &userData) {
        double position = UserData::getMaxPosition(userData.tests);
        for (const QString &id : ids) {
            if (!m_document.getProject()->suite.findTest(id))
                userData.tests[id].position = ++position;
        }
    });
}

} // namespace faultline::ui
