#pragma once

#include "report/Document.h"

#include <qcustomplot.h>

namespace faultline::ui {

// Displays a report::Chart, with a percentage y-axis.
class PercentagePlot : public QCustomPlot
{
public:
    explicit PercentagePlot(const QString &accessibleName);

    void setChart(const report::Chart &chart);
    void setMarkerPosition(double x);

private:
    QCPItemStraightLine *m_marker;
};

} // namespace faultline::ui
