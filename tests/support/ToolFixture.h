#pragma once

#include "support/Testing.h"

#include "model/TestMatrix.h"

namespace faultline::testing {

// Copies tests/fixtures/tools/<name> to `directory`, prepending `pathPrefix` to each path. "python"
// and "native" are projects; "recorded" contains the reports that third-party tools generated for
// them.
void copyToolFixture(const QString &name, const TestDirectory &directory,
                     const QString &pathPrefix = {});

// Returns one line "test: column, column" per row of `testMatrix`, sorted.
QString formatMatrixRows(const TestMatrix &testMatrix);

} // namespace faultline::testing
