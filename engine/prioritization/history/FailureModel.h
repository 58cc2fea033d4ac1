#pragma once

// A logistic regression model that predicts test failures from each test's history. It starts from
// fixed prior weights, and takes one Newton step after each run with a failure to fit the project.
// Each run has a separate intercept, because an ordering depends only on the ranking within a run.

#include "model/RunHistory.h"

#include <QString>

#include <array>

namespace faultline {

struct FailurePrediction
{
    enum class Reason : std::uint8_t { FailedLast, New, Flaky, FailedBefore, Clean };

    double probability = 0;
    double score = 0; // monotonic in `probability`, but does not saturate at 0 or 1
    Reason reason = Reason::Clean;
    double decayedFailureRate = 0; // 0.8 * last result + 0.2 * previous value
    std::optional<double> seconds;
};

QString formatPredictionReason(FailurePrediction::Reason reason);

class FailureModel
{
public:
    explicit FailureModel(size_t testCount);

    void recordRun(std::span<const Execution> run);
    // Returns one prediction for each of `tests`, assuming that the next run consists of `tests`.
    std::vector<FailurePrediction> predictFailures(IndexSpan tests) const;

private:
    static constexpr size_t featureCount = 10;
    using Features = std::array<double, featureCount>;

    struct TestHistory
    {
        int runCount = 0;
        int failureCount = 0;
        int lastRun = 0;
        int lastFailure = 0;
        bool failedLast = false;
        bool wasFlaky = false;
        double recentFailureRate = 0;
        double decayedFailureRate = 0;
        std::optional<double> seconds;
    };

    std::vector<Features> computeFeatures(IndexSpan tests) const;
    std::vector<double> computeScores(const std::vector<Features> &features) const;
    void updateWeights(std::span<const Execution> run, size_t failureCount);

    std::vector<TestHistory> m_histories;
    int m_runCount = 0;
    double m_meanFailureCount = 0;
    Features m_weights;
    std::array<Features, featureCount> m_hessian{}; // accumulated over the runs
};

} // namespace faultline
