#pragma once

#include "model/config/Config.h"

namespace faultline {

// Build and test configuration detected from the files of a directory, without running any code.
struct DetectedConfig
{
    Config config;
    QStringList findings; // one description per detected indicator
};

// Detects the configuration of `projectDirectory`. A non-empty `classPath` selects a plain javac
// build. Throws if the directory contains no supported project.
DetectedConfig detectConfig(const QString &projectDirectory, const QStringList &classPath = {});

} // namespace faultline
