#pragma once

#include "core/SparseBoolMatrix.h"

#include <QString>

#include <optional>

namespace faultline {

struct SetScores
{
    std::optional<double> precision;
    std::optional<double> recall;
    std::optional<double> fMeasure;

    QString formatScores() const;
};

// Computes the precision, recall and F-measure of `selected` against `relevant`. Neither may
// contain duplicates.
SetScores scoreSet(IndexSpan selected, IndexSpan relevant);

} // namespace faultline
