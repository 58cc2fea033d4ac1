#include "coverage/TraceMatcher.h"

#include "coverage/TraceProductGraph.h"

#include <algorithm>

namespace faultline {

TraceMatcher::TraceMatcher(const FlowGraph &graph, CompiledLines compiled)
    : m_graph(graph), m_compiled(std::move(compiled)), m_lineMap(graph, m_compiled)
{
}

// Returns the case edges with the source and target of `edge`, which compile to one branch.
Indices TraceMatcher::findParallelEdges(Index edge) const
{
    const Edge &referenceEdge = m_graph.edges[edge];
    if (referenceEdge.kind != EdgeKind::Case && referenceEdge.kind != EdgeKind::Default)
        return {edge};
    Indices parallelEdges;
    std::ranges::copy_if(
        m_graph.incoming.getRow(referenceEdge.to), std::back_inserter(parallelEdges),
        [&](Index other) { return m_graph.edges[other].from == referenceEdge.from; });
    return parallelEdges;
}

std::vector<bool> TraceMatcher::getCountedEntities() const
{
    std::vector<bool> isCounted{true};
    for (Index index = 1; index < m_graph.edges.size(); ++index) {
        const Index from = m_graph.edges[index].from;
        const Block &block = m_graph.blocks[from];
        const bool hasOnlyFeasibleEdges =
            std::ranges::all_of(m_graph.outgoing.getRow(from),
                                [&](Index edge) { return m_graph.edges[edge].feasible; });
        isCounted.push_back(block.kind == Block::Kind::Condition && hasOnlyFeasibleEdges &&
                            m_lineMap.hasBranch(block.statements.front()) &&
                            findParallelEdges(index).front() == index);
    }
    const auto hasCode = [&](const Statement &statement) { return m_lineMap.hasCode(statement); };
    for (const Block &block : m_graph.blocks)
        isCounted.push_back(std::ranges::any_of(block.statements, hasCode));
    for (const Block &block : m_graph.blocks)
        std::ranges::transform(block.statements, std::back_inserter(isCounted), hasCode);
    return isCounted;
}

// Returns the edges between blocks that may have executed, given `lines`. Returns std::nullopt if
// such a block is reachable only by a jump inside a macro, because selection requires a path from
// the entry to each block.
std::optional<std::vector<bool>> TraceMatcher::findEdgesFromLines(const std::set<int> &lines) const
{
    std::vector<bool> edges(m_graph.edges.size());
    std::vector<bool> reached(m_graph.getNodeCount());
    for (Indices worklist{m_graph.getEntryNode()}; !worklist.empty();) {
        const Index node = worklist.back();
        worklist.pop_back();
        for (const Index edge : m_graph.outgoing.getRow(node)) {
            const Index target = m_graph.edges[edge].to;
            edges[edge] = !m_lineMap.isProvenUnexecuted(target, lines);
            if (edges[edge] && !reached[target])
                worklist.push_back(target);
            reached[target] = reached[target] || edges[edge];
        }
    }
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        const auto provesBlock = [&](int line) { return m_lineMap.findProvenBlock(line) == block; };
        const auto blockLines =
            std::ranges::subrange(lines.lower_bound(m_graph.blocks[block].firstLine),
                                  lines.upper_bound(m_graph.blocks[block].lastLine));
        const bool mayBeJumpedTo =
            m_graph.blocks[block].isGotoTarget && !m_lineMap.isProvenUnexecuted(block, lines);
        if (!reached[block] && (mayBeJumpedTo || std::ranges::any_of(blockLines, provesBlock)))
            return std::nullopt;
    }
    return edges;
}

std::vector<CoverageState> TraceMatcher::matchEdges(const Trace &trace, const std::set<int> &lines,
                                                    const std::vector<bool> &provenBlocks) const
{
    std::optional<TraceProductGraph> productGraph;
    std::optional<std::vector<bool>> possibleEdges;
    for (const bool isLenient : {false, true}) {
        if (trace.isRegular && !possibleEdges)
            possibleEdges =
                productGraph.emplace(m_graph, m_lineMap, trace, isLenient).findPossibleEdges();
    }
    const bool isTraceMatched = possibleEdges.has_value();
    if (trace.isRegular && (!isTraceMatched || !trace.isOrderReliable))
        possibleEdges = findEdgesFromLines(lines);
    const auto isPossible = [&](Index edge) { return !possibleEdges || (*possibleEdges)[edge]; };

    // Excluding each edge in turn takes quadratic time, so it is skipped above `maxProbeCost`.
    constexpr size_t maxProbeCost = 20'000'000;
    const bool canProbe =
        isTraceMatched && productGraph->getTransitionCount() * m_graph.edges.size() < maxProbeCost;
    std::vector<CoverageState> edges(m_graph.edges.size(), CoverageState::NotExecuted);
    for (Index edge = 0; edge < edges.size(); ++edge) {
        if (!isPossible(edge))
            continue;
        const Indices parallelEdges = findParallelEdges(edge);
        const Index target = m_graph.edges[edge].to;
        const bool isOnlyIncomingEdge =
            provenBlocks[target] && !m_graph.blocks[target].isGotoTarget &&
            size_t(std::ranges::count_if(m_graph.incoming.getRow(target), isPossible)) ==
                parallelEdges.size();
        const bool isProven =
            isOnlyIncomingEdge || (canProbe && !productGraph->findPossibleEdges(parallelEdges));
        edges[edge] = isProven && parallelEdges.front() == edge ? CoverageState::Measured
                                                                : CoverageState::Possible;
    }
    return edges;
}

std::vector<CoverageState> TraceMatcher::matchTrace(const Trace &trace) const
{
    std::set<int> lines;
    std::vector<bool> proven(m_graph.getNodeCount());
    for (const Trace::Step &step : trace.steps) {
        lines.insert(step.line);
        if (const auto block = m_lineMap.findProvenBlock(step.line))
            proven[*block] = true;
    }

    std::vector<CoverageState> states = matchEdges(trace, lines, proven);
    if (!trace.steps[Trace::entry].successors.empty() || std::ranges::contains(proven, true))
        states[0] = CoverageState::Measured;
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        CoverageState blockState =
            proven[block] ? CoverageState::Measured : CoverageState::NotExecuted;
        for (const SparseBoolMatrix *edges : {&m_graph.incoming, &m_graph.outgoing}) {
            for (const Index edge : edges->getRow(block))
                blockState = std::max(blockState, states[edge]);
        }
        states.push_back(blockState);
    }
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        const CoverageState blockState = states[m_graph.edges.size() + block];
        // A call that never returned leaves the rest of its block unexecuted.
        for (const Statement &statement : m_graph.blocks[block].statements)
            states.push_back(containsStatementLine(lines, statement) ? blockState
                                                                     : CoverageState::NotExecuted);
    }
    return states;
}

} // namespace faultline
