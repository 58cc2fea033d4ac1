#pragma once

#include "graph/Canvas.h"
#include "graph/GraphDrawing.h"
#include "session/TaskRunner.h"

#include "model/Coverage.h"

namespace faultline::ui {

// Displays one function's control-flow graph. The N and P keys select the next and previous block.
class GraphView : public Canvas
{
    Q_OBJECT

public:
    explicit GraphView(TaskRunner &taskRunner);

    // Computes the layout of `graph` on a worker thread. If `graph` is null, shows `placeholder`.
    void setGraph(const std::shared_ptr<const FlowGraph> &graph, const QString &placeholder = {});
    void setOverlay(GraphOverlay overlay);

    // Returns null until the layout has been computed.
    const GraphDrawing *getDrawing() const { return m_drawing.get(); }
    const GraphOverlay &getOverlay() const { return m_overlay; }

signals:
    // `block` is -1 for a click outside all blocks.
    void blockSelected(int block);

protected:
    QRectF getContentBounds() const override;
    void paintContent(QPainter &painter, const QRectF &area) const override;
    void handleClick(QPointF point) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    TaskChannel m_layoutChannel;
    std::shared_ptr<const FlowGraph> m_graph;
    std::shared_ptr<const GraphDrawing> m_drawing;
    GraphOverlay m_overlay;
};

// Builds the overlay for the coverage of `test`, or of the suite if `test` is std::nullopt. Blocks
// without coverage data get no tint.
GraphOverlay buildCoverageOverlay(const FlowGraph &graph, const Coverage &coverage,
                                  std::optional<Index> test);

} // namespace faultline::ui
