#pragma once

#include "workflow/arena/Arena.h"

#include <qcustomplot.h>

namespace faultline::ui {

// Applies the theme's colors and font to `plot`, and adds the export menu.
void stylePlot(QCustomPlot &plot);
// Gives `plot` a percentage y-axis and a legend.
void stylePercentagePlot(QCustomPlot &plot);

// Creates a ticker with integer ticks.
QSharedPointer<QCPAxisTicker> createCountTicker();

// Returns the color of `order`, which is the same in every chart of `orders`.
QColor getOrderColor(const OrderRequest &order, const std::vector<OrderRequest> &orders);

// Creates a ticker with ticks at round durations, for an axis in seconds.
QSharedPointer<QCPAxisTicker> createDurationTicker();

} // namespace faultline::ui
