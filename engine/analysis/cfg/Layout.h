#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "core/TaskContext.h"

#include <QRectF>
#include <QStringList>

namespace faultline {

// Returns the text lines that label `block` in a drawing, truncated in length and count.
QStringList formatBlockCaption(const Block &block);

// Returns Graphviz DOT source with one cluster per function.
QByteArray renderGraphsAsDot(const std::vector<const FlowGraph *> &graphs);
QByteArray renderGraphsAsSvg(const std::vector<const FlowGraph *> &graphs,
                             const TaskContext &context);

struct GraphLayout
{
    struct Route
    {
        // The start point, then three points per cubic Bézier segment.
        std::vector<QPointF> curve;
        QPointF arrowTip;
        QPointF labelCentre;
    };

    std::vector<QRectF> nodes;
    std::vector<Route> edges;
};

// Positions the nodes and edge labels with Graphviz. `nodeSizes` is indexed by node and
// `labelSizes` by edge.
GraphLayout computeLayout(const FlowGraph &graph, const std::vector<QSizeF> &nodeSizes,
                          const std::vector<QSizeF> &labelSizes, const TaskContext &context);

} // namespace faultline
