#include "coverage/gcov/GcovTrace.h"

namespace faultline::gcov {

namespace {

std::vector<int> getBlockLines(const Function &function, Index block, Index file)
{
    std::vector<int> lines;
    for (const LineLocation &location : function.blocks[block]) {
        if (location.file == file)
            lines.push_back(location.line);
    }
    return lines;
}

std::vector<int> countSuccessors(const Function &function)
{
    std::vector<int> successorCounts(function.blocks.size());
    for (const Arc &arc : function.arcs)
        successorCounts[arc.from] += arc.isFake ? 0 : 1;
    return successorCounts;
}

} // namespace

CompiledLines getCompiledLines(const Function &function, Index file)
{
    CompiledLines compiled{.prologueLine = function.start.line};
    const std::vector<int> successorCounts = countSuccessors(function);
    for (Index block = 0; block < function.blocks.size(); ++block) {
        const std::vector<int> lines = getBlockLines(function, block, file);
        compiled.codeLines.insert(lines.begin(), lines.end());
        if (successorCounts[block] > 1 && !lines.empty())
            compiled.branchLines.insert(lines.back());
    }
    return compiled;
}

Trace buildTrace(const Function &function, Index file, const std::vector<qint64> &arcCounts)
{
    Trace trace{.isRegular = !arcCounts.empty()};
    const std::vector<int> successorCounts = countSuccessors(function);
    // Each executed block becomes a chain of steps, one for each of its lines.
    std::vector<std::optional<std::pair<Index, Index>>> chains(function.blocks.size());
    chains[0] = {Trace::entry, Trace::entry};
    chains[1] = {Trace::exit, Trace::exit};
    const auto getStepChain = [&](Index block) {
        if (chains[block])
            return *chains[block];
        std::vector<int> lines = getBlockLines(function, block, file);
        lines.resize(std::max<size_t>(lines.size(), 1));
        const Index first = trace.steps.size();
        for (const int line : lines)
            trace.steps.push_back({.line = line, .successors = {Index(trace.steps.size() + 1)}});
        trace.steps.back().successors.clear();
        trace.steps.back().hasBranch = successorCounts[block] > 1;
        return chains[block].emplace(first, trace.steps.size() - 1);
    };

    for (size_t index = 0; index < arcCounts.size(); ++index) {
        const Arc &arc = function.arcs[index];
        if (arcCounts[index] == 0)
            continue;
        const Index from = getStepChain(arc.from).second;
        const Index to = getStepChain(arc.to).first;
        if (arcCounts[index] < 0 || (arc.isFake && to != Trace::exit))
            trace.isRegular = false;
        else if (arc.isFake)
            trace.steps[from].hasUnreturnedCall = true;
        else
            trace.steps[from].successors.push_back(to);
    }
    return trace;
}

} // namespace faultline::gcov
