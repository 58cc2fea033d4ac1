#pragma once

#include "core/SparseBoolMatrix.h"

namespace faultline::greedy {

// A gain and a row index packed into one integer. A larger key has a higher gain or, at equal gain,
// a lower row index.
using Key = std::uint64_t;

constexpr Key makeKey(Index gain, Index row)
{
    return Key(gain) << 32 | Index(~row);
}

constexpr Index getGain(Key key)
{
    return Index(key >> 32);
}

constexpr Index getRow(Key key)
{
    return ~Index(key);
}

// The maximum key with gain 0; every key with a positive gain is larger.
constexpr Key noGain = makeKey(0, 0);

// A group of identical rows, which are selected one at a time in index order.
struct Candidate
{
    Index row = 0;   // the first unselected row of the group
    Index size = 0;  // column count; 0 once all rows are selected
    Index group = 0; // index of the group's first row
};

// The number of candidates per search chunk.
constexpr size_t chunkSize = 32;

} // namespace faultline::greedy
