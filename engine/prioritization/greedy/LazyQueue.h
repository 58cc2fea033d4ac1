#pragma once

#include "core/SparseBoolMatrix.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace faultline {

// A max-priority queue with lazy evaluation (Minoux); ties go to the lower item index. Keys must
// not increase, so a key is recomputed only when its item reaches the top.
template<typename Key>
class LazyQueue
{
public:
    struct Entry
    {
        Key key;
        Index item = 0;

        bool operator<(const Entry &other) const
        {
            return key != other.key ? key < other.key : item > other.item;
        }
    };

    LazyQueue(size_t itemCount, std::function<Key(Index)> computeKey)
        : m_computeKey(std::move(computeKey))
    {
        for (Index item = 0; item < itemCount; ++item)
            m_heap.push_back({{}, item});
        recomputeKeys();
    }

    bool empty() const { return m_heap.empty(); }

    const Entry &getTop()
    {
        for (Key key; (key = m_computeKey(m_heap.front().item)) != m_heap.front().key;) {
            std::pop_heap(m_heap.begin(), m_heap.end());
            m_heap.back().key = std::move(key);
            std::push_heap(m_heap.begin(), m_heap.end());
        }
        return m_heap.front();
    }

    void popTop()
    {
        std::pop_heap(m_heap.begin(), m_heap.end());
        m_heap.pop_back();
    }

    // Recomputes all keys. Must be called after any key has increased.
    void recomputeKeys()
    {
        for (Entry &entry : m_heap)
            entry.key = m_computeKey(entry.item);
        std::make_heap(m_heap.begin(), m_heap.end());
    }

    // Removes and returns all entries, sorted by descending current key.
    std::vector<Entry> takeSortedEntries()
    {
        recomputeKeys();
        std::sort(m_heap.rbegin(), m_heap.rend());
        return std::exchange(m_heap, {});
    }

private:
    std::function<Key(Index)> m_computeKey;
    std::vector<Entry> m_heap;
};

} // namespace faultline
