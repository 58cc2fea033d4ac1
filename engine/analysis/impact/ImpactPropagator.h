#pragma once

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/impact/Impact.h"
#include "analysis/symbols/SymbolIndex.h"

#include <deque>

namespace faultline {

// Propagates a change outside a function body to the baseline blocks that depend on it: through
// references to its name, transitively through other declarations, and, where names are
// insufficient, to its class, its file or all tests.
class ImpactPropagator
{
public:
    ImpactPropagator(const SymbolIndex &index, const Coverage &coverage, Impact &impact);

    // The add functions only enqueue tasks. `propagateImpact` runs them breadth-first, so that each
    // reason chain is a shortest one.
    void addDeclaration(const ProgramFile &file, const Declaration &declaration,
                        const SelectionReason &cause);
    // Affects the callers of `function`, and any code that may invoke it implicitly.
    void addFunction(const ProgramFile &file, const FunctionInfo &function,
                     const SelectionReason &cause);
    void addName(const QString &path, const QString &name, bool isMember,
                 const SelectionReason &cause);
    void addClass(const QString &name, const SelectionReason &cause);
    void addFile(const QString &path, const SelectionReason &cause);
    void addSideEffects(const ProgramFile &file, const SelectionReason &cause);
    void propagateImpact();

    void
    ignoreReferences(std::function<bool(const SymbolIndex::InFile<SymbolReference> &)> isIgnored)
    {
        m_isIgnored = std::move(isIgnored);
    }

    const QSet<QString> &getAffectedNames() const { return m_affectedNames; }

private:
    struct ScopedName
    {
        QString name;
        QString path; // the declaring file; empty for a global name
        bool isMember = false;
        bool isLocal = false;
        bool isImport = false;
    };

    void enqueueTask(const QString &key, std::function<void()> task);
    void addName(const ScopedName &name, const SelectionReason &cause);
    bool refersToName(const SymbolIndex::InFile<SymbolReference> &reference,
                      const ScopedName &name) const;
    bool addRegistries(const ProgramFile &file, const FunctionInfo &function,
                       const SelectionReason &cause);
    void addPasting(const QString &macro, const QString &name, const SelectionReason &cause);
    void followReference(const SymbolIndex::InFile<SymbolReference> &reference,
                         const SelectionReason &cause);
    void followIntoFunction(const ProgramFile &file, const FlowGraph &graph,
                            const SymbolReference &reference, const SelectionReason &cause);
    void addFunctionEntry(const FlowGraph &graph, const SelectionReason &reason);

    const SymbolIndex &m_index;
    const Coverage &m_coverage;
    Impact &m_impact;
    std::function<bool(const SymbolIndex::InFile<SymbolReference> &)> m_isIgnored;
    QSet<QString> m_enqueuedKeys;
    QSet<QString> m_affectedNames;
    QHash<QString, bool> m_inUse;
    std::deque<std::function<void()>> m_worklist;
    std::unordered_map<const FlowGraph *, std::unique_ptr<GraphCoverage>> m_graphCoverages;
};

// Runs a separate propagation from the seeds that `addSeeds` adds, and returns the affected
// entities; all entities if it selects every test.
Indices findReachedEntities(const SymbolIndex &index, const Coverage &coverage,
                            const std::function<void(ImpactPropagator &)> &addSeeds);

// Returns the block with a statement that contains the byte at `offset`, or std::nullopt.
std::optional<Index> findBlockAt(const FlowGraph &graph, size_t offset);

// Whether code in `path` can run without producing coverage, as when it is compiled without
// instrumentation.
bool isUninstrumented(const Coverage &coverage, const QString &path);

// Whether the build or any test has compiled or imported the source file at `path`.
bool isInUse(const Coverage &coverage, const QString &path);

} // namespace faultline
