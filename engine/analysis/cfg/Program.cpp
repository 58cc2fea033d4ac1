#include "analysis/cfg/Program.h"

#include "analysis/cfg/GraphBuilder.h"
#include "analysis/source/Limits.h"
#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "languages/Language.h"

#include <QHash>
#include <QSet>

#include <atomic>

namespace faultline {

const FlowGraph *ProgramFile::findFunction(const QString &name) const
{
    const auto found =
        std::ranges::find(functions, name, [](const FlowGraph &graph) { return graph.info.name; });
    return found == functions.end() ? nullptr : &*found;
}

ProgramFile analyseFile(const QString &path, const QByteArray &content)
{
    ProgramFile file{.path = path, .source = normalizeSource(content)};
    checkSourceLimits(path, file.source);
    FileTree tree = findLanguage(path)->parseSource(path, toStringView(file.source));
    file.declarations = std::move(tree.declarations);
    file.renumbersLines = tree.renumbersLines;
    QHash<QString, QSet<QString>> overloads;
    for (const FunctionTree &function : tree.functions)
        overloads[function.info.name] << function.info.parameters;
    QHash<QString, int> nameCounts;
    for (FunctionTree &function : tree.functions) {
        function.info.baseName = function.info.name;
        if (overloads[function.info.name].size() > 1)
            function.info.name += '(' + function.info.parameters + ')';
        if (const int occurrence = ++nameCounts[function.info.name]; occurrence > 1)
            function.info.name += QString("#%1").arg(occurrence);
        // A test id with a leading "::" is relative to `path`, which the language adapter does not
        // receive.
        if (function.info.testId.startsWith("::"))
            function.info.testId.prepend(path);
        file.functionsByLine.resize(
            std::max<size_t>(file.functionsByLine.size(), function.info.lastLine + 1));
        for (int line = function.info.firstLine; line <= function.info.lastLine; ++line)
            file.functionsByLine[line].push_back(file.functions.size());
        file.functions.push_back(buildGraph(path, function));
    }
    return file;
}

Program analyseSnapshot(const SourceSnapshot &snapshot, const TaskContext &context,
                        const std::function<bool(const QString &)> &filter)
{
    Program program;
    std::vector<Program::value_type *> entries;
    for (const auto &[path, file] : snapshot.files) {
        if (findLanguage(path) && (!filter || filter(path)))
            entries.push_back(&*program.try_emplace(path).first);
    }
    std::atomic<size_t> startedCount = 0;
    runInParallel(entries.size(), [&](size_t index) {
        context.reportProgress(Tr::tr("Building graphs"), startedCount++, entries.size());
        auto &[path, file] = *entries[index];
        file =
            std::make_shared<const ProgramFile>(analyseFile(path, snapshot.files.at(path).content));
    });
    return program;
}

QStringList collectParseWarnings(const Program &program,
                                 const std::function<bool(const FlowGraph &)> &filter)
{
    QStringList warnings;
    for (const auto &[path, file] : program) {
        for (const FlowGraph &graph : file->functions) {
            if (!graph.info.note.isEmpty() && (!filter || filter(graph)))
                warnings << QString("%1:%2: %3: %4")
                                .arg(path, QString::number(graph.info.firstLine), graph.info.name,
                                     graph.info.note);
        }
    }
    return warnings;
}

} // namespace faultline
