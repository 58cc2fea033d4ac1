#include "charts/PercentagePlot.h"

#include "charts/PlotStyle.h"
#include "widgets/Theme.h"

namespace faultline::ui {

PercentagePlot::PercentagePlot(const QString &accessibleName)
    : m_marker(new QCPItemStraightLine(this))
{
    setAccessibleName(accessibleName);
    setMinimumSize(280, 150);
    stylePlot(*this);
    stylePercentagePlot(*this);
    xAxis->setTicker(createCountTicker());
    m_marker->setPen(QPen(theme::getTextColor(), theme::scaleLineWidth(2)));
    m_marker->setVisible(false);
}

void PercentagePlot::setChart(const report::Chart &chart)
{
    clearGraphs();
    for (const report::Chart::Line &line : chart.lines) {
        QCPGraph *graph = addGraph();
        for (const QPointF point : line.points)
            graph->addData(point.x(), point.y());
        graph->setName(line.name);
        graph->setPen(QPen(theme::getSeriesColor(graphCount() - 1), theme::scaleLineWidth(2)));
        graph->setLineStyle(chart.hasSteps ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
        if (!chart.hasSteps)
            graph->setScatterStyle(QCPScatterStyle::ssDisc);
    }
    xAxis->setLabel(chart.xTitle);
    yAxis->setLabel(chart.yTitle);
    xAxis->setRange(chart.firstX, chart.getLastX());
    axisRect()->insetLayout()->setInsetAlignment(
        0, Qt::AlignRight | (chart.hasSteps ? Qt::AlignBottom : Qt::AlignTop));
    replot(rpQueuedReplot);
}

void PercentagePlot::setMarkerPosition(double x)
{
    m_marker->point1->setCoords(x, 0);
    m_marker->point2->setCoords(x, 1);
    m_marker->setVisible(true);
    replot(rpQueuedReplot);
}

} // namespace faultline::ui
