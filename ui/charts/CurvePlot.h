#pragma once

#include "workflow/comparison/Comparison.h"

#include <qcustomplot.h>

namespace faultline::ui {

// Plots the fault detection curves of a comparison, with the values at the pointer and a draggable
// budget line.
class CurvePlot : public QCustomPlot
{
    Q_OBJECT

public:
    CurvePlot();

    // The curve at `selectedIndex` is filled and drawn with a thicker pen.
    void setComparison(std::shared_ptr<const Comparison> comparison, int selectedIndex);
    void showScoresInLegend() { m_showsScores = true; }
    QColor getCurveColor(const ScoredOrdering &scoredOrdering) const;
    QString getReadOutText() const { return m_readOut->visible() ? m_readOut->text() : QString(); }

signals:
    void budgetDragStarted();
    void budgetDragged(double budget);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void addBand(const RandomBand &band);
    void addCurve(const ScoredOrdering &scoredOrdering, bool isSelected);
    void setUpAxes(double axisLength);
    double mapToAxisValue(QPoint point) const;
    bool isOnBudgetLine(QPoint point) const;
    void showReadOut(QPoint point);

    std::shared_ptr<const Comparison> m_comparison;
    std::optional<ScoringInput> m_scoring;
    double m_axisLength = 0;
    bool m_showsScores = false;
    bool m_isDraggingBudget = false;
    QCPItemStraightLine *m_budgetLine;
    QCPItemText *m_budgetLabel;
    QCPItemStraightLine *m_pointerLine;
    QCPItemText *m_readOut;
};

} // namespace faultline::ui
