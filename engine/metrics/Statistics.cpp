#include "metrics/Statistics.h"

#include "core/Random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faultline {

namespace {

std::vector<double> sortValues(Sample values)
{
    std::vector<double> copy(values.begin(), values.end());
    std::ranges::sort(copy);
    return copy;
}

double computeQuantile(Sample sortedValues, double probability)
{
    const double position = probability * double(sortedValues.size() - 1);
    return std::lerp(sortedValues[size_t(position)], sortedValues[size_t(std::ceil(position))],
                     position - std::floor(position));
}

// Returns twice the 1-based mean rank of `value`, which must be in `sortedValues`. Doubling makes
// the result an integer.
size_t computeDoubledRank(double value, Sample sortedValues)
{
    const auto equalRange = std::ranges::equal_range(sortedValues, value);
    return (equalRange.begin() - sortedValues.begin()) + (equalRange.end() - sortedValues.begin()) +
           1;
}

} // namespace

double computeMean(Sample values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

std::array<double, 5> computeFiveNumberSummary(Sample values)
{
    const std::vector<double> sortedValues = sortValues(values);
    std::array<double, 5> summary{};
    for (size_t quartile = 0; quartile < summary.size(); ++quartile)
        summary[quartile] = computeQuantile(sortedValues, double(quartile) / 4);
    return summary;
}

std::pair<double, double> computeConfidenceInterval(Sample values, std::uint64_t seed)
{
    Random random(seed);
    std::vector<double> means(std::clamp<size_t>(2'000'000 / values.size(), 200, 2000));
    for (double &mean : means) {
        for (size_t draw = 0; draw < values.size(); ++draw)
            mean += values[random.generateIndex(values.size())];
        mean /= double(values.size());
    }
    std::ranges::sort(means);
    return {computeQuantile(means, 0.025), computeQuantile(means, 0.975)};
}

double computeSignedRankPValue(Sample first, Sample second)
{
    // Differences are rounded so that floating-point summation errors do not break ties.
    std::vector<double> differences;
    std::vector<double> magnitudes;
    for (size_t pairIndex = 0; pairIndex < first.size(); ++pairIndex) {
        if (const double difference = std::round((first[pairIndex] - second[pairIndex]) * 1e10);
            difference != 0) {
            differences.push_back(difference);
            magnitudes.push_back(std::abs(difference));
        }
    }
    std::ranges::sort(magnitudes);
    std::vector<size_t> ranks;
    std::array<size_t, 2> rankSums{};
    double sumOfSquares = 0;
    for (const double difference : differences) {
        const size_t rank =
            ranks.emplace_back(computeDoubledRank(std::abs(difference), magnitudes));
        rankSums[difference > 0 ? 0 : 1] += rank;
        sumOfSquares += double(rank) * double(rank);
    }
    const size_t minRankSum = std::min(rankSums[0], rankSums[1]);
    if (ranks.size() > 50)
        return std::erfc(double(std::max(rankSums[0], rankSums[1]) - minRankSum) /
                         std::sqrt(2 * sumOfSquares));
    // Probability of each rank sum under the null hypothesis.
    std::vector<double> probabilities(minRankSum + 1);
    probabilities[0] = 1;
    for (const size_t rank : ranks) {
        for (size_t sum = minRankSum + 1; sum-- > 0;)
            probabilities[sum] =
                (probabilities[sum] + (sum >= rank ? probabilities[sum - rank] : 0)) / 2;
    }
    return std::min(1.0, 2 * std::accumulate(probabilities.begin(), probabilities.end(), 0.0));
}

double computeA12(Sample first, Sample second)
{
    const std::vector<double> sortedValues = sortValues(second);
    double doubledWins = 0;
    for (const double value : first)
        doubledWins += double(computeDoubledRank(value, sortedValues) - 1);
    return doubledWins / 2 / double(first.size()) / double(second.size());
}

} // namespace faultline
