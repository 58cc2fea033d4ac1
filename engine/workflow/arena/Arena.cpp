#include "workflow/arena/Arena.h"

#include "analysis/impact/ChangeSites.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "workflow/project/RunHistoryLoader.h"
#include "workflow/project/Search.h"
#include "workflow/project/StaticTestInfo.h"

namespace faultline {

namespace {

template<typename ValueGetter>
auto mapTests(IndexSpan tests, const ValueGetter &getValue)
{
    std::vector<decltype(getValue(0))> values(tests.size());
    std::ranges::transform(tests, values.begin(), getValue);
    return values;
}

StaticInput buildStaticInput(const Project &project, IndexSpan tests, const TaskContext &context)
{
    const StaticReachability &reachability = project.sources->getReachability(context);
    StaticInput input;
    for (const auto &function : reachability.getCallGraph().getFunctions())
        input.statementCounts.push_back(std::max<size_t>(function->countStatements(), 1));
    for (const Index test : tests) {
        input.reachableFunctions.appendRow(
            reachability.findReachableFunctions(project.suite[test].id));
        input.groups << getTestGroup(project.suite[test].id);
    }
    return input;
}

std::shared_ptr<const SparseBoolMatrix> buildCoverageMatrix(const Project &project, IndexSpan tests,
                                                            Level level, const TaskContext &context)
{
    if (std::ranges::any_of(tests, [&](Index test) { return hasEstimatedCoverage(project, test); }))
        return std::make_shared<const SparseBoolMatrix>(estimateCoverage(project, tests, level));
    const auto suiteMatrix = project.getCoverageMatrix(level, context);
    return tests.size() == suiteMatrix->getRowCount() && std::ranges::is_sorted(tests)
               ? suiteMatrix
               : std::make_shared<const SparseBoolMatrix>(suiteMatrix->selectRows(tests));
}

std::vector<std::pair<Index, Index>> getSliceSizes(const Project &project, IndexSpan tests)
{
    const Slices &slices = *project.results.slices;
    std::vector<std::pair<Index, Index>> sizes(project.suite.size());
    for (qsizetype row = 0; row < slices.tests.size(); ++row) {
        if (const auto test = project.suite.findTest(slices.tests[row]))
            sizes[*test] = {slices.getMatrix(SliceKind::Execution).getRow(row).size(),
                            slices.getMatrix(SliceKind::Relevant).getRow(row).size()};
    }
    return mapTests(tests, [&](Index test) { return sizes[test]; });
}

bool hasCompleteKillSets(const Mutants *mutants)
{
    return mutants && std::ranges::any_of(mutants->all, [](const Mutant &mutant) {
               return mutant.hasAllKillers && mutant.isDetected();
           });
}

} // namespace

bool OrderRequest::usesKnownFaults() const
{
    return !technique.isEmpty() && getTechnique(technique).usesFaultMatrix();
}

Arena::Arena(std::shared_ptr<const Project> sourceProject, const Indices &requestedTests,
             FaultSource requestedSource, std::uint64_t seed,
             std::shared_ptr<const Changes> sourceChanges)
    : project(std::move(sourceProject)),
      tests(project->dependencies->includePrerequisites(requestedTests)), faults(project->faults),
      source(requestedSource), seed(seed), changes(std::move(sourceChanges)),
      m_mutants(project->results.mutants)
{
    const auto hasDefects = [&] {
        return (!project->userData.defects.isEmpty() || !project->userData.runs.isEmpty()) &&
               !project->getPlanning().defects.releases.isEmpty();
    };
    if (source == FaultSource::Automatic)
        source = !faults->empty()                   ? FaultSource::Recorded
                 : hasDefects()                     ? FaultSource::Defects
                 : hasInput(RequiredInput::Mutants) ? FaultSource::Mutants
                 : std::ranges::any_of(project->suite, isFailure, &TestCase::outcome)
                     ? FaultSource::Failures
                     : FaultSource::Recorded;
    if (source == FaultSource::Mutants)
        faults = project->getMutantFaults();
    else if (source != FaultSource::Recorded)
        faults = source == FaultSource::Defects ? project->getPlanning().defects.faults
                                                : project->buildFailureFaults();
}

Arena Arena::prepareForScoring(const std::vector<OrderRequest> &orders) const
{
    Arena arena = *this;
    arena.m_isScored = true;
    arena.m_failureModel = std::make_shared<LazyFailureModel>();
    // The selection includes previously failed tests, so it would leak the faults.
    if (source == FaultSource::Failures)
        arena.changes.reset();
    const auto learnsFromMutants = [](const OrderRequest &order) {
        return getTechnique(order.technique).requiresInput(RequiredInput::Mutants);
    };
    if (source == FaultSource::Mutants && m_mutants &&
        std::ranges::any_of(orders, learnsFromMutants)) {
        arena.m_mutants =
            std::make_shared<const Mutants>(project->results.mutants->sampleHalf(seed, true));
        arena.faults =
            project->results.mutants->sampleHalf(seed, false).toFaultMatrix(project->suite);
    }
    return arena;
}

Arena Arena::prepareForReplay() const
{
    Arena arena = *this;
    arena.m_isReplay = true;
    arena.source = FaultSource::Failures;
    arena.changes.reset();
    return arena;
}

void Arena::setFailureModel(std::shared_ptr<const FailureModel> model)
{
    m_failureModel = std::make_shared<LazyFailureModel>();
    std::call_once(m_failureModel->once, [&] { m_failureModel->model = std::move(model); });
}

const FailureModel &Arena::getFailureModel() const
{
    std::call_once(m_failureModel->once, [&] {
        RunHistory history = loadRunHistory(
            *project, m_isScored && source == FaultSource::Defects
                          ? std::optional(project->getPlanning().defects.evaluatedRelease)
                          : std::nullopt);
        // A test keeps its result until it runs again, so the current failures may span several
        // runs.
        if (m_isScored && source == FaultSource::Failures) {
            std::vector<bool> isHidden(project->suite.size());
            size_t runCount = history.size();
            for (size_t run = history.size(); run-- > 0;) {
                for (const Execution &execution : history[run]) {
                    runCount = execution.failed && !isHidden[execution.test] ? run : runCount;
                    isHidden[execution.test] = true;
                }
            }
            history.resize(runCount);
        }
        auto model = std::make_shared<FailureModel>(project->suite.size());
        for (const std::vector<Execution> &run : history)
            model->recordRun(run);
        m_failureModel->model = std::move(model);
    });
    return *m_failureModel->model;
}

bool Arena::hasInput(RequiredInput requiredInput) const
{
    const UserData &userData = project->userData;
    switch (requiredInput) {
    case RequiredInput::Coverage:
        return project->hasCoverage();
    case RequiredInput::Faults:
        return m_isReplay || !faults->empty();
    case RequiredInput::Risk:
        return !m_isReplay && (!userData.answers.isEmpty() || !userData.defects.isEmpty() ||
                               std::ranges::any_of(userData.tests, [](const TestMetadata &test) {
                                   return test.costs[CustomerCost] || test.costs[VendorCost];
                               }));
    case RequiredInput::Requirements:
        return !m_isReplay && std::ranges::any_of(userData.tests, [](const TestMetadata &test) {
            return !test.requirements.isEmpty();
        });
    case RequiredInput::Dependencies:
        return !project->dependencies->getLinks().empty();
    case RequiredInput::ClosedDependencies:
        return project->dependencies->hasClosedDependency();
    case RequiredInput::Sources:
        return project->sources != nullptr;
    case RequiredInput::Mutants:
        return hasCompleteKillSets(project->results.mutants.get());
    case RequiredInput::Slices:
        return project->results.slices != nullptr;
    case RequiredInput::Change:
        return changes && changes->changeSites && !changes->diff.files.empty();
    case RequiredInput::History:
        break;
    }
    return !userData.runs.isEmpty() || (project->results.baseline && !project->directory.isEmpty());
}

ScoringInput Arena::buildScoringInput() const
{
    if (source == FaultSource::Defects)
        return {faults->entries, project->suite.getCosts(),
                project->getPlanning().defects.severities};
    ScoringInput scoring{faults->entries, project->suite.getCosts(), {}};
    for (const QString &fault : faults->columns)
        scoring.severities.push_back(project->userData.severities.value(fault, 1));
    return scoring;
}

// Returns the duration of each test. A test with no recorded duration gets the mean duration.
std::vector<double> Arena::computeCosts() const
{
    const std::vector<FailurePrediction> predictions =
        m_isReplay ? getFailureModel().predictFailures(tests) : std::vector<FailurePrediction>();
    const auto durations = mapTests(makeIndexRange(tests.size()), [&](Index index) {
        return m_isReplay ? predictions[index].seconds : project->suite[tests[index]].duration;
    });
    double sum = 0;
    double count = 0;
    for (const std::optional<double> seconds : durations) {
        sum += seconds.value_or(0);
        count += seconds ? 1 : 0;
    }
    return mapTests(makeIndexRange(tests.size()), [&](Index index) {
        return durations[index].value_or(count > 0 ? sum / count : 1);
    });
}

ChangeInput Arena::buildChangeInput() const
{
    const ChangeSites &changeSites = *changes->changeSites;
    std::vector<bool> isSelected(project->suite.size());
    for (const Index test : changes->selectedIn(project->suite))
        isSelected[test] = true;
    ChangeInput input{SparseBoolMatrix({}, changeSites.weights.size()), changeSites.weights, {}};
    for (const Index test : tests) {
        const QString &id = project->suite[test].id;
        Indices sites = changeSites.sitesByTest.value(id);
        if (hasEstimatedCoverage(*project, test)) {
            const StaticReachability &reachability = project->sources->getReachability();
            for (const Index function : reachability.findReachableFunctions(id)) {
                const auto &graph = reachability.getCallGraph().getFunctions()[function];
                sites.append_range(
                    changeSites.sitesByFunction.value(graph->file + ':' + graph->info.name));
            }
            // The test is itself new code, and presumably targets the other new code.
            sites.push_back(input.weights.size());
            input.weights.push_back(0.5);
        }
        input.matrix.appendRow(sites);
        input.isSelected.push_back(isSelected[test]);
    }
    return input;
}

OrderingInput Arena::buildOrderingInput(const TaskContext &context) const
{
    const Project &sourceProject = *project;
    return {.testCount = tests.size(),
            .seed = seed,
            .hasInput = [this](RequiredInput requiredInput) { return hasInput(requiredInput); },
            .getCoverage =
                [&, context](Level level) {
                    return buildCoverageMatrix(sourceProject, tests, level, context);
                },
            .coverageHasLevels = sourceProject.levels != nullptr,
            .getCosts = [this] { return computeCosts(); },
            .getExposures =
                [&] {
                    return mapTests(tests, [&](Index test) {
                        return sourceProject.getPlanning().risks[test].getExposure();
                    });
                },
            .getPriorities =
                [&](bool byCount) {
                    return mapTests(
                        tests,
                        [priorities = sourceProject.getPlanning().port.computeWeightedPriorities(
                             byCount)](Index test) { return priorities[test]; });
                },
            .getPriorityClasses =
                [&] {
                    return mapTests(tests, [&](Index test) {
                        return sourceProject.userData.tests.value(sourceProject.suite[test].id)
                            .priorityClass;
                    });
                },
            .getDependencies = [&] { return sourceProject.dependencies->restrictToTests(tests); },
            .getStaticReachability =
                [&, context] { return buildStaticInput(sourceProject, tests, context); },
            .getFepTable = [&] { return FepTable(*m_mutants, sourceProject.suite, tests); },
            .getSliceSizes = [&] { return getSliceSizes(sourceProject, tests); },
            .getFailurePredictions = [this] { return getFailureModel().predictFailures(tests); },
            .getChange = [this] { return buildChangeInput(); },
            .getTestTexts = [&] { return buildTestTexts(sourceProject, tests); },
            .computeChangeSimilarities =
                [&](const TaskContext &context) {
                    std::vector<double> scores(sourceProject.suite.size());
                    for (const SearchHit &hit :
                         searchTests(sourceProject, extractChangeText(changes->diff), context))
                        scores[hit.test] = hit.score;
                    return mapTests(tests, [&](Index test) { return scores[test]; });
                }};
}

Arena buildArena(const std::shared_ptr<const Project> &project,
                 const std::shared_ptr<const Changes> &changes, const ArenaOptions &options)
{
    const bool usesSelection = options.selectedOnly && changes && changes->hasSelection;
    return {project,
            usesSelection ? changes->selectedIn(project->suite) : project->getActiveTests(),
            options.faultSource, options.seed, changes};
}

QString formatMissingInput(RequiredInput requiredInput)
{
    return std::array{
        Tr::tr("%1 needs coverage: collect it, or import a coverage file."),
        Tr::tr("%1 needs faults: generate mutants, import a fault file, or collect with faulty "
               "versions."),
        Tr::tr("%1 needs costs or defects: answer the questionnaire, or import a table of either."),
        Tr::tr("%1 needs tests that are mapped to requirements."),
        Tr::tr("%1 needs dependencies between tests."),
        Tr::tr("%1 needs closed dependencies between tests."),
        Tr::tr("%1 needs a directory with the sources of the tests."),
        Tr::tr("%1 needs mutants, with all the tests that kill each."),
        Tr::tr("%1 needs relevant slices, which are traced for C and C++."),
        Tr::tr("%1 needs a change since the baseline."),
        Tr::tr("%1 needs earlier runs: run the tests, or import a history file.")}[size_t(
        requiredInput)];
}

} // namespace faultline
