#include "coverage/gcov/GcovCollector.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "coverage/gcov/GcovTrace.h"
#include "languages/Language.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline::gcov {

namespace {

constexpr qsizetype suffixLength = 5;

const ProgramFile *findSource(const QString &name, const QStringList &directories,
                              const Program &program, const SandboxLayout &sandbox)
{
    const QDir sources(sandbox.getCopyDirectory());
    for (const QString &directory : directories) {
        const QString path =
            QFileInfo(sandbox.toHostPath(QDir(directory).filePath(name))).canonicalFilePath();
        if (path.isEmpty())
            continue;
        // A symbolic link in the build directory resolves to a sandbox path.
        const auto file = program.find(sources.relativeFilePath(sandbox.toHostPath(path)));
        return file == program.end() || file->second->renumbersLines ? nullptr : file->second.get();
    }
    return nullptr;
}

bool isLambda(const Function &function)
{
    static const QRegularExpression lambdaPattern(R"(^_ZZ.*(Ul.*E\d*_|\$_\d+)cl)");
    return function.name.contains(lambdaPattern);
}

// The compiler attributes static initialization code to the lines of the declarations that require
// it.
bool isStartUpCode(const Function &function)
{
    return function.name.contains("__static_initialization_and_destruction") ||
           function.name.startsWith("_GLOBAL__") || function.name.startsWith("__cxx_global");
}

// A macro such as TEST also defines constructors and other helpers, all on its first line.
bool isMacroGeneratedHelper(const Function &function, const FlowGraph &graph)
{
    const auto isInBody = [&](const LineLocation &location) {
        return location.file != function.start.file || location.line > graph.info.bodyLine;
    };
    if (!graph.info.simpleName.endsWith(')') || graph.info.simpleName.startsWith("operator"))
        return false;
    static const QRegularExpression helperPattern(R"(([CD][012]Ev|AddToRegistryEv)$)");
    return function.name.contains(helperPattern) &&
           std::ranges::none_of(function.blocks, [&](const auto &locations) {
               return std::ranges::any_of(locations, isInBody);
           });
}

// Returns the graphs in `file` that may correspond to `function`, based on its start line and name.
std::vector<const FlowGraph *> findCandidateGraphs(const Function &function,
                                                   const ProgramFile &file)
{
    std::vector<const FlowGraph *> graphs;
    for (const Index index : file.getFunctionsOnLine(function.start.line)) {
        const FlowGraph &graph = file.functions[index];
        if (function.start.line <= graph.info.bodyLine)
            graphs.push_back(&graph);
    }
    const auto filterGraphs = [&](auto predicate) {
        if (std::ranges::any_of(graphs, predicate))
            std::erase_if(graphs, std::not_fn(predicate));
    };
    filterGraphs([&](const FlowGraph *graph) {
        return graph->info.simpleName.isEmpty() == isLambda(function);
    });
    filterGraphs([&](const FlowGraph *graph) {
        return function.name == graph->info.simpleName ||
               function.name.contains(QString::number(graph->info.simpleName.size()) +
                                      graph->info.simpleName);
    });
    return graphs;
}

} // namespace

Collector::Collector(const Program &program, const SandboxLayout &sandbox,
                     const TaskContext &context)
    : m_sandbox(sandbox)
{
    QStringList paths = findFilesWithSuffix(sandbox.getWorkspaceDirectory(), ".gcno");
    for (QString &path : paths)
        m_objects[path.prepend(sandbox.getWorkspaceDirectory() + '/').chopped(suffixLength)];
    runInParallel(paths.size(), [&](size_t index) {
        context.reportProgress(Tr::tr("Reading the compiler's notes"), index, paths.size());
        bindObjectFile(m_objects.at(paths.at(index).chopped(suffixLength)), paths.at(index),
                       program);
    });
    buildEntityLayout(program);
}

void Collector::bindObjectFile(ObjectFile &object, const QString &notesPath, const Program &program)
{
    object.notes = readNotes(notesPath);
    QStringList directories{object.notes.workingDirectory, QFileInfo(notesPath).path(),
                            m_sandbox.getCopyDirectory()};
    directories.removeAll(QString());
    std::vector<const ProgramFile *> files;
    for (const QString &name : object.notes.files)
        files.push_back(findSource(name, directories, program, m_sandbox));

    const bool hasImplicitCalls =
        std::ranges::any_of(object.notes.files,
                            [](const QString &name) {
                                const LanguageRules *language = findLanguage(name);
                                return language && language->hasImplicitCalls(name, {});
                            }) ||
        std::ranges::any_of(object.notes.functions, [](const Function &function) {
            return function.name.startsWith("_Z");
        });
    for (const Function &function : object.notes.functions) {
        CompiledFunction &compiled = object.functions.emplace_back();
        compiled.bindings = buildBindings(function, files);
        // Clang attributes some jumps to unrelated lines, as does GCC around implicit calls.
        compiled.isOrderReliable = object.notes.isFromGcc && !hasImplicitCalls;
        if (!compiled.bindings.empty())
            object.functionIndexById[function.id] = object.functions.size() - 1;
    }
}

std::vector<Collector::Binding>
Collector::buildBindings(const Function &function, const std::vector<const ProgramFile *> &files)
{
    std::vector<Binding> bindings;
    const auto addBinding = [&](const FlowGraph *graph, Index file, bool isInlined) {
        if (!std::ranges::contains(bindings, graph, &Binding::graph))
            bindings.push_back(
                {graph, file, isInlined,
                 std::make_unique<TraceMatcher>(*graph, getCompiledLines(function, file))});
    };
    const ProgramFile *definingFile = files[function.start.file];
    const std::vector<const FlowGraph *> candidateGraphs =
        definingFile ? findCandidateGraphs(function, *definingFile)
                     : std::vector<const FlowGraph *>();
    if (isStartUpCode(function) ||
        (candidateGraphs.size() == 1 && isMacroGeneratedHelper(function, *candidateGraphs[0])))
        return {};
    for (const FlowGraph *graph : candidateGraphs)
        addBinding(graph, function.start.file, candidateGraphs.size() > 1);
    for (const std::vector<LineLocation> &locations : function.blocks) {
        for (const LineLocation &location : locations) {
            const ProgramFile *file = files[location.file];
            const bool isInCandidate =
                file == definingFile &&
                std::ranges::any_of(candidateGraphs, [&](const FlowGraph *graph) {
                    return graph->info.firstLine <= location.line &&
                           location.line <= graph->info.lastLine;
                });
            for (const Index index :
                 file && !isInCandidate ? file->getFunctionsOnLine(location.line) : IndexSpan())
                addBinding(&file->functions[index], location.file, true);
        }
    }
    return bindings;
}

void Collector::buildEntityLayout(const Program &program)
{
    std::multimap<const FlowGraph *, const TraceMatcher *> matchers;
    for (const auto &[path, object] : m_objects) {
        for (const CompiledFunction &function : object.functions) {
            for (const Binding &binding : function.bindings)
                matchers.emplace(binding.graph, binding.matcher.get());
        }
    }
    for (const auto &[path, file] : program) {
        for (const FlowGraph &graph : file->functions) {
            const auto [first, last] = matchers.equal_range(&graph);
            if (first == last)
                continue;
            std::vector<bool> isCounted = first->second->getCountedEntities();
            for (auto entry = std::next(first); entry != last; ++entry) {
                const std::vector<bool> otherCounted = entry->second->getCountedEntities();
                std::transform(isCounted.begin(), isCounted.end(), otherCounted.begin(),
                               isCounted.begin(), std::logical_or());
            }
            m_firstEntities[&graph] = addToLayout(m_layout, graph, isCounted);
        }
    }
    finalizeLayout(m_layout);
}

TestCoverage Collector::matchFunction(const Function &function, const CompiledFunction &compiled,
                                      const std::vector<qint64> &arcCounts) const
{
    TestCoverage coverage;
    for (const Binding &binding : compiled.bindings) {
        Trace trace = buildTrace(function, binding.file, arcCounts);
        if (binding.isInlined) {
            const FunctionInfo &info = binding.graph->info;
            const auto isInFunction = [&](const Trace::Step &step) {
                return info.firstLine <= step.line && step.line <= info.lastLine;
            };
            if (trace.isRegular && std::ranges::none_of(trace.steps, isInFunction))
                continue;
            trace.isRegular = false;
        }
        trace.isOrderReliable = compiled.isOrderReliable;
        addCoverageStates(coverage, m_firstEntities.at(binding.graph),
                          binding.matcher->matchTrace(trace));
    }
    return coverage;
}

void Collector::readData(const QString &path, ObjectFile &object, bool mayHaveNonLocalExit,
                         TestCoverage &coverage)
{
    const Counts counts = readCounts(path);
    coverage.isComplete = coverage.isComplete && counts.stamp == object.notes.stamp;
    // Clang emits no arcs for calls that never return. After such a call its counts are invalid,
    // and a function on the call stack may have no counts.
    const bool isTrusted = object.notes.isFromGcc || !mayHaveNonLocalExit;
    for (const quint32 functionId :
         isTrusted ? counts.countersByFunctionId.keys() : object.functionIndexById.keys()) {
        const auto index = object.functionIndexById.constFind(functionId);
        if (index == object.functionIndexById.cend())
            continue;
        const Function &function = object.notes.functions[*index];
        CompiledFunction &compiled = object.functions[*index];
        if (!isTrusted)
            addFunctionCoverage(function, compiled, {}, coverage);
        if (counts.countersByFunctionId.contains(functionId))
            addFunctionCoverage(function, compiled,
                                solveArcCounts(function, counts.countersByFunctionId[functionId]),
                                coverage);
    }
}

void Collector::addFunctionCoverage(const Function &function, CompiledFunction &compiled,
                                    const std::vector<qint64> &arcCounts, TestCoverage &coverage)
{
    std::vector<signed char> signs(arcCounts.size());
    std::ranges::transform(arcCounts, signs.begin(),
                           [](qint64 count) { return std::clamp<qint64>(count, -1, 1); });

    std::unique_lock lock(m_mutex);
    auto cacheEntry = compiled.coverageCache.find(signs);
    if (cacheEntry == compiled.coverageCache.end()) {
        lock.unlock();
        TestCoverage computed = matchFunction(function, compiled, arcCounts);
        lock.lock();
        cacheEntry = compiled.coverageCache.emplace(signs, std::move(computed)).first;
    }
    coverage.mergeCoverage(cacheEntry->second);
}

void Collector::readDataFile(const QString &path, const QString &objectPath,
                             bool mayHaveNonLocalExit, TestCoverage &coverage)
try {
    // Data without a notes file comes from a program that CMake built and ran to probe the system.
    if (const auto object = m_objects.find(objectPath.chopped(suffixLength));
        object != m_objects.end())
        readData(path, object->second, mayHaveNonLocalExit, coverage);
    else if (!path.contains("/CMakeScratch/") && !path.contains("/CMakeTmp/"))
        coverage.isComplete = false;
} catch (const Error &) {
    coverage.isComplete = false; // a process was killed while writing the file
}

TestCoverage Collector::readPrefixedData(const QString &dataDirectory, bool mayHaveNonLocalExit)
{
    TestCoverage coverage;
    for (const QString &path : findFilesWithSuffix(dataDirectory, ".gcda"))
        readDataFile(dataDirectory + '/' + path, m_sandbox.toHostPath('/' + path),
                     mayHaveNonLocalExit, coverage);
    return coverage;
}

TestCoverage Collector::readUnprefixedData()
{
    TestCoverage coverage;
    const QString &root = m_sandbox.getWorkspaceDirectory();
    for (const QString &path : findFilesWithSuffix(root, ".gcda"))
        readDataFile(root + '/' + path, root + '/' + path, true, coverage);
    return coverage;
}

} // namespace faultline::gcov
