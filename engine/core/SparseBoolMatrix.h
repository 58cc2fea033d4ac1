#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace faultline {

using Index = std::uint32_t;
using Indices = std::vector<Index>;
using IndexSpan = std::span<const Index>;

// Returns 0, 1, ..., count - 1.
Indices makeIndexRange(size_t count);

// Returns the subspan of the sorted `row` whose values are in [first, end).
IndexSpan sliceByValue(IndexSpan row, Index first, Index end);

// A boolean matrix in compressed sparse row (CSR) format. Each row holds its column indices in
// strictly ascending order.
class SparseBoolMatrix
{
public:
    SparseBoolMatrix() = default;
    explicit SparseBoolMatrix(const std::vector<Indices> &rows, size_t columnCount = 0);

    // Takes ownership of CSR arrays. Returns std::nullopt if a row is not strictly ascending or has
    // an index of `columnCount` or more.
    static std::optional<SparseBoolMatrix> fromCsr(std::vector<size_t> rowOffsets, Indices columns,
                                                   size_t columnCount);

    // `columns` may be unsorted. Increases the column count if necessary.
    void appendRow(IndexSpan columns);
    void ensureColumnCount(size_t columnCount);
    void reserveNonzeros(size_t count) { m_columns.reserve(count); }

    size_t getRowCount() const { return m_rowOffsets.size() - 1; }
    size_t getColumnCount() const { return m_columnCount; }
    size_t getNonzeroCount() const { return m_columns.size(); }
    IndexSpan getRow(size_t index) const
    {
        return {m_columns.data() + m_rowOffsets[index], m_columns.data() + m_rowOffsets[index + 1]};
    }
    bool hasEntry(size_t row, Index column) const;

    // Returns a matrix whose single row is the union of all rows.
    SparseBoolMatrix computeRowUnion() const;
    SparseBoolMatrix selectRows(IndexSpan rows) const;
    SparseBoolMatrix computeTranspose() const;

    bool operator==(const SparseBoolMatrix &) const = default;

private:
    std::vector<size_t> m_rowOffsets{0};
    Indices m_columns;
    size_t m_columnCount = 0;
};

} // namespace faultline
