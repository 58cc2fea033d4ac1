#pragma once

#include "core/TaskContext.h"
#include "prioritization/greedy/Key.h"

#include <algorithm>
#include <bit>
#include <memory>

namespace faultline::greedy {

// Computes gains from bitset rows, only when a candidate's upper bound exceeds the best key. A row
// stores only its nonzero words, unless more than half are nonzero. Fastest for rows with many
// entries per word.
class BitRows
{
    using Word = std::uint64_t;

public:
    BitRows(const SparseBoolMatrix &matrix, const std::vector<Candidate> &candidates,
            const TaskContext &context)
        : m_wordCount((matrix.getColumnCount() + 63) / 64), m_uncovered(m_wordCount),
          m_prefixXors(m_wordCount), m_rows(matrix.getRowCount())
    {
        size_t capacity = 0;
        for (const Candidate &candidate : candidates)
            capacity += std::min(m_wordCount, 2 * size_t(candidate.size)) + 1;
        m_words = std::make_unique_for_overwrite<Word[]>(capacity);
        m_wordIndices = std::make_unique_for_overwrite<Index[]>(capacity);
        size_t usedWordCount = 0;
        for (const Candidate &candidate : candidates) {
            context.throwIfCanceled();
            const size_t wordCount =
                packRow(matrix.getRow(candidate.group), &m_words[usedWordCount],
                        &m_wordIndices[usedWordCount]);
            m_rows[candidate.group] = {usedWordCount, wordCount};
            usedWordCount += wordCount;
        }
    }

    void startRound(const std::vector<Candidate> &candidates)
    {
        m_candidates = candidates.data();
        std::ranges::fill(m_uncovered, ~Word(0));
        m_bounds.assign(candidates.size() + chunkSize, 0);
        for (size_t slot = 0; slot < candidates.size(); ++slot)
            m_bounds[slot] = makeKey(candidates[slot].size, candidates[slot].row);
        m_isRoundStart = true;
    }

    Key refineBound(size_t chunk, Key &best, size_t &bestSlot)
    {
        Key bound = 0;
        for (size_t slot = chunk * chunkSize; slot < (chunk + 1) * chunkSize; ++slot) {
            Key &key = m_bounds[slot];
            if (key > best) {
                if (!m_isRoundStart)
                    key = makeKey(countUncovered(m_rows[m_candidates[slot].group]), getRow(key));
                if (key > best) {
                    best = key;
                    bestSlot = slot;
                }
            }
            bound = std::max(bound, key);
        }
        return bound;
    }

    void coverColumns(size_t slot)
    {
        const PackedRow row = m_rows[m_candidates[slot].group];
        for (size_t index = 0; index < row.wordCount; ++index)
            m_uncovered[row.wordCount == m_wordCount ? index : m_wordIndices[row.offset + index]] &=
                ~m_words[row.offset + index];
        m_bounds[slot] = 0;
        m_isRoundStart = false;
    }

private:
    struct PackedRow
    {
        size_t offset = 0;
        size_t wordCount = 0;
    };

    // `columns` is ascending, so each word is the prefix XOR at its last column, XORed with that of
    // the previous word. Unlike setting bits in memory, this has no dependency on the previous
    // store.
    size_t packRow(IndexSpan columns, Word *words, Index *wordIndices)
    {
        Word *prefixXors = m_prefixXors.data();
        Word runningXor = 0;
#pragma GCC unroll 8
        for (const Index column : columns) {
            runningXor ^= Word(1) << (column % 64);
            prefixXors[column / 64] = runningXor;
        }
        size_t wordCount = 0;
        Word previousXor = 0;
        for (size_t packedCount = 0; packedCount < columns.size(); ++wordCount) {
            wordIndices[wordCount] = columns[packedCount] / 64;
            words[wordCount] = prefixXors[wordIndices[wordCount]] ^ previousXor;
            previousXor = prefixXors[wordIndices[wordCount]];
            packedCount += std::popcount(words[wordCount]);
        }
        if (2 * wordCount <= m_wordCount)
            return wordCount;
        std::ranges::fill(m_prefixXors, 0);
        for (size_t index = 0; index < wordCount; ++index)
            prefixXors[wordIndices[index]] = words[index];
        std::ranges::copy(m_prefixXors, words);
        return m_wordCount;
    }

    Index countUncovered(PackedRow row) const
    {
        const Word *words = &m_words[row.offset];
        const Word *uncovered = m_uncovered.data();
        size_t uncoveredCount = 0;
        if (row.wordCount == m_wordCount) {
#pragma GCC unroll 4
            for (size_t index = 0; index < row.wordCount; ++index)
                uncoveredCount += std::popcount(words[index] & uncovered[index]);
        } else {
            const Index *wordIndices = &m_wordIndices[row.offset];
#pragma GCC unroll 4
            for (size_t index = 0; index < row.wordCount; ++index)
                uncoveredCount += std::popcount(words[index] & uncovered[wordIndices[index]]);
        }
        return uncoveredCount;
    }

    size_t m_wordCount;
    std::vector<Word> m_uncovered; // bitset of the columns not covered in this round
    std::vector<Word> m_prefixXors;
    std::vector<PackedRow> m_rows;
    std::unique_ptr<Word[]> m_words;
    std::unique_ptr<Index[]> m_wordIndices;
    std::vector<Key> m_bounds;
    const Candidate *m_candidates = nullptr;
    bool m_isRoundStart = true;
};

} // namespace faultline::greedy
