// Techniques that estimate each test's fault detection capability rather than only its coverage.

#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"
#include "prioritization/techniques/Shared.h"

#include <numeric>

namespace faultline::ordering {

namespace {

Ordering orderByTotalFep(const OrderingInput &input, const Arguments &arguments,
                         const TaskContext &)
{
    std::vector<double> sums;
    for (const std::vector<double> &values : input.getFepTable().values)
        sums.push_back(std::accumulate(values.begin(), values.end(), 0.0));
    return orderByDescendingScore(sums, Tr::tr("fault-exposing potential %1"),
                                  computeScales(input, arguments));
}

// The remaining weight of a statement is 1 minus the confidence that it is correct.
Ordering orderByAdditionalFep(const OrderingInput &input, const Arguments &arguments,
                              const TaskContext &context)
{
    FepTable table = input.getFepTable();
    std::vector sources{DetectionProbabilities(std::move(table.matrix))};
    sources.front().entryProbabilities = std::move(table.values);
    return {toRankedTests(orderByExpectedGain(sources, computeScales(input, arguments),
                                              SearchMode::Exact, context)),
            [](const RankedTest &rankedTest) {
                return rankedTest.score == 0
                           ? Tr::tr("kills no mutant")
                           : Tr::tr("adds %1 to the confidence").arg(rankedTest.score, 0, 'g', 4);
            }};
}

Ordering orderByRelevantSlice(const OrderingInput &input, const Arguments &, const TaskContext &)
{
    Ordering ordering{.formatReason = [](const RankedTest &rankedTest) {
        return Tr::tr("weight %1: executes %n statement(s), and %2 are in its relevant slice",
                      nullptr, int(rankedTest.score) - int(rankedTest.detail))
            .arg(rankedTest.score)
            .arg(rankedTest.detail);
    }};
    for (const auto &[executedCount, relevantCount] : input.getSliceSizes())
        ordering.rankedTests.push_back({.test = Index(ordering.rankedTests.size()),
                                        .score = double(executedCount + relevantCount),
                                        .detail = relevantCount});
    std::ranges::stable_sort(ordering.rankedTests, std::greater(),
                             [](const RankedTest &rankedTest) {
                                 return std::pair(rankedTest.score, rankedTest.detail);
                             });
    return ordering;
}

} // namespace

std::vector<Technique> makeFaultTechniques()
{
    constexpr const char *citation = "Rothermel, Untch, Chu and Harrold, IEEE TSE 2001";
    return {
        {"total-fep",
         Tr::tr("Total FEP"),
         Tr::tr("By the share of each statement's mutants that a test kills, summed."),
         citation,
         {RequiredInput::Mutants},
         {makeRateParameter()},
         orderByTotalFep},
        {"additional-fep",
         Tr::tr("Additional FEP"),
         Tr::tr("The test that most raises the confidence in the statements goes next."),
         citation,
         {RequiredInput::Mutants},
         {makeRateParameter()},
         orderByAdditionalFep},
        {"slice",
         Tr::tr("Relevant slices"),
         Tr::tr("By the statements that a test executes, plus those that can affect its output."),
         "Jeffrey and Gupta, COMPSAC 2006",
         {RequiredInput::Slices},
         {},
         orderByRelevantSlice}};
}

} // namespace faultline::ordering
