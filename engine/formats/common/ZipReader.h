#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace faultline {

// Reads a zip archive through a cursor on its entries. It has no size limit of its own: check
// `Entry::uncompressedSize` before calling readCurrentEntry, which allocates that many bytes.
class ZipReader
{
public:
    struct Entry
    {
        QString name;
        quint64 uncompressedSize = 0;
    };

    explicit ZipReader(const QString &path);

    // False if the file is missing or is not a zip archive.
    bool isOpen() const { return m_handle != nullptr; }

    // Moves the cursor to each entry in turn. Throws Error if the central directory is corrupt.
    void forEachEntry(const std::function<void(const Entry &)> &visit);

    // Moves the cursor to the entry `name`, ignoring case. Returns std::nullopt if there is no such
    // entry or the archive is not open.
    std::optional<Entry> findEntry(const QString &name);

    // Decompresses `entry`, which must be at the cursor. Throws Error if its data is corrupt.
    QByteArray readCurrentEntry(const Entry &entry);

    [[noreturn]] void throwCorruptionError(const QString &detail) const;

private:
    std::optional<Entry> getCurrentEntry() const;

    QString m_path;
    std::unique_ptr<void, int (*)(void *)> m_handle;
};

} // namespace faultline
