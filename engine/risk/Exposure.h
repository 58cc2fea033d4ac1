#pragma once

#include "risk/DefectHistory.h"

namespace faultline {

struct TestRisk
{
    std::array<double, 2> costs{}; // by CostCategory
    // Questions with neither an answer nor an entered cost. They count as the maximum cost.
    int unansweredCount = 0;
    int probability = 1;
    bool wasNeverRun = false;
    int priorityClass = defaultPriorityClass;

    double getMeanCost() const { return (costs[CustomerCost] + costs[VendorCost]) / 2; }
    double getExposure() const { return probability * getMeanCost(); }
    // Returns a description of the missing inputs, or an empty string if there are none.
    QString formatCaveat() const;
};

// Returns one TestRisk for each test of `suite`.
std::vector<TestRisk> assessTests(const Suite &suite, const UserData &userData,
                                  const DefectHistory &defects, const PlanSettings &settings);

} // namespace faultline
