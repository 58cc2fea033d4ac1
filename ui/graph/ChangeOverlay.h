#pragma once

#include "graph/GraphDrawing.h"
#include "widgets/TableModel.h"

#include "analysis/diff/SnapshotDiff.h"

namespace faultline::ui {

// Tints the changed blocks in `overlay`. `graph` is the graph of `function` in the version that
// `side` selects.
void tintChanges(GraphOverlay &overlay, const FlowGraph &graph, const FunctionDiff &function,
                 Indices BlockLink::*side);

Cell createChangeCell(Change change);
// Returns the columns for old blocks, new blocks and change kind, with one row per BlockLink.
std::vector<TableColumn> createMappingColumns(const std::shared_ptr<const FunctionDiff> &function);

} // namespace faultline::ui
