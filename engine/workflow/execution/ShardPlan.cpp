#include "workflow/execution/ShardPlan.h"

#include "analysis/symbols/StaticReachability.h"
#include "core/Tr.h"

#include <QDir>

#include <bit>
#include <numeric>

namespace faultline {

namespace {

// Tests that are assigned to the same shard.
struct TestGroup
{
    Indices tests;
    double seconds = 0;

    void addTests(const TestGroup &other)
    {
        tests.append_range(other.tests);
        seconds += other.seconds;
    }
};

// A test with no recorded duration gets the mean duration. The minimum is 1 ms.
std::vector<double> estimateDurations(const Suite &suite)
{
    double sum = 0;
    size_t count = 0;
    for (const TestCase &test : suite) {
        sum += test.duration.value_or(0);
        count += test.duration ? 1 : 0;
    }
    std::vector<double> durations;
    for (const TestCase &test : suite)
        durations.push_back(
            std::max(1e-3, test.duration.value_or(count > 0 ? sum / double(count) : 1)));
    return durations;
}

// Returns the groups of tests that dependencies or cleanup relations require to be in one shard.
std::vector<TestGroup> findDependencyComponents(IndexSpan tests, const Suite &suite,
                                                const Dependencies &dependencies,
                                                const std::vector<ListedTest> &listing)
{
    std::vector<bool> isPlanned(suite.size());
    for (const Index test : tests)
        isPlanned[test] = true;
    Indices parents = makeIndexRange(suite.size());
    const auto findRoot = [&](Index test) {
        while (parents[test] != test)
            test = parents[test] = parents[parents[test]];
        return test;
    };
    const auto uniteSets = [&](Index first, Index second) {
        const Index root = findRoot(second);
        parents[findRoot(first)] = root;
    };
    for (const Dependencies::Link &link : dependencies.getLinks()) {
        if (isPlanned[link.before] && isPlanned[link.after])
            uniteSets(link.before, link.after);
    }
    for (Index test = 0; test < listing.size(); ++test) {
        for (const QString &id : listing[test].cleansUpAfter) {
            if (const auto cleanupTarget = suite.findTest(id);
                cleanupTarget && isPlanned[*cleanupTarget])
                uniteSets(test, *cleanupTarget);
        }
    }
    const std::vector<double> durations = estimateDurations(suite);
    std::map<Index, TestGroup> componentsByRoot;
    for (Index test = 0; test < suite.size(); ++test) {
        if (isPlanned[test])
            componentsByRoot[findRoot(test)].addTests({{test}, durations[test]});
    }
    std::vector<TestGroup> components;
    components.reserve(componentsByRoot.size());
    for (auto &[root, component] : componentsByRoot)
        components.push_back(std::move(component));
    return components;
}

double sumDurations(const std::vector<TestGroup> &groups)
{
    return std::accumulate(groups.begin(), groups.end(), 0.0,
                           [](double sum, const TestGroup &group) { return sum + group.seconds; });
}

} // namespace

std::vector<Indices> partitionTests(IndexSpan tests, const Suite &suite,
                                    const Dependencies &dependencies,
                                    const std::vector<ListedTest> &listing, size_t partitionCount)
{
    const std::vector<TestGroup> components =
        findDependencyComponents(tests, suite, dependencies, listing);
    constexpr double tolerance = 1.05;
    const double maxPartitionSeconds =
        tolerance * sumDurations(components) / double(partitionCount);
    std::map<QString, std::vector<TestGroup>> groups;
    for (const TestGroup &component : components)
        groups[getTestGroup(suite[component.tests.front()].id)].push_back(component);

    // Assign the longest group to the shortest partition. A group that would exceed
    // `maxPartitionSeconds` is split into its components.
    std::multimap<double, std::vector<TestGroup>, std::greater<>> queue;
    for (const auto &[name, group] : groups)
        queue.emplace(sumDurations(group), group);
    std::vector<TestGroup> partitions(partitionCount);
    while (!queue.empty()) {
        const auto group = queue.extract(queue.begin());
        TestGroup &shortestPartition =
            *std::ranges::min_element(partitions, {}, &TestGroup::seconds);
        const bool fits = group.mapped().size() == 1 ||
                          shortestPartition.seconds + group.key() <= maxPartitionSeconds;
        for (const TestGroup &component : group.mapped()) {
            if (fits)
                shortestPartition.addTests(component);
            else
                queue.emplace(component.seconds, std::vector{component});
        }
    }
    std::vector<Indices> result;
    for (TestGroup &partition : partitions)
        std::ranges::sort(result.emplace_back(std::move(partition.tests)));
    return result;
}

Hash computeBaselineFingerprint(const Baseline *baseline)
{
    if (!baseline)
        return 0;
    Hash hash =
        combineHashes(baseline->snapshot.computeFingerprint(), baseline->buildDefinitionHash);
    for (const TestCase &test : baseline->suite) {
        hash = combineHashes(
            hashBytes((test.id + '\n' + test.pendingReason.toStoredText()).toStdString(), hash),
            Hash(test.outcome));
        hash = combineHashes(hash, std::bit_cast<Hash>(test.duration.value_or(-1)));
    }
    return hash;
}

QString getWorkspaceName(const QString &defaultName, const std::optional<Shard> &shard)
{
    return shard ? defaultName + '-' + QString::number(shard->number) : defaultName;
}

QString formatShardNote(const QString &shardFile)
{
    return Tr::tr("The shard is in %1, and counts once “faultline merge” has joined them all.")
        .arg(QDir().relativeFilePath(shardFile));
}

} // namespace faultline
