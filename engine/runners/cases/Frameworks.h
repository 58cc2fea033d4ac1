#pragma once

#include "runners/process/TestCommand.h"

namespace faultline {

struct TestCaseCommand
{
    QString id;
    QStringList arguments; // the program and all its arguments
};

// Describes how to split the programs of one test framework into test cases.
struct Framework
{
    // Runs the test command with `extraArguments`. Returns its output, or std::nullopt if it does
    // not exit normally.
    using ProgramQuery = std::function<std::optional<QString>(const QStringList &extraArguments)>;

    QByteArray symbolPrefix; // prefix of a mangled symbol that identifies the framework
    // Returns the test cases, or an empty vector if the test must not be split.
    std::vector<TestCaseCommand> (*listCases)(const QStringList &arguments,
                                              const ProgramQuery &queryProgram);
    // Returns the outcome of a test case whose process succeeded, which also happens if the filter
    // matches no case.
    Outcome (*parseOutcome)(const QString &output);
};

const std::vector<Framework> &getFrameworks();

} // namespace faultline
