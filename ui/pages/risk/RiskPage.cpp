#include "pages/risk/RiskPage.h"

#include "charts/HeatMap.h"
#include "pages/common/LiveCurves.h"
#include "pages/common/TestCells.h"
#include "pages/risk/PlanForm.h"
#include "pages/risk/QuestionnaireForm.h"
#include "pages/risk/RiskTables.h"
#include "widgets/Banner.h"
#include "widgets/ColumnFactory.h"
#include "widgets/EditColumns.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/reporting/RiskTables.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

enum Tab { QuestionnaireTab, HeatMapTab, ScenariosTab, DefectsTab, QuestionsTab };

} // namespace

RiskPage::RiskPage(Session &session, Actions &actions)
    : Page(session, actions), m_headline(assignObjectName("headline", createHeading({}, 1.35))),
      m_warnings(assignObjectName("warnings", new Banner)), m_planForm(new PlanForm(m_document)),
      m_exposures(assignObjectName("exposures", new TableView(Tr::tr("Risk exposure")))),
      m_tabs(new QTabWidget), m_questionnaire(new QuestionnaireForm(m_document)),
      m_heatMap(assignObjectName("heatMap", new HeatMap)),
      m_defects(new TableView(Tr::tr("Defects"))),
      m_rounds(assignObjectName("rounds", new TableView(Tr::tr("Scenario rounds")))),
      m_scenarioGrid(assignObjectName("scenarioGrid", new TableView(Tr::tr("Scenarios")))),
      m_questions(assignObjectName("questions", new TableView(Tr::tr("Questions")))),
      m_selections(assignObjectName("selections", new TableView(Tr::tr("Selections")))),
      m_curves(new LiveCurves(session, {"risk", "original", "optimal"}, actions.importTable))
{
    m_selections->stretchFirstColumn();
    m_selections->setSortingEnabled(false);
    m_tabs->addTab(addPadding(m_questionnaire), Tr::tr("Questionnaire"));
    m_tabs->addTab(addPadding(createVBox({markStretchable(m_heatMap),
                                          createHintLabel(Tr::tr(
                                              "Requirements by probability, upward, and impact, "
                                              "across. Select cells to list only their tests."))})),
                   Tr::tr("Heat map"));
    m_tabs->addTab(addPadding(createScenariosTab()), Tr::tr("Scenarios"));
    m_tabs->addTab(addPadding(createDefectsTab()), Tr::tr("Defects"));
    m_tabs->addTab(addPadding(createQuestionsTab()), Tr::tr("Edit questions"));
    QWidget *left = createSplitter(
        Qt::Vertical, {{m_exposures->createSearchPanel({m_planForm}), 13}, {m_selections, 5}});
    QWidget *right = createSplitter(Qt::Vertical, {{m_tabs, 5}, {m_curves, 3}});
    m_stateStack = new EmptyStateStack(createVBox(
        {createHBox({markStretchable(m_headline), createActionButton(actions.exportQuestionnaire),
                     createActionButton(actions.exportRunSheet)}),
         m_warnings, markStretchable(createSplitter(Qt::Horizontal, {{left, 1}, {right, 1}}))}));
    setContent(m_stateStack);

    connect(m_exposures, &TableView::rowSelected, this, [this](int row) {
        m_viewState.setCurrentTest(row < 0 ? QString() : m_project->suite[m_listedTests[row]].id);
        showTab();
    });
    new QShortcut(Qt::Key_Return, m_exposures, m_questionnaire, qOverload<>(&QWidget::setFocus),
                  Qt::WidgetShortcut);
    connect(m_questionnaire, &QuestionnaireForm::finished, this,
            &RiskPage::selectNextUnansweredTest);
    connect(m_heatMap, &HeatMap::itemSelectionChanged, this, &RiskPage::showExposures);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_heatMap->clearSelection();
        showTab();
    });
    connect(&m_document, &ProjectDocument::opened, this, [this] {
        m_listedTests.clear();
        m_exposures->setTable(0, {});
    });
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::programChanged,
                  &ProjectDocument::changesChanged},
                 [this] { runAfterPlanning([this] { refreshView(); }); });
    watchSignals({&ViewState::currentTestChanged}, [this] {
        if (const int row = findTestRow(m_listedTests,
                                        m_project->suite.findTest(m_viewState.getCurrentTestId()));
            row >= 0 && !m_exposures->getSelectedRows().contains(row)) {
            m_exposures->setCurrentRow(row);
            showTab();
        }
    });
}

QWidget *RiskPage::createScenariosTab()
{
    m_scenarioGrid->enableMatrixMode();
    const auto addScenarios = [this] {
        const QStringList names = promptForNames(this, Tr::tr("Add Scenarios"));
        m_document.editUserData(Tr::tr("Add Scenarios"), [&](UserData &userData) {
            for (const QString &name : names)
                userData.scenarios.insert(
                    name,
                    userData.scenarios.value(
                        name, {.position = UserData::getMaxPosition(userData.scenarios) + 1}));
        });
    };
    const auto removeScenario = [this] {
        const int row = m_rounds->getCurrentRow();
        const QString name =
            row < 0 ? QString() : m_project->getPlanning().plan.scenarios[row].scenario;
        m_document.editUserData(Tr::tr("Remove a Scenario"),
                                [&](UserData &userData) { userData.scenarios.remove(name); });
    };
    return createSplitter(
        Qt::Vertical,
        {{m_rounds, 1},
         {m_scenarioGrid->createSearchPanel({createButton(Tr::tr("Add…"), addScenarios),
                                             createButton(Tr::tr("Remove"), removeScenario)}),
          1}});
}

QWidget *RiskPage::createDefectsTab()
{
    const auto addDefects = [this] {
        const auto project = m_project;
        const Indices tests = getSelectedTests();
        const QStringList names =
            tests.empty()
                ? QStringList()
                : promptForNames(this, Tr::tr("Add defects that the chosen tests revealed"));
        m_document.editUserData(Tr::tr("Add Defects"), [&](UserData &userData) {
            for (const QString &name : names) {
                for (const Index test : tests)
                    userData.defects[name][project->suite[test].id].release =
                        project->getPlanning().defects.evaluatedRelease;
            }
        });
    };
    const auto removeDefects = [this] {
        const auto keys = listDefectKeys(m_project->userData);
        m_document.editUserData(Tr::tr("Remove Defects"), [&](UserData &userData) {
            for (const int row : m_defects->getSelectedRows()) {
                userData.defects[keys[row].first].remove(keys[row].second);
                if (userData.defects[keys[row].first].isEmpty())
                    userData.defects.remove(keys[row].first);
            }
        });
    };
    return m_defects->createSearchPanel({createButton(Tr::tr("Add to Chosen Tests…"), addDefects),
                                         createButton(Tr::tr("Remove"), removeDefects)});
}

QWidget *RiskPage::createQuestionsTab()
{
    const auto addQuestion = [this] {
        m_document.editUserData(Tr::tr("Add a Question"), [](UserData &userData) {
            // A random ID avoids collisions with old answers and with questions that other users
            // add.
            const QString id = 'q' + QUuid::createUuid().toString(QUuid::Id128).left(6);
            ByName<Question> &questions = getMutableQuestions(userData);
            questions[id] = {CustomerCost,
                             UserData::getMaxPosition(questions) + 1,
                             1,
                             Tr::tr("New question"),
                             {Tr::tr("Very low"), Tr::tr("Low"), Tr::tr("Medium"), Tr::tr("High"),
                              Tr::tr("Very high")}};
        });
    };
    const auto removeQuestion = [this] {
        const Questions questions = getSortedQuestions(m_project->userData.questions);
        if (const int row = m_questions->getCurrentRow(); row >= 0 && questions.size() > 1)
            m_document.editUserData(Tr::tr("Remove a Question"), [&](UserData &userData) {
                getMutableQuestions(userData).remove(questions[row].first);
            });
    };
    return createVBox(
        {markStretchable(m_questions),
         createHBox({markStretchable(createHintLabel(Tr::tr(
                         "Answers stay for as long as their question and their choice do."))),
                     createButton(Tr::tr("Add"), addQuestion),
                     createButton(Tr::tr("Remove"), removeQuestion)})});
}

Indices RiskPage::getSelectedTests() const
{
    Indices tests;
    for (const int row : m_exposures->getSelectedRows())
        tests.push_back(m_listedTests[row]);
    std::ranges::sort(tests);
    return tests;
}

void RiskPage::refreshView()
{
    const auto project = m_project = m_document.getProject();
    if (project->suite.empty()) {
        m_stateStack->showEmptyState(
            Tr::tr("Risk is assessed test by test. Bring a spreadsheet of tests to start."),
            m_document.isOpen() ? QList{m_actions.importTable, m_actions.pasteTable}
                                : QList{m_actions.open});
        return;
    }
    const Planning &planning = project->getPlanning();
    m_curves->refreshCurves();
    m_stateStack->showContent();
    m_headline->setText(planning.formatSummary(project->suite));
    m_warnings->showMessage(Banner::Severity::Warning,
                            planning.getWarnings(project->suite).join(' '));
    m_planForm->refreshView();
    showSelections(*m_selections, planning.plan);
    showExposures();
    showTab();
}

// Answers change the row order, so the selection is restored by test index.
void RiskPage::showExposures()
{
    const auto project = m_project;
    Indices selectedTests = getSelectedTests();
    m_listedTests = project->getPlanning().plan.ranking;
    if (const auto heatMapTests = m_heatMap->getSelectedTests())
        std::erase_if(m_listedTests,
                      [&](Index test) { return !std::ranges::binary_search(*heatMapTests, test); });
    if (selectedTests.empty() && !m_listedTests.empty())
        selectedTests = {m_project->suite.findTest(m_viewState.getCurrentTestId())
                             .value_or(m_listedTests.front())};

    const auto getTestIndex = [listedTests = std::make_shared<const Indices>(m_listedTests)](
                                  int row) { return (*listedTests)[row]; };
    const auto getTest = [project, getTestIndex](int row) -> const TestCase & {
        return project->suite[getTestIndex(row)];
    };
    const auto records = std::make_shared<const std::vector<ExposureRow>>(
        buildExposureRows(*project, m_listedTests));
    const auto getRisk = [records](int row) -> const TestRisk & { return (*records)[row].risk; };
    const ColumnFactory factory(defineExposureTable(), [records](int row) -> const ExposureRow & {
        return (*records)[row];
    });
    const auto tintSelectedCell = [records](Cell &cell, int row) {
        cell.tint = (*records)[row].isSelected ? theme::green : QColor();
    };
    const auto labelSelectedCell = [records](Cell &cell, int row) {
        cell.text = (*records)[row].isSelected ? Tr::tr("run") : QString();
    };
    const TableColumn priorityClass = factory.createColumn("priority_class");
    m_exposures->setTable(
        int(m_listedTests.size()),
        {factory.createColumn("id", {.decorate = tintSelectedCell}),
         factory.createColumn("selected", {.title = Tr::tr("Plan"), .decorate = labelSelectedCell}),
         factory.createColumn("exposure", {.help = Tr::tr("Probability times cost"),
                                           .barMaximum = maxCost * maxCost}),
         factory.createColumn(
             "cost",
             {.help = Tr::tr("The mean of the customer's and the vendor's cost, from 1 to 5")}),
         factory.createColumn(
             "probability",
             {Tr::tr("P"),
              Tr::tr("Severity probability, from 1 to 5, by the defects of earlier releases")}),
         createNumberColumn(m_document, priorityClass.title, {1, 4}, priorityClass.getCell,
                            [getTest](UserData &userData, int row, std::optional<double> value) {
                                userData.tests[getTest(row).id].priorityClass =
                                    qRound(value.value_or(defaultPriorityClass));
                            }),
         {Tr::tr("By hand"),
          [getTest](int row) { return Cell{.checked = getTest(row).isManuallySelected}; },
          [this, getTest](int row, const QVariant &checked) {
              m_document.editUserData(Tr::tr("Pick a Test"), [&](UserData &userData) {
                  userData.tests[getTest(row).id].isManuallySelected = checked.toBool();
              });
          }},
         {Tr::tr("Description"), [getTest, getRisk](int row) {
              const QString caveat = getRisk(row).formatCaveat();
              return Cell{.text = caveat.isEmpty()
                                      ? getTest(row).description
                                      : QString("(%1) %2").arg(caveat, getTest(row).description),
                          .tint = caveat.isEmpty() ? QColor() : theme::orange};
          }}});
    QList<int> rows;
    for (int row = 0; row < std::ssize(m_listedTests); ++row) {
        if (std::ranges::binary_search(selectedTests, m_listedTests[row]))
            rows << row;
    }
    m_exposures->setSelectedRows(rows);
}

void RiskPage::showTab()
{
    // A large project is planned in the background; refreshView() runs when that finishes.
    if (m_project != m_document.getProject())
        return;
    switch (m_tabs->currentIndex()) {
    case QuestionnaireTab:
        return m_questionnaire->showTests(m_project, getSelectedTests());
    case HeatMapTab:
        return m_heatMap->setRequirements(m_project->getPlanning().port.requirements);
    case ScenariosTab:
        showScenarioRounds(*m_rounds, m_document);
        return showScenarioGrid(*m_scenarioGrid, m_document);
    case DefectsTab:
        return showDefects(*m_defects, m_document);
    default:
        return showQuestions(*m_questions, m_document);
    }
}

void RiskPage::selectNextUnansweredTest()
{
    const Indices selectedTests = getSelectedTests();
    const std::vector<TestRisk> &risks = m_project->getPlanning().risks;
    const auto next = std::ranges::find_if(m_listedTests, [&](Index test) {
        return risks[test].unansweredCount > 0 && !std::ranges::binary_search(selectedTests, test);
    });
    if (next != m_listedTests.end()) {
        m_exposures->setSelectedRows({int(next - m_listedTests.begin())});
        m_viewState.setCurrentTest(m_project->suite[*next].id);
        showTab();
    }
}

} // namespace faultline::ui
