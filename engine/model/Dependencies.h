#pragma once

#include "model/Suite.h"

namespace faultline {

// The precedence graph of the tests, used by all orderings, selections and budgets.
class Dependencies
{
public:
    struct Link
    {
        Index before = 0;
        Index after = 0;
        bool closed = false;
    };

    // Throws Error, naming the tests, if `links` has a cycle or a test has two closed
    // prerequisites.
    Dependencies(const Suite &suite, std::vector<Link> links);

    // Returns the subgraph induced by `tests`, with each test renumbered to its index in `tests`.
    Dependencies restrictToTests(IndexSpan tests) const;

    const std::vector<Link> &getLinks() const { return m_links; }
    bool hasClosedDependency() const;
    IndexSpan getPrerequisites(Index test) const { return m_prerequisites.getRow(test); }
    IndexSpan getDependents(Index test) const { return m_dependents.getRow(test); }
    std::optional<Index> getClosedPrerequisite(Index test) const
    {
        return m_closedPrerequisites[test];
    }

    // Return `tests` plus their transitive prerequisites or dependents, in suite order.
    Indices includePrerequisites(IndexSpan tests) const;
    Indices includeDependents(IndexSpan tests) const;

    // Returns the tests to execute for `test`, ending with `test`. Prerequisites set in
    // `isExecuted` are skipped, except closed ones, which run again.
    Indices getRequiredSteps(Index test, const std::vector<bool> &isExecuted) const;

    // Reorders `preferredOrder` to satisfy the dependencies: prerequisites move earlier, and the
    // common prefix of branching closed chains is repeated. `preferredOrder` must contain all
    // prerequisites of its tests.
    Indices sortTopologically(IndexSpan preferredOrder) const;

private:
    Dependencies(size_t testCount, std::vector<Link> links);

    std::vector<Link> m_links;
    SparseBoolMatrix m_prerequisites;
    SparseBoolMatrix m_dependents;
    std::vector<std::optional<Index>> m_closedPrerequisites;
};

} // namespace faultline
