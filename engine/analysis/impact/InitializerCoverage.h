#pragma once

#include "analysis/cfg/Program.h"
#include "model/Coverage.h"

namespace faultline {

// When tests share a process, a one-time initializer runs in only one of them. Adds the entities
// that it executed, as possible coverage, and the files that it read to each of `tests` that uses
// its result. `layout` lists the loaded files. Returns the entities of `loadCoverage` that are
// attributed to no initializer and therefore affect every test.
Indices attributeInitializerCoverage(const Program &program, const Coverage &layout,
                                     const TestCoverage &loadCoverage,
                                     const std::vector<std::pair<QString, TestCoverage *>> &tests);

} // namespace faultline
