#include "input/Inputs.h"
#include "output/MutationOutput.h"
#include "output/RunOutput.h"

#include "core/Tr.h"

#include <QDir>

namespace faultline::cli {

namespace {

MutationRequest parseMutationRequest(const Invocation &invocation)
{
    MutationRequest request{.functions = invocation.optionValues.value("--function"),
                            .changedOnly =
                                invocation.hasOption("--changed") || invocation.hasOption("--base"),
                            .baseRevision = invocation.getValue("--base"),
                            .stopsAtFirstKill = invocation.hasOption("--first-kill"),
                            .shard = parseShardOption(invocation)};
    for (const QString &path : invocation.optionValues.value("--path")) {
        const QString relativePath = QDir().relativeFilePath(QDir::cleanPath(path));
        request.paths << (relativePath == "." ? "*" : relativePath);
    }
    for (const auto &[option, field] : {std::pair("--sample", &request.sampleSize),
                                        {"--seed", &request.seed},
                                        {"--jobs", &request.jobCount}}) {
        if (invocation.hasOption(option))
            *field = parseUnsignedOption(invocation, option);
    }
    if (invocation.hasOption("--budget"))
        request.budgetSeconds = parseDurationOption(invocation, "--budget");
    return request;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    return printMutationResult(
        invocation, runMutationTesting(".", parseMutationRequest(invocation), invocation.context));
}

} // namespace

CommandSpec createMutateCommand()
{
    return {
        "mutate",
        Tr::tr("Make small faults, see which tests reveal them, and list those that none does"),
        {{"--path", "PATH", Tr::tr("Only in these files or folders"), Option::Arity::Many},
         {"--function", "NAME", Tr::tr("Only in these functions"), Option::Arity::Many},
         createFlag("--changed", Tr::tr("Only in the statements of the latest change")),
         {"--base", "REV", Tr::tr("Only in the statements changed since this git revision")},
         {"--sample", "N", Tr::tr("Only this many, drawn at random")},
         {"--seed", "N", Tr::tr("Fixes all randomness; 1 by default")},
         {"--budget", "TIME", Tr::tr("Start no mutant after this time, such as 5m")},
         createFlag("--first-kill", Tr::tr("Stop each at its first kill: a score, but no matrix")),
         {"--jobs", "N", Tr::tr("How many tests run at once")},
         createShardOption(),
         createAllMutantsOption(),
         createFormatOption()},
        executeCommand};
}

} // namespace faultline::cli
