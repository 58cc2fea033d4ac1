#pragma once

#include "model/TestMatrix.h"

namespace faultline {

// Reads a .txt matrix: line k is the test with id k and lists its column ids, separated by spaces,
// tabs, commas or semicolons. Columns are indexed in order of first occurrence.
TestMatrix readRowMatrix(const QString &path);

} // namespace faultline
