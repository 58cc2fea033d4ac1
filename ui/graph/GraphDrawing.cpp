#include "graph/GraphDrawing.h"

#include "widgets/Theme.h"

#include "core/Tr.h"

#include <QPainter>

namespace faultline::ui {

namespace {

constexpr qreal padding = 6;

QString formatEdgeLabel(const Edge &edge)
{
    const QString title = edge.getTitle();
    return title.size() > 24 ? title.left(23) + "…" : title;
}

QString getTerminalTitle(const FlowGraph &graph, Index node)
{
    return node == graph.getEntryNode() ? Tr::tr("entry") : Tr::tr("exit");
}

} // namespace

GraphDrawing::GraphDrawing(std::shared_ptr<const FlowGraph> graph, const QFont &font,
                           const TaskContext &context)
    : m_graph(std::move(graph)), m_font(font)
{
    context.reportProgress(Tr::tr("Laying out the graph"));
    // A pixel size without hinting keeps the text metrics identical at every zoom and in exported
    // files.
    m_font.setPixelSize(12);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(m_font);
    m_lineHeight = metrics.height();

    std::vector<QSizeF> sizes;
    for (const Block &block : m_graph->blocks) {
        qreal width = metrics.averageCharWidth() * 14;
        for (const QString &line : m_captions.emplace_back(formatBlockCaption(block)))
            width = std::max(width, metrics.horizontalAdvance(line));
        sizes.emplace_back(width + 2 * padding + 4,
                           qreal(m_captions.back().size() + 1) * m_lineHeight + 1.5 * padding);
    }
    for (const Index node : {m_graph->getEntryNode(), m_graph->getExitNode()})
        sizes.emplace_back(metrics.horizontalAdvance(getTerminalTitle(*m_graph, node)) +
                               4 * padding,
                           m_lineHeight + padding);
    for (const Edge &edge : m_graph->edges)
        m_labelSizes.push_back(
            edge.kind == EdgeKind::Always
                ? QSizeF()
                : QSizeF(metrics.horizontalAdvance(formatEdgeLabel(edge)) + padding, m_lineHeight));
    m_layout = computeLayout(*m_graph, sizes, m_labelSizes, context);

    for (const QRectF &node : m_layout.nodes)
        m_bounds |= node;
    for (const GraphLayout::Route &route : m_layout.edges) {
        QPainterPath path(route.curve.empty() ? route.arrowTip : route.curve.front());
        for (size_t index = 1; index + 2 < route.curve.size(); index += 3)
            path.cubicTo(route.curve[index], route.curve[index + 1], route.curve[index + 2]);
        QRectF area = path.controlPointRect().adjusted(-12, -12, 12, 12);
        if (const QSizeF label = m_labelSizes[m_paths.size()]; !label.isEmpty())
            area |= QRectF(route.labelCentre - QPointF(label.width(), label.height()) / 2, label);
        m_bounds |= m_edgeAreas.emplace_back(area);
        m_paths.push_back(path);
    }
    m_bounds.adjust(-8, -8, 8, 8);
}

std::optional<Index> GraphDrawing::findBlock(QPointF point) const
{
    for (Index block = 0; block < m_graph->blocks.size(); ++block) {
        if (getNodeArea(block).contains(point))
            return block;
    }
    return std::nullopt;
}

void GraphDrawing::paintGraph(QPainter &painter, const QRectF &area,
                              const GraphOverlay &overlay) const
{
    const qreal scale = painter.transform().m11();
    const bool drawsText = scale > 0.3;
    painter.setRenderHint(QPainter::Antialiasing, drawsText || m_paths.size() < 300);
    painter.setFont(m_font);
    for (Index edge = 0; edge < m_paths.size(); ++edge) {
        if (m_edgeAreas[edge].intersects(area))
            paintEdge(painter, edge, overlay, drawsText);
    }
    for (Index node = 0; node < m_graph->getNodeCount(); ++node) {
        if (getNodeArea(node).adjusted(-3, -3, 3, 3).intersects(area))
            paintNode(painter, node, overlay, drawsText);
    }
}

void GraphDrawing::paintEdge(QPainter &painter, Index edge, const GraphOverlay &overlay,
                             bool drawsText) const
{
    const GraphLayout::Route &route = m_layout.edges[edge];
    const bool isHighlighted = !overlay.highlightedEdges.empty() && overlay.highlightedEdges[edge];
    const bool isUncertain = !overlay.uncertainEdges.empty() && overlay.uncertainEdges[edge];
    QColor color = theme::getEdgeColor(m_graph->edges[edge].kind);
    color =
        overlay.highlightedEdges.empty() || isHighlighted ? color : theme::computeTint(color, 0.35);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color,
                        theme::scaleLineWidth(isHighlighted ? 2.6
                                              : drawsText   ? 1.2
                                                            : 0),
                        isUncertain && drawsText ? Qt::DashLine : Qt::SolidLine));
    painter.drawPath(m_paths[edge]);
    if (!drawsText)
        return;

    const QPointF arrowBase = m_paths[edge].currentPosition();
    const QPointF direction = route.arrowTip - arrowBase;
    const QPointF normal = QPointF(-direction.y(), direction.x()) * (isHighlighted ? 0.55 : 0.42);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({route.arrowTip, arrowBase + normal, arrowBase - normal}));
    if (!m_labelSizes[edge].isEmpty()) {
        QRectF label({}, m_labelSizes[edge]);
        label.moveCenter(route.labelCentre);
        painter.setPen(color);
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip,
                         formatEdgeLabel(m_graph->edges[edge]));
    }
}

void GraphDrawing::paintNode(QPainter &painter, Index node, const GraphOverlay &overlay,
                             bool drawsText) const
{
    const QRectF area = getNodeArea(node);
    if (!m_graph->isBlock(node)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::computeTint(theme::getMutedTextColor(), 0.25));
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
        painter.setPen(theme::getTextColor());
        painter.drawText(area, Qt::AlignCenter,
                         drawsText ? getTerminalTitle(*m_graph, node) : QString());
        return;
    }

    const Block &block = m_graph->blocks[node];
    const QColor tint = overlay.tints.empty() ? QColor() : overlay.tints[node];
    const bool isSelected = std::ranges::contains(overlay.selectedBlocks, node);
    const qreal radius = block.kind == Block::Kind::Condition ? 12 : 2;
    painter.setBrush(tint.isValid() ? theme::computeTint(tint, drawsText ? 0.25 : 0.7)
                                    : theme::getBackgroundColor());
    painter.setPen(QPen(isSelected       ? theme::getTextColor()
                        : tint.isValid() ? tint
                                         : theme::getMutedTextColor(),
                        theme::scaleLineWidth(isSelected  ? 2.6
                                              : drawsText ? 1.2
                                                          : 0),
                        block.kind == Block::Kind::Opaque ? Qt::DashLine : Qt::SolidLine));
    if (!drawsText) {
        painter.drawRect(area);
        return;
    }
    painter.drawRoundedRect(area, radius, radius);

    QRectF line(area.left() + padding + 2, area.top() + padding * 0.75,
                area.width() - 2 * padding - 4, m_lineHeight);
    QFont boldFont = m_font;
    boldFont.setBold(true);
    painter.setFont(boldFont);
    painter.setPen(theme::getTextColor());
    painter.drawText(line, Qt::AlignLeft, m_graph->getNodeId(node));
    painter.setFont(m_font);
    const QString badge = overlay.badges.value(node);
    painter.setPen(badge.isEmpty() ? theme::getMutedTextColor() : theme::getTextColor());
    painter.drawText(line, Qt::AlignRight,
                     !badge.isEmpty()                    ? badge
                     : block.kind == Block::Kind::Opaque ? Tr::tr("not parsed")
                                                         : block.formatLineRange());
    painter.setPen(theme::getTextColor());
    for (const QString &text : m_captions[node]) {
        line.translate(0, m_lineHeight);
        painter.drawText(line, Qt::AlignLeft | Qt::TextDontClip, text);
    }
}

} // namespace faultline::ui
