#pragma once

#include <cstddef>
#include <functional>

namespace faultline {

size_t getCoreCount();

// Calls task(0) to task(count - 1) on up to `maxThreadCount` threads. After an exception no further
// call starts, and the first exception is rethrown once the running calls have returned.
void runInParallel(size_t count, const std::function<void(size_t)> &task,
                   size_t maxThreadCount = getCoreCount());

} // namespace faultline
