#pragma once

#include "model/Dependencies.h"
#include "risk/Exposure.h"

namespace faultline {

// The quality metrics of a test selection.
struct SelectionScores
{
    size_t testCount = 0;
    double seconds = 0;
    std::optional<double> exposureCovered;
    std::optional<double> meanExposure;
    std::optional<double> defectsFound;
    std::optional<double> revealingTestsSelected;
};

struct ScenarioRound
{
    QString scenario;
    double exposure = 0; // sum over its tests that are in no earlier round
    double seconds = 0;
    bool isWithinLimit = true; // within the budget or the scenario quota
};

// The tests to run under a quota or a budget: all of priority class 1 regardless of cost, then the
// others by class and exposure, each with its prerequisites.
struct Plan
{
    Plan(const Suite &suite, const UserData &userData, const std::vector<TestRisk> &risks,
         const Dependencies &dependencies, const DefectHistory &defects,
         const PlanSettings &settings);

    Indices ranking; // all non-obsolete tests, by descending exposure
    Indices order;   // the selected tests, in execution order
    std::vector<bool> isSelected;
    bool exceedsLimit = false; // priority class 1 alone exceeds the limit
    SelectionScores scores;
    SelectionScores manualScores;
    std::vector<ScenarioRound> scenarios;
    double totalExposure = 0;
    double remainingExposure = 0; // sum over the tests with no outcome in the current run
};

} // namespace faultline
