#pragma once

// A sandbox has a private git directory for each repository of the project, so that git commands
// work in the sandbox and cannot modify the user's repository.

#include "core/Process.h"
#include "model/SourceSnapshot.h"
#include "model/config/SandboxLayout.h"
#include "runners/sandbox/GitRepository.h"

namespace faultline {

// Returns the enclosing repository, and the submodules and nested repositories that have files in
// `snapshot`.
std::vector<GitRepository> findRepositories(const ProtectedTree &tree, const SandboxLayout &layout,
                                            const SourceSnapshot &snapshot);

// Copies the refs, index and configuration of `repository`. Objects are shared through
// objects/info/alternates.
void copyGitDirectory(const GitRepository &repository, const SandboxLayout &layout);

// Updates the index of the copy so that `git status` has the same output as in the user's work
// tree.
void refreshGitIndex(const GitRepository &repository, const SandboxLayout &layout,
                     const SourceSnapshot &snapshot,
                     const std::shared_ptr<const ProcessLauncher> &sandbox,
                     const TaskContext &context);

} // namespace faultline
