#include "prioritization/history/FailureModel.h"

#include "core/Tr.h"

#include <cmath>
#include <numeric>

namespace faultline {

namespace {

// Returns the logistic probabilities for `scores`, with the intercept chosen so that they sum to
// `failureCount`.
std::vector<double> computeProbabilities(const std::vector<double> &scores, double failureCount)
{
    std::vector<double> odds(scores.size());
    std::ranges::transform(scores, odds.begin(),
                           [](double score) { return std::exp(std::clamp(score, -40.0, 40.0)); });
    std::vector<double> probabilities(scores.size());
    for (double low = -60, high = 60; high - low > 1e-3;) {
        const double middle = (low + high) / 2;
        const double baseOdds = std::exp(-middle);
        std::ranges::transform(odds, probabilities.begin(),
                               [&](double testOdds) { return testOdds / (testOdds + baseOdds); });
        (std::reduce(probabilities.begin(), probabilities.end()) > failureCount ? high : low) =
            middle;
    }
    return probabilities;
}

// `matrix` is positive definite, so no pivoting is required.
template<typename Vector>
Vector solveLinearSystem(std::array<Vector, std::tuple_size_v<Vector>> matrix, Vector values)
{
    for (size_t pivot = 0; pivot < values.size(); ++pivot) {
        for (size_t row = 0; row < values.size(); ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (size_t column = 0; column < values.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
            values[row] -= factor * values[pivot];
        }
    }
    for (size_t row = 0; row < values.size(); ++row)
        values[row] /= matrix[row][row];
    return values;
}

} // namespace

QString formatPredictionReason(FailurePrediction::Reason reason)
{
    return std::array{Tr::tr("failed last time"), Tr::tr("is new"), Tr::tr("has been flaky"),
                      Tr::tr("has failed before"), Tr::tr("has never failed")}[size_t(reason)];
}

FailureModel::FailureModel(size_t testCount)
    : m_histories(testCount), m_weights{2, 1, 2, 1, 1, 1, 0.5, 0.3, 0, 0}
{
    for (size_t feature = 0; feature < featureCount; ++feature)
        m_hessian[feature][feature] = 1;
}

std::vector<FailureModel::Features> FailureModel::computeFeatures(IndexSpan tests) const
{
    const auto getLogDuration = [&](Index test) {
        return std::log(*m_histories[test].seconds + 1e-3);
    };
    double logDurationSum = 0;
    double timedCount = 0;
    for (const Index test : tests) {
        logDurationSum += m_histories[test].seconds ? getLogDuration(test) : 0;
        timedCount += m_histories[test].seconds ? 1 : 0;
    }
    std::vector<Features> features;
    for (const Index test : tests) {
        const TestHistory &history = m_histories[test];
        const bool hasFailed = history.failureCount > 0;
        features.push_back(
            {double(history.runCount == 0), double(history.failedLast), history.recentFailureRate,
             history.failureCount / (history.runCount + 1.0), double(hasFailed),
             hasFailed ? 1 / std::sqrt(m_runCount + 1 - history.lastFailure) : 0,
             std::log1p(history.failureCount),
             history.seconds ? getLogDuration(test) - logDurationSum / timedCount : 0,
             history.runCount > 0 ? std::log(m_runCount + 1 - history.lastRun) / 2 : 0,
             std::log1p(history.runCount) / 2});
    }
    return features;
}

std::vector<double> FailureModel::computeScores(const std::vector<Features> &features) const
{
    std::vector<double> scores(features.size());
    std::ranges::transform(features, scores.begin(), [&](const Features &testFeatures) {
        return std::inner_product(testFeatures.begin(), testFeatures.end(), m_weights.begin(), 0.0);
    });
    return scores;
}

void FailureModel::updateWeights(std::span<const Execution> run, size_t failureCount)
{
    Indices tests(run.size());
    std::ranges::transform(run, tests.begin(), &Execution::test);
    std::vector<Features> features = computeFeatures(tests);
    const std::vector<double> probabilities =
        computeProbabilities(computeScores(features), double(failureCount));
    Features mean{};
    double varianceSum = 1e-12;
    for (size_t index = 0; index < run.size(); ++index) {
        const double variance = probabilities[index] * (1 - probabilities[index]);
        varianceSum += variance;
        for (size_t feature = 0; feature < featureCount; ++feature)
            mean[feature] += variance * features[index][feature];
    }
    // Down-weight a run with many failures, because they usually have a common cause.
    const double runWeight =
        1 / std::sqrt(double(std::min(failureCount, run.size() - failureCount)));
    Features gradient{};
    for (size_t index = 0; index < run.size(); ++index) {
        Features &values = features[index];
        for (size_t feature = 0; feature < featureCount; ++feature)
            values[feature] -= mean[feature] / varianceSum;
        const double error = (run[index].failed ? 1 : 0) - probabilities[index];
        // The lower bound on `curvature` limits the weight update that one outlier can cause.
        const double curvature =
            std::max(probabilities[index] * (1 - probabilities[index]), std::abs(error) / 2);
        for (size_t row = 0; row < featureCount; ++row) {
            gradient[row] += runWeight * error * values[row];
            for (size_t column = 0; column < featureCount; ++column)
                m_hessian[row][column] += runWeight * curvature * values[row] * values[column];
        }
    }
    std::ranges::transform(m_weights, solveLinearSystem(m_hessian, gradient), m_weights.begin(),
                           std::plus());
}

void FailureModel::recordRun(std::span<const Execution> run)
{
    constexpr double smoothingFactor = 0.3;
    const size_t failureCount = std::ranges::count_if(run, &Execution::failed);
    if (failureCount > 0 && failureCount < run.size())
        updateWeights(run, failureCount);
    ++m_runCount;
    m_meanFailureCount += smoothingFactor * (double(failureCount) - m_meanFailureCount);
    for (const Execution &execution : run) {
        TestHistory &history = m_histories[execution.test];
        const double result = execution.failed ? 1 : execution.wasFlaky ? 0.5 : 0;
        ++history.runCount;
        history.lastRun = m_runCount;
        history.failureCount += execution.failed ? 1 : 0;
        history.lastFailure = execution.failed ? m_runCount : history.lastFailure;
        history.failedLast = execution.failed;
        history.wasFlaky |= execution.wasFlaky;
        history.recentFailureRate += smoothingFactor * (result - history.recentFailureRate);
        history.decayedFailureRate += 0.8 * (result - history.decayedFailureRate);
        if (const auto seconds = execution.seconds)
            history.seconds =
                std::lerp(history.seconds.value_or(*seconds), *seconds, smoothingFactor);
    }
}

std::vector<FailurePrediction> FailureModel::predictFailures(IndexSpan tests) const
{
    using Reason = FailurePrediction::Reason;
    const std::vector<double> scores = computeScores(computeFeatures(tests));
    const auto failingCount =
        std::ranges::count_if(tests, [&](Index test) { return m_histories[test].failedLast; });
    const double expectedFailureCount = std::max({m_meanFailureCount, double(failingCount), 0.01});
    const std::vector<double> probabilities =
        computeProbabilities(scores, std::min(expectedFailureCount, double(tests.size()) / 2));
    std::vector<FailurePrediction> predictions;
    for (size_t index = 0; index < tests.size(); ++index) {
        const TestHistory &history = m_histories[tests[index]];
        const Reason reason = history.failedLast         ? Reason::FailedLast
                              : history.runCount == 0    ? Reason::New
                              : history.wasFlaky         ? Reason::Flaky
                              : history.failureCount > 0 ? Reason::FailedBefore
                                                         : Reason::Clean;
        predictions.push_back({probabilities[index], scores[index], reason,
                               history.decayedFailureRate, history.seconds});
    }
    return predictions;
}

} // namespace faultline
