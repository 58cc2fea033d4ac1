#pragma once

#include "minimization/Minimizer.h"
#include "workflow/Ordering.h"

namespace faultline {

struct MinimizeRequest
{
    QString technique = defaultMinimizer;
    // The criteria to preserve. If none is set, the first available one is used, in this order.
    bool keepsCoverage = false;
    bool keepsRequirements = false;
    bool keepsMutants = false;
    Level level = Level::Statement;
    bool isByTime = false;
    double timeLimitSeconds = 10;
};

// A subset of the arena's tests that satisfies every requirement that the full set satisfies.
class Minimization
{
public:
    struct RetainedTest
    {
        Index test = 0;
        QString reason;
    };

    Minimization(const Arena &arena, MinimizeRequest request, const TaskContext &context);

    // Returns retained tests that together satisfy every requirement of the removed `test`.
    Indices findSubstitutes(Index test) const;
    QString formatRemovalReason(Index test) const;
    // Returns text such as "Keep 12 of 80 tests: 3 s of 20 s".
    QString formatSummary() const;
    // Returns notes on optimality, lost faults, uncovered code and unmet requirements.
    QStringList formatNotes() const;

    std::shared_ptr<const Project> project;
    std::vector<RetainedTest> retainedTests;
    Indices removedTests;
    std::optional<double> lowerBound; // In tests or seconds, depending on `isByTime`.
    bool isProvenOptimal = false;
    size_t originalFaultCount = 0;
    QStringList lostFaults;
    QStringList unmetRequirements;
    size_t uncoveredCount = 0;

private:
    SparseBoolMatrix buildRequirementMatrix(const Arena &arena);
    void computeFaultLoss(const Arena &arena);

    MinimizeRequest m_request;
    SparseBoolMatrix m_requirementsByTest;         // Row per test of the suite.
    SparseBoolMatrix m_retainedTestsByRequirement; // Row per requirement.
    std::map<Index, QString> m_mandatoryReasons;
};

} // namespace faultline
