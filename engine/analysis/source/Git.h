#pragma once

#include "core/Process.h"
#include "model/SourceSnapshot.h"

#include <QStringList>

#include <optional>

namespace faultline {

// Returns a git command, to which the caller appends a subcommand, that runs none of the programs
// that the repository configures: no filter, hook, file system monitor or remote helper. All the
// functions below give the same guarantee.
Command createHardenedGitCommand(const QString &directory, const TaskContext &context);

// The subset of `paths` that the .gitignore files `ignoreFiles` exclude. All are relative to
// `directory`, which need not be a repository. The paths need not exist.
QSet<QString> findIgnoredPaths(const QString &directory, const QStringList &ignoreFiles,
                               const QStringList &paths, const TaskContext &context);

// Returns the files under `directory` that git tracks or would track, or std::nullopt if git does
// not manage `directory`.
std::optional<QStringList> listGitFiles(const QString &directory, const TaskContext &context);

// Returns the checked-out branch, the commit id if HEAD is detached, or an empty string outside a
// repository.
QString getGitBranch(const QString &directory);

// Returns the last `count` first-parent commits up to HEAD, oldest first, each as "id subject".
QStringList listGitCommits(const QString &directory, int count, const TaskContext &context);

bool isGitRevision(const QString &directory, const QString &name, const TaskContext &context);

// Returns the file in `revision` for each path under `directory` that differs from the working
// tree, or std::nullopt for a path that is not in `revision`.
std::map<QString, std::optional<SnapshotFile>>
readGitDifferences(const QString &directory, const QString &revision, const TaskContext &context);

} // namespace faultline
