#pragma once

#include "coverage/Trace.h"
#include "coverage/gcov/GcovFiles.h"

namespace faultline::gcov {

// Both functions keep only the lines in `file`, an index into Notes::files.
CompiledLines getCompiledLines(const Function &function, Index file);

// If `arcCounts` is empty, the trace has no steps and `isRegular` is false, so no entity is
// excluded.
Trace buildTrace(const Function &function, Index file, const std::vector<qint64> &arcCounts);

} // namespace faultline::gcov
