#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "model/Coverage.h"

#include <optional>

namespace faultline {

// Returns the coverage entities of `graph`: edges, then blocks, then statements. `counted` is false
// in all of them.
std::vector<CoverageEntity> buildEntities(const FlowGraph &graph);

// Appends `graph` and its entities to `layout`, and returns the index of its first entity.
Index addToLayout(Coverage &layout, const FlowGraph &graph, const std::vector<bool> &counted);
// Clears `isTestCode` on all functions of `layout` if it is set on all of them.
void finalizeLayout(Coverage &layout);

enum class CoverageState : std::uint8_t { NotExecuted, Possible, Measured };

// Adds one function's executed entities to `testCoverage`. `states[i]` is the state of entity
// `firstEntity + i`.
void addCoverageStates(TestCoverage &testCoverage, Index firstEntity,
                       const std::vector<CoverageState> &states);

// A view of the stored coverage of one function, indexed by its flow graph.
class GraphCoverage
{
public:
    GraphCoverage(const FlowGraph &graph, const Coverage &coverage);

    // False for a function that was not compiled with coverage.
    bool isInstrumented() const { return m_function != nullptr; }

    // Whether the stored entities match the graph. If not, only the entry edge's coverage is valid.
    bool matchesGraph() const { return m_matchesGraph; }

    Index getEdgeEntity(Index edge) const
    {
        return m_function->firstEntity + (m_matchesGraph ? edge : 0);
    }
    Index getBlockEntity(Index block) const { return getEdgeEntity(m_edgeCount + block); }
    bool isCounted(Index entity) const
    {
        return m_matchesGraph && m_coverage.entities[entity].isCounted;
    }

    // Returns the state of each entity of the function for `test`, or the maximum over all tests if
    // `test` is std::nullopt. The result is empty unless matchesGraph().
    std::vector<CoverageState> getEntityStates(std::optional<Index> test = {}) const;
    // Like getEntityStates, restricted to the edges.
    std::vector<CoverageState> getEdgeStates(std::optional<Index> test = {}) const;
    Indices findCoveringTests(Index entity) const;

private:
    const Coverage &m_coverage;
    const CoveredFunction *m_function;
    Index m_edgeCount;
    bool m_matchesGraph = false;
};

} // namespace faultline
