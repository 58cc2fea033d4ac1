#include "analysis/slicing/LineTable.h"

#include <QDir>

#include <elfutils/libdw.h>

namespace faultline::slicing {

LineTable::LineTable(const QString &path)
{
    QFile file(path);
    const std::unique_ptr<Dwarf, int (*)(Dwarf *)> dwarf(
        file.open(QIODevice::ReadOnly) ? dwarf_begin(file.handle(), DWARF_C_READ) : nullptr,
        dwarf_end);
    std::unordered_map<const char *, Index> fileIndices;
    Dwarf_CU *unit = nullptr;
    for (Dwarf_Die root; dwarf && dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &root,
                                                  nullptr) == 0;) {
        Dwarf_Lines *lines = nullptr;
        size_t lineCount = 0;
        if (dwarf_getsrclines(&root, &lines, &lineCount) != 0)
            continue;
        constexpr unsigned compilationDirectory = 0x1b; // DW_AT_comp_dir
        Dwarf_Attribute attribute;
        const QDir directory(dwarf_formstring(dwarf_attr(&root, compilationDirectory, &attribute)));
        for (size_t index = 0; index < lineCount; ++index) {
            Dwarf_Line *line = dwarf_onesrcline(lines, index);
            const char *name = dwarf_linesrc(line, nullptr, nullptr);
            const auto [found, isNew] = fileIndices.try_emplace(name, m_files.size());
            if (isNew)
                m_files << QDir::cleanPath(directory.filePath(name));
            Entry entry{.file = found->second};
            bool isEnd = false;
            dwarf_lineaddr(line, &entry.address);
            dwarf_lineendsequence(line, &isEnd);
            dwarf_linecol(line, &entry.column);
            if (!isEnd)
                dwarf_lineno(line, &entry.line);
            m_entries.push_back(entry);
        }
    }
    // One sequence may start at the address where another ends, so end markers sort first.
    std::ranges::stable_sort(m_entries, {}, [](const Entry &entry) {
        return std::pair(entry.address, entry.line != 0);
    });
}

const LineTable::Entry *LineTable::findEntry(std::uint64_t address) const
{
    const auto next = std::ranges::upper_bound(m_entries, address, {}, &Entry::address);
    return next == m_entries.begin() || std::prev(next)->line == 0 ? nullptr : &*std::prev(next);
}

} // namespace faultline::slicing
