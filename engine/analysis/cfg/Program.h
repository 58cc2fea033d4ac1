#pragma once

#include "analysis/cfg/FlowGraph.h"
#include "core/TaskContext.h"
#include "model/SourceSnapshot.h"

#include <memory>

namespace faultline {

struct ProgramFile
{
    QString path;
    QByteArray source; // result of normalizeSource
    std::vector<FlowGraph> functions;
    std::vector<Declaration> declarations;
    bool renumbersLines = false;
    // Indices into `functions` for each line, outermost function first.
    std::vector<Indices> functionsByLine;

    const FlowGraph *findFunction(const QString &name) const;
    IndexSpan getFunctionsOnLine(int line) const
    {
        return size_t(line) < functionsByLine.size() ? functionsByLine[line] : IndexSpan();
    }
};

// The flow graphs of a snapshot's source files, keyed by path.
using Program = std::map<QString, std::shared_ptr<const ProgramFile>>;

// Precondition: findLanguage(path) is not null.
ProgramFile analyseFile(const QString &path, const QByteArray &content);

// Analyses the source files whose paths `filter` accepts, or all if `filter` is empty.
Program analyseSnapshot(const SourceSnapshot &snapshot, const TaskContext &context,
                        const std::function<bool(const QString &)> &filter = {});

// Returns "file:line: function: note" for each function that `filter` accepts and that could not be
// parsed completely.
QStringList collectParseWarnings(const Program &program,
                                 const std::function<bool(const FlowGraph &)> &filter = {});

} // namespace faultline
