#include "coverage/ArcCollector.h"

#include <algorithm>
#include <charconv>

namespace faultline {

void ArcCollector::addFile(const ProgramFile &file, std::optional<std::set<int>> codeLines)
{
    File &fileState = m_files[&file];
    fileState.codeLines = std::move(codeLines);
    for (const Declaration &declaration : file.declarations) {
        const Span span = declaration.span;
        const auto lineCount = declaration.isStatic && declaration.runsCode && fileState.codeLines
                                   ? 1 + std::count(file.source.begin() + span.start,
                                                    file.source.begin() + span.end, '\n')
                                   : 0;
        for (int line = 0; line < lineCount; ++line)
            fileState.initializerStartLines[declaration.line + line] = declaration.line;
    }
    for (const FlowGraph &graph : file.functions) {
        std::optional<Function> &function = fileState.functions.emplace_back();
        // The graph of a top-level script has no function entry.
        if (graph.info.bodyLine == 0)
            continue;
        const ArcMatcher matcher(graph, fileState.codeLines ? &*fileState.codeLines : nullptr);
        function.emplace(
            Function{matcher, addToLayout(m_layout, graph, matcher.getCountedEntities())});
    }
}

TestCoverage ArcCollector::matchArcs(Arcs arcs)
{
    TestCoverage coverage;
    const std::scoped_lock lock(m_mutex);
    for (auto &[source, fileArcs] : arcs) {
        const auto file = m_files.find(source);
        if (file == m_files.end())
            continue;
        std::ranges::sort(fileArcs);
        std::unordered_map<Index, std::vector<LineArc>> arcsByFunction;
        for (const LineArc &arc : fileArcs) {
            if (const auto initializer = file->second.initializerStartLines.find(arc.second);
                initializer != file->second.initializerStartLines.end())
                coverage.initializers.insert({source->path, initializer->second});
            for (const int line : {arc.first, arc.second}) {
                for (const Index function : source->getFunctionsOnLine(line)) {
                    std::vector<LineArc> &functionArcs = arcsByFunction[function];
                    if (functionArcs.empty() || functionArcs.back() != arc)
                        functionArcs.push_back(arc);
                }
            }
        }
        for (const auto &[index, functionArcs] : arcsByFunction) {
            std::optional<Function> &function = file->second.functions[index];
            if (!function)
                continue;
            const auto [cacheEntry, isNew] =
                function->coverageCache.try_emplace(hashValues<LineArc>(functionArcs));
            if (isNew)
                addCoverageStates(cacheEntry->second, function->firstEntity,
                                  function->matcher.matchArcs(functionArcs));
            coverage.mergeCoverage(cacheEntry->second);
        }
    }
    return coverage;
}

void appendArcs(std::vector<LineArc> &arcs, std::string_view numbers)
{
    std::array<int, 2> endpoints{};
    size_t endpointIndex = 0;
    for (const char *cursor = numbers.data(), *end = cursor + numbers.size(); cursor < end;
         ++cursor) {
        if (const auto [next, error] = std::from_chars(cursor, end, endpoints[endpointIndex]);
            error == std::errc()) {
            cursor = next - 1;
            if ((endpointIndex ^= 1) == 0)
                arcs.emplace_back(endpoints[0], endpoints[1]);
        }
    }
}

} // namespace faultline
