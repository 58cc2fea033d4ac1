#pragma once

#include "analysis/cfg/Layout.h"

#include <QColor>
#include <QFont>
#include <QPainterPath>

class QPainter;

namespace faultline::ui {

// Styling applied to a graph. Each list is indexed by block or by edge, or is empty.
struct GraphOverlay
{
    std::vector<QColor> tints;
    // Text beside the block id, so that color is never the only indicator.
    QStringList badges;
    std::vector<bool> highlightedEdges; // if not empty, other edges are dimmed
    std::vector<bool> uncertainEdges;   // drawn dashed
    Indices selectedBlocks;
    std::optional<Index> focusNode; // the node to scroll to if no block is selected
};

// A graph with its layout, paintable on any paint device. It can be constructed on any thread.
class GraphDrawing
{
public:
    GraphDrawing(std::shared_ptr<const FlowGraph> graph, const QFont &font,
                 const TaskContext &context);

    const FlowGraph &getGraph() const { return *m_graph; }
    QRectF getBounds() const { return m_bounds; }
    QRectF getNodeArea(Index node) const { return m_layout.nodes[node]; }
    std::optional<Index> findBlock(QPointF point) const;

    // Paints the nodes and edges that intersect `area`. Omits text at a scale too small to read.
    void paintGraph(QPainter &painter, const QRectF &area, const GraphOverlay &overlay) const;

private:
    void paintEdge(QPainter &painter, Index edge, const GraphOverlay &overlay,
                   bool drawsText) const;
    void paintNode(QPainter &painter, Index node, const GraphOverlay &overlay,
                   bool drawsText) const;

    std::shared_ptr<const FlowGraph> m_graph;
    QFont m_font;
    qreal m_lineHeight = 0;
    std::vector<QStringList> m_captions;
    std::vector<QSizeF> m_labelSizes;
    GraphLayout m_layout;
    std::vector<QPainterPath> m_paths;
    std::vector<QRectF> m_edgeAreas;
    QRectF m_bounds;
};

} // namespace faultline::ui
