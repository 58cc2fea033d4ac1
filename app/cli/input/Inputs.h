#pragma once

// Input options that several commands accept, and the functions that load those inputs.

#include "common/Command.h"

#include "workflow/Ordering.h"
#include "workflow/exchange/Import.h"

namespace faultline::cli {

std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option> &extraOptions);

std::vector<Option> createFileOptions();
InputFiles parseInputFiles(const Invocation &invocation);

// Plan options are --release and --weights (PORT). Limit options are --quota and --budget.
std::vector<Option> createPlanOptions();
std::vector<Option> createLimitOptions();
// Loads the project or the input files and applies the plan and limit options. Throws Error if the
// suite is empty. If `readsSources` is true, includes tests that are new in the working tree.
Project loadInputProject(const Invocation &invocation, bool readsSources = false);

// Returns the options for the input files, the fault source and the test subset.
std::vector<Option> createArenaOptions();
// Builds the Arena. It includes the change analysis if one of `techniques` can use it, or with
// --selected or --base.
Arena loadArena(const Invocation &invocation, const QStringList &techniques);
void requireFaults(const Arena &arena);

// Returns one option for each distinct technique parameter.
std::vector<Option> createParameterOptions();
Arguments parseTechniqueArguments(const Invocation &invocation);

// Loads the project in the working directory. Throws Error if it has no baseline.
Project loadCollectedProject();

} // namespace faultline::cli
