#include "analysis/slicing/ShadowMemory.h"

#include <utility>

namespace faultline::slicing {

ShadowMemory::ShadowMemory() : m_values(1) {}

ShadowMemory::Cell &ShadowMemory::getCell(std::uint64_t address)
{
    if (!m_lastPage || m_lastPageNumber != address / pageSize) {
        m_lastPageNumber = address / pageSize;
        std::unique_ptr<Page> &page = m_pages[m_lastPageNumber];
        if (!page)
            page = std::make_unique<Page>();
        m_lastPage = page.get();
    }
    return (*m_lastPage)[address % pageSize];
}

Index ShadowMemory::internValue(const DependenceSet &value)
{
    const auto [found, isNew] = m_indexByHash.try_emplace(value.computeHash(), m_values.size());
    if (isNew)
        m_values.push_back(value);
    return found->second;
}

void ShadowMemory::dropUnusedValues()
{
    if (m_values.size() < m_maxValueCount)
        return;
    const std::vector<DependenceSet> oldValues =
        std::exchange(m_values, std::vector<DependenceSet>(1));
    m_indexByHash.clear();
    Indices renumbered(oldValues.size());
    for (const auto &[pageNumber, page] : m_pages) {
        for (Cell &cell : *page) {
            if (cell.value != 0 && renumbered[cell.value] == 0)
                renumbered[cell.value] = internValue(oldValues[cell.value]);
            cell.value = renumbered[cell.value];
        }
    }
    // This threshold amortizes the page scan over the newly interned values.
    m_maxValueCount = 2 * m_values.size() + 16 * m_pages.size() + 10'000;
}

Index ShadowMemory::loadDependences(std::uint64_t address, size_t size, DependenceSet &result)
{
    Index earliestTime = ~Index(0);
    Index previous = 0;
    for (size_t offset = 0; offset < size; ++offset) {
        const Cell cell = getCell(address + offset);
        earliestTime = std::min(earliestTime, cell.time);
        if (std::exchange(previous, cell.value) != cell.value)
            result.addDependences(m_values[cell.value]);
    }
    return earliestTime;
}

void ShadowMemory::storeDependences(std::uint64_t address, size_t size, const DependenceSet &value,
                                    Index time)
{
    dropUnusedValues();
    const Cell cell{internValue(value), time};
    for (size_t offset = 0; offset < size; ++offset)
        getCell(address + offset) = cell;
}

void ShadowMemory::copyDependences(std::uint64_t targetAddress, std::uint64_t sourceAddress,
                                   size_t size, const DependenceSet &extraDependences, Index time)
{
    dropUnusedValues();
    std::pair<Index, Index> previous{~Index(0), 0};
    for (size_t copiedCount = 0; copiedCount < size; ++copiedCount) {
        const size_t offset = targetAddress < sourceAddress
                                  ? copiedCount
                                  : size - 1 - copiedCount; // the ranges may overlap
        if (const Index source = getCell(sourceAddress + offset).value; source != previous.first) {
            DependenceSet value = m_values[source];
            value.addDependences(extraDependences);
            previous = {source, internValue(value)};
        }
        getCell(targetAddress + offset) = {previous.second, time};
    }
}

} // namespace faultline::slicing
