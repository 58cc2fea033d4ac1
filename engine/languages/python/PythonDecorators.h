#pragma once

#include <QString>

namespace faultline::python {

// Returns true if `decorator`, starting at its @, may store the decorated object where other code
// can access it. Returns false for the listed standard library and pytest decorators.
bool mayRegisterTarget(const QString &decorator);

} // namespace faultline::python
