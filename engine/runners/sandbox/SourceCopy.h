#pragma once

#include "core/TaskContext.h"
#include "model/SourceSnapshot.h"
#include "model/config/Config.h"
#include "model/config/SandboxLayout.h"

#include <QSet>

namespace faultline {

// Returns the relative paths of the directories that contain files of `snapshot`, excluding the
// root.
QSet<QString> listSubdirectories(const SourceSnapshot &snapshot);

// Updates the tree of `layout` to contain exactly the files of `snapshot`. Unchanged files keep
// their modification times, so that builds stay incremental.
void synchronizeCopy(const SandboxLayout &layout, const SourceSnapshot &snapshot,
                     const TaskContext &context);

// Returns the project paths outside `snapshot` that the build and the tests require: virtual
// environments, the untracked files of an editable install, and the directories that `config` or an
// environment variable references.
QStringList findPassThroughPaths(const SandboxLayout &layout, const Config &config,
                                 const SourceSnapshot &snapshot);

} // namespace faultline
