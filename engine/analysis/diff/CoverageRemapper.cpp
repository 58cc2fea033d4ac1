#include "analysis/diff/CoverageRemapper.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/diff/EdgeTraversal.h"

#include <numeric>

namespace faultline {

namespace {

Indices listEntities(const CoveredFunction &function)
{
    Indices entities(function.endEntity - function.firstEntity);
    std::iota(entities.begin(), entities.end(), function.firstEntity);
    return entities;
}

// Returns, for each block, the entity index of its first statement within the function.
Indices computeStatementOffsets(const FlowGraph &graph)
{
    Indices offsets{Index(graph.edges.size() + graph.blocks.size())};
    for (const Block &block : graph.blocks)
        offsets.push_back(offsets.back() + block.statements.size());
    return offsets;
}

} // namespace

CoverageRemapper::CoverageRemapper(const Coverage &before, const Coverage &layout,
                                   const SnapshotDiff &diff)
    : m_successors(before.entities.size())
{
    std::map<const CoveredFunction *, const FunctionDiff *> diffByFunction;
    for (const FunctionDiff &function : diff.functions) {
        if (function.before)
            diffByFunction[before.findFunction(function.before->file, function.before->info.name)] =
                &function;
    }
    for (const CoveredFunction &oldFunction : before.functions) {
        const auto found = diffByFunction.find(&oldFunction);
        const FunctionDiff *function = found == diffByFunction.end() ? nullptr : found->second;
        const CoveredFunction *newFunction =
            !function ? layout.findFunction(oldFunction.file, oldFunction.name)
            : function->after
                ? layout.findFunction(function->after->file, function->after->info.name)
                : nullptr;
        if (!newFunction)
            continue;
        const auto getEntities = [](const Coverage &coverage,
                                    const CoveredFunction &coveredFunction) {
            return std::span(coverage.entities)
                .subspan(coveredFunction.firstEntity,
                         coveredFunction.endEntity - coveredFunction.firstEntity);
        };
        const bool hasSameEntities =
            std::ranges::equal(getEntities(before, oldFunction), getEntities(layout, *newFunction),
                               {}, &CoverageEntity::key, &CoverageEntity::key);
        if (!hasSameEntities && function && GraphCoverage(*function->before, before).matchesGraph())
            mapChangedFunction(oldFunction, *newFunction, *function);
        for (Index entity = oldFunction.firstEntity; entity < oldFunction.endEntity; ++entity) {
            // An entity that the traversal did not reach maps to every entity of a changed
            // function.
            if (m_successors[entity].empty())
                m_successors[entity] =
                    hasSameEntities
                        ? Indices{newFunction->firstEntity + entity - oldFunction.firstEntity}
                        : listEntities(*newFunction);
        }
    }
}

void CoverageRemapper::mapChangedFunction(const CoveredFunction &before,
                                          const CoveredFunction &after,
                                          const FunctionDiff &function)
{
    const FlowGraph &oldGraph = *function.before;
    const FlowGraph &newGraph = *function.after;
    const Indices oldStatements = computeStatementOffsets(oldGraph);
    const Indices newStatements = computeStatementOffsets(newGraph);
    const auto linkEntities = [&](Index oldEntity, Index newEntity) {
        Indices &successors = m_successors[before.firstEntity + oldEntity];
        if (!std::ranges::contains(successors, after.firstEntity + newEntity))
            successors.push_back(after.firstEntity + newEntity);
    };
    const auto linkBlocks = [&](Index oldBlock, Index newBlock) {
        linkEntities(oldGraph.edges.size() + oldBlock, newGraph.edges.size() + newBlock);
        const size_t newCount = newGraph.blocks[newBlock].statements.size();
        for (Index statement = 0; statement < oldGraph.blocks[oldBlock].statements.size();
             ++statement)
            linkEntities(oldStatements[oldBlock] + statement,
                         newStatements[newBlock] + std::min<size_t>(statement, newCount - 1));
    };
    for (const auto &[oldEdge, newEdge] : traverseEdges(oldGraph, newGraph).equivalentEdges) {
        linkEntities(oldEdge, newEdge);
        if (oldGraph.isBlock(oldGraph.edges[oldEdge].to))
            linkBlocks(oldGraph.edges[oldEdge].to, newGraph.edges[newEdge].to);
    }
    if (m_successors[before.firstEntity].empty())
        linkEntities(0, 0);
    // Only selected tests pass a dangerous edge; their coverage is estimated from the block
    // mapping.
    const std::vector<bool> isReachable = oldGraph.findReachableNodes();
    for (const BlockLink &blockLink : function.blocks) {
        for (const Index block : blockLink.after.empty() ? Indices() : blockLink.before) {
            if (isReachable[block] &&
                m_successors[before.firstEntity + oldGraph.edges.size() + block].empty())
                linkBlocks(block, blockLink.after.front());
        }
    }
}

TestCoverage CoverageRemapper::remapCoverage(const TestCoverage &oldCoverage) const
{
    TestCoverage newCoverage{.files = oldCoverage.files, .isComplete = oldCoverage.isComplete};
    for (const bool isMeasured : {true, false}) {
        for (const Index entity : isMeasured ? oldCoverage.measured : oldCoverage.possible) {
            const Indices &successors = m_successors[entity];
            Indices &entities =
                isMeasured && successors.size() == 1 ? newCoverage.measured : newCoverage.possible;
            entities.append_range(successors);
        }
    }
    return newCoverage;
}

} // namespace faultline
