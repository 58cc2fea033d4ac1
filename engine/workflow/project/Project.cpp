#include "workflow/project/Project.h"

#include "core/Files.h"
#include "store/ConfigFile.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/UserDataFiles.h"
#include "workflow/project/ImportedRuns.h"
#include "workflow/project/StaticTestInfo.h"

#include <QDir>

namespace faultline {

namespace {

std::vector<std::shared_ptr<const TestMatrix>>
removeNulls(std::vector<std::shared_ptr<const TestMatrix>> matrices)
{
    std::erase(matrices, nullptr);
    return matrices;
}

Suite composeSuite(const Results &results, const QStringList &newTests, const UserData &userData)
{
    Suite suite = results.baseline ? results.baseline->suite : Suite();
    const auto addTests = [&](const QStringList &ids) {
        for (const QString &id : ids)
            suite.addTest(id);
    };
    addTests(newTests);
    if (results.importedCoverage)
        addTests(results.importedCoverage->tests);
    // Faults imported for an earlier baseline must not restore tests that have since been removed.
    const bool listsTests = std::ranges::any_of(
        userData.tests, [](const TestMetadata &metadata) { return metadata.position.has_value(); });
    const auto isListed = [&](const QString &id) {
        return userData.tests.value(id).position.has_value();
    };
    if (results.importedFaults && suite.empty() &&
        !(listsTests && std::ranges::all_of(results.importedFaults->tests, isListed)))
        addTests(results.importedFaults->tests);
    std::multimap<double, QString> idsByPosition;
    for (const auto &[id, metadata] : userData.tests.asKeyValueRange()) {
        if (metadata.position)
            idsByPosition.emplace(*metadata.position, id);
    }
    for (const auto &[position, id] : idsByPosition)
        suite.addTest(id);

    for (const auto &[id, metadata] : userData.tests.asKeyValueRange()) {
        if (const auto index = suite.findTest(id)) {
            TestCase &test = suite[*index];
            test.duration = metadata.duration ? metadata.duration : test.duration;
            test.obsolete = metadata.obsolete;
            test.isManuallySelected = metadata.isManuallySelected;
            test.description = metadata.description;
        }
    }
    const QString run = PlanSettings(userData.settings).run;
    for (const auto &[id, entries] : userData.runs.asKeyValueRange()) {
        const auto index = suite.findTest(id);
        if (!index)
            continue;
        TestCase &test = suite[*index];
        const RunEntry imported = getLatestImportedEntry(entries);
        test.outcome = test.outcome == Outcome::NotRun ? imported.outcome : test.outcome;
        test.hasManualOutcome = entries[run].outcome != Outcome::NotRun;
        test.outcome = test.hasManualOutcome ? entries[run].outcome : test.outcome;
        for (const RunEntry &entry : QList{entries[run], imported} + entries.values())
            test.duration = test.duration ? test.duration : entry.duration;
    }
    return suite;
}

std::vector<Dependencies::Link> buildDependencyLinks(const Suite &suite, const UserData &userData)
{
    std::multimap<double, Dependencies::Link> declared;
    for (const auto &[id, prerequisites] : userData.dependencies.asKeyValueRange()) {
        for (const auto &[prerequisite, dependency] : prerequisites.asKeyValueRange()) {
            if (suite.findTest(id) && suite.findTest(prerequisite))
                declared.insert(
                    {dependency.position,
                     {*suite.findTest(prerequisite), *suite.findTest(id), dependency.closed}});
        }
    }
    std::vector<Dependencies::Link> links;
    links.reserve(declared.size());
    for (const auto &[position, link] : declared)
        links.push_back(link);
    for (Index test = 0; test < suite.size(); ++test) {
        for (const QString &id : suite[test].prerequisites) {
            if (const auto prerequisite = suite.findTest(id);
                prerequisite && prerequisite != test &&
                !userData.dependencies.value(suite[test].id).contains(id))
                links.push_back({*prerequisite, test, false});
        }
    }
    return links;
}

} // namespace

const LevelCoverage &CoverageLevels::getCoverage(Level level, const TaskContext &context) const
{
    std::call_once(m_once[size_t(level)], [&] {
        m_levels[size_t(level)] = computeLevelCoverage(m_baseline->coverage, level,
                                                       m_baseline->coverage.measured, context);
    });
    return m_levels[size_t(level)];
}

Project::Project(QString projectDirectory, Results results, UserData userData,
                 std::shared_ptr<const StaticTestInfo> sources)
    : directory(std::move(projectDirectory)), results(std::move(results)),
      userData(std::move(userData)), sources(std::move(sources))
{
    if (this->results.baseline)
        levels = std::make_shared<const CoverageLevels>(this->results.baseline);
    computeDerivedData();
}

Project Project::replaceUserData(UserData newUserData) const
{
    Project project = *this;
    project.userData = std::move(newUserData);
    const auto getSuiteInputs = [](const UserData &data) {
        return std::tuple(data.tests, data.runs, data.dependencies, data.faultEdits,
                          data.coverageEdits, PlanSettings(data.settings).run);
    };
    if (getSuiteInputs(project.userData) == getSuiteInputs(userData))
        project.m_lazy = std::make_shared<LazyState>();
    else
        project.computeDerivedData();
    return project;
}

Project Project::replaceSources(std::shared_ptr<const StaticTestInfo> staticInfo) const
{
    Project project = *this;
    project.sources = std::move(staticInfo);
    if (project.sources->getNewTests() != (sources ? sources->getNewTests() : QStringList()))
        project.computeDerivedData();
    return project;
}

void Project::computeDerivedData()
{
    suite = composeSuite(results, sources ? sources->getNewTests() : QStringList(), userData);
    dependencies =
        std::make_shared<const Dependencies>(suite, buildDependencyLinks(suite, userData));
    m_lazy = std::make_shared<LazyState>();
    faults = mergeTestMatrices(suite, removeNulls({results.faultyVersions, results.importedFaults}),
                               userData.faultEdits);
    coverageMatrix =
        mergeTestMatrices(suite, removeNulls({results.importedCoverage}), userData.coverageEdits);
}

std::shared_ptr<const SparseBoolMatrix> Project::getCoverageMatrix(Level level,
                                                                   const TaskContext &context) const
{
    if (!levels)
        return {coverageMatrix, &coverageMatrix->entries};
    const SparseBoolMatrix &measured = levels->getCoverage(level, context).matrix;
    if (measured.getRowCount() == suite.size())
        return {levels, &measured};
    auto padded = std::make_shared<SparseBoolMatrix>(measured);
    while (padded->getRowCount() < suite.size())
        padded->appendRow({});
    return padded;
}

std::shared_ptr<const TestMatrix> Project::buildFailureFaults() const
{
    TestMatrixEdits failures;
    for (const TestCase &test : suite) {
        if (isFailure(test.outcome))
            failures[test.id][test.id] = true;
    }
    return mergeTestMatrices(suite, {}, failures);
}

const Planning &Project::getPlanning() const
{
    std::call_once(m_lazy->planningOnce,
                   [&] { m_lazy->planning.emplace(suite, userData, *dependencies); });
    return *m_lazy->planning;
}

std::shared_ptr<const TestMatrix> Project::getMutantFaults() const
{
    std::call_once(m_lazy->mutantsOnce, [&] {
        m_lazy->mutantFaults =
            results.mutants ? results.mutants->toFaultMatrix(suite) : mergeTestMatrices(suite, {});
    });
    return m_lazy->mutantFaults;
}

Indices Project::getActiveTests() const
{
    Indices tests = makeIndexRange(suite.size());
    std::erase_if(tests, [&](Index test) { return suite[test].obsolete; });
    return tests;
}

Project loadProject(const QString &projectDirectory)
{
    requireProjectDirectory(projectDirectory);
    removeLegacyCache(projectDirectory);
    return {QDir(projectDirectory).absolutePath(), loadResults(projectDirectory),
            loadUserData(projectDirectory)};
}

std::optional<Config> loadConfig(const QString &projectDirectory)
{
    const QString path = getConfigPath(projectDirectory);
    return QFile::exists(path) ? std::optional(parseConfig(readText(path), path)) : std::nullopt;
}

} // namespace faultline
