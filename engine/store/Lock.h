#pragma once

#include <QLockFile>

namespace faultline {

// Waits about `timeoutMs` for `lock` and returns whether it was acquired. A stale lock of a
// terminated process is removed, regardless of the lock file's content.
bool tryAcquireLock(QLockFile &lock, int timeoutMs);

// Acquires the lock of a build or test run. Throws, naming `directory`, if it is unavailable.
void acquireLock(QLockFile &lock, const QString &directory);

// Prevents other processes from storing results of the same kind of operation in a project. The
// lock file is in the project directory, so it also excludes other users and machines.
class ResultsLock
{
public:
    explicit ResultsLock(const QString &projectDirectory, const QString &name = "work");

private:
    QLockFile m_lock;
};

} // namespace faultline
