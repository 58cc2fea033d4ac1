#include "coverage/LineBlockMap.h"

#include <algorithm>

namespace faultline {

bool containsStatementLine(const std::set<int> &lines, const Statement &statement)
{
    const auto next = lines.lower_bound(statement.firstLine);
    return next != lines.end() && *next <= statement.lastLine;
}

LineBlockMap::LineBlockMap(const FlowGraph &graph, const CompiledLines &compiled)
    : m_graph(graph), m_compiled(compiled),
      m_blocksOnLine(graph.info.lastLine - graph.info.firstLine + 1),
      m_ambiguousLines{compiled.prologueLine, graph.info.lastLine},
      m_hasExclusiveCode(graph.getNodeCount()), m_isGuarded(graph.getNodeCount()),
      m_requiresBranch(graph.getNodeCount())
{
    m_ambiguousLines.insert(graph.info.jumpLines.begin(), graph.info.jumpLines.end());
    for (Index block = 0; block < graph.blocks.size(); ++block)
        registerBlockLines(block);
    for (Index index = 0; index < graph.blocks.size(); ++index) {
        const Block &block = graph.blocks[index];
        const Statement &first = block.statements.front();
        const bool isCondition = block.kind == Block::Kind::Condition;
        m_requiresBranch[index] = isCondition && first.alwaysBranches && hasBranch(first) &&
                                  !mayBeEmptyConditional(index) &&
                                  !sharesLineWithHiddenBranch(index);
        // A condition without a branch was constant-folded, and compiles to at most a jump.
        m_hasExclusiveCode[index] =
            ((!isCondition || hasBranch(first)) &&
             std::ranges::any_of(block.statements, [&](const Statement &statement) {
                 return hasExclusiveCode(index, statement);
             }));
    }
    // In `if (x) y++;` the branch proves that the guarded statement is not an empty macro.
    for (const Edge &edge : graph.edges) {
        if (!m_requiresBranch[edge.from] || !graph.isBlock(edge.to) || edge.kind != EdgeKind::True)
            continue;
        const Statement &guarded = graph.blocks[edge.to].statements.front();
        if (guarded.hasEffect && !guarded.mayBranch &&
            graph.blocks[edge.to].kind == Block::Kind::Plain && hasCode(guarded))
            m_isGuarded[edge.to] = true;
    }
}

void LineBlockMap::registerBlockLines(Index block)
{
    for (const Statement &statement : m_graph.blocks[block].statements) {
        for (int line = statement.firstLine; line <= statement.lastLine; ++line) {
            Indices &blocks = m_blocksOnLine[line - m_graph.info.firstLine];
            if (blocks.empty() || blocks.back() != block)
                blocks.push_back(block);
            if (statement.leavesScope)
                m_cleanUpLines.insert(line);
        }
    }
    const Statement &first = m_graph.blocks[block].statements.front();
    // Clang attributes the jump out of an empty macro to the preceding code's line.
    if (block > 0 && first.mayBranch && !hasCode(first))
        m_ambiguousLines.insert(m_graph.blocks[block - 1].lastLine);
    // A label's line is attributed to the next generated code, which may belong to a later block.
    for (const int line : m_graph.blocks[block].labelLines) {
        if (line != first.firstLine || !(first.hasEffect || first.alwaysBranches) ||
            first.mayBranch)
            m_ambiguousLines.insert(line);
    }
}

IndexSpan LineBlockMap::getBlocksOnLine(int line) const
{
    return line < m_graph.info.firstLine || line > m_graph.info.lastLine
               ? IndexSpan()
               : m_blocksOnLine[line - m_graph.info.firstLine];
}

bool LineBlockMap::mayBeMisattributed(Index block, const Trace::Step &step,
                                      bool hasExecutedLine) const
{
    const int line = step.line;
    if (!m_graph.isBlock(block))
        return false;
    const std::vector<Statement> &statements = m_graph.blocks[block].statements;
    if (hasExecutedLine && statements.back().leavesScope && m_cleanUpLines.contains(line))
        return true;
    const IndexSpan lineBlocks = getBlocksOnLine(line);
    const auto isCondition = [&](Index other) {
        return m_graph.blocks[other].kind == Block::Kind::Condition;
    };
    if (step.hasBranch || line > m_graph.blocks[block].lastLine ||
        std::ranges::none_of(lineBlocks, isCondition))
        return false;
    return isCondition(lineBlocks.back()) ||
           std::ranges::any_of(statements, &Statement::mayBeMisattributed);
}

std::optional<Index> LineBlockMap::findProvenBlock(int line) const
{
    const IndexSpan blocks = getBlocksOnLine(line);
    return blocks.size() == 1 && !isAmbiguousLine(line) && !m_cleanUpLines.contains(line)
               ? std::optional(blocks.front())
               : std::nullopt;
}

bool LineBlockMap::isProvenUnexecuted(Index block, const std::set<int> &lines) const
{
    return m_hasExclusiveCode[block] &&
           std::ranges::none_of(m_graph.blocks[block].statements, [&](const Statement &statement) {
               return containsStatementLine(lines, statement);
           });
}

bool LineBlockMap::hasCode(const Statement &statement) const
{
    return containsStatementLine(m_compiled.codeLines, statement);
}

bool LineBlockMap::hasBranch(const Statement &statement) const
{
    return containsStatementLine(m_compiled.branchLines, statement);
}

bool LineBlockMap::hasExclusiveCode(Index block, const Statement &statement) const
{
    for (int line = statement.firstLine; line <= statement.lastLine; ++line) {
        if (m_compiled.codeLines.contains(line) && !isAmbiguousLine(line) &&
            std::ranges::equal(getBlocksOnLine(line), std::array{block}))
            return true;
    }
    return false;
}

// The compiler eliminates a conditional whose branches are both empty.
bool LineBlockMap::mayBeEmptyConditional(Index block) const
{
    std::set<Index> targets;
    for (const Index edge : m_graph.outgoing.getRow(block)) {
        Index target = m_graph.edges[edge].to;
        if (m_graph.isBlock(target) && m_graph.blocks[target].kind == Block::Kind::Plain) {
            const std::vector<Statement> &statements = m_graph.blocks[target].statements;
            if (target == block + 1 && statements.front().mayBranch &&
                !hasExclusiveCode(target, statements.front()))
                return true;
            // A block that only jumps is equivalent to its successor.
            if (std::ranges::none_of(statements, &Statement::hasEffect) &&
                m_graph.outgoing.getRow(target).size() == 1)
                target = m_graph.edges[m_graph.outgoing.getRow(target).front()].to;
        }
        targets.insert(target);
    }
    return targets.size() < 2;
}

// A branch on a shared line is inconclusive if another block on that line could have generated it.
bool LineBlockMap::sharesLineWithHiddenBranch(Index block) const
{
    for (int line = m_graph.blocks[block].firstLine; line <= m_graph.blocks[block].lastLine;
         ++line) {
        for (const Index other : getBlocksOnLine(line)) {
            const Block &otherBlock = m_graph.blocks[other];
            const auto mayHideBranch = [&](const Statement &statement) {
                return statement.mayBranch && statement.firstLine <= line &&
                       line <= statement.lastLine;
            };
            if (other != block && (otherBlock.kind == Block::Kind::Opaque ||
                                   std::ranges::any_of(otherBlock.statements, mayHideBranch)))
                return true;
        }
    }
    return false;
}

} // namespace faultline
