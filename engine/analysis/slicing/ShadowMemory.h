#pragma once

#include "analysis/slicing/DependenceSet.h"

#include <array>
#include <memory>
#include <unordered_map>

namespace faultline::slicing {

// Records the dependence set and the last write time of each byte of a process. Its size is
// proportional to the memory that the process uses, not to its running time.
class ShadowMemory
{
public:
    ShadowMemory();

    // Adds the dependences of the `size` bytes at `address` to `result`, and returns their earliest
    // write time.
    Index loadDependences(std::uint64_t address, size_t size, DependenceSet &result);
    void storeDependences(std::uint64_t address, size_t size, const DependenceSet &value,
                          Index time);
    // Each target byte gets the dependences of its source byte plus `extraDependences`.
    void copyDependences(std::uint64_t targetAddress, std::uint64_t sourceAddress, size_t size,
                         const DependenceSet &extraDependences, Index time);

private:
    struct Cell
    {
        Index value = 0;
        Index time = 0;
    };

    static constexpr size_t pageSize = 1024;
    using Page = std::array<Cell, pageSize>;

    Cell &getCell(std::uint64_t address);
    Index internValue(const DependenceSet &value);
    void dropUnusedValues();

    std::unordered_map<std::uint64_t, std::unique_ptr<Page>> m_pages;
    std::uint64_t m_lastPageNumber = 0;
    Page *m_lastPage = nullptr;
    std::vector<DependenceSet> m_values;
    std::unordered_map<Hash, Index> m_indexByHash;
    size_t m_maxValueCount = 0;
};

} // namespace faultline::slicing
