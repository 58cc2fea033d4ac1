#include "runners/sandbox/Cache.h"

#include "core/Error.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Hash.h"
#include "core/Tr.h"
#include "store/Lock.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <map>
#include <ranges>

#include <unistd.h>

namespace faultline {

namespace {

// The file that stores the workspace size and the project path. It exists only after a clean
// release, and its modification time is the time of last use.
constexpr const char *recordFileName = "/record";

qint64 getMaxCacheBytes()
{
    const QString text = qEnvironmentVariable("FAULTLINE_CACHE_GB");
    bool isNumber = true;
    const double gigabytes = text.isEmpty() ? 10 : text.toDouble(&isNumber);
    if (!isNumber || !(gigabytes >= 0 && gigabytes <= 1e6))
        throw Error(
            Tr::tr("Invalid FAULTLINE_CACHE_GB “%1”: expected a number of gigabytes.").arg(text));
    return qint64(gigabytes * 1e9);
}

// Returns the candidate cache directories in order of preference.
QStringList listCacheCandidates()
{
    const QString fallbackName = QString("/faultline-%1").arg(geteuid());
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/faultline",
            "/var/tmp" + fallbackName, QDir::tempPath() + fallbackName};
}

// Resolves the symbolic links in the existing prefix of `path`.
QString resolvePath(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath()
                         : QDir(resolvePath(info.absolutePath())).filePath(info.fileName());
}

bool isOwnedByUser(const QString &path)
{
    const QFileInfo info(path);
    return info.isDir() && info.ownerId() == geteuid() && info.isWritable();
}

QString prepareCacheDirectory(const ProtectedTree &tree)
{
    static const QRegularExpression separator(R"([\s:;$'"])");
    for (const QString &candidate : listCacheCandidates()) {
        // The copies contain the user's sources and git configuration, so only the owner gets
        // access.
        if (const QString path = resolvePath(candidate);
            !tree.containsPath(path) && !path.contains(separator) && QDir().mkpath(path) &&
            isOwnedByUser(path) &&
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
            return path;
    }
    throw Error(Tr::tr("Cannot create a cache directory in %1. Set XDG_CACHE_HOME to a writable "
                       "directory outside the project, with no space or colon in its path.")
                    .arg(listCacheCandidates().join(", ")));
}

QStringList listWorkspaces(const QString &cacheDirectory)
{
    static const QRegularExpression workspaceName("^[0-9a-f]{12}-[a-z]+(-[0-9]+)?$");
    QStringList directories;
    if (isOwnedByUser(cacheDirectory)) {
        for (const QString &name : listDirectory(cacheDirectory).filter(workspaceName))
            directories << cacheDirectory + '/' + name;
    }
    return directories;
}

bool removeUnlessLocked(const QString &directory)
{
    QLockFile lock(directory + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock(0))
        return false;
    removePath(directory + recordFileName);
    removePath(directory);
    return true;
}

// Removes orphaned workspaces, then the least recently used ones until the total size is at most
// `maxBytes`. `currentDirectory` is locked, so it is retained even if it alone exceeds `maxBytes`.
void trimCache(const QString &currentDirectory, qint64 maxBytes)
{
    std::multimap<QDateTime, std::pair<QString, qint64>> workspacesByLastUse;
    qint64 totalBytes = 0;
    for (const QString &directory : listWorkspaces(QFileInfo(currentDirectory).path())) {
        QFile file(directory + recordFileName);
        const QString record = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (!QFileInfo::exists(record.section('\n', 1))) {
            removeUnlessLocked(directory);
            continue;
        }
        const qint64 byteCount = record.section('\n', 0, 0).toLongLong();
        totalBytes += byteCount;
        workspacesByLastUse.insert({QFileInfo(file).lastModified(), {directory, byteCount}});
    }
    for (const auto &[directory, byteCount] : std::views::values(workspacesByLastUse)) {
        if (totalBytes > maxBytes && removeUnlessLocked(directory))
            totalBytes -= byteCount;
    }
}

} // namespace

CacheEntry::CacheEntry(const QString &projectDirectory, const ProtectedTree &tree, SandboxMode mode,
                       const QString &name)
    : m_projectDirectory(projectDirectory), m_maxCacheBytes(getMaxCacheBytes()),
      // Build outputs contain mode-dependent paths, so each sandbox mode has a separate directory.
      m_directory(
          prepareCacheDirectory(tree) +
          QString("/%1-%2")
              .arg(hashBytes(projectDirectory.toStdString(), Hash(mode)) >> 16, 12, 16, QChar('0'))
              .arg(name)),
      m_lock(m_directory + ".lock")
{
    acquireLock(m_lock, m_directory);
    // An interrupted build may have outputs whose inputs were not logged.
    removePath(QFile::exists(m_directory + recordFileName) ? m_directory + recordFileName
                                                           : m_directory);
    createDirectory(m_directory);
}

CacheEntry::~CacheEntry()
{
    try {
        if (m_isDiscarded)
            removePath(m_directory);
        else
            writeScratchFile(m_directory + recordFileName,
                             QByteArray::number(computeTreeSize(m_directory)) + '\n' +
                                 m_projectDirectory.toUtf8());
        trimCache(m_directory, m_maxCacheBytes);
    } catch (const std::exception &error) {
        qWarning("faultline: %s", error.what());
    }
}

CacheUsage getCacheUsage()
{
    CacheUsage usage{.maxBytes = getMaxCacheBytes()};
    for (const QString &candidate : listCacheCandidates()) {
        for (const QString &directory : listWorkspaces(candidate)) {
            usage.directory = usage.directory.isEmpty() ? candidate : usage.directory;
            usage.byteCount += computeTreeSize(directory);
            ++usage.workspaceCount;
        }
    }
    if (usage.directory.isEmpty())
        usage.directory = listCacheCandidates().first();
    return usage;
}

qint64 clearCache()
{
    qint64 freedBytes = 0;
    for (const QString &candidate : listCacheCandidates()) {
        for (const QString &directory : listWorkspaces(candidate)) {
            const qint64 byteCount = computeTreeSize(directory);
            freedBytes += removeUnlessLocked(directory) ? byteCount : 0;
        }
    }
    return freedBytes;
}

} // namespace faultline
