#pragma once

#include "analysis/diff/DeclarationDiff.h"

namespace faultline {

struct FunctionDiff
{
    const FlowGraph *before = nullptr;
    const FlowGraph *after = nullptr;
    Change change = Change::Unchanged;
    std::vector<BlockLink> blocks;

    const FlowGraph &getLatestGraph() const { return after ? *after : *before; }
};

struct FileChange
{
    QString path;
    Change change = Change::Modified;
    // True for a source file that differs in more than comments or whitespace.
    bool changesCode = false;

    SelectionReason toReason() const;
};

struct SnapshotDiff
{
    // The graphs of the compared files. `functions` holds pointers into `before` and `after`.
    Program before;
    Program after;
    std::vector<FunctionDiff> functions;
    std::vector<DeclarationChange> declarations;
    std::vector<FileChange> files;

    // Returns a description of each changed declaration and each changed non-source file.
    QStringList describeNonFunctionChanges() const;
    // Returns the parse warnings of the changed functions.
    QStringList collectParseWarnings() const;
};

enum class DiffScope { ChangedFiles, AllFiles };

SnapshotDiff diffSnapshots(const SourceSnapshot &before, const SourceSnapshot &after,
                           DiffScope scope, const TaskContext &context);

} // namespace faultline
