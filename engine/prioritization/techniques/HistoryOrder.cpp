#include "prioritization/techniques/Orderings.h"

#include "core/Random.h"
#include "core/Tr.h"

namespace faultline::ordering {

namespace {

Ordering orderByHistory(const OrderingInput &input, const Arguments &arguments, const TaskContext &)
{
    const std::vector<FailurePrediction> predictions = input.getFailurePredictions();
    Ordering ordering{.formatReason = [](const RankedTest &rankedTest) {
        return formatPredictionReason(FailurePrediction::Reason(rankedTest.detail));
    }};
    const QString rule = arguments["rule"];
    for (Index test = 0; test < input.testCount; ++test) {
        const FailurePrediction &prediction = predictions[test];
        const double score =
            rule == "learned" ? prediction.score
            : rule == "decayed"
                ? prediction.decayedFailureRate
                : double(prediction.reason == FailurePrediction::Reason::FailedLast);
        ordering.rankedTests.push_back(
            {.test = test, .score = score, .detail = Index(prediction.reason)});
    }
    Random(input.seed).shuffleValues(ordering.rankedTests);
    std::ranges::stable_sort(ordering.rankedTests, std::greater(), &RankedTest::score);
    return ordering;
}

} // namespace

Technique makeHistoryTechnique()
{
    return {.id = "history",
            .title = Tr::tr("History"),
            .summary = Tr::tr(
                "By the chance of failing, from recent failures, newness, flakiness and duration."),
            .requiredInputs = {RequiredInput::History},
            .parameters = {{"rule",
                            Tr::tr("Rule"),
                            {{"learned", Tr::tr("Learned")},
                             {"decayed", Tr::tr("Decayed failures")},
                             {"last-failed", Tr::tr("Last failed first")}}}},
            .computeOrdering = orderByHistory};
}

} // namespace faultline::ordering
