#include "workflow/reporting/OverviewBuilder.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "store/History.h"
#include "workflow/Ordering.h"
#include "workflow/project/ArchivedState.h"

#include <numeric>

namespace faultline {

namespace {

// Returns the fraction of the total weight covered by each prefix of `order`. A column counts once,
// at the first test that covers it.
std::vector<double> computeCumulativeFractions(IndexSpan order, const SparseBoolMatrix &matrix,
                                               std::vector<double> weights = {})
{
    weights.resize(std::max(weights.size(), matrix.getColumnCount()), 1);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<double> fractions{0};
    for (const Index test : order) {
        double fraction = fractions.back();
        for (const Index column : matrix.getRow(test))
            fraction += total > 0 ? std::exchange(weights[column], 0) / total : 0;
        fractions.push_back(std::min(fraction, 1.0));
    }
    return fractions;
}

class OverviewBuilder
{
public:
    OverviewBuilder(const std::shared_ptr<const Project> &project,
                    const std::shared_ptr<const Changes> &changes)
        : m_project(*project), m_changes(changes && changes->hasSelection ? changes : nullptr),
          m_arena(buildArena(project, m_changes))
    {
    }

    Overview createOverview(const TaskContext &context)
    {
        if (m_changes)
            m_lastRun = findBaselineRunChanges(m_project, *m_changes, context);
        computeTestOrder(context);
        addMeasures();
        addRisks();
        addGaps();
        addRecommendation();
        addWarnings();
        return std::move(m_overview);
    }

private:
    // Required tests come first: the selected tests or, for manual tests, those in the plan.
    void computeTestOrder(const TaskContext &context)
    {
        const Suite &suite = m_project.suite;
        const bool followsPlan = !m_changes && m_arena.hasInput(RequiredInput::Risk);
        const Indices requiredTests = m_changes     ? m_changes->selectedIn(suite)
                                      : followsPlan ? m_project.getPlanning().plan.order
                                                    : m_arena.tests;
        std::vector<QString> reasons(suite.size());
        for (const Index test : requiredTests)
            reasons[test] = m_changes     ? m_changes->classifications[test].reason.formatText()
                            : followsPlan ? Tr::tr("is in the plan by risk")
                                          : Tr::tr("is in the suite");
        m_order = orderTests(m_arena.prepareForScoring({}),
                             {defaultTechnique, {{"time-weight", "100"}}}, context)
                      .tests();
        std::vector<bool> isSeen(suite.size());
        std::erase_if(m_order, [&](Index test) {
            const bool isDuplicate = isSeen[test];
            isSeen[test] = true;
            return isDuplicate;
        });
        std::ranges::stable_partition(m_order, [&](Index test) { return !reasons[test].isNull(); });
        m_order = m_project.dependencies->sortTopologically(m_order);
        m_overview.hasDurations = suite.hasDurations();
        m_overview.costs = {0};
        const std::vector<double> costs = suite.getCosts();
        for (const Index test : m_order) {
            m_overview.tests.push_back(
                {suite[test].id, suite[test].duration ? formatDuration(costs[test]) : QString(),
                 reasons[test]});
            m_overview.costs.push_back(m_overview.costs.back() + costs[test]);
            m_overview.recommendedCount =
                reasons[test].isNull() ? m_overview.recommendedCount : m_overview.tests.size();
        }
    }

    void addMeasures()
    {
        const Suite &suite = m_project.suite;
        const auto addMeasure = [&](const QString &title, const SparseBoolMatrix &matrix,
                                    const std::vector<double> &weights = {}) {
            if (matrix.getColumnCount() > 0)
                m_overview.metrics.push_back(
                    {title, computeCumulativeFractions(m_order, matrix, weights)});
        };
        if (m_arena.hasInput(RequiredInput::Change)) {
            // New blocks that no test covers also count as changed code.
            const ChangeSites &changeSites = *m_changes->changeSites;
            SparseBoolMatrix matrix;
            std::vector<double> weights(changeSites.weights.size());
            for (const TestCase &test : suite) {
                const Indices sites = changeSites.sitesByTest.value(test.id);
                std::ranges::for_each(sites, [&](Index site) { weights[site] = 1; });
                matrix.appendRow(sites);
            }
            const CoverageGaps &gaps = m_changes->gaps;
            addMeasure(Tr::tr("Changed code"), matrix, weights);
            for (double &fraction : matrix.getColumnCount() > 0 && gaps.changedBlockCount > 0
                                        ? std::span(m_overview.metrics.back().fractions)
                                        : std::span<double>())
                fraction *= 1 - double(gaps.countConfirmedGaps()) / double(gaps.changedBlockCount);
        }
        if (m_project.hasCoverage())
            addMeasure(Tr::tr("All code"), *m_project.getCoverageMatrix(Level::Statement));
        if (m_arena.hasInput(RequiredInput::Risk)) {
            SparseBoolMatrix identityMatrix;
            std::vector<double> exposures;
            for (Index test = 0; test < suite.size(); ++test) {
                identityMatrix.appendRow({&test, 1});
                exposures.push_back(
                    suite[test].obsolete ? 0 : m_project.getPlanning().risks[test].getExposure());
            }
            addMeasure(Tr::tr("Risk"), identityMatrix, exposures);
            m_remainingRisk = 1 - m_overview.metrics.back().fractions[m_overview.recommendedCount];
        }
        if (m_arena.hasInput(RequiredInput::Requirements)) {
            const Port &port = m_project.getPlanning().port;
            addMeasure(Tr::tr("Requirements"), port.requirementsByTest,
                       std::vector<double>(port.requirements.size(), 1));
        }
        addMeasure(m_arena.source == FaultSource::Mutants ? Tr::tr("Detected mutants")
                                                          : Tr::tr("Past faults"),
                   m_arena.faults->entries);
    }

    void addRisks()
    {
        constexpr size_t maxRowCount = 10;
        const IndexSpan ranking = m_arena.hasInput(RequiredInput::Risk)
                                      ? IndexSpan(m_project.getPlanning().plan.ranking)
                                      : IndexSpan();
        for (const Index test : ranking.first(std::min(ranking.size(), maxRowCount))) {
            const bool isSelected =
                std::ranges::contains(IndexSpan(m_order).first(m_overview.recommendedCount), test);
            m_overview.risks.push_back(
                {m_project.suite[test].id, m_project.suite[test].description,
                 QString::number(m_project.getPlanning().risks[test].getExposure(), 'f', 1),
                 isSelected ? Tr::tr("yes") : Tr::tr("no")});
        }
    }

    const CoverageGaps &getGaps() const { return m_lastRun ? m_lastRun->gaps : m_changes->gaps; }

    void addGaps()
    {
        for (const CoverageGap &gap :
             m_changes ? std::span(getGaps().blocks) : std::span<const CoverageGap>())
            m_overview.gaps.push_back(
                {gap.graph->file + ':' + gap.graph->blocks[gap.block].formatLineRange(),
                 gap.graph->info.name, gap.getStateTitle()});
    }

    void addRecommendation()
    {
        Overview &overview = m_overview;
        const QString tests = Tr::tr("Run %1 of %n test(s)", nullptr, int(overview.tests.size()))
                                  .arg(overview.recommendedCount);
        overview.recommendation =
            overview.recommendedCount == 0 ? Tr::tr("No test has to run")
            : overview.hasDurations
                ? Tr::tr("%1 in %2")
                      .arg(tests, formatDuration(overview.costs[overview.recommendedCount]))
                : tests;
        QStringList details;
        if (const auto failingCount =
                std::ranges::count_if(m_project.suite, isFailure, &TestCase::outcome);
            failingCount > 0)
            details << Tr::tr("%n test(s) failed last time.", nullptr, int(failingCount));
        if (m_changes) {
            overview.versions =
                Tr::tr("From %1 to %2").arg(m_changes->oldLabel, m_changes->newLabel);
            if (m_lastRun)
                details << Tr::tr("The latest change was tested in run %1, with %2 of %n test(s).",
                                  nullptr, int(m_lastRun->testCount))
                               .arg(m_lastRun->run->id)
                               .arg(m_lastRun->run->entries.size() -
                                    m_lastRun->run->countOutcome(Outcome::NotRun));
            else if (m_changes->diff.files.empty())
                details << Tr::tr("Nothing has changed.");
            else if (overview.recommendedCount < overview.tests.size())
                details << Tr::tr("The change cannot affect the other tests.");
            if (getGaps().countConfirmedGaps() > 0)
                details << getGaps().formatSummary() + '.';
        } else if (m_remainingRisk) {
            details << Tr::tr("That leaves %1 of the risk.").arg(formatPercent(m_remainingRisk));
        }
        overview.remainderSummary = details.join(' ');
    }

    void addWarnings()
    {
        QStringList &warnings = m_overview.warnings;
        if (m_changes && !m_changes->retestAllReasons.empty())
            warnings << m_changes->formatRetestAllNote();
        if (m_changes && m_changes->mayHaveUnlistedTests)
            warnings << Tr::tr(
                "The runner was not queried, so there may be more new tests than these.");
        if (const auto flakyCount =
                std::ranges::count(m_project.suite, Outcome::Flaky, &TestCase::outcome);
            flakyCount > 0)
            warnings << Tr::tr("%n test(s) passed only on a retry.", nullptr, int(flakyCount));
        if (m_arena.hasInput(RequiredInput::Risk))
            warnings << m_project.getPlanning().getWarnings(m_project.suite);
    }

    const Project &m_project;
    std::shared_ptr<const Changes> m_changes;
    std::optional<Changes> m_lastRun; // Set if no code has changed since that run.
    Arena m_arena;
    Indices m_order;
    std::optional<double> m_remainingRisk;
    Overview m_overview;
};

} // namespace

Overview buildOverview(const std::shared_ptr<const Project> &project,
                       const std::shared_ptr<const Changes> &changes, const TaskContext &context)
{
    std::optional<Overview> archived = loadArchivedOverview(project->directory);
    if (archived)
        return std::move(*archived);
    // The overview describes the working tree, even if `changes` belongs to a past run.
    return OverviewBuilder(project,
                           changes && changes->run
                               ? std::make_shared<const Changes>(selectTests(*project, {}, context))
                               : changes)
        .createOverview(context);
}

std::vector<TrendPoint> computeTrend(const Project &project)
{
    std::vector<TrendPoint> points;
    for (const RunSummary &run :
         project.directory.isEmpty() ? std::vector<RunSummary>() : listRuns(project.directory)) {
        const double testCount = std::max(1.0, double(run.record.testCount));
        const double recordedCount =
            std::accumulate(run.outcomeCounts.begin(), run.outcomeCounts.end(), 0.0);
        points.push_back(
            {run.record.id,
             (recordedCount - double(run.outcomeCounts.value(Outcome::NotRun))) / testCount,
             double(run.outcomeCounts.value(Outcome::Failed) +
                    run.outcomeCounts.value(Outcome::Error)) /
                 testCount});
    }
    return points;
}

} // namespace faultline
