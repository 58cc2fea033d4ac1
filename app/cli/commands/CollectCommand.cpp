#include "input/Inputs.h"
#include "output/RunOutput.h"

#include "core/Tr.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    return printRunResult(invocation,
                          collectBaseline(".", invocation.optionValues.value("--faulty"),
                                          invocation.context, parseRunRequest(invocation)));
}

} // namespace

CommandSpec createCollectCommand()
{
    const std::vector<Option> commandOptions{
        {"--faulty", "DIR|REV",
         Tr::tr("Faulty versions; each adds a fault, revealed by the tests that fail on it"),
         Option::Arity::Many}};
    return {"collect", Tr::tr("Build, run every test, and store per-test coverage as the baseline"),
            commandOptions + createRunOptions(), executeCommand};
}

} // namespace faultline::cli
