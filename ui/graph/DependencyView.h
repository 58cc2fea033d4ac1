#pragma once

#include "graph/Canvas.h"

#include "workflow/project/Project.h"

namespace faultline::ui {

// Draws the test dependency graph, with one column per depth. Dragging from one test to another
// makes the second depend on the first.
class DependencyView : public Canvas
{
    Q_OBJECT

public:
    DependencyView();

    // Shows the tests that have dependencies, and `selectedTests`, which are outlined.
    void setProject(std::shared_ptr<const Project> project, Indices selectedTests);
    QRectF getTestArea(Index test) const { return m_areas.at(test); }

signals:
    void linkDrawn(faultline::Index before, faultline::Index after, bool closed);

protected:
    QRectF getContentBounds() const override { return m_bounds; }
    void paintContent(QPainter &painter, const QRectF &area) const override;
    void handleClick(QPointF) override {}
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    std::optional<Index> findTest(QPointF point) const;

    std::shared_ptr<const Project> m_project;
    Indices m_selectedTests;
    std::map<Index, QRectF> m_areas;
    QRectF m_bounds;
    std::optional<Index> m_dragStart;
    QPointF m_dragEnd;
};

} // namespace faultline::ui
