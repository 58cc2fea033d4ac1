#pragma once

#include <QStringList>

namespace faultline {

struct Project;

// Summaries and warnings from importing external reports.
struct ImportNotes
{
    QStringList summaries; // One sentence per input.
    QStringList warnings;
    QStringList unmatchedTests; // Names that match no test and were skipped.
    QStringList newTests;       // Names that match no test and were added as tests.
    QStringList unknownPaths;

    // Returns the warnings followed by the name lists, each truncated to `maxEntryCount` entries.
    QStringList formatProblems(qsizetype maxEntryCount) const;
};

// Returns a message for each recorded result, defect, severity or fault matrix of `before` that an
// import has replaced in `after`.
QStringList describeReplacements(const Project &before, const Project &after);

} // namespace faultline
