#pragma once

#include "core/Hash.h"
#include "core/SparseBoolMatrix.h"
#include "model/SelectionReason.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace faultline {

enum class Outcome { NotRun, Passed, Failed, Error, Skipped, Blocked, Flaky };

// The id is stable, for files and JSON; the title is translated, for display.
QString getOutcomeId(Outcome outcome);
QString getOutcomeTitle(Outcome outcome);
Outcome parseOutcomeId(const QString &id);

inline bool isFailure(Outcome outcome)
{
    return outcome == Outcome::Failed || outcome == Outcome::Error;
}

inline bool isPass(Outcome outcome)
{
    return outcome == Outcome::Passed || outcome == Outcome::Flaky;
}

struct TestCase
{
    QString id;
    Outcome outcome = Outcome::NotRun;
    std::optional<double> duration; // seconds
    QString message;
    Hash definitionHash = 0;   // of the command, input and expected output
    QStringList prerequisites; // tests that the runner schedules before this one
    // False after a crash or timeout, which writes no coverage.
    bool hasCoverage = false;
    SelectionReason pendingReason; // set if the test was selected but has not run yet
    bool obsolete = false;
    bool isManuallySelected = false;
    bool hasManualOutcome = false; // `outcome` comes from the current manual run
    QString description;
};

// The tests in their original order. Other classes identify a test by its index in the suite.
class Suite
{
public:
    // Returns the index of the test `id`, appending the test if it does not exist.
    Index addTest(const QString &id);
    std::optional<Index> findTest(const QString &id) const;

    size_t size() const { return m_tests.size(); }
    bool empty() const { return m_tests.empty(); }
    TestCase &operator[](size_t index) { return m_tests[index]; }
    const TestCase &operator[](size_t index) const { return m_tests[index]; }
    auto begin() const { return m_tests.begin(); }
    auto end() const { return m_tests.end(); }

    QStringList getIds() const;
    QStringList getIds(IndexSpan tests) const;
    bool hasDurations() const;
    // Returns each test's duration in seconds, or 1 if it is unknown.
    std::vector<double> getCosts() const;

private:
    std::vector<TestCase> m_tests;
    QHash<QString, Index> m_indices;
};

} // namespace faultline
