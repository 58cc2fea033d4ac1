#pragma once

#include "runners/process/TestCommand.h"

namespace faultline {

// Returns `tests` with each GoogleTest, Catch2 or Qt Test program replaced by its test cases.
std::vector<TestCommand> splitIntoCases(const std::vector<TestCommand> &tests,
                                        const Workspace &workspace, const TaskContext &context);

} // namespace faultline
