#pragma once

#include "model/UserData.h"

namespace faultline {

UserData loadUserData(const QString &directory);

// Saves the difference between `before` and `after`. Concurrent changes to the files since `before`
// was loaded are preserved, unless this edit changes the same cell.
void saveUserData(const QString &directory, const UserData &before, const UserData &after);

} // namespace faultline
