#pragma once

#include <QString>

namespace faultline {

// Throws Error if `source` exceeds the size or nesting depth that the parsers support.
void checkSourceLimits(const QString &path, const QByteArray &source);

} // namespace faultline
