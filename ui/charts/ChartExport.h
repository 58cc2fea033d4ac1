#pragma once

#include <QStringList>

#include <functional>

class QAction;
class QCustomPlot;
class QWidget;

namespace faultline::ui {

using ChartRows = std::function<std::vector<QStringList>()>;

// Adds a context menu to `chart` that exports it as PNG, SVG or CSV.
void enableExport(QWidget *chart, const ChartRows &rows);
// Overload whose CSV rows are the data points of the graphs of `plot`.
void enableExport(QCustomPlot *plot);

// Writes `chart` in the format that the suffix of `path` selects. Throws if the write fails.
void exportChart(QWidget *chart, const QString &path);

// Returns the export action of the first visible chart in `window`, or null.
QAction *findExportAction(const QWidget *window);

} // namespace faultline::ui
