#pragma once

#include "core/TaskContext.h"
#include "workflow/project/Project.h"

namespace faultline {

struct SearchHit
{
    Index test = 0;
    double score = 0;
};

// Returns the tests whose name, description, requirements or source match the natural-language
// `query`, by descending score. A test's source consists of the names of the functions that it
// executes, and its test code.
std::vector<SearchHit> searchTests(const Project &project, const QString &query,
                                   const TaskContext &context);

// Returns, for each of `tests`, its id, its description and the source of the test functions that
// it executes.
QStringList buildTestTexts(const Project &project, IndexSpan tests);

} // namespace faultline
