#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "core/Random.h"

#include <QByteArrayList>

namespace faultline::testing {

// Returns the source of a random C function. Each condition calls d() exactly once and each switch
// calls s(), so their return values determine the path. `lineJoinPercent` is the probability, in
// percent, that a line break is omitted.
QByteArray generateRandomFunction(const QByteArray &name, Random &random, Index lineJoinPercent);

// Returns the edges that `graph` executes if its conditions evaluate to `values` in order, and to 0
// after that.
Indices simulatePath(const FlowGraph &graph, const std::vector<int> &values);

} // namespace faultline::testing
