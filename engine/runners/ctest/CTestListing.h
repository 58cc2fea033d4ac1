#pragma once

#include "runners/process/TestCommand.h"

namespace faultline::ctest {

// Converts `json`, the output of `ctest --show-only=json-v1`, to commands with CTest's semantics.
std::vector<TestCommand> parseListing(const QByteArray &json, double defaultTimeout,
                                      const Workspace &workspace);

} // namespace faultline::ctest
