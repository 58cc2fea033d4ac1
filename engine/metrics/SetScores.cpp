#include "metrics/SetScores.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <algorithm>
#include <unordered_set>

namespace faultline {

SetScores scoreSet(IndexSpan selected, IndexSpan relevant)
{
    const std::unordered_set<Index> relevantSet(relevant.begin(), relevant.end());
    const auto truePositiveCount = double(
        std::ranges::count_if(selected, [&](Index test) { return relevantSet.contains(test); }));
    const auto computeRatio = [](double numerator, size_t denominator) {
        return denominator == 0 ? std::nullopt : std::optional(numerator / double(denominator));
    };
    return {computeRatio(truePositiveCount, selected.size()),
            computeRatio(truePositiveCount, relevant.size()),
            computeRatio(2 * truePositiveCount, selected.size() + relevant.size())};
}

QString SetScores::formatScores() const
{
    return Tr::tr("Precision %1, recall %2, F %3")
        .arg(formatPercent(precision), formatPercent(recall), formatPercent(fMeasure));
}

} // namespace faultline
