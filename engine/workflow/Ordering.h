#pragma once

#include "workflow/arena/Arena.h"

namespace faultline {

// Parses `text` such as "additional" or "additional:branch". Omitted parameters are taken from
// `defaults`.
OrderRequest parseOrderRequest(const QString &text, const Arguments &defaults);

QString formatOrderRequest(const OrderRequest &request);

// Returns a message naming an input that `technique` requires and `arena` lacks, or an empty
// string.
QString findMissingInput(const Technique &technique, const Arena &arena);

// Throws if a required input is missing. The result identifies tests by their suite index and has
// its title set.
Ordering orderTests(const Arena &arena, const OrderRequest &request, const TaskContext &context);

// Orders the arena's tests as the user listed them in `ids`. Unlisted tests follow in their default
// order.
Ordering buildUserOrdering(const Arena &arena, const QStringList &ids);

} // namespace faultline
