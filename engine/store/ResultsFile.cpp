#include "store/ResultsFile.h"

#include "analysis/source/Git.h"
#include "core/Files.h"
#include "core/SecretMasker.h"
#include "store/AnalysisRows.h"
#include "store/BaselineRows.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsDatabase.h"
#include "store/Serialization.h"

namespace faultline {

namespace {

using Record = Database::Record;

constexpr std::pair<const char *, std::shared_ptr<const TestMatrix> Results::*> matrixMembers[]{
    {"faulty-versions", &Results::faultyVersions},
    {"imported-faults", &Results::importedFaults},
    {"imported-coverage", &Results::importedCoverage}};

std::shared_ptr<const TestMatrix> readTestMatrix(Database &database, const char *name)
{
    std::shared_ptr<const TestMatrix> matrix;
    database.executeStatement(
        "SELECT tests, columns, marks FROM grids WHERE name = ?", {QString(name)},
        [&](const Record &row) {
            matrix = std::make_shared<const TestMatrix>(
                TestMatrix{deserializeNames(row.getBytes(0)), deserializeNames(row.getBytes(1)),
                           deserializeMatrix(row.getBytes(2))});
            if (qsizetype(matrix->entries.getRowCount()) != matrix->tests.size() ||
                qsizetype(matrix->entries.getColumnCount()) != matrix->columns.size())
                throw CorruptBlobError();
        });
    return matrix;
}

void writeTestMatrices(Database &database, const Results &results)
{
    for (const auto &[name, member] : matrixMembers) {
        if (const auto &matrix = results.*member)
            database.executeStatement("REPLACE INTO grids VALUES (?, ?, ?, ?)",
                                      {QString(name), serializeNames(matrix->tests),
                                       serializeNames(matrix->columns),
                                       serializeMatrix(matrix->entries)});
    }
}

// Version 0.1 stored messages without masking.
void maskStoredMessages(Database &database)
{
    const SecretMasker masker;
    std::vector<QVariantList> updates;
    database.executeStatement(
        "SELECT message, run, position FROM results WHERE message != ''", {},
        [&](const Record &row) {
            if (const QString masked = masker.maskText(row.getText(0)); masked != row.getText(0))
                updates.push_back({masked, row.getInteger(1), row.getInteger(2)});
        });
    for (const QVariantList &values : updates)
        database.executeStatement("UPDATE results SET message = ? WHERE run = ? AND position = ?",
                                  values);
}

} // namespace

Results readResults(Database &database, const std::function<QString()> &getBranch)
{
    Results results{.baseline = readBaseline(database, getBranch)};
    for (const auto &[name, member] : matrixMembers)
        results.*member = readTestMatrix(database, name);
    readAnalyses(database, results);
    return results;
}

qint64 writeResults(Database &database, const Results &results, const QString &branch,
                    const RunRecord *run, const SourceSnapshot *oldSnapshot)
{
    if (results.baseline)
        writeBaseline(database, *results.baseline, branch);
    writeTestMatrices(database, results);
    writeAnalyses(database, results);
    return results.baseline && run
               ? writeRun(database, *run, oldSnapshot, results.baseline->snapshot)
               : 0;
}

Results loadResults(const QString &directory)
{
    Results results;
    readResultsFile(directory, [&](Database &database) {
        results = readResults(database, [&] { return getGitBranch(directory); });
    });
    return results;
}

qint64 saveResults(const QString &directory, const Results &results, const RunRecord *run,
                   const SourceSnapshot *oldSnapshot)
{
    const QString branch = run                ? run->branch
                           : results.baseline ? getGitBranch(directory)
                                              : QString();
    qint64 id = 0;
    writeResultsFile(directory, [&](Database &database) {
        id = writeResults(database, results, branch, run, oldSnapshot);
    });
    return id;
}

void copyResults(const QString &sourceDirectory, const QString &targetDirectory,
                 const Results &results, const PathFilter &selectSharedPaths, bool includeOutput)
{
    // The read transaction blocks writers while the file is copied.
    if (!sourceDirectory.isEmpty())
        readResultsFile(sourceDirectory, [&](Database &) {
            replaceFile(getDataPath(targetDirectory, "results.sqlite"),
                        readFile(getDataPath(sourceDirectory, "results.sqlite")));
        });
    writeResultsFile(targetDirectory,
                     [&](Database &database) { database.executeScript("DELETE FROM baselines"); });
    saveResults(targetDirectory, results);
    writeResultsFile(targetDirectory, [&](Database &database) {
        redactContents(database, selectSharedPaths);
        if (includeOutput)
            maskStoredMessages(database);
        else
            database.executeScript("UPDATE results SET message = ''");
        database.executeScript("UPDATE runs SET unplaced = ''; COMMIT; VACUUM; BEGIN");
    });
}

void saveImportedMatrices(const QString &directory, const Results &after, const Results &before)
{
    writeResultsFile(directory, [&](Database &database) {
        Results changed;
        for (const auto &[name, member] : matrixMembers) {
            if (member == &Results::faultyVersions || after.*member == before.*member)
                continue;
            database.executeStatement("DELETE FROM grids WHERE name = ?", {QString(name)});
            changed.*member = after.*member;
        }
        writeTestMatrices(database, changed);
    });
}

} // namespace faultline
