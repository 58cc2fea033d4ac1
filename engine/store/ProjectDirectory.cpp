#include "store/ProjectDirectory.h"

#include "core/Error.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Process.h"
#include "core/Tr.h"
#include "store/ConfigFile.h"
#include "store/Lock.h"

#include <QDir>

namespace faultline {

QString getDataPath(const QString &directory, const QString &name)
{
    return QDir::cleanPath(QDir(directory).filePath("faultline/" + name));
}

bool isProject(const QString &directory)
{
    return QFile::exists(getConfigPath(directory)) ||
           QFile::exists(getDataPath(directory, "format"));
}

void checkFormatVersion(const QString &directory)
{
    const QString path = getDataPath(directory, "format");
    if (!QFile::exists(path))
        return;
    const int version = readText(path).trimmed().toInt();
    if (version < 1)
        throw Error(path, 1, Tr::tr("Invalid format version: expected a positive integer."));
    if (version > formatVersion)
        throw Error(Tr::tr("%1 says format %2, and this Faultline reads up to format %3. Use a "
                           "newer Faultline.")
                        .arg(path)
                        .arg(version)
                        .arg(formatVersion));
}

void requireProjectDirectory(const QString &directory)
{
    if (!QDir(directory).exists())
        throw Error(Tr::tr("The directory %1 does not exist.").arg(directory));
    checkFormatVersion(directory);
}

void prepareDataDirectory(const QString &directory)
{
    checkFormatVersion(directory);
    const std::pair<QString, QByteArray> files[]{
        {".gitignore", "/results.sqlite*\n/shards/\n/journal*\n/lock*\n*.csv.??????\n"},
        {"format", QByteArray::number(formatVersion) + '\n'}};
    for (const auto &[name, content] : files) {
        if (!QFile::exists(getDataPath(directory, name)))
            replaceFile(getDataPath(directory, name), content);
    }
}

void removeLegacyCache(const QString &projectDirectory)
{
    const QDir cache(getDataPath(projectDirectory, "cache"));
    if (!cache.exists())
        return;
    for (const QString &name : cache.entryList({".work*", ".mutants*", ".slices", ".replay"},
                                               QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        try {
            if (QLockFile lock(cache.filePath(name + "/lock")); !tryAcquireLock(lock, 0))
                continue;
            removePath(cache.filePath(name));
        } catch (const Error &error) {
            qWarning("faultline: %s", error.what());
        }
    }
    QDir().rmdir(cache.path()); // fails if the directory is not empty
}

void copyProject(const QString &sourceDirectory, const QString &targetDirectory)
{
    if (QDir(targetDirectory).exists() &&
        !QDir(targetDirectory).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        throw Error(
            Tr::tr("%1 is not empty. Choose a new or empty directory.").arg(targetDirectory));
    const QString source = QFileInfo(sourceDirectory).canonicalFilePath();
    createDirectory(targetDirectory);
    const QString destination = QFileInfo(targetDirectory).canonicalFilePath();
    QStringList links;
    copyTree(source, destination, [&](const QString &path) {
        const QString entry = source + '/' + path;
        if (entry == destination || path.startsWith("faultline/lock"))
            return true;
        if (QFileInfo(entry).isSymLink())
            links << path;
        return false;
    });
    // A relative link to a target outside the project would dangle in the copy.
    for (const QString &path : links) {
        if (const QString target = QFileInfo(source + '/' + path).symLinkTarget();
            !isUnder(target, source)) {
            removePath(destination + '/' + path);
            createSymbolicLink(target, destination + '/' + path);
        }
    }
    flushToDisk(destination);
}

} // namespace faultline
