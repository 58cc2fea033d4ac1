#include "store/BaselineRows.h"

#include "core/Parallel.h"
#include "core/SecretMasker.h"
#include "core/Tr.h"
#include "store/ResultsDatabase.h"
#include "store/Serialization.h"

namespace faultline {

namespace {

constexpr int maxBaselineCount = 12;

QByteArray serializeEnvironment(const Environment &environment)
{
    BlobWriter writer;
    writer.writeFields(quint32(environment.settings.size()));
    for (const auto &[name, value] : environment.settings.asKeyValueRange())
        writer.writeFields(name, value);
    for (const auto &[path, file] : environment.files.asKeyValueRange())
        writer.writeFields(path, file.metadataHash, file.hash);
    return writer.toBlob();
}

Environment deserializeEnvironment(const QByteArray &blob)
{
    Environment environment;
    BlobReader reader(blob);
    for (auto count = reader.readField<quint32>(); count > 0; --count)
        reader.readFields(environment.settings[reader.readField<QString>()]);
    while (!reader.isAtEnd()) {
        Environment::File &file = environment.files[reader.readField<QString>()];
        reader.readFields(file.metadataHash, file.hash);
    }
    return environment;
}

QByteArray serializeTests(const Suite &suite)
{
    BlobWriter writer;
    for (const TestCase &test : suite)
        writer.writeFields(test.id, getOutcomeId(test.outcome), test.duration.value_or(-1),
                           test.message, test.definitionHash, test.prerequisites.join('\n'),
                           test.hasCoverage, test.pendingReason.toStoredText());
    return writer.toBlob();
}

Suite deserializeTests(const QByteArray &blob)
{
    Suite suite;
    std::optional<SecretMasker> masker; // for the unmasked messages of version 0.1
    for (BlobReader reader(blob); !reader.isAtEnd();) {
        TestCase &test = suite[suite.addTest(reader.readField<QString>())];
        test.outcome = parseOutcomeId(reader.readField<QString>());
        if (const auto duration = reader.readField<double>(); duration >= 0)
            test.duration = duration;
        reader.readFields(test.message, test.definitionHash);
        if (!test.message.isEmpty())
            test.message = (masker ? *masker : masker.emplace()).maskText(test.message);
        test.prerequisites = reader.readField<QString>().split('\n', Qt::SkipEmptyParts);
        reader.readFields(test.hasCoverage);
        test.pendingReason = SelectionReason::fromStoredText(reader.readField<QString>());
    }
    return suite;
}

QByteArray serializeFunctions(const Coverage &coverage)
{
    BlobWriter writer;
    for (const CoveredFunction &function : coverage.functions) {
        writer.writeFields(function.file, function.name, function.owner, function.isTestCode,
                           function.endEntity - function.firstEntity);
        for (Index index = function.firstEntity; index < function.endEntity; ++index)
            writer.writeFields(coverage.entities[index].key, coverage.entities[index].kind,
                               coverage.entities[index].isCounted);
    }
    return writer.toBlob();
}

void deserializeFunctions(const QByteArray &blob, Coverage &coverage)
{
    for (BlobReader reader(blob); !reader.isAtEnd();) {
        CoveredFunction &function = coverage.functions.emplace_back();
        reader.readFields(function.file, function.name, function.owner, function.isTestCode);
        function.firstEntity = coverage.entities.size();
        for (auto count = reader.readField<Index>(); count > 0; --count) {
            CoverageEntity &entity = coverage.entities.emplace_back();
            reader.readFields(entity.key, entity.kind, entity.isCounted);
        }
        function.endEntity = coverage.entities.size();
        if (function.endEntity == function.firstEntity)
            throw CorruptBlobError();
    }
}

// Returns the distinct file accesses, each as a kind character and a path, and a matrix with one
// row per test. The last row holds the shared accesses.
std::pair<QByteArray, QByteArray> serializeFileAccesses(const Coverage &coverage)
{
    QStringList names;
    QHash<FileAccess, Index> indicesByAccess;
    SparseBoolMatrix rows;
    for (size_t test = 0; test <= coverage.files.size(); ++test) {
        Indices row;
        for (const FileAccess &fileAccess :
             test < coverage.files.size() ? coverage.files[test] : coverage.sharedFiles) {
            if (!indicesByAccess.contains(fileAccess)) {
                indicesByAccess[fileAccess] = names.size();
                names << QChar(char(fileAccess.kind)) + fileAccess.path;
            }
            row.push_back(indicesByAccess[fileAccess]);
        }
        rows.appendRow(row);
    }
    return {serializeNames(names), serializeMatrix(rows)};
}

void deserializeFileAccesses(const QStringList &names, const SparseBoolMatrix &rows,
                             Coverage &coverage)
{
    if (rows.getRowCount() == 0 || qsizetype(rows.getColumnCount()) > names.size() ||
        names.contains(QString()))
        throw CorruptBlobError();
    std::vector<FileAccess> fileAccesses;
    for (const QString &name : names)
        fileAccesses.push_back({FileAccess::Kind(name[0].toLatin1()), name.mid(1)});
    coverage.files.resize(rows.getRowCount() - 1);
    for (size_t row = 0; row < rows.getRowCount(); ++row) {
        for (const Index fileAccess : rows.getRow(row))
            (row < coverage.files.size() ? coverage.files[row] : coverage.sharedFiles)
                << fileAccesses[fileAccess];
    }
}

} // namespace

void writeBaseline(Database &database, const Baseline &baseline, const QString &branch)
{
    const Coverage &coverage = baseline.coverage;
    const auto [fileNames, fileAccesses] = serializeFileAccesses(coverage);
    database.executeStatement(
        "REPLACE INTO baselines VALUES ((SELECT coalesce(max(id), 0) + 1 FROM baselines), "
        "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {branch, storeSnapshot(database, baseline.snapshot), qint64(baseline.buildDefinitionHash),
         serializeEnvironment(baseline.environment), serializeTests(baseline.suite),
         serializeFunctions(coverage), serializeMatrix(coverage.measured),
         serializeMatrix(coverage.possible),
         serializeMatrix(SparseBoolMatrix(
             std::vector<Indices>{coverage.sharedEntities, coverage.loadTimeEntities})),
         fileNames, fileAccesses});
    database.executeStatement(
        "DELETE FROM baselines WHERE id NOT IN (SELECT id FROM baselines ORDER BY id DESC LIMIT ?)",
        {maxBaselineCount});
}

std::shared_ptr<const Baseline> readBaseline(Database &database,
                                             const std::function<QString()> &getBranch)
{
    std::shared_ptr<Baseline> baseline;
    const bool hasMultipleBaselines = database.queryScalar("SELECT count(*) FROM baselines") > 1;
    database.executeStatement(
        "SELECT version, build, environment, tests, functions, measured, possible, shared, "
        "file_names, file_uses FROM baselines "
        "WHERE id = (SELECT id FROM baselines ORDER BY branch = ? DESC, id DESC LIMIT 1)",
        {hasMultipleBaselines ? getBranch() : QString("")}, [&](const Database::Record &row) {
            baseline = std::make_shared<Baseline>();
            Coverage &coverage = baseline->coverage;
            // Deserializing `measured` takes as long as all other columns together, so it runs in
            // parallel.
            runInParallel(2, [&, measured = row.getBytes(5)](size_t taskIndex) {
                if (taskIndex == 0) {
                    coverage.measured = deserializeMatrix(measured);
                    return;
                }
                baseline->snapshot = loadSnapshot(database, row.getInteger(0));
                baseline->suite = deserializeTests(row.getBytes(3));
                deserializeFunctions(row.getBytes(4), coverage);
            });
            baseline->snapshot.label = Tr::tr("baseline");
            baseline->buildDefinitionHash = Hash(row.getInteger(1));
            baseline->environment = deserializeEnvironment(row.getBytes(2));
            coverage.possible = deserializeMatrix(row.getBytes(6));
            const SparseBoolMatrix shared = deserializeMatrix(row.getBytes(7));
            deserializeFileAccesses(deserializeNames(row.getBytes(8)),
                                    deserializeMatrix(row.getBytes(9)), coverage);
            const size_t testCount = baseline->suite.size();
            if (shared.getRowCount() != 2 || coverage.measured.getRowCount() != testCount ||
                coverage.possible.getRowCount() != testCount ||
                coverage.files.size() != testCount ||
                std::max({shared.getColumnCount(), coverage.measured.getColumnCount(),
                          coverage.possible.getColumnCount()}) > coverage.entities.size())
                throw CorruptBlobError();
            coverage.sharedEntities.assign(shared.getRow(0).begin(), shared.getRow(0).end());
            coverage.loadTimeEntities.assign(shared.getRow(1).begin(), shared.getRow(1).end());
        });
    return baseline;
}

} // namespace faultline
