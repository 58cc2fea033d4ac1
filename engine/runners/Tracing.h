#pragma once

#include "analysis/slicing/Slicer.h"
#include "model/Dependencies.h"
#include "runners/common/Runner.h"

namespace faultline::slicing {

struct TestTrace
{
    std::vector<TracedStatement> statements;
    bool reachedCriterion = false;
    bool passed = false;
};

// Builds the workspace with Clang and trace hooks, then runs and slices `tests`, whose order must
// satisfy their dependencies. Returns one entry per test of `suite`.
std::vector<TestTrace> traceTests(const Config &config, Workspace &workspace,
                                  const Program &program, const Suite &suite, IndexSpan tests,
                                  size_t jobCount, const Criterion &criterion,
                                  const TaskContext &context);

} // namespace faultline::slicing
