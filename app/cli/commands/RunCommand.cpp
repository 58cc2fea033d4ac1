#include "input/Inputs.h"
#include "output/RunOutput.h"

#include "core/Tr.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    RunRequest request = parseRunRequest(invocation);
    request.baseRevision = invocation.getValue("--base");
    if (invocation.hasOption("--technique"))
        request.order = parseOrderRequest(invocation.getValue("--technique"),
                                          parseTechniqueArguments(invocation));
    if (invocation.hasOption("--seed"))
        request.seed = parseUnsignedOption(invocation, "--seed");
    if (invocation.hasOption("--budget"))
        request.limits.budgetSeconds = parseDurationOption(invocation, "--budget");
    request.limits.failsFast = invocation.hasOption("--fail-fast");
    request.usesMinimalCoveringSet = invocation.hasOption("--quick");
    return printRunResult(invocation, runSelectedTests(".", request, invocation.context));
}

} // namespace

CommandSpec createRunCommand()
{
    const std::vector<Option> commandOptions{
        {"--budget", "TIME", Tr::tr("Start only the tests that fit in this time, such as 5m")},
        createFlag("--fail-fast", Tr::tr("Start no more tests after a failure")),
        createFlag("--quick",
                   Tr::tr("If nearly all are selected, run a few that cover the change; not safe")),
        {"--base", "REV", Tr::tr("Take in all that changed since this git revision")},
        {"--technique", "ID", Tr::tr("The order; see “faultline techniques”")},
        {"--seed", "N", Tr::tr("Fixes all randomness; 1 by default")}};
    return {"run", Tr::tr("Select, order and run tests, and move the baseline on"),
            commandOptions + createRunOptions() + createParameterOptions(), executeCommand};
}

} // namespace faultline::cli
