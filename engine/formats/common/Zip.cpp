#include "formats/common/Zip.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"
#include "formats/common/ZipReader.h"

#include <QDir>

#include <minizip/zip.h>

namespace faultline {

void writeZip(const QString &path, const Archive &files)
{
    const TemporaryDirectory temporaryDirectory;
    const QString temporaryPath = temporaryDirectory.getPath("draft.zip");
    zipFile zip = zipOpen64(qPrintable(temporaryPath), APPEND_STATUS_CREATE);
    bool succeeded = zip != nullptr;
    for (const auto &[name, content] : files.asKeyValueRange()) {
        succeeded = succeeded &&
                    zipOpenNewFileInZip(zip, qUtf8Printable(name), nullptr, nullptr, 0, nullptr, 0,
                                        nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                    zipWriteInFileInZip(zip, content.constData(), content.size()) == ZIP_OK &&
                    zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !succeeded)
        throw Error(Tr::tr("Cannot write %1: %2").arg(path, qt_error_string(errno)));
    replaceFile(path, readFile(temporaryPath));
}

Archive readZip(const QString &path)
{
    ZipReader reader(path);
    if (!reader.isOpen())
        throw Error(Tr::tr("%1 is not a shared copy of a project.").arg(path));
    // Each entry is charged 4096 extra bytes, which also limits the entry count.
    quint64 remainingBytes = 4ULL << 30;
    reader.forEachEntry([&](const ZipReader::Entry &entry) {
        const auto &[name, size] = entry;
        if (name.startsWith('/') || name.split('/').contains("..") ||
            name.split('/').contains(".git"))
            reader.throwCorruptionError(name);
        if (size >= 2ULL << 30 || size + 4096 > remainingBytes)
            throw Error(Tr::tr("The uncompressed size of %1 exceeds 4 GB.").arg(path));
        remainingBytes -= size + 4096;
    });
    Archive files;
    reader.forEachEntry([&](const ZipReader::Entry &entry) {
        const QByteArray content = reader.readCurrentEntry(entry);
        if (!entry.name.endsWith('/'))
            files[entry.name] = content;
    });
    return files;
}

} // namespace faultline
