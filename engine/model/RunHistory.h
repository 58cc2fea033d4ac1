#pragma once

#include "core/SparseBoolMatrix.h"

#include <optional>

namespace faultline {

struct Execution
{
    Index test = 0; // suite index; unique within a run
    bool failed = false;
    bool wasFlaky = false;
    std::optional<double> seconds;
};

// The executions of each run, in chronological order.
using RunHistory = std::vector<std::vector<Execution>>;

} // namespace faultline
