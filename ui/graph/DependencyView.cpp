#include "graph/DependencyView.h"

#include "widgets/Theme.h"

#include "core/Tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace faultline::ui {

namespace {

constexpr QSizeF nodeSize(170, 24);
constexpr QSizeF cellSize(230, 31);

void paintArrow(QPainter &painter, QPointF from, QPointF to, const QColor &color, qreal width)
{
    const QPointF controlOffset(30, 0);
    QPainterPath path(from);
    path.cubicTo(from + controlOffset, to - controlOffset, to - QPointF(7, 0));
    painter.strokePath(path, QPen(color, width));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({to, to + QPointF(-8, -4), to + QPointF(-8, 4)}));
}

QPointF getRightAnchor(const QRectF &area)
{
    return {area.right(), area.center().y()};
}

} // namespace

DependencyView::DependencyView()
{
    setAccessibleName(Tr::tr("Dependency graph"));
    setPlaceholder(
        Tr::tr("Select tests in the list to bring them here, then drag from one to another."));
}

void DependencyView::setProject(std::shared_ptr<const Project> project, Indices selectedTests)
{
    const bool needsFraming = m_areas.empty() || m_project->directory != project->directory;
    m_project = std::move(project);
    m_dragStart.reset();
    const bool hasSelectionChanged =
        std::exchange(m_selectedTests, std::move(selectedTests)) != m_selectedTests;
    const Dependencies &dependencies = *m_project->dependencies;
    Indices depths(m_project->suite.size());
    Indices pending;
    for (const Index test : dependencies.sortTopologically(makeIndexRange(depths.size()))) {
        for (const Index before : dependencies.getPrerequisites(test))
            depths[test] = std::max(depths[test], depths[before] + 1);
        if (depths[test] == 0 && (!dependencies.getDependents(test).empty() ||
                                  std::ranges::binary_search(m_selectedTests, test)))
            pending.push_back(test);
    }

    // Depth-first traversal that starts a new row on each backtrack, so that a chain occupies one
    // row.
    std::ranges::reverse(pending);
    m_areas.clear();
    m_bounds = {};
    int rowIndex = 0;
    for (Index lastDepth = 0; !pending.empty();) {
        const Index test = pending.back();
        pending.pop_back();
        if (m_areas.contains(test))
            continue;
        rowIndex += depths[test] <= std::exchange(lastDepth, depths[test]) ? 1 : 0;
        m_bounds |= (m_areas[test] = {QPointF(depths[test] * cellSize.width(),
                                              rowIndex * cellSize.height()),
                                      nodeSize})
                        .adjusted(-16, -36, 16, 16);
        const IndexSpan dependents = dependencies.getDependents(test);
        pending.insert(pending.end(), dependents.rbegin(), dependents.rend());
    }
    if (needsFraming)
        frameArea(QRectF(m_bounds.topLeft(), QSizeF(1, 1)));
    if (hasSelectionChanged && !m_selectedTests.empty())
        ensureAreaVisible(getTestArea(m_selectedTests.back()));
    invalidateContent();
}

void DependencyView::paintContent(QPainter &painter, const QRectF &area) const
{
    const bool drawsText = painter.transform().m11() > 0.3;
    painter.setRenderHint(QPainter::Antialiasing, drawsText);
    for (const Dependencies::Link &link : m_project->dependencies->getLinks()) {
        const QRectF to = getTestArea(link.after);
        if ((getTestArea(link.before) | to).intersects(area))
            paintArrow(painter, getRightAnchor(getTestArea(link.before)),
                       {to.left(), to.center().y()}, link.closed ? theme::vermilion : theme::blue,
                       link.closed ? 3.2 : 1.2);
    }
    for (const auto &[test, box] : m_areas) {
        if (!box.intersects(area))
            continue;
        const bool isSelected = std::ranges::binary_search(m_selectedTests, test);
        painter.setBrush(isSelected ? theme::computeTint(theme::skyBlue)
                                    : theme::getBackgroundColor());
        painter.setPen(QPen(isSelected ? theme::getTextColor() : theme::getMutedTextColor(),
                            isSelected ? 2 : 1));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(theme::getTextColor());
        const TestCase &testCase = m_project->suite[test];
        if (drawsText)
            painter.drawText(box.adjusted(6, 0, -4, 0), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(
                                 (testCase.id + "  " + testCase.description).simplified(),
                                 Qt::ElideRight, int(box.width()) - 10));
    }
    if (m_dragStart)
        paintArrow(painter, getRightAnchor(getTestArea(*m_dragStart)), m_dragEnd,
                   theme::getTextColor(), 1.2);
}

std::optional<Index> DependencyView::findTest(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_areas, [&](const auto &entry) { return entry.second.contains(point); });
    return found == m_areas.end() ? std::nullopt : std::optional(found->first);
}

void DependencyView::mousePressEvent(QMouseEvent *event)
{
    m_dragEnd = mapToContent(event->position());
    m_dragStart = getMinimapArea().contains(event->position()) ? std::nullopt : findTest(m_dragEnd);
    if (!m_dragStart)
        Canvas::mousePressEvent(event);
}

void DependencyView::mouseMoveEvent(QMouseEvent *event)
{
    m_dragEnd = mapToContent(event->position());
    Canvas::mouseMoveEvent(event);
    update();
}

void DependencyView::mouseReleaseEvent(QMouseEvent *event)
{
    Canvas::mouseReleaseEvent(event);
    const std::optional<Index> before = std::exchange(m_dragStart, std::nullopt);
    if (const auto after = findTest(mapToContent(event->position()));
        before && after && before != after)
        emit linkDrawn(*before, *after, event->modifiers().testFlag(Qt::ShiftModifier));
    update();
}

} // namespace faultline::ui
