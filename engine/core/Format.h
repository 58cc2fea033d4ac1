#pragma once

#include <QString>

#include <optional>

namespace faultline {

// Returns "84.0%" for 0.84, or a dash if `fraction` is std::nullopt.
QString formatPercent(std::optional<double> fraction);

// Returns text such as "12 ms", "3.4 s", "2 min 5 s" or "1 h 20 min".
QString formatDuration(double seconds);

// Returns text such as "1.2 GB", in decimal (SI) units.
QString formatByteCount(qint64 byteCount);

} // namespace faultline
