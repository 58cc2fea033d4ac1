#include "risk/Plan.h"

#include "metrics/Apfd.h"
#include "metrics/SetScores.h"

#include <numeric>
#include <queue>

namespace faultline {

namespace {

size_t computeQuota(size_t totalCount, double fraction)
{
    return size_t(std::ceil(double(totalCount) * fraction - 1e-9));
}

double sumTestValues(IndexSpan tests, const std::vector<double> &values)
{
    return std::transform_reduce(tests.begin(), tests.end(), 0.0, std::plus(),
                                 [&](Index test) { return values[test]; });
}

SelectionScores scoreSelection(IndexSpan order, const std::vector<double> &exposures,
                               const std::vector<double> &costs, const DefectHistory &defects)
{
    const SparseBoolMatrix deduplicated(std::vector<Indices>{{order.begin(), order.end()}});
    const IndexSpan tests = deduplicated.getRow(0);
    const SparseBoolMatrix &faults = defects.faults->entries;
    Indices revealingTests = makeIndexRange(faults.getRowCount());
    std::erase_if(revealingTests, [&](Index test) { return faults.getRow(test).empty(); });
    const auto computeRatio = [](double numerator, double denominator) {
        return denominator > 0 ? std::optional(numerator / denominator) : std::nullopt;
    };
    const double exposure = sumTestValues(tests, exposures);
    return {
        tests.size(),
        sumTestValues(order, costs),
        computeRatio(exposure, std::reduce(exposures.begin(), exposures.end())),
        computeRatio(exposure, double(tests.size())),
        computeRatio(
            double(scoreOrder(tests, {faults, costs, defects.severities}).getDetectedFaultCount()),
            double(faults.getColumnCount())),
        scoreSet(tests, revealingTests).recall};
}

// Greedy ranking: repeatedly selects the scenario with the highest exposure and sets the exposures
// of its tests to 0.
std::vector<ScenarioRound> rankScenarios(const Suite &suite, const ByName<Scenario> &scenarios,
                                         std::vector<double> exposures,
                                         const std::vector<double> &costs,
                                         const Dependencies &dependencies,
                                         const PlanSettings &settings)
{
    const QStringList names = scenarios.keys();
    std::vector<Indices> scenarioTests;
    std::priority_queue<std::tuple<double, double, qsizetype>> upperBounds;
    for (const Scenario &scenario : scenarios) {
        Indices tests;
        for (const QString &id : scenario.tests) {
            if (const auto test = suite.findTest(id))
                tests.push_back(*test);
        }
        scenarioTests.push_back(
            dependencies.getLinks().empty() ? tests : dependencies.includePrerequisites(tests));
        upperBounds.emplace(sumTestValues(scenarioTests.back(), exposures), -scenario.position,
                            qsizetype(scenarioTests.size()) - 1);
    }
    std::vector<ScenarioRound> rounds;
    double remainingLimit = settings.budget
                                ? *settings.budget + 1e-9
                                : double(computeQuota(scenarioTests.size(), settings.quota));
    while (!upperBounds.empty()) {
        const auto [upperBound, position, index] = upperBounds.top();
        upperBounds.pop();
        if (const double exposure = sumTestValues(scenarioTests[index], exposures);
            exposure < upperBound) {
            upperBounds.emplace(exposure, position, index);
            continue;
        }
        const double seconds =
            scenarios[names[index]].duration.value_or(sumTestValues(scenarioTests[index], costs));
        remainingLimit -= settings.budget ? seconds : 1;
        rounds.push_back({names[index], upperBound, seconds, remainingLimit >= 0});
        for (const Index test : scenarioTests[index])
            exposures[test] = 0;
    }
    return rounds;
}

} // namespace

Plan::Plan(const Suite &suite, const UserData &userData, const std::vector<TestRisk> &risks,
           const Dependencies &dependencies, const DefectHistory &defects,
           const PlanSettings &settings)
    : isSelected(suite.size())
{
    const std::vector<double> costs = suite.getCosts();
    std::vector<double> exposures(suite.size());
    Indices manualSelection;
    for (Index test = 0; test < suite.size(); ++test) {
        if (suite[test].obsolete)
            continue;
        ranking.push_back(test);
        totalExposure += exposures[test] = risks[test].getExposure();
        const bool hasManualOutcome =
            suite[test].hasManualOutcome &&
            (isPass(suite[test].outcome) || isFailure(suite[test].outcome));
        remainingExposure += hasManualOutcome ? 0 : exposures[test];
        if (suite[test].isManuallySelected)
            manualSelection.push_back(test);
    }
    std::ranges::stable_sort(ranking, std::greater(), [&](Index test) { return exposures[test]; });

    Indices candidates = ranking;
    std::ranges::stable_sort(candidates, {}, [&](Index test) { return risks[test].priorityClass; });
    double remainingLimit = settings.budget ? *settings.budget + 1e-9
                                            : double(computeQuota(ranking.size(), settings.quota));
    Indices selectedTests;
    for (const Index test : candidates) {
        if (isSelected[test] || (remainingLimit < 0 && risks[test].priorityClass > 1))
            continue;
        const Indices steps = dependencies.getRequiredSteps(test, isSelected);
        const double addedCost = settings.budget
                                     ? sumTestValues(steps, costs)
                                     : double(std::ranges::count_if(
                                           SparseBoolMatrix(std::vector<Indices>{steps}).getRow(0),
                                           [&](Index step) { return !isSelected[step]; }));
        if (addedCost > remainingLimit && risks[test].priorityClass > 1)
            continue;
        remainingLimit -= addedCost;
        for (const Index step : steps) {
            if (!isSelected[step])
                selectedTests.push_back(step);
            isSelected[step] = true;
        }
    }
    order = dependencies.sortTopologically(selectedTests);
    exceedsLimit = settings.budget ? sumTestValues(order, costs) > *settings.budget + 1e-9
                                   : remainingLimit < 0;
    scores = scoreSelection(order, exposures, costs, defects);
    manualScores = scoreSelection(
        dependencies.sortTopologically(dependencies.includePrerequisites(manualSelection)),
        exposures, costs, defects);
    scenarios = rankScenarios(suite, userData.scenarios, exposures, costs, dependencies, settings);
}

} // namespace faultline
