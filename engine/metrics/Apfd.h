#pragma once

#include "core/SparseBoolMatrix.h"

#include <optional>

namespace faultline {

// The faults, costs and severities that an order is scored against.
struct ScoringInput
{
    const SparseBoolMatrix &faults; // Row per test: the faults that it reveals.
    std::vector<double> costs;      // Indexed by test.
    std::vector<double> severities; // Indexed by fault.
};

// A test that is the first to reveal at least one fault, with the cumulative totals at its end.
struct Detection
{
    size_t position = 0; // 1-based position in the order.
    double startTime = 0;
    double endTime = 0;
    size_t faultCount = 0;
    double severity = 0;
};

struct OrderScores
{
    std::optional<double> apfd;  // Over the faults that the order reveals.
    std::optional<double> apfdc; // APFD weighted by cost and severity.
    // Over all faults, so an undetected fault lowers the score.
    std::optional<double> napfd;

    std::vector<Detection> detections;
    size_t testCount = 0;
    double totalTime = 0;

    size_t getDetectedFaultCount() const
    {
        return detections.empty() ? 0 : detections.back().faultCount;
    }
};

// Computes APFD, APFDc and NAPFD for `order`, which may be a subset of the tests.
OrderScores scoreOrder(IndexSpan order, const ScoringInput &scoring);

// Returns the length of the longest prefix of `order` whose total cost fits in `budgetSeconds`.
size_t countTestsWithinBudget(IndexSpan order, const std::vector<double> &costs,
                              double budgetSeconds);

} // namespace faultline
