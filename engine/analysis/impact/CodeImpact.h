#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/impact/Impact.h"
#include "languages/Language.h"

namespace faultline {

// Adds to `impact` the effect of the changes to the sources of `language`. `baseline` is the old
// side of `diff`, on which `coverage` was measured. Returns the names that the change propagated
// to.
QSet<QString> addCodeImpact(Impact &impact, const SnapshotDiff &diff,
                            const SourceSnapshot &baseline, const Coverage &coverage,
                            const LanguageRules &language, const TaskContext &context);

} // namespace faultline
