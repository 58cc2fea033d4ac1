#pragma once

#include "runners/process/TestCommand.h"

namespace faultline {

// Creates a runner that executes each of the already built `tests` as a process and reads its gcov
// data.
std::unique_ptr<Runner> createProcessRunner(std::vector<TestCommand> tests,
                                            const RunnerInputs &inputs, const TaskContext &context);

} // namespace faultline
