#pragma once

#include "runners/common/RunnerDescriptor.h"

namespace faultline {

const RunnerDescriptor &getRunnerDescriptor(const Config &config);

// Returns a predicate that accepts the paths of the source files that the runner instruments.
std::function<bool(const QString &)> createSourceFilter(const Config &config);

} // namespace faultline
