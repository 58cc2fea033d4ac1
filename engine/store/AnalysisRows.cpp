#include "store/AnalysisRows.h"

#include "core/Sqlite.h"
#include "store/Serialization.h"

namespace faultline {

namespace {

using Record = Database::Record;

template<typename Visit>
void visitFields(auto &mutant, Visit visit)
{
    visit(mutant.key, mutant.statement, mutant.file, mutant.function, mutant.line,
          mutant.operatorId, mutant.original, mutant.replacement, mutant.status,
          mutant.hasAllKillers, mutant.version, mutant.fileHash);
}

Mutants readMutants(const Record &row)
{
    Mutants mutants{deserializeNames(row.getBytes(0)), {}};
    const SparseBoolMatrix killers = deserializeMatrix(row.getBytes(2));
    for (BlobReader records(row.getBytes(1)); !records.isAtEnd();) {
        Mutant mutant;
        visitFields(mutant, [&](auto &...fields) { records.readFields(fields...); });
        if (mutants.all.size() == killers.getRowCount() ||
            mutant.status > allMutantStatuses.back() ||
            qsizetype(killers.getColumnCount()) > mutants.tests.size())
            throw CorruptBlobError();
        const IndexSpan tests = killers.getRow(mutants.all.size());
        mutant.killers.assign(tests.begin(), tests.end());
        mutants.all.push_back(std::move(mutant));
    }
    return mutants;
}

Slices readSlices(const Record &row)
{
    Slices slices{.version = Hash(row.getInteger(0)),
                  .tests = deserializeNames(row.getBytes(1)),
                  .isTraced = true};
    for (BlobReader keys(row.getBytes(2)); !keys.isAtEnd();)
        slices.statements.push_back(keys.readField<Hash>());
    int column = 3;
    for (SparseBoolMatrix &matrix : slices.matrices) {
        matrix = deserializeMatrix(row.getBytes(column++));
        if (qsizetype(matrix.getRowCount()) != slices.tests.size() ||
            matrix.getColumnCount() > slices.statements.size())
            throw CorruptBlobError();
    }
    return slices;
}

} // namespace

void readAnalyses(Database &database, Results &results)
{
    database.executeStatement(
        "SELECT tests, mutants, killers FROM mutants", {}, [&](const Record &row) {
            results.mutants = std::make_shared<const Mutants>(readMutants(row));
        });
    database.executeStatement(
        "SELECT version, tests, statements, execution, relevant, dynamic FROM slices", {},
        [&](const Record &row) {
            results.slices = std::make_shared<const Slices>(readSlices(row));
        });
}

void writeAnalyses(Database &database, const Results &results)
{
    if (results.mutants) {
        BlobWriter records;
        SparseBoolMatrix killers;
        for (const Mutant &mutant : results.mutants->all) {
            visitFields(mutant, [&](const auto &...fields) { records.writeFields(fields...); });
            killers.appendRow(mutant.killers);
        }
        database.executeStatement(
            "REPLACE INTO mutants VALUES (1, ?, ?, ?)",
            {serializeNames(results.mutants->tests), records.toBlob(), serializeMatrix(killers)});
    }
    if (const auto &slices = results.slices) {
        BlobWriter keys;
        for (const Hash key : slices->statements)
            keys.writeFields(key);
        QVariantList values{qint64(slices->version), serializeNames(slices->tests), keys.toBlob()};
        for (const SparseBoolMatrix &matrix : slices->matrices)
            values << serializeMatrix(matrix);
        database.executeStatement("REPLACE INTO slices VALUES (1, ?, ?, ?, ?, ?, ?)", values);
    }
}

} // namespace faultline
