#pragma once

#include "analysis/cfg/FlowGraph.h"

namespace faultline {

// An edge of the old graph whose target differs from the corresponding target in the new graph.
struct DangerousEdge
{
    Index edge = 0;
    Index newNode = 0; // the corresponding target in the new graph
    // The size of `equivalentEdges` when this edge was found.
    size_t precedingEquivalentCount = 0;
};

struct TraversalResult
{
    std::vector<DangerousEdge> dangerousEdges;
    // Pairs of an old edge and a new edge that it may correspond to.
    std::vector<std::pair<Index, Index>> equivalentEdges;
};

// Rothermel and Harrold's algorithm: traverses `before` and `after` from their entries along edges
// with equal labels, and stops where the two successors differ. A test that covers no dangerous
// edge executes the same statements in both versions.
TraversalResult traverseEdges(const FlowGraph &before, const FlowGraph &after);

// Whether the graphs differ in a part that the traversal does not visit: the signature or dead
// code.
bool differsOutsideTraversal(const FlowGraph &before, const FlowGraph &after);

} // namespace faultline
