#include "runners/sandbox/DiskSpace.h"

#include "core/FileTree.h"
#include "core/Tr.h"

#include <QDir>

#include <filesystem>

namespace faultline {

namespace {

struct DiskFullError : Error
{
    explicit DiskFullError(const Workspace &workspace)
        : Error(Tr::tr("The disk that contains %1 is full. Free disk space and try again.")
                    .arg(workspace.getRootDirectory()))
    {
    }
};

bool isDiskFull(const Workspace &workspace)
{
    // A process that failed on a full disk can free some space when it exits.
    constexpr std::uintmax_t minFreeBytes = 1 << 20;
    std::error_code errorCode;
    const auto space =
        std::filesystem::space(QDir(workspace.getRootDirectory()).filesystemPath(), errorCode);
    // Some network file systems report a capacity of 0.
    return !errorCode && space.capacity > 0 && space.available < minFreeBytes;
}

} // namespace

void requireFreeSpace(const Workspace &workspace)
{
    if (isDiskFull(workspace))
        throw DiskFullError(workspace);
}

void runWithDiskSpaceCheck(const Workspace &workspace, const std::function<void()> &task)
try {
    task();
    requireFreeSpace(workspace);
} catch (const Error &error) {
    if (!isDiskFull(workspace) && !dynamic_cast<const DiskFullError *>(&error))
        throw;
    removePath(workspace.getBuildDirectory());
    throw DiskFullError(workspace);
}

} // namespace faultline
