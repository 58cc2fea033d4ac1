#include "store/ShardFile.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsDatabase.h"
#include "store/ResultsFile.h"
#include "store/Serialization.h"

#include <QDir>

namespace faultline {

namespace {

constexpr const char *shardSuffix = ".shard";

void visitFields(auto &shardResults, auto visit)
{
    visit(shardResults.job, shardResults.shard.number, shardResults.shard.count,
          shardResults.planHash, shardResults.baselineHash, shardResults.remainingMutantCount);
}

ShardResults loadShard(const QString &path)
{
    ShardResults shardResults{.path = path};
    readResultsDatabase(path, [&](Database &database) {
        if (database.queryScalar("SELECT count(*) FROM sqlite_master WHERE name = 'shard'") == 0)
            return;
        database.executeStatement("SELECT fields FROM shard", {}, [&](const Database::Record &row) {
            visitFields(shardResults, [&](auto &...fields) {
                BlobReader(row.getBytes(0)).readFields(fields...);
            });
        });
        shardResults.results = readResults(database, [] { return QString(); });
        if (PastRun pastRun = readRun(database, 1, true); pastRun.record.id != 0) {
            shardResults.run = std::move(pastRun.record);
            if (database.queryScalar("SELECT count(old_version) FROM runs") > 0)
                shardResults.oldSnapshot = std::move(pastRun.before);
        }
    });
    if (!shardResults.results.baseline || shardResults.planHash == 0 ||
        (shardResults.job == ShardResults::Job::Mutate && !shardResults.results.mutants))
        throw Error(Tr::tr("%1 is not the file of a shard.").arg(path));
    return shardResults;
}

} // namespace

QString getShardDirectory(const QString &directory)
{
    return getDataPath(directory, "shards");
}

QString getShardPath(const QString &directory, ShardResults::Job job, Shard shard)
{
    return QString("%1/%2-%3-of-%4%5")
        .arg(getShardDirectory(directory), std::array{"collect", "run", "mutate"}[size_t(job)],
             QString::number(shard.number), QString::number(shard.count), shardSuffix);
}

QString saveShard(const QString &directory, const ShardResults &shardResults)
{
    // Write to a local temporary file first, since SQLite's locks may not work across machines.
    const TemporaryDirectory temporaryDirectory;
    const QString temporaryPath = temporaryDirectory.getPath("results.sqlite");
    writeResultsDatabase(temporaryPath, [&](Database &database) {
        BlobWriter writer;
        visitFields(shardResults, [&](const auto &...fields) { writer.writeFields(fields...); });
        database.executeScript("CREATE TABLE shard (fields BLOB NOT NULL)");
        database.executeStatement("INSERT INTO shard VALUES (?)", {writer.toBlob()});
        writeResults(database, shardResults.results, "",
                     shardResults.run ? &*shardResults.run : nullptr,
                     shardResults.oldSnapshot ? &*shardResults.oldSnapshot : nullptr);
    });
    prepareDataDirectory(directory);
    const QString path = getShardPath(directory, shardResults.job, shardResults.shard);
    replaceFile(path, readFile(temporaryPath));
    return path;
}

std::vector<ShardResults> loadShards(const QStringList &inputPaths)
{
    QStringList paths;
    for (const QString &inputPath : inputPaths) {
        const QString cleanPath = QDir::cleanPath(inputPath);
        if (!QFileInfo::exists(cleanPath))
            throw Error(Tr::tr("The file or directory %1 does not exist.").arg(cleanPath));
        if (!QFileInfo(cleanPath).isDir())
            paths << cleanPath;
        for (const QString &name : findFilesWithSuffix(cleanPath, shardSuffix))
            paths << cleanPath + '/' + name;
    }
    paths.sort();
    paths.removeDuplicates();
    std::vector<ShardResults> shards;
    std::ranges::transform(paths, std::back_inserter(shards), loadShard);
    return shards;
}

} // namespace faultline
