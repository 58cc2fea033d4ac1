#include "runners/process/ProcessDescriptor.h"

#include "languages/c/CRules.h"
#include "runners/process/ProcessMutantRunner.h"
#include "runners/process/ProcessRunner.h"

namespace faultline {

RunnerDescriptor createProcessDescriptor(const TestCommandBuilder &listCommands)
{
    const auto buildCommands = [=](const Config &config, const Workspace &workspace,
                                   const TaskContext &context) {
        std::vector<TestCommand> tests = listCommands(config, workspace, context);
        for (TestCommand &test : tests) {
            test.id = workspace.normalizeTestId(test.id);
            for (QStringList *ids : {&test.prerequisites, &test.setupIds, &test.runsAfter}) {
                for (QString &id : *ids)
                    id = workspace.normalizeTestId(id);
            }
        }
        return tests;
    };
    return {.language = c::getRules(),
            .environmentVariables = {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS",
                                     "CPATH", "LD_LIBRARY_PATH"},
            .listTools =
                [](const Config &) {
                    return QStringList{"cc", "c++", "gcc", "g++", "clang", "clang++"};
                },
            .startRunner =
                [=](const RunnerInputs &inputs, const TaskContext &context) {
                    return createProcessRunner(
                        buildCommands(inputs.config, inputs.workspace, context), inputs, context);
                },
            .startMutantRunner =
                [=](const Config &config, const Workspace &workspace, const Suite &suite,
                    const TaskContext &context) {
                    return createProcessMutantRunner(buildCommands(config, workspace, context),
                                                     workspace, suite);
                },
            .buildTestCommands = buildCommands};
}

} // namespace faultline
