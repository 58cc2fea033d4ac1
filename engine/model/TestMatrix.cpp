#include "model/TestMatrix.h"

namespace faultline {

std::shared_ptr<const TestMatrix>
mergeTestMatrices(const Suite &suite,
                  const std::vector<std::shared_ptr<const TestMatrix>> &matrices,
                  const TestMatrixEdits &edits)
{
    TestMatrix result{.tests = suite.getIds()};
    if (matrices.size() == 1 && edits.empty() && matrices.front()->tests == result.tests)
        return matrices.front();

    QHash<QString, Index> columnIndices;
    const auto findOrAddColumn = [&](const QString &name) {
        if (!columnIndices.contains(name)) {
            columnIndices[name] = result.columns.size();
            result.columns << name;
        }
        return columnIndices.value(name);
    };

    std::vector<Indices> rows(suite.size());
    for (const auto &matrix : matrices) {
        Indices columns;
        for (const QString &name : matrix->columns)
            columns.push_back(findOrAddColumn(name));
        for (qsizetype row = 0; row < matrix->tests.size(); ++row) {
            if (const auto test = suite.findTest(matrix->tests[row])) {
                for (const Index column : matrix->entries.getRow(row))
                    rows[*test].push_back(columns[column]);
            }
        }
    }
    for (const auto &[name, cells] : edits.asKeyValueRange()) {
        const Index column = findOrAddColumn(name);
        for (const auto &[id, isSet] : cells.asKeyValueRange()) {
            const auto test = suite.findTest(id);
            if (test && isSet)
                rows[*test].push_back(column);
            else if (test)
                std::erase(rows[*test], column);
        }
    }
    result.entries = SparseBoolMatrix(rows, result.columns.size());
    return std::make_shared<const TestMatrix>(std::move(result));
}

} // namespace faultline
