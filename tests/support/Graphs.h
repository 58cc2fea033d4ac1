#pragma once

#include "analysis/cfg/Program.h"

#include <QStringList>

namespace faultline::testing {

// Returns the control flow graph of `void f(void) { body }`.
inline FlowGraph buildCGraph(const QByteArray &body)
{
    return analyseFile("a.c", "void f(void)\n{\n" + body + "\n}\n").functions.at(0);
}

// Formats the edges of `graph`, except the entry edge, as in "A>B B>C:true B>exit:false".
inline QString formatEdges(const FlowGraph &graph)
{
    QStringList edges;
    for (const Edge &edge : std::span(graph.edges).subspan(1))
        edges << graph.getNodeId(edge.from) + '>' + graph.getNodeId(edge.to) +
                     (edge.kind == EdgeKind::Always ? "" : ':' + edge.getTitle());
    return edges.join(' ');
}

} // namespace faultline::testing
