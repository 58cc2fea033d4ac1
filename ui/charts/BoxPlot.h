#pragma once

#include "workflow/comparison/Experiment.h"

#include <QChartView>

namespace faultline::ui {

// Plots the minimum, the quartiles and the maximum of the scores for each order of an experiment.
class BoxPlot : public QChartView
{
public:
    BoxPlot();

    void setExperiment(const Experiment &experiment, const QList<QColor> &colors,
                       const QString &scoreName);

private:
    std::vector<QStringList> m_rows;
};

} // namespace faultline::ui
