#pragma once

// The per-user cache, which contains one directory per workspace.

#include "model/config/SandboxLayout.h"
#include "runners/sandbox/GitRepository.h"

#include <QLockFile>

namespace faultline {

// An exclusive lock on a workspace directory. The destructor trims the cache to its size limit.
class CacheEntry
{
public:
    // Clears the directory if the previous lock holder was killed. Throws if the directory is
    // locked.
    CacheEntry(const QString &projectDirectory, const ProtectedTree &tree, SandboxMode mode,
               const QString &name);
    ~CacheEntry();
    Q_DISABLE_COPY_MOVE(CacheEntry)

    // Returns a canonical path outside `tree` that contains no LD_PRELOAD separator characters.
    const QString &getDirectory() const { return m_directory; }
    // Makes the destructor remove the directory.
    void markDiscarded() { m_isDiscarded = true; }

private:
    QString m_projectDirectory;
    qint64 m_maxCacheBytes;
    QString m_directory;
    QLockFile m_lock;
    bool m_isDiscarded = false;
};

struct CacheUsage
{
    QString directory;
    qint64 byteCount = 0;
    qint64 maxBytes = 0;
    size_t workspaceCount = 0;
};

CacheUsage getCacheUsage();

// Removes the workspaces that are not in use, and returns the number of bytes freed.
qint64 clearCache();

} // namespace faultline
