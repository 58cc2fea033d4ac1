#pragma once

#include "runners/common/MutantRunner.h"
#include "runners/process/TestCommand.h"

namespace faultline {

std::unique_ptr<MutantRunner> createProcessMutantRunner(std::vector<TestCommand> tests,
                                                        const Workspace &workspace,
                                                        const Suite &suite);

} // namespace faultline
