#pragma once

#include "core/SparseBoolMatrix.h"
#include "core/TaskContext.h"

#include <memory>

namespace faultline {

// Potential fault sites, and the probability that each test detects a fault at each site.
// applyTest() multiplies each site's weight by the probability that the test misses the fault.
struct DetectionProbabilities
{
    explicit DetectionProbabilities(SparseBoolMatrix siteMatrix);
    explicit DetectionProbabilities(std::shared_ptr<const SparseBoolMatrix> siteMatrix);
    // Returns a model with one site per test, which only that test can detect.
    static DetectionProbabilities makeDiagonal(std::vector<double> weights);

    double computeGain(Index test) const;
    void applyTest(Index test);
    void normalizeWeights(double total);

    std::shared_ptr<const SparseBoolMatrix> matrix;
    std::vector<double> weights;     // per site; initially 1
    std::vector<double> siteFactors; // probability = min(1, site factor * test factor)
    std::vector<double> testFactors;
    // Per entry of `matrix`; if not empty, overrides the factors.
    std::vector<std::vector<double>> entryProbabilities;

private:
    template<typename Visitor>
    void forEachEntry(Index test, Visitor visit) const;
};

struct GreedyStep
{
    Index test = 0;
    double gain = 0; // before multiplication by the test's scale
    Index round = 0;
    Index dominantSource = 0;
};

// Exact computes the full greedy order. Limited stops when the operation count reaches a few passes
// over the matrix entries, and appends the remaining tests sorted by their current gain.
enum class SearchMode { Exact, Limited };

// Repeatedly selects the test with the largest product of its total gain over `sources` and its
// value in `scales`. When all gains are 0, restores the initial weights. Tests whose gain is always
// 0 come last.
std::vector<GreedyStep> orderByExpectedGain(std::vector<DetectionProbabilities> &sources,
                                            const std::vector<double> &scales, SearchMode mode,
                                            const TaskContext &context);

// Merges each set of identical columns of `matrix` into one site with the weight pow(set size,
// `exponent`).
DetectionProbabilities
buildMergedProbabilities(const std::shared_ptr<const SparseBoolMatrix> &matrix, double exponent,
                         const TaskContext &context);

} // namespace faultline
