#pragma once

#include "model/Run.h"

namespace faultline {

// Returns `run` as JUnit XML for CI servers. A selected test that did not run is written as
// skipped.
QByteArray writeJUnitXml(const RunRecord &run);

} // namespace faultline
