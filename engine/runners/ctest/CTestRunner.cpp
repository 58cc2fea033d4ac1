#include "runners/ctest/CTestRunner.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "runners/cases/CaseSplitting.h"
#include "runners/ctest/CTestListing.h"
#include "runners/process/ProcessDescriptor.h"

#include <QDir>
#include <QStandardPaths>

namespace faultline::ctest {

namespace {

void configureProject(const Config &config, const Workspace &workspace, const TaskContext &context)
{
    Command command{.arguments = {"cmake", "-S", workspace.getSourceDirectory(), "-B",
                                  workspace.getBuildDirectory()},
                    .workingDirectory = workspace.getSourceDirectory()};
    const QString launcher = workspace.writeCompilerLauncher();
    command.arguments << "-DCMAKE_C_COMPILER_LAUNCHER=" + launcher
                      << "-DCMAKE_CXX_COMPILER_LAUNCHER=" + launcher << config.cmakeOptions;
    // `linkFlags` is also passed in the environment, because the linker requires it and a project
    // can override the compiler launcher.
    const Instrumentation &instrumentation = workspace.getInstrumentation();
    for (const char *variable : {"CFLAGS", "CXXFLAGS", "LDFLAGS"})
        command.environment.insert(variable, command.environment.value(variable) + ' ' +
                                                 instrumentation.linkFlags);
    if (!instrumentation.compiler.isEmpty()) {
        command.environment.insert("CC", instrumentation.compiler);
        command.environment.insert("CXX", instrumentation.cppCompiler);
    }
    if (!command.environment.contains("CMAKE_GENERATOR") &&
        !QStandardPaths::findExecutable("ninja").isEmpty())
        command.environment.insert("CMAKE_GENERATOR", "Ninja");

    // CMake caches options and compilers, so changing them requires an empty build directory.
    QStringList settings = command.arguments;
    for (const char *variable : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS", "CMAKE_GENERATOR"})
        settings << command.environment.value(variable);
    const QString stampPath = workspace.getBuildDirectory() + "/faultline-settings";
    const QByteArray expectedStamp = settings.join('\n').toUtf8();
    if (!QFile::exists(stampPath) || readFile(stampPath) != expectedStamp)
        workspace.clearBuild();
    workspace.runBuildStep(command, Tr::tr("Configuring"), context);
    writeScratchFile(stampPath, expectedStamp);
}

std::vector<TestCommand> buildAndListTests(const Config &config, const Workspace &workspace,
                                           const TaskContext &context)
{
    configureProject(config, workspace, context);
    const QString jobCount =
        QString::number(config.jobCount > 0 ? config.jobCount : getCoreCount());
    workspace.runBuildStep(
        {.arguments = {"cmake", "--build", workspace.getBuildDirectory(), "--parallel", jobCount}},
        Tr::tr("Building"), context);
    std::vector<TestCommand> tests = parseListing(
        runTool(workspace.confineCommand({.arguments = {"ctest", "--show-only=json-v1"},
                                          .workingDirectory = workspace.getBuildDirectory()}),
                "cmake", context),
        config.timeout, workspace);
    if (tests.empty())
        throw Error(Tr::tr("CTest lists no tests. If a CMake option enables them, add it to "
                           "cmake_options in faultline.toml."));
    return splitIntoCases(tests, workspace, context);
}

} // namespace

RunnerDescriptor createDescriptor()
{
    RunnerDescriptor descriptor = createProcessDescriptor(buildAndListTests);
    descriptor.describeBuild = [](const Config &config, const QString &) {
        return QStringList{(QStringList{"cmake"} + config.cmakeOptions).join(' '), "cmake --build",
                           "ctest"};
    };
    return descriptor;
}

} // namespace faultline::ctest
