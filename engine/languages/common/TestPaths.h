#pragma once

#include <QString>

namespace faultline {

// Returns true if `path` follows a common naming convention for test directories or files.
bool isTestPath(const QString &path);

} // namespace faultline
