#pragma once

#include "runners/common/Runner.h"

namespace faultline {

// A test that runs in a separate process.
struct TestCommand
{
    QString id;
    Command command;
    Hash definitionHash = 0;
    // Called only if the process exited normally.
    std::function<TestStatus(const ProcessResult &)> evaluateResult;
    std::optional<TestStatus> presetStatus; // if set, the test is not executed
    FileAccesses files;                     // the files read to construct the command

    QStringList prerequisites; // IDs of the tests that must run first
    QStringList setupIds;      // IDs of the tests that must pass first
    QStringList runsAfter;     // IDs of the tests that must run first if they are scheduled
    QStringList resourceLocks; // resources that the test requires exclusively
    bool runsSerially = false;

    bool isSplittable = false;                     // the test may be split into its test cases
    std::shared_ptr<const TestCommand> parentTest; // the test from which this case was split
};

// Appends to `order` the cleanup tests whose `runsAfter` contains a test in `order`.
void addCleanupTests(const std::vector<TestCommand> &tests, Indices &order);

} // namespace faultline
