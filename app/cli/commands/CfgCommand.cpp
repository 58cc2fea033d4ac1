#include "output/Output.h"

#include "analysis/cfg/BasisPaths.h"
#include "analysis/cfg/CoverageEntities.h"
#include "analysis/cfg/Layout.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "workflow/selection/Changes.h"

#include <QDir>

namespace faultline::cli {

namespace {

// Returns the coverage state of each edge of `graph`, or an empty vector if `project` has no
// coverage for this version of the function.
std::vector<CoverageState> getEdgeCoverageStates(FlowGraph graph, const Project &project,
                                                 const QString &path)
{
    graph.file = QDir::current().relativeFilePath(
        QFileInfo(path).isDir() ? QDir(path).filePath(graph.file) : path);
    return project.results.baseline
               ? GraphCoverage(graph, project.results.baseline->coverage).getEdgeStates()
               : std::vector<CoverageState>();
}

QJsonObject toJson(const FlowGraph &graph, const std::vector<CoverageState> &edgeStates)
{
    QJsonArray blocks;
    for (Index index = 0; index < graph.blocks.size(); ++index) {
        const Block &block = graph.blocks[index];
        QJsonArray statements;
        for (const Statement &statement : block.statements)
            statements << QString::fromStdString(statement.text);
        blocks << QJsonObject{
            {"id", graph.getNodeId(index)},
            {"first_line", block.firstLine},
            {"last_line", block.lastLine},
            {"kind", std::array{"plain", "condition", "opaque"}[size_t(block.kind)]},
            {"statements", statements}};
    }
    QJsonArray edges;
    for (const Edge &edge : graph.edges) {
        QJsonObject object{{"from", graph.getNodeId(edge.from)},
                           {"to", graph.getNodeId(edge.to)},
                           {"kind", edge.getKindId()}};
        if (edge.kind == EdgeKind::Case)
            object["value"] = edge.getTitle();
        if (!edgeStates.empty())
            object["taken"] = std::array{"no", "possibly", "yes"}[size_t(edgeStates[edges.size()])];
        edges << object;
    }
    QJsonArray paths;
    for (const Indices &path : computeBasisPaths(graph)) {
        QJsonObject object{{"blocks", QJsonArray::fromStringList(
                                          formatPath(graph, path).split(' ', Qt::SkipEmptyParts))}};
        QJsonArray uncoveredEdges;
        for (const Index edge : filterEdgesByState(CoverageState::NotExecuted, path, edgeStates))
            uncoveredEdges << edges[edge];
        object["untaken_edges"] = edgeStates.empty() ? QJsonValue() : uncoveredEdges;
        paths << object;
    }
    return {{"name", graph.info.name},
            {"file", graph.file},
            {"first_line", graph.info.firstLine},
            {"last_line", graph.info.lastLine},
            {"complexity", graph.computeComplexity()},
            {"note", graph.info.note},
            {"blocks", blocks},
            {"edges", edges},
            {"basis_paths", paths}};
}

void printGraph(const FlowGraph &graph, const std::vector<CoverageState> &edgeStates)
{
    printLine(QString("%1 (%2:%3): %4\n")
                  .arg(graph.info.name, graph.file, QString::number(graph.info.firstLine),
                       graph.formatSummary()));
    ResultTable blocks{
        {{{}, Tr::tr("Block")}, {{}, Tr::tr("Lines")}, {{}, Tr::tr("Next")}, {{}, Tr::tr("Code")}},
        {}};
    for (Index index = 0; index < graph.blocks.size(); ++index) {
        QStringList successors;
        for (const Index edge : graph.outgoing.getRow(index))
            successors << graph.getEdgeName(edge).section("→", 1);
        const QString code = formatBlockCaption(graph.blocks[index]).join(' ');
        blocks.rows.push_back(
            {graph.getNodeId(index), graph.blocks[index].formatLineRange(),
             successors.size() > 4 ? successors.first(3).join(", ") + ", …" : successors.join(", "),
             code.size() > 60 ? code.left(59) + "…" : code});
    }
    printLine(blocks.formatAlignedText() + '\n');
    ResultTable paths{
        {{{}, Tr::tr("Basis path")},
         {{}, edgeStates.empty() ? QString() : Tr::tr("Edges that no test has taken")}},
        {}};
    for (const Indices &path : computeBasisPaths(graph))
        paths.rows.push_back(
            {formatPath(graph, path), formatUncoveredEdges(graph, path, edgeStates)});
    printLine(paths.formatAlignedText() + '\n');
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const QString path = invocation.getValue("path");
    const QString requestedFunction = invocation.getValue("--function");
    const Program program = analyzePath(path, invocation.context);
    std::vector<const FlowGraph *> graphs;
    for (const auto &[name, file] : program) {
        for (const FlowGraph &graph : file->functions) {
            const QString function = graph.info.baseName;
            if (requestedFunction.isEmpty() || graph.info.name == requestedFunction ||
                function == requestedFunction || function.endsWith('.' + requestedFunction) ||
                function.endsWith("::" + requestedFunction))
                graphs.push_back(&graph);
        }
    }
    if (graphs.empty() && !requestedFunction.isEmpty())
        throw Error(Tr::tr("%1 has no function named %2.").arg(path, requestedFunction));
    printWarnings(graphs.empty() ? QStringList{Tr::tr("%1 has no functions.").arg(path)}
                                 : collectParseWarnings(program));
    const auto opaqueCount = std::ranges::count_if(graphs, [](const FlowGraph *graph) {
        return std::ranges::contains(graph->blocks, Block::Kind::Opaque, &Block::kind);
    });
    const double opaqueFraction = graphs.empty() ? 0 : double(opaqueCount) / double(graphs.size());
    if (QFileInfo(path).isDir())
        printNote(Tr::tr("%n function(s), of which %1 (%2) are wholly or partly opaque.", nullptr,
                         int(graphs.size()))
                      .arg(opaqueCount)
                      .arg(formatPercent(opaqueFraction)));

    if (invocation.getFormat() == "dot" || invocation.getFormat() == "svg") {
        printBytes(invocation.getFormat() == "dot" ? renderGraphsAsDot(graphs)
                                                   : renderGraphsAsSvg(graphs, invocation.context));
        return Success;
    }
    const Project project = loadProject(".");
    QJsonArray functions;
    for (const FlowGraph *graph : graphs) {
        const std::vector<CoverageState> edgeStates =
            project.results.baseline ? getEdgeCoverageStates(*graph, project, path)
                                     : std::vector<CoverageState>();
        if (invocation.getFormat() == "json")
            functions << toJson(*graph, edgeStates);
        else
            printGraph(*graph, edgeStates);
    }
    if (invocation.getFormat() == "json")
        printJson({{"functions", functions}, {"opaque_share", opaqueFraction}});
    return Success;
}

} // namespace

CommandSpec createCfgCommand()
{
    return {"cfg",
            Tr::tr("Show control-flow graphs, complexity and basis paths"),
            {{"path", "PATH", Tr::tr("A source file or a folder")},
             {"--function", "NAME", Tr::tr("Only this function")},
             createFormatOption({"json", "dot", "svg"})},
            executeCommand};
}

} // namespace faultline::cli
