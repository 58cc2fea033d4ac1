#pragma once

#include "analysis/cfg/FlowGraph.h"

#include <optional>

namespace faultline {

// A control flow graph with one node per statement, before basic blocks are formed.
struct StatementGraph
{
    static constexpr Index entry = 0;
    static constexpr Index exit = 1;

    struct Node
    {
        // Null for a junction, which only forwards control.
        const Statement *statement = nullptr;
        Block::Kind kind = Block::Kind::Plain;
        bool endsBlock = false;
        // The goto or case label that a junction represents.
        const ControlNode *marker = nullptr;
        // The target node of an exception, inside a try block.
        std::optional<Index> handler;
        std::vector<Edge> edges;
    };

    std::vector<Node> nodes = std::vector<Node>(2);
};

// Builds the statement graph of `body`. The result holds pointers into `body`.
StatementGraph connectStatements(const ControlNode &body);

} // namespace faultline
