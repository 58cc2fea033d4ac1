#include "workflow/lessons/Lesson.h"

#include "analysis/diff/EdgeTraversal.h"
#include "core/Tr.h"

namespace faultline {

namespace {

QString formatLeaderReason(const FlowGraph &graph, Index block)
{
    const IndexSpan incomingEdges = graph.incoming.getRow(block);
    if (!incomingEdges.empty() && incomingEdges.front() == 0)
        return Tr::tr("it is the first statement");
    if (graph.blocks[block].kind == Block::Kind::Condition)
        return Tr::tr("it is a condition");
    if (incomingEdges.size() != 1)
        return incomingEdges.empty() ? Tr::tr("nothing leads to it")
                                     : Tr::tr("several ways meet there");
    return Tr::tr("a branch or a jump from %1 reaches it")
        .arg(graph.getNodeId(graph.edges[incomingEdges.front()].from));
}

Indices toBlockList(const FlowGraph &graph, Index node)
{
    return graph.isBlock(node) ? Indices{node} : Indices();
}

} // namespace

Lesson buildLeaderLesson(const FlowGraph &graph)
{
    Lesson lesson{
        .introduction = Tr::tr(
            "A leader is the first statement of a block, which runs up to the next leader.")};
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        const Statement &firstStatement = graph.blocks[block].statements.front();
        lesson.steps.push_back(
            {.text = Tr::tr("“%1” on line %2 starts block %3, because %4")
                         .arg(QString::fromStdString(firstStatement.text).left(60),
                              QString::number(firstStatement.firstLine), graph.getNodeId(block),
                              formatLeaderReason(graph, block)),
             .rows = {block}});
    }
    return lesson;
}

Lesson buildTraversalLesson(const FlowGraph &before, const FlowGraph &after)
{
    Lesson lesson{
        .introduction =
            Tr::tr("Both graphs are followed from their entries, along edges with equal labels.")};
    const TraversalResult traversal = traverseEdges(before, after);
    auto dangerousEdge = traversal.dangerousEdges.begin();
    for (size_t equivalentCount = 0; equivalentCount <= traversal.equivalentEdges.size();
         ++equivalentCount) {
        for (; dangerousEdge != traversal.dangerousEdges.end() &&
               dangerousEdge->precedingEquivalentCount == equivalentCount;
             ++dangerousEdge)
            lesson.steps.push_back(
                {.text = Tr::tr("%1 leads to different code, so its tests are "
                                "selected and the walk stops there")
                             .arg(before.getEdgeName(dangerousEdge->edge)),
                 .rows = toBlockList(before, before.edges[dangerousEdge->edge].to),
                 .newBlocks = toBlockList(after, dangerousEdge->newNode),
                 .isDangerousEdge = true});
        if (equivalentCount == traversal.equivalentEdges.size())
            break;
        const auto [oldEdge, newEdge] = traversal.equivalentEdges[equivalentCount];
        lesson.steps.push_back(
            {.text = Tr::tr("%1 leads to the same code in both").arg(before.getEdgeName(oldEdge)),
             .rows = toBlockList(before, before.edges[oldEdge].to),
             .newBlocks = toBlockList(after, after.edges[newEdge].to)});
    }
    return lesson;
}

} // namespace faultline
