#pragma once

#include "runners/ConfigDetection.h"

namespace faultline {

// Returns the project's configuration or, if it has none, the one that `init` would write.
Config getEffectiveConfig(const QString &projectDirectory);
// Like getEffectiveConfig, but also writes faultline.toml if it does not exist.
Config loadOrCreateConfig(const QString &projectDirectory);

// Writes faultline.toml and returns its text. Throws if the file already exists.
QString initProject(const QString &projectDirectory, const Config &config);

} // namespace faultline
