#include "graph/GraphView.h"

#include "widgets/Theme.h"

#include "core/Tr.h"

#include <QKeyEvent>

namespace faultline::ui {

GraphView::GraphView(TaskRunner &taskRunner) : m_layoutChannel(taskRunner)
{
    setAccessibleName(Tr::tr("Control-flow graph"));
    connect(this, &Canvas::failed, &taskRunner, &TaskRunner::failed);
}

void GraphView::setGraph(const std::shared_ptr<const FlowGraph> &graph, const QString &placeholder)
{
    if (graph && graph == m_graph)
        return;
    m_graph = graph;
    m_drawing.reset();
    m_overlay = {};
    setPlaceholder(graph ? QString() : placeholder);
    m_layoutChannel.cancelTask();
    if (!graph)
        return;
    m_layoutChannel.startTask(
        [graph, font = theme::getCodeFont()](const TaskContext &context) {
            return std::make_shared<const GraphDrawing>(graph, font, context);
        },
        [this](std::shared_ptr<const GraphDrawing> drawing) {
            m_drawing = std::move(drawing);
            frameArea(
                m_drawing->getNodeArea(m_overlay.selectedBlocks.empty()
                                           ? m_overlay.focusNode.value_or(m_graph->getEntryNode())
                                           : m_overlay.selectedBlocks.front()));
            invalidateContent();
        },
        [this](const QString &message) {
            m_graph.reset();
            setPlaceholder(message);
        });
}

void GraphView::setOverlay(GraphOverlay overlay)
{
    const bool hasSelectionChanged = overlay.selectedBlocks != m_overlay.selectedBlocks ||
                                     overlay.focusNode != m_overlay.focusNode;
    m_overlay = std::move(overlay);
    if (m_drawing && hasSelectionChanged &&
        (!m_overlay.selectedBlocks.empty() || m_overlay.focusNode))
        ensureAreaVisible(m_drawing->getNodeArea(m_overlay.selectedBlocks.empty()
                                                     ? *m_overlay.focusNode
                                                     : m_overlay.selectedBlocks.front()));
    invalidateContent();
}

QRectF GraphView::getContentBounds() const
{
    return m_drawing ? m_drawing->getBounds() : QRectF();
}

void GraphView::paintContent(QPainter &painter, const QRectF &area) const
{
    m_drawing->paintGraph(painter, area, m_overlay);
}

void GraphView::handleClick(QPointF point)
{
    const std::optional<Index> block = m_drawing->findBlock(point);
    emit blockSelected(block ? int(*block) : -1);
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const int step = int(event->key() == Qt::Key_N) - int(event->key() == Qt::Key_P);
    const int blockCount = m_graph ? int(m_graph->blocks.size()) : 0;
    if (step == 0 || blockCount == 0)
        Canvas::keyPressEvent(event);
    else
        emit blockSelected(m_overlay.selectedBlocks.empty()
                               ? 0
                               : (int(m_overlay.selectedBlocks.back()) + step + blockCount) %
                                     blockCount);
}

GraphOverlay buildCoverageOverlay(const FlowGraph &graph, const Coverage &coverage,
                                  std::optional<Index> test)
{
    GraphOverlay overlay;
    const GraphCoverage graphCoverage(graph, coverage);
    if (!graphCoverage.matchesGraph())
        return overlay;
    const std::vector<CoverageState> entityStates = graphCoverage.getEntityStates(test);
    for (const CoverageState state : std::span(entityStates).first(graph.edges.size())) {
        overlay.uncertainEdges.push_back(state == CoverageState::Possible);
        if (test)
            overlay.highlightedEdges.push_back(state != CoverageState::NotExecuted);
    }
    for (Index block = 0; block < graph.blocks.size(); ++block) {
        const Index entity = graphCoverage.getBlockEntity(block);
        const CoverageState state = entityStates[graph.edges.size() + block];
        const bool isUntinted =
            state != CoverageState::Measured &&
            (!graphCoverage.isCounted(entity) || (test && state == CoverageState::NotExecuted));
        overlay.tints.push_back(isUntinted ? QColor() : theme::getCoverageColor(state));
        overlay.badges << (isUntinted || state == CoverageState::Measured ? QString()
                           : state == CoverageState::NotExecuted          ? Tr::tr("not run")
                                                                          : Tr::tr("perhaps"));
    }
    return overlay;
}

} // namespace faultline::ui
