#pragma once

#include "model/Results.h"
#include "model/Run.h"

namespace faultline {

class Database;

// Returns the results, with the baseline of the checked-out branch. They are empty if the project
// has no results file.
Results loadResults(const QString &directory);

// Replaces the non-null members of `results` in a single transaction. A baseline is stored with the
// `run` that produced it and that run's `oldSnapshot`, if any. Returns the run id, or 0.
qint64 saveResults(const QString &directory, const Results &results, const RunRecord *run = nullptr,
                   const SourceSnapshot *oldSnapshot = nullptr);

// Copies the runs to the project in `targetDirectory`, and replaces all baselines with `results`.
// The copy is vacuumed, so no deleted data remains in the file.
void copyResults(const QString &sourceDirectory, const QString &targetDirectory,
                 const Results &results, const PathFilter &selectSharedPaths, bool includeOutput);

// Stores the imported matrices of `after` that differ from `before`, and deletes those that have
// become null. A matrix that another process has imported concurrently is otherwise preserved.
void saveImportedMatrices(const QString &directory, const Results &after,
                          const Results &before = {});

// The implementations of loadResults and saveResults, on an open `database`.
Results readResults(Database &database, const std::function<QString()> &getBranch);
qint64 writeResults(Database &database, const Results &results, const QString &branch,
                    const RunRecord *run, const SourceSnapshot *oldSnapshot);

} // namespace faultline
