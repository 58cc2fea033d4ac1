#pragma once

#include "report/Document.h"
#include "workflow/reporting/OverviewBuilder.h"

namespace faultline {

// `changes` may be null.
report::Document buildReport(const std::shared_ptr<const Project> &project,
                             const std::shared_ptr<const Changes> &changes,
                             const TaskContext &context);

// Writes `document` as HTML, PDF, xlsx or Markdown, depending on the suffix of `path`.
void writeReport(const report::Document &document, const QString &path, const TaskContext &context);

report::Chart buildBudgetChart(const Overview &overview);
report::Chart buildTrendChart(const std::vector<TrendPoint> &trend);

} // namespace faultline
