#pragma once

#include "core/Hash.h"

#include <QByteArray>
#include <QSet>
#include <QStringList>

#include <functional>
#include <map>

namespace faultline {

struct SnapshotFile
{
    Hash hash = 0;
    bool executable = false;
    QByteArray content;          // always loaded for source files
    QString location;            // file system path of the content, if it is not loaded
    qint64 modificationTime = 0; // of a file read from disk, in ms since the epoch; not stored

    // Returns true if the project archive omitted the content of this source file.
    bool isContentMissing() const
    {
        return content.isEmpty() && location.isEmpty() && hash != hashBytes({});
    }

    bool hasSameContentAndMode(const SnapshotFile &other) const
    {
        return hash == other.hash && executable == other.executable;
    }
};

// All files of one version of a program, keyed by project-relative path.
struct SourceSnapshot
{
    QString label;
    std::map<QString, SnapshotFile> files;
    // In the working tree but not in this revision; not stored.
    QSet<QString> omittedPaths;

    Hash computeFingerprint() const
    {
        Hash hash = 0;
        for (const auto &[path, file] : files)
            hash = combineHashes(hashBytes(path.toStdString(), hash), file.hash + file.executable);
        return hash;
    }
};

// Returns a subset of the given paths.
using PathFilter = std::function<QStringList(const QStringList &)>;

} // namespace faultline
