#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "model/Results.h"
#include "model/Run.h"

namespace faultline {

// A changed or added block of production code that no test is known to cover.
struct CoverageGap
{
    enum class State {
        Untested,
        // No run has measured this block, and no edge covered in the baseline leads to it.
        NotRunYet,
        // A test may cover the block, but it shares its source lines with other code.
        Unconfirmed,
    };

    const FlowGraph *graph = nullptr; // in the new snapshot of the diff
    Index block = 0;
    Change change = Change::Added;
    State state = State::Untested;

    QString getStateId() const;
    QString getStateTitle() const;
};

struct CoverageGaps
{
    std::vector<CoverageGap> blocks;
    size_t changedBlockCount = 0;

    // Returns the number of gaps whose state is not Unconfirmed.
    size_t countConfirmedGaps() const;
    QString formatSummary() const;
};

// Returns the states that `baseline` records for the blocks in the files of `diff`. Pending tests
// are ignored, because their coverage is an estimate.
BlockStates computeBlockStates(const Baseline &baseline, const SnapshotDiff &diff);

// `isMeasured` means that `states` was measured on the new snapshot of `diff`. Otherwise a changed
// block's state is predicted from the corresponding old block.
CoverageGaps findCoverageGaps(const SnapshotDiff &diff, const BlockStates &states, bool isMeasured);

} // namespace faultline
