#pragma once

// Slices are computed forward while the program runs. Every value in memory is tagged with the
// statements that it depends on, so no trace is stored. A value in a register is assumed to depend
// on everything that its statement has loaded so far.

#include "analysis/slicing/SourceMap.h"
#include "model/Slices.h"

namespace faultline::slicing {

// The slicing criterion. If `file` is empty, it is the test's output and assertions.
struct Criterion
{
    QString file;
    int line = 0;
    std::string variable; // empty for all variables that `line` uses
};

struct TracedStatement
{
    StatementRef statementRef;
    // The narrowest slice that contains the statement.
    SliceKind kind = SliceKind::Execution;
    bool isOutput = false;
};

// Computes the slices of one test across all of its processes.
class Slicer
{
public:
    Slicer(SourceMap &map, Criterion criterion);
    ~Slicer();

    // Consumes the output of resources/runners/trace.c. `bytes` may end in the middle of a packet.
    void readTrace(const QByteArray &bytes);
    bool hasReachedCriterion() const;
    std::vector<TracedStatement> finishSlice();

private:
    class Engine;

    std::unique_ptr<Engine> m_engine;
    QByteArray m_buffer;
};

} // namespace faultline::slicing
