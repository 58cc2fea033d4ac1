#pragma once

#include "analysis/cfg/Program.h"
#include "coverage/ArcMatcher.h"

#include <mutex>
#include <unordered_map>

namespace faultline {

// Converts the line arcs that a test worker logs into coverage entities. matchArcs is thread-safe.
class ArcCollector
{
public:
    using Arcs = std::unordered_map<const ProgramFile *, std::vector<LineArc>>;

    // Files must be added in path order. If `codeLines` is std::nullopt, all lines count as
    // executable.
    void addFile(const ProgramFile &file, std::optional<std::set<int>> codeLines);
    void finishLayout() { finalizeLayout(m_layout); }

    const Coverage &getLayout() const { return m_layout; }
    TestCoverage matchArcs(Arcs arcs);

private:
    struct Function
    {
        ArcMatcher matcher;
        Index firstEntity = 0;
        std::unordered_map<Hash, TestCoverage> coverageCache; // keyed by the hash of the arcs
    };

    struct File
    {
        std::optional<std::set<int>> codeLines;
        std::vector<std::optional<Function>> functions;
        // Maps each line of an initializer to its first line.
        std::unordered_map<int, int> initializerStartLines;
    };

    std::unordered_map<const ProgramFile *, File> m_files;
    Coverage m_layout;
    std::mutex m_mutex;
};

// Parses the integers in `numbers` and appends each consecutive pair to `arcs`.
void appendArcs(std::vector<LineArc> &arcs, std::string_view numbers);

} // namespace faultline
