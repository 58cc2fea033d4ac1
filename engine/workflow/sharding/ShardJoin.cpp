#include "workflow/sharding/ShardJoin.h"

#include "analysis/impact/InitializerCoverage.h"
#include "core/Tr.h"
#include "workflow/execution/FaultyVersions.h"

namespace faultline {

namespace {

void mergeInto(Indices &entities, const Indices &additional)
{
    entities.append_range(additional);
    std::ranges::sort(entities);
    entities.erase(std::ranges::unique(entities).begin(), entities.end());
}

// An entry that differs between machines gets a sentinel value, so that the next run detects an
// environment change.
void mergeInto(Environment &joined, const Environment &other, QStringList &differingNames)
{
    for (const auto &[name, value] : other.settings.asKeyValueRange()) {
        const bool differs = joined.settings.value(name, value) != value;
        joined.settings[name] = differs ? "?" : value;
        if (differs)
            differingNames << name;
    }
    for (const auto &[path, file] : other.files.asKeyValueRange()) {
        const bool differs = joined.files.value(path, file).hash != file.hash;
        joined.files[path] = differs ? Environment::File{1, 1} : file;
        if (differs)
            differingNames << path;
    }
}

// Maps each test id to the shard that ran it.
QHash<QString, const ShardResults *> mapTestsToShards(const std::vector<ShardResults> &shards)
{
    QHash<QString, const ShardResults *> shardByTest;
    for (const ShardResults &shard : shards) {
        for (const RunRecord::TestEntry &entry :
             shard.run ? shard.run->entries : std::span<const RunRecord::TestEntry>()) {
            if (entry.outcome != Outcome::NotRun &&
                (!shardByTest.contains(entry.test) || isFailure(entry.outcome)))
                shardByTest[entry.test] = &shard;
        }
    }
    return shardByTest;
}

// In a later run, a test may share a process with a test from another shard and use state that the
// other initialized. Existing possible coverage is excluded, because it has been attributed already
// and would propagate further.
void attributeCoverageAcrossShards(const Program &program, Coverage layout,
                                   const std::vector<std::pair<QString, TestCoverage *>> &tests)
{
    const TestCoverage loading{.measured = layout.loadTimeEntities, .files = layout.sharedFiles};
    std::vector<Indices> attributed;
    for (const auto &[id, executed] : tests) {
        attributed.push_back(std::exchange(executed->possible, {}));
        layout.sharedFiles += executed->files;
    }
    attributeInitializerCoverage(program, layout, loading, tests);
    for (size_t test = 0; test < tests.size(); ++test)
        tests[test].second->mergeCoverage({.possible = attributed[test]});
}

} // namespace

bool haveSameLayout(const Baseline &baseline, const Baseline &other)
{
    const auto getTestKey = [](const TestCase &test) {
        return std::tie(test.id, test.definitionHash);
    };
    const auto getFunctionKey = [](const CoveredFunction &function) {
        return std::tie(function.file, function.name, function.endEntity);
    };
    const auto getEntityKey = [](const CoverageEntity &entity) {
        return std::tie(entity.key, entity.isCounted);
    };
    return baseline.buildDefinitionHash == other.buildDefinitionHash &&
           std::ranges::equal(baseline.suite, other.suite, {}, getTestKey, getTestKey) &&
           std::ranges::equal(baseline.coverage.functions, other.coverage.functions, {},
                              getFunctionKey, getFunctionKey) &&
           std::ranges::equal(baseline.coverage.entities, other.coverage.entities, {}, getEntityKey,
                              getEntityKey);
}

Baseline joinBaselines(const std::vector<ShardResults> &shards, const Program *sharedProcessProgram,
                       QStringList &warnings)
{
    const Baseline &first = *shards.front().results.baseline;
    Baseline joined{.snapshot = first.snapshot,
                    .buildDefinitionHash = first.buildDefinitionHash,
                    .suite = first.suite,
                    .coverage = {first.coverage.functions, first.coverage.entities}};
    Coverage &coverage = joined.coverage;
    QStringList differingNames;
    for (const ShardResults &shard : shards) {
        const Baseline &shardBaseline = *shard.results.baseline;
        mergeInto(joined.environment, shardBaseline.environment, differingNames);
        mergeInto(coverage.sharedEntities, shardBaseline.coverage.sharedEntities);
        mergeInto(coverage.loadTimeEntities, shardBaseline.coverage.loadTimeEntities);
        coverage.sharedFiles += shardBaseline.coverage.sharedFiles;
        // A directory that one shard never imported from may be production code in another shard.
        for (size_t index = 0; index < coverage.functions.size(); ++index)
            coverage.functions[index].isTestCode &=
                shardBaseline.coverage.functions[index].isTestCode;
    }
    if (!differingNames.isEmpty())
        warnings
            << Tr::tr("The shards' environments differ in %1, so the next run selects every test.")
                   .arg(differingNames.first());
    const QHash<QString, const ShardResults *> shardByTest = mapTestsToShards(shards);
    std::vector<TestCoverage> executed(joined.suite.size());
    std::vector<std::pair<QString, TestCoverage *>> executedTests;
    for (Index test = 0; test < joined.suite.size(); ++test) {
        const Baseline &shardBaseline =
            *shardByTest.value(first.suite[test].id, &shards.front())->results.baseline;
        joined.suite[test] = shardBaseline.suite[test];
        executed[test] = shardBaseline.coverage.getTestCoverage(test);
        if (shardByTest.contains(shardBaseline.suite[test].id))
            executedTests.emplace_back(shardBaseline.suite[test].id, &executed[test]);
    }
    if (sharedProcessProgram)
        attributeCoverageAcrossShards(*sharedProcessProgram, coverage, executedTests);
    for (TestCoverage &testCoverage : executed)
        coverage.appendTest(std::move(testCoverage));
    return joined;
}

RunRecord joinRecords(const std::vector<ShardResults> &shards)
{
    const ShardResults &first = shards.front();
    if (!first.run)
        return {.testCount = first.results.baseline->suite.size()};
    RunRecord joined = *first.run;
    joined.entries.clear();
    const QHash<QString, const ShardResults *> shardByTest = mapTestsToShards(shards);
    for (const ShardResults &shard : shards) {
        const RunRecord shardRecord = shard.run.value_or(joined);
        joined.startTime = std::min(joined.startTime, shardRecord.startTime);
        joined.seconds = std::max(joined.seconds, shardRecord.seconds);
        for (const auto &[key, state] : shardRecord.blocks.asKeyValueRange())
            joined.blocks[key] = std::max(joined.blocks[key], state);
        std::ranges::copy_if(shardRecord.entries, std::back_inserter(joined.entries),
                             [&](const RunRecord::TestEntry &entry) {
                                 return shardByTest.value(entry.test) == &shard;
                             });
    }
    std::ranges::copy_if(
        first.run->entries, std::back_inserter(joined.entries),
        [&](const RunRecord::TestEntry &entry) { return !shardByTest.contains(entry.test); });
    return joined;
}

std::shared_ptr<const TestMatrix>
joinFaults(const std::vector<ShardResults> &shards,
           const std::shared_ptr<const TestMatrix> &existingFaults, QStringList &warnings)
{
    TestMatrixEdits newFaults;
    for (const ShardResults &shard : shards) {
        const TestMatrix matrix =
            shard.results.faultyVersions ? *shard.results.faultyVersions : TestMatrix();
        for (Index column = 0; column < matrix.columns.size(); ++column) {
            auto &cells = newFaults[matrix.columns[column]];
            for (Index row = 0; row < matrix.tests.size(); ++row)
                cells[matrix.tests[row]] |= matrix.entries.hasEntry(row, column);
        }
    }
    return mergeFaults(shards.front().results.baseline->suite, existingFaults, newFaults, warnings);
}

} // namespace faultline
