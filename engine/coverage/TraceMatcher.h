#pragma once

#include "analysis/cfg/CoverageEntities.h"
#include "coverage/LineBlockMap.h"

namespace faultline {

// Maps a line trace to the edges, blocks and statements of a graph. Both result vectors are indexed
// like buildEntities(graph).
class TraceMatcher
{
public:
    TraceMatcher(const FlowGraph &graph, CompiledLines compiled);
    Q_DISABLE_COPY_MOVE(TraceMatcher)

    // Returns, per entity, whether it counts toward coverage percentages.
    std::vector<bool> getCountedEntities() const;

    // Returns the state of each entity. If no graph path matches `trace`, excludes only the blocks
    // whose lines did not execute.
    std::vector<CoverageState> matchTrace(const Trace &trace) const;

private:
    Indices findParallelEdges(Index edge) const;
    std::optional<std::vector<bool>> findEdgesFromLines(const std::set<int> &lines) const;
    std::vector<CoverageState> matchEdges(const Trace &trace, const std::set<int> &lines,
                                          const std::vector<bool> &provenBlocks) const;

    const FlowGraph &m_graph;
    CompiledLines m_compiled;
    LineBlockMap m_lineMap;
};

} // namespace faultline
