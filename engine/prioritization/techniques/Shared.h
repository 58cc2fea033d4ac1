#pragma once

// Helper functions shared by several techniques.

#include "prioritization/common/Technique.h"
#include "prioritization/greedy/DetectionProbabilities.h"

namespace faultline::ordering {

Parameter makeLevelParameter();
Level getLevelArgument(const Arguments &arguments);

// Returns the parameter "by", which selects whether scores are per test or per second.
Parameter makeRateParameter();
std::vector<double> computeScales(const OrderingInput &input, const Arguments &arguments);

// Sorts the tests by descending product of `scores` and `scales`; ties keep the original order.
// `reasonFormat` contains %1 for the score.
Ordering orderByDescendingScore(const std::vector<double> &scores, const QString &reasonFormat,
                                const std::vector<double> &scales = {});

// Converts `steps`, storing each `dominantSource` in RankedTest::detail.
std::vector<RankedTest> toRankedTests(const std::vector<GreedyStep> &steps);

} // namespace faultline::ordering
