#include "coverage/ArcMatcher.h"

#include "coverage/LineBlockMap.h"

#include <algorithm>

namespace faultline {

struct ArcMatcher::ArcSummary
{
    bool isEntered = false;
    std::set<int> lines;
    std::vector<bool> hasExecutedLine; // per node
    std::vector<bool> isProven;
};

ArcMatcher::ArcMatcher(const FlowGraph &graph, const std::set<int> *codeLines)
    : m_graph(graph), m_codeLines(codeLines),
      m_blocksOnLine(graph.info.lastLine - graph.info.firstLine + 1),
      m_isAlwaysTraced(graph.getNodeCount()), m_hasExclusiveLines(graph.getNodeCount())
{
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        for (const Statement &statement : graph.blocks[block].statements) {
            for (int line = statement.firstLine; line <= statement.lastLine; ++line) {
                Indices &blocks = m_blocksOnLine[line - graph.info.firstLine];
                if (blocks.empty() || blocks.back() != block)
                    blocks.push_back(block);
                if (statement.isRevisited)
                    m_revisitedLines.insert(line);
            }
        }
    }
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        const std::vector<Statement> &statements = graph.blocks[block].statements;
        // An untraced statement before the first statement with code cannot exit the block.
        m_isAlwaysTraced[block] = std::ranges::any_of(statements, [&](const Statement &statement) {
            return hasCode(statement) && !statement.mayBeUntraced;
        });
        m_hasExclusiveLines[block] =
            m_isAlwaysTraced[block] &&
            std::ranges::all_of(statements, [&](const Statement &statement) {
                return statement.firstLine > graph.info.bodyLine &&
                       getBlocksOnLine(statement.firstLine).size() == 1 &&
                       getBlocksOnLine(statement.lastLine).size() == 1;
            });
    }
}

IndexSpan ArcMatcher::getBlocksOnLine(int line) const
{
    return line < m_graph.info.firstLine || line > m_graph.info.lastLine
               ? IndexSpan()
               : m_blocksOnLine[line - m_graph.info.firstLine];
}

bool ArcMatcher::hasCode(const Statement &statement) const
{
    return m_codeLines ? containsStatementLine(*m_codeLines, statement) : !statement.mayBeUntraced;
}

std::vector<bool> ArcMatcher::getCountedEntities() const
{
    const auto hasAnyCode = [&](const Block &block) {
        return std::ranges::any_of(block.statements,
                                   [&](const Statement &statement) { return hasCode(statement); });
    };
    std::vector<bool> isCounted{true};
    for (const Edge &edge : std::span(m_graph.edges).subspan(1)) {
        const bool hasOnlyFeasibleEdges =
            std::ranges::all_of(m_graph.outgoing.getRow(edge.from),
                                [&](Index other) { return m_graph.edges[other].feasible; });
        const auto isParallelEdge = [&](Index other) {
            return other < isCounted.size() && m_graph.edges[other].from == edge.from;
        };
        isCounted.push_back(m_graph.blocks[edge.from].kind == Block::Kind::Condition &&
                            hasOnlyFeasibleEdges && m_isAlwaysTraced[edge.from] &&
                            edge.kind != EdgeKind::Exception &&
                            std::ranges::none_of(m_graph.incoming.getRow(edge.to), isParallelEdge));
    }
    std::ranges::transform(m_graph.blocks, std::back_inserter(isCounted), hasAnyCode);
    for (const Block &block : m_graph.blocks) {
        for (const Statement &statement : block.statements)
            isCounted.push_back(hasCode(statement));
    }
    return isCounted;
}

// Header lines also execute when the function is defined. An entry arc starts at the negated first
// line of the function in Python, and at 0 in Java.
bool ArcMatcher::isEntryArc(const LineArc &arc) const
{
    const FunctionInfo &info = m_graph.info;
    if (arc.second < info.firstLine || arc.second > info.lastLine)
        return false;
    const bool hasSeparateBodyLines =
        !m_graph.blocks.empty() && m_graph.blocks.front().firstLine > info.bodyLine;
    if (arc.second > info.bodyLine)
        return arc.first <= 0 || !getBlocksOnLine(arc.second).empty();
    return arc.first == 0 ? !(info.isNested && hasSeparateBodyLines && info.simpleName.isEmpty())
                          : arc.first == -info.firstLine && !hasSeparateBodyLines;
}

ArcMatcher::ArcSummary ArcMatcher::summarizeArcs(const std::vector<LineArc> &arcs) const
{
    ArcSummary summary{.hasExecutedLine = std::vector<bool>(m_graph.getNodeCount()),
                       .isProven = std::vector<bool>(m_graph.getNodeCount())};
    for (const LineArc &arc : arcs) {
        summary.isEntered = summary.isEntered || isEntryArc(arc);
        summary.lines.insert({arc.first, arc.second});
    }
    for (const int line : summary.lines) {
        const IndexSpan blocks = getBlocksOnLine(line);
        for (const Index block : blocks)
            summary.hasExecutedLine[block] = true;
        // Of several blocks on one line, as in `if (x) return;`, the first has executed unless a
        // loop or label jumps to a later one.
        if (!blocks.empty() &&
            (blocks.size() == 1 ||
             (m_isAlwaysTraced[blocks[0]] && m_graph.blocks[blocks[0]].labelLines.empty() &&
              m_graph.blocks[blocks[0]].kind == Block::Kind::Condition &&
              m_graph.blocks[blocks[0]].firstLine == line)))
            summary.isProven[blocks[0]] = true;
    }
    return summary;
}

// Returns the nodes that `arcs` reach from the lines of `block`, directly or through lines that
// only end a construct.
std::set<Index> ArcMatcher::findObservedSuccessors(Index block,
                                                   const std::vector<LineArc> &arcs) const
{
    std::set<Index> nodes;
    std::set<int> intermediateLines;
    const auto isSource = [&](int line) {
        return intermediateLines.contains(line) ||
               std::ranges::contains(getBlocksOnLine(line), block);
    };
    for (size_t previousCount = ~size_t(0);
         std::exchange(previousCount, intermediateLines.size()) != intermediateLines.size();) {
        for (const auto &[from, to] : arcs) {
            if (from <= 0 || !isSource(from))
                continue;
            if (to <= 0)
                nodes.insert(m_graph.getExitNode());
            else if (getBlocksOnLine(to).empty() || m_revisitedLines.contains(to))
                intermediateLines.insert(to);
            nodes.insert(getBlocksOnLine(to).begin(), getBlocksOnLine(to).end());
        }
    }
    return nodes;
}

std::vector<CoverageState> ArcMatcher::matchEdges(const ArcSummary &summary,
                                                  const std::vector<LineArc> &arcs) const
{
    std::vector<CoverageState> edges(m_graph.edges.size(), CoverageState::NotExecuted);
    std::vector<bool> isReached(m_graph.getNodeCount());
    for (Indices worklist{m_graph.getEntryNode()}; !worklist.empty();) {
        const Index node = worklist.back();
        worklist.pop_back();
        const bool isTraced =
            m_hasExclusiveLines[node] && m_graph.blocks[node].kind == Block::Kind::Condition;
        const std::set<Index> successors =
            m_hasExclusiveLines[node] ? findObservedSuccessors(node, arcs) : std::set<Index>();
        for (const Index index : m_graph.outgoing.getRow(node)) {
            const Edge &edge = m_graph.edges[index];
            const bool isObservable =
                m_hasExclusiveLines[edge.to] || edge.to == m_graph.getExitNode();
            const bool isTaken = successors.contains(edge.to);
            // A constructor executes its field initializer lines, and the entry may precede any
            // line.
            const bool mayHaveStarted = !m_isAlwaysTraced[edge.to] ||
                                        summary.hasExecutedLine[edge.to] ||
                                        node == m_graph.getEntryNode();
            if (!mayHaveStarted ||
                (isTraced && isObservable && !isTaken && edge.kind != EdgeKind::Exception))
                continue;
            const bool isCertain =
                isObservable && isTaken && edge.to != node &&
                (edge.kind != EdgeKind::Exception || m_graph.outgoing.getRow(node).size() == 1);
            edges[index] = isCertain || node == m_graph.getEntryNode() ? CoverageState::Measured
                                                                       : CoverageState::Possible;
            if (!isReached[edge.to])
                worklist.push_back(edge.to);
            isReached[edge.to] = true;
        }
    }
    // A `with` can suppress an exception, and a generator or lambda can continue in another test. A
    // block then executes without an incoming edge, so no edge can be excluded.
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        if (summary.isProven[block] && !isReached[block]) {
            std::ranges::replace(edges, CoverageState::NotExecuted, CoverageState::Possible);
            break;
        }
    }
    return edges;
}

std::vector<CoverageState> ArcMatcher::matchArcs(const std::vector<LineArc> &arcs) const
{
    const ArcSummary summary = summarizeArcs(arcs);
    if (!summary.isEntered)
        return {};
    std::vector<CoverageState> states = matchEdges(summary, arcs);
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        const IndexSpan incomingEdges = m_graph.incoming.getRow(block);
        const auto isPossible = [&](Index edge) {
            return states[edge] != CoverageState::NotExecuted;
        };
        const auto first = std::ranges::find_if(incomingEdges, isPossible);
        const bool isProven =
            summary.isProven[block] ||
            (first != incomingEdges.end() && *first == 0 && summary.hasExecutedLine[block]);
        if (isProven && std::ranges::count_if(incomingEdges, isPossible) == 1)
            states[*first] = CoverageState::Measured;
        states.push_back(isProven                       ? CoverageState::Measured
                         : first != incomingEdges.end() ? CoverageState::Possible
                                                        : CoverageState::NotExecuted);
    }
    for (Index block = 0; block < m_graph.blocks.size(); ++block) {
        const CoverageState blockState = states[m_graph.edges.size() + block];
        for (const Statement &statement : m_graph.blocks[block].statements)
            states.push_back(containsStatementLine(summary.lines, statement)
                                 ? blockState
                                 : CoverageState::NotExecuted);
    }
    return states;
}

} // namespace faultline
