#include "analysis/cfg/CoverageEntities.h"

#include "languages/Language.h"

#include <algorithm>
#include <unordered_map>

namespace faultline {

std::vector<CoverageEntity> buildEntities(const FlowGraph &graph)
{
    // Blocks with equal hashes are distinguished by their occurrence number.
    std::unordered_map<Hash, Hash> occurrenceCounts;
    std::vector<Hash> nodeKeys(graph.getNodeCount());
    for (size_t block = 0; block < graph.blocks.size(); ++block)
        nodeKeys[block] =
            combineHashes(graph.blocks[block].hash, occurrenceCounts[graph.blocks[block].hash]++);

    std::vector<CoverageEntity> entities;
    for (const Edge &edge : graph.edges)
        entities.push_back(
            {combineHashes(combineHashes(nodeKeys[edge.from], edge.label), nodeKeys[edge.to]),
             CoverageEntity::Kind::Edge});
    for (size_t block = 0; block < graph.blocks.size(); ++block)
        entities.push_back({nodeKeys[block], CoverageEntity::Kind::Block});
    for (size_t block = 0; block < graph.blocks.size(); ++block) {
        for (size_t statement = 0; statement < graph.blocks[block].statements.size(); ++statement)
            entities.push_back(
                {combineHashes(nodeKeys[block], statement), CoverageEntity::Kind::Statement});
    }
    return entities;
}

Index addToLayout(Coverage &layout, const FlowGraph &graph, const std::vector<bool> &counted)
{
    const Index firstEntity = layout.entities.size();
    for (CoverageEntity entity : buildEntities(graph)) {
        entity.isCounted = counted[layout.entities.size() - firstEntity];
        layout.entities.push_back(entity);
    }
    layout.functions.push_back({graph.file, graph.info.name, graph.info.owner,
                                isTestPath(graph.file), firstEntity,
                                Index(layout.entities.size())});
    return firstEntity;
}

void finalizeLayout(Coverage &layout)
{
    if (std::ranges::all_of(layout.functions, &CoveredFunction::isTestCode)) {
        for (CoveredFunction &function : layout.functions)
            function.isTestCode = false;
    }
}

void addCoverageStates(TestCoverage &testCoverage, Index firstEntity,
                       const std::vector<CoverageState> &states)
{
    for (Index entity = 0; entity < states.size(); ++entity) {
        if (states[entity] != CoverageState::NotExecuted)
            (states[entity] == CoverageState::Measured ? testCoverage.measured
                                                       : testCoverage.possible)
                .push_back(firstEntity + entity);
    }
}

GraphCoverage::GraphCoverage(const FlowGraph &graph, const Coverage &coverage)
    : m_coverage(coverage), m_function(coverage.findFunction(graph.file, graph.info.name)),
      m_edgeCount(graph.edges.size())
{
    if (m_function) {
        const auto storedEntities =
            std::span(coverage.entities)
                .subspan(m_function->firstEntity, m_function->endEntity - m_function->firstEntity);
        m_matchesGraph = std::ranges::equal(buildEntities(graph), storedEntities, {},
                                            &CoverageEntity::key, &CoverageEntity::key);
    }
}

std::vector<CoverageState> GraphCoverage::getEntityStates(std::optional<Index> test) const
{
    if (!m_matchesGraph)
        return {};
    const Index firstEntity = m_function->firstEntity;
    std::vector<CoverageState> maxStates(m_function->endEntity - firstEntity,
                                         CoverageState::NotExecuted);
    const size_t endRow =
        std::min<size_t>(test ? *test + 1 : ~Index(0), m_coverage.measured.getRowCount());
    for (size_t row = test.value_or(0); row < endRow; ++row) {
        for (const Index entity :
             sliceByValue(m_coverage.possible.getRow(row), firstEntity, m_function->endEntity))
            maxStates[entity - firstEntity] =
                std::max(maxStates[entity - firstEntity], CoverageState::Possible);
        for (const Index entity :
             sliceByValue(m_coverage.measured.getRow(row), firstEntity, m_function->endEntity))
            maxStates[entity - firstEntity] = CoverageState::Measured;
    }
    return maxStates;
}

Indices GraphCoverage::findCoveringTests(Index entity) const
{
    Indices tests;
    for (Index test = 0; test < m_coverage.measured.getRowCount(); ++test) {
        if (m_coverage.mayExecute(test, entity))
            tests.push_back(test);
    }
    return tests;
}

std::vector<CoverageState> GraphCoverage::getEdgeStates(std::optional<Index> test) const
{
    std::vector<CoverageState> edgeStates = getEntityStates(test);
    edgeStates.resize(std::min<size_t>(edgeStates.size(), m_edgeCount));
    return edgeStates;
}

} // namespace faultline
