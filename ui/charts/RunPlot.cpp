#include "charts/RunPlot.h"

#include "charts/PlotStyle.h"
#include "widgets/Theme.h"

#include "core/Tr.h"

namespace faultline::ui {

RunPlot::RunPlot() : m_coverageGraph(addGraph(xAxis, yAxis2)), m_failureGraph(addGraph())
{
    setAccessibleName(Tr::tr("Progress of the run"));
    setMinimumSize(320, 170);
    stylePlot(*this);
    for (QCPAxis *axis : {xAxis, yAxis}) {
        const auto integerTicker = QSharedPointer<QCPAxisTickerFixed>::create();
        integerTicker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        axis->setTicker(integerTicker);
    }
    xAxis->setLabel(Tr::tr("Tests run"));
    yAxis->setLabel(Tr::tr("Failures found"));
    yAxis->setLabelColor(theme::increaseContrast(theme::vermilion));
    yAxis2->setLabel(Tr::tr("Blocks covered, %"));
    yAxis2->setLabelColor(theme::increaseContrast(theme::blue));
    yAxis2->setRange(0, 103);
    m_coverageGraph->setPen(QPen(theme::blue, 1.5, Qt::DashLine));
    m_failureGraph->setPen(QPen(theme::vermilion, 2));
    for (QCPGraph *graph : {m_coverageGraph, m_failureGraph})
        graph->setLineStyle(QCPGraph::lsStepLeft);
}

void RunPlot::setRun(const std::vector<RunRecord::TestEntry> &entries,
                     const std::vector<double> &coveredFractions, size_t plannedCount)
{
    QVector<double> testCounts{0};
    QVector<double> failureCounts{0};
    QVector<double> coveredPercentages{0};
    for (size_t index = 0; index < entries.size() && entries[index].outcome != Outcome::NotRun;
         ++index) {
        testCounts << double(index + 1);
        failureCounts << failureCounts.last() + (isFailure(entries[index].outcome) ? 1 : 0);
        coveredPercentages << (index < coveredFractions.size() ? 100 * coveredFractions[index] : 0);
    }
    m_failureGraph->setData(testCounts, failureCounts, true);
    m_coverageGraph->setData(testCounts, coveredPercentages, true);
    m_coverageGraph->setVisible(!coveredFractions.empty());
    yAxis2->setVisible(!coveredFractions.empty());
    xAxis->setRange(0, 1.01 * double(std::max<size_t>({plannedCount, entries.size(), 1})));
    const double maxFailures = std::max(failureCounts.last(), 1.0);
    yAxis->setRange(-0.02 * maxFailures, 1.03 * maxFailures);
    replot(rpQueuedReplot);
}

} // namespace faultline::ui
