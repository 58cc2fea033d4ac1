#include "analysis/diff/EdgeTraversal.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace faultline {

namespace {

bool isCase(const Edge &edge)
{
    return edge.kind == EdgeKind::Case;
}

using EdgesByLabel = std::unordered_multimap<Hash, const Edge *>;

EdgesByLabel getOutgoingEdges(const FlowGraph &graph, Index node)
{
    EdgesByLabel edges;
    for (const Index edge : graph.outgoing.getRow(node))
        edges.emplace(graph.edges[edge].label, &graph.edges[edge]);
    return edges;
}

// Returns the edges of `after` that the new version may take where the old one took `edge`. A value
// whose case was removed matches a new case or the default; a value that took the default may match
// a new case.
std::vector<const Edge *> findMatchingEdges(const Edge &edge, const EdgesByLabel &before,
                                            const EdgesByLabel &after)
{
    std::vector<const Edge *> targets;
    const auto [first, last] = after.equal_range(edge.label);
    for (auto match = first; match != last; ++match)
        targets.push_back(match->second);
    if (edge.kind == EdgeKind::Default || (isCase(edge) && targets.empty())) {
        for (const auto &[label, newEdge] : after) {
            if (newEdge->kind == EdgeKind::Default || (isCase(*newEdge) && !before.contains(label)))
                targets.push_back(newEdge);
        }
    }
    std::ranges::sort(targets);
    return targets;
}

// Returns the kinds of the outgoing edges of `node`, with Case counted as Default. Equivalent nodes
// must have equal sets.
std::set<EdgeKind> getOutgoingKinds(const FlowGraph &graph, Index node)
{
    std::set<EdgeKind> kinds;
    for (const Index edge : graph.outgoing.getRow(node))
        kinds.insert(isCase(graph.edges[edge]) ? EdgeKind::Default : graph.edges[edge].kind);
    return kinds;
}

bool areNodesEquivalent(const FlowGraph &before, Index oldNode, const FlowGraph &after,
                        Index newNode)
{
    if (!before.isBlock(oldNode) || !after.isBlock(newNode))
        return oldNode == before.getExitNode() && newNode == after.getExitNode();
    return before.blocks[oldNode].hash == after.blocks[newNode].hash &&
           getOutgoingKinds(before, oldNode) == getOutgoingKinds(after, newNode);
}

// Dead code may contain declarations, or be the target of a goto inside a macro.
Hash hashDeadCode(const FlowGraph &graph)
{
    const std::vector<bool> reached = graph.findReachableNodes();
    Hash hash = 0;
    for (const Edge &edge : graph.edges) {
        if (!reached[edge.from])
            hash = combineHashes(combineHashes(hash, graph.blocks[edge.from].hash),
                                 graph.isBlock(edge.to) ? graph.blocks[edge.to].hash : 0);
    }
    return hash;
}

} // namespace

TraversalResult traverseEdges(const FlowGraph &before, const FlowGraph &after)
{
    TraversalResult result;
    std::vector<bool> isDangerous(before.edges.size());
    // `visited` holds node pairs, because an old node can pair with different new nodes on
    // different paths.
    std::vector<std::pair<Index, Index>> pairs{{before.getEntryNode(), after.getEntryNode()}};
    std::set<std::pair<Index, Index>> visited;
    for (size_t pairIndex = 0; pairIndex < pairs.size(); ++pairIndex) {
        const auto [oldNode, newNode] = pairs[pairIndex];
        const EdgesByLabel oldEdges = getOutgoingEdges(before, oldNode);
        const EdgesByLabel newEdges = getOutgoingEdges(after, newNode);
        for (const Index index : before.outgoing.getRow(oldNode)) {
            const Edge &edge = before.edges[index];
            std::vector<const Edge *> successors = findMatchingEdges(edge, oldEdges, newEdges);
            if (successors.empty())
                successors.push_back(nullptr);
            for (const Edge *successor : successors) {
                const Index target =
                    successor ? successor->to : after.getEntryNode(); // equivalent to no node
                if (areNodesEquivalent(before, edge.to, after, target)) {
                    result.equivalentEdges.emplace_back(index, successor - after.edges.data());
                    if (visited.emplace(edge.to, target).second)
                        pairs.emplace_back(edge.to, target);
                } else if (!isDangerous[index]) {
                    isDangerous[index] = true;
                    result.dangerousEdges.push_back({index, target, result.equivalentEdges.size()});
                }
            }
        }
    }
    return result;
}

bool differsOutsideTraversal(const FlowGraph &before, const FlowGraph &after)
{
    if (before.info.signatureHash != after.info.signatureHash)
        return true;
    // Code that is dead only in `after` became unreachable through a change that the traversal
    // finds.
    const Hash deadCodeHash = hashDeadCode(before);
    return deadCodeHash != 0 && deadCodeHash != hashDeadCode(after);
}

} // namespace faultline
