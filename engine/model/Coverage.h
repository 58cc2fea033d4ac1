#pragma once

#include "core/Hash.h"
#include "core/SparseBoolMatrix.h"
#include "core/TaskContext.h"
#include "model/Level.h"

#include <QSet>
#include <QStringList>

#include <map>

namespace faultline {

// An edge, block or statement that a test can execute. `key` is a hash of the code, independent of
// its position.
struct CoverageEntity
{
    enum class Kind : std::uint8_t { Edge, Block, Statement };

    Hash key = 0;
    Kind kind = Kind::Edge;
    // True for an edge that is a branch, and for a block or statement that has generated code.
    bool isCounted = false;
};

// A function compiled with coverage instrumentation. Its entities are the index range [firstEntity,
// endEntity), and the first is the function entry.
struct CoveredFunction
{
    QString file;
    QString name;
    QString owner; // the enclosing class; in C, the file
    bool isTestCode = false;
    Index firstEntity = 0;
    Index endEntity = 0;
};

// An access by a test to a project path.
struct FileAccess
{
    // Loaded means read as source code, by a compiler or an import statement.
    enum class Kind : char { Read = 'r', Loaded = 'c', Stat = 's', Listed = 'l' };

    Kind kind = Kind::Read;
    QString path;

    friend bool operator==(const FileAccess &, const FileAccess &) = default;
    friend size_t qHash(const FileAccess &access, size_t seed)
    {
        return qHash(access.path, seed + size_t(access.kind));
    }
};

using FileAccesses = QSet<FileAccess>;

// Returns the sentinel for the unknown file accesses of an untraced process.
inline FileAccess makeUnknownFileAccess()
{
    return {FileAccess::Kind::Read, "/"};
}

// The entities executed and the files accessed by one test or one phase of a run.
struct TestCoverage
{
    Indices measured;
    Indices possible;
    FileAccesses files;
    bool isComplete = true; // false if some coverage was not recorded
    // Executed static initializers, as (file, line).
    QSet<std::pair<QString, int>> initializers;

    void mergeCoverage(const TestCoverage &other);
    // Sorts and deduplicates `measured` and `possible`, and removes the measured entities from
    // `possible`.
    void normalizeEntities();
};

// Per-test coverage of one version of the program.
struct Coverage
{
    std::vector<CoveredFunction> functions; // sorted by file
    std::vector<CoverageEntity> entities;
    SparseBoolMatrix measured;       // per test: the entities that were definitely executed
    SparseBoolMatrix possible;       // per test: additional entities that may have been executed
    Indices sharedEntities;          // executed by the build, or by a process attributed to no test
    Indices loadTimeEntities;        // executed while the tests were loaded
    std::vector<FileAccesses> files; // indexed by test
    FileAccesses sharedFiles;        // accessed by the build, or while the tests were loaded

    void appendTest(TestCoverage testCoverage);
    TestCoverage getTestCoverage(size_t test) const;
    const CoveredFunction &getEnclosingFunction(Index entity) const;
    const CoveredFunction *findFunction(const QString &file, const QString &name) const;
    bool mayExecute(size_t test, Index entity) const;
};

// Measured coverage of the production code at one level, with one row per test.
struct LevelCoverage
{
    SparseBoolMatrix matrix;
    Indices functionByColumn; // for a class column, its first function
    Indices entityByColumn;
};

// Projects `rows`, a test-by-entity matrix such as `coverage.measured`, onto `level`.
LevelCoverage computeLevelCoverage(const Coverage &coverage, Level level,
                                   const SparseBoolMatrix &rows, const TaskContext &context = {});
inline LevelCoverage computeLevelCoverage(const Coverage &coverage, Level level)
{
    return computeLevelCoverage(coverage, level, coverage.measured);
}

} // namespace faultline
