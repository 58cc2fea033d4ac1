#include "analysis/cfg/ControlDependence.h"

#include <ranges>

namespace faultline {

namespace {

constexpr Index noIndex = ~Index(0);

// Returns the nodes that can reach the exit, in postorder of the reversed graph.
Indices computeBackwardPostorder(const FlowGraph &graph)
{
    Indices order;
    std::vector<bool> visited(graph.getNodeCount());
    std::vector<std::pair<Index, size_t>> stack{{graph.getExitNode(), 0}};
    visited[graph.getExitNode()] = true;
    while (!stack.empty()) {
        const IndexSpan edges = graph.incoming.getRow(stack.back().first);
        if (stack.back().second == edges.size()) {
            order.push_back(stack.back().first);
            stack.pop_back();
        } else if (const Index from = graph.edges[edges[stack.back().second++]].from;
                   !visited[from]) {
            visited[from] = true;
            stack.emplace_back(from, 0);
        }
    }
    return order;
}

// Returns each node's immediate post-dominator (iterative algorithm of Cooper, Harvey and Kennedy).
Indices computePostDominators(const FlowGraph &graph)
{
    const Indices order = computeBackwardPostorder(graph);
    Indices rank(graph.getNodeCount());
    for (Index index = 0; index < order.size(); ++index)
        rank[order[index]] = index;
    Indices postDominators(graph.getNodeCount(), noIndex);
    postDominators[graph.getExitNode()] = graph.getExitNode();
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Index node : order | std::views::reverse | std::views::drop(1)) {
            Index commonAncestor = noIndex;
            for (const Index edge : graph.outgoing.getRow(node)) {
                Index candidate = graph.edges[edge].to;
                if (postDominators[candidate] == noIndex)
                    continue;
                while (commonAncestor != noIndex && candidate != commonAncestor) {
                    Index &lowerRankNode =
                        rank[candidate] < rank[commonAncestor] ? candidate : commonAncestor;
                    lowerRankNode = postDominators[lowerRankNode];
                }
                commonAncestor = candidate;
            }
            hasChanged |= std::exchange(postDominators[node], commonAncestor) != commonAncestor;
        }
    }
    std::ranges::replace(postDominators, noIndex, graph.getExitNode());
    return postDominators;
}

} // namespace

ControlDependence::ControlDependence(const FlowGraph &graph)
    : immediatePostDominators(computePostDominators(graph)), controlDependences(graph.blocks.size())
{
    for (const Edge &edge : graph.edges) {
        if (!graph.isBlock(edge.from) || graph.outgoing.getRow(edge.from).size() < 2)
            continue;
        for (Index node = edge.to;
             graph.isBlock(node) && node != immediatePostDominators[edge.from];
             node = immediatePostDominators[node]) {
            if (!std::ranges::contains(controlDependences[node], edge.from))
                controlDependences[node].push_back(edge.from);
        }
    }
}

} // namespace faultline
