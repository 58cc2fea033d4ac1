#pragma once

#include "core/SparseBoolMatrix.h"
#include "core/TaskContext.h"

namespace faultline {

struct GreedySelection
{
    Index row = 0;
    Index gain = 0;  // number of newly covered columns
    Index round = 0; // number of earlier resets of the covered set

    bool operator==(const GreedySelection &) const = default;
};

// The data structure that tracks gains. It affects only the speed, not the result.
enum class GainMethod { Automatic, BitRows, Counters };

// Repeatedly selects the row that covers the most uncovered columns; ties go to the lower index.
// When no remaining row has a gain, resets the covered set and starts a new round. Empty rows come
// last.
std::vector<GreedySelection> orderByAdditionalGreedy(const SparseBoolMatrix &matrix,
                                                     const TaskContext &context,
                                                     GainMethod method = GainMethod::Automatic);

} // namespace faultline
