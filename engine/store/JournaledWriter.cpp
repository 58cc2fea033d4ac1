#include "store/JournaledWriter.h"

#include "core/Error.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Hash.h"
#include "core/Process.h"
#include "core/Tr.h"
#include "store/ProjectDirectory.h"
#include "store/Serialization.h"

#include <QDataStream>
#include <QDir>

namespace faultline {

namespace {

// The hash of each file's content before the save, by path.
using FileHashes = QMap<QString, quint64>;

QByteArray readFileOrEmpty(const QString &path)
{
    return QFileInfo(path).isFile() ? readFile(path) : QByteArray();
}

// A partially written file contains a prefix of `content`, or null bytes after a power failure.
bool isPartialWrite(const QByteArray &actualContent, const QByteArray &content)
{
    return content.startsWith(actualContent) || actualContent.contains('\0');
}

void writeFiles(const QString &directory, const FileContents &files)
{
    // The journal provides crash recovery, so a bulk write needs only one flush to disk.
    const bool isBulk = files.size() > 20;
    for (const auto &[name, content] : files.asKeyValueRange()) {
        const QString path = getDataPath(directory, name);
        if (!content.isEmpty())
            isBulk ? writeScratchFile(path, content) : replaceFile(path, content);
        else
            removePath(path);
    }
    if (isBulk)
        flushToDisk(getDataPath(directory));
}

} // namespace

void saveTextFiles(const QString &directory, const FileContents &files)
{
    if (files.isEmpty())
        return;
    prepareDataDirectory(directory);
    const QString journalPath = getDataPath(directory, "journal");
    if (files.size() > 1) {
        FileHashes previousHashes;
        for (const QString &name : files.keys())
            previousHashes[name] =
                hashBytes(toStringView(readFileOrEmpty(getDataPath(directory, name))));
        QByteArray journal;
        QDataStream stream(&journal, QIODevice::WriteOnly);
        stream << files << previousHashes;
        replaceFile(journalPath, compressBytes(journal));
    }
    writeFiles(directory, files);
    if (files.size() > 1)
        removePath(journalPath);
}

FileContents readInterruptedSave(const QString &directory)
{
    const QString journalPath = getDataPath(directory, "journal");
    if (!QFile::exists(journalPath))
        return {};
    FileContents files;
    FileHashes previousHashes;
    try {
        QDataStream stream(decompressBytes(readFile(journalPath)));
        stream >> files >> previousHashes;
        const auto isOutsideDataDirectory = [&](const QString &name) {
            return !getDataPath(directory, name).startsWith(getDataPath(directory) + '/');
        };
        if (stream.status() != QDataStream::Ok ||
            std::any_of(files.keyBegin(), files.keyEnd(), isOutsideDataDirectory))
            throw CorruptBlobError();
    } catch (const CorruptBlobError &) {
        throw Error(Tr::tr("The journal %1 is corrupt. Delete it to continue without the edit that "
                           "it recorded.")
                        .arg(journalPath));
    }
    for (const auto &[name, content] : files.asKeyValueRange()) {
        const QByteArray actualContent = readFileOrEmpty(getDataPath(directory, name));
        if (hashBytes(toStringView(actualContent)) != previousHashes.value(name) &&
            !isPartialWrite(actualContent, content))
            throw Error(Tr::tr("%1 has changed since a save was interrupted. Delete %2 to continue "
                               "without the rest of that edit.")
                            .arg(getDataPath(directory, name), journalPath));
    }
    return files;
}

void finishInterruptedSave(const QString &directory)
{
    writeFiles(directory, readInterruptedSave(directory));
    removePath(getDataPath(directory, "journal"));
}

} // namespace faultline
