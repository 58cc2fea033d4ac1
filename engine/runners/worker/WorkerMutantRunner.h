#pragma once

// In a request to a mutant worker, the part after the null byte is a space-separated list: the
// mutant number, 1 to stop at the first kill or else 0, and each test's CPU time limit in seconds.
// A test that exceeds its limit has the outcome "timeout".

#include "runners/common/MutantRunner.h"

namespace faultline {

// `commands` has one entry per module. If `usesFork` is true, workers reuse the code loaded at
// startup; otherwise they reload it for each mutant and enforce their own memory limit.
std::unique_ptr<MutantRunner> createWorkerMutantRunner(std::vector<Command> commands, bool usesFork,
                                                       const Workspace &workspace,
                                                       const Suite &suite);

} // namespace faultline
