#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "formats/testcases/TestMatrixFile.h"
#include "workflow/exchange/Export.h"
#include "workflow/exchange/WorksheetExport.h"

namespace faultline::cli {

namespace {

void printFaults(const Invocation &invocation, const TestMatrix &faults)
{
    if (invocation.getFormat() != "json") {
        printBytes(writeCsv(buildMatrixRows(faults)));
        return;
    }
    QJsonArray tests;
    for (qsizetype test = 0; test < faults.tests.size(); ++test) {
        QJsonArray detectedFaults;
        for (const Index fault : faults.entries.getRow(test))
            detectedFaults << faults.columns[fault];
        tests << QJsonObject{{"id", faults.tests[test]}, {"faults", detectedFaults}};
    }
    printJson({{"faults", QJsonArray::fromStringList(faults.columns)}, {"tests", tests}});
}

void printFep(const Invocation &invocation, const Project &project)
{
    if (!project.results.mutants)
        throw Error(formatMissingInput(RequiredInput::Mutants).arg("--fep"));
    const FepTable fep(*project.results.mutants, project.suite,
                       makeIndexRange(project.suite.size()));
    ResultTable table{{{"test", Tr::tr("Test")},
                       {"statement", Tr::tr("Statement")},
                       {"fep", Tr::tr("FEP"), ValueKind::Number}},
                      {}};
    for (size_t test = 0; test < project.suite.size(); ++test) {
        for (size_t entryIndex = 0; entryIndex < fep.values[test].size(); ++entryIndex)
            table.rows.push_back({project.suite[test].id,
                                  fep.statements[fep.matrix.getRow(test)[entryIndex]],
                                  fep.values[test][entryIndex]});
    }
    printTable(invocation, table, "fep");
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const QStringList exportOptions{"--results", "--faults",        "--coverage",
                                    "--fep",     "--questionnaire", "--run-sheet"};
    if (std::ranges::count_if(exportOptions,
                              [&](const QString &name) { return invocation.hasOption(name); }) != 1)
        throw UsageError(Tr::tr("Specify exactly one of these export options: %1.")
                             .arg(exportOptions.join(", ")));
    const QString format = invocation.getFormat();
    if (!invocation.hasOption("--coverage") && (format == "lcov" || format == "testwise"))
        throw UsageError(Tr::tr("Only --coverage can be exported as %1.").arg(format));
    // These options select the output here. Remove them so that they are not parsed as input files.
    Invocation inputInvocation = invocation;
    for (const QString &option : exportOptions)
        inputInvocation.optionValues.remove(option);
    const auto project = std::make_shared<const Project>(loadInputProject(inputInvocation));
    if (invocation.hasOption("--coverage")) {
        printBytes(writeCoverage(*project,
                                 format == "json"                        ? "testwise"
                                 : format.isEmpty() || format == "table" ? "lcov"
                                                                         : format,
                                 invocation.context));
        return Success;
    }
    if (invocation.hasOption("--results")) {
        printTable(invocation, buildTestResultsTable(project->suite), "tests");
        return Success;
    }
    if (invocation.hasOption("--fep")) {
        printFep(invocation, *project);
        return Success;
    }
    if (!invocation.hasOption("--faults")) {
        const bool isQuestionnaire = invocation.hasOption("--questionnaire");
        writeWorkbook(invocation.getValue(isQuestionnaire ? "--questionnaire" : "--run-sheet"),
                      isQuestionnaire ? buildQuestionnaireWorkbook(*project)
                                      : buildRunSheet(*project));
        return Success;
    }
    const Arena arena(project, {}, FaultSource::Automatic, 0);
    requireFaults(arena);
    printFaults(invocation, *arena.faults);
    return Success;
}

} // namespace

CommandSpec createExportCommand()
{
    return {
        "export", Tr::tr("Print stored data, or write a sheet to hand out"),
        createLimitOptions() + createPlanOptions() +
            std::vector<Option>{
                {"--questionnaire", "FILE",
                 Tr::tr("Write the cost questionnaire, as xlsx or CSV, to be filled in")},
                {"--run-sheet", "FILE",
                 Tr::tr("Write the plan, as xlsx or CSV, to be carried out by hand")},
                createFlag("--results", Tr::tr("The latest results")),
                createFlag("--faults", Tr::tr("The fault matrix, as a grid")),
                createFlag("--coverage",
                           Tr::tr("The lines that each test covers; as LCOV by default")),
                createFlag("--fep",
                           Tr::tr("The fault-exposing potential of each test for each statement")),
                createFormatOption({"json", "csv", "lcov", "testwise"})},
        executeCommand};
}

} // namespace faultline::cli
