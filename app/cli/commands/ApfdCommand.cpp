#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "formats/testcases/TestMatrixFile.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    if (!invocation.hasOption("--order"))
        throw UsageError(Tr::tr("Give the order to score with --order FILE."));
    const Arena arena = loadArena(invocation, {});
    requireFaults(arena);
    const OrderScores scores =
        scoreOrder(readOrder(invocation.getValue("--order"), arena.project->suite,
                             arena.project->dependencies->hasClosedDependency()),
                   arena.buildScoringInput());
    const ResultTable table{
        {{"apfd", Tr::tr("APFD"), ValueKind::Percent},
         {"apfdc", Tr::tr("APFDc"), ValueKind::Percent},
         {"napfd", Tr::tr("NAPFD"), ValueKind::Percent},
         {"tests", Tr::tr("Tests"), ValueKind::Count},
         {"faults_found", Tr::tr("Found"), ValueKind::Count},
         {"faults", Tr::tr("Faults"), ValueKind::Count}},
        {{toVariant(scores.apfd), toVariant(scores.apfdc), toVariant(scores.napfd),
          qint64(scores.testCount), qint64(scores.getDetectedFaultCount()),
          arena.faults->columns.size()}}};
    printRecord(invocation, table);
    return Success;
}

} // namespace

CommandSpec createApfdCommand()
{
    const std::vector<Option> commandOptions{{"--order", "FILE", Tr::tr("One test id a line")},
                                             createFormatOption()};
    return {"apfd", Tr::tr("Score an order against faults"), commandOptions + createArenaOptions(),
            executeCommand};
}

} // namespace faultline::cli
