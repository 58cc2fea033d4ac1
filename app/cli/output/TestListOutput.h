#pragma once

#include "output/Output.h"

namespace faultline::cli {

// Returns a --format option whose choices include a plain list and each runner's filter syntax.
Option createTestListFormatOption();

// Prints the first column of `table` as a list or a runner filter if --format requests one.
// Otherwise calls printTestList.
void printTestsToRun(const Invocation &invocation, const ResultTable &table,
                     const QJsonObject &extraFields = {});

} // namespace faultline::cli
