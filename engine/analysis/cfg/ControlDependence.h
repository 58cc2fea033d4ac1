#pragma once

#include "analysis/cfg/FlowGraph.h"

namespace faultline {

// The control dependence relation of a flow graph (Ferrante, Ottenstein and Warren).
struct ControlDependence
{
    explicit ControlDependence(const FlowGraph &graph);

    Indices immediatePostDominators; // indexed by node
    // For each block, the branch blocks that it is control dependent on.
    std::vector<Indices> controlDependences;
};

} // namespace faultline
