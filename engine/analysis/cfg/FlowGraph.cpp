#include "analysis/cfg/FlowGraph.h"

#include "core/Tr.h"

#include <array>

namespace faultline {

QString Edge::getKindId() const
{
    return std::array{"always", "true", "false", "case", "default", "exception"}[size_t(kind)];
}

QString Edge::getTitle() const
{
    return std::array{QString(),         Tr::tr("true"),
                      Tr::tr("false"),   QString::fromStdString(value),
                      Tr::tr("default"), Tr::tr("exception")}[size_t(kind)];
}

QString FlowGraph::getNodeId(Index node) const
{
    if (!isBlock(node))
        return node == getEntryNode() ? "entry" : "exit";
    QString letters;
    for (Index remainder = node + 1; remainder > 0; remainder = (remainder - 1) / 26)
        letters.prepend(QChar('A' + (remainder - 1) % 26));
    return letters;
}

QString FlowGraph::getEdgeId(Index index) const
{
    const Edge &edge = edges[index];
    const QString endpoints = getNodeId(edge.from) + "→" + getNodeId(edge.to);
    const QString label = edge.kind == EdgeKind::Case ? edge.getTitle() : edge.getKindId();
    return edge.kind == EdgeKind::Always ? endpoints : QString("%1 (%2)").arg(endpoints, label);
}

QString FlowGraph::getEdgeName(Index edge) const
{
    const QString endpoints = getNodeId(edges[edge].from) + "→" + getNodeId(edges[edge].to);
    return edges[edge].kind == EdgeKind::Always
               ? endpoints
               : QString("%1 (%2)").arg(endpoints, edges[edge].getTitle());
}

std::vector<bool> FlowGraph::findReachableNodes() const
{
    std::vector<bool> reached(getNodeCount());
    for (Indices pending{getEntryNode()}; !pending.empty();) {
        const Index node = pending.back();
        pending.pop_back();
        if (reached[node])
            continue;
        reached[node] = true;
        for (const Index edge : outgoing.getRow(node))
            pending.push_back(edges[edge].to);
    }
    return reached;
}

size_t FlowGraph::countStatements() const
{
    size_t count = 0;
    for (const Block &block : blocks)
        count += block.statements.size();
    return count;
}

int FlowGraph::computeComplexity() const
{
    // Equals edges - nodes + 2, but is unaffected by dead code and by an unreachable exit node.
    const std::vector<bool> reached = findReachableNodes();
    int pathCount = 1;
    for (Index block = 0; block < blocks.size(); ++block)
        pathCount += reached[block] ? std::max(0, int(outgoing.getRow(block).size()) - 1) : 0;
    return pathCount;
}

QString FlowGraph::formatSummary() const
{
    return Tr::tr("%n block(s), complexity V = %1", nullptr, int(blocks.size()))
        .arg(computeComplexity());
}

QString Block::formatLineRange() const
{
    return firstLine == lastLine ? QString::number(firstLine)
                                 : QString("%1–%2").arg(firstLine).arg(lastLine);
}

QStringList getBlockIds(const FlowGraph *graph, IndexSpan blocks)
{
    QStringList ids;
    for (const Index block : blocks)
        ids << graph->getNodeId(block);
    return ids;
}

} // namespace faultline
