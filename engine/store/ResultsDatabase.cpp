#include "store/ResultsDatabase.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "languages/Language.h"
#include "store/ProjectDirectory.h"
#include "store/Serialization.h"

#include <QFile>

namespace faultline {

namespace {

constexpr const char *schema = R"(
    CREATE TABLE contents (hash INTEGER PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE versions (id INTEGER PRIMARY KEY, files BLOB NOT NULL);
    CREATE TABLE runs (id INTEGER PRIMARY KEY, started TEXT NOT NULL, is_collection INTEGER NOT NULL,
        branch TEXT NOT NULL, old_version INTEGER REFERENCES versions,
        new_version INTEGER NOT NULL REFERENCES versions, test_count INTEGER NOT NULL,
        seconds REAL NOT NULL, unplaced TEXT NOT NULL, blocks BLOB NOT NULL);
    CREATE TABLE results (run INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL,
        test TEXT NOT NULL, reason TEXT NOT NULL, outcome TEXT NOT NULL, duration REAL,
        message TEXT NOT NULL, PRIMARY KEY (run, position)) WITHOUT ROWID;
    CREATE TABLE baselines (id INTEGER PRIMARY KEY, branch TEXT NOT NULL UNIQUE,
        version INTEGER NOT NULL REFERENCES versions, build INTEGER NOT NULL, environment BLOB NOT NULL,
        tests BLOB NOT NULL, functions BLOB NOT NULL, measured BLOB NOT NULL, possible BLOB NOT NULL,
        shared BLOB NOT NULL, file_names BLOB NOT NULL, file_uses BLOB NOT NULL);
    CREATE TABLE grids (name TEXT PRIMARY KEY, tests BLOB NOT NULL, columns BLOB NOT NULL, marks BLOB NOT NULL);
    CREATE TABLE mutants (id INTEGER PRIMARY KEY, tests BLOB NOT NULL, mutants BLOB NOT NULL,
        killers BLOB NOT NULL);
    CREATE TABLE slices (id INTEGER PRIMARY KEY, version INTEGER NOT NULL, tests BLOB NOT NULL,
        statements BLOB NOT NULL, execution BLOB NOT NULL, relevant BLOB NOT NULL, dynamic BLOB NOT NULL);
)";

// Returns false for an empty database. Throws for a newer or unrecognized format.
bool hasSchema(Database &database, const QString &path)
{
    const qint64 schemaVersion = database.queryScalar("PRAGMA user_version");
    if (schemaVersion > formatVersion)
        throw Error(Tr::tr("%1 was written by a newer Faultline.").arg(path));
    if (schemaVersion < 1 && database.queryScalar("SELECT count(*) FROM sqlite_master") > 0)
        throw Error(Tr::tr("%1 is not a results file of Faultline.").arg(path));
    return schemaVersion > 0;
}

SourceSnapshot deserializeFileList(const QByteArray &blob)
{
    SourceSnapshot snapshot;
    for (BlobReader files(blob); !files.isAtEnd();) {
        QString path;
        SnapshotFile file;
        files.readFields(path, file.hash, file.executable);
        snapshot.files.emplace_hint(snapshot.files.end(), path, file);
    }
    return snapshot;
}

} // namespace

void readResultsFile(const QString &directory, const std::function<void(Database &)> &read)
{
    if (const QString path = getDataPath(directory, "results.sqlite"); QFile::exists(path))
        readResultsDatabase(path, read);
}

void readResultsDatabase(const QString &path, const std::function<void(Database &)> &read)
{
    Database database(path, Database::Mode::Read);
    try {
        if (hasSchema(database, path))
            read(database);
    } catch (const CorruptBlobError &) {
        throw Error(Tr::tr("%1 is corrupt. Restore it, or delete it and collect again.").arg(path));
    }
}

void writeResultsFile(const QString &directory, const std::function<void(Database &)> &write)
{
    prepareDataDirectory(directory);
    writeResultsDatabase(getDataPath(directory, "results.sqlite"), write);
}

void writeResultsDatabase(const QString &path, const std::function<void(Database &)> &write)
{
    Database database(path, Database::Mode::Write);
    if (!hasSchema(database, path))
        database.executeScript(schema);
    // Version 2 has the schema of version 1, but version 1 cannot read its selection reasons.
    database.executeScript("PRAGMA user_version = " + QByteArray::number(formatVersion));
    write(database);
    database.executeScript("COMMIT");
}

qint64 storeSnapshot(Database &database, const SourceSnapshot &snapshot)
{
    const QByteArray emptyBlob = compressBytes({});
    BlobWriter files;
    for (const auto &[path, file] : snapshot.files) {
        files.writeFields(path, file.hash, file.executable);
        // A redacted content is replaced as soon as the actual content is available.
        if (isStoredAsText(path) &&
            database.queryScalar(
                "SELECT count(*) FROM contents WHERE hash = ? AND (? OR content != ?)",
                {qint64(file.hash), file.content.isEmpty(), emptyBlob}) == 0)
            database.executeStatement("REPLACE INTO contents VALUES (?, ?)",
                                      {qint64(file.hash), compressBytes(file.content)});
    }
    const auto id = qint64(snapshot.computeFingerprint());
    if (database.queryScalar("SELECT count(*) FROM versions WHERE id = ?", {id}) == 0)
        database.executeStatement("INSERT INTO versions VALUES (?, ?)", {id, files.toBlob()});
    return id;
}

SourceSnapshot loadSnapshot(Database &database, qint64 id)
{
    const auto queryBlob = [&](const char *sql, qint64 key) {
        QByteArray blob; // stays empty for a missing row, so decompression throws
        database.executeStatement(sql, {key},
                                  [&](const Database::Record &row) { blob = row.getBytes(0); });
        return blob;
    };
    SourceSnapshot snapshot =
        deserializeFileList(queryBlob("SELECT files FROM versions WHERE id = ?", id));
    if (qint64(snapshot.computeFingerprint()) != id)
        throw CorruptBlobError();
    for (auto &[path, file] : snapshot.files) {
        if (!isStoredAsText(path))
            continue;
        file.content = decompressBytes(
            queryBlob("SELECT content FROM contents WHERE hash = ?", qint64(file.hash)));
        if (!file.content.isEmpty() && hashBytes(toStringView(file.content)) != file.hash)
            throw CorruptBlobError();
    }
    return snapshot;
}

void redactContents(Database &database, const PathFilter &selectSharedPaths)
{
    QHash<QString, QSet<Hash>> hashesByPath;
    database.executeStatement("SELECT files FROM versions", {}, [&](const Database::Record &row) {
        for (const auto &[path, file] : deserializeFileList(row.getBytes(0)).files) {
            if (isStoredAsText(path))
                hashesByPath[path] << file.hash;
        }
    });
    QSet<Hash> redactedHashes;
    database.executeStatement("SELECT hash FROM contents", {}, [&](const Database::Record &row) {
        redactedHashes << Hash(row.getInteger(0));
    });
    for (const QString &path : selectSharedPaths(hashesByPath.keys()))
        redactedHashes -= hashesByPath.value(path);
    for (const Hash hash : redactedHashes)
        database.executeStatement("UPDATE contents SET content = ? WHERE hash = ?",
                                  {compressBytes({}), qint64(hash)});
}

} // namespace faultline
