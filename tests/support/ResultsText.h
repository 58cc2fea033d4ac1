#pragma once

// Formats measured results as text, so that a failed comparison shows the difference.

#include "model/Results.h"

namespace faultline::testing {

// Returns one line per test with its outcome, covered entities and file accesses, followed by the
// shared coverage and the production functions. Durations are omitted.
QStringList formatResultLines(const Baseline &baseline);

// Returns one line "column: test test" per column of `testMatrix`.
QStringList formatResultLines(const TestMatrix &testMatrix);

QStringList formatResultLines(const Mutants &mutants);

} // namespace faultline::testing
