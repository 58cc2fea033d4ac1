#pragma once

#include "workflow/comparison/CompareSettings.h"

namespace faultline {

struct ScoredOrdering
{
    OrderRequest request; // `technique` is empty for the user's order.
    std::shared_ptr<const Ordering> ordering;
    OrderScores scores;
    OrderScores scoresWithinBudget; // Equals `scores` if there is no budget.
    std::vector<CurvePoint> curve;

    std::optional<double> getScore(Axis axis) const
    {
        return axis == Axis::Tests ? scores.apfd : scores.apfdc;
    }
};

struct Comparison
{
    Arena arena;
    CompareSettings settings;
    std::vector<ScoredOrdering> scoredOrderings; // Sorted by descending score.
    std::shared_ptr<const RandomBand> band;
    QStringList missingInputMessages; // For the orders that were skipped.
    Axis rankingAxis = Axis::Tests;
    // Whether the best order's advantage over the faults is statistically significant.
    QString conclusion;
};

// Returns the note to display when Arena::hasHeldOutMutants() is true.
QString getHeldOutNote();

// Reuses the orderings and the random band of `previous`, which may be null, if they are still
// valid.
Comparison compareOrders(const Arena &arena, const CompareSettings &settings,
                         const Comparison *previous, const TaskContext &context);

} // namespace faultline
