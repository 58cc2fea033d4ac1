#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "model/SelectionReason.h"

namespace faultline {

struct BlockLink
{
    Indices before;
    Indices after;
    Change change = Change::Unchanged;
};

// Returns a heuristic mapping between the blocks of two versions of a function, for display; test
// selection does not depend on it. Every block is in exactly one link. `before` or `after` may be
// null.
std::vector<BlockLink> mapBlocks(const FlowGraph *before, const FlowGraph *after);

// Whether `before` and `after` have equal block hashes and equal edges.
bool hasSameControlFlow(const FlowGraph &before, const FlowGraph &after);

} // namespace faultline
