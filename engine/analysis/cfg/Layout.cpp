#include "analysis/cfg/Layout.h"

#include "core/Process.h"
#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {

namespace {

constexpr double pointsPerInch = 72;

QString escapeDotText(QString text)
{
    return text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

// Returns DOT attributes that limit layout iterations if `edgeCount` exceeds 300. With its
// defaults, Graphviz takes minutes on a large graph with many early exits.
QString getIterationLimits(size_t edgeCount)
{
    return edgeCount > 300 ? "nslimit=1; nslimit1=1; mclimit=0.1; splines=polyline;" : "";
}

// Whether `edge` leads to the same or an earlier block. Such a loop edge gets a low layout weight,
// so that control flows downward.
bool isBackEdge(const FlowGraph &graph, const Edge &edge)
{
    return graph.isBlock(edge.from) && graph.isBlock(edge.to) && edge.to <= edge.from;
}

QByteArray runDot(const QString &format, const QByteArray &input, const TaskContext &context)
{
    return runTool({.arguments = {"dot", "-T" + format}, .input = input}, "graphviz", context);
}

QPointF parsePoint(const QString &text)
{
    const QStringList parts = text.split(',');
    return parts.size() < 2 ? QPointF()
                            : QPointF(parts[parts.size() - 2].toDouble(), -parts.last().toDouble());
}

} // namespace

QStringList formatBlockCaption(const Block &block)
{
    constexpr qsizetype maxLineCount = 7;
    constexpr qsizetype maxLineLength = 44;
    QStringList lines;
    for (const Statement &statement : block.statements) {
        const QString text =
            QString::fromStdString(statement.text.substr(0, 4 * maxLineLength)).simplified();
        lines << (text.size() > maxLineLength ? text.left(maxLineLength - 1) + "…" : text);
    }
    if (const qsizetype hiddenLineCount = lines.size() - maxLineCount + 1; hiddenLineCount > 1)
        lines = lines.first(maxLineCount - 2)
                << Tr::tr("… %n more", nullptr, int(hiddenLineCount)) << lines.last();
    return lines;
}

QByteArray renderGraphsAsDot(const std::vector<const FlowGraph *> &graphs)
{
    QString body;
    size_t edgeCount = 0;
    for (size_t index = 0; index < graphs.size(); ++index) {
        const FlowGraph &graph = *graphs[index];
        const auto formatNodeId = [&](Index node) {
            return QString("f%1_%2").arg(index).arg(graph.getNodeId(node));
        };
        body +=
            QString("  subgraph cluster_%1 {\n    label=\"%2\";\n")
                .arg(QString::number(index), escapeDotText(graph.file + ": " + graph.info.name));
        for (const Index node : {graph.getEntryNode(), graph.getExitNode()})
            body += QString("    %1 [shape=oval, label=\"%2\"];\n")
                        .arg(formatNodeId(node), graph.getNodeId(node));
        for (Index block = 0; block < graph.blocks.size(); ++block) {
            QString label = graph.getNodeId(block) + "\\l";
            for (const QString &line : formatBlockCaption(graph.blocks[block]))
                label += escapeDotText(line) + "\\l";
            body += QString("    %1 [label=\"%2\"];\n").arg(formatNodeId(block), label);
        }
        for (const Edge &edge : graph.edges)
            body += QString("    %1 -> %2 [label=\"%3\"];\n")
                        .arg(formatNodeId(edge.from), formatNodeId(edge.to),
                             escapeDotText(edge.getTitle()));
        body += "  }\n";
        edgeCount += graph.edges.size();
    }
    return QString("digraph faultline {\n  node [shape=box, fontname=monospace]; %1\n%2}\n")
        .arg(getIterationLimits(edgeCount), body)
        .toUtf8();
}

QByteArray renderGraphsAsSvg(const std::vector<const FlowGraph *> &graphs,
                             const TaskContext &context)
{
    return runDot("svg", renderGraphsAsDot(graphs), context);
}

GraphLayout computeLayout(const FlowGraph &graph, const std::vector<QSizeF> &nodeSizes,
                          const std::vector<QSizeF> &labelSizes, const TaskContext &context)
{
    QString dot = "digraph { nodesep=0.3; ranksep=0.22; node [shape=box, fixedsize=true, "
                  "label=\"\"]; edge [arrowsize=0.8]; " +
                  getIterationLimits(graph.edges.size());
    // Emit the entry node first, so that Graphviz starts its search for back edges there.
    Indices nodes = makeIndexRange(graph.getNodeCount());
    std::rotate(nodes.begin(), nodes.begin() + graph.getEntryNode(),
                nodes.begin() + graph.getEntryNode() + 1);
    for (const Index node : nodes)
        dot += QString("%1 [width=%2, height=%3];\n")
                   .arg(node)
                   .arg(nodeSizes[node].width() / pointsPerInch)
                   .arg(nodeSizes[node].height() / pointsPerInch);
    for (size_t index = 0; index < graph.edges.size(); ++index) {
        const Edge &edge = graph.edges[index];
        dot += QString("%1 -> %2 [id=%3, weight=%4")
                   .arg(edge.from)
                   .arg(edge.to)
                   .arg(index)
                   .arg(isBackEdge(graph, edge) || edge.to == graph.getExitNode() ? 1 : 4);
        if (!labelSizes[index].isEmpty()) {
            dot +=
                QString(
                    R"(, label=<<table border="0" cellpadding="0" cellspacing="0"><tr><td width="%1" height="%2"></td></tr></table>>)")
                    .arg(int(labelSizes[index].width()))
                    .arg(int(labelSizes[index].height()));
        }
        dot += "];\n";
    }
    const QJsonDocument layoutJson =
        QJsonDocument::fromJson(runDot("json0", (dot + '}').toUtf8(), context));

    GraphLayout layout{std::vector<QRectF>(graph.getNodeCount()),
                       std::vector<GraphLayout::Route>(graph.edges.size())};
    for (const QJsonValue value : layoutJson["objects"].toArray()) {
        const Index node = value["name"].toString().toUInt();
        layout.nodes.at(node).setSize(nodeSizes[node]);
        layout.nodes[node].moveCenter(parsePoint(value["pos"].toString()));
    }
    for (const QJsonValue value : layoutJson["edges"].toArray()) {
        GraphLayout::Route &route = layout.edges.at(value["id"].toString().toUInt());
        route.labelCentre = parsePoint(value["lp"].toString());
        for (const QString &point : value["pos"].toString().split(' ', Qt::SkipEmptyParts))
            (point.startsWith("e,") ? route.arrowTip : route.curve.emplace_back()) =
                parsePoint(point);
    }
    return layout;
}

} // namespace faultline
