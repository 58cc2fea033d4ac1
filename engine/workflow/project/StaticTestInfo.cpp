#include "workflow/project/StaticTestInfo.h"

#include "analysis/source/Snapshots.h"
#include "runners/RunnerRegistry.h"

namespace faultline {

const StaticReachability &StaticTestInfo::getReachability(const TaskContext &context) const
{
    std::call_once(m_once, [&] {
        m_reachability.emplace(m_program.empty() ? analyseSnapshot(m_version, context)
                                                 : std::move(m_program));
    });
    return *m_reachability;
}

std::shared_ptr<const StaticTestInfo> readStaticTestInfo(const Project &project,
                                                         const TaskContext &context)
{
    const std::optional<Config> config = loadConfig(project.directory);
    SourceSnapshot workingTree =
        readDirectorySnapshot(project.directory, config ? config->include : QStringList(), context);
    const auto &baseline = project.results.baseline;
    const SourceSnapshot baselineSnapshot = baseline ? baseline->snapshot : SourceSnapshot();
    const auto isChangedFile = [&](const QString &path) {
        return !baselineSnapshot.files.contains(path) || !workingTree.files.contains(path) ||
               !baselineSnapshot.files.at(path).hasSameContentAndMode(workingTree.files.at(path));
    };
    // Tests found in the sources are not added to a suite that a table or faultline.toml defines.
    const bool isListedElsewhere =
        baseline ? config && getRunnerDescriptor(*config).listsTestsInConfig
                 : !project.suite.empty() &&
                       (!project.sources || project.sources->getNewTests().isEmpty());
    QStringList newTests = isListedElsewhere
                               ? QStringList()
                               : listTestIds(analyseSnapshot(workingTree, context, isChangedFile));
    if (baseline && !newTests.isEmpty()) {
        const QStringList oldTests =
            listTestIds(analyseSnapshot(baselineSnapshot, context, isChangedFile));
        QSet<QString> knownIds(oldTests.begin(), oldTests.end());
        for (const TestCase &test : baseline->suite)
            knownIds << stripTestParameters(test.id);
        newTests.removeIf([&](const QString &id) { return knownIds.contains(id); });
    }
    return std::make_shared<const StaticTestInfo>(std::move(workingTree), newTests);
}

bool hasEstimatedCoverage(const Project &project, Index test)
{
    const TestCase &testCase = project.suite[test];
    return project.levels && project.sources && testCase.outcome == Outcome::NotRun &&
           (test < project.results.baseline->suite.size() ||
            project.sources->getNewTests().contains(testCase.id));
}

SparseBoolMatrix estimateCoverage(const Project &project, IndexSpan tests, Level level)
{
    const Coverage &coverage = project.results.baseline->coverage;
    const LevelCoverage &columns = project.levels->getCoverage(level);
    // At class level, a column is associated with the first function of its class.
    const auto buildKey = [&](const QString &file, const QString &owner, const QString &name) {
        return QString(file + ':' + (level == Level::Class ? owner : name));
    };
    QHash<QString, Indices> columnsByKey;
    for (Index column = 0; column < columns.functionByColumn.size(); ++column) {
        const CoveredFunction &function = coverage.functions[columns.functionByColumn[column]];
        columnsByKey[buildKey(function.file, function.owner, function.name)].push_back(column);
    }
    const auto measured = project.getCoverageMatrix(level);
    SparseBoolMatrix rows({}, measured->getColumnCount());
    for (const Index test : tests) {
        Indices row(measured->getRow(test).begin(), measured->getRow(test).end());
        for (const Index function :
             hasEstimatedCoverage(project, test)
                 ? project.sources->getReachability().findReachableFunctions(project.suite[test].id)
                 : Indices()) {
            const auto &graph =
                project.sources->getReachability().getCallGraph().getFunctions()[function];
            row.append_range(
                columnsByKey.value(buildKey(graph->file, graph->info.owner, graph->info.name)));
        }
        rows.appendRow(row);
    }
    return rows;
}

} // namespace faultline
