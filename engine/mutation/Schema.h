#pragma once

#include "mutation/MutationPoints.h"

namespace faultline::mutation {

// Returns the source of `point.file` with only that mutant applied.
QByteArray buildMutatedSource(const MutationPoint &point);

// A source file that contains many mutants. FAULTLINE_MUTANT selects the active one by number.
struct Schema
{
    // The lines of a mutant in `text`. Mutated code is on separate lines, so that a compiler error
    // can be attributed to its mutant.
    struct MutantLines
    {
        Index pointIndex = 0;
        int switchLine = 0;
        int lastMutantLine = 0;
    };

    // `selected` are ascending indices into `points`, all of one file. A mutant's number is its
    // index plus 1.
    Schema(const std::vector<MutationPoint> &points, IndexSpan selected);

    // Returns the original line that `line` of `text` was copied from or directly follows.
    int getOriginalLine(int line) const;

    QByteArray text;
    std::vector<MutantLines> mutantLines;
    // Maps the first line of each copied range to its original line.
    std::map<int, int> originalLines;
};

} // namespace faultline::mutation
