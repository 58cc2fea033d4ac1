#pragma once

// Maps trace addresses to source statements and their static properties.

#include "analysis/cfg/ControlDependence.h"
#include "analysis/cfg/Statements.h"
#include "analysis/slicing/LineTable.h"
#include "languages/common/Token.h"
#include "model/config/SandboxLayout.h"

#include <deque>
#include <mutex>
#include <set>

namespace faultline::slicing {

using Names = std::set<std::string_view>;

// The variables that a piece of code may write.
struct Effects
{
    Names assigned;
    // It contains a call or a store through a pointer.
    bool mayWriteIndirectly = false;
};

struct Function;

struct Step
{
    StatementRef statementRef;
    const Function *function = nullptr;
    Effects effects;
    Names referencedNames;
    // It ends a block that has several outgoing edges.
    bool isBranch = false;
    bool returnsValue = false;
    bool isAssertion = false;
    // Which function it calls may depend on its data.
    bool hasImplicitBranch = false;
};

struct Function
{
    explicit Function(const FlowGraph &flowGraph) : graph(flowGraph), control(flowGraph) {}

    // Returns the effects of the code between `block` and its immediate post-dominator, except the
    // branch to `takenSuccessor`.
    Effects computeUntakenEffects(Index block, std::optional<Index> takenSuccessor) const;

    const FlowGraph &graph;
    ControlDependence control;
    std::vector<std::vector<const Step *>> steps; // indexed by block
    Names escapingNames;                          // locals whose address may be taken
};

struct TraceLocation
{
    const Step *step = nullptr; // null outside the project's statements
    int line = 0;
    // The variable or member at this location, or empty.
    std::string_view name;
};

// Thread-safe.
class SourceMap
{
public:
    // The program was compiled in `sandbox`, which must outlive this object.
    SourceMap(const Program &program, const SandboxLayout &sandbox);

    // `address` is relative to the load bias of `module`.
    TraceLocation resolveLocation(const QString &module, std::uint64_t address);

private:
    struct File
    {
        explicit File(const ProgramFile &source);

        StatementIndex index;
        std::vector<Token> tokens;
        std::vector<size_t> lineStarts;
        std::deque<Function> functions;
        std::vector<Step> steps; // parallel to index.getStatements()
    };

    const Program &m_program;
    const SandboxLayout &m_sandbox;
    QString m_sources; // as a sandbox path
    std::map<QString, LineTable> m_modules;
    std::map<QString, File> m_files;
    std::mutex m_mutex;
};

} // namespace faultline::slicing
