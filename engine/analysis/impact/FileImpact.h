#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/impact/Impact.h"
#include "languages/Language.h"

namespace faultline {

// Adds to `impact` the effect of changed files on the tests and the build that read, stat or list
// them. Sources of `language` count only where they were accessed as files. `affectedNames` are the
// names that code changes propagated to, which a template or grammar in the build may also
// reference.
void addFileImpact(Impact &impact, const SnapshotDiff &diff, const SourceSnapshot &before,
                   const SourceSnapshot &after, const Coverage &coverage,
                   const LanguageRules &language, const QSet<QString> &affectedNames);

} // namespace faultline
