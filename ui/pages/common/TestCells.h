#pragma once

#include "widgets/TableModel.h"

#include "analysis/impact/Selection.h"

namespace faultline::ui {

Cell createOutcomeCell(Outcome outcome);
Cell createClassificationCell(const TestClassification &classification);
Cell createDurationCell(std::optional<double> seconds, double maxSeconds);

// Returns the index of `test` in `listedTests`, or -1 if it is absent.
int findTestRow(IndexSpan listedTests, std::optional<Index> test);

} // namespace faultline::ui
