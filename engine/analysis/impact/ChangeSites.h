#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/impact/Impact.h"

namespace faultline {

// Weighted locations where a change may have introduced a fault, for test prioritization.
struct ChangeSites
{
    // `coverage` must have been measured on the old snapshot of `diff`.
    ChangeSites(const SnapshotDiff &diff, const Impact &impact, const Coverage &coverage,
                const QStringList &testIds);

    std::vector<double> weights;         // indexed by site
    QHash<QString, Indices> sitesByTest; // keyed by test id
    // Keyed by "file:function"; used for tests that have never run.
    QHash<QString, Indices> sitesByFunction;
};

// Returns the text of the changed statements and the names of the changed functions, declarations
// and files, separated by spaces.
QString extractChangeText(const SnapshotDiff &diff);

} // namespace faultline
