#pragma once

#include "core/TaskContext.h"
#include "prioritization/greedy/Key.h"

#include <numeric>
#include <utility>

namespace faultline::greedy {

// The candidates' rows, with each set of identical columns merged into one column whose weight is
// the size of the set.
struct MergedColumns
{
    SparseBoolMatrix rows;
    Indices weights;
    Indices rowByGroup;
};

MergedColumns mergeColumns(const SparseBoolMatrix &matrix, const std::vector<Candidate> &candidates,
                           const TaskContext &context);

// Merges the columns with each row of `matrix` as a separate candidate.
MergedColumns mergeColumns(const SparseBoolMatrix &matrix, const TaskContext &context);

} // namespace faultline::greedy
