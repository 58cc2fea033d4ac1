#include "core/FileTree.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QDirIterator>

#include <filesystem>

namespace faultline {

namespace {

namespace fs = std::filesystem;

fs::path toNativePath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

// `format` takes the path as %1 and the system's message as %2.
void throwOnError(const std::error_code &error, const QString &format, const QString &path)
{
    if (error)
        throw Error(format.arg(path, qt_error_string(error.value())));
}

// Errors are ignored here, because the removal that follows reports them.
void makeDirectoriesWritable(const fs::path &path)
{
    std::error_code error;
    if (!fs::is_directory(fs::symlink_status(path, error)))
        return;
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
    for (fs::directory_iterator entry(path, error); entry != fs::end(entry); entry.increment(error))
        makeDirectoriesWritable(entry->path());
}

void copyEntry(const QString &sourceRoot, const QString &destinationRoot, const QString &suffix,
               const std::function<bool(const QString &)> &isExcluded)
{
    const fs::path source = toNativePath(sourceRoot + suffix);
    const fs::path destination = toNativePath(destinationRoot + suffix);
    std::error_code error;
    const fs::file_status status = fs::symlink_status(source, error);
    if (fs::is_symlink(status)) {
        fs::copy_symlink(source, destination, error);
    } else if (fs::is_regular_file(status)) {
        if (fs::copy_file(source, destination, fs::copy_options::overwrite_existing, error))
            fs::permissions(destination, fs::perms::owner_write, fs::perm_options::add, error);
    } else if (fs::is_directory(status)) {
        createDirectory(destinationRoot + suffix);
        for (const QString &name : listDirectory(sourceRoot + suffix)) {
            if (const QString child = suffix + '/' + name; !isExcluded || !isExcluded(child.mid(1)))
                copyEntry(sourceRoot, destinationRoot, child, isExcluded);
        }
        fs::permissions(destination, status.permissions() | fs::perms::owner_all, error);
    }
    throwOnError(error, Tr::tr("Cannot copy %1: %2"), sourceRoot + suffix);
}

} // namespace

bool isUnder(const QString &path, const QString &directory)
{
    return path.startsWith(directory) &&
           (path.size() == directory.size() || path[directory.size()] == '/' || directory == "/");
}

QStringList listDirectory(const QString &directory)
{
    QStringList names;
    std::error_code error;
    for (fs::directory_iterator entry(toNativePath(directory), error); entry != fs::end(entry);
         entry.increment(error))
        names << QFile::decodeName(entry->path().filename().c_str());
    throwOnError(error, Tr::tr("Cannot read %1: %2"), directory);
    return names;
}

void removePath(const QString &path)
{
    std::error_code error;
    fs::remove_all(toNativePath(path), error);
    if (error == std::errc::permission_denied) {
        makeDirectoriesWritable(toNativePath(path));
        fs::remove_all(toNativePath(path), error);
    }
    throwOnError(error, Tr::tr("Cannot remove %1: %2"), path);
}

void renamePath(const QString &oldPath, const QString &newPath)
{
    std::error_code error;
    fs::rename(toNativePath(oldPath), toNativePath(newPath), error);
    throwOnError(error, Tr::tr("Cannot write %1: %2"), newPath);
}

void createSymbolicLink(const QString &target, const QString &linkPath)
{
    createDirectory(QFileInfo(linkPath).path());
    std::error_code error;
    fs::create_symlink(toNativePath(target), toNativePath(linkPath), error);
    throwOnError(error, Tr::tr("Cannot write %1: %2"), linkPath);
}

void setModificationTime(const QString &path, qint64 epochMilliseconds)
{
    std::error_code error;
    const std::chrono::sys_time<std::chrono::milliseconds> timePoint{
        std::chrono::milliseconds(epochMilliseconds)};
    fs::last_write_time(toNativePath(path), std::chrono::file_clock::from_sys(timePoint), error);
    throwOnError(error, Tr::tr("Cannot write %1: %2"), path);
}

void copyTree(const QString &source, const QString &destination,
              const std::function<bool(const QString &)> &isExcluded)
{
    copyEntry(source, destination, {}, isExcluded);
}

qint64 computeTreeSize(const QString &directory)
{
    qint64 size = 0;
    for (QDirIterator files(directory, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        size += files.nextFileInfo().size();
    return size;
}

} // namespace faultline
