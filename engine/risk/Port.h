#pragma once

#include "risk/DefectHistory.h"

namespace faultline {

QString getFactorTitle(Factor factor);

struct RequirementValue
{
    QString id;
    Requirement definition;
    // User-entered, or scaled from counts.
    std::array<std::optional<double>, FactorCount> factors;
    int unansweredCount = 0; // missing factors, which default to 10
    double pfv = 0;
    // Its fraction of the total defect severity in the evaluated release.
    std::optional<double> asfd;
    Indices tests;

    std::optional<double> computeRisk() const;
};

// Requirement values by the PORT method. A requirement that is only referenced by a test is
// included, with unanswered factors.
struct Port
{
    Port(const Suite &suite, const UserData &userData, const DefectHistory &defects,
         const PlanSettings &settings);

    // Returns each test's fraction of the total PFV, multiplied by its fraction of all requirements
    // if `scalesByCount` is true.
    std::vector<double> computeWeightedPriorities(bool scalesByCount) const;

    std::vector<RequirementValue> requirements;
    std::array<double, FactorCount>
        weights{}; // sum to 1; 0 for a factor that no requirement has a value for
    SparseBoolMatrix requirementsByTest;
};

} // namespace faultline
