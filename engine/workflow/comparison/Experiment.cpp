#include "workflow/comparison/Experiment.h"

#include "core/Format.h"
#include "core/Parallel.h"
#include "core/Random.h"
#include "core/Tr.h"
#include "metrics/Statistics.h"
#include "prioritization/Registry.h"
#include "workflow/project/RunHistoryLoader.h"

namespace faultline {

namespace {

bool usesKnownFaults(const TechniqueScores &technique)
{
    return technique.request.usesKnownFaults();
}

// Accumulates the scores of one technique.
class ScoreAccumulator
{
public:
    ScoreAccumulator(OrderRequest request, Axis axis, size_t repetitionCount)
        : m_scores{std::move(request)}, m_axis(axis), m_repetitionCount(double(repetitionCount))
    {
    }

    void recordOrdering(const Ordering &ordering)
    {
        m_scores.title = ordering.title;
        m_scores.orderingSeconds += ordering.seconds;
        ++m_orderingCount;
    }

    void addScore(size_t unit, double apfd, double apfdc, const Detection &firstDetection)
    {
        m_scores.scores.resize(std::max(m_scores.scores.size(), unit + 1));
        m_scores.scores[unit] += (m_axis == Axis::Tests ? apfd : apfdc) / m_repetitionCount;
        m_scores.apfd += apfd;
        m_scores.apfdc += apfdc;
        m_scores.testsToFailure += double(firstDetection.position);
        m_scores.secondsToFailure += firstDetection.endTime;
        ++m_scoreCount;
    }

    void addOrderScore(size_t unit, const Ordering &ordering, const ScoringInput &scoring)
    {
        recordOrdering(ordering);
        if (const OrderScores scores = scoreOrder(ordering.tests(), scoring); scores.apfd)
            addScore(unit, *scores.apfd, scores.apfdc.value_or(*scores.apfd),
                     scores.detections.front());
    }

    // A fault's unit index is its index among the faults that at least one test reveals.
    void addPerFaultScores(const Ordering &ordering, const ScoringInput &scoring)
    {
        recordOrdering(ordering);
        const Indices order = ordering.tests();
        const OrderScores scores = scoreOrder(order, scoring);
        std::map<Index, const Detection *> firstDetections;
        for (const Detection &detection : scores.detections) {
            for (const Index fault : scoring.faults.getRow(order[detection.position - 1]))
                firstDetections.try_emplace(fault, &detection);
        }
        size_t unit = 0;
        for (const auto &[fault, firstDetection] : firstDetections) {
            const double apfd =
                1 - (double(firstDetection->position) - 0.5) / double(scores.testCount);
            addScore(unit++, apfd,
                     scores.totalTime > 0
                         ? 1 - (firstDetection->startTime + firstDetection->endTime) / 2 /
                                   scores.totalTime
                         : apfd,
                     *firstDetection);
        }
    }

    TechniqueScores takeScores()
    {
        for (double *sum : {&m_scores.apfd, &m_scores.apfdc, &m_scores.testsToFailure,
                            &m_scores.secondsToFailure})
            *sum /= std::max(m_scoreCount, 1.0);
        m_scores.orderingSeconds /= std::max(m_orderingCount, 1.0);
        return std::move(m_scores);
    }

private:
    TechniqueScores m_scores;
    Axis m_axis;
    double m_repetitionCount;
    double m_scoreCount = 0;
    double m_orderingCount = 0;
};

Experiment computeStatistics(std::vector<ScoreAccumulator> accumulators, SamplingUnit unit,
                             std::uint64_t seed)
{
    Experiment experiment{unit, {}};
    for (ScoreAccumulator &accumulator : accumulators) {
        if (TechniqueScores technique = accumulator.takeScores(); !technique.scores.empty())
            experiment.techniques.push_back(std::move(technique));
    }
    std::ranges::stable_sort(
        experiment.techniques, std::greater(),
        [](const TechniqueScores &entry) { return computeMean(entry.scores); });
    const auto techniqueCount =
        double(std::ranges::count_if(experiment.techniques, std::not_fn(usesKnownFaults)));
    const TechniqueScores *bestTechnique = experiment.getBestTechnique();
    for (TechniqueScores &technique : experiment.techniques) {
        technique.confidenceInterval = computeConfidenceInterval(technique.scores, seed);
        if (&technique == bestTechnique || usesKnownFaults(technique))
            continue;
        technique.pValue =
            std::min(1.0, computeSignedRankPValue(bestTechnique->scores, technique.scores) *
                              techniqueCount * (techniqueCount - 1) / 2);
        technique.effectSize = computeA12(bestTechnique->scores, technique.scores);
    }
    return experiment;
}

Ordering orderWithSeed(Arena arena, const OrderRequest &request, size_t repetition, bool shuffles,
                       const TaskContext &context)
{
    arena.seed += repetition;
    if (shuffles && !getTechnique(request.technique).isPositional)
        Random(~arena.seed).shuffleValues(arena.tests);
    return orderTests(arena, request, {context.stopToken});
}

void replayHistory(const Arena &suiteArena, const ExperimentRequest &request,
                   std::vector<ScoreAccumulator> &accumulators, const TaskContext &context)
{
    const Suite &suite = suiteArena.project->suite;
    const RunHistory history = loadRunHistory(*suiteArena.project);
    const auto model = std::make_shared<FailureModel>(suite.size());
    size_t unit = 0;
    for (const std::vector<Execution> &run : history) {
        context.reportProgress(Tr::tr("Replaying the history"), &run - history.data(),
                               history.size());
        Arena arena = suiteArena;
        arena.tests.clear();
        std::vector<Indices> rows(suite.size());
        TestMatrix faults;
        std::vector<double> costs = suite.getCosts();
        for (const Execution &execution : run) {
            arena.tests.push_back(execution.test);
            costs[execution.test] = execution.seconds.value_or(costs[execution.test]);
            if (execution.failed) {
                rows[execution.test].push_back(faults.columns.size());
                faults.columns << suite[execution.test].id;
            }
        }
        if (!faults.empty()) {
            faults.entries = SparseBoolMatrix(rows);
            arena.faults = std::make_shared<const TestMatrix>(std::move(faults));
            arena.tests = suiteArena.project->dependencies->includePrerequisites(arena.tests);
            arena.setFailureModel(model);
            ScoringInput scoring = arena.buildScoringInput();
            scoring.costs = costs;
            runInParallel(accumulators.size(), [&](size_t index) {
                for (size_t repetition = 0; repetition < request.seedCount; ++repetition)
                    accumulators[index].addOrderScore(unit,
                                                      orderWithSeed(arena, request.orders[index],
                                                                    repetition,
                                                                    request.seedCount > 1, context),
                                                      scoring);
            });
            ++unit;
        }
        model->recordRun(run);
    }
}

} // namespace

const TechniqueScores *Experiment::getBestTechnique() const
{
    const auto best = std::ranges::find_if_not(techniques, usesKnownFaults);
    return best == techniques.end() ? nullptr : &*best;
}

QString Experiment::formatConclusion() const
{
    const auto secondBest = std::ranges::find_if(
        techniques, [](const TechniqueScores &entry) { return entry.pValue.has_value(); });
    if (secondBest == techniques.end())
        return {};
    const int count = int(getUnitCount());
    const QString unitCountText =
        std::array{Tr::tr("%n seed(s)", nullptr, count), Tr::tr("%n fault(s)", nullptr, count),
                   Tr::tr("%n failing run(s)", nullptr, count)}[size_t(unit)];
    const double scoreDifference =
        100 * (computeMean(getBestTechnique()->scores) - computeMean(secondBest->scores));
    if (scoreDifference < 0.05)
        return Tr::tr("%1 and %2 are level, over %3.")
            .arg(getBestTechnique()->title, secondBest->title, unitCountText);
    // The technique with the highest mean can still score lower in most pairs.
    const bool isSignificant = *secondBest->pValue < 0.05 && *secondBest->effectSize > 0.5;
    return (isSignificant
                ? Tr::tr(
                      "%1 beats %2 by %3 points over %4, which is more than chance (p %5, Â12 %6).")
                : Tr::tr("%1 leads %2 by %3 points over %4, which may be chance (p %5, Â12 %6)."))
        .arg(getBestTechnique()->title, secondBest->title, QString::number(scoreDifference, 'f', 1),
             unitCountText,
             *secondBest->pValue < 0.001 ? QString("< 0.001")
                                         : "= " + QString::number(*secondBest->pValue, 'f', 3),
             "= " + QString::number(*secondBest->effectSize, 'f', 2));
}

Arena prepareArena(const Arena &arena, const ExperimentRequest &request)
{
    return request.unit == SamplingUnit::Runs ? arena.prepareForReplay()
                                              : arena.prepareForScoring(request.orders);
}

Experiment runExperiment(const Arena &sourceArena, const ExperimentRequest &request,
                         const TaskContext &context)
{
    const Arena arena = prepareArena(sourceArena, request);
    std::vector<ScoreAccumulator> accumulators;
    accumulators.reserve(request.orders.size());
    for (const OrderRequest &order : request.orders)
        accumulators.emplace_back(order, request.axis,
                                  request.unit == SamplingUnit::Seeds ? 1 : request.seedCount);
    if (request.unit == SamplingUnit::Runs)
        replayHistory(arena, request, accumulators, context);
    const ScoringInput scoring = arena.buildScoringInput();
    for (size_t repetition = 0;
         request.unit != SamplingUnit::Runs && repetition < request.seedCount; ++repetition) {
        context.reportProgress(Tr::tr("Comparing"), repetition, request.seedCount);
        runInParallel(accumulators.size(), [&](size_t index) {
            const Ordering ordering = orderWithSeed(arena, request.orders[index], repetition,
                                                    request.seedCount > 1, context);
            request.unit == SamplingUnit::Seeds
                ? accumulators[index].addOrderScore(repetition, ordering, scoring)
                : accumulators[index].addPerFaultScores(ordering, scoring);
        });
    }
    Experiment experiment = computeStatistics(std::move(accumulators), request.unit, arena.seed);
    if (experiment.techniques.empty())
        throw Error(request.unit == SamplingUnit::Runs
                        ? Tr::tr("No run of the history has a failure.")
                        : Tr::tr("None of these tests reveals a fault."));
    return experiment;
}

Experiment compareOverFaults(const Arena &arena,
                             const std::vector<std::pair<OrderRequest, const Ordering *>> &orders,
                             Axis axis)
{
    const ScoringInput scoring = arena.buildScoringInput();
    std::vector<ScoreAccumulator> accumulators;
    for (const auto &[request, ordering] : orders)
        accumulators.emplace_back(request, axis, 1).addPerFaultScores(*ordering, scoring);
    return computeStatistics(std::move(accumulators), SamplingUnit::Faults, arena.seed);
}

} // namespace faultline
