#include "analysis/cfg/GraphBuilder.h"

#include "analysis/cfg/StatementGraph.h"

#include <algorithm>

namespace faultline {

namespace {

using Node = StatementGraph::Node;

class BlockBuilder
{
public:
    explicit BlockBuilder(StatementGraph graph)
        : m_nodes(std::move(graph.nodes)), m_markers(m_nodes.size()), m_predecessors(m_nodes.size())
    {
        for (Index index = 0; index < m_nodes.size(); ++index) {
            if (m_nodes[index].marker)
                m_markers[skipJunctions(index)].push_back(m_nodes[index].marker);
        }
        for (Index index = 0; index < m_nodes.size(); ++index) {
            Node &node = m_nodes[index];
            if (isJunction(index))
                continue;
            for (Edge &edge : node.edges) {
                edge.to = skipJunctions(edge.to);
                m_predecessors[edge.to].push_back(index);
            }
            if (node.handler) {
                node.handler = skipJunctions(*node.handler);
                m_predecessors[*node.handler].push_back(*node.handler);
            }
        }
    }

    void fillGraph(FlowGraph &graph) const
    {
        Indices leaders;
        for (Index index = 0; index < m_nodes.size(); ++index) {
            if (m_nodes[index].statement && !continuesBlock(index))
                leaders.push_back(index);
        }
        std::ranges::stable_sort(leaders, {},
                                 [&](Index leader) { return m_nodes[leader].statement->position; });

        graph.blocks.resize(leaders.size());
        Indices blockByNode(m_nodes.size(), graph.getExitNode());
        for (Index block = 0; block < leaders.size(); ++block)
            blockByNode[leaders[block]] = block;
        const auto addEdges = [&](Index from, const Node &lastNode) {
            std::vector<Edge> edges = lastNode.edges;
            if (lastNode.handler)
                edges.push_back({.to = *lastNode.handler,
                                 .kind = EdgeKind::Exception,
                                 .label = Hash(EdgeKind::Exception)});
            std::ranges::stable_sort(edges, {}, &Edge::kind);
            for (Edge &edge : edges) {
                edge.from = from;
                edge.to = blockByNode[edge.to];
                graph.edges.push_back(std::move(edge));
            }
        };
        addEdges(graph.getEntryNode(), m_nodes[StatementGraph::entry]);
        for (Index block = 0; block < leaders.size(); ++block)
            addEdges(block, m_nodes[fillBlock(graph.blocks[block], leaders[block])]);
    }

private:
    bool isJunction(Index index) const
    {
        return index > StatementGraph::exit && !m_nodes[index].statement;
    }

    // Terminates because junctions form no cycle: every cycle contains a condition or a jump.
    Index skipJunctions(Index index) const
    {
        while (isJunction(index))
            index = m_nodes[index].edges.empty() ? StatementGraph::exit
                                                 : m_nodes[index].edges.front().to;
        return index;
    }

    bool continuesBlock(Index index) const
    {
        const Node &node = m_nodes[index];
        if (!node.statement || node.kind != Block::Kind::Plain ||
            m_predecessors[index].size() != 1 || !m_markers[index].empty())
            return false;
        const Node &predecessor = m_nodes[m_predecessors[index].front()];
        return &predecessor != &node && predecessor.statement &&
               predecessor.kind == Block::Kind::Plain && !predecessor.endsBlock &&
               predecessor.handler == node.handler;
    }

    // Fills `block` starting at the node `leader`, and returns the index of its last node.
    Index fillBlock(Block &block, Index leader) const
    {
        block.kind = m_nodes[leader].kind;
        block.firstLine = m_nodes[leader].statement->firstLine;
        for (const ControlNode *marker : m_markers[leader]) {
            block.labelLines.push_back(marker->statement.firstLine);
            // A macro may contain a goto that the graph lacks, so moving a label must change a
            // block hash.
            if (marker->kind == ControlNode::Kind::Label) {
                block.hash = combineHashes(block.hash, marker->statement.hash);
                block.isGotoTarget = true;
            }
        }
        for (Index index = leader;; index = m_nodes[index].edges.front().to) {
            const Statement &statement = block.statements.emplace_back(*m_nodes[index].statement);
            block.hash = combineHashes(block.hash, statement.hash);
            block.lastLine = std::max(block.lastLine, statement.lastLine);
            if (m_nodes[index].edges.empty() || !continuesBlock(m_nodes[index].edges.front().to))
                return index;
        }
    }

    std::vector<Node> m_nodes;
    std::vector<std::vector<const ControlNode *>> m_markers;
    std::vector<Indices> m_predecessors;
};

} // namespace

FlowGraph buildGraph(const QString &file, const FunctionTree &function)
{
    FlowGraph graph{.file = file, .info = function.info};
    BlockBuilder(connectStatements(function.body)).fillGraph(graph);

    std::vector<Indices> outgoing(graph.getNodeCount());
    std::vector<Indices> incoming(graph.getNodeCount());
    for (Index edge = 0; edge < graph.edges.size(); ++edge) {
        outgoing[graph.edges[edge].from].push_back(edge);
        incoming[graph.edges[edge].to].push_back(edge);
    }
    graph.outgoing = SparseBoolMatrix(outgoing);
    graph.incoming = SparseBoolMatrix(incoming);
    return graph;
}

} // namespace faultline
