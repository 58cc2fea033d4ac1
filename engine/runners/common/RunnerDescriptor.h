#pragma once

#include "runners/common/MutantRunner.h"

namespace faultline {

struct TestCommand;

// Builds the workspace's copy of the project, and lists its tests.
using TestCommandBuilder =
    std::function<std::vector<TestCommand>(const Config &, const Workspace &, const TaskContext &)>;

// The properties and factory functions of one value of Config::Runner, for runner-independent code.
struct RunnerDescriptor
{
    // The runner treats files in any other language as data files.
    const LanguageRules &language;
    // faultline.toml lists all tests, so the sources cannot add or remove one.
    bool listsTestsInConfig = false;
    // A test id is derived from the name of the test's function.
    bool derivesIdsFromSource = false;

    // A change to one of these variables, or to the path of one of the tools, selects every test.
    QStringList environmentVariables;
    std::function<QStringList(const Config &)> listTools;
    // Returns the commands that a build and a test run would execute, for the user to approve.
    std::function<QStringList(const Config &, const QString &projectDirectory)> describeBuild;

    std::function<std::unique_ptr<Runner>(const RunnerInputs &, const TaskContext &)> startRunner;
    std::function<std::unique_ptr<MutantRunner>(const Config &, const Workspace &, const Suite &,
                                                const TaskContext &)>
        startMutantRunner;
    // Null unless each test runs in a separate process.
    TestCommandBuilder buildTestCommands;
};

} // namespace faultline
