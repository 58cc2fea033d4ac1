#pragma once

// Options and output common to `mutate` and `merge`.

#include "output/Output.h"

#include "workflow/execution/Mutation.h"

namespace faultline::cli {

Option createAllMutantsOption();

ExitStatus printMutationResult(const Invocation &invocation, const MutationResult &result);

} // namespace faultline::cli
