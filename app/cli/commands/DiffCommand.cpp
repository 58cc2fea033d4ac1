#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/selection/Changes.h"

namespace faultline::cli {

namespace {

QJsonObject toJson(const SnapshotDiff &diff)
{
    QJsonArray functions;
    for (const FunctionDiff &function : diff.functions) {
        QJsonArray blocks;
        for (const BlockLink &link : function.blocks)
            blocks << QJsonObject{
                {"old", QJsonArray::fromStringList(getBlockIds(function.before, link.before))},
                {"new", QJsonArray::fromStringList(getBlockIds(function.after, link.after))},
                {"status", getChangeId(link.change)}};
        functions << QJsonObject{{"name", function.getLatestGraph().info.name},
                                 {"file", function.getLatestGraph().file},
                                 {"status", getChangeId(function.change)},
                                 {"blocks", blocks}};
    }
    QJsonArray files;
    for (const FileChange &file : diff.files)
        files << QJsonObject{{"path", file.path}, {"status", getChangeId(file.change)}};
    QJsonArray declarations;
    for (const DeclarationChange &change : diff.declarations) {
        const QJsonObject entry{{"name", change.getTitle()},
                                {"file", change.file->path},
                                {"status", getChangeId(change.change)}};
        if (change.change != Change::Modified || !declarations.contains(entry))
            declarations << entry;
    }
    return {{"functions", functions}, {"declarations", declarations}, {"files", files}};
}

ResultTable buildDiffTable(const SnapshotDiff &diff)
{
    ResultTable table{{{"file", Tr::tr("File")},
                       {"function", Tr::tr("Function")},
                       {"old", Tr::tr("Old")},
                       {"new", Tr::tr("New")},
                       {"status", Tr::tr("Change")}},
                      {}};
    for (const FunctionDiff &function : diff.functions) {
        const FlowGraph &graph = function.getLatestGraph();
        if (function.change == Change::Unchanged)
            continue;
        if (std::ranges::all_of(function.blocks, [](const BlockLink &link) {
                return link.change == Change::Unchanged;
            }))
            table.rows.push_back(
                {graph.file, graph.info.name, QString(), QString(), getChangeId(function.change)});
        for (const BlockLink &link : function.blocks)
            table.rows.push_back(
                {graph.file, graph.info.name, getBlockIds(function.before, link.before),
                 getBlockIds(function.after, link.after), getChangeId(link.change)});
    }
    return table;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const bool isJson = invocation.getFormat() == "json";
    const SnapshotDiff diff =
        compareVersions(".", invocation.getValue("old"), invocation.getValue("new"),
                        isJson ? DiffScope::AllFiles : DiffScope::ChangedFiles, invocation.context)
            .diff;
    printWarnings(diff.collectParseWarnings());
    if (isJson) {
        printJson(toJson(diff));
        return Success;
    }
    const ResultTable table = buildDiffTable(diff);
    printTable(invocation, table, {});
    for (const QString &note : diff.describeNonFunctionChanges())
        printNote(note + '.');
    if (table.rows.empty())
        printNote(Tr::tr("No function changed."));
    return Success;
}

} // namespace

CommandSpec createDiffCommand()
{
    const QString versionHelp = Tr::tr("A file, a folder, a git revision, or “baseline”");
    return {"diff",
            Tr::tr("Map the blocks of two versions"),
            {{"old", "OLD", versionHelp}, {"new", "NEW", versionHelp}, createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
