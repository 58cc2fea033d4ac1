#pragma once

#include "runners/process/TestCommand.h"

namespace faultline {

// Calls `runTest` with the test index and the worker index for each test in `order`, on up to
// `jobCount` threads. Dependencies and resource locks take precedence over `order`. Throws on a
// dependency cycle.
void scheduleTests(const std::vector<TestCommand> &tests, IndexSpan order, size_t jobCount,
                   const std::function<void(size_t test, size_t workerIndex)> &runTest);

} // namespace faultline
