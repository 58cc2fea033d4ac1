#pragma once

#include "coverage/LineBlockMap.h"

#include <optional>

namespace faultline {

// The product of a function's control flow graph and a line trace. Each path is one interpretation
// of the trace. An edge is possible if some path takes it, and measured if the trace cannot be
// matched without it.
class TraceProductGraph
{
public:
    // If `isLenient` is true, branch information is ignored, and any plain block may exit the
    // function, as a macro in it can.
    TraceProductGraph(const FlowGraph &graph, const LineBlockMap &lineMap, const Trace &trace,
                      bool isLenient);

    // Returns, per graph edge, whether a path that avoids `excludedEdges` takes it, or std::nullopt
    // if those paths do not cover every arc of the trace.
    std::optional<std::vector<bool>> findPossibleEdges(IndexSpan excludedEdges = {}) const;

    size_t getTransitionCount() const { return m_transitions.size(); }

private:
    static constexpr Index noIndex = ~Index(0);

    // A transition along a graph `edge`, along a trace `arc`, or along neither.
    struct Transition
    {
        Index from = 0;
        Index to = 0;
        Index edge = noIndex;
        Index arc = noIndex;
    };

    std::vector<bool> findReachableStates(const Indices &roots, bool isForward,
                                          IndexSpan excludedEdges) const;

    size_t m_edgeCount;
    size_t m_arcCount = 0;
    std::vector<Transition> m_transitions;
    SparseBoolMatrix m_outgoing;
    SparseBoolMatrix m_incoming;
    Indices m_finalStates;
};

} // namespace faultline
