#include "core/SparseBoolMatrix.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace faultline {

Indices makeIndexRange(size_t count)
{
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

IndexSpan sliceByValue(IndexSpan row, Index first, Index end)
{
    if (first >= end || row.empty() || row.back() < first)
        return {};
    const auto start = std::ranges::lower_bound(row, first);
    return {start, *start >= end ? start : std::lower_bound(start, row.end(), end)};
}

SparseBoolMatrix::SparseBoolMatrix(const std::vector<Indices> &rows, size_t columnCount)
    : m_columnCount(columnCount)
{
    for (const Indices &row : rows)
        appendRow(row);
}

std::optional<SparseBoolMatrix> SparseBoolMatrix::fromCsr(std::vector<size_t> rowOffsets,
                                                          Indices columns, size_t columnCount)
{
    SparseBoolMatrix matrix({}, columnCount);
    matrix.m_rowOffsets = std::move(rowOffsets);
    matrix.m_columns = std::move(columns);
    for (size_t index = 0; index < matrix.getRowCount(); ++index) {
        const IndexSpan row = matrix.getRow(index);
        if (std::ranges::adjacent_find(row, std::greater_equal()) != row.end() ||
            (!row.empty() && row.back() >= columnCount))
            return std::nullopt;
    }
    return matrix;
}

void SparseBoolMatrix::appendRow(IndexSpan columns)
{
    const auto first = m_columns.insert(m_columns.end(), columns.begin(), columns.end());
    if (std::adjacent_find(first, m_columns.end(), std::greater_equal()) != m_columns.end()) {
        std::sort(first, m_columns.end());
        m_columns.erase(std::unique(first, m_columns.end()), m_columns.end());
    }
    if (!columns.empty())
        ensureColumnCount(size_t(m_columns.back()) + 1);
    m_rowOffsets.push_back(m_columns.size());
}

void SparseBoolMatrix::ensureColumnCount(size_t columnCount)
{
    m_columnCount = std::max(m_columnCount, columnCount);
}

bool SparseBoolMatrix::hasEntry(size_t row, Index column) const
{
    return std::ranges::binary_search(this->getRow(row), column);
}

SparseBoolMatrix SparseBoolMatrix::computeRowUnion() const
{
    std::vector<char> isNonzero(m_columnCount);
    for (const Index column : m_columns)
        isNonzero[column] = 1;
    Indices columns = makeIndexRange(m_columnCount);
    std::erase_if(columns, [&](Index column) { return isNonzero[column] == 0; });
    return SparseBoolMatrix(std::vector<Indices>{columns}, m_columnCount);
}

SparseBoolMatrix SparseBoolMatrix::selectRows(IndexSpan rows) const
{
    SparseBoolMatrix result({}, m_columnCount);
    for (const Index index : rows)
        result.appendRow(getRow(index));
    return result;
}

SparseBoolMatrix SparseBoolMatrix::computeTranspose() const
{
    SparseBoolMatrix result({}, getRowCount());
    result.m_rowOffsets.assign(m_columnCount + 1, 0);
    for (const Index column : m_columns)
        ++result.m_rowOffsets[column + 1];
    std::partial_sum(result.m_rowOffsets.begin(), result.m_rowOffsets.end(),
                     result.m_rowOffsets.begin());
    result.m_columns.resize(m_columns.size());
    std::vector<size_t> nextOffsets = result.m_rowOffsets;
    for (Index index = 0; index < getRowCount(); ++index) {
        for (const Index column : getRow(index))
            result.m_columns[nextOffsets[column]++] = index;
    }
    return result;
}

} // namespace faultline
