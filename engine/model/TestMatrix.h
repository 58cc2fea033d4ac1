#pragma once

#include "model/Suite.h"

#include <QMap>

#include <memory>

namespace faultline {

// A labeled boolean matrix with one row per test. The columns are detected faults or covered
// elements.
struct TestMatrix
{
    QStringList tests;
    QStringList columns;
    SparseBoolMatrix entries;
    std::vector<qsizetype> sourceLines; // line number of each row, if read from a file

    bool empty() const { return columns.isEmpty(); }
};

// User overrides of matrix cells, keyed by column and then by test. A column may have no cells.
using TestMatrixEdits = QMap<QString, QMap<QString, bool>>;

// Returns the union of `matrices` with `edits` applied, with one row per test of `suite`. Columns
// with the same name are merged. Tests that are not in `suite` are dropped.
std::shared_ptr<const TestMatrix>
mergeTestMatrices(const Suite &suite,
                  const std::vector<std::shared_ptr<const TestMatrix>> &matrices,
                  const TestMatrixEdits &edits = {});

} // namespace faultline
