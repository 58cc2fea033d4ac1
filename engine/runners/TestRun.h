#pragma once

#include "runners/common/Runner.h"

namespace faultline {

struct TestResult
{
    Outcome outcome = Outcome::NotRun;
    double seconds = 0;
    QString message;
    TestCoverage coverage; // union over all executions, since each can affect the result
};

struct RunLimits
{
    size_t jobCount = 0; // 0 selects the runner's default
    std::optional<double> budgetSeconds;
    bool failsFast = false;
    // Shortens each timeout based on the test's previous duration.
    bool expectsHangs = false;
};

// Callback for each test result. Calls are serialized but can come from any thread. It is called
// again for a test whose retry changes the result.
using ResultListener = std::function<void(Index test, const TestResult &result)>;

// Runs the tests in `order` subject to `limits`, and returns a result for every test of `runner`. A
// failed test is retried once, serially, and is flaky if the retry passes. `suite` has the same
// indices as the runner's tests and provides their previous durations and prerequisites.
std::vector<TestResult> runTests(Runner &runner, const Suite &suite, Indices order,
                                 const RunLimits &limits, const ResultListener &listener,
                                 const TaskContext &context);

} // namespace faultline
