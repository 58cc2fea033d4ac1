#pragma once

#include "model/Overview.h"
#include "workflow/selection/Changes.h"

namespace faultline {

// `changes` may be null. For a project extracted from an archive, returns the archived overview.
Overview buildOverview(const std::shared_ptr<const Project> &project,
                       const std::shared_ptr<const Changes> &changes, const TaskContext &context);

struct TrendPoint
{
    qint64 run = 0;
    double executedFraction = 0; // Relative to the suite size.
    double failingFraction = 0;  // Relative to the suite size.
};

std::vector<TrendPoint> computeTrend(const Project &project);

} // namespace faultline
