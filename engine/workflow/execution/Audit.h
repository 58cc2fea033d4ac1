#pragma once

#include "core/TaskContext.h"
#include "workflow/project/Project.h"

namespace faultline {

// The test selection for one change, compared with a run of all tests.
struct Audit
{
    QString label;
    size_t testCount = 0;
    size_t selectedCount = 0;
    size_t failingCount = 0;
    QStringList missedFailures; // Tests that failed but were not selected.
    double totalSeconds = 0;
    double selectedSeconds = 0;
    // Time for selection and for updating the coverage of the selected tests.
    double overheadSeconds = 0;
    // Why every test was selected, or why the version could not be tested.
    QString note;

    std::optional<double> getSelectedFraction() const;
    // Precision is the fraction of selected tests that failed; recall is the fraction of failing
    // tests that were selected.
    std::optional<double> getPrecision() const;
    std::optional<double> getRecall() const;
    double getSavedSeconds() const { return totalSeconds - selectedSeconds - overheadSeconds; }
    Audit &operator+=(const Audit &other);
};

// Audits the change from the baseline to the working tree. Saves nothing.
Audit auditChange(const Project &project, const TaskContext &context);

// Replays the last `commitCount` commits in a temporary copy. As in normal use, only the selected
// tests update the coverage used to select for the next commit. Requires no baseline and saves
// nothing.
std::vector<Audit> auditCommits(const QString &projectDirectory, int commitCount,
                                const TaskContext &context);

} // namespace faultline
