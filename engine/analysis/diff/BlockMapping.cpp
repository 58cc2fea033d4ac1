// Blocks are linked in passes of decreasing confidence: equal blocks in the same order, equal
// blocks that moved, shared statements, and finally similar identifiers at the same position.

#include "analysis/diff/BlockMapping.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace faultline {

namespace {

constexpr Index noIndex = ~Index(0);
using IndexPairs = std::vector<std::pair<Index, Index>>;

// Returns the order-preserving alignment of `first` and `second` with the maximum total score.
// Pairs that score 0 are omitted.
template<typename Score>
IndexPairs alignSequences(IndexSpan first, IndexSpan second, Score computeScore)
{
    constexpr size_t cellLimit = 25'000'000;
    if (first.size() * second.size() > cellLimit)
        return {};
    const size_t width = second.size() + 1;
    std::vector<float> bestScores((first.size() + 1) * width);
    for (size_t row = first.size(); row-- > 0;) {
        for (size_t column = second.size(); column-- > 0;) {
            const size_t cell = row * width + column;
            bestScores[cell] =
                std::max({bestScores[cell + width], bestScores[cell + 1],
                          bestScores[cell + width + 1] + computeScore(first[row], second[column])});
        }
    }
    IndexPairs pairs;
    for (size_t row = 0, column = 0; row < first.size() && column < second.size();) {
        const size_t cell = row * width + column;
        const float pairScore = computeScore(first[row], second[column]);
        if (pairScore > 0 && bestScores[cell] == bestScores[cell + width + 1] + pairScore)
            pairs.emplace_back(first[row++], second[column++]);
        else if (bestScores[cell] == bestScores[cell + width])
            ++row;
        else
            ++column;
    }
    return pairs;
}

std::vector<std::string_view> extractIdentifiers(const Block &block)
{
    std::vector<std::string_view> identifiers;
    for (const Statement &statement : block.statements) {
        const auto isIdentifierCharacter = [](unsigned char character) {
            return std::isalnum(character) || character == '_';
        };
        const std::string &text = statement.text;
        for (auto position = text.begin();
             (position = std::find_if(position, text.end(), isIdentifierCharacter)) != text.end();
             position += identifiers.back().size())
            identifiers.emplace_back(position,
                                     std::find_if_not(position, text.end(), isIdentifierCharacter));
    }
    std::ranges::sort(identifiers);
    return identifiers;
}

float computeSimilarity(const std::vector<std::string_view> &first,
                        const std::vector<std::string_view> &second)
{
    std::vector<std::string_view> common;
    std::ranges::set_intersection(first, second, std::back_inserter(common));
    return float(2 * common.size()) / float(first.size() + second.size() + 1);
}

class BlockMapper
{
public:
    BlockMapper(const FlowGraph &before, const FlowGraph &after) : m_before{before}, m_after{after}
    {
    }

    std::vector<BlockLink> computeLinks()
    {
        linkEqualInOrder();
        const IndexPairs anchors = getLinkedPairs();
        linkMovedBlocks();
        linkByStatements(m_before, m_after, Change::Split);
        linkByStatements(m_after, m_before, Change::Merged);
        linkSimilarBlocks(anchors);
        for (const Index block : m_before.getUnlinkedBlocks())
            addLink({block}, {}, Change::Removed);
        for (const Index block : m_after.getUnlinkedBlocks())
            addLink({}, {block}, Change::Added);
        markEdgeChanges();
        return takeLinksInSourceOrder();
    }

private:
    struct Side
    {
        const FlowGraph &graph;
        Indices linkByNode = Indices(graph.getNodeCount(), noIndex);

        const Block &operator[](Index block) const { return graph.blocks[block]; }
        Indices getUnlinkedBlocks(Index first = 0, Index end = noIndex) const
        {
            Indices blocks;
            for (Index block = first; block < std::min<size_t>(end, graph.blocks.size()); ++block) {
                if (linkByNode[block] == noIndex)
                    blocks.push_back(block);
            }
            return blocks;
        }
    };

    void addLink(const Indices &before, const Indices &after, Change change)
    {
        for (const Index block : before)
            m_before.linkByNode[block] = m_links.size();
        for (const Index block : after)
            m_after.linkByNode[block] = m_links.size();
        m_links.push_back({before, after, change});
    }

    IndexPairs getLinkedPairs() const
    {
        IndexPairs pairs;
        for (const BlockLink &blockLink : m_links)
            pairs.emplace_back(blockLink.before.front(), blockLink.after.front());
        std::ranges::sort(pairs);
        return pairs;
    }

    bool areEqual(Index before, Index after) const
    {
        return m_before[before].hash == m_after[after].hash;
    }

    void linkEqualInOrder()
    {
        Index endBefore = m_before.graph.blocks.size();
        Index endAfter = m_after.graph.blocks.size();
        for (Index block = 0; block < std::min(endBefore, endAfter) && areEqual(block, block);
             ++block)
            addLink({block}, {block}, Change::Unchanged);
        for (const Index start = m_links.size();
             std::min(endBefore, endAfter) > start && areEqual(endBefore - 1, endAfter - 1);)
            addLink({--endBefore}, {--endAfter}, Change::Unchanged);
        const auto computeScore = [&](Index before, Index after) {
            return float(areEqual(before, after));
        };
        for (const auto &[before, after] : alignSequences(
                 m_before.getUnlinkedBlocks(), m_after.getUnlinkedBlocks(), computeScore))
            addLink({before}, {after}, Change::Unchanged);
    }

    void linkMovedBlocks()
    {
        std::multimap<Hash, Index> unlinkedByHash;
        for (const Index block : m_after.getUnlinkedBlocks())
            unlinkedByHash.emplace(m_after[block].hash, block);
        for (const Index block : m_before.getUnlinkedBlocks()) {
            const auto match = unlinkedByHash.lower_bound(m_before[block].hash);
            if (match != unlinkedByHash.end() && match->first == m_before[block].hash)
                addLink({block}, {unlinkedByHash.extract(match).mapped()}, Change::Moved);
        }
    }

    // Links each block of `unsplitSide` whose statements occur in several blocks of `splitSide`.
    void linkByStatements(const Side &unsplitSide, const Side &splitSide, Change change)
    {
        std::multimap<Hash, Index> blocksByStatement;
        for (const Index block : splitSide.getUnlinkedBlocks()) {
            for (const Statement &statement : splitSide[block].statements)
                blocksByStatement.emplace(statement.hash, block);
        }
        for (const Index unsplitBlock : unsplitSide.getUnlinkedBlocks()) {
            std::map<Index, size_t> sharedCounts;
            for (const Statement &statement : unsplitSide[unsplitBlock].statements) {
                const auto [first, last] = blocksByStatement.equal_range(statement.hash);
                const auto isUnlinked = [&](const auto &candidate) {
                    return splitSide.linkByNode[candidate.second] == noIndex;
                };
                auto candidate = std::find_if(first, last, [&](const auto &blockLink) {
                    return sharedCounts.contains(blockLink.second);
                });
                candidate = candidate == last ? std::find_if(first, last, isUnlinked) : candidate;
                if (candidate != last)
                    ++sharedCounts[candidate->second];
            }
            Indices matchedBlocks;
            for (const auto &[splitBlock, count] : sharedCounts) {
                if (2 * count >= std::min(splitSide[splitBlock].statements.size(),
                                          unsplitSide[unsplitBlock].statements.size()))
                    matchedBlocks.push_back(splitBlock);
            }
            if (matchedBlocks.size() > 1)
                change == Change::Split ? addLink({unsplitBlock}, matchedBlocks, change)
                                        : addLink(matchedBlocks, {unsplitBlock}, change);
        }
    }

    void linkSimilarBlocks(IndexPairs anchors)
    {
        std::map<const Block *, std::vector<std::string_view>> identifiers;
        for (const Side *side : {&m_before, &m_after}) {
            for (const Index block : side->getUnlinkedBlocks())
                identifiers[&(*side)[block]] = extractIdentifiers((*side)[block]);
        }
        anchors.emplace_back(noIndex, noIndex);
        std::pair<Index, Index> start;
        for (const auto &anchor : anchors) {
            const Indices before = m_before.getUnlinkedBlocks(start.first, anchor.first);
            const Indices after = m_after.getUnlinkedBlocks(start.second, anchor.second);
            // A matching position raises the score only if both ranges have the same block count.
            const float positionBonus = before.size() == after.size() ? 0.1F : -0.15F;
            const auto computeScore = [&](Index left, Index right) {
                const bool sameKind = (m_before[left].kind == Block::Kind::Condition) ==
                                      (m_after[right].kind == Block::Kind::Condition);
                return sameKind ? std::max(0.F, computeSimilarity(identifiers[&m_before[left]],
                                                                  identifiers[&m_after[right]]) +
                                                    positionBonus)
                                : 0.F;
            };
            for (const auto &[left, right] : alignSequences(before, after, computeScore))
                addLink({left}, {right}, Change::Modified);
            start = anchor;
        }
    }

    // Marks equal blocks whose edges differ, as when a case value changes or a brace moves.
    void markEdgeChanges()
    {
        const auto getOutgoingLabels = [](const Side &side, Index block) {
            std::set<Hash> labels;
            for (const Index edge : side.graph.outgoing.getRow(block))
                labels.insert(side.graph.edges[edge].label);
            return labels;
        };
        const auto getIncomingEdges = [](const Side &side, Index block) {
            std::set<std::pair<Index, Hash>> incomingEdges;
            for (const Index edge : side.graph.incoming.getRow(block))
                incomingEdges.emplace(side.linkByNode[side.graph.edges[edge].from],
                                      side.graph.edges[edge].label);
            return incomingEdges;
        };
        for (BlockLink &blockLink : m_links) {
            if (blockLink.change == Change::Unchanged &&
                getOutgoingLabels(m_before, blockLink.before[0]) !=
                    getOutgoingLabels(m_after, blockLink.after[0]))
                blockLink.change = Change::Modified;
        }
        if (std::ranges::any_of(m_links, [](const BlockLink &blockLink) {
                return blockLink.change != Change::Unchanged;
            }))
            return;
        for (BlockLink &blockLink : m_links) {
            if (getIncomingEdges(m_before, blockLink.before[0]) !=
                getIncomingEdges(m_after, blockLink.after[0]))
                blockLink.change = Change::Moved;
        }
    }

    // Sorts the links by old block. An added block follows the link of the preceding new block.
    std::vector<BlockLink> takeLinksInSourceOrder()
    {
        std::vector<std::pair<Index, Index>> sortKeys(m_links.size());
        for (Index block = m_before.graph.blocks.size(); block-- > 0;)
            sortKeys[m_before.linkByNode[block]] = {block + 1, 0};
        Index previous = 0;
        for (Index block = 0; block < m_after.graph.blocks.size(); ++block) {
            const Index index = m_after.linkByNode[block];
            if (m_links[index].before.empty())
                sortKeys[index] = {previous, block + 1};
            previous = sortKeys[index].first;
        }
        Indices order = makeIndexRange(m_links.size());
        std::ranges::sort(order, {}, [&](Index index) { return sortKeys[index]; });
        std::vector<BlockLink> links;
        for (const Index index : order)
            links.push_back(std::move(m_links[index]));
        return links;
    }

    Side m_before;
    Side m_after;
    std::vector<BlockLink> m_links;
};

} // namespace

std::vector<BlockLink> mapBlocks(const FlowGraph *before, const FlowGraph *after)
{
    static const FlowGraph emptyGraph;
    return BlockMapper(before ? *before : emptyGraph, after ? *after : emptyGraph).computeLinks();
}

bool hasSameControlFlow(const FlowGraph &before, const FlowGraph &after)
{
    const auto getEdgeKey = [](const Edge &edge) {
        return std::tuple(edge.from, edge.to, edge.label);
    };
    return std::ranges::equal(before.blocks, after.blocks, {}, &Block::hash, &Block::hash) &&
           std::ranges::equal(before.edges, after.edges, {}, getEdgeKey, getEdgeKey);
}

} // namespace faultline
