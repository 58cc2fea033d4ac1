#include "formats/common/ZipReader.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <array>

#include <minizip/unzip.h>

namespace faultline {

ZipReader::ZipReader(const QString &path)
    : m_path(path), m_handle(unzOpen64(qPrintable(path)), unzClose)
{
}

void ZipReader::forEachEntry(const std::function<void(const Entry &)> &visit)
{
    int status = unzGoToFirstFile(m_handle.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(m_handle.get())) {
        const std::optional<Entry> entry = getCurrentEntry();
        if (!entry)
            break;
        visit(*entry);
    }
    if (status != UNZ_END_OF_LIST_OF_FILE)
        throwCorruptionError(Tr::tr("the zip central directory"));
}

std::optional<ZipReader::Entry> ZipReader::findEntry(const QString &name)
{
    constexpr int caseInsensitive = 2;
    if (!isOpen() || unzLocateFile(m_handle.get(), qUtf8Printable(name), caseInsensitive) != UNZ_OK)
        return std::nullopt;
    const std::optional<Entry> entry = getCurrentEntry();
    // Error messages use the letter case of `name`.
    return entry ? std::optional(Entry{name, entry->uncompressedSize}) : std::nullopt;
}

QByteArray ZipReader::readCurrentEntry(const Entry &entry)
{
    QByteArray content(qsizetype(entry.uncompressedSize), Qt::Uninitialized);
    if (unzOpenCurrentFile(m_handle.get()) != UNZ_OK ||
        unzReadCurrentFile(m_handle.get(), content.data(), content.size()) != content.size() ||
        unzCloseCurrentFile(m_handle.get()) != UNZ_OK)
        throwCorruptionError(entry.name);
    return content;
}

void ZipReader::throwCorruptionError(const QString &detail) const
{
    throw Error(Tr::tr("%1 is corrupt: %2").arg(m_path, detail));
}

std::optional<ZipReader::Entry> ZipReader::getCurrentEntry() const
{
    std::array<char, 4097> name{};
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(m_handle.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                nullptr, 0) != UNZ_OK)
        return std::nullopt;
    return Entry{QString::fromUtf8(name.data()), info.uncompressed_size};
}

} // namespace faultline
