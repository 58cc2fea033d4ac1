#pragma once

#include "model/Questionnaire.h"
#include "model/TestMatrix.h"

#include <QMap>

#include <array>

namespace faultline {

constexpr double maxSeverity = 1e9;
constexpr int defaultPriorityClass = 2;

struct TestMetadata
{
    std::optional<double> position; // in the imported test list
    std::optional<double> duration;
    bool obsolete = false;
    QString description;
    // Indexed by CostCategory; fallback for missing answers.
    std::array<std::optional<double>, 2> costs;
    QStringList requirements;
    int priorityClass = defaultPriorityClass;
    bool isManuallySelected = false;

    bool operator==(const TestMetadata &) const = default;
};

// The detection of a defect by one test. Several tests may detect the same defect.
struct DefectDetection
{
    double severity = 1;
    QString requirement;
    QString release;

    bool operator==(const DefectDetection &) const = default;
};

enum Factor { CustomerPriority, Volatility, Complexity, FaultProneness, FactorCount };

struct Requirement
{
    QString title;
    std::array<std::optional<double>, FactorCount> factors;
    std::optional<double> changeCount; // number of revisions; an alternative to Volatility
    std::optional<double> probability;
    std::optional<double> impact;
    QStringList dependsOn;

    bool operator==(const Requirement &) const = default;
};

struct Scenario
{
    double position = 0;
    QStringList tests;
    std::optional<double> duration; // defaults to the total duration of `tests`

    bool operator==(const Scenario &) const = default;
};

struct Dependency
{
    double position = 0;
    bool closed = false; // the prerequisite must run immediately before the test

    bool operator==(const Dependency &) const = default;
};

// A test result that was entered manually or imported.
struct RunEntry
{
    Outcome outcome = Outcome::NotRun;
    std::optional<double> duration;
    QString defect;
    QString release;

    bool operator==(const RunEntry &) const = default;
};

template<typename Value>
using ByName = QMap<QString, Value>;

// All user-entered data. The containers are implicitly shared, so each edit can cheaply keep a copy
// of the previous state.
struct UserData
{
    ByName<TestMetadata> tests;
    ByName<double> severities; // keyed by fault
    TestMatrixEdits faultEdits;
    TestMatrixEdits coverageEdits;
    ByName<Question> questions;              // empty for the default questions
    ByName<ByName<Answer>> answers;          // keyed by test, then question
    ByName<ByName<DefectDetection>> defects; // keyed by defect, then test
    ByName<Requirement> requirements;
    ByName<Scenario> scenarios;
    ByName<ByName<Dependency>> dependencies; // keyed by test, then prerequisite
    ByName<ByName<RunEntry>> runs;           // keyed by test, then run
    ByName<QString> settings;                // see PlanSettings

    double getMaxDependencyPosition() const
    {
        double maxPosition = 0;
        for (const auto &prerequisites : dependencies)
            maxPosition = std::max(maxPosition, getMaxPosition(prerequisites));
        return maxPosition;
    }

    template<typename Value>
    static double getMaxPosition(const ByName<Value> &values)
    {
        double maxPosition = 0;
        for (const Value &value : values)
            maxPosition = std::max(maxPosition, std::optional<double>(value.position).value_or(0));
        return maxPosition;
    }

    bool operator==(const UserData &) const = default;
};

} // namespace faultline
