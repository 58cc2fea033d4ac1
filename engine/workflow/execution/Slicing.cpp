#include "workflow/execution/Slicing.h"

#include "analysis/cfg/CoverageEntities.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "runners/RunnerRegistry.h"
#include "runners/Tracing.h"
#include "store/ResultsFile.h"

#include <QRegularExpression>

namespace faultline {

namespace {

bool isJump(const Statement &statement)
{
    static const QRegularExpression jumpPattern(
        R"(^((break|continue|goto)\b.*|return\s*;?|pass)$)");
    return QString::fromStdString(statement.text).contains(jumpPattern);
}

// Builds slices over the production statements, one test at a time.
class SliceBuilder
{
public:
    SliceBuilder(const Baseline &baseline, const Program &program) : m_coverage(baseline.coverage)
    {
        m_slices.version = baseline.snapshot.computeFingerprint();
        for (const auto &[path, file] : program) {
            for (const FlowGraph &graph : file->functions) {
                const CoveredFunction *function = m_coverage.findFunction(path, graph.info.name);
                if (function && !function->isTestCode &&
                    GraphCoverage(graph, m_coverage).matchesGraph())
                    addStatements(graph, function->firstEntity);
            }
        }
    }

    void addTest(const QString &id, Index test,
                 std::span<const slicing::TracedStatement> traced = {})
    {
        std::map<Index, SliceKind> kinds;
        for (const Index entity : m_coverage.measured.getRow(test)) {
            if (m_columnByEntity.contains(entity))
                kinds[m_columnByEntity[entity]] = SliceKind::Execution;
        }
        for (const slicing::TracedStatement &statement : traced) {
            if (!m_columnByKey.contains(statement.statementRef.key))
                continue;
            kinds[m_columnByKey[statement.statementRef.key]] = statement.kind;
            if (statement.isOutput)
                kinds.erase(m_columnByKey[statement.statementRef.key]);
        }
        m_slices.tests << id;
        for (const SliceKind kind : allSliceKinds) {
            Indices columns;
            for (const auto &[column, narrowestKind] : kinds) {
                if (narrowestKind >= kind)
                    columns.push_back(column);
            }
            m_slices.matrices[size_t(kind)].appendRow(columns);
        }
    }

    Slices takeSlices() { return std::move(m_slices); }

private:
    void addStatements(const FlowGraph &graph, Index firstEntity)
    {
        for (const StatementRef &statementRef : listStatements(graph)) {
            if (isJump(*statementRef.statement))
                continue;
            m_columnByKey[statementRef.key] = m_slices.statements.size();
            if (m_coverage.entities[firstEntity + statementRef.entity].isCounted)
                m_columnByEntity[firstEntity + statementRef.entity] = m_slices.statements.size();
            m_slices.statements.push_back(statementRef.key);
        }
    }

    const Coverage &m_coverage;
    Slices m_slices;
    QHash<Index, Index> m_columnByEntity;
    QHash<Hash, Index> m_columnByKey;
};

Indices findRequestedTests(const SliceRequest &request, const Suite &suite)
{
    Indices tests = makeIndexRange(suite.size());
    std::erase_if(tests, [&](Index test) {
        return !request.tests.isEmpty() && !request.tests.contains(suite[test].id) &&
               !matchesAnyPattern(suite[test].id, request.tests);
    });
    if (tests.empty())
        throw Error(Tr::tr("No test is named %1.").arg(request.tests.join(", ")));
    return tests;
}

Slices extractSlices(const Slices &allSlices, IndexSpan tests)
{
    Slices subset = allSlices;
    subset.tests.clear();
    for (const Index test : tests)
        subset.tests << allSlices.tests[test];
    for (SparseBoolMatrix &matrix : subset.matrices)
        matrix = matrix.selectRows(tests);
    return subset;
}

std::vector<slicing::TestTrace> collectTraces(UpToDateProject &current, IndexSpan tests,
                                              const slicing::Criterion &criterion,
                                              const TaskContext &context)
{
    if (!criterion.file.isEmpty() && !current.program.contains(criterion.file))
        throw Error(Tr::tr("%1 is not one of the project's sources.").arg(criterion.file));
    const Project &project = current.project;
    const Suite &suite = project.results.baseline->suite;
    Workspace workspace(project.directory, "slices");
    workspace.checkOutSnapshot(current.version, current.config, context);
    Indices order =
        project.dependencies->sortTopologically(project.dependencies->includePrerequisites(tests));
    std::erase_if(order, [&](Index test) { return test >= suite.size(); });
    const size_t jobCount = !project.userData.dependencies.isEmpty() ? 1
                            : current.config.jobCount > 0            ? current.config.jobCount
                                                                     : getCoreCount();
    auto traces = slicing::traceTests(current.config, workspace, current.program, suite, order,
                                      jobCount, criterion, context);
    if (!criterion.file.isEmpty() &&
        std::ranges::none_of(traces, &slicing::TestTrace::reachedCriterion))
        throw Error(criterion.file, criterion.line,
                    criterion.variable.empty()
                        ? Tr::tr("no selected test executes a statement on this line")
                        : Tr::tr("no selected test reads or writes %1 on this line")
                              .arg(toQString(criterion.variable)));
    QStringList failedWhenTraced;
    for (const Index test : tests) {
        if (suite[test].outcome == Outcome::Passed && !traces[test].passed)
            failedWhenTraced << suite[test].id;
    }
    if (!failedWhenTraced.isEmpty())
        current.notes
            << Tr::tr("%n test(s) failed only when traced, and are sliced as far as they ran: %1.",
                      nullptr, int(failedWhenTraced.size()))
                   .arg(failedWhenTraced.mid(0, 5).join(", "));
    return traces;
}

} // namespace

bool hasCurrentSlices(const Project &project)
{
    const Results &results = project.results;
    return results.slices && results.baseline &&
           results.slices->version == results.baseline->snapshot.computeFingerprint() &&
           results.slices->tests == results.baseline->suite.getIds();
}

SliceResult sliceTests(const QString &projectDirectory, const SliceRequest &request,
                       const TaskContext &context)
{
    UpToDateProject current = updateBaseline(projectDirectory, context);
    const std::shared_ptr<const Baseline> baseline = current.project.results.baseline;
    const Indices tests = findRequestedTests(request, baseline->suite);
    const bool isOutputCriterion = request.criterion.file.isEmpty();
    const bool usesTracing =
        !request.isExecutionOnly &&
        getRunnerDescriptor(current.config).language.getTraits().compilesToNativeCode;
    if (!usesTracing && !isOutputCriterion)
        throw Error(
            Tr::tr("A slice for a line requires a trace, which is supported only for C and C++."));
    if (usesTracing && isOutputCriterion && hasCurrentSlices(current.project))
        return {current, extractSlices(*current.project.results.slices, tests)};

    const auto traced = usesTracing ? collectTraces(current, tests, request.criterion, context)
                                    : std::vector<slicing::TestTrace>(baseline->suite.size());
    SliceBuilder builder(*baseline, current.program);
    for (const Index test : tests)
        builder.addTest(baseline->suite[test].id, test, traced[test].statements);
    Slices slices = builder.takeSlices();
    slices.isTraced = usesTracing;
    if (usesTracing && isOutputCriterion && tests.size() == baseline->suite.size()) {
        Results results = current.project.results;
        results.slices = std::make_shared<const Slices>(slices);
        saveResults(projectDirectory, {.slices = results.slices});
        current.project = Project(current.project.directory, results, current.project.userData);
    }
    return {std::move(current), std::move(slices)};
}

QHash<Hash, SliceKind> getSlice(const Project &project, const Program &program, Index test)
{
    const QString &id = project.suite[test].id;
    if (hasCurrentSlices(project))
        return project.results.slices->getSliceKinds(id);
    if (!project.results.baseline || test >= project.results.baseline->suite.size())
        return {};
    SliceBuilder builder(*project.results.baseline, program);
    builder.addTest(id, test);
    return builder.takeSlices().getSliceKinds(id);
}

std::vector<std::optional<SliceKind>> selectBySlice(const Project &project,
                                                    const SnapshotDiff &diff)
{
    if (!hasCurrentSlices(project))
        throw Error(Tr::tr("The baseline has no slices. Run “faultline slice” before the change."));
    QSet<Hash> changedKeys;
    for (const FunctionDiff &function : diff.functions) {
        for (const StatementRef &statementRef :
             findUnmatchedStatements(function.before, function.after))
            changedKeys << statementRef.key;
    }
    const Slices &slices = *project.results.slices;
    const auto isChangedColumn = [&](Index column) {
        return changedKeys.contains(slices.statements[column]);
    };
    std::vector<std::optional<SliceKind>> kinds(project.suite.size());
    for (qsizetype test = 0; test < slices.tests.size(); ++test) {
        for (const SliceKind kind : allSliceKinds) {
            if (std::ranges::any_of(slices.getMatrix(kind).getRow(test), isChangedColumn))
                kinds[test] = kind;
        }
    }
    return kinds;
}

} // namespace faultline
