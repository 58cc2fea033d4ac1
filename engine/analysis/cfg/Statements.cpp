#include "analysis/cfg/Statements.h"

#include "analysis/cfg/CoverageEntities.h"

#include <QHash>

namespace faultline {

std::vector<StatementRef> listStatements(const FlowGraph &graph)
{
    const std::vector<CoverageEntity> entities = buildEntities(graph);
    const Hash functionHash = hashBytes((graph.file + '\n' + graph.info.name).toStdString());
    std::vector<StatementRef> statements;
    Index entity = graph.edges.size() + graph.blocks.size();
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        for (const Statement &statement : graph.blocks[block].statements) {
            statements.push_back({&statement, &graph, block, entity,
                                  combineHashes(functionHash, entities[entity].key)});
            ++entity;
        }
    }
    return statements;
}

std::vector<StatementRef> findUnmatchedStatements(const FlowGraph *graph,
                                                  const FlowGraph *otherGraph)
{
    std::vector<StatementRef> unmatched =
        graph ? listStatements(*graph) : std::vector<StatementRef>();
    const std::vector<StatementRef> otherStatements =
        otherGraph ? listStatements(*otherGraph) : decltype(unmatched)();
    // The first pass matches equal statements within equal blocks, the second in any block.
    for (const bool matchesByBlock : {true, false}) {
        const auto getMatchKey = [&](const StatementRef &statementRef) {
            return matchesByBlock ? statementRef.key : statementRef.statement->hash;
        };
        QHash<Hash, int> availableCounts;
        for (const StatementRef &statementRef : otherStatements)
            ++availableCounts[getMatchKey(statementRef)];
        if (!matchesByBlock && graph) {
            for (const StatementRef &statementRef : listStatements(*graph))
                --availableCounts[getMatchKey(statementRef)];
            for (const StatementRef &statementRef : unmatched)
                ++availableCounts[getMatchKey(statementRef)];
        }
        std::erase_if(unmatched, [&](const StatementRef &statementRef) {
            return availableCounts[getMatchKey(statementRef)]-- > 0;
        });
    }
    return unmatched;
}

StatementIndex::StatementIndex(const ProgramFile &file)
    : m_statementByOffset(file.source.size(), noIndex)
{
    // Outer functions come first, so the statements of a nested function overwrite their entries.
    for (const FlowGraph &graph : file.functions) {
        for (const StatementRef &statementRef : listStatements(graph)) {
            const Span span = statementRef.statement->span;
            std::fill(m_statementByOffset.begin() + qsizetype(span.start),
                      m_statementByOffset.begin() + qsizetype(span.end),
                      Index(m_statements.size()));
            m_statements.push_back(statementRef);
        }
    }
}

const StatementRef *StatementIndex::findStatementAt(size_t offset) const
{
    return offset < m_statementByOffset.size() && m_statementByOffset[offset] != noIndex
               ? &m_statements[m_statementByOffset[offset]]
               : nullptr;
}

} // namespace faultline
