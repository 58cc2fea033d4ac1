#pragma once

#include "analysis/cfg/FlowGraph.h"

namespace faultline {

// Builds the control flow graph of `function`. Basic block leaders are the first statement, each
// condition, and each target of a branch or jump.
FlowGraph buildGraph(const QString &file, const FunctionTree &function);

} // namespace faultline
