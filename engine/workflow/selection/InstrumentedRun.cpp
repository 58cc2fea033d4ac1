#include "workflow/selection/InstrumentedRun.h"

#include "analysis/diff/CoverageRemapper.h"
#include "analysis/impact/ImpactPropagator.h"
#include "analysis/impact/InitializerCoverage.h"
#include "core/Tr.h"
#include "runners/Environments.h"
#include "runners/RunnerRegistry.h"
#include "workflow/project/StaticTestInfo.h"

namespace faultline {

namespace {

// Marks functions in directories that no test imports from (scripts, examples, documentation) as
// test code, so that they do not lower coverage percentages.
void excludeUnusedDirectories(Coverage &coverage)
{
    const auto getRootDirectory = [](const QString &path) {
        return path.section('/', 0, path.startsWith("src/") ? 1 : 0);
    };
    QSet<QString> usedDirectories;
    for (size_t test = 0; test <= coverage.files.size(); ++test) {
        for (const FileAccess &access :
             test < coverage.files.size() ? coverage.files[test] : coverage.sharedFiles) {
            if (access.kind == FileAccess::Kind::Loaded)
                usedDirectories << getRootDirectory(access.path);
        }
    }
    for (CoveredFunction &function : coverage.functions)
        function.isTestCode |= !usedDirectories.contains(getRootDirectory(function.file));
}

// Returns the paths of the modules that tests have loaded and that are imported inside a function
// or a conditional.
QStringList findLazyImports(const Program &program, const Project &project)
{
    if (!project.results.baseline)
        return {};
    QSet<QString> importedNames;
    for (const auto &[path, file] : program)
        importedNames += findLanguage(path)->findLazyImportNames(file->source);
    QStringList paths;
    for (const auto &[path, file] : program) {
        if (importedNames.contains(getModuleName(path)) &&
            isInUse(project.results.baseline->coverage, path))
            paths << path;
    }
    return paths;
}

} // namespace

InstrumentedRun::InstrumentedRun(const Project &project, const Config &config,
                                 const ChangeAnalyzer &analyzer, Workspace &workspace,
                                 const TaskContext &context)
    : m_project(project), m_config(config), m_analyzer(analyzer),
      m_topDirectory(workspace.getLayout().getTopDirectory()),
      m_program(analyseSnapshot(analyzer.getSnapshot(), context, createSourceFilter(config))),
      m_baselineSuite(project.results.baseline ? project.results.baseline->suite : Suite())
{
    // Build tools do not detect a changed compiler or library.
    if (analyzer.hasEnvironmentChanged())
        workspace.clearBuild();
    workspace.checkOutSnapshot(analyzer.getSnapshot(), config, context);
    m_runner = getRunnerDescriptor(config).startRunner(
        {config, workspace, m_program, m_baselineSuite, findLazyImports(m_program, project)},
        context);
    m_changes = analyzer.selectTests(&m_runner->getTests(), m_runner->getBrokenModules());
    Results results = project.results;
    results.baseline = std::make_shared<const Baseline>(remapBaseline());
    m_pendingProject =
        std::make_shared<const Project>(project.directory, results, project.userData,
                                        std::make_shared<const StaticTestInfo>(m_program));
}

Baseline InstrumentedRun::remapBaseline() const
{
    const auto &oldBaseline = m_project.results.baseline;
    Baseline newBaseline{.snapshot = m_analyzer.getSnapshot(),
                         .buildDefinitionHash = m_config.computeBuildDefinitionHash(),
                         .coverage = m_runner->getCoverageLayout()};
    newBaseline.snapshot.label = Tr::tr("baseline");
    static const Coverage emptyCoverage;
    const CoverageRemapper remapper(oldBaseline ? oldBaseline->coverage : emptyCoverage,
                                    newBaseline.coverage, m_analyzer.getBaselineDiff());
    for (const ListedTest &listed : m_runner->getTests()) {
        const std::optional<Index> oldIndex = m_baselineSuite.findTest(listed.id);
        TestCase &test = newBaseline.suite[newBaseline.suite.addTest(listed.id)];
        if (oldIndex)
            test = m_baselineSuite[*oldIndex];
        test.definitionHash = listed.definitionHash;
        test.prerequisites = listed.prerequisites;
        newBaseline.coverage.appendTest(
            oldIndex ? remapper.remapCoverage(oldBaseline->coverage.getTestCoverage(*oldIndex))
                     : TestCoverage());
    }
    // Obsolete tests also become pending: if reactivated, they have not run on this change.
    for (const TestClassification &classification : m_changes.classifications) {
        if (const auto test = newBaseline.suite.findTest(classification.test);
            test && classification.testClass != TestClass::Reusable &&
            newBaseline.suite[*test].pendingReason.isEmpty())
            newBaseline.suite[*test].pendingReason = classification.reason;
    }
    return newBaseline;
}

Indices InstrumentedRun::getSelectedTests() const
{
    Indices tests = m_changes.selectedIn(m_pendingProject->results.baseline->suite);
    std::ranges::sort(tests);
    return tests;
}

std::vector<TestResult> InstrumentedRun::executeTests(Indices order, RunLimits limits,
                                                      const ResultListener &listener,
                                                      const TaskContext &context)
{
    Suite suite = m_pendingProject->suite;
    for (Index test = 0; test < suite.size(); ++test) {
        suite[test].prerequisites.clear();
        for (const Index prerequisite : m_pendingProject->dependencies->getPrerequisites(test)) {
            if (prerequisite < m_runner->getTests().size())
                suite[test].prerequisites << suite[prerequisite].id;
        }
    }
    std::erase_if(order, [&](Index test) { return test >= m_runner->getTests().size(); });
    // The runner does not know the user-declared dependencies, so only serial execution in `order`
    // satisfies them.
    limits.jobCount = !m_project.userData.dependencies.isEmpty() ? 1
                      : limits.jobCount > 0                      ? limits.jobCount
                                                                 : m_config.jobCount;
    return runTests(*m_runner, suite, std::move(order), limits, listener, context);
}

Baseline InstrumentedRun::buildBaseline(std::vector<TestResult> results)
{
    const Baseline &pendingBaseline = *m_pendingProject->results.baseline;
    Baseline newBaseline{.snapshot = pendingBaseline.snapshot,
                         .buildDefinitionHash = pendingBaseline.buildDefinitionHash,
                         .suite = pendingBaseline.suite,
                         .coverage = m_runner->getCoverageLayout()};
    Coverage &coverage = newBaseline.coverage;
    TestCoverage shared = m_runner->collectSharedCoverage();
    if (std::optional<TestCoverage> loading = m_runner->getLoadCoverage()) {
        loading->normalizeEntities();
        std::vector<std::pair<QString, TestCoverage *>> executedTests;
        coverage.sharedFiles = shared.files + loading->files;
        for (Index test = 0; test < results.size(); ++test) {
            results[test].coverage.normalizeEntities();
            coverage.sharedFiles += results[test].coverage.files;
            if (results[test].outcome != Outcome::NotRun)
                executedTests.emplace_back(newBaseline.suite[test].id, &results[test].coverage);
        }
        shared.mergeCoverage(
            {.possible = attributeInitializerCoverage(m_program, coverage, *loading, executedTests),
             .files = loading->files,
             .isComplete = loading->isComplete});
        coverage.loadTimeEntities = loading->measured;
        coverage.loadTimeEntities.append_range(loading->possible);
    }
    coverage.sharedEntities = shared.measured;
    coverage.sharedEntities.append_range(shared.possible);
    coverage.sharedFiles = shared.files;
    if (!shared.isComplete)
        coverage.sharedFiles << makeUnknownFileAccess();

    for (Index index = 0; index < results.size(); ++index) {
        TestResult &result = results[index];
        TestCase &test = newBaseline.suite[index];
        if (result.outcome != Outcome::NotRun) {
            test.outcome = result.outcome;
            test.duration = result.seconds;
            test.message = result.message;
            test.hasCoverage = result.coverage.isComplete;
            test.pendingReason = {};
        }
        coverage.appendTest(result.outcome == Outcome::NotRun
                                ? pendingBaseline.coverage.getTestCoverage(index)
                                : std::move(result.coverage));
    }
    if (getRunnerDescriptor(m_config).language.getTraits().executesDeclarations)
        excludeUnusedDirectories(coverage);
    const auto &oldBaseline = m_project.results.baseline;
    newBaseline.environment = captureEnvironment(m_config,
                                                 oldBaseline && !m_analyzer.hasEnvironmentChanged()
                                                     ? oldBaseline->environment
                                                     : Environment(),
                                                 m_runner->getInstalledFiles(), m_topDirectory);
    return newBaseline;
}

QStringList InstrumentedRun::getWarnings() const
{
    return collectParseWarnings(m_program, [&](const FlowGraph &graph) {
        return !isTestPath(graph.file) &&
               m_runner->getCoverageLayout().findFunction(graph.file, graph.info.name) != nullptr;
    });
}

} // namespace faultline
