#pragma once

#include "graph/GraphDrawing.h"

#include "model/Slices.h"

#include <QHash>

namespace faultline::ui {

QColor getSliceColor(SliceKind kind);

// Tints each block with the color of the narrowest slice that contains any of its statements.
void tintBySlices(GraphOverlay &overlay, const FlowGraph &graph,
                  const QHash<Hash, SliceKind> &kinds);

// Returns the narrowest slice kind for each line number.
std::map<int, SliceKind> computeLineSliceKinds(std::span<const FlowGraph> graphs,
                                               const QHash<Hash, SliceKind> &kinds);

} // namespace faultline::ui
