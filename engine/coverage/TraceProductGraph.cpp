#include "coverage/TraceProductGraph.h"

#include <algorithm>
#include <unordered_map>

namespace faultline {

namespace {

struct State
{
    Index step = 0;
    Index node = 0;
    bool hasExecutedLine = false; // a line of `node` has executed since `node` was entered
};

} // namespace

TraceProductGraph::TraceProductGraph(const FlowGraph &graph, const LineBlockMap &lineMap,
                                     const Trace &trace, bool isLenient)
    : m_edgeCount(graph.edges.size())
{
    Indices firstArc;
    for (const Trace::Step &step : trace.steps) {
        firstArc.push_back(m_arcCount);
        m_arcCount += step.successors.size();
    }
    const auto isOnLine = [&](Index step, Index node) {
        return std::ranges::binary_search(lineMap.getBlocksOnLine(trace.steps[step].line), node);
    };
    const auto acceptsAnyBlock = [&](Index step) {
        return lineMap.getBlocksOnLine(trace.steps[step].line).empty() ||
               lineMap.isAmbiguousLine(trace.steps[step].line);
    };

    std::vector<State> states;
    std::unordered_map<std::uint64_t, Index> stateIndices;
    const auto internState = [&](State state) {
        const auto key = std::uint64_t(state.step) << 33 | std::uint64_t(state.node) << 1 |
                         std::uint64_t(state.hasExecutedLine);
        const auto [entry, isNew] = stateIndices.try_emplace(key, states.size());
        if (isNew)
            states.push_back(state);
        return entry->second;
    };

    internState({Trace::entry, graph.getEntryNode(), true});
    for (Index index = 0; index < states.size(); ++index) {
        const State state = states[index];
        const Trace::Step &step = trace.steps[state.step];
        const bool atEnd = state.step == Trace::exit && state.node == graph.getExitNode();
        if (atEnd || (step.hasUnreturnedCall &&
                      (isOnLine(state.step, state.node) ? state.hasExecutedLine
                                                        : acceptsAnyBlock(state.step))))
            m_finalStates.push_back(index);

        for (size_t arc = 0; arc < step.successors.size(); ++arc) {
            const Index next = step.successors[arc];
            const bool isBlockLine = isOnLine(next, state.node);
            // Only the epilogue may follow a return inside a macro, which `hasExecutedLine` marks
            // at the exit node.
            const int line = trace.steps[next].line;
            const bool hasReturned = state.node == graph.getExitNode() && state.hasExecutedLine;
            if (hasReturned ? lineMap.getBlocksOnLine(line).empty() || line == graph.info.lastLine
                            : isBlockLine || acceptsAnyBlock(next) ||
                                  lineMap.mayBeMisattributed(state.node, trace.steps[next],
                                                             state.hasExecutedLine))
                m_transitions.push_back(
                    {index, internState({next, state.node, state.hasExecutedLine || isBlockLine}),
                     noIndex, Index(firstArc[state.step] + arc)});
        }

        const bool requiresBranch = !isLenient && lineMap.requiresBranch(state.node);
        if ((lineMap.isAlwaysTraced(state.node, isLenient) && !state.hasExecutedLine) ||
            (requiresBranch && !step.hasBranch))
            continue;
        for (const Index edge : graph.outgoing.getRow(state.node)) {
            const Index target = graph.edges[edge].to;
            // One machine code block can span several graph blocks, but not both sides of its
            // branch.
            if (graph.edges[edge].feasible)
                m_transitions.push_back(
                    {index,
                     internState(
                         {state.step, target, !requiresBranch && isOnLine(state.step, target)}),
                     edge});
        }
        if (isLenient && state.hasExecutedLine && graph.isBlock(state.node) &&
            graph.blocks[state.node].kind != Block::Kind::Condition)
            m_transitions.push_back({index, internState({state.step, graph.getExitNode(), true})});
    }

    SparseBoolMatrix sources({}, states.size());
    SparseBoolMatrix targets({}, states.size());
    for (const Transition &transition : m_transitions) {
        sources.appendRow({&transition.from, 1});
        targets.appendRow({&transition.to, 1});
    }
    m_outgoing = sources.computeTranspose();
    m_incoming = targets.computeTranspose();
}

std::vector<bool> TraceProductGraph::findReachableStates(const Indices &roots, bool isForward,
                                                         IndexSpan excludedEdges) const
{
    std::vector<bool> reached(m_outgoing.getRowCount());
    for (Indices worklist = roots; !worklist.empty();) {
        const Index state = worklist.back();
        worklist.pop_back();
        if (reached[state])
            continue;
        reached[state] = true;
        for (const Index index : (isForward ? m_outgoing : m_incoming).getRow(state)) {
            if (!std::ranges::contains(excludedEdges, m_transitions[index].edge))
                worklist.push_back(isForward ? m_transitions[index].to : m_transitions[index].from);
        }
    }
    return reached;
}

std::optional<std::vector<bool>> TraceProductGraph::findPossibleEdges(IndexSpan excludedEdges) const
{
    const std::vector<bool> isReachable = findReachableStates({0}, true, excludedEdges);
    const std::vector<bool> reachesFinalState =
        findReachableStates(m_finalStates, false, excludedEdges);
    std::vector<bool> edges(m_edgeCount);
    std::vector<bool> arcs(m_arcCount);
    for (const Transition &transition : m_transitions) {
        if (!isReachable[transition.from] || !reachesFinalState[transition.to])
            continue;
        if (transition.arc != noIndex)
            arcs[transition.arc] = true;
        if (transition.edge != noIndex)
            edges[transition.edge] = true;
    }
    if (!reachesFinalState[0] || std::ranges::contains(arcs, false))
        return std::nullopt;
    return edges;
}

} // namespace faultline
