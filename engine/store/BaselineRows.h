#pragma once

#include "core/Sqlite.h"
#include "model/Results.h"

namespace faultline {

// Replaces the baseline of `branch`. The least recently written baselines beyond `maxBaselineCount`
// are deleted.
void writeBaseline(Database &database, const Baseline &baseline, const QString &branch);

// Returns the baseline of the branch `getBranch()`, or else the latest of any branch, or null if
// there is none.
std::shared_ptr<const Baseline> readBaseline(Database &database,
                                             const std::function<QString()> &getBranch);

} // namespace faultline
