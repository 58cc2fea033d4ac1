// Dependency structure prioritization: tests with many dependents come first.

#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"

#include <queue>
#include <ranges>

namespace faultline::ordering {

namespace {

// The dependency graph with each unbranched closed chain contracted into one node, indexed by the
// chain's first test.
struct MergedGraph
{
    explicit MergedGraph(const Dependencies &dependencies, size_t testCount) : members(testCount)
    {
        Indices closedChildCounts(testCount);
        for (Index test = 0; test < testCount; ++test) {
            if (const auto parent = dependencies.getClosedPrerequisite(test))
                ++closedChildCounts[*parent];
        }
        Indices head = makeIndexRange(testCount);
        for (const Index test : dependencies.sortTopologically(makeIndexRange(testCount))) {
            const auto parent = dependencies.getClosedPrerequisite(test);
            head[test] = parent && closedChildCounts[*parent] == 1 ? head[*parent] : test;
            if (!std::ranges::contains(members[head[test]], test))
                members[head[test]].push_back(test);
        }
        std::vector<Indices> rows(testCount);
        for (const Dependencies::Link &link : dependencies.getLinks()) {
            if (head[link.before] != head[link.after])
                rows[head[link.before]].push_back(head[link.after]);
        }
        children = SparseBoolMatrix(rows, testCount);
        parents = children.computeTranspose();
    }

    std::vector<Indices> members;
    SparseBoolMatrix children;
    SparseBoolMatrix parents;
};

// Returns the nodes in depth-first order from the roots, by descending `weights`. A node is visited
// only after all its parents.
Indices traverseByWeight(const MergedGraph &graph, const std::vector<double> &weights)
{
    Indices inDegrees;
    Indices stack;
    const auto sortStackByWeight = [&](size_t startIndex) {
        std::sort(stack.begin() + qsizetype(startIndex), stack.end(), [&](Index left, Index right) {
            return std::pair(weights[left], right) < std::pair(weights[right], left);
        });
    };
    for (Index node = 0; node < graph.members.size(); ++node) {
        if (inDegrees.emplace_back(graph.parents.getRow(node).size()) == 0)
            stack.push_back(node);
    }
    sortStackByWeight(0);
    Indices order;
    while (!stack.empty()) {
        order.push_back(stack.back());
        stack.pop_back();
        const size_t previousSize = stack.size();
        std::ranges::copy_if(graph.children.getRow(order.back()), std::back_inserter(stack),
                             [&](Index child) { return --inDegrees[child] == 0; });
        sortStackByWeight(previousSize);
    }
    // Append the unvisited nodes: contraction creates a cycle if a test must run in the middle of a
    // chain.
    std::ranges::copy_if(makeIndexRange(inDegrees.size()), std::back_inserter(order),
                         [&](Index node) { return inDegrees[node] > 0; });
    return order;
}

std::vector<double> computeVolumes(const MergedGraph &graph, const TaskContext &context)
{
    std::vector<double> weights(graph.members.size());
    Indices visitedFrom(weights.size(), ~Index(0));
    for (Index node = 0; node < weights.size(); ++node) {
        context.throwIfCanceled();
        Indices reachable{node};
        for (size_t next = 0; next < reachable.size(); ++next)
            std::ranges::copy_if(
                graph.children.getRow(reachable[next]), std::back_inserter(reachable),
                [&](Index child) { return std::exchange(visitedFrom[child], node) != node; });
        weights[node] = double(reachable.size() - 1);
    }
    return weights;
}

std::vector<double> computeHeights(const MergedGraph &graph, const TaskContext &)
{
    std::vector<double> weights(graph.members.size());
    const Indices order = traverseByWeight(graph, weights);
    for (const Index node : order | std::views::reverse) {
        for (const Index child : graph.children.getRow(node))
            weights[node] = std::max(weights[node], weights[child] + 1);
    }
    return weights;
}

template<auto computeWeights>
Ordering orderByOpenDependencies(const OrderingInput &input, const Arguments &,
                                 const TaskContext &context)
{
    const MergedGraph graph(input.getDependencies(), input.testCount);
    const std::vector<double> weights = computeWeights(graph, context);
    Ordering ordering{.formatReason = [](const RankedTest &rankedTest) {
        return Tr::tr("weight %1").arg(rankedTest.score);
    }};
    for (const Index node : traverseByWeight(graph, weights)) {
        for (const Index test : graph.members[node])
            ordering.rankedTests.push_back({test, weights[node]});
    }
    return ordering;
}

// Returns each root-to-leaf path of the closed dependencies, in the order in which they were
// declared.
std::vector<Indices> findClosedPaths(const Dependencies &dependencies, size_t testCount)
{
    std::vector<bool> isExcluded(testCount);
    Indices leaves;
    for (const Dependencies::Link &link : dependencies.getLinks()) {
        isExcluded[link.before] = isExcluded[link.before] || link.closed;
        if (link.closed)
            leaves.push_back(link.after);
    }
    leaves.append_range(makeIndexRange(testCount));
    std::vector<Indices> paths;
    for (const Index leaf : leaves) {
        if (isExcluded[leaf])
            continue;
        isExcluded[leaf] = true;
        Indices &path = paths.emplace_back(1, leaf);
        while (const auto parent = dependencies.getClosedPrerequisite(path.back()))
            path.push_back(*parent);
        std::ranges::reverse(path);
    }
    return paths;
}

template<bool countsPositions, bool dividesByLength>
Ordering orderByClosedPaths(const OrderingInput &input, const Arguments &,
                            const TaskContext &context)
{
    const std::vector<Indices> paths = findClosedPaths(input.getDependencies(), input.testCount);
    std::vector<bool> isScheduled(input.testCount);
    const auto scorePath = [&](const Indices &path) {
        double sum = 0;
        for (size_t position = 0; position < path.size(); ++position)
            sum += isScheduled[path[position]] ? 0 : countsPositions ? double(position + 1) : 1;
        return dividesByLength ? sum / double(path.size()) : sum;
    };
    std::priority_queue<std::pair<double, Index>> bounds;
    for (Index index = 0; index < paths.size(); ++index)
        bounds.emplace(scorePath(paths[index]), ~index);
    Ordering ordering{.formatReason = [](const RankedTest &rankedTest) {
        return Tr::tr("on path %1, which scores %2")
            .arg(rankedTest.round + 1)
            .arg(rankedTest.score, 0, 'g', 3);
    }};
    for (Index round = 0; !bounds.empty();) {
        context.throwIfCanceled();
        const auto [bound, key] = bounds.top();
        bounds.pop();
        if (const double score = scorePath(paths[~key]); score < bound) {
            bounds.emplace(score, key);
            continue;
        }
        for (const Index test : paths[~key]) {
            if (!isScheduled[test])
                ordering.rankedTests.push_back({test, bound, round});
            isScheduled[test] = true;
        }
        ++round;
    }
    return ordering;
}

} // namespace

std::vector<Technique> makeDependencyTechniques()
{
    const std::vector openInputs{RequiredInput::Dependencies};
    const std::vector closedInputs{RequiredInput::ClosedDependencies};
    return {{"dsp-volume",
             Tr::tr("Dependency volume"),
             Tr::tr("Tests with most direct and indirect dependents go first."),
             {},
             openInputs,
             {},
             orderByOpenDependencies<computeVolumes>},
            {"dsp-height",
             Tr::tr("Dependency height"),
             Tr::tr("Tests with the longest path of dependents go first."),
             {},
             openInputs,
             {},
             orderByOpenDependencies<computeHeights>},
            {"dsp-sum",
             Tr::tr("Path sum"),
             Tr::tr("The closed path with most tests still to run goes next."),
             {},
             closedInputs,
             {},
             orderByClosedPaths<false, false>},
            {"dsp-ratio",
             Tr::tr("Path ratio"),
             Tr::tr("The closed path whose tests still to run lie deepest goes next."),
             {},
             closedInputs,
             {},
             orderByClosedPaths<true, true>},
            {"dsp-sum-ratio",
             Tr::tr("Path sum/ratio"),
             Tr::tr("The closed path with the largest share still to run goes next."),
             {},
             closedInputs,
             {},
             orderByClosedPaths<false, true>}};
}

} // namespace faultline::ordering
