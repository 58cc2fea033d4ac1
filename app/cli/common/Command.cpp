#include "common/Command.h"

#include "core/Error.h"
#include "core/Tr.h"
#include "core/Values.h"

namespace faultline::cli {

std::vector<CommandSpec> createCommands()
{
    return {createInitCommand(),     createCollectCommand(), createSelectCommand(),
            createRunCommand(),      createAuditCommand(),   createGapsCommand(),
            createHistoryCommand(),  createCfgCommand(),     createDiffCommand(),
            createCoverageCommand(), createMutateCommand(),  createMergeCommand(),
            createSliceCommand(),    createOrderCommand(),   createMinimizeCommand(),
            createApfdCommand(),     createCompareCommand(), createRiskCommand(),
            createSearchCommand(),   createReportCommand(),  createShareCommand(),
            createImportCommand(),   createExportCommand(),  createTechniquesCommand(),
            createCacheCommand(),    createManualCommand(),  createCompletionCommand()};
}

Option createFlag(const QString &name, const QString &help)
{
    return {name, {}, help, Option::Arity::Zero};
}

Option createFormatOption(const QStringList &formats)
{
    return {"--format", "FORMAT", Tr::tr("How to print the result"), Option::Arity::One,
            QStringList{"table"} + formats};
}

quint64 parseUnsignedOption(const Invocation &invocation, const QString &option)
{
    bool isNumber = false;
    const std::uint64_t number = invocation.getValue(option).toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError(Tr::tr("%1 must be a non-negative integer.").arg(option));
    return number;
}

double parseDurationOption(const Invocation &invocation, const QString &option)
{
    if (const auto seconds = parseDuration(invocation.getValue(option)))
        return *seconds;
    throw UsageError(Tr::tr("%1 must be a duration, such as 90s or 5m.").arg(option));
}

} // namespace faultline::cli
