#pragma once

// Reads and writes the mutants and slices in the results database.

#include "model/Results.h"

namespace faultline {

class Database;

void readAnalyses(Database &database, Results &results);
// Writes `results.mutants` and `results.slices`, skipping either if it is null.
void writeAnalyses(Database &database, const Results &results);

} // namespace faultline
