#pragma once

#include "core/Hash.h"
#include "core/SparseBoolMatrix.h"

#include <algorithm>

namespace faultline::slicing {

// The set of statements that a value depends on, with two bits per statement: one for the dynamic
// slice and one for the relevant slice.
class DependenceSet
{
public:
    void addDependences(Index statement)
    {
        m_words.resize(std::max<size_t>(m_words.size(), statement / statementsPerWord + 1));
        m_words[statement / statementsPerWord] |= std::uint64_t(3)
                                                  << statement % statementsPerWord * 2;
    }

    // Adds the bits of `other` that `mask` selects. Returns whether the set changed.
    bool addDependences(const DependenceSet &other, std::uint64_t mask = ~std::uint64_t(0))
    {
        m_words.resize(std::max(m_words.size(), other.m_words.size()));
        std::uint64_t addedBits = 0;
        for (size_t index = 0; index < other.m_words.size(); ++index) {
            addedBits |= other.m_words[index] & mask & ~m_words[index];
            m_words[index] |= other.m_words[index] & mask;
        }
        return addedBits != 0;
    }

    // Adds `other` to the relevant slice only, for branches that could have changed a value but did
    // not.
    bool addPotentialDependences(const DependenceSet &other)
    {
        return addDependences(other, 0xAAAAAAAAAAAAAAAA);
    }

    void clearDependences() { m_words.clear(); }
    bool isDynamic(Index statement) const { return getStatementBits(statement) & 1; }
    bool isRelevant(Index statement) const { return getStatementBits(statement) & 2; }

    Hash computeHash() const { return hashValues<std::uint64_t>(m_words); }
    bool operator==(const DependenceSet &) const = default;

private:
    static constexpr Index statementsPerWord = 32;

    std::uint64_t getStatementBits(Index statement) const
    {
        return statement / statementsPerWord < m_words.size()
                   ? m_words[statement / statementsPerWord] >> statement % statementsPerWord * 2
                   : 0;
    }

    std::vector<std::uint64_t> m_words;
};

// The branch decisions that could have changed a set of variables, ordered by time. Each link holds
// the dependences of all decisions since its `time`. Equal links are merged, so the link count
// never exceeds the statement count.
class PotentialDependences
{
public:
    void addDecision(Index time, const DependenceSet &decision)
    {
        m_links.push_back({time, {}});
        size_t first = m_links.size();
        while (first > 0 && m_links[first - 1].dependences.addPotentialDependences(decision))
            --first;
        const auto changedEnd = m_links.rend() - std::ptrdiff_t(first > 0 ? first - 1 : 0);
        // Keep the latest of equal links, because a link applies to every time before its own.
        const auto uniqueEnd =
            std::unique(m_links.rbegin(), changedEnd, [](const Link &link, const Link &other) {
                return link.dependences == other.dependences;
            });
        m_links.erase(changedEnd.base(), uniqueEnd.base());
    }

    void collectDependencesAfter(Index time, DependenceSet &result) const
    {
        const auto link = std::ranges::upper_bound(m_links, time, {}, &Link::time);
        if (link != m_links.end())
            result.addDependences(link->dependences);
    }

private:
    struct Link
    {
        Index time = 0;
        DependenceSet dependences;
    };

    std::vector<Link> m_links;
};

} // namespace faultline::slicing
