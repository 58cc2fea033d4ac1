#include "output/MutationOutput.h"
#include "output/RunOutput.h"

#include "core/Tr.h"
#include "workflow/sharding/Merge.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const MergeResult mergeResult =
        mergeShards(".", invocation.optionValues.value("shards"), invocation.context);
    if (const auto *mutationResult = std::get_if<MutationResult>(&mergeResult))
        return printMutationResult(invocation, *mutationResult);
    const auto &runResult = std::get<RunResult>(mergeResult);
    std::ranges::for_each(runResult.record.entries, reportFailedOrFlakyTest);
    return printRunResult(invocation, runResult);
}

} // namespace

CommandSpec createMergeCommand()
{
    return {"merge",
            Tr::tr("Join the shards of a collection, a run or a mutation, and store the result"),
            {{.name = "shards",
              .valueName = "PATH",
              .help = Tr::tr("Their files, or folders of them; faultline/shards by default"),
              .arity = Option::Arity::Many,
              .isOptional = true},
             createJUnitOption(),
             createAllMutantsOption(),
             createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
