#pragma once

#include "model/UserData.h"

namespace faultline {

// Three-way merge: applies the difference between `before` and `after` to `current`, cell by cell.
// Other changes in `current` since `before` are preserved.
UserData mergeEdit(const UserData &before, const UserData &after, UserData current);

} // namespace faultline
