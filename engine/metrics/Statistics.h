#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace faultline {

using Sample = std::span<const double>;

// All functions in this header require non-empty samples.
double computeMean(Sample values);

// Returns the minimum, the three quartiles and the maximum.
std::array<double, 5> computeFiveNumberSummary(Sample values);

// Returns a 95% confidence interval for the mean, computed by the percentile bootstrap.
std::pair<double, double> computeConfidenceInterval(Sample values, std::uint64_t seed);

// Returns the two-sided p-value of Wilcoxon's signed-rank test on paired samples. Pairs with a zero
// difference are excluded. The result is exact for up to 50 pairs, including tied ranks.
double computeSignedRankPValue(Sample first, Sample second);

// Returns Vargha and Delaney's Â12: the probability that a value of `first` exceeds a value of
// `second`.
double computeA12(Sample first, Sample second);

} // namespace faultline
