#include "store/Lock.h"

#include "core/Error.h"
#include "core/Tr.h"
#include "store/ProjectDirectory.h"

#include <QFileInfo>

namespace faultline {

bool tryAcquireLock(QLockFile &lock, int timeoutMs)
{
    // The owner's process id is unreliable if the lock file is still empty or was created in
    // another container. Qt therefore tries to remove any lock older than `staleLockTimeMs`. That
    // fails while the owner is running, because the owner holds an operating system lock on the
    // file.
    constexpr int staleLockTimeMs = 500;
    lock.setStaleLockTime(staleLockTimeMs);
    return lock.tryLock(timeoutMs + 2 * staleLockTimeMs);
}

void acquireLock(QLockFile &lock, const QString &directory)
{
    if (!tryAcquireLock(lock, 0))
        throw Error(
            (lock.error() == QLockFile::LockFailedError
                 ? Tr::tr("Another Faultline is building or testing in %1. Wait for it to end.")
                 : Tr::tr("Cannot write in %1: it is read-only, or its disk is full."))
                .arg(directory));
}

ResultsLock::ResultsLock(const QString &projectDirectory, const QString &name)
    : m_lock(getDataPath(projectDirectory, "lock-" + name))
{
    prepareDataDirectory(projectDirectory);
    acquireLock(m_lock, QFileInfo(projectDirectory).canonicalFilePath());
}

} // namespace faultline
