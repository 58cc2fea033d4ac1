#pragma once

// On a full disk, builds and tests fail spuriously, or pass without writing their coverage. Such
// results must not be stored.

#include "runners/sandbox/Workspace.h"

namespace faultline {

// Throws if the file system of `workspace` has less than 1 MiB available.
void requireFreeSpace(const Workspace &workspace);

// Runs `task`. If the disk is full after `task` returns or throws an Error, removes the build
// directory, whose logs can be incomplete, and throws a disk-full error.
void runWithDiskSpaceCheck(const Workspace &workspace, const std::function<void()> &task);

} // namespace faultline
