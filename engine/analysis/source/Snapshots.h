#pragma once

#include "core/TaskContext.h"
#include "model/SourceSnapshot.h"

#include <QStringList>

namespace faultline {

// Reads the files under `directory`, except git-ignored files, build directories and Faultline's
// own files. `extraPaths` lists ignored files and directories to include anyway.
SourceSnapshot readDirectorySnapshot(const QString &directory, const QStringList &extraPaths,
                                     const TaskContext &context);

// Returns the paths that readDirectorySnapshot would read.
QStringList listSnapshotPaths(const QString &directory, const QStringList &extraPaths,
                              const TaskContext &context);

// Returns the snapshot of `directory` at the git `revision`. `workingTree` is its current snapshot.
SourceSnapshot readRevision(const QString &directory, const QString &revision,
                            const SourceSnapshot &workingTree, const TaskContext &context);

SourceSnapshot readSingleFile(const QString &path, const QString &name);

QByteArray readContent(const SnapshotFile &file);

} // namespace faultline
