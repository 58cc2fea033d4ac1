#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/reporting/Reporting.h"
#include "workflow/sharing/ProjectArchive.h"

namespace faultline::cli {

namespace {

std::shared_ptr<const Changes> computeChanges(const Invocation &invocation, const Project &project)
{
    if (!project.results.baseline || isArchivedWithoutSources(project.directory))
        return nullptr;
    return std::make_shared<const Changes>(
        selectTests(project, invocation.getValue("--base"), invocation.context));
}

ExitStatus runReport(const Invocation &invocation)
{
    const auto project = std::make_shared<const Project>(loadInputProject(invocation, true));
    const report::Document document =
        buildReport(project, computeChanges(invocation, *project), invocation.context);
    for (const QString &path : invocation.optionValues.value("--output"))
        writeReport(document, invocation.resolveOutputPath(path), invocation.context);
    if (invocation.getFormat() == "json")
        printJson(document.overview.toJson());
    else if (invocation.hasOption("--output"))
        printNote(document.overview.recommendation + ". " + document.overview.remainderSummary);
    else
        printBytes(invocation.getFormat() == "html" ? report::renderHtml(document)
                                                    : report::renderMarkdown(document));
    return Success;
}

ExitStatus runShare(const Invocation &invocation)
{
    const auto project = std::make_shared<const Project>(loadInputProject(invocation, true));
    const QString path = invocation.getValue("FILE") +
                         (isProjectArchive(invocation.getValue("FILE")) ? "" : ".faultline");
    writeProjectArchive(project, computeChanges(invocation, *project),
                        {invocation.hasOption("--sources"), invocation.hasOption("--test-output")},
                        invocation.resolveOutputPath(path), invocation.context);
    printNote(Tr::tr("Wrote %1.").arg(path));
    return Success;
}

Option createBaseOption()
{
    return {"--base", "REV", Tr::tr("Take the change since this git revision")};
}

} // namespace

CommandSpec createReportCommand()
{
    const std::vector<Option> commandOptions{
        {"--output", "FILE", Tr::tr("Write these files: .html, .pdf, .xlsx or .md"),
         Option::Arity::Many},
        {"--format",
         "FORMAT",
         Tr::tr("How to print the result"),
         Option::Arity::One,
         {"markdown", "html", "json"}},
        createBaseOption()};
    return {"report", Tr::tr("Write a report, with the conclusion first"),
            commandOptions + createFileOptions() + createPlanOptions() + createLimitOptions(),
            runReport, ProjectLocation::DirectoryOrArchive};
}

CommandSpec createShareCommand()
{
    return {"share",
            Tr::tr("Pack the project into one file that opens anywhere"),
            {{"FILE", "NAME.faultline", Tr::tr("The file to write")},
             createFlag("--sources", Tr::tr("With the sources")),
             createFlag("--test-output", Tr::tr("With the output of the tests")),
             createBaseOption()},
            runShare};
}

} // namespace faultline::cli
