#include "model/Dependencies.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <unordered_set>

namespace faultline {

namespace {

constexpr Index noIndex = ~Index(0);

Indices computeClosure(const SparseBoolMatrix &links, IndexSpan tests)
{
    std::vector<bool> reached(links.getRowCount());
    for (Indices pending(tests.begin(), tests.end()); !pending.empty();) {
        const Index test = pending.back();
        pending.pop_back();
        if (!reached[test])
            pending.append_range(links.getRow(test));
        reached[test] = true;
    }
    Indices closure = makeIndexRange(reached.size());
    std::erase_if(closure, [&](Index test) { return !reached[test]; });
    return closure;
}

// Returns a cycle in which each test depends on the next and the last equals the first, or an empty
// list if the graph is acyclic.
Indices findCycle(const SparseBoolMatrix &prerequisites, const SparseBoolMatrix &dependents)
{
    Indices inDegrees;
    Indices ready;
    for (Index test = 0; test < prerequisites.getRowCount(); ++test) {
        if (inDegrees.emplace_back(prerequisites.getRow(test).size()) == 0)
            ready.push_back(test);
    }
    for (size_t next = 0; next < ready.size(); ++next)
        std::ranges::copy_if(dependents.getRow(ready[next]), std::back_inserter(ready),
                             [&](Index test) { return --inDegrees[test] == 0; });
    const auto isBlocked = [&](Index test) { return inDegrees[test] > 0; };
    const auto first = std::ranges::find_if(inDegrees, [](Index count) { return count > 0; });
    if (first == inDegrees.end())
        return {};
    Indices path{Index(first - inDegrees.begin())};
    for (std::unordered_set<Index> seen; seen.insert(path.back()).second;)
        path.push_back(*std::ranges::find_if(prerequisites.getRow(path.back()), isBlocked));
    return {std::ranges::find(path, path.back()), path.end()};
}

class TopologicalSorter
{
public:
    TopologicalSorter(const Dependencies &dependencies, IndexSpan preferredOrder, size_t testCount)
        : m_dependencies(dependencies), m_rank(testCount, noIndex), m_isScheduled(testCount),
          m_isVisited(testCount)
    {
        for (Index position = preferredOrder.size(); position-- > 0;)
            m_rank[preferredOrder[position]] = position;
        for (const Index test : preferredOrder)
            scheduleTest(test);
    }

    Indices takeOrder() { return std::move(m_order); }

private:
    struct Frame
    {
        Indices chain;
        Indices prerequisites; // sorted by descending `m_rank`
    };

    // Returns the closed chain that contains `test`, extended at each step by the unscheduled
    // dependent with the lowest `m_rank`.
    Indices buildClosedChain(Index test) const
    {
        Indices chain{test};
        while (const auto prerequisite = m_dependencies.getClosedPrerequisite(chain.back()))
            chain.push_back(*prerequisite);
        std::ranges::reverse(chain);
        for (Index next = test; next != noIndex;) {
            const Index last = std::exchange(next, noIndex);
            for (const Index child : m_dependencies.getDependents(last)) {
                const bool isEligible = m_dependencies.getClosedPrerequisite(child) == last &&
                                        m_rank[child] != noIndex && !m_isScheduled[child] &&
                                        !m_isVisited[child];
                next =
                    isEligible && (next == noIndex || m_rank[child] < m_rank[next]) ? child : next;
            }
            if (next != noIndex)
                chain.push_back(next);
        }
        return chain;
    }

    Frame buildFrame(Index test)
    {
        Frame frame{buildClosedChain(test), {}};
        const std::unordered_set<Index> members(frame.chain.begin(), frame.chain.end());
        for (const Index member : frame.chain) {
            m_isVisited[member] = true;
            std::ranges::copy_if(
                m_dependencies.getPrerequisites(member), std::back_inserter(frame.prerequisites),
                [&](Index prerequisite) { return !members.contains(prerequisite); });
        }
        std::ranges::sort(frame.prerequisites, std::greater(),
                          [&](Index prerequisite) { return m_rank[prerequisite]; });
        return frame;
    }

    void scheduleTest(Index test)
    {
        std::vector<Frame> stack{{{}, {test}}};
        while (!stack.empty()) {
            Frame &top = stack.back();
            if (!top.prerequisites.empty()) {
                const Index prerequisite = top.prerequisites.back();
                top.prerequisites.pop_back();
                if (!m_isScheduled[prerequisite])
                    stack.push_back(buildFrame(prerequisite));
                continue;
            }
            while (!top.chain.empty() && m_isScheduled[top.chain.back()])
                top.chain.pop_back();
            for (const Index member : top.chain) {
                m_order.push_back(member);
                m_isScheduled[member] = true;
            }
            stack.pop_back();
        }
    }

    const Dependencies &m_dependencies;
    Indices m_rank;
    std::vector<bool> m_isScheduled;
    std::vector<bool> m_isVisited;
    Indices m_order;
};

} // namespace

Dependencies::Dependencies(size_t testCount, std::vector<Link> links)
    : m_links(std::move(links)), m_closedPrerequisites(testCount)
{
    std::vector<Indices> prerequisites(testCount);
    for (const Link &link : m_links) {
        prerequisites[link.after].push_back(link.before);
        if (link.closed && !m_closedPrerequisites[link.after])
            m_closedPrerequisites[link.after] = link.before;
    }
    m_prerequisites = SparseBoolMatrix(prerequisites, testCount);
    m_dependents = m_prerequisites.computeTranspose();
}

Dependencies::Dependencies(const Suite &suite, std::vector<Link> links)
    : Dependencies(suite.size(), std::move(links))
{
    for (const Link &link : m_links) {
        if (link.closed && m_closedPrerequisites[link.after] != link.before)
            throw Error(Tr::tr("%1 cannot run immediately after both %2 and %3.")
                            .arg(suite[link.after].id, suite[*m_closedPrerequisites[link.after]].id,
                                 suite[link.before].id));
    }
    if (const Indices cycle =
            m_links.empty() ? Indices() : findCycle(m_prerequisites, m_dependents);
        !cycle.empty())
        throw Error(Tr::tr("These tests depend on each other in a cycle: %1.")
                        .arg(suite.getIds(cycle).join(" → ")));
}

Dependencies Dependencies::restrictToTests(IndexSpan tests) const
{
    Indices newIndices(m_closedPrerequisites.size(), noIndex);
    for (Index index = 0; index < tests.size(); ++index)
        newIndices[tests[index]] = index;
    std::vector<Link> links;
    for (const Link &link : m_links) {
        if (newIndices[link.before] != noIndex && newIndices[link.after] != noIndex)
            links.push_back({newIndices[link.before], newIndices[link.after], link.closed});
    }
    return {tests.size(), std::move(links)};
}

bool Dependencies::hasClosedDependency() const
{
    return std::ranges::any_of(m_links, &Link::closed);
}

Indices Dependencies::includePrerequisites(IndexSpan tests) const
{
    return computeClosure(m_prerequisites, tests);
}

Indices Dependencies::includeDependents(IndexSpan tests) const
{
    return computeClosure(m_dependents, tests);
}

Indices Dependencies::getRequiredSteps(Index test, const std::vector<bool> &isExecuted) const
{
    Indices steps;
    std::unordered_set<Index> planned{test};
    for (Indices pending{test}; !pending.empty();) {
        const Index next = pending.back();
        pending.pop_back();
        // An upper bound: each test is counted with its entire chain of closed prerequisites.
        for (std::optional<Index> member = next; member; member = m_closedPrerequisites[*member]) {
            steps.push_back(*member);
            for (const Index prerequisite : getPrerequisites(*member)) {
                if (prerequisite != m_closedPrerequisites[*member] && !isExecuted[prerequisite] &&
                    planned.insert(prerequisite).second)
                    pending.push_back(prerequisite);
            }
        }
    }
    std::ranges::reverse(steps);
    return steps;
}

Indices Dependencies::sortTopologically(IndexSpan preferredOrder) const
{
    return m_links.empty()
               ? Indices(preferredOrder.begin(), preferredOrder.end())
               : TopologicalSorter(*this, preferredOrder, m_closedPrerequisites.size()).takeOrder();
}

} // namespace faultline
