#include "graph/SliceOverlay.h"

#include "widgets/Theme.h"

#include "analysis/cfg/Statements.h"

namespace faultline::ui {

QColor getSliceColor(SliceKind kind)
{
    return std::array{theme::getMutedTextColor(), theme::orange, theme::blue}[size_t(kind)];
}

void tintBySlices(GraphOverlay &overlay, const FlowGraph &graph,
                  const QHash<Hash, SliceKind> &kinds)
{
    std::map<Index, SliceKind> kindsByBlock;
    for (const StatementRef &statementRef : listStatements(graph)) {
        if (kinds.contains(statementRef.key))
            kindsByBlock[statementRef.block] =
                std::max(kindsByBlock[statementRef.block], kinds[statementRef.key]);
    }
    overlay.tints.assign(graph.blocks.size(), {});
    overlay.badges = QStringList(qsizetype(graph.blocks.size()));
    for (const auto &[block, kind] : kindsByBlock) {
        overlay.tints[block] = getSliceColor(kind);
        overlay.badges[block] = getSliceKindLabel(kind);
    }
}

std::map<int, SliceKind> computeLineSliceKinds(std::span<const FlowGraph> graphs,
                                               const QHash<Hash, SliceKind> &kinds)
{
    std::map<int, SliceKind> kindsByLine;
    for (const FlowGraph &graph : graphs) {
        for (const StatementRef &statementRef : listStatements(graph)) {
            for (int line = statementRef.statement->firstLine;
                 line <= statementRef.statement->lastLine && kinds.contains(statementRef.key);
                 ++line)
                kindsByLine[line] = std::max(kindsByLine[line], kinds[statementRef.key]);
        }
    }
    return kindsByLine;
}

} // namespace faultline::ui
