#pragma once

#include "model/TestMatrix.h"

namespace faultline {

// Reads a .txt file as a row matrix, and any other file as a table with a header row, test ids in
// the first column, and x or 1 in the cells that are set.
TestMatrix readTestMatrix(const QString &path);
bool isRowMatrix(const QString &path);

std::vector<QStringList> buildMatrixRows(const TestMatrix &matrix);

// Reads one test id per line. `mayRepeat` allows duplicates, which closed dependencies can require.
Indices readOrder(const QString &path, const Suite &suite, bool mayRepeat = false);

} // namespace faultline
