#pragma once

#include "metrics/Apfd.h"

#include "core/TaskContext.h"
#include "model/Dependencies.h"

namespace faultline {

// With Axis::Tests a curve counts faults; with Axis::Time it weights them by severity.
enum class Axis { Tests, Time };

struct CurvePoint
{
    double x = 0;
    double fraction = 0; // Fraction of all faults.
};

// Returns the vertices of an order's detection curve. Each step is at the midpoint of the detecting
// test, so the area under the curve equals the APFD or APFDc if the order detects every fault.
std::vector<CurvePoint> computeDetectionCurve(const OrderScores &scores,
                                              const ScoringInput &scoring, Axis axis);

// Returns the fraction of all faults revealed by the tests that end at or before `x`.
double computeDetectedFraction(const OrderScores &scores, const ScoringInput &scoring, Axis axis,
                               double x);

// The 5th (`low`) and 95th (`high`) percentiles of the detection curves of random orders.
struct RandomBand
{
    std::vector<double> x;
    std::vector<double> low;
    std::vector<double> high;
    size_t orderCount = 0;
};

RandomBand computeRandomBand(IndexSpan tests, const Dependencies &dependencies,
                             const ScoringInput &scoring, Axis axis, std::uint64_t seed,
                             const TaskContext &context);

} // namespace faultline
