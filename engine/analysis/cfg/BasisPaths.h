#pragma once

#include "analysis/cfg/CoverageEntities.h"

namespace faultline {

// Returns linearly independent paths, as many as the cyclomatic complexity of `graph` but at most
// 1,000, each as edge indices from the entry. The first is a shortest entry-to-exit path; every
// other takes one more branch and then the shortest path to the exit. Some may be infeasible.
std::vector<Indices> computeBasisPaths(const FlowGraph &graph);

// Returns the block ids on `path`, such as "A B C G", without the entry and exit nodes.
QString formatPath(const FlowGraph &graph, IndexSpan path);

// Returns the edges of `path` whose state is `requestedState`. `edgeStates` is indexed by edge, or
// is empty if there is no coverage.
Indices filterEdgesByState(CoverageState requestedState, IndexSpan path,
                           const std::vector<CoverageState> &edgeStates);
QString formatUncoveredEdges(const FlowGraph &graph, IndexSpan path,
                             const std::vector<CoverageState> &edgeStates);

} // namespace faultline
