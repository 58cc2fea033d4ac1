#include "analysis/impact/CoverageGaps.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/diff/EdgeTraversal.h"
#include "analysis/symbols/StaticReachability.h"
#include "core/Tr.h"

namespace faultline {

namespace {

Hash computeEntityKey(const QString &file, const QString &function, const CoverageEntity &entity)
{
    return hashBytes((file + ':' + function).toStdString(), entity.key + Hash(entity.kind));
}

class BlockStateResolver
{
public:
    BlockStateResolver(const FunctionDiff &function, const BlockStates &states)
        : m_function(function), m_states(states), m_entities(buildEntities(*function.after))
    {
    }

    std::optional<BlockState> getMeasuredState(Index block) const
    {
        return findState(*m_function.after, m_entities, m_function.after->edges.size() + block);
    }

    // Predicts Tested if a covered edge now leads to `block`, directly or through unconditional
    // edges. Otherwise a modified block has the state of its old block.
    std::optional<BlockState> predictState(const BlockLink &link, Index block)
    {
        const FlowGraph *before = m_function.before;
        if (!before)
            return std::nullopt;
        if (m_oldEntities.empty())
            followCoveredEdges();
        if (m_isReached[block])
            return BlockState::Tested;
        return link.change == Change::Modified
                   ? findState(*before, m_oldEntities, before->edges.size() + link.before.front())
                   : std::nullopt;
    }

private:
    std::optional<BlockState> findState(const FlowGraph &graph,
                                        const std::vector<CoverageEntity> &entities,
                                        Index entity) const
    {
        const auto state =
            m_states.constFind(computeEntityKey(graph.file, graph.info.name, entities[entity]));
        return state == m_states.cend() ? std::nullopt : std::optional(*state);
    }

    void followCoveredEdges()
    {
        const FlowGraph &after = *m_function.after;
        m_oldEntities = buildEntities(*m_function.before);
        m_isReached.resize(after.getNodeCount());
        for (const DangerousEdge &dangerousEdge :
             traverseEdges(*m_function.before, after).dangerousEdges) {
            if (findState(*m_function.before, m_oldEntities, dangerousEdge.edge) !=
                BlockState::Tested)
                continue;
            for (Index node = dangerousEdge.newNode; after.isBlock(node) && !m_isReached[node];) {
                m_isReached[node] = true;
                const IndexSpan outgoingEdges = after.outgoing.getRow(node);
                node =
                    !outgoingEdges.empty() && after.edges[outgoingEdges[0]].kind == EdgeKind::Always
                        ? after.edges[outgoingEdges[0]].to
                        : node;
            }
        }
    }

    const FunctionDiff &m_function;
    const BlockStates &m_states;
    std::vector<CoverageEntity> m_entities;
    std::vector<CoverageEntity> m_oldEntities;
    std::vector<bool> m_isReached;
};

} // namespace

QString CoverageGap::getStateId() const
{
    return std::array{"untested", "not-run-yet", "unconfirmed"}[size_t(state)];
}

QString CoverageGap::getStateTitle() const
{
    return std::array{Tr::tr("untested"), Tr::tr("not run yet"),
                      Tr::tr("unconfirmed")}[size_t(state)];
}

size_t CoverageGaps::countConfirmedGaps() const
{
    return blocks.size() -
           std::ranges::count(blocks, CoverageGap::State::Unconfirmed, &CoverageGap::state);
}

QString CoverageGaps::formatSummary() const
{
    if (changedBlockCount == 0)
        return Tr::tr("No block of the product has changed");
    return countConfirmedGaps() == 0 ? Tr::tr("Tests run every changed block")
                                     : Tr::tr("No test is known to run %1 of %n changed block(s)",
                                              nullptr, int(changedBlockCount))
                                           .arg(countConfirmedGaps());
}

BlockStates computeBlockStates(const Baseline &baseline, const SnapshotDiff &diff)
{
    const Coverage &coverage = baseline.coverage;
    BlockStates states;
    std::vector<CoveredFunction> changedFunctions;
    std::ranges::copy_if(
        coverage.functions, std::back_inserter(changedFunctions),
        [&](const CoveredFunction &function) { return diff.after.contains(function.file); });
    if (changedFunctions.empty())
        return states;
    std::vector<BlockState> maxStates(changedFunctions.back().endEntity, BlockState::Untested);
    for (Index test = 0; test < baseline.suite.size(); ++test) {
        const Index endEntity = baseline.suite[test].pendingReason.isEmpty() ? maxStates.size() : 0;
        for (const Index entity : sliceByValue(coverage.possible.getRow(test),
                                               changedFunctions.front().firstEntity, endEntity))
            maxStates[entity] = std::max(maxStates[entity], BlockState::Unconfirmed);
        for (const Index entity : sliceByValue(coverage.measured.getRow(test),
                                               changedFunctions.front().firstEntity, endEntity))
            maxStates[entity] = BlockState::Tested;
    }
    for (const CoveredFunction &function : changedFunctions) {
        for (Index index = function.firstEntity; index < function.endEntity; ++index) {
            const CoverageEntity &entity = coverage.entities[index];
            if (entity.kind != CoverageEntity::Kind::Statement)
                states[computeEntityKey(function.file, function.name, entity)] =
                    entity.kind == CoverageEntity::Kind::Block && !entity.isCounted
                        ? BlockState::NoCode
                        : maxStates[index];
        }
    }
    return states;
}

CoverageGaps findCoverageGaps(const SnapshotDiff &diff, const BlockStates &states, bool isMeasured)
{
    CoverageGaps gaps;
    for (const FunctionDiff &function : diff.functions) {
        const FlowGraph *graph = function.after;
        if (!graph || function.change == Change::Unchanged || graph->info.bodyLine == 0 ||
            isTestPath(graph->file) || isTest(*graph))
            continue;
        BlockStateResolver resolver(function, states);
        for (const BlockLink &link : function.blocks) {
            for (const Index block :
                 link.change == Change::Unchanged || link.change == Change::Moved ? Indices()
                                                                                  : link.after) {
                std::optional<BlockState> state = resolver.getMeasuredState(block);
                state = state || isMeasured ? state : resolver.predictState(link, block);
                if (state == BlockState::NoCode)
                    continue;
                ++gaps.changedBlockCount;
                if (state != BlockState::Tested)
                    gaps.blocks.push_back({graph, block, link.change,
                                           state == BlockState::Unconfirmed
                                               ? CoverageGap::State::Unconfirmed
                                           : state || isMeasured ? CoverageGap::State::Untested
                                                                 : CoverageGap::State::NotRunYet});
            }
        }
    }
    return gaps;
}

} // namespace faultline
