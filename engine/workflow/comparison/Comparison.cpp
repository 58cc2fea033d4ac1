#include "workflow/comparison/Comparison.h"

#include "core/Parallel.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"

namespace faultline {

namespace {

bool isSameArena(const Arena &first, const Arena &second)
{
    return first.project == second.project && first.tests == second.tests &&
           first.seed == second.seed && first.changes == second.changes &&
           first.faults->columns == second.faults->columns;
}

size_t countTestsInBudget(IndexSpan order, const ScoringInput &scoring,
                          const CompareSettings &settings)
{
    if (!settings.budget)
        return order.size();
    return settings.axis == Axis::Time
               ? countTestsWithinBudget(order, scoring.costs, *settings.budget)
               : size_t(std::clamp(*settings.budget, 0.0, double(order.size())));
}

// Whether a better order of another technique may replace that of `scoredOrdering`. An
// approximation for a non-default goal is kept, unless dependencies have rearranged it.
bool isReplaceable(const ScoredOrdering &scoredOrdering, const Project &project)
{
    if (!scoredOrdering.request.usesKnownFaults() || !scoredOrdering.ordering->isApproximate)
        return false;
    const Technique &technique = getTechnique(scoredOrdering.request.technique);
    return !project.dependencies->getLinks().empty() ||
           technique.resolveArguments(scoredOrdering.request.arguments) ==
               technique.resolveArguments({});
}

// Whether the first of `orders` that has a weight for the change gives it a nonzero value.
bool hasNonzeroChangeWeight(const std::vector<OrderRequest> &orders)
{
    for (const OrderRequest &order : orders) {
        const Technique &technique = getTechnique(order.technique);
        if (const Parameter *weight = technique.findWeightParameter(RequiredInput::Change))
            return order.arguments.value(weight->id) != "0";
    }
    return false;
}

} // namespace

QString getHeldOutNote()
{
    return Tr::tr(
        "The FEP orders learn from half of the mutants, so all are scored on the other half.");
}

Comparison compareOrders(const Arena &sourceArena, const CompareSettings &settings,
                         const Comparison *previous, const TaskContext &context)
{
    const Arena arena = sourceArena.prepareForScoring(settings.orders);
    Comparison comparison{arena, settings, {}, {}, {}};
    if (previous && (!isSameArena(previous->arena, arena) ||
                     previous->settings.faultSource != settings.faultSource))
        previous = nullptr;
    for (const OrderRequest &request : settings.orders) {
        const QString missingInputMessage =
            findMissingInput(getTechnique(request.technique), arena);
        if (!missingInputMessage.isEmpty()) {
            comparison.missingInputMessages << missingInputMessage;
            continue;
        }
        ScoredOrdering &scoredOrdering =
            comparison.scoredOrderings.emplace_back(ScoredOrdering{.request = request});
        for (const ScoredOrdering &existing :
             previous ? std::span(previous->scoredOrderings) : std::span<const ScoredOrdering>()) {
            if (existing.request == request)
                scoredOrdering.ordering = existing.ordering;
        }
    }
    comparison.missingInputMessages.removeDuplicates();
    if (!settings.userOrder.isEmpty())
        comparison.scoredOrderings.push_back({.ordering = std::make_shared<const Ordering>(
                                                  buildUserOrdering(arena, settings.userOrder))});

    const ScoringInput scoring = arena.buildScoringInput();
    runInParallel(comparison.scoredOrderings.size(), [&](size_t index) {
        ScoredOrdering &scoredOrdering = comparison.scoredOrderings[index];
        if (!scoredOrdering.ordering)
            scoredOrdering.ordering = std::make_shared<const Ordering>(
                orderTests(arena, scoredOrdering.request, context));
        const Indices order = scoredOrdering.ordering->tests();
        scoredOrdering.scores = scoreOrder(order, scoring);
        scoredOrdering.scoresWithinBudget =
            settings.budget
                ? scoreOrder(IndexSpan(order).first(countTestsInBudget(order, scoring, settings)),
                             scoring)
                : scoredOrdering.scores;
        scoredOrdering.curve = computeDetectionCurve(scoredOrdering.scores, scoring, settings.axis);
    });
    // Orders of different lengths, caused by repeated tests, are comparable only by time.
    const bool lengthsDiffer =
        std::ranges::adjacent_find(comparison.scoredOrderings, std::not_equal_to(),
                                   [](const ScoredOrdering &scoredOrdering) {
                                       return scoredOrdering.scores.testCount;
                                   }) != comparison.scoredOrderings.end();
    comparison.rankingAxis = lengthsDiffer ? Axis::Time : settings.axis;
    // If the optimal order is approximate, replace it with a higher-scoring order of another
    // technique.
    const auto getRankingScore = [&](const ScoredOrdering &scoredOrdering) {
        return scoredOrdering.getScore(comparison.rankingAxis);
    };
    for (ScoredOrdering &existing : comparison.scoredOrderings) {
        const ScoredOrdering best =
            *std::ranges::max_element(comparison.scoredOrderings, {}, getRankingScore);
        if (!isReplaceable(existing, *arena.project) ||
            getRankingScore(existing) >= getRankingScore(best))
            continue;
        Ordering replacement = *best.ordering;
        replacement.title = existing.ordering->title;
        replacement.isApproximate = true;
        existing = {existing.request, std::make_shared<const Ordering>(replacement), best.scores,
                    best.scoresWithinBudget, best.curve};
    }
    std::ranges::stable_sort(comparison.scoredOrderings, std::greater(),
                             [&](const ScoredOrdering &scoredOrdering) {
                                 return scoredOrdering.getScore(comparison.rankingAxis);
                             });

    std::vector<std::pair<OrderRequest, const Ordering *>> orders;
    for (const ScoredOrdering &scoredOrdering : comparison.scoredOrderings)
        orders.emplace_back(scoredOrdering.request, scoredOrdering.ordering.get());
    comparison.conclusion =
        compareOverFaults(arena, orders, comparison.rankingAxis).formatConclusion();
    if (hasNonzeroChangeWeight(settings.orders) && arena.hasInput(RequiredInput::Change) &&
        !arena.faults->empty() && arena.source != FaultSource::Failures)
        comparison.conclusion +=
            ' ' +
            Tr::tr("Auto serves the current change first, which these faults did not come from.");

    if (settings.showsBand && !arena.faults->empty()) {
        const bool isBandCached =
            previous && previous->band && previous->settings.axis == settings.axis;
        comparison.band = isBandCached ? previous->band
                                       : std::make_shared<const RandomBand>(computeRandomBand(
                                             arena.tests, *arena.project->dependencies, scoring,
                                             settings.axis, arena.seed, context));
    }
    return comparison;
}

} // namespace faultline
