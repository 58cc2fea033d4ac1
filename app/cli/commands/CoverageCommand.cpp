#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/project/CoverageReport.h"

namespace faultline::cli {

namespace {

ResultTable buildSummaryTable(const Project &project, std::optional<Index> test)
{
    ResultTable table{{{"level", Tr::tr("Level")},
                       {"covered", Tr::tr("Covered"), ValueKind::Count},
                       {"total", Tr::tr("Total"), ValueKind::Count},
                       {"share", Tr::tr("Share"), ValueKind::Percent}},
                      {}};
    for (const Level level : allLevels) {
        const CoverageCount coverageCount = countProgramCoverage(project, level, test);
        table.rows.push_back({getLevelId(level), qint64(coverageCount.covered),
                              qint64(coverageCount.total), toVariant(coverageCount.getFraction())});
    }
    return table;
}

ResultTable buildPerTestTable(const Project &project, IndexSpan tests)
{
    ResultTable table{{{"id", Tr::tr("Test")}}, {}};
    for (const Level level : allLevels)
        table.columns.push_back({getLevelId(level), getLevelTitle(level), ValueKind::Percent});
    for (const Index test : tests) {
        QVariantList &row = table.rows.emplace_back(QVariantList{project.suite[test].id});
        for (const Level level : allLevels)
            row << (project.suite[test].hasCoverage
                        ? toVariant(countTestCoverage(project, level, test).getFraction())
                        : QVariant());
    }
    return table;
}

ResultTable buildPerFunctionTable(const Project &project, std::optional<Index> test)
{
    const std::vector<CoverageCount> statements =
        countFunctionCoverage(project, Level::Statement, test);
    const std::vector<CoverageCount> branches = countFunctionCoverage(project, Level::Branch, test);
    ResultTable table{{{"file", Tr::tr("File")},
                       {"name", Tr::tr("Function")},
                       {"statement", getLevelTitle(Level::Statement), ValueKind::Percent},
                       {"branch", getLevelTitle(Level::Branch), ValueKind::Percent}},
                      {}};
    for (size_t index = 0; index < statements.size(); ++index) {
        if (const CoveredFunction &function = project.results.baseline->coverage.functions[index];
            !function.isTestCode)
            table.rows.push_back({function.file, function.name,
                                  toVariant(statements[index].getFraction()),
                                  toVariant(branches[index].getFraction())});
    }
    return table;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const Project project = loadCollectedProject();
    const std::optional<Index> test = project.suite.findTest(invocation.getValue("--test"));
    if (invocation.hasOption("--test") && !test)
        throw Error(Tr::tr("There is no test “%1”.").arg(invocation.getValue("--test")));
    const Indices tests = test ? Indices{*test} : makeIndexRange(project.suite.size());
    if (invocation.getFormat() == "json")
        printTable(invocation, buildSummaryTable(project, test), "levels",
                   {{"tests", buildPerTestTable(project, tests).toJson()},
                    {"functions", buildPerFunctionTable(project, test).toJson()}});
    else if (invocation.hasOption("--by"))
        printTable(invocation,
                   invocation.getValue("--by") == "test" ? buildPerTestTable(project, tests)
                                                         : buildPerFunctionTable(project, test),
                   {});
    else
        printTable(invocation, buildSummaryTable(project, test), {});
    return Success;
}

} // namespace

CommandSpec createCoverageCommand()
{
    return {"coverage",
            Tr::tr("Show the baseline's coverage"),
            {{"--test", "ID", Tr::tr("Of one test instead of the suite")},
             {"--by",
              "ROW",
              Tr::tr("A row for each test or function"),
              Option::Arity::One,
              {"test", "function"}},
             createFormatOption()},
            executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
