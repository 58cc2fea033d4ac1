#pragma once

#include "core/SparseBoolMatrix.h"
#include "languages/common/ControlTree.h"

namespace faultline {

struct Block
{
    enum class Kind { Plain, Condition, Opaque };

    Kind kind = Kind::Plain;
    std::vector<Statement> statements;
    // Line numbers of the goto and case labels that target this block.
    std::vector<int> labelLines;
    bool isGotoTarget = false;
    Hash hash = 0;
    int firstLine = 0;
    int lastLine = 0;

    QString formatLineRange() const;
};

enum class EdgeKind { Always, True, False, Case, Default, Exception };

struct Edge
{
    Index from = 0;
    Index to = 0;
    EdgeKind kind = EdgeKind::Always;
    std::string value;    // the case value, for EdgeKind::Case
    Hash label = 0;       // unique among the outgoing edges of a node
    bool feasible = true; // false for the exit edge of `while (1)`

    QString getKindId() const;
    QString getTitle() const;
};

// Nodes are the blocks, in source order, followed by the entry and the exit.
struct FlowGraph
{
    QString file;
    FunctionInfo info;
    std::vector<Block> blocks;
    std::vector<Edge> edges;   // edges[0] starts at the entry node
    SparseBoolMatrix outgoing; // row n holds the outgoing edges of node n
    SparseBoolMatrix incoming;

    Index getEntryNode() const { return blocks.size(); }
    Index getExitNode() const { return blocks.size() + 1; }
    size_t getNodeCount() const { return blocks.size() + 2; }
    bool isBlock(Index node) const { return node < blocks.size(); }

    // Returns "A" to "Z", then "AA", "AB" and so on for a block; otherwise "entry" or "exit".
    QString getNodeId(Index node) const;
    // Returns the same text as getEdgeName, but untranslated.
    QString getEdgeId(Index index) const;
    QString getEdgeName(Index edge) const;
    std::vector<bool> findReachableNodes() const;
    size_t countStatements() const;
    int computeComplexity() const;
    QString formatSummary() const;
};

// `graph` may be null if `blocks` is empty.
QStringList getBlockIds(const FlowGraph *graph, IndexSpan blocks);

} // namespace faultline
