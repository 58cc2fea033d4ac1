#pragma once

#include "core/SparseBoolMatrix.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace faultline {

// The AGA algorithm (Li et al., TSE 2021), run until all tests are ordered. It uses an inverted
// index and a gain counter per test. Picking a test decrements the counters of all tests that cover
// a newly covered element, and a linear scan finds the next test. For a fair comparison, the index
// is one flat array, picked tests are removed from the index and the scan once they exceed 25% of
// the slots, and the scan is vectorizable.
[[gnu::always_inline]] inline Indices computeAgaOrder(const SparseBoolMatrix &matrix)
{
    std::vector<size_t> offsets(matrix.getColumnCount() + 2);
    for (Index test = 0; test < matrix.getRowCount(); ++test) {
        for (const Index element : matrix.getRow(test))
            ++offsets[element + 2];
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    Indices invertedIndex(matrix.getNonzeroCount());
    for (Index test = 0; test < matrix.getRowCount(); ++test) {
        for (const Index element : matrix.getRow(test))
            invertedIndex[offsets[element + 1]++] = test;
    }

    constexpr int pickedMarker = -1;
    Indices tests = makeIndexRange(matrix.getRowCount());
    std::vector<int> gains(tests.size());
    const auto removePickedTests = [&] {
        std::vector<int> newSlots(tests.size());
        int remainingCount = 0;
        for (size_t slot = 0; slot < tests.size(); ++slot) {
            tests[remainingCount] = tests[slot];
            newSlots[slot] = gains[slot] < 0 ? pickedMarker : remainingCount++;
        }
        tests.resize(remainingCount);
        gains.assign(remainingCount, 0);
        size_t retainedCount = 0;
        for (size_t element = 0, entryIndex = 0; element < matrix.getColumnCount(); ++element) {
            for (const size_t end = offsets[element + 1]; entryIndex < end; ++entryIndex) {
                const int slot = newSlots[invertedIndex[entryIndex]];
                invertedIndex[retainedCount] = slot;
                retainedCount += slot != pickedMarker;
            }
            offsets[element + 1] = retainedCount;
        }
    };

    std::vector<char> covered(matrix.getColumnCount());
    Indices order;
    for (bool wasReset = false; order.size() < matrix.getRowCount();) {
        int maxGain = 0;
        for (const int gain : gains)
            maxGain = std::max(maxGain, gain);
        if (maxGain == 0 && !wasReset) {
            if (4 * (matrix.getRowCount() - order.size()) < 3 * tests.size())
                removePickedTests();
            std::ranges::fill(covered, false);
            for (size_t slot = 0; slot < gains.size(); ++slot)
                gains[slot] =
                    gains[slot] < 0 ? pickedMarker : int(matrix.getRow(tests[slot]).size());
            wasReset = true;
            continue;
        }
        wasReset = maxGain == 0;
        const size_t bestSlot = std::ranges::find(gains, maxGain) - gains.begin();
        order.push_back(tests[bestSlot]);
        gains[bestSlot] = pickedMarker;
        for (const Index element : matrix.getRow(tests[bestSlot])) {
            if (std::exchange(covered[element], true))
                continue;
            const size_t end = offsets[element + 1];
#pragma GCC unroll 4
            for (size_t entryIndex = offsets[element]; entryIndex < end; ++entryIndex)
                --gains[invertedIndex[entryIndex]];
        }
    }
    return order;
}

} // namespace faultline
