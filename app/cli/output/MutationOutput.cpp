#include "output/MutationOutput.h"

#include "core/Tr.h"

namespace faultline::cli {

Option createAllMutantsOption()
{
    return createFlag("--all", Tr::tr("List every mutant, not only the survivors"));
}

ExitStatus printMutationResult(const Invocation &invocation, const MutationResult &result)
{
    const bool isMachineReadable =
        invocation.getFormat() == "json" || invocation.getFormat() == "csv";
    ResultTable table{
        {{"id", Tr::tr("Mutant")}, {"status", Tr::tr("Status")}, {"change", Tr::tr("Change")}}, {}};
    for (const char *key : {"file", "line", "function", "operator", "killed_by"}) {
        if (isMachineReadable)
            table.columns.push_back({key, key});
    }
    for (const Mutant &mutant : result.requestedMutants.all) {
        QVariantList row{mutant.getName(), getStatusId(mutant.status), mutant.formatChange()};
        if (isMachineReadable)
            row << mutant.file << mutant.line << mutant.function << mutant.operatorId
                << QVariant(result.requestedMutants.getKillerIds(mutant));
        if (isMachineReadable || invocation.hasOption("--all") ||
            mutant.status == Mutant::Status::Survived)
            table.rows.push_back(row);
    }
    if (isMachineReadable || (!table.rows.empty() && !result.wasCanceled))
        printTable(
            invocation, table, "mutants",
            {{"score", QJsonValue::fromVariant(toVariant(result.requestedMutants.computeScore()))},
             {"tried", qint64(result.executedCount)},
             {"left", qint64(result.remainingCount)}});
    for (const QString &note : result.notes)
        printNote(note);
    printNote(result.formatSummary());
    return result.wasCanceled ? Interrupted : Success;
}

} // namespace faultline::cli
