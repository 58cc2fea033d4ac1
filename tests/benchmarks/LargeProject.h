#pragma once

#include "model/UserData.h"

namespace faultline::benchmark {

// Writes a C++ git project with ten source lines per test and stored `collect` and `mutate`
// results, then edits one line. The coverage is synthetic: each test executes 30 functions, 75%
// from one contiguous range and the rest from 100 common functions.
void writeLargeProject(const QString &directory, size_t testCount);

// Generates costs, requirements, defects and dependencies for `tests`, and answers for the first
// 10,000.
UserData generateLargePlan(const QStringList &tests);

} // namespace faultline::benchmark
