#pragma once

#include "runners/junit/JavaBuild.h"

namespace faultline::junit {

// Sets `testPattern` and `javaOptions` of `module` from the Maven Surefire configuration in the
// POMs from `root` down to the module directory.
void applySurefireSettings(JavaModule &module, const QString &root);

} // namespace faultline::junit
