#pragma once

// Functions shared by the readers and writers of faultline/results.sqlite.

#include "core/Sqlite.h"
#include "model/SourceSnapshot.h"

namespace faultline {

// Calls `read` if the project has a results file. Throws, naming the file, if it is corrupt.
void readResultsFile(const QString &directory, const std::function<void(Database &)> &read);
// Calls `write` in a single transaction.
void writeResultsFile(const QString &directory, const std::function<void(Database &)> &write);

// Like readResultsFile and writeResultsFile, for the database file at `path`.
void readResultsDatabase(const QString &path, const std::function<void(Database &)> &read);
void writeResultsDatabase(const QString &path, const std::function<void(Database &)> &write);

// Stores `snapshot` and returns its id. Snapshots and file contents are deduplicated by hash.
qint64 storeSnapshot(Database &database, const SourceSnapshot &snapshot);
// Verifies the file list and each content against their hashes. A redacted content is empty.
SourceSnapshot loadSnapshot(Database &database, qint64 id);

// Empties every stored content except those of the paths that `selectSharedPaths` returns.
void redactContents(Database &database, const PathFilter &selectSharedPaths);

} // namespace faultline
