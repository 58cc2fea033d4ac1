#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const InputFiles files = parseInputFiles(invocation);
    if (files.empty())
        throw UsageError(Tr::tr("Name a file to import. See “faultline import --help”."));
    const auto [project, notes] = importFiles(".", files, invocation.context);
    for (const QString &summary : notes.summaries)
        printNote(summary);
    printWarnings(notes.formatProblems(std::numeric_limits<qsizetype>::max()));
    const ResultTable table{{{"tests", Tr::tr("Tests"), ValueKind::Count},
                             {"elements", Tr::tr("Elements"), ValueKind::Count},
                             {"faults", Tr::tr("Faults"), ValueKind::Count}},
                            {{qint64(project.suite.size()), project.coverageMatrix->columns.size(),
                              project.faults->columns.size()}}};
    if (invocation.getFormat() != "json") {
        printRecord(invocation, table);
        return Success;
    }
    QJsonObject record = table.toJson().first().toObject();
    record["unmatched_tests"] = QJsonArray::fromStringList(notes.unmatchedTests + notes.newTests);
    record["unmatched_paths"] = QJsonArray::fromStringList(notes.unknownPaths);
    record["warnings"] = QJsonArray::fromStringList(notes.warnings);
    printJson(record);
    return Success;
}

} // namespace

CommandSpec createImportCommand()
{
    const Option level{"--level",
                       "LEVEL",
                       Tr::tr("What to take from another tool's coverage; statement by default"),
                       Option::Arity::One,
                       {"statement", "branch", "function", "class"}};
    return {"import", Tr::tr("Store files in the project, and start one if there is none"),
            createFileOptions() + std::vector{level, createFormatOption()}, executeCommand};
}

} // namespace faultline::cli
