#include "workflow/sharding/Merge.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/FileTree.h"
#include "core/Tr.h"
#include "languages/Language.h"
#include "runners/RunnerRegistry.h"
#include "store/Lock.h"
#include "store/ResultsFile.h"
#include "workflow/execution/ShardPlan.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/sharding/ShardJoin.h"

#include <QFile>

namespace faultline {

namespace {

// Returns the first path in `snapshot` that is missing from `other` or has different content, or an
// empty string.
QString findFirstDifference(const SourceSnapshot &snapshot, const SourceSnapshot &other,
                            bool isCodeOnly)
{
    for (const auto &[path, file] : snapshot.files) {
        const auto counterpart = other.files.find(path);
        if ((!isCodeOnly || findLanguage(path)) &&
            (counterpart == other.files.end() || !counterpart->second.hasSameContentAndMode(file)))
            return path;
    }
    return {};
}

void checkShardsCompatible(const ShardResults &shard, const ShardResults &other)
{
    const auto throwMismatch = [&](const QString &reason) {
        throw Error(Tr::tr("%1 and %2 are incompatible: %3").arg(shard.path, other.path, reason));
    };
    const Baseline &first = *shard.results.baseline;
    const Baseline &second = *other.results.baseline;
    if (shard.job != other.job || shard.shard.count != other.shard.count)
        throwMismatch(
            Tr::tr("they were produced by different commands. Delete the stale shard file."));
    if (const QString path = std::max(findFirstDifference(first.snapshot, second.snapshot, false),
                                      findFirstDifference(second.snapshot, first.snapshot, false));
        !path.isEmpty())
        throwMismatch(Tr::tr("they were made from different sources, since %1 differs.").arg(path));
    if (shard.shard.number == other.shard.number)
        throwMismatch(Tr::tr("both are shard %1.").arg(shard.shard.number));
    if (!haveSameLayout(first, second))
        throwMismatch(Tr::tr("they were built differently, or list different tests."));
    if (shard.baselineHash != other.baselineHash || shard.planHash != other.planHash)
        throwMismatch(Tr::tr("they use different partitions. Run every shard with the same "
                             "options, results file and installed tools."));
}

void checkShardsComplete(const std::vector<ShardResults> &shards)
{
    for (size_t index = 1; index < shards.size(); ++index)
        checkShardsCompatible(shards[index - 1], shards[index]);
    const Shard firstShard = shards.front().shard;
    QStringList missing;
    for (Index number = 1; number <= firstShard.count; ++number) {
        if (std::ranges::none_of(
                shards, [&](const ShardResults &shard) { return shard.shard.number == number; }))
            missing << QString("%1/%2").arg(number).arg(firstShard.count);
    }
    if (!missing.isEmpty())
        throw Error(Tr::tr("Nothing was merged, because these shards are missing: %1.")
                        .arg(missing.join(", ")));
}

// Compares only source files, because the merge job's directory may also contain downloads and
// logs.
void checkSources(const QString &projectDirectory, const ShardResults &shard,
                  const TaskContext &context)
{
    const SourceSnapshot workingTree = readDirectorySnapshot(
        projectDirectory, getEffectiveConfig(projectDirectory).include, context);
    if (const QString path =
            findFirstDifference(shard.results.baseline->snapshot, workingTree, true);
        !path.isEmpty())
        throw Error(
            Tr::tr("%1 was built from different sources than the project directory: %2 differs.")
                .arg(shard.path, path));
}

RunResult mergeRun(const QString &projectDirectory, const Config &config,
                   const std::vector<ShardResults> &shards, const TaskContext &context)
{
    const ResultsLock lock(projectDirectory);
    const Project project = loadProject(projectDirectory);
    const ShardResults &first = shards.front();
    if (first.job == ShardResults::Job::Run && project.results.baseline &&
        computeBaselineFingerprint(project.results.baseline.get()) != first.baselineHash)
        throw Error(Tr::tr("%1 started from a different baseline than the project's current one. "
                           "It may have been merged already.")
                        .arg(first.path));
    std::optional<Program> program;
    if (first.run && !getRunnerDescriptor(config).buildTestCommands)
        program =
            analyseSnapshot(first.results.baseline->snapshot, context, createSourceFilter(config));
    QStringList warnings;
    Results newResults{.baseline = std::make_shared<const Baseline>(
                           joinBaselines(shards, program ? &*program : nullptr, warnings))};
    if (first.results.faultyVersions)
        newResults.faultyVersions = joinFaults(shards, project.results.faultyVersions, warnings);
    RunResult result{applyNewResults(project, newResults), joinRecords(shards), warnings};
    result.record.branch = getGitBranch(projectDirectory);
    removeArchivedOverview(projectDirectory);
    result.record.id =
        saveResults(projectDirectory, newResults, first.run ? &result.record : nullptr,
                    first.oldSnapshot ? &*first.oldSnapshot : nullptr);
    return result;
}

MutationResult mergeMutation(const QString &projectDirectory,
                             const std::vector<ShardResults> &shards, const TaskContext &context)
{
    std::vector<Mutants> shardMutants;
    size_t remainingCount = 0;
    for (const ShardResults &shard : shards) {
        shardMutants.push_back(*shard.results.mutants);
        remainingCount += shard.remainingMutantCount;
    }
    MutationResult result = storeMutantResults(projectDirectory, shards.front().results.baseline,
                                               shardMutants, context);
    result.remainingCount = remainingCount;
    return result;
}

} // namespace

MergeResult mergeShards(const QString &projectDirectory, const QStringList &paths,
                        const TaskContext &context)
{
    context.reportProgress(Tr::tr("Merging"));
    const QStringList searchPaths =
        paths.isEmpty() ? QStringList{getShardDirectory(projectDirectory)} : paths;
    std::vector<ShardResults> shards;
    if (!paths.isEmpty() || QFile::exists(searchPaths.first()))
        shards = loadShards(searchPaths);
    if (shards.empty())
        throw Error(Tr::tr("There are no shards in %1.").arg(searchPaths.join(", ")));
    std::ranges::stable_sort(shards, {},
                             [](const ShardResults &shard) { return shard.shard.number; });
    checkShardsComplete(shards);
    checkSources(projectDirectory, shards.front(), context);
    const Config config = loadOrCreateConfig(projectDirectory);
    MergeResult result = shards.front().job == ShardResults::Job::Mutate
                             ? MergeResult(mergeMutation(projectDirectory, shards, context))
                             : mergeRun(projectDirectory, config, shards, context);
    for (const ShardResults &shard : shards) {
        if (paths.isEmpty())
            removePath(shard.path);
    }
    return result;
}

} // namespace faultline
