#pragma once

#include "workflow/project/Project.h"

namespace faultline {

struct CoverageCount
{
    size_t covered = 0;
    size_t total = 0;

    std::optional<double> getFraction() const
    {
        return total == 0 ? std::nullopt : std::optional(double(covered) / double(total));
    }
    CoverageCount &operator+=(const CoverageCount &other)
    {
        covered += other.covered;
        total += other.total;
        return *this;
    }
};

// Returns the measured coverage of production code by `test`, or by the full suite if `test` is
// unset, with one entry per function of the baseline. `project` must have a baseline.
std::vector<CoverageCount> countFunctionCoverage(const Project &project, Level level,
                                                 std::optional<Index> test = {});

CoverageCount countProgramCoverage(const Project &project, Level level,
                                   std::optional<Index> test = {});

// Uses the cached matrix for `level`: the first call computes it, and later calls take constant
// time.
CoverageCount countTestCoverage(const Project &project, Level level, Index test);

} // namespace faultline
