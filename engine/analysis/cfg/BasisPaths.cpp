#include "analysis/cfg/BasisPaths.h"

#include "core/Tr.h"

#include <algorithm>

namespace faultline {

namespace {

constexpr Index noIndex = ~Index(0);
// Limits the output, whose total length is quadratic in the size of the function.
constexpr size_t maxPathCount = 1000;
constexpr size_t maxTotalEdgeCount = 2'000'000;

// Returns the parent edge of each node in a breadth-first search from `root`.
Indices buildSearchTree(const FlowGraph &graph, Index root, bool isForward)
{
    Indices parentEdges(graph.getNodeCount(), noIndex);
    Indices queue{root};
    for (size_t queueIndex = 0; queueIndex < queue.size(); ++queueIndex) {
        for (const Index edge :
             (isForward ? graph.outgoing : graph.incoming).getRow(queue[queueIndex])) {
            const Index node = isForward ? graph.edges[edge].to : graph.edges[edge].from;
            if (parentEdges[node] == noIndex) {
                parentEdges[node] = edge;
                queue.push_back(node);
            }
        }
    }
    return parentEdges;
}

} // namespace

std::vector<Indices> computeBasisPaths(const FlowGraph &graph)
{
    const Indices entryTree = buildSearchTree(graph, graph.getEntryNode(), true);
    const Indices exitTree = buildSearchTree(graph, graph.getExitNode(), false);
    const auto buildPathThrough = [&](Index edge) {
        Indices path;
        for (Index previousEdge = edge; previousEdge != noIndex;
             previousEdge = entryTree[graph.edges[previousEdge].from])
            path.push_back(previousEdge);
        std::ranges::reverse(path);
        while (exitTree[graph.edges[path.back()].to] != noIndex)
            path.push_back(exitTree[graph.edges[path.back()].to]);
        return path;
    };

    std::vector<Indices> paths{buildPathThrough(0)};
    size_t totalEdgeCount = paths[0].size();
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        for (const Index edge : graph.outgoing.getRow(block)) {
            // If `block` cannot reach the exit, its first outgoing edge is the default.
            const Index defaultEdge =
                exitTree[block] == noIndex ? graph.outgoing.getRow(block).front() : exitTree[block];
            if (entryTree[block] != noIndex && edge != defaultEdge && paths.size() < maxPathCount &&
                totalEdgeCount < maxTotalEdgeCount)
                totalEdgeCount += paths.emplace_back(buildPathThrough(edge)).size();
        }
    }
    return paths;
}

QString formatPath(const FlowGraph &graph, IndexSpan path)
{
    QStringList blockIds;
    for (const Index edge : path) {
        if (graph.isBlock(graph.edges[edge].to))
            blockIds << graph.getNodeId(graph.edges[edge].to);
    }
    return blockIds.join(' ');
}

Indices filterEdgesByState(CoverageState requestedState, IndexSpan path,
                           const std::vector<CoverageState> &edgeStates)
{
    Indices edges;
    for (const Index edge : path) {
        if (!edgeStates.empty() && edgeStates[edge] == requestedState &&
            !std::ranges::contains(edges, edge))
            edges.push_back(edge);
    }
    return edges;
}

QString formatUncoveredEdges(const FlowGraph &graph, IndexSpan path,
                             const std::vector<CoverageState> &edgeStates)
{
    QStringList names;
    for (const Index edge : filterEdgesByState(CoverageState::NotExecuted, path, edgeStates))
        names << graph.getEdgeName(edge);
    for (const Index edge : filterEdgesByState(CoverageState::Possible, path, edgeStates))
        names << Tr::tr("perhaps %1").arg(graph.getEdgeName(edge));
    return names.isEmpty() && !edgeStates.empty() ? Tr::tr("none") : names.join(", ");
}

} // namespace faultline
