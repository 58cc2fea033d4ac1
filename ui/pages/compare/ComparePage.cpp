#include "pages/compare/ComparePage.h"

#include "charts/CurvePlot.h"
#include "pages/common/TestCells.h"
#include "pages/compare/CompareForm.h"
#include "pages/compare/ExperimentView.h"
#include "widgets/Banner.h"
#include "widgets/ColumnFactory.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "workflow/reporting/ComparisonTables.h"

#include <QTabWidget>

namespace faultline::ui {

namespace {

// Names the best-scoring order, excluding the optimal order because it uses the fault matrix.
QString formatHeadline(const Comparison &comparison)
{
    const Axis axis = comparison.rankingAxis;
    const QString sizeText =
        Tr::tr("%n test(s)", nullptr, int(comparison.arena.tests.size())) + ", " +
        Tr::tr("%n fault(s)", nullptr, int(comparison.arena.faults->columns.size()));
    for (const ScoredOrdering &best : comparison.scoredOrderings) {
        if (!best.request.usesKnownFaults() && best.getScore(axis))
            return (axis == Axis::Tests ? Tr::tr("%1 leads with an APFD of %2, on %3")
                                        : Tr::tr("%1 leads with an APFDc of %2, on %3"))
                .arg(best.ordering->title, formatPercent(best.getScore(axis)), sizeText);
    }
    return sizeText;
}

} // namespace

ComparePage::ComparePage(Session &session, Actions &actions)
    : Page(session, actions), m_form(new CompareForm(m_document)),
      m_headline(assignObjectName("headline", createHeading({}, 1.35))),
      m_conclusion(assignObjectName("verdict", createPlainLabel())),
      m_tabs(assignObjectName("compareTabs", new QTabWidget)),
      m_experimentView(new ExperimentView(session)), m_problems(new Banner), m_plot(new CurvePlot),
      m_plotStack(new EmptyStateStack(m_plot)),
      m_ranking(assignObjectName("ranking", new TableView(Tr::tr("Ranking")))),
      m_orderTitle(createHeading()),
      m_order(assignObjectName("order", new TableView(Tr::tr("Order"))))
{
    m_ranking->setSelectionMode(QAbstractItemView::SingleSelection);
    m_order->enableRowMoving();
    m_ranking->stretchFirstColumn();
    m_discardButton = createButton(Tr::tr("Discard"), [this] {
        m_document.editCompareSettings(Tr::tr("Discard Your Order"), [](CompareSettings &settings) {
            settings.userOrder.clear();
        });
    });
    QWidget *order = createVBox(
        {m_orderTitle, markStretchable(m_order->createSearchPanel({m_discardButton})),
         createHintLabel(
             Tr::tr("Drag a test, or press Alt with an arrow key, to try an order of your own."))});
    m_conclusion->setWordWrap(true);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(
        createSplitter(Qt::Horizontal,
                       {{createSplitter(Qt::Vertical, {{m_plotStack, 5}, {m_ranking, 2}}), 21},
                        {addPadding(order, 4), 13}}),
        Tr::tr("Curves"));
    m_tabs->addTab(addPadding(m_experimentView, 4), Tr::tr("Statistics"));
    m_stateStack = new EmptyStateStack(
        createVBox({createHBox({markStretchable(m_headline), createActionButton(m_actions.mutate)}),
                    m_conclusion, m_problems,
                    markStretchable(createSplitter(Qt::Horizontal, {{m_form, 8}, {m_tabs, 33}}))}));
    connect(m_tabs, &QTabWidget::currentChanged, this, &ComparePage::startComparison);
    setContent(m_stateStack);

    const auto startGesture = [this] { m_gestureId = m_document.createGestureId(); };
    connect(m_order, &TableView::moveStarted, this, startGesture);
    connect(m_plot, &CurvePlot::budgetDragStarted, this, startGesture);
    connect(m_order, &TableView::rowMoved, this, &ComparePage::moveTest);
    connect(m_plot, &CurvePlot::budgetDragged, this, [this](double budget) {
        m_document.editCompareSettings(
            Tr::tr("Move the Budget"), [&](CompareSettings &settings) { settings.budget = budget; },
            m_gestureId);
    });
    connect(m_order, &TableView::rowSelected, this, [this](int row) {
        m_viewState.setCurrentTest(
            row < 0 ? QString() : m_comparison->arena.project->suite[(*m_listedTests)[row]].id);
    });
    connect(m_ranking, &TableView::rowSelected, this, [this](int row) {
        if (row >= 0) {
            m_selectedOrder = m_comparison->scoredOrderings[row].request;
            showComparison();
        }
    });
    connect(&m_document, &ProjectDocument::opened, this, [this] { m_selectedOrder.reset(); });
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::changesChanged,
                  &ProjectDocument::compareSettingsChanged},
                 [this] { startComparison(); });
}

void ComparePage::startComparison()
{
    const auto project = m_document.getProject();
    const auto changes = m_document.getChanges();
    const CompareSettings settings = m_document.getCompareSettings();
    m_compareChannel.cancelTask();
    if (project->suite.empty()) {
        m_stateStack->showEmptyState(
            Tr::tr("There are no tests to put in order yet."),
            m_document.isOpen()
                ? QList{m_actions.collect, m_actions.importCoverage, m_actions.importFaults}
                : QList{m_actions.open});
        return;
    }
    m_stateStack->showContent();
    m_form->refreshView();
    const Arena arena = buildArena(project, changes, settings.getArenaOptions());
    m_experimentView->cancelExperiment();
    if (m_tabs->currentIndex() == 1)
        m_experimentView->startExperiment(arena);
    m_compareChannel.startTask(
        [=, previous = m_comparison](const TaskContext &context) {
            return std::make_shared<const Comparison>(
                compareOrders(arena, settings, previous.get(), context));
        },
        [this](std::shared_ptr<const Comparison> comparison) {
            m_comparison = std::move(comparison);
            showComparison();
        });
}

int ComparePage::getSelectedRow() const
{
    const std::vector<ScoredOrdering> &scoredOrderings = m_comparison->scoredOrderings;
    auto match = std::ranges::find(
        scoredOrderings, m_selectedOrder,
        [](const ScoredOrdering &scoredOrdering) { return std::optional(scoredOrdering.request); });
    if (match == scoredOrderings.end())
        match = std::ranges::find_if(scoredOrderings, [](const ScoredOrdering &scoredOrdering) {
            return !scoredOrdering.request.usesKnownFaults();
        });
    return match != scoredOrderings.end() ? int(match - scoredOrderings.begin())
                                          : int(scoredOrderings.size()) - 1;
}

void ComparePage::showComparison()
{
    const Comparison &comparison = *m_comparison;
    const bool hasFaults = !comparison.arena.faults->empty();
    m_headline->setText(formatHeadline(comparison));
    m_conclusion->setText((comparison.conclusion + ' ' +
                           (comparison.arena.hasHeldOutMutants() ? getHeldOutNote() : QString()))
                              .trimmed());
    m_conclusion->setVisible(!m_conclusion->text().isEmpty() && m_tabs->currentIndex() == 0);
    m_problems->showMessage(Banner::Severity::Warning,
                            hasFaults ? comparison.missingInputMessages.join(' ') : QString());
    m_plot->setComparison(m_comparison, getSelectedRow());
    if (comparison.arena.tests.empty())
        m_plotStack->showEmptyState(
            Tr::tr("No test is selected, so there is nothing to put in order."));
    else if (!hasFaults)
        m_plotStack->showEmptyState(
            Tr::tr("Curves show how soon an order reveals faults, and there are none here. You can "
                   "also mark them by hand on the Tests page."),
            {m_actions.mutate, m_actions.importFaults, m_actions.collectFaulty});
    else
        m_plotStack->showContent();
    showRanking();
    showOrder();
}

void ComparePage::showRanking()
{
    const auto getScoredOrdering = [comparison = m_comparison](int row) -> const ScoredOrdering & {
        return comparison->scoredOrderings[row];
    };
    QList<QColor> colors;
    for (const ScoredOrdering &scoredOrdering : m_comparison->scoredOrderings)
        colors << m_plot->getCurveColor(scoredOrdering);
    const bool hasBudget = m_comparison->settings.budget.has_value();
    const auto appendTotal = [faultCount = m_comparison->arena.faults->columns.size()](Cell &cell,
                                                                                       int) {
        cell.text = Tr::tr("%1 of %2").arg(cell.text).arg(faultCount);
    };
    const ColumnFactory factory(
        defineRankingTable(m_comparison->arena.project->suite.hasDurations()), getScoredOrdering);
    m_ranking->setTable(
        int(colors.size()),
        {factory.createColumn(
             "title", {.decorate = [colors](Cell &cell, int row) { cell.swatch = colors[row]; }}),
         factory.createColumn("apfd", {.help = Tr::tr("Average percentage of faults detected: the "
                                                      "area under the curve, by tests run")}),
         factory.createColumn(
             "apfdc", {.help = Tr::tr("The same by time, with faults weighed by severity")}),
         factory.createColumn(
             "napfd",
             {.help = Tr::tr(
                  "The area within the budget, where a missed fault counts against the order")}),
         factory.createColumn("faults_found",
                              {.title = hasBudget ? Tr::tr("Found in budget") : QString(),
                               .decorate = appendTotal})});
    m_ranking->setCurrentRow(getSelectedRow());
}

void ComparePage::showOrder()
{
    const int selectedRow = getSelectedRow();
    const ScoredOrdering scoredOrdering =
        selectedRow < 0 ? ScoredOrdering{.ordering = std::make_shared<const Ordering>()}
                        : m_comparison->scoredOrderings[selectedRow];
    m_listedTests = std::make_shared<Indices>(scoredOrdering.ordering->tests());
    m_orderTitle->setText(scoredOrdering.ordering->title);
    m_discardButton->setVisible(selectedRow >= 0 && scoredOrdering.request.technique.isEmpty());

    const auto createTestCell = [listedTests = m_listedTests, project = m_comparison->arena.project,
                                 budgetTestCount =
                                     scoredOrdering.scoresWithinBudget.testCount](int row) {
        return Cell{.text = project->suite[(*listedTests)[row]].id,
                    .isMuted = size_t(row) >= budgetTestCount};
    };
    const auto createNewFaultsCell = [detections = scoredOrdering.scores.detections](int row) {
        const auto detection =
            std::ranges::lower_bound(detections, size_t(row + 1), {}, &Detection::position);
        if (detection == detections.end() || detection->position != size_t(row) + 1)
            return Cell();
        const size_t newFaultCount =
            detection->faultCount -
            (detection == detections.begin() ? 0 : std::prev(detection)->faultCount);
        return Cell{.text = QString("+%1").arg(newFaultCount),
                    .number = double(newFaultCount),
                    .tint = theme::orange};
    };
    m_order->setTable(int(m_listedTests->size()),
                      {{"#",
                        [](int row) {
                            return Cell{
                                .text = QString::number(row + 1), .number = row, .isMuted = true};
                        }},
                       {Tr::tr("Faults"),
                        createNewFaultsCell,
                        {},
                        Tr::tr("Faults that this test is the first to reveal")},
                       {Tr::tr("Test"), createTestCell},
                       {Tr::tr("Why"), [ordering = scoredOrdering.ordering](int row) {
                            return Cell{ordering->formatReason(ordering->rankedTests[row])};
                        }}});
    // Limit the test column to `availableWidth` so that the suffixes of long names stay visible.
    const int availableWidth =
        m_order->viewport()->width() - m_order->columnWidth(0) - m_order->columnWidth(1);
    if (availableWidth > m_order->columnWidth(1))
        m_order->setColumnWidth(2, std::min(availableWidth, m_order->columnWidth(2)));
    m_order->setCurrentRow(findTestRow(*m_listedTests, m_comparison->arena.project->suite.findTest(
                                                           m_viewState.getCurrentTestId())));
}

// Updates m_listedTests synchronously, so that `fromRow` is valid in the next drag event.
void ComparePage::moveTest(int fromRow, int toRow)
{
    const Index test = (*m_listedTests)[fromRow];
    m_listedTests->erase(m_listedTests->begin() + fromRow);
    m_listedTests->insert(m_listedTests->begin() + toRow, test);
    m_order->setCurrentRow(toRow);
    m_order->viewport()->update();
    m_selectedOrder = OrderRequest();
    m_viewState.setCurrentTest(m_comparison->arena.project->suite[test].id);
    m_compareChannel.cancelTask();
    m_document.editCompareSettings(
        Tr::tr("Move a Test"),
        [&](CompareSettings &settings) {
            settings.userOrder = m_comparison->arena.project->suite.getIds(*m_listedTests);
        },
        m_gestureId);
    startComparison();
}

} // namespace faultline::ui
