#pragma once

#include "core/Random.h"
#include "core/SparseBoolMatrix.h"

#include <algorithm>

namespace faultline {

// Generates a realistic coverage matrix with five blocks per function and five elements per block.
// A test calls a random number of functions: 75% from the 200 that follow its random
// `baseFunction`, the rest from 100 common functions. It covers the first block of each, and every
// other block with probability 0.5. Element ids are shuffled, and a row has 1,000 elements on
// average.
inline SparseBoolMatrix generateSyntheticMatrix(size_t testCount, size_t elementCount,
                                                std::uint64_t seed)
{
    constexpr Index blockSize = 5;
    constexpr Index blocksPerFunction = 5;
    constexpr Index nearbyCount = 200;
    constexpr Index commonCount = 100;
    const Index functionCount = elementCount / blockSize / blocksPerFunction;

    Random random(seed);
    Indices ids = makeIndexRange(elementCount);
    random.shuffleValues(ids);
    Indices nearbyOffsets = makeIndexRange(nearbyCount);
    Indices commonFunctions = makeIndexRange(commonCount);
    SparseBoolMatrix matrix({}, elementCount);
    Indices row;
    const auto coverFunction = [&](Index function) {
        for (Index block = 0; block < blocksPerFunction; ++block) {
            if (block > 0 && random.generateIndex(2) == 0)
                continue;
            for (Index element = 0; element < blockSize; ++element)
                row.push_back(ids[(function * blocksPerFunction + block) * blockSize + element]);
        }
    };
    for (size_t test = 0; test < testCount; ++test) {
        row.clear();
        random.shuffleValues(nearbyOffsets);
        random.shuffleValues(commonFunctions);
        const Index baseFunction = random.generateIndex(functionCount - commonCount);
        const Index callCount = 8 + random.generateIndex(118);
        for (Index index = 0; index < callCount; ++index)
            coverFunction(index % 4 == 3 ? commonFunctions[index / 4]
                                         : commonCount + (baseFunction + nearbyOffsets[index]) %
                                                             (functionCount - commonCount));
        matrix.appendRow(row);
    }
    return matrix;
}

} // namespace faultline
