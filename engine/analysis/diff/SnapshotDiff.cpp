#include "analysis/diff/SnapshotDiff.h"

#include "core/Tr.h"
#include "languages/Language.h"

#include <set>

namespace faultline {

namespace {

using Graphs = std::vector<const FlowGraph *>;

Graphs collectGraphs(const Program &program)
{
    Graphs graphs;
    for (const auto &[path, file] : program) {
        for (const FlowGraph &graph : file->functions)
            graphs.push_back(&graph);
    }
    return graphs;
}

// Appends to `pairs` the functions for which `getKey` returns the same non-empty key, and removes
// them from `before` and `after`.
template<typename KeyFunction>
void pairFunctions(Graphs &before, Graphs &after, std::vector<FunctionDiff> &pairs,
                   KeyFunction getKey)
{
    std::multimap<QString, const FlowGraph **> unpairedByKey;
    for (const FlowGraph *&graph : after)
        unpairedByKey.emplace(getKey(*graph), &graph);
    unpairedByKey.erase(QString());
    for (const FlowGraph *&graph : before) {
        const QString key = getKey(*graph);
        if (const auto match = unpairedByKey.lower_bound(key);
            match != unpairedByKey.end() && match->first == key)
            pairs.push_back({std::exchange(graph, nullptr),
                             std::exchange(*unpairedByKey.extract(match).mapped(), nullptr)});
    }
    std::erase(before, nullptr);
    std::erase(after, nullptr);
}

Hash hashBody(const FlowGraph &graph)
{
    Hash hash = 0;
    for (const Block &block : graph.blocks)
        hash = combineHashes(hash, block.hash);
    return hash;
}

// Returns a key that matches a renamed function by its body. The key is empty for a body of at most
// one statement, which is too ambiguous.
QString computeBodyKey(const FlowGraph &graph)
{
    return graph.countStatements() > 1 ? graph.file + ':' + QString::number(hashBody(graph))
                                       : QString();
}

Change classifyChange(const FunctionDiff &function)
{
    if (!function.before || !function.after)
        return function.before ? Change::Removed : Change::Added;
    if (function.before->info.signatureHash != function.after->info.signatureHash ||
        !hasSameControlFlow(*function.before, *function.after))
        return Change::Modified;
    return function.before->file == function.after->file ? Change::Unchanged : Change::Moved;
}

std::set<QString> findChangedPaths(const SourceSnapshot &before, const SourceSnapshot &after)
{
    std::set<QString> paths;
    for (const auto &[snapshot, otherSnapshot] :
         {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const auto &[path, file] : snapshot->files) {
            const auto match = otherSnapshot->files.find(path);
            if (match == otherSnapshot->files.end() || !match->second.hasSameContentAndMode(file))
                paths.insert(path);
        }
    }
    return paths;
}

} // namespace

SelectionReason FileChange::toReason() const
{
    return {.kind = ReasonKind::FileChange, .location = {path}, .change = change};
}

QStringList SnapshotDiff::describeNonFunctionChanges() const
{
    QStringList descriptions;
    for (const DeclarationChange &change : declarations) {
        if (change.declaration->kind != Declaration::Kind::Documentation)
            descriptions << QString("%1 (%2, %3)")
                                .arg(change.getTitle(), change.file->path,
                                     getChangeTitle(change.change));
    }
    for (const FileChange &file : files) {
        if (!findLanguage(file.path))
            descriptions << formatFileChange(file.path, file.change);
    }
    descriptions.removeDuplicates();
    return descriptions;
}

QStringList SnapshotDiff::collectParseWarnings() const
{
    return faultline::collectParseWarnings(after, [&](const FlowGraph &graph) {
        return std::ranges::find(functions, &graph, &FunctionDiff::after)->change !=
               Change::Unchanged;
    });
}

SnapshotDiff diffSnapshots(const SourceSnapshot &before, const SourceSnapshot &after,
                           DiffScope scope, const TaskContext &context)
{
    const std::set<QString> changed = findChangedPaths(before, after);
    SnapshotDiff diff;
    diff.before = analyseSnapshot(before, context, [&](const QString &path) {
        return scope == DiffScope::AllFiles || changed.contains(path);
    });
    diff.after = analyseSnapshot(after, context,
                                 [&](const QString &path) { return changed.contains(path); });
    for (const auto &[path, file] : diff.before) {
        if (!changed.contains(path))
            diff.after[path] = file;
    }

    for (const QString &path : changed) {
        const auto findFile = [&](const Program &program) {
            return program.contains(path) ? program.at(path).get() : nullptr;
        };
        const std::vector<DeclarationChange> declarations =
            diffDeclarations(findFile(diff.before), findFile(diff.after));
        diff.declarations.append_range(declarations);
        const Change change = !before.files.contains(path) ? Change::Added
                              : after.files.contains(path) ? Change::Modified
                                                           : Change::Removed;
        diff.files.push_back(
            {path, change,
             findLanguage(path) && (!declarations.empty() || change != Change::Modified)});
    }

    Graphs oldGraphs = collectGraphs(diff.before);
    Graphs newGraphs = collectGraphs(diff.after);
    // Lambdas are named by ordinal, which an insertion shifts, so they are paired by content first.
    pairFunctions(oldGraphs, newGraphs, diff.functions, [](const FlowGraph &graph) {
        return graph.info.simpleName.isEmpty() ? QString("%1:%2:%3:%4")
                                                     .arg(graph.file, graph.info.baseName)
                                                     .arg(graph.info.signatureHash)
                                                     .arg(hashBody(graph))
                                               : QString();
    });
    pairFunctions(oldGraphs, newGraphs, diff.functions, [](const FlowGraph &graph) {
        return QString(graph.file + ':' + graph.info.baseName + ':' + graph.info.parameters);
    });
    pairFunctions(oldGraphs, newGraphs, diff.functions, [](const FlowGraph &graph) {
        return QString(graph.file + ':' + graph.info.baseName);
    });
    pairFunctions(oldGraphs, newGraphs, diff.functions,
                  [](const FlowGraph &graph) { return graph.info.name; });
    pairFunctions(oldGraphs, newGraphs, diff.functions, computeBodyKey);
    for (const FlowGraph *graph : oldGraphs)
        diff.functions.push_back({.before = graph});
    for (const FlowGraph *graph : newGraphs)
        diff.functions.push_back({.after = graph});

    for (FunctionDiff &function : diff.functions) {
        context.throwIfCanceled();
        function.change = classifyChange(function);
        function.blocks = mapBlocks(function.before, function.after);
        if (function.change == Change::Unchanged &&
            function.before->info.contextHash == function.after->info.contextHash &&
            function.before->info.baseName == function.after->info.baseName)
            continue;
        for (const FlowGraph *graph : {function.before, function.after}) {
            if (graph)
                std::ranges::lower_bound(diff.files, graph->file, std::less(), &FileChange::path)
                    ->changesCode = true;
        }
    }
    std::ranges::stable_sort(diff.functions, {}, [](const FunctionDiff &function) {
        return std::tie(function.getLatestGraph().file, function.getLatestGraph().info.firstLine);
    });
    return diff;
}

} // namespace faultline
