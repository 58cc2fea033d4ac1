#pragma once

#include "core/SparseBoolMatrix.h"

#include <QStringList>

namespace faultline::slicing {

// Maps instruction addresses of an executable or library to source locations (DWARF line table).
class LineTable
{
public:
    struct Entry
    {
        std::uint64_t address = 0;
        Index file = 0;
        int line = 0; // 0 if the code has no source line
        int column = 0;
    };

    // The table is empty if the file at `path` has no debug information.
    explicit LineTable(const QString &path);

    const Entry *findEntry(std::uint64_t address) const;
    const QString &getFileName(const Entry &entry) const { return m_files[entry.file]; }

private:
    QStringList m_files;
    std::vector<Entry> m_entries;
};

} // namespace faultline::slicing
