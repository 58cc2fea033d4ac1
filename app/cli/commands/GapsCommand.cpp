#include "input/Inputs.h"
#include "output/Output.h"

#include "analysis/cfg/Layout.h"
#include "core/Tr.h"
#include "workflow/selection/Changes.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const Project project = loadCollectedProject();
    const Changes changes =
        invocation.hasOption("--run")
            ? loadRunChanges(".", qint64(parseUnsignedOption(invocation, "--run")),
                             invocation.context)
            : getLatestChanges(project, invocation.getValue("--base"), invocation.context);
    ResultTable table{{{"file", Tr::tr("File")},
                       {"first_line", Tr::tr("From"), ValueKind::Count},
                       {"last_line", Tr::tr("To"), ValueKind::Count},
                       {"function", Tr::tr("Function")},
                       {"block", Tr::tr("Block")},
                       {"status", Tr::tr("Change")},
                       {"state", Tr::tr("State")},
                       {"code", Tr::tr("Code")}},
                      {}};
    for (const CoverageGap &gap : changes.gaps.blocks) {
        const Block &block = gap.graph->blocks[gap.block];
        table.rows.push_back({gap.graph->file, block.firstLine, block.lastLine,
                              gap.graph->info.name, gap.graph->getNodeId(gap.block),
                              getChangeId(gap.change), gap.getStateId(),
                              formatBlockCaption(block).value(0)});
    }
    if (!table.rows.empty() || invocation.hasOption("--format"))
        printTable(invocation, table, "gaps",
                   {{"changed_blocks", qint64(changes.gaps.changedBlockCount)}});
    printNote(Tr::tr("From %1 to %2: %3.")
                  .arg(changes.oldLabel, changes.newLabel, changes.gaps.formatSummary()));
    return changes.gaps.countConfirmedGaps() > 0 ? TestsFailed : Success;
}

} // namespace

CommandSpec createGapsCommand()
{
    return {"gaps",
            Tr::tr("List changed blocks that no test runs; exit with 1 if there are any"),
            {{"--base", "REV", Tr::tr("Take the change since this git revision")},
             {"--run", "N", Tr::tr("Take the change of this past run")},
             createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
