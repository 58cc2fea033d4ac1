#pragma once

#include "model/SelectionReason.h"
#include "model/config/Config.h"
#include "model/config/Environment.h"

#include <QSet>

namespace faultline {

// Returns the current settings, and the fingerprints of the files in `previous` and
// `accessedPaths`. Nonexistent paths are retained only under `topDirectory`, the user's work tree.
Environment captureEnvironment(const Config &config, const Environment &previous,
                               const QSet<QString> &accessedPaths, const QString &topDirectory);

// Returns a selection reason for each setting or installed file that differs from `previous`.
SelectionReasons findEnvironmentChanges(const Config &config, const Environment &previous);

} // namespace faultline
