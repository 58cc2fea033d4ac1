// Each data source provides weighted fault sites and the probability that each test detects a fault
// there. The next test is the one with the largest expected detection of the remaining weight.
// docs/orders.md describes the model and the choice of its constants.

#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"
#include "prioritization/techniques/Shared.h"

#include <cmath>
#include <numeric>

namespace faultline::ordering {

namespace {

enum class Source : Index { Change, History, Coverage, Risk, Requirements, None };

constexpr Index reasonsPerSource = 8;

// Maps the weight argument of `source` to a factor: 1 at the default weight, doubling per 10
// points, and 0 at weight 0.
double computeWeightFactor(const Arguments &arguments, const QString &source)
{
    const int weight = arguments[source + "-weight"].toInt();
    return weight == 0 ? 0 : std::exp2((weight - Parameter::defaultWeight) / 10.0);
}

Indices countTestsPerSite(const SparseBoolMatrix &matrix)
{
    Indices testCounts(matrix.getColumnCount());
    for (size_t test = 0; test < matrix.getRowCount(); ++test)
        std::ranges::for_each(matrix.getRow(test), [&](Index site) { ++testCounts[site]; });
    return testCounts;
}

// Returns a factor per test that decreases with its row size: a test that covers less code checks
// that code more thoroughly.
std::vector<double> computeSpecificity(const SparseBoolMatrix &matrix, double exponent)
{
    std::vector<double> specificities(matrix.getRowCount());
    for (size_t test = 0; test < specificities.size(); ++test)
        specificities[test] = std::log1p(double(matrix.getRow(test).size()));
    const double mean =
        std::reduce(specificities.begin(), specificities.end()) / double(specificities.size());
    for (double &specificity : specificities)
        specificity = std::exp(exponent * (mean - specificity));
    return specificities;
}

// A site's detection probability decreases with the number of tests that cover it, because few of
// them target it.
DetectionProbabilities
buildCoverageProbabilities(const std::shared_ptr<const SparseBoolMatrix> &coverage,
                           const TaskContext &context)
{
    DetectionProbabilities probabilities = buildMergedProbabilities(coverage, 0.25, context);
    const Indices testCounts = countTestsPerSite(*probabilities.matrix);
    for (size_t site = 0; site < testCounts.size(); ++site) {
        probabilities.weights[site] *= testCounts[site] > 0 ? 1 : 0;
        probabilities.siteFactors[site] =
            0.8 * std::pow(std::max<Index>(testCounts[site], 1), -0.1);
    }
    probabilities.testFactors = computeSpecificity(*probabilities.matrix, 0.15);
    return probabilities;
}

DetectionProbabilities buildChangeProbabilities(ChangeInput change,
                                                const SparseBoolMatrix &coverage)
{
    DetectionProbabilities probabilities(std::move(change.matrix));
    probabilities.weights = std::move(change.weights);
    const Indices testCounts = countTestsPerSite(*probabilities.matrix);
    for (size_t site = 0; site < testCounts.size(); ++site) {
        probabilities.weights[site] *= testCounts[site] > 0 ? 1 : 0;
        probabilities.siteFactors[site] =
            0.6 * std::pow(std::max<Index>(testCounts[site], 1), -0.1);
    }
    probabilities.testFactors = computeSpecificity(coverage, 0.15);
    return probabilities;
}

// Reduces `scales` according to `costs`. At the default weight, this affects only tests that cost
// many times the mean. At weight 100, tests are ranked by gain per second.
void applyTimePenalty(std::vector<double> &scales, const std::vector<double> &costs, double factor)
{
    const double mean = std::reduce(costs.begin(), costs.end()) / double(costs.size());
    for (size_t test = 0; factor > 0 && mean > 0 && test < scales.size(); ++test)
        scales[test] /= 1 + costs[test] / mean * std::pow(factor, 2.5) / 50;
}

QString formatReason(const RankedTest &rankedTest)
{
    const bool isSelected = rankedTest.round == 0;
    const QString reason =
        std::array{
            Tr::tr("checks most of what is left of the change"),
            formatPredictionReason(FailurePrediction::Reason(rankedTest.detail % reasonsPerSource)),
            Tr::tr("adds most coverage"),
            Tr::tr("has a high risk exposure"),
            Tr::tr("serves requirements of high value"),
            Tr::tr(
                "has nothing to go by but its time and its place in the list")}[rankedTest.detail /
                                                                                reasonsPerSource];
    return isSelected ? reason : Tr::tr("%1, but the change does not affect it").arg(reason);
}

Ordering computeAutoOrdering(const OrderingInput &input, const Arguments &arguments,
                             const TaskContext &context)
{
    std::vector<DetectionProbabilities> sources;
    std::vector<Source> kinds;
    const auto addSource = [&](Source kind, DetectionProbabilities probabilities,
                               double totalWeight) {
        probabilities.normalizeWeights(totalWeight);
        sources.push_back(std::move(probabilities));
        kinds.push_back(kind);
    };
    const auto getFactorIfAvailable = [&](RequiredInput requiredInput, const char *name) {
        return input.hasInput(requiredInput) ? computeWeightFactor(arguments, name) : 0;
    };
    std::vector<bool> isSelected(input.testCount, true);
    const auto coverage =
        input.hasInput(RequiredInput::Coverage) ? input.getCoverage(Level::Statement) : nullptr;
    if (const double factor = getFactorIfAvailable(RequiredInput::Change, "change"); factor > 0) {
        ChangeInput change = input.getChange();
        isSelected = change.isSelected;
        addSource(Source::Change, buildChangeProbabilities(std::move(change), *coverage),
                  8 * factor);
    }
    std::vector<FailurePrediction> predictions;
    if (const double factor = getFactorIfAvailable(RequiredInput::History, "history"); factor > 0) {
        predictions = input.getFailurePredictions();
        std::vector<double> failureProbabilities(predictions.size());
        std::ranges::transform(predictions, failureProbabilities.begin(),
                               &FailurePrediction::probability);
        const double expectedFailureCount =
            std::reduce(failureProbabilities.begin(), failureProbabilities.end());
        addSource(Source::History, DetectionProbabilities::makeDiagonal(failureProbabilities),
                  16 * expectedFailureCount * factor);
    }
    if (const double factor = getFactorIfAvailable(RequiredInput::Coverage, "coverage"); factor > 0)
        addSource(Source::Coverage, buildCoverageProbabilities(coverage, context), factor);
    if (const double factor = getFactorIfAvailable(RequiredInput::Risk, "risk"); factor > 0)
        addSource(Source::Risk, DetectionProbabilities::makeDiagonal(input.getExposures()), factor);
    if (const double factor = getFactorIfAvailable(RequiredInput::Requirements, "requirements");
        factor > 0)
        addSource(Source::Requirements,
                  DetectionProbabilities::makeDiagonal(input.getPriorities(true)), factor);
    const bool hasNoSource = sources.empty();
    if (hasNoSource)
        addSource(Source::None,
                  DetectionProbabilities::makeDiagonal(std::vector<double>(input.testCount, 1)), 1);

    std::vector<double> scales(input.testCount);
    std::ranges::transform(isSelected, scales.begin(),
                           [](bool selected) { return selected ? 1 : 1e-100; });
    applyTimePenalty(scales, input.getCosts(), computeWeightFactor(arguments, "time"));
    Ordering ordering{
        toRankedTests(orderByExpectedGain(sources, scales, SearchMode::Limited, context)),
        formatReason};
    std::ranges::stable_partition(ordering.rankedTests, [&](const RankedTest &rankedTest) {
        return isSelected[rankedTest.test];
    });
    for (RankedTest &rankedTest : ordering.rankedTests) {
        const Source kind = rankedTest.score > 0 ? kinds[rankedTest.detail] : Source::None;
        rankedTest.detail =
            Index(kind) * reasonsPerSource +
            (kind == Source::History ? Index(predictions[rankedTest.test].reason) : 0);
        rankedTest.round = isSelected[rankedTest.test] ? 0 : 1;
    }
    return ordering;
}

} // namespace

Technique makeAutoTechnique()
{
    return {.id = "auto",
            .title = Tr::tr("Auto"),
            .summary = Tr::tr("Combines whatever the project has: the change, history, coverage, "
                              "time, risk and requirements."),
            .parameters =
                {{"change-weight", Tr::tr("Change"), {}, RequiredInput::Change},
                 {"history-weight", Tr::tr("History"), {}, RequiredInput::History},
                 {"coverage-weight", Tr::tr("Coverage"), {}, RequiredInput::Coverage},
                 {"time-weight", Tr::tr("Time")},
                 {"risk-weight", Tr::tr("Risk"), {}, RequiredInput::Risk},
                 {"requirements-weight", Tr::tr("Requirements"), {}, RequiredInput::Requirements}},
            .computeOrdering = computeAutoOrdering,
            .learnsFromDefects = true,
            .reportsRounds = false,
            .isComparedByDefault = true};
}

} // namespace faultline::ordering
