#pragma once

#include "runners/common/RunnerDescriptor.h"
#include "runners/process/TestCommand.h"

namespace faultline {

// Creates the descriptor of a C and C++ runner that starts one process per test. The caller sets
// `describeBuild`.
RunnerDescriptor createProcessDescriptor(const TestCommandBuilder &listCommands);

} // namespace faultline
