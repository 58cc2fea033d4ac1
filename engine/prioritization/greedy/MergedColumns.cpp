#include "prioritization/greedy/MergedColumns.h"

#include "core/Random.h"

#include <QHash>

namespace faultline::greedy {

MergedColumns mergeColumns(const SparseBoolMatrix &matrix, const std::vector<Candidate> &candidates,
                           const TaskContext &context)
{
    // A column's signature is the XOR of its rows' random numbers. Two different columns collide
    // with probability 2^-64.
    std::vector<std::uint64_t> signatures(matrix.getColumnCount());
    Random random(0);
    for (const Candidate &candidate : candidates) {
        context.throwIfCanceled();
        const std::uint64_t number = random.generateNumber();
        for (const Index column : matrix.getRow(candidate.group))
            signatures[column] ^= number;
    }

    MergedColumns merged{.rowByGroup = Indices(matrix.getRowCount())};
    constexpr Index duplicateColumn = ~Index(0);
    Indices mergedColumn(signatures.size(), duplicateColumn);
    QHash<std::uint64_t, Index> numberBySignature; // merged column index + 1
    numberBySignature.reserve(qsizetype(signatures.size()));
    for (size_t column = 0; column < signatures.size(); ++column) {
        Index &number = numberBySignature[signatures[column]];
        if (number == 0) {
            mergedColumn[column] = merged.weights.size();
            merged.weights.push_back(0);
            number = merged.weights.size();
        }
        ++merged.weights[number - 1];
    }

    merged.rows.reserveNonzeros(matrix.getNonzeroCount());
    Indices rowColumns(matrix.getColumnCount() + 1);
    for (const Candidate &candidate : candidates) {
        context.throwIfCanceled();
        size_t columnCount = 0;
        for (const Index column : matrix.getRow(candidate.group)) {
            rowColumns[columnCount] = mergedColumn[column];
            columnCount += rowColumns[columnCount] != duplicateColumn;
        }
        merged.rowByGroup[candidate.group] = merged.rows.getRowCount();
        merged.rows.appendRow(IndexSpan(rowColumns).first(columnCount));
    }
    return merged;
}

MergedColumns mergeColumns(const SparseBoolMatrix &matrix, const TaskContext &context)
{
    std::vector<Candidate> rows(matrix.getRowCount());
    for (Index row = 0; row < rows.size(); ++row)
        rows[row].group = row;
    return mergeColumns(matrix, rows, context);
}

} // namespace faultline::greedy
