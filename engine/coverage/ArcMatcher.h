#pragma once

#include "analysis/cfg/CoverageEntities.h"

#include <set>

namespace faultline {

// A transition between two lines within one call. A line number below 1 denotes the entry or exit.
using LineArc = std::pair<int, int>;

// Maps an interpreter's line arcs to the edges, blocks and statements of a graph. Assumes that a
// statement without `mayBeUntraced` cannot start without an arc into its lines. Both result vectors
// are indexed like buildEntities(graph).
class ArcMatcher
{
public:
    // `codeLines` are the executable lines, or null if the adapter sets `mayBeUntraced` on every
    // statement without code.
    ArcMatcher(const FlowGraph &graph, const std::set<int> *codeLines);

    std::vector<bool> getCountedEntities() const;

    // `arcs` are the arcs that start or end on a line of the function.
    std::vector<CoverageState> matchArcs(const std::vector<LineArc> &arcs) const;

private:
    struct ArcSummary;

    IndexSpan getBlocksOnLine(int line) const;
    bool hasCode(const Statement &statement) const;
    bool isEntryArc(const LineArc &arc) const;
    ArcSummary summarizeArcs(const std::vector<LineArc> &arcs) const;
    std::set<Index> findObservedSuccessors(Index block, const std::vector<LineArc> &arcs) const;
    std::vector<CoverageState> matchEdges(const ArcSummary &summary,
                                          const std::vector<LineArc> &arcs) const;

    const FlowGraph &m_graph;
    const std::set<int> *m_codeLines;
    std::vector<Indices> m_blocksOnLine; // indexed by line - info.firstLine
    std::set<int> m_revisitedLines;
    // Per node: cannot start without an arc into its lines.
    std::vector<bool> m_isAlwaysTraced;
    // Per node: is always traced and shares no line with another block.
    std::vector<bool> m_hasExclusiveLines;
};

} // namespace faultline
