#include "analysis/slicing/Slicer.h"

#include "analysis/slicing/ShadowMemory.h"

#include <runners/trace.h>

#include <QFile>
#include <QtEndian>

namespace faultline::slicing {

namespace {

struct Decision
{
    Index time = 0;
    DependenceSet dependences;
};

// A stack frame. The frame of a library template has a null `step` and is treated as one statement.
struct Frame
{
    std::uint64_t base = ~std::uint64_t(0);
    const Step *step = nullptr;
    // Dependences of the values that `step` loaded or that its callees returned.
    DependenceSet data;
    // The control dependences of `step`, and `step` itself.
    DependenceSet control;
    DependenceSet call;                  // control dependences of the call
    std::map<Index, Decision> decisions; // the latest decision of each block
    std::map<std::string_view, PotentialDependences> potentialsByName;

    DependenceSet getValueDependences() const
    {
        DependenceSet combined = data;
        combined.addDependences(control);
        return combined;
    }
};

struct TracedProcess
{
    std::map<std::uint64_t, QString> modules; // by load bias
    std::unordered_map<std::uint64_t, TraceLocation> locations;
    ShadowMemory memory;
    std::map<std::uint64_t, std::vector<Frame>> threads;
    std::vector<Frame> *stack = nullptr;
    PotentialDependences indirectPotentials;
    // For variables that are visible to other frames.
    std::map<std::string_view, PotentialDependences> potentialsByName;
    std::uint64_t copySource = 0;
};

} // namespace

class Slicer::Engine
{
public:
    Engine(SourceMap &map, Criterion criterion) : m_map(map), m_criterion(std::move(criterion)) {}

    void handlePacket(const TraceEvent &header, const char *body)
    {
        if (header.kind == TraceModule) {
            m_processes[header.pc].modules[header.address] =
                QFile::decodeName(QByteArray(body, header.size));
            return;
        }
        m_process = &m_processes[header.pc];
        for (size_t offset = 0; offset + sizeof header <= header.size; offset += sizeof header)
            handleEvent(qFromUnaligned<TraceEvent>(body + offset));
    }

    std::vector<TracedStatement> finishSlice()
    {
        for (auto &[id, process] : m_processes) {
            m_process = &process;
            endProcess();
        }
        for (Index index = 0; index < m_statements.size(); ++index)
            m_statements[index].kind = m_slice.isDynamic(index)    ? SliceKind::Dynamic
                                       : m_slice.isRelevant(index) ? SliceKind::Relevant
                                                                   : SliceKind::Execution;
        return m_statements;
    }

    bool isCriterionReached = false;

private:
    void handleEvent(const TraceEvent &event)
    {
        if (event.kind == TraceStart || event.kind == TraceEnd) {
            endProcess();
            return;
        }
        if (event.kind == TraceThread || !m_process->stack) {
            m_process->stack = &m_process->threads[event.kind == TraceThread ? event.address : 0];
            m_process->stack->resize(std::max<size_t>(m_process->stack->size(), 1));
        }
        if (event.kind == TraceUnwind || event.kind == TraceEnter)
            unwindStack(event.address + (event.kind == TraceEnter ? 1 : 0));
        const TraceLocation &location = resolveLocation(event.pc);
        Frame &frame = m_process->stack->back();
        if (location.step && location.step != frame.step)
            advanceToStep(frame, *location.step);
        switch (event.kind) {
        case TraceEnter:
            return enterFunction(event.address);
        case TraceLeave:
            return leaveFunction();
        case TraceLoad:
            return handleLoad(frame, location, event);
        case TraceStore:
            return m_process->memory.storeDependences(event.address, event.size,
                                                      frame.getValueDependences(), m_time);
        case TraceCopyFrom:
            m_process->copySource = event.address;
            return;
        case TraceCopy:
            return m_process->memory.copyDependences(event.address, m_process->copySource,
                                                     event.size, frame.getValueDependences(),
                                                     m_time);
        case TraceOutput:
            return handleOutput(frame);
        default:
            return;
        }
    }

    // `pc` is a return address, so the call instruction is at `pc - 1`.
    const TraceLocation &resolveLocation(std::uint64_t pc)
    {
        const auto [found, isNew] = m_process->locations.try_emplace(pc);
        if (const auto next =
                isNew ? m_process->modules.upper_bound(pc) : m_process->modules.begin();
            pc != 0 && next != m_process->modules.begin())
            found->second =
                m_map.resolveLocation(std::prev(next)->second, pc - 1 - std::prev(next)->first);
        return found->second;
    }

    Index getStatementIndex(const Step &step)
    {
        const auto [found, isNew] = m_indexByStep.try_emplace(&step, m_statements.size());
        if (isNew)
            m_statements.push_back({step.statementRef});
        return found->second;
    }

    void addToSlice(const DependenceSet &dependences)
    {
        m_slice.addDependences(dependences);
        isCriterionReached = true;
    }

    void advanceToStep(Frame &frame, const Step &next)
    {
        const bool isSameFunction = frame.step && frame.step->function == next.function;
        endStep(frame, isSameFunction ? std::optional(next.statementRef.block) : std::nullopt);
        if (!isSameFunction)
            frame.decisions.clear();
        frame.step = &next;
        frame.data.clearDependences();
        frame.control = frame.call;
        frame.control.addDependences(getStatementIndex(next));
        addControlDependence(frame, next.statementRef.block);
    }

    // A condition without a load emits no trace event, but it must have executed if it is the only
    // untraced branch that controls `block`.
    void addControlDependence(Frame &frame, Index block)
    {
        const Function &function = *frame.step->function;
        for (size_t depth = 0; depth < function.steps.size(); ++depth) {
            const Decision *latest = nullptr;
            Indices untracedBranches;
            for (const Index branchBlock : function.control.controlDependences[block]) {
                const auto recorded = frame.decisions.find(branchBlock);
                if (recorded == frame.decisions.end() && branchBlock < block)
                    untracedBranches.push_back(branchBlock);
                else if (recorded != frame.decisions.end() &&
                         (!latest || recorded->second.time > latest->time))
                    latest = &recorded->second;
            }
            if (latest)
                frame.control.addDependences(latest->dependences);
            if (latest || untracedBranches.size() != 1 ||
                function.steps[untracedBranches.front()].empty())
                return;
            block = untracedBranches.front();
            frame.control.addDependences(getStatementIndex(*function.steps[block].back()));
        }
    }

    bool isOnCriterionLine(const Step &step) const
    {
        const Statement &statement = *step.statementRef.statement;
        return statement.firstLine <= m_criterion.line && m_criterion.line <= statement.lastLine &&
               step.statementRef.graph->file == m_criterion.file;
    }

    void endStep(Frame &frame, std::optional<Index> nextBlock)
    {
        if (!frame.step)
            return;
        const Step &step = *frame.step;
        if (m_criterion.file.isEmpty()
                ? step.isAssertion
                : isOnCriterionLine(step) && (m_criterion.variable.empty() ||
                                              step.effects.assigned.contains(m_criterion.variable)))
            addToSlice(frame.getValueDependences());
        if (!step.isBranch)
            return;
        frame.decisions[step.statementRef.block] = {++m_time, frame.getValueDependences()};
        const auto [found, isNew] = m_untakenEffects.try_emplace({&step, nextBlock});
        if (isNew)
            found->second =
                step.function->computeUntakenEffects(step.statementRef.block, nextBlock);
        DependenceSet decision = frame.data;
        decision.addDependences(getStatementIndex(step));
        if (found->second.mayWriteIndirectly)
            m_process->indirectPotentials.addDecision(m_time, decision);
        for (const std::string_view name : found->second.assigned) {
            frame.potentialsByName[name].addDecision(m_time, decision);
            m_process->potentialsByName[name].addDecision(m_time, decision);
        }
    }

    void handleLoad(Frame &frame, const TraceLocation &location, const TraceEvent &event)
    {
        const bool isCriterionVariable =
            location.step && !m_criterion.variable.empty() && isOnCriterionLine(*location.step) &&
            (location.name.empty()
                 ? location.step->effects.mayWriteIndirectly &&
                       location.step->referencedNames.contains(m_criterion.variable)
                 : location.name == m_criterion.variable);
        DependenceSet loaded;
        DependenceSet &result = isCriterionVariable ? loaded : frame.data;
        const Index writeTime =
            m_process->memory.loadDependences(event.address, event.size, result);
        if (writeTime < m_time)
            addPotentialDependences(frame, location, event.address, writeTime, result);
        if (isCriterionVariable) {
            frame.data.addDependences(loaded);
            loaded.addDependences(frame.control);
            addToSlice(loaded);
        }
    }

    void addPotentialDependences(const Frame &frame, const TraceLocation &location,
                                 std::uint64_t address, Index writeTime,
                                 DependenceSet &result) const
    {
        // Only stack memory lies within `maxFrameSize` below a frame's base, and deeper frames have
        // returned.
        constexpr std::uint64_t maxFrameSize = 1 << 20;
        const bool isLocal = address < frame.base && frame.base - address < maxFrameSize;
        bool mayBeAliased = !isLocal;
        const auto addVariableDependences = [&](std::string_view name) {
            const auto &potentialsByName =
                isLocal ? frame.potentialsByName : m_process->potentialsByName;
            if (const auto found = potentialsByName.find(name); found != potentialsByName.end())
                found->second.collectDependencesAfter(writeTime, result);
            mayBeAliased |= location.step->function->escapingNames.contains(name);
        };
        if (!location.name.empty())
            addVariableDependences(location.name);
        else if (location.step)
            std::ranges::for_each(location.step->referencedNames, addVariableDependences);
        if (mayBeAliased)
            m_process->indirectPotentials.collectDependencesAfter(writeTime, result);
    }

    void handleOutput(const Frame &frame)
    {
        if (frame.step)
            m_statements[getStatementIndex(*frame.step)].isOutput = true;
        if (m_criterion.file.isEmpty())
            addToSlice(frame.getValueDependences());
    }

    // Until its first step, a frame has the caller's data dependences, which its parameters
    // inherit.
    void enterFunction(std::uint64_t base)
    {
        const Frame &caller = m_process->stack->back();
        const DependenceSet call = !caller.step || caller.step->hasImplicitBranch
                                       ? caller.getValueDependences()
                                       : caller.control;
        m_process->stack->push_back(
            {.base = base, .data = caller.data, .control = call, .call = call});
    }

    void leaveFunction()
    {
        std::vector<Frame> &stack = *m_process->stack;
        if (stack.size() < 2)
            return;
        Frame &frame = stack.back();
        endStep(frame, std::nullopt);
        if (!frame.step || frame.step->returnsValue)
            stack[stack.size() - 2].data.addDependences(frame.getValueDependences());
        if (frame.step && frame.step->returnsValue &&
            frame.step->statementRef.graph->info.name == "main")
            handleOutput(frame);
        stack.pop_back();
    }

    // Pops the frames below `base`. Code that runs after an exception or longjmp is control
    // dependent on it.
    void unwindStack(std::uint64_t base)
    {
        std::vector<Frame> &stack = *m_process->stack;
        for (; stack.size() > 1 && stack.back().base < base; stack.pop_back()) {
            endStep(stack.back(), std::nullopt);
            Frame &callerFrame = stack[stack.size() - 2];
            callerFrame.call.addDependences(stack.back().getValueDependences());
            callerFrame.control.addDependences(callerFrame.call);
        }
    }

    void endProcess()
    {
        for (auto &[id, stack] : m_process->threads) {
            for (Frame &frame : stack)
                endStep(frame, std::nullopt);
        }
        *m_process = {};
    }

    SourceMap &m_map;
    Criterion m_criterion;
    std::map<std::uint64_t, TracedProcess> m_processes;
    TracedProcess *m_process = nullptr;
    std::unordered_map<const Step *, Index> m_indexByStep;
    std::vector<TracedStatement> m_statements; // indexed by getStatementIndex
    std::map<std::pair<const Step *, std::optional<Index>>, Effects> m_untakenEffects;
    DependenceSet m_slice;
    Index m_time = 0; // incremented at each branch decision
};

Slicer::Slicer(SourceMap &map, Criterion criterion)
    : m_engine(std::make_unique<Engine>(map, std::move(criterion)))
{
}

Slicer::~Slicer() = default;

void Slicer::readTrace(const QByteArray &bytes)
{
    constexpr qsizetype headerSize = sizeof(TraceEvent);
    m_buffer += bytes;
    qsizetype offset = 0;
    while (offset + headerSize <= m_buffer.size()) {
        const auto header = qFromUnaligned<TraceEvent>(m_buffer.constData() + offset);
        if (offset + headerSize + header.size > m_buffer.size())
            break;
        m_engine->handlePacket(header, m_buffer.constData() + offset + headerSize);
        offset += headerSize + header.size;
    }
    m_buffer.remove(0, offset);
}

bool Slicer::hasReachedCriterion() const
{
    return m_engine->isCriterionReached;
}

std::vector<TracedStatement> Slicer::finishSlice()
{
    return m_engine->finishSlice();
}

} // namespace faultline::slicing
