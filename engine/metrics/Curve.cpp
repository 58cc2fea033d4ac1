#include "metrics/Curve.h"

#include "core/Random.h"

#include <algorithm>
#include <numeric>

namespace faultline {

namespace {

double getEndX(const Detection &detection, Axis axis)
{
    return axis == Axis::Tests ? double(detection.position) : detection.endTime;
}

double getMidpointX(const Detection &detection, Axis axis)
{
    return axis == Axis::Tests ? double(detection.position) - 0.5
                               : (detection.startTime + detection.endTime) / 2;
}

double getAxisLength(const OrderScores &scores, Axis axis)
{
    return axis == Axis::Tests ? double(scores.testCount) : scores.totalTime;
}

double getTotalFaultWeight(const ScoringInput &scoring, Axis axis)
{
    return axis == Axis::Tests ? double(scoring.severities.size())
                               : std::reduce(scoring.severities.begin(), scoring.severities.end());
}

double getDetectedFraction(const Detection &detection, Axis axis, double totalWeight)
{
    return totalWeight > 0
               ? (axis == Axis::Tests ? double(detection.faultCount) : detection.severity) /
                     totalWeight
               : 0;
}

} // namespace

std::vector<CurvePoint> computeDetectionCurve(const OrderScores &scores,
                                              const ScoringInput &scoring, Axis axis)
{
    const double totalWeight = getTotalFaultWeight(scoring, axis);
    std::vector<CurvePoint> points(1);
    for (const Detection &detection : scores.detections)
        points.push_back(
            {getMidpointX(detection, axis), getDetectedFraction(detection, axis, totalWeight)});
    points.push_back({getAxisLength(scores, axis), points.back().fraction});
    return points;
}

double computeDetectedFraction(const OrderScores &scores, const ScoringInput &scoring, Axis axis,
                               double x)
{
    const auto nextDetection =
        std::ranges::partition_point(scores.detections, [&](const Detection &detection) {
            return getEndX(detection, axis) <= x;
        });
    return nextDetection == scores.detections.begin()
               ? 0
               : getDetectedFraction(*std::prev(nextDetection), axis,
                                     getTotalFaultWeight(scoring, axis));
}

RandomBand computeRandomBand(IndexSpan tests, const Dependencies &dependencies,
                             const ScoringInput &scoring, Axis axis, std::uint64_t seed,
                             const TaskContext &context)
{
    constexpr size_t sampleCount = 400;
    constexpr size_t workLimit = 10'000'000;
    const size_t workPerOrder = tests.size() + scoring.faults.getNonzeroCount() + 1;
    RandomBand band{.orderCount = std::clamp<size_t>(workLimit / workPerOrder, 20, 200)};

    Random random(seed);
    Indices order(tests.begin(), tests.end());
    const double length =
        getAxisLength(scoreOrder(dependencies.sortTopologically(order), scoring), axis);
    // Quadratic spacing puts more samples near x = 0, where the curves are steep.
    for (size_t sample = 0; sample <= sampleCount; ++sample)
        band.x.push_back(length * double(sample * sample) / (sampleCount * sampleCount));

    std::vector<std::vector<double>> fractions(band.x.size());
    for (size_t iteration = 0; iteration < band.orderCount; ++iteration) {
        context.throwIfCanceled();
        random.shuffleValues(order);
        const auto curve = computeDetectionCurve(
            scoreOrder(dependencies.sortTopologically(order), scoring), scoring, axis);
        for (size_t sample = 0; sample < band.x.size(); ++sample)
            fractions[sample].push_back(
                std::prev(std::ranges::upper_bound(curve, band.x[sample], {}, &CurvePoint::x))
                    ->fraction);
    }
    const size_t tailCount = band.orderCount / 20;
    for (std::vector<double> &values : fractions) {
        std::ranges::sort(values);
        band.low.push_back(values[tailCount]);
        band.high.push_back(values[values.size() - 1 - tailCount]);
    }
    return band;
}

} // namespace faultline
