#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "coverage/Trace.h"

#include <optional>

namespace faultline {

// Maps the source lines of a compiled function to its basic blocks, and determines what an executed
// line proves about them.
class LineBlockMap
{
public:
    LineBlockMap(const FlowGraph &graph, const CompiledLines &compiled);

    // Returns the blocks that have a statement on `line`.
    IndexSpan getBlocksOnLine(int line) const;

    // Returns true if the compiler also attributes prologues, epilogues, labels or jumps to `line`,
    // so that any block may execute it.
    bool isAmbiguousLine(int line) const { return m_ambiguousLines.contains(line); }

    // Returns true if `step` may be a jump of `block` that GCC attributed to the line of an
    // enclosing condition or of another jump. `hasExecutedLine` is true once a line of `block` has
    // executed.
    bool mayBeMisattributed(Index block, const Trace::Step &step, bool hasExecutedLine) const;

    // Returns the block whose execution `line` proves, or std::nullopt.
    std::optional<Index> findProvenBlock(int line) const;

    // Returns true if `block` cannot have executed, given the executed `lines`.
    bool isProvenUnexecuted(Index block, const std::set<int> &lines) const;

    // Returns true if executing `block` always adds one of its lines to the trace.
    bool isAlwaysTraced(Index block, bool isLenient) const
    {
        return m_hasExclusiveCode[block] ||
               (!isLenient && (m_requiresBranch[block] || m_isGuarded[block]));
    }

    // Returns true if `block` is a condition that can only be exited at a machine code branch.
    bool requiresBranch(Index block) const { return m_requiresBranch[block]; }

    bool hasCode(const Statement &statement) const;
    bool hasBranch(const Statement &statement) const;

private:
    void registerBlockLines(Index block);
    bool hasExclusiveCode(Index block, const Statement &statement) const;
    bool mayBeEmptyConditional(Index block) const;
    bool sharesLineWithHiddenBranch(Index block) const;

    const FlowGraph &m_graph;
    const CompiledLines &m_compiled;
    std::vector<Indices> m_blocksOnLine; // indexed by line - info.firstLine
    std::set<int> m_ambiguousLines;
    std::set<int> m_cleanUpLines;
    std::vector<bool> m_hasExclusiveCode;
    std::vector<bool> m_isGuarded;
    std::vector<bool> m_requiresBranch;
};

bool containsStatementLine(const std::set<int> &lines, const Statement &statement);

} // namespace faultline
