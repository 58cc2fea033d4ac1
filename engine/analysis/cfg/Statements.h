#pragma once

#include "analysis/cfg/Program.h"

namespace faultline {

// A statement with its graph and block.
struct StatementRef
{
    const Statement *statement = nullptr;
    const FlowGraph *graph = nullptr;
    Index block = 0;
    // Index among the coverage entities of `graph`.
    Index entity = 0;
    Hash key = 0; // stable while the block is unchanged
};

std::vector<StatementRef> listStatements(const FlowGraph &graph);

// Returns the statements of `graph` that have no match in `otherGraph`. Either may be null.
std::vector<StatementRef> findUnmatchedStatements(const FlowGraph *graph,
                                                  const FlowGraph *otherGraph);

// Looks up the statements of a file by byte offset.
class StatementIndex
{
public:
    explicit StatementIndex(const ProgramFile &file);

    const std::vector<StatementRef> &getStatements() const { return m_statements; }
    // Returns the innermost statement that contains the byte at `offset`, or null.
    const StatementRef *findStatementAt(size_t offset) const;

private:
    static constexpr Index noIndex = ~Index(0);

    std::vector<StatementRef> m_statements;
    Indices m_statementByOffset; // indices into m_statements
};

} // namespace faultline
