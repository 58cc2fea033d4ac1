#pragma once

#include "model/UserData.h"

namespace faultline {

// Adds `results`, keyed by test id, to the history as the run "imported-N". Does nothing if they
// equal those of the latest imported run.
void addImportedRun(UserData &userData, const ByName<RunEntry> &results);

// Returns the entry of the latest imported run among one test's `entries`, or an empty entry.
RunEntry getLatestImportedEntry(const ByName<RunEntry> &entries);

} // namespace faultline
