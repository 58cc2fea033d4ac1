#pragma once

// Suggestions have no effect until the user accepts them.

#include "workflow/selection/Changes.h"

namespace faultline {

// Returns scores by question id, derived from the complexity of and the changes to the code that
// `test` covers.
ByName<int> suggestAnswers(const Project &project, const Program &program, const Changes *changes,
                           Index test);

struct SuggestedDependency
{
    Index before = 0;
    Index after = 0;
    QString reason;
};

// For each requirement that depends on another, suggests the other's first test as a prerequisite
// of each of its tests.
std::vector<SuggestedDependency> suggestDependencies(const Project &project);

} // namespace faultline
