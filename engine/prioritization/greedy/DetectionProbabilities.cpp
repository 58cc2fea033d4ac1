#include "prioritization/greedy/DetectionProbabilities.h"

#include "core/Tr.h"
#include "prioritization/greedy/LazyQueue.h"
#include "prioritization/greedy/MergedColumns.h"

#include <cmath>

namespace faultline {

DetectionProbabilities::DetectionProbabilities(SparseBoolMatrix siteMatrix)
    : DetectionProbabilities(std::make_shared<const SparseBoolMatrix>(std::move(siteMatrix)))
{
}

DetectionProbabilities::DetectionProbabilities(std::shared_ptr<const SparseBoolMatrix> siteMatrix)
    : matrix(std::move(siteMatrix)), weights(matrix->getColumnCount(), 1),
      siteFactors(matrix->getColumnCount(), 1), testFactors(matrix->getRowCount(), 1)
{
}

DetectionProbabilities DetectionProbabilities::makeDiagonal(std::vector<double> weights)
{
    SparseBoolMatrix matrix;
    for (Index test = 0; test < weights.size(); ++test)
        matrix.appendRow({&test, 1});
    DetectionProbabilities diagonal(std::move(matrix));
    diagonal.weights = std::move(weights);
    return diagonal;
}

template<typename Visitor>
void DetectionProbabilities::forEachEntry(Index test, Visitor visit) const
{
    const IndexSpan sites = matrix->getRow(test);
    if (entryProbabilities.empty()) {
        for (const Index site : sites)
            visit(site, std::min(1.0, siteFactors[site] * testFactors[test]));
    } else {
        for (size_t index = 0; index < sites.size(); ++index)
            visit(sites[index], entryProbabilities[test][index]);
    }
}

double DetectionProbabilities::computeGain(Index test) const
{
    double gain = 0;
    forEachEntry(test,
                 [&](Index site, double probability) { gain += weights[site] * probability; });
    return gain;
}

void DetectionProbabilities::applyTest(Index test)
{
    // Flush weights below `minWeight` to 0: subnormal numbers are slow and do not affect the order.
    constexpr double minWeight = 1e-200;
    forEachEntry(test, [&](Index site, double probability) {
        weights[site] *= weights[site] < minWeight ? 0 : 1 - probability;
    });
}

void DetectionProbabilities::normalizeWeights(double total)
{
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double &weight : weights)
        weight *= sum > 0 ? total / sum : 0;
}

DetectionProbabilities
buildMergedProbabilities(const std::shared_ptr<const SparseBoolMatrix> &matrix, double exponent,
                         const TaskContext &context)
{
    greedy::MergedColumns merged = greedy::mergeColumns(*matrix, context);
    if (merged.weights.size() == matrix->getColumnCount())
        return DetectionProbabilities(matrix);
    DetectionProbabilities probabilities(std::move(merged.rows));
    for (size_t site = 0; site < probabilities.weights.size(); ++site)
        probabilities.weights[site] = std::pow(merged.weights[site], exponent);
    return probabilities;
}

std::vector<GreedyStep> orderByExpectedGain(std::vector<DetectionProbabilities> &sources,
                                            const std::vector<double> &scales, SearchMode mode,
                                            const TaskContext &context)
{
    std::vector<std::vector<double>> initialWeights;
    size_t maxOperationCount = 200'000'000;
    for (const DetectionProbabilities &source : sources) {
        initialWeights.push_back(source.weights);
        maxOperationCount += 4 * source.matrix->getNonzeroCount();
    }
    size_t operationCount = 0;
    const auto computeStep = [&](Index test) {
        constexpr size_t heapOperationCost = 40;
        GreedyStep step{test};
        double maxGain = 0;
        for (Index source = 0; source < sources.size(); ++source) {
            const double gain = sources[source].computeGain(test);
            step.gain += gain;
            step.dominantSource = gain > maxGain ? source : step.dominantSource;
            maxGain = std::max(maxGain, gain);
            operationCount += sources[source].matrix->getRow(test).size() + heapOperationCost;
        }
        return step;
    };
    LazyQueue<double> queue(scales.size(), [&](Index test) {
        context.throwIfCanceled();
        return computeStep(test).gain * scales[test];
    });
    std::vector<GreedyStep> steps;
    Index round = 0;
    const auto appendStep = [&](Index test) {
        steps.emplace_back(computeStep(test)).round = round;
    };
    for (bool isRoundStart = true;
         !queue.empty() && (mode == SearchMode::Exact || operationCount < maxOperationCount);) {
        const auto [key, test] = queue.getTop();
        if (key > 0) {
            appendStep(test);
            queue.popTop();
            for (DetectionProbabilities &source : sources)
                source.applyTest(test);
        } else if (isRoundStart) {
            break;
        } else {
            for (size_t source = 0; source < sources.size(); ++source)
                sources[source].weights = initialWeights[source];
            context.reportProgress(Tr::tr("Ordering"), steps.size(), scales.size());
            queue.recomputeKeys();
            ++round;
        }
        isRoundStart = key == 0;
    }
    for (const auto &entry : queue.takeSortedEntries())
        appendStep(entry.item);
    return steps;
}

} // namespace faultline
