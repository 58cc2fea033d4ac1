#pragma once

#include "metrics/Curve.h"
#include "workflow/Ordering.h"

namespace faultline {

// The unit over which the scores of an order are sampled.
enum class SamplingUnit {
    Seeds,  // Each seed shuffles the test list, which changes tie-breaking.
    Faults, // Each fault is treated as a separate faulty version.
    // Each past run is ordered using only earlier runs; each failing test counts as a fault.
    Runs,
};

struct TechniqueScores
{
    OrderRequest request;
    QString title;
    // Per sampling unit: APFD or APFDc, depending on the axis.
    std::vector<double> scores;
    double apfd = 0; // This and the next three fields are means.
    double apfdc = 0;
    double testsToFailure = 0;
    double secondsToFailure = 0;
    double orderingSeconds = 0; // Mean time to compute one order.

    std::pair<double, double> confidenceInterval;
    // Comparison with the best technique: the p-value, Bonferroni-corrected for the number of
    // technique pairs, and Â12.
    std::optional<double> pValue;
    std::optional<double> effectSize;
};

struct Experiment
{
    SamplingUnit unit = SamplingUnit::Seeds;
    std::vector<TechniqueScores> techniques; // Sorted by descending mean score.

    // Returns the best technique that does not read the fault matrix, or nullptr if there is none.
    const TechniqueScores *getBestTechnique() const;
    size_t getUnitCount() const
    {
        return techniques.empty() ? 0 : techniques.front().scores.size();
    }
    // Returns a sentence naming the best technique and stating whether its advantage is
    // statistically significant.
    QString formatConclusion() const;
};

struct ExperimentRequest
{
    std::vector<OrderRequest> orders;
    SamplingUnit unit = SamplingUnit::Seeds;
    // For Faults and Runs, each unit's score is the mean over the seeds.
    size_t seedCount = 1;
    Axis axis = Axis::Tests;
};

// Returns `arena` as the experiment's techniques see it, for checking their required inputs.
Arena prepareArena(const Arena &arena, const ExperimentRequest &request);

// Throws if a technique lacks a required input or there is no fault to score against.
Experiment runExperiment(const Arena &arena, const ExperimentRequest &request,
                         const TaskContext &context);

// Compares precomputed `orders`, with faults as the sampling unit.
Experiment compareOverFaults(const Arena &arena,
                             const std::vector<std::pair<OrderRequest, const Ordering *>> &orders,
                             Axis axis);

} // namespace faultline
