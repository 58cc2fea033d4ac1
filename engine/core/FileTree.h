#pragma once

// Operations on files and directory trees. All throw Error, naming the path. Removing, copying and
// measuring a tree do not follow its symbolic links.

#include <QString>

#include <functional>

namespace faultline {

// Whether `path` equals `directory` or lies under it. Both must be clean paths.
bool isUnder(const QString &path, const QString &directory);

// The names in `directory`, hidden files and broken links included.
QStringList listDirectory(const QString &directory);

// Removes a file, link or directory tree, even a read-only one. A missing `path` is no error.
void removePath(const QString &path);
void renamePath(const QString &oldPath, const QString &newPath);
void createSymbolicLink(const QString &target, const QString &linkPath);
void setModificationTime(const QString &path, qint64 epochMilliseconds);

// Copies a file, link or directory tree with its permissions, and makes the copy writable by its
// owner. `isExcluded` receives paths relative to `source`. Sockets, FIFOs and devices hold no data
// and are skipped.
void copyTree(const QString &source, const QString &destination,
              const std::function<bool(const QString &)> &isExcluded = {});

// The total size in bytes of the readable regular files under `directory`.
qint64 computeTreeSize(const QString &directory);

} // namespace faultline
