#include "output/Output.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "runners/sandbox/Cache.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    if (invocation.hasOption("--clear"))
        printNote(Tr::tr("Freed %1.").arg(formatByteCount(clearCache())));
    const CacheUsage usage = getCacheUsage();
    printRecord(invocation, {{{"directory", Tr::tr("Directory")},
                              {"workspaces", Tr::tr("Copies"), ValueKind::Count},
                              {"bytes", Tr::tr("Bytes"), ValueKind::Count},
                              {"max_bytes", Tr::tr("Limit in bytes"), ValueKind::Count}},
                             {{usage.directory, qint64(usage.workspaceCount), usage.byteCount,
                               usage.maxBytes}}});
    return Success;
}

} // namespace

CommandSpec createCacheCommand()
{
    return {"cache",
            Tr::tr("Show or clear the copies and builds of all projects"),
            {createFlag("--clear", Tr::tr("Remove every copy that is not in use")),
             createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
