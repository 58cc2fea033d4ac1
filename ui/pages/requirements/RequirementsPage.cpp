#include "pages/requirements/RequirementsPage.h"

#include "pages/common/LiveCurves.h"
#include "pages/requirements/FactorForm.h"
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

RequirementsPage::RequirementsPage(Session &session, Actions &actions)
    : Page(session, actions), m_addAction(new QAction(Tr::tr("Add Requirements…"), this)),
      m_headline(assignObjectName("headline", createHeading({}, 1.35))),
      m_untested(assignObjectName("untested", new Banner)),
      m_requirements(assignObjectName("requirementTable", new TableView(Tr::tr("Requirements")))),
      m_tabs(new QTabWidget),
      m_priorities(assignObjectName("priorities", new TableView(Tr::tr("Weighted priority")))),
      m_traceability(assignObjectName("traceability", new TableView(Tr::tr("Traceability")))),
      m_form(new FactorForm(m_document)),
      m_curves(new LiveCurves(session, {"port", "original", "optimal"}, actions.importTable))
{
    m_traceability->enableMatrixMode();
    m_tabs->addTab(addPadding(m_priorities->createSearchPanel()), Tr::tr("Tests by priority"));
    m_tabs->addTab(addPadding(m_traceability->createSearchPanel()), Tr::tr("Traceability"));
    QWidget *left = createSplitter(
        Qt::Vertical,
        {{m_requirements->createSearchPanel(
              {createActionButton(m_addAction),
               createButton(Tr::tr("Remove"), [this] { removeSelectedRequirements(); })}),
          1},
         {m_tabs, 1}});
    m_stateStack = new EmptyStateStack(createVBox(
        {m_headline, m_untested,
         markStretchable(createSplitter(
             Qt::Horizontal,
             {{left, 13}, {createVBox({m_form, markStretchable(m_curves)}, 12), 10}}))}));
    setContent(m_stateStack);

    connect(m_addAction, &QAction::triggered, this, [this] {
        const QStringList ids = promptForNames(this, m_addAction->text());
        m_document.editUserData(Tr::tr("Add Requirements"), [&](UserData &userData) {
            for (const QString &id : ids)
                userData.requirements[id];
        });
    });
    connect(m_requirements, &TableView::rowSelected, this,
            [this] { m_form->showRequirements(getSelectedIds()); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &RequirementsPage::showTests);
    watchSignals({&ProjectDocument::projectChanged},
                 [this] { runAfterPlanning([this] { refreshView(); }); });
}

QStringList RequirementsPage::getSelectedIds() const
{
    QStringList ids;
    for (const int row : m_requirements->getSelectedRows())
        ids << m_project->getPlanning().port.requirements[row].id;
    return ids;
}

void RequirementsPage::refreshView()
{
    const auto project = m_document.getProject();
    const std::vector<RequirementValue> &requirements = project->getPlanning().port.requirements;
    if (requirements.empty()) {
        m_stateStack->showEmptyState(
            Tr::tr("There are no requirements yet. With them, tests can be ordered "
                   "by the value of what they check."),
            m_document.isOpen() ? QList{m_actions.importTable, m_addAction}
                                : QList{m_actions.open});
        return;
    }
    m_project = project;
    m_curves->refreshCurves();
    m_stateStack->showContent();
    QStringList untestedIds;
    for (const RequirementValue &value : requirements) {
        if (value.tests.empty())
            untestedIds << value.id;
    }
    const auto unansweredCount = std::ranges::count_if(
        requirements, [](const RequirementValue &value) { return value.unansweredCount > 0; });
    m_headline->setText(
        Tr::tr("%n requirement(s), %1 left to answer", nullptr, int(requirements.size()))
            .arg(unansweredCount));
    m_untested->showMessage(
        Banner::Severity::Warning,
        untestedIds.isEmpty()
            ? QString()
            : Tr::tr("No test checks: %1")
                  .arg(untestedIds.mid(0, 20).join(", ") + (untestedIds.size() > 20 ? ", …" : "")));
    showRequirements();
    showTests();
    if (m_requirements->getCurrentRow() < 0)
        m_requirements->setCurrentRow(0);
    m_form->showRequirements(getSelectedIds());
}

void RequirementsPage::showRequirements()
{
    const auto getRequirementValue = [project = m_project](int row) -> const RequirementValue & {
        return project->getPlanning().port.requirements[row];
    };
    const auto getMutableRequirement = [getRequirementValue](UserData &userData,
                                                             int row) -> Requirement & {
        return userData.requirements[getRequirementValue(row).id];
    };
    const auto createScoreColumn = [&](const QString &title,
                                       std::optional<double> Requirement::*field) {
        return createNumberColumn(
            m_document, title, {1, 10},
            [getRequirementValue, field](int row) {
                return createOptionalCell(getRequirementValue(row).definition.*field);
            },
            [getMutableRequirement, field](UserData &userData, int row,
                                           std::optional<double> value) {
                getMutableRequirement(userData, row).*field = value;
            });
    };
    const ColumnFactory factory(defineRequirementTable(), getRequirementValue);
    const auto tintUnansweredCell = [getRequirementValue](Cell &cell, int row) {
        cell.tint = getRequirementValue(row).unansweredCount > 0 ? theme::orange : QColor();
    };
    const auto tintUntestedCell = [getRequirementValue](Cell &cell, int row) {
        cell.tint = getRequirementValue(row).tests.empty() ? theme::vermilion : QColor();
    };
    m_requirements->setTable(
        int(m_project->getPlanning().port.requirements.size()),
        {factory.createColumn("id", {.title = Tr::tr("Id"), .decorate = tintUnansweredCell}),
         createTextColumn(
             m_document, Tr::tr("Title"),
             [getRequirementValue](int row) { return getRequirementValue(row).definition.title; },
             [getMutableRequirement](UserData &userData, int row) -> QString & {
                 return getMutableRequirement(userData, row).title;
             }),
         factory.createColumn(
             "pfv",
             {.help = Tr::tr("Prioritization factor value: the weighted mean of the four factors"),
              .barMaximum = 10}),
         factory.createColumn(
             "asfd",
             {.help = Tr::tr("Its share of the severity found in the release being judged")}),
         factory.createColumn("tests", {.decorate = tintUntestedCell}),
         createScoreColumn(Tr::tr("Prob."), &Requirement::probability),
         createScoreColumn(Tr::tr("Impact"), &Requirement::impact),
         factory.createColumn(
             "risk",
             {.help = Tr::tr("Probability times impact, each from 1 to 10"), .barMaximum = 100}),
         createListColumn(
             m_document, Tr::tr("Depends on"),
             [getRequirementValue](int row) {
                 return getRequirementValue(row).definition.dependsOn;
             },
             [getMutableRequirement](UserData &userData, int row) -> QStringList & {
                 return getMutableRequirement(userData, row).dependsOn;
             })});
}

void RequirementsPage::showTests()
{
    const auto project = m_project;
    const Port &port = project->getPlanning().port;
    if (m_tabs->currentIndex() == 1) {
        std::vector<TableColumn> columns{
            {Tr::tr("Test"), [project](int row) { return Cell{project->suite[row].id}; }}};
        for (Index column = 0; column < port.requirements.size(); ++column) {
            const QString id = port.requirements[column].id;
            const auto setTraceLink = [this, project, id](int row, const QVariant &checked) {
                m_document.editUserData(Tr::tr("Map a Test"), [&](UserData &userData) {
                    setListMembership(userData.tests[project->suite[row].id].requirements, id,
                                      checked.toBool());
                });
            };
            columns.push_back(
                {id,
                 [project, column](int row) {
                     return createCheckCell(
                         project->getPlanning().port.requirementsByTest.hasEntry(row, column));
                 },
                 setTraceLink, port.requirements[column].definition.title});
        }
        m_traceability->setTable(int(project->suite.size()), std::move(columns));
        return;
    }
    const std::vector<double> priorities = port.computeWeightedPriorities(true);
    Indices order = project->getActiveTests();
    std::ranges::stable_sort(order, std::greater(), [&](Index test) { return priorities[test]; });
    const auto getTest = [project, order](int row) -> const TestCase & {
        return project->suite[order[row]];
    };
    m_priorities->setTable(
        int(order.size()),
        {{Tr::tr("Test"), [getTest](int row) { return Cell{getTest(row).id}; }},
         {Tr::tr("Weighted priority"),
          [priorities, order](int row) {
              return createOptionalCell(priorities[order[row]], priorities[order[0]]);
          }},
         createListColumn(
             m_document, Tr::tr("Requirements"),
             [project, getTest](int row) {
                 return project->userData.tests[getTest(row).id].requirements;
             },
             [getTest](UserData &userData, int row) -> QStringList & {
                 return userData.tests[getTest(row).id].requirements;
             }),
         {Tr::tr("Description"), [getTest](int row) { return Cell{getTest(row).description}; }}});
}

void RequirementsPage::removeSelectedRequirements()
{
    const QStringList ids = getSelectedIds();
    const auto isRemoved = [&](const QString &id) { return ids.contains(id); };
    m_document.editUserData(Tr::tr("Remove Requirements"), [&](UserData &userData) {
        for (const QString &id : ids)
            userData.requirements.remove(id);
        for (Requirement &requirement : userData.requirements)
            requirement.dependsOn.removeIf(isRemoved);
        for (TestMetadata &metadata : userData.tests)
            metadata.requirements.removeIf(isRemoved);
    });
}

} // namespace faultline::ui
