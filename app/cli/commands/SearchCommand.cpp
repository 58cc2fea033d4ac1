#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "formats/testcases/TestMatrixFile.h"
#include "metrics/SetScores.h"
#include "workflow/project/Search.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const Project project = loadInputProject(invocation);
    std::vector<SearchHit> hits =
        searchTests(project, invocation.optionValues["query"].join(' '), invocation.context);
    if (invocation.hasOption("--top"))
        hits.resize(std::min<size_t>(hits.size(), parseUnsignedOption(invocation, "--top")));
    ResultTable table{{{"id", Tr::tr("Test")},
                       {"score", Tr::tr("Score"), ValueKind::Number},
                       {"description", Tr::tr("Description")}},
                      {}};
    Indices matchedTests;
    for (const SearchHit &hit : hits) {
        table.rows.push_back(
            {project.suite[hit.test].id, hit.score, project.suite[hit.test].description});
        matchedTests.push_back(hit.test);
    }
    if (!invocation.hasOption("--relevant")) {
        printTestList(invocation, table);
        return Success;
    }
    const SetScores scores =
        scoreSet(matchedTests, readOrder(invocation.getValue("--relevant"), project.suite));
    printTestList(invocation, table,
                  QJsonObject::fromVariantMap({{"precision", toVariant(scores.precision)},
                                               {"recall", toVariant(scores.recall)},
                                               {"f", toVariant(scores.fMeasure)}}));
    printNote(scores.formatScores());
    return Success;
}

} // namespace

CommandSpec createSearchCommand()
{
    const std::vector<Option> commandOptions{
        {"query", "WORDS", Tr::tr("What the tests should be about"), Option::Arity::Many},
        {"--top", "N", Tr::tr("Only the best so many")},
        {"--relevant", "FILE",
         Tr::tr("The right answer, one test id a line, for precision, recall and F")},
        createFormatOption()};
    return {"search", Tr::tr("Rank tests by a plain-language query"),
            commandOptions + createFileOptions(), executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
