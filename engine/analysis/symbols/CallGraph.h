#pragma once

#include "analysis/symbols/SymbolIndex.h"

namespace faultline {

// A static call graph built from source code. A call resolves to every function with the same name
// that matches its argument count and declared receiver type, including overrides.
class CallGraph
{
public:
    explicit CallGraph(const SymbolIndex &index);

    // Sorted by file path, then in source order.
    const std::vector<SymbolIndex::InFile<FlowGraph>> &getFunctions() const { return m_functions; }
    Index getFunctionIndex(const FlowGraph &graph) const { return m_indexByGraph.at(&graph); }
    IndexSpan getCallees(Index function) const { return m_callees.getRow(function); }

    // Returns the functions that `span` references, directly or through macros and variables.
    Indices findCallees(const IndexedFile &file, Span span, const QString &className) const;

    // Returns, in ascending order, `functions` and their transitive callees, visiting only those
    // that `filter` accepts.
    Indices findReachableFunctions(Indices functions,
                                   const std::function<bool(Index)> &filter = {}) const;

private:
    struct CallSite;

    void addCallees(const IndexedFile &file, Span span, const QString &className, Indices &callees,
                    QSet<const Declaration *> &visited) const;
    void addTargets(const CallSite &site, Indices &callees) const;
    bool matchesReceiver(const CallSite &site, const FunctionInfo &target) const;

    const SymbolIndex &m_index;
    std::vector<SymbolIndex::InFile<FlowGraph>> m_functions;
    std::unordered_map<const FlowGraph *, Index> m_indexByGraph;
    std::unordered_map<const IndexedFile *, QHash<QString, QStringList>> m_variableTypes;
    QHash<QString, QSet<QString>> m_ancestors;
    SparseBoolMatrix m_callees;
};

} // namespace faultline
