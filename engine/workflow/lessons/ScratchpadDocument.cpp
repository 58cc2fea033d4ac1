#include "workflow/lessons/ScratchpadDocument.h"

#include "analysis/diff/EdgeTraversal.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QJsonArray>

namespace faultline {

namespace {

SourceSnapshot createSnapshot(const QString &suffix, const QString &text)
{
    const QByteArray content = text.toUtf8();
    return {{}, {{"pad." + suffix, {hashBytes(toStringView(content)), false, content}}}};
}

TestClassification classifyPath(const QString &path, const FunctionDiff &function)
{
    const auto edges = function.before ? findPathEdges(*function.before, path) : std::nullopt;
    if (!edges)
        return {path, TestClass::Obsolete, {ReasonKind::InvalidPath}};
    if (!function.after || differsOutsideTraversal(*function.before, *function.after))
        return {
            path, TestClass::Retestable, {ReasonKind::ChangedFunction, function.before->info.name}};
    for (const DangerousEdge &dangerousEdge :
         traverseEdges(*function.before, *function.after).dangerousEdges) {
        if (std::ranges::contains(*edges, dangerousEdge.edge))
            return {path,
                    TestClass::Retestable,
                    {.kind = ReasonKind::DangerousPath,
                     .detail = function.before->getEdgeId(dangerousEdge.edge)}};
    }
    return {path, TestClass::Reusable, {ReasonKind::SafePath}};
}

} // namespace

ScratchpadDocument ScratchpadDocument::createDefault()
{
    const QString text = "int average(void)\n{\n    int count = 0, n = next();\n    while (n != "
                         "END) {\n        if (n < 0) {\n%1"
                         "            return -1;\n        }\n        values[count++] = n;\n        "
                         "n = next();\n    }\n"
                         "    return mean(values, count);\n}\n";
    return {"c", text.arg(""), text.arg("            puts(\"Bad input.\");\n"), {}};
}

QJsonObject ScratchpadDocument::toJson() const
{
    return {{"suffix", suffix},
            {"before", before},
            {"after", after},
            {"paths", QJsonArray::fromStringList(paths)}};
}

ScratchpadDocument ScratchpadDocument::fromJson(const QJsonObject &json)
{
    const QString suffix = json["suffix"].toString();
    return {findLanguage('.' + suffix) ? suffix : "c", json["before"].toString(),
            json["after"].toString(), json["paths"].toVariant().toStringList()};
}

ScratchpadAnalysis::ScratchpadAnalysis(const ScratchpadDocument &scratchpad,
                                       const TaskContext &context)
    : diff(diffSnapshots(createSnapshot(scratchpad.suffix, scratchpad.before),
                         createSnapshot(scratchpad.suffix, scratchpad.after), DiffScope::AllFiles,
                         context))
{
    for (const FunctionDiff &functionDiff : diff.functions) {
        if (!function ||
            (function->change == Change::Unchanged && functionDiff.change != Change::Unchanged))
            function = &functionDiff;
    }
    for (const QString &path : scratchpad.paths)
        classifications.push_back(classifyPath(path, function ? *function : FunctionDiff()));
}

std::optional<Indices> findPathEdges(const FlowGraph &graph, const QString &path)
{
    Indices edges;
    Index node = graph.getEntryNode();
    for (const QString &id :
         path.split(' ', Qt::SkipEmptyParts) + QStringList{graph.getNodeId(graph.getExitNode())}) {
        const IndexSpan outgoingEdges = graph.outgoing.getRow(node);
        const auto matchingEdge = std::ranges::find(
            outgoingEdges, id, [&](Index edge) { return graph.getNodeId(graph.edges[edge].to); });
        if (matchingEdge == outgoingEdges.end())
            return id == graph.getNodeId(graph.getExitNode()) ? std::optional(edges) : std::nullopt;
        node = graph.edges[edges.emplace_back(*matchingEdge)].to;
    }
    return edges;
}

} // namespace faultline
