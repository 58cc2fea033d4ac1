#include "input/Inputs.h"
#include "output/TestListOutput.h"

#include "core/Tr.h"
#include "prioritization/Registry.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const OrderRequest request = parseOrderRequest(
        invocation.hasOption("--technique") ? invocation.getValue("--technique") : defaultTechnique,
        parseTechniqueArguments(invocation));
    const Arena arena = loadArena(invocation, {request.technique});
    const Ordering ordering = orderTests(arena, request, invocation.context);
    const bool includesReasons = !shouldPrintIdsOnly(invocation);
    ResultTable table{{{"id", Tr::tr("Test")}, {"reason", Tr::tr("Reason")}}, {}};
    for (const RankedTest &rankedTest : ordering.rankedTests)
        table.rows.push_back({arena.project->suite[rankedTest.test].id,
                              includesReasons ? ordering.formatReason(rankedTest) : QString()});
    printTestsToRun(invocation, table,
                    {{"technique", request.technique}, {"title", ordering.title}});
    return Success;
}

} // namespace

CommandSpec createOrderCommand()
{
    const std::vector<Option> commandOptions{
        {"--technique", "ID",
         Tr::tr("See “faultline techniques”; %1 by default").arg(defaultTechnique)},
        createFlag("--explain", Tr::tr("Give the reasons even when piped")),
        createTestListFormatOption()};
    return {"order", Tr::tr("Put the tests in order"),
            commandOptions + createParameterOptions() + createArenaOptions(), executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
