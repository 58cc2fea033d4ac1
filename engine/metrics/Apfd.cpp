#include "metrics/Apfd.h"

namespace faultline {

OrderScores scoreOrder(IndexSpan order, const ScoringInput &scoring)
{
    OrderScores scores{.testCount = order.size()};
    std::vector<char> isDetected(scoring.faults.getColumnCount());
    Detection current;
    double positionSum = 0;
    double midTimeSum = 0; // Weighted by severity.
    for (const Index test : order) {
        const size_t previousFaultCount = current.faultCount;
        ++current.position;
        current.startTime = current.endTime;
        current.endTime += scoring.costs[test];
        for (const Index fault : scoring.faults.getRow(test)) {
            if (isDetected[fault])
                continue;
            isDetected[fault] = true;
            ++current.faultCount;
            current.severity += scoring.severities[fault];
            positionSum += double(current.position);
            midTimeSum += scoring.severities[fault] * (current.startTime + current.endTime) / 2;
        }
        if (current.faultCount > previousFaultCount)
            scores.detections.push_back(current);
    }
    scores.totalTime = current.endTime;

    const auto testCount = double(order.size());
    const auto computeArea = [&](double faultCount) {
        const double detectedFraction = double(current.faultCount) / faultCount;
        return detectedFraction - positionSum / (testCount * faultCount) +
               detectedFraction / (2 * testCount);
    };
    if (current.faultCount > 0)
        scores.apfd = computeArea(double(current.faultCount));
    if (!isDetected.empty())
        scores.napfd = order.empty() ? 0 : computeArea(double(isDetected.size()));
    if (current.severity > 0 && current.endTime > 0)
        scores.apfdc = 1 - midTimeSum / (current.severity * current.endTime);
    return scores;
}

size_t countTestsWithinBudget(IndexSpan order, const std::vector<double> &costs,
                              double budgetSeconds)
{
    // The tolerance prevents rounding errors from excluding a test that ends exactly at the budget.
    double remainingSeconds = budgetSeconds * (1 + 1e-9);
    size_t testCount = 0;
    for (; testCount < order.size(); ++testCount) {
        remainingSeconds -= costs[order[testCount]];
        if (remainingSeconds < 0)
            break;
    }
    return testCount;
}

} // namespace faultline
