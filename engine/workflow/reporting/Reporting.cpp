#include "workflow/reporting/Reporting.h"

#include "core/Files.h"
#include "core/Format.h"
#include "core/Process.h"
#include "core/Tr.h"
#include "workflow/comparison/Comparison.h"
#include "workflow/project/CoverageReport.h"
#include "workflow/reporting/ComparisonTables.h"
#include "workflow/reporting/OverviewTables.h"

#include <QDir>

#include <set>

namespace faultline {

namespace {

using report::Section;
using Rows = std::vector<QStringList>;

// Returns `rows` preceded by `header`, omitting empty columns other than the first.
Rows prependHeader(const QStringList &header, Rows rows)
{
    if (rows.empty())
        return rows;
    rows.insert(rows.begin(), header);
    for (qsizetype column = header.size() - 1; column > 0; --column) {
        if (std::all_of(rows.begin() + 1, rows.end(),
                        [&](const QStringList &row) { return row[column].isEmpty(); }))
            std::ranges::for_each(rows, [&](QStringList &row) { row.removeAt(column); });
    }
    return rows;
}

Section buildBudgetSection(const Overview &overview)
{
    Section section{
        .title = Tr::tr("What a budget buys"),
        .paragraphs = {Tr::tr(
            "The share that the first tests cover, when those that have to run go first.")},
        .table = {{Tr::tr("Budget")}},
        .hasSlider = true};
    for (const Overview::Metric &measure : overview.metrics)
        section.table.front() << measure.title;
    const size_t testCount = overview.tests.size();
    std::set<size_t> counts{overview.recommendedCount, (overview.recommendedCount + 3) / 4,
                            (overview.recommendedCount + 1) / 2, (testCount + 1) / 2, testCount};
    counts.erase(0);
    for (const size_t count : counts) {
        QStringList &row = section.table.emplace_back(QStringList{overview.formatBudget(count)});
        for (const Overview::Metric &measure : overview.metrics)
            row << formatPercent(measure.fractions[count]);
    }
    return section;
}

Section buildOrdersSection(const Arena &arena, const TaskContext &context)
{
    CompareSettings settings = loadCompareSettings(*arena.project);
    settings.axis = Axis::Tests;
    settings.showsBand = false;
    const Comparison comparison = compareOrders(arena, settings, nullptr, context);
    const auto ranking = defineRankingTable(arena.project->suite.hasDurations())
                             .selectColumns({"title", "apfd", "apfdc"});
    Section section{.title = Tr::tr("How soon faults are found"),
                    .paragraphs = {comparison.conclusion},
                    .chart = report::Chart{Tr::tr("Tests run"), Tr::tr("Faults found"), {}},
                    .table = {ranking.getTitles()}};
    for (const ScoredOrdering &scoredOrdering : comparison.scoredOrderings) {
        report::Chart::Line &line = section.chart->lines.emplace_back(
            report::Chart::Line{scoredOrdering.ordering->title, {}});
        for (const CurvePoint &point : scoredOrdering.curve)
            line.points << QPointF(point.x, point.fraction);
        section.table.push_back(ranking.formatRow(scoredOrdering));
    }
    return section;
}

Section buildMethodSection(const Arena &arena)
{
    const Project &project = *arena.project;
    Rows rows{{Tr::tr("Tests"), QString::number(arena.tests.size())}};
    if (project.results.baseline)
        rows.push_back(
            {Tr::tr("Statements covered"),
             formatPercent(countProgramCoverage(project, Level::Statement).getFraction())});
    if (project.results.mutants)
        rows.push_back({Tr::tr("Mutants"), project.results.mutants->formatSummary()});
    if (!arena.faults->empty())
        rows.push_back({std::array{QString(), Tr::tr("Recorded faults"), Tr::tr("Defects"),
                                   Tr::tr("Detected mutants"),
                                   Tr::tr("Latest failures")}[size_t(arena.source)],
                        QString::number(arena.faults->columns.size())});
    QStringList paragraphs;
    if (project.results.baseline)
        paragraphs << Tr::tr(
            "A test has to run if it is new, failed last time, or executes or reads something that "
            "has changed. That assumes that tests are deterministic, and that nothing outside the "
            "project has changed.");
    if (arena.hasInput(RequiredInput::Risk))
        paragraphs << Tr::tr("A test's risk exposure is the cost of a fault times its probability, "
                             "each from 1 to 5.");
    if (!arena.faults->empty())
        paragraphs
            << Tr::tr("APFD is the area under an order's curve: the higher, the sooner it "
                      "finds faults. APFDc is "
                      "the same by time. Only the optimal or best known order knows the faults.")
            << Tr::tr("A lead counts as more than chance if p is under 0.05. Â12 is the chance "
                      "that the leader finds a fault sooner than the other finds one.");
    return {.title = Tr::tr("Inputs and method"),
            .paragraphs = paragraphs,
            .table = prependHeader({Tr::tr("Input"), Tr::tr("Value")}, rows)};
}

// Runs faultline-gui, because PDF rendering requires fonts and a painter, which the engine and the
// CLI lack.
QByteArray renderPdf(const report::Document &document, const TaskContext &context)
{
    Command command{
        .arguments = {QCoreApplication::applicationDirPath() + "/faultline-gui", "--print"},
        .input = report::renderPrintableHtml(document)};
    command.environment.insert("QT_QPA_PLATFORM", "offscreen");
    return runTool(command, "faultline", context);
}

} // namespace

report::Chart buildBudgetChart(const Overview &overview)
{
    report::Chart chart{Tr::tr("Tests run"), Tr::tr("Share covered"), {}};
    for (const Overview::Metric &measure : overview.metrics) {
        QList<QPointF> &points =
            chart.lines.emplace_back(report::Chart::Line{measure.title, {}}).points;
        for (size_t count = 0; count < measure.fractions.size(); ++count) {
            if (count == 0 || count + 1 == measure.fractions.size() ||
                measure.fractions[count] != measure.fractions[count - 1])
                points << QPointF(double(count), measure.fractions[count]);
        }
    }
    return chart;
}

report::Chart buildTrendChart(const std::vector<TrendPoint> &trend)
{
    report::Chart chart{Tr::tr("Number of the run"),
                        Tr::tr("Share of the suite"),
                        {{Tr::tr("Tests run"), {}}, {Tr::tr("Failing tests"), {}}},
                        false,
                        1};
    for (const TrendPoint &point : trend) {
        chart.lines[0].points << QPointF(double(point.run), point.executedFraction);
        chart.lines[1].points << QPointF(double(point.run), point.failingFraction);
    }
    return chart;
}

report::Document buildReport(const std::shared_ptr<const Project> &project,
                             const std::shared_ptr<const Changes> &changes,
                             const TaskContext &context)
{
    report::Document document{
        .title = Tr::tr("Test report for %1")
                     .arg(QDir(project->directory).absolutePath().section('/', -1)),
        .overview = buildOverview(project, changes, context)};
    const Overview &overview = document.overview;
    document.subtitle = QDate::currentDate().toString(Qt::ISODate) +
                        (overview.versions.isEmpty() ? "" : " · " + overview.versions);
    std::vector<Section> &sections = document.sections;
    // Past faults are unrelated to the current change, so the arena is built without it.
    const Arena arena = buildArena(project, nullptr);
    if (!overview.metrics.empty())
        sections.push_back(buildBudgetSection(overview));
    if (!arena.faults->empty())
        sections.push_back(buildOrdersSection(arena, context));
    if (overview.recommendedCount > 0)
        sections.push_back({.title = Tr::tr("Tests to run"),
                            .table = prependHeader(
                                {Tr::tr("Test"), Tr::tr("Time"), Tr::tr("Reason")},
                                {overview.tests.begin(),
                                 overview.tests.begin() + qsizetype(overview.recommendedCount)})});
    if (!overview.risks.empty())
        sections.push_back(
            {.title = Tr::tr("Top risks"),
             .table = prependHeader(defineTopRiskTable().getTitles(), overview.risks)});
    if (!overview.gaps.empty())
        sections.push_back(
            {.title = Tr::tr("Untested changes"),
             .table = prependHeader(defineUntestedChangeTable().getTitles(), overview.gaps)});
    if (const std::vector<TrendPoint> trend = computeTrend(*project); trend.size() > 1)
        sections.push_back({.title = Tr::tr("Trend"), .chart = buildTrendChart(trend)});
    sections.push_back(buildMethodSection(arena));
    return document;
}

void writeReport(const report::Document &document, const QString &path, const TaskContext &context)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "xlsx")
        report::writeXlsx(document, path);
    else if (suffix == "pdf")
        replaceFile(path, renderPdf(document, context));
    else if (suffix == "md")
        replaceFile(path, report::renderMarkdown(document));
    else if (suffix == "html" || suffix == "htm")
        replaceFile(path, report::renderHtml(document));
    else
        throw UsageError(Tr::tr("The name of a report has to end in .html, .pdf, .xlsx or .md."));
}

} // namespace faultline
