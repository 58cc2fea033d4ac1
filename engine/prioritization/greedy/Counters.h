#pragma once

#include "prioritization/greedy/MergedColumns.h"

#include <algorithm>

namespace faultline::greedy {

// Keeps each candidate's exact gain in a counter, decremented through an inverted index of the
// merged columns. Fastest for sparse rows. The index stores 16-bit offsets into bands of `bandSize`
// candidates, which halves its memory traffic and keeps each band's counters in the CPU cache.
class Counters
{
public:
    Counters(const SparseBoolMatrix &matrix, const std::vector<Candidate> &candidates,
             const TaskContext &context)
        : m_context(context), m_merged(mergeColumns(matrix, candidates, context)),
          m_covered(m_merged.weights.size())
    {
    }

    void startRound(const std::vector<Candidate> &candidates)
    {
        m_candidates = candidates.data();
        if (candidates.size() != m_gains.size())
            buildIndex(candidates);
        std::ranges::fill(m_covered, false);
        std::ranges::transform(candidates, m_gains.begin(),
                               [](const Candidate &candidate) { return int(candidate.size); });
    }

    Key refineBound(size_t chunk, Key &best, size_t &bestSlot) const
    {
        const size_t first = chunk * chunkSize;
        const size_t end = std::min(first + chunkSize, m_gains.size());
        int maxGain = 0;
        for (size_t slot = first; slot < end; ++slot)
            maxGain = std::max(maxGain, m_gains[slot]);
        // If `maxGain` cannot exceed `best`, skip the tie-break: any upper bound is sufficient.
        if (maxGain == 0 || Index(maxGain) < getGain(best))
            return makeKey(maxGain, 0);
        Key bound = 0;
        for (size_t slot = first; slot < end; ++slot) {
            if (m_gains[slot] != maxGain)
                continue;
            bound = std::max(bound, makeKey(maxGain, m_candidates[slot].row));
            if (bound > best) {
                best = bound;
                bestSlot = slot;
            }
        }
        return bound;
    }

    void coverColumns(size_t slot)
    {
        m_newlyCovered.clear();
        for (const Index column :
             m_merged.rows.getRow(m_merged.rowByGroup[m_candidates[slot].group])) {
            if (!std::exchange(m_covered[column], true))
                m_newlyCovered.push_back(column);
        }
        for (size_t band = 0; band < m_bands.size(); ++band) {
            const Band &index = m_bands[band];
            int *gains = &m_gains[band * bandSize];
            for (size_t position = 0; position < m_newlyCovered.size(); ++position) {
                if (position + 2 < m_newlyCovered.size()) {
                    const std::uint16_t *prefetchAddress =
                        index.offsets.data() + index.starts[m_newlyCovered[position + 2]];
                    for (int cacheLine = 0; cacheLine < 4; ++cacheLine)
                        __builtin_prefetch(prefetchAddress + 32L * cacheLine);
                }
                const Index column = m_newlyCovered[position];
                const int weight = int(m_merged.weights[column]);
                const std::uint16_t *end = index.offsets.data() + index.starts[column + 1];
#pragma GCC unroll 4
                for (const std::uint16_t *offset = index.offsets.data() + index.starts[column];
                     offset < end; ++offset)
                    gains[*offset] -= weight;
            }
        }
    }

private:
    static constexpr size_t bandSize = 65536;

    struct Band
    {
        std::vector<size_t> starts;
        std::vector<std::uint16_t> offsets;
    };

    void buildIndex(const std::vector<Candidate> &candidates)
    {
        m_gains.resize(candidates.size());
        m_bands.resize((candidates.size() + bandSize - 1) / bandSize);
        for (size_t band = 0; band < m_bands.size(); ++band) {
            const auto members =
                std::span(candidates)
                    .subspan(band * bandSize,
                             std::min(bandSize, candidates.size() - band * bandSize));
            Band &index = m_bands[band];
            index.starts.assign(m_covered.size() + 2, 0);
            for (const Candidate &member : members) {
                m_context.throwIfCanceled();
                for (const Index column : m_merged.rows.getRow(m_merged.rowByGroup[member.group]))
                    ++index.starts[column + 2];
            }
            std::partial_sum(index.starts.begin(), index.starts.end(), index.starts.begin());
            index.offsets.resize(index.starts.back());
            for (size_t offset = 0; offset < members.size(); ++offset) {
                m_context.throwIfCanceled();
                for (const Index column :
                     m_merged.rows.getRow(m_merged.rowByGroup[members[offset].group]))
                    index.offsets[index.starts[column + 1]++] = offset;
            }
        }
    }

    const TaskContext &m_context;
    MergedColumns m_merged;
    std::vector<char> m_covered;
    std::vector<int> m_gains;
    std::vector<Band> m_bands;
    Indices m_newlyCovered;
    const Candidate *m_candidates = nullptr;
};

} // namespace faultline::greedy
