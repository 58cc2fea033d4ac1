#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "model/Coverage.h"

namespace faultline {

// Maps a test's coverage from the old snapshot of a diff to the entities of the new one. For a test
// that the change does not select the result is exact, because selection uses the same graph
// traversal. For a selected test it is an estimate, used for ordering until the test has run.
class CoverageRemapper
{
public:
    CoverageRemapper(const Coverage &before, const Coverage &layout, const SnapshotDiff &diff);

    TestCoverage remapCoverage(const TestCoverage &oldCoverage) const;

private:
    void mapChangedFunction(const CoveredFunction &before, const CoveredFunction &after,
                            const FunctionDiff &function);

    // The new entities for each old entity.
    std::vector<Indices> m_successors;
};

} // namespace faultline
