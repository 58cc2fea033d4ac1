#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/slicing/Slicer.h"
#include "workflow/execution/UpToDateProject.h"

namespace faultline {

struct SliceRequest
{
    QStringList tests; // Wildcard patterns; empty for all tests.
    slicing::Criterion criterion;
    // Treated as true unless the language compiles to native code.
    bool isExecutionOnly = false;
};

struct SliceResult
{
    UpToDateProject current;
    Slices slices;
};

// Updates the baseline to the working tree and computes slices. Traced output slices of the full
// suite are saved, and reused while the version is unchanged.
SliceResult sliceTests(const QString &projectDirectory, const SliceRequest &request,
                       const TaskContext &context);

// Returns the saved slices of `test` if they are current, and otherwise its execution slice derived
// from coverage.
QHash<Hash, SliceKind> getSlice(const Project &project, const Program &program, Index test);

// Returns, for each test of the suite, its narrowest slice that contains a statement that `diff`
// modifies or removes. This selection is unsafe, because new code is in no slice. Requires traced
// slices.
std::vector<std::optional<SliceKind>> selectBySlice(const Project &project,
                                                    const SnapshotDiff &diff);

// Whether the project has traced slices for its current baseline.
bool hasCurrentSlices(const Project &project);

} // namespace faultline
