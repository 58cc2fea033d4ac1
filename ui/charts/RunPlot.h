#pragma once

#include "workflow/execution/Run.h"

#include <qcustomplot.h>

namespace faultline::ui {

// Plots a run's failure count and block coverage against the number of finished tests.
class RunPlot : public QCustomPlot
{
    Q_OBJECT

public:
    RunPlot();

    // `coveredFractions` has the same indices as `entries`, or is empty for a past run.
    void setRun(const std::vector<RunRecord::TestEntry> &entries,
                const std::vector<double> &coveredFractions, size_t plannedCount);

private:
    QCPGraph *m_coverageGraph;
    QCPGraph *m_failureGraph;
};

} // namespace faultline::ui
