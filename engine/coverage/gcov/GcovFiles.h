#pragma once

// Parses the .gcno and .gcda files of GCC 9 and later and of Clang. The gcov program would require
// one process per test, and does not report branch targets.

#include "core/SparseBoolMatrix.h"

#include <QHash>
#include <QStringList>

namespace faultline::gcov {

struct LineLocation
{
    Index file = 0; // index into Notes::files
    int line = 0;
};

struct Arc
{
    Index from = 0;
    Index to = 0;
    bool isCounted = false; // has a counter; the counts of the other arcs are derived
    // Exits a call that does not return, or enters one that returns twice.
    bool isFake = false;
};

// The compiler's graph of one function. Block 0 is the entry, and block 1 the exit.
struct Function
{
    quint32 id = 0;
    QString name;
    LineLocation start;
    std::vector<std::vector<LineLocation>> blocks;
    std::vector<Arc> arcs;
};

// A .gcno file.
struct Notes
{
    quint32 stamp = 0;
    QString workingDirectory; // the compiler's working directory, if recorded
    bool isFromGcc = false;
    QStringList files;
    std::vector<Function> functions;
};

// A .gcda file. Functions that never executed are omitted.
struct Counts
{
    quint32 stamp = 0;
    QHash<quint32, std::vector<qint64>> countersByFunctionId;
};

// Both throw Error if the file at `path` is corrupt or has an unsupported version.
Notes readNotes(const QString &path);
Counts readCounts(const QString &path);

// Returns the count of every arc, derived by flow conservation, or an empty vector if `counters` do
// not match `function`. Counts may be negative after longjmp or fork.
std::vector<qint64> solveArcCounts(const Function &function, const std::vector<qint64> &counters);

} // namespace faultline::gcov
