#include "pages/overview/OverviewPage.h"

#include "charts/PercentagePlot.h"
#include "widgets/Banner.h"
#include "widgets/ColumnFactory.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/reporting/OverviewTables.h"
#include "workflow/reporting/Reporting.h"

namespace faultline::ui {

namespace {

void showRows(TableView *table, const std::vector<QStringList> &rows,
              const report::TableDefinition<QStringList> &definition, const QStringList &keys)
{
    const ColumnFactory factory(
        definition, [records = std::make_shared<const std::vector<QStringList>>(rows)](int row) {
            return (*records)[row];
        });
    std::vector<TableColumn> columns;
    for (const QString &key : keys)
        columns.push_back(factory.createColumn(key));
    table->setTable(int(rows.size()), columns);
}

} // namespace

OverviewPage::OverviewPage(Session &session, Actions &actions)
    : Page(session, actions), m_headline(assignObjectName("headline", createHeading({}, 1.8))),
      m_details(assignObjectName("rest", createPlainLabel())), m_warnings(new Banner),
      m_budgetText(assignObjectName("budgetText", createHeading())),
      m_budget(assignObjectName("budgetSlider", new QSlider(Qt::Horizontal))),
      m_coverageTable(assignObjectName("shares", new TableView(Tr::tr("What a budget buys")))),
      m_budgetPlot(
          assignObjectName("budgetPlot", new PercentagePlot(Tr::tr("What a budget buys")))),
      m_gaps(new TableView(Tr::tr("Untested changes"))), m_gapsStack(new EmptyStateStack(m_gaps)),
      m_risks(new TableView(Tr::tr("Top risks"))), m_risksStack(new EmptyStateStack(m_risks)),
      m_trend(new PercentagePlot(Tr::tr("Trend"))), m_trendStack(new EmptyStateStack(m_trend))
{
    m_details->setWordWrap(true);
    m_budget->setAccessibleName(Tr::tr("Budget"));
    m_gaps->setTextElideMode(Qt::ElideLeft);
    m_risks->setTextElideMode(Qt::ElideLeft);
    m_risks->stretchFirstColumn();
    QWidget *budget =
        createSplitter(Qt::Horizontal,
                       {{createVBox({m_budgetText, m_budget, markStretchable(m_coverageTable)}), 2},
                        {m_budgetPlot, 3}});
    QWidget *details = createSplitter(
        Qt::Horizontal,
        {{createVBox({createHeading(Tr::tr("Untested changes")), markStretchable(m_gapsStack)}), 1},
         {createVBox({createHeading(Tr::tr("Top risks")), markStretchable(m_risksStack)}), 1},
         {createVBox({createHeading(Tr::tr("Trend")), markStretchable(m_trendStack)}), 1}});
    m_stateStack = new EmptyStateStack(
        createVBox({m_headline, m_details, m_warnings,
                    markStretchable(createSplitter(Qt::Vertical, {{budget, 1}, {details, 1}}))},
                   10));
    setContent(m_stateStack);
    connect(m_budget, &QSlider::valueChanged, this, &OverviewPage::showBudget);
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::changesChanged},
                 [this] { loadOverview(); });
}

void OverviewPage::loadOverview()
{
    const auto project = m_document.getProject();
    m_overviewChannel.cancelTask();
    if (project->suite.empty()) {
        m_stateStack->showEmptyState(
            m_document.isOpen() ? Tr::tr("This project has no tests yet.")
                                : Tr::tr("Open a project to see its tests."),
            m_document.isOpen() ? QList{m_actions.collect, m_actions.importTable}
                                : QList{m_actions.open});
        return;
    }
    m_overviewChannel.startTask(
        [project, changes = m_document.getChanges()](const TaskContext &context) {
            return std::pair(
                std::make_shared<const Overview>(buildOverview(project, changes, context)),
                computeTrend(*project));
        },
        [this](const std::pair<std::shared_ptr<const Overview>, std::vector<TrendPoint>> &result) {
            m_overview = result.first;
            showOverview(result.second);
        });
}

void OverviewPage::showOverview(const std::vector<TrendPoint> &trend)
{
    m_stateStack->showContent();
    m_headline->setText(m_overview->recommendation);
    m_details->setText(m_overview->remainderSummary);
    m_warnings->showMessage(Banner::Severity::Warning, m_overview->warnings.join(' '));
    m_budgetPlot->setChart(buildBudgetChart(*m_overview));
    const QSignalBlocker signalBlocker(m_budget);
    m_budget->setRange(0, int(m_overview->tests.size()));
    m_budget->setValue(int(m_overview->recommendedCount));
    showBudget();
    showRows(m_gaps, m_overview->gaps, defineUntestedChangeTable(),
             {"function", "state", "location"});
    m_overview->gaps.empty()
        ? m_gapsStack->showEmptyState(Tr::tr("No changed code is known to be untested."))
        : m_gapsStack->showContent();
    showRows(m_risks, m_overview->risks, defineTopRiskTable(), {"id", "exposure", "selected"});
    m_overview->risks.empty()
        ? m_risksStack->showEmptyState(Tr::tr("Answer the questions on the Risk page to see them."))
        : m_risksStack->showContent();
    m_trend->setChart(buildTrendChart(trend));
    trend.size() < 2 ? m_trendStack->showEmptyState(Tr::tr("A trend takes two runs or more."))
                     : m_trendStack->showContent();
}

void OverviewPage::showBudget()
{
    if (!m_overview)
        return;
    const size_t testCount = m_budget->value();
    m_budgetText->setText(m_overview->formatBudget(testCount));
    m_budgetPlot->setMarkerPosition(double(testCount));
    m_coverageTable->setTable(
        int(m_overview->metrics.size()),
        {{Tr::tr("They cover"),
          [overview = m_overview](int row) { return Cell{overview->metrics[row].title}; }},
         {Tr::tr("Share"), [overview = m_overview, testCount](int row) {
              return createPercentCell(overview->metrics[row].fractions[testCount]);
          }}});
}

} // namespace faultline::ui
