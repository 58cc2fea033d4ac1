// Gains never increase within a round, so a candidate's last computed gain is an upper bound. The
// search keeps these bounds for chunks of candidates and for groups of chunks, and skips any whose
// bound does not exceed the best exact gain so far. Candidates are sorted by size, so a high gain
// is found early.

#include "prioritization/greedy/AdditionalGreedy.h"

#include "core/Tr.h"
#include "prioritization/greedy/BitRows.h"
#include "prioritization/greedy/Counters.h"

namespace faultline {

namespace {

using namespace greedy;

constexpr Index noRow = ~Index(0);

struct RowGroups
{
    std::vector<Candidate> candidates; // sorted by descending size
    Indices nextIdentical;
};

RowGroups groupIdenticalRows(const SparseBoolMatrix &matrix)
{
    // Sorting by size and a hash of sampled columns makes identical rows adjacent at low cost.
    struct Entry
    {
        Key signature;
        Index row;
    };
    std::vector<Entry> entries;
    entries.reserve(matrix.getRowCount());
    for (Index index = 0; index < matrix.getRowCount(); ++index) {
        const IndexSpan row = matrix.getRow(index);
        Index sample = 0;
        for (size_t offset = 0; offset < row.size(); offset += row.size() / 4 + 1)
            sample = (sample + row[offset]) * 0x9E3779B1U;
        if (!row.empty())
            entries.push_back({~makeKey(row.size(), sample), index});
    }
    std::ranges::sort(entries, [&](const Entry &left, const Entry &right) {
        if (left.signature != right.signature)
            return left.signature < right.signature;
        return left.row < right.row;
    });

    // Comparing with only the last `windowSize` candidates may leave identical rows ungrouped,
    // which does not affect the result.
    constexpr size_t windowSize = 4;
    RowGroups groups{.nextIdentical = Indices(matrix.getRowCount(), noRow)};
    std::vector<Entry> lastOfCandidate;
    for (const Entry &entry : entries) {
        const auto recent =
            std::span(lastOfCandidate).last(std::min(windowSize, lastOfCandidate.size()));
        const IndexSpan row = matrix.getRow(entry.row);
        const auto duplicate = std::ranges::find_if(recent, [&](const Entry &other) {
            return other.signature == entry.signature &&
                   std::equal(row.data(), row.data() + row.size(), matrix.getRow(other.row).data());
        });
        if (duplicate != recent.end()) {
            groups.nextIdentical[std::exchange(duplicate->row, entry.row)] = entry.row;
        } else {
            lastOfCandidate.push_back(entry);
            groups.candidates.push_back({entry.row, Index(row.size()), entry.row});
        }
    }
    return groups;
}

template<typename Gains>
class MaxGainSearch
{
public:
    explicit MaxGainSearch(Gains &gains) : m_gains(gains) {}

    void startRound(const std::vector<Candidate> &candidates)
    {
        m_gains.startRound(candidates);
        m_chunkBounds.assign((candidates.size() + chunkSize - 1) / chunkSize, 0);
        m_fanOut = std::max(chunkSize, size_t(1) << std::bit_width(m_chunkBounds.size()) / 2);
        m_groupBounds.assign((m_chunkBounds.size() + m_fanOut - 1) / m_fanOut, 0);
        for (size_t slot = 0; slot < candidates.size(); ++slot) {
            Key &bound = m_chunkBounds[slot / chunkSize];
            bound = std::max(bound, makeKey(candidates[slot].size, candidates[slot].row));
        }
        for (size_t chunk = 0; chunk < m_chunkBounds.size(); ++chunk)
            m_groupBounds[chunk / m_fanOut] =
                std::max(m_groupBounds[chunk / m_fanOut], m_chunkBounds[chunk]);
    }

    // Returns the largest key and sets `slot` to its candidate, or returns noGain at the end of the
    // round.
    Key findBestKey(size_t &slot)
    {
        Key best = noGain;
        for (size_t group = 0; group < m_groupBounds.size(); ++group) {
            if (m_groupBounds[group] <= best)
                continue;
            Key bound = 0;
            const size_t end = std::min((group + 1) * m_fanOut, m_chunkBounds.size());
            for (size_t chunk = group * m_fanOut; chunk < end; ++chunk) {
                if (m_chunkBounds[chunk] > best)
                    m_chunkBounds[chunk] = m_gains.refineBound(chunk, best, slot);
                bound = std::max(bound, m_chunkBounds[chunk]);
            }
            m_groupBounds[group] = bound;
        }
        return best;
    }

private:
    Gains &m_gains;
    std::vector<Key> m_chunkBounds;
    std::vector<Key> m_groupBounds;
    size_t m_fanOut = chunkSize;
};

template<typename Gains>
std::vector<GreedySelection> selectAllRows(const SparseBoolMatrix &matrix, RowGroups &groups,
                                           const TaskContext &context)
{
    std::vector<Candidate> &candidates = groups.candidates;
    Gains gains(matrix, candidates, context);
    MaxGainSearch search(gains);
    std::vector<GreedySelection> selectedRows;
    selectedRows.reserve(matrix.getRowCount());
    size_t exhaustedCount = 0;
    const QString progressLabel = context.onProgress ? Tr::tr("Ordering") : QString();
    for (Index round = 0; !candidates.empty(); ++round) {
        search.startRound(candidates);
        size_t slot = 0;
        for (Key best = search.findBestKey(slot); best != noGain; best = search.findBestKey(slot)) {
            context.throwIfCanceled();
            selectedRows.push_back({getRow(best), getGain(best), round});
            gains.coverColumns(slot);
            Candidate &selected = candidates[slot];
            selected.row = groups.nextIdentical[selected.row];
            if (selected.row == noRow) {
                selected.size = 0;
                ++exhaustedCount;
            }
        }
        context.reportProgress(progressLabel, selectedRows.size(), matrix.getRowCount());
        // Erasing candidates makes Counters rebuild its index, so defer it until 1/8 of them are
        // exhausted.
        if (exhaustedCount * 8 >= candidates.size()) {
            std::erase_if(candidates,
                          [](const Candidate &candidate) { return candidate.size == 0; });
            exhaustedCount = 0;
        }
    }
    return selectedRows;
}

// Returns true if a sample of the rows averages at least 4 entries per 64-bit word, where BitRows
// is faster than Counters.
bool isDenseEnoughForBitRows(const SparseBoolMatrix &matrix)
{
    size_t entryCount = 0;
    size_t wordCount = 0;
    for (size_t index = 0; index < matrix.getRowCount(); index += matrix.getRowCount() / 16 + 1) {
        const IndexSpan row = matrix.getRow(index);
        entryCount += row.size();
        for (size_t offset = 1; offset < row.size(); ++offset)
            wordCount += row[offset] / 64 != row[offset - 1] / 64;
    }
    return entryCount >= 4 * wordCount;
}

std::vector<GreedySelection> runGreedy(const SparseBoolMatrix &matrix, const TaskContext &context,
                                       GainMethod method)
{
    RowGroups groups = groupIdenticalRows(matrix);
    const bool useBits = method == GainMethod::Automatic ? isDenseEnoughForBitRows(matrix)
                                                         : method == GainMethod::BitRows;
    std::vector<GreedySelection> selectedRows =
        useBits ? selectAllRows<BitRows>(matrix, groups, context)
                : selectAllRows<Counters>(matrix, groups, context);
    const Index lastRound = selectedRows.empty() ? 0 : selectedRows.back().round;
    for (Index row = 0; row < matrix.getRowCount(); ++row) {
        if (matrix.getRow(row).empty())
            selectedRows.push_back({row, 0, lastRound});
    }
    return selectedRows;
}

#ifdef __x86_64__
// gnu::flatten inlines the entire algorithm, so each variant is compiled for its instruction set.
[[gnu::flatten, gnu::target("avx2,bmi2,popcnt")]] std::vector<GreedySelection>
runGreedyAvx2(const SparseBoolMatrix &matrix, const TaskContext &context, GainMethod method)
{
    return runGreedy(matrix, context, method);
}

[[gnu::flatten, gnu::target("avx512vl,avx512vpopcntdq,bmi2,popcnt")]] std::vector<GreedySelection>
runGreedyAvx512(const SparseBoolMatrix &matrix, const TaskContext &context, GainMethod method)
{
    return runGreedy(matrix, context, method);
}
#endif

} // namespace

std::vector<GreedySelection> orderByAdditionalGreedy(const SparseBoolMatrix &matrix,
                                                     const TaskContext &context, GainMethod method)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vl"))
        return runGreedyAvx512(matrix, context, method);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return runGreedyAvx2(matrix, context, method);
#endif
    return runGreedy(matrix, context, method);
}

} // namespace faultline
