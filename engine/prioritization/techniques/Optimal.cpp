#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"

#include <bit>
#include <queue>

namespace faultline::ordering {

namespace {

constexpr size_t maxExactTestCount = 20;

// The loss of an order is the severity-weighted time for which each fault stays undetected. A
// test's contribution depends only on the set of preceding tests, so the optimal order is a
// shortest path over the subsets of `tests`.
Indices computeExactOrder(const Indices &tests, const ScoringInput &scoring,
                          const TaskContext &context)
{
    const Index fullMask = (Index(1) << tests.size()) - 1;
    Indices detectorMasks(scoring.severities.size());
    for (size_t bit = 0; bit < tests.size(); ++bit) {
        for (const Index fault : scoring.faults.getRow(tests[bit]))
            detectorMasks[fault] |= Index(1) << bit;
    }
    // undetectedSeverity[mask] is the total severity of the faults that only tests in `mask`
    // detect.
    std::vector<double> undetectedSeverity(fullMask + 1);
    for (size_t fault = 0; fault < detectorMasks.size(); ++fault)
        undetectedSeverity[detectorMasks[fault]] +=
            detectorMasks[fault] == 0 ? 0 : scoring.severities[fault];
    for (Index bit = 1; bit <= fullMask; bit <<= 1) {
        for (Index remainingMask = bit; remainingMask <= fullMask;
             remainingMask = (remainingMask + 1) | bit)
            undetectedSeverity[remainingMask] += undetectedSeverity[remainingMask ^ bit];
    }

    std::vector<double> loss(fullMask + 1);
    std::vector<std::uint8_t> bestNextBit(fullMask + 1);
    for (Index remainingMask = 1; remainingMask <= fullMask; ++remainingMask) {
        if (remainingMask % 4096 == 0)
            context.throwIfCanceled();
        loss[remainingMask] = std::numeric_limits<double>::infinity();
        for (Index candidateMask = undetectedSeverity[remainingMask] > 0
                                       ? remainingMask
                                       : remainingMask & -remainingMask;
             candidateMask != 0; candidateMask &= candidateMask - 1) {
            const int bit = std::countr_zero(candidateMask);
            const Index nextMask = remainingMask ^ (Index(1) << bit);
            const double total =
                scoring.costs[tests[bit]] *
                    (undetectedSeverity[remainingMask] + undetectedSeverity[nextMask]) / 2 +
                loss[nextMask];
            if (total < loss[remainingMask]) {
                loss[remainingMask] = total;
                bestNextBit[remainingMask] = bit;
            }
        }
    }
    Indices order;
    for (Index remainingMask = fullMask; undetectedSeverity[remainingMask] > 0;
         remainingMask ^= Index(1) << bestNextBit[remainingMask])
        order.push_back(tests[bestNextBit[remainingMask]]);
    return order;
}

// Repeatedly selects the test with the highest ratio of newly detected severity to cost.
Indices computeGreedyOrder(const Indices &tests, const ScoringInput &scoring,
                           const TaskContext &context)
{
    std::vector<double> undetectedSeverities = scoring.severities;
    const auto makeQueueEntry = [&](Index test) {
        double gain = 0;
        for (const Index fault : scoring.faults.getRow(test))
            gain += undetectedSeverities[fault];
        return std::pair(gain / std::max(scoring.costs[test], 1e-12), ~test);
    };
    std::priority_queue<std::pair<double, Index>> bounds;
    for (const Index test : tests)
        bounds.push(makeQueueEntry(test));
    Indices order;
    while (!bounds.empty()) {
        context.throwIfCanceled();
        const auto bound = bounds.top();
        bounds.pop();
        const Index test = ~bound.second;
        const auto currentEntry = makeQueueEntry(test);
        if (currentEntry.first > 0 && currentEntry < bound) {
            bounds.push(currentEntry);
        } else if (currentEntry.first > 0) {
            order.push_back(test);
            for (const Index fault : scoring.faults.getRow(test))
                undetectedSeverities[fault] = 0;
        }
    }
    return order;
}

Ordering computeOptimalOrdering(const ScoringInput &inputScoring, const Arguments &arguments,
                                const TaskContext &context)
{
    ScoringInput scoring = inputScoring;
    if (arguments["goal"] == "apfd") {
        std::ranges::fill(scoring.costs, 1);
        std::ranges::fill(scoring.severities, 1);
    }
    const Indices allTests = makeIndexRange(scoring.faults.getRowCount());
    Indices detectingTests = allTests;
    std::erase_if(detectingTests, [&](Index test) { return scoring.faults.getRow(test).empty(); });
    const bool isExact = detectingTests.size() <= maxExactTestCount;
    Indices order =
        (isExact ? computeExactOrder : computeGreedyOrder)(detectingTests, scoring, context);

    Indices orderedTests = order;
    std::ranges::sort(orderedTests);
    std::ranges::set_difference(allTests, orderedTests, std::back_inserter(order));
    Ordering ordering{.formatReason =
                          [](const RankedTest &rankedTest) {
                              return rankedTest.score > 0 ? Tr::tr("reveals %n new fault(s)",
                                                                   nullptr, int(rankedTest.score))
                                                          : Tr::tr("reveals nothing new");
                          },
                      .title = isExact ? QString() : Tr::tr("Best known"),
                      .isApproximate = !isExact};
    for (const Index test : order)
        ordering.rankedTests.push_back({test});
    size_t detectedCount = 0;
    for (const Detection &detection : scoreOrder(order, scoring).detections)
        ordering.rankedTests[detection.position - 1].score =
            double(detection.faultCount - std::exchange(detectedCount, detection.faultCount));
    return ordering;
}

} // namespace

Technique makeOptimalTechnique()
{
    return {.id = "optimal",
            .title = Tr::tr("Optimal"),
            .summary = Tr::tr("Knows the faults, so it is a yardstick and no plan. Exact for up to "
                              "20 tests that reveal faults; past that, the best known."),
            .requiredInputs = {RequiredInput::Faults},
            .parameters = {{"goal",
                            Tr::tr("Best for"),
                            {{"apfd", Tr::tr("APFD")}, {"apfdc", Tr::tr("APFDc")}}}},
            .computeOrderingFromFaults = computeOptimalOrdering,
            .isComparedByDefault = true};
}

} // namespace faultline::ordering
