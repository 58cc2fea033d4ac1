#pragma once

#include "runners/sandbox/Workspace.h"
#include "workflow/project/Project.h"

namespace faultline {

std::vector<SourceSnapshot> readFaultyVersions(const QString &projectDirectory,
                                               const QStringList &names,
                                               const SourceSnapshot &workingTree,
                                               const TaskContext &context);

// Runs the tests of a newly collected project on each of `versions`. Returns the project's faults
// plus one per version, replacing faults of the same name. A shard passes its test ids as
// `testFilter`.
std::shared_ptr<const TestMatrix> findFaults(const Project &project, const Config &config,
                                             const std::vector<SourceSnapshot> &versions,
                                             Workspace &workspace, QStringList &warnings,
                                             const TaskContext &context,
                                             const QSet<QString> *testFilter = nullptr);

// Merges `newFaults` into `existingFaults`, which may be null. Adds a warning for each new fault
// that no test reveals.
std::shared_ptr<const TestMatrix>
mergeFaults(const Suite &suite, const std::shared_ptr<const TestMatrix> &existingFaults,
            const TestMatrixEdits &newFaults, QStringList &warnings);

} // namespace faultline
