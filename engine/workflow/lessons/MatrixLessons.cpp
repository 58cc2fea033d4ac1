#include "workflow/lessons/Lesson.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "workflow/comparison/Minimization.h"
#include "workflow/project/StaticTestInfo.h"

namespace faultline {

namespace {

void addCoverage(Lesson &lesson, const Project &project, Level level)
{
    lesson.matrix = *project.getCoverageMatrix(level);
    lesson.columns = project.coverageMatrix->columns;
    if (!project.levels)
        return;
    lesson.columns.clear();
    QHash<Index, int> counts;
    for (const Index function : project.levels->getCoverage(level).functionByColumn)
        lesson.columns << QString("%1 %2")
                              .arg(project.results.baseline->coverage.functions[function]
                                       .name.section('.', -1))
                              .arg(++counts[function]);
}

// Sets the lesson's matrix to the one that `requiredInputs` implies, or else to the most
// informative one available.
void addMatrix(Lesson &lesson, const Arena &arena, const std::vector<RequiredInput> &requiredInputs,
               Level level)
{
    const Project &project = *arena.project;
    const auto requiresInput = [&](RequiredInput requiredInput) {
        return std::ranges::contains(requiredInputs, requiredInput);
    };
    lesson.rows = project.suite.getIds();
    if (requiresInput(RequiredInput::Mutants)) {
        FepTable table(*project.results.mutants, project.suite,
                       makeIndexRange(project.suite.size()));
        lesson.columns = table.statements;
        lesson.matrix = std::move(table.matrix);
    } else if (requiresInput(RequiredInput::Sources)) {
        for (const auto &function :
             project.sources->getReachability().getCallGraph().getFunctions())
            lesson.columns << function->info.simpleName;
        for (const QString &id : std::as_const(lesson.rows))
            lesson.matrix.appendRow(project.sources->getReachability().findReachableFunctions(id));
    } else if (requiresInput(RequiredInput::Dependencies) ||
               requiresInput(RequiredInput::ClosedDependencies)) {
        lesson.columns = lesson.rows;
        for (Index test = 0; test < project.suite.size(); ++test)
            lesson.matrix.appendRow(project.dependencies->includeDependents({&test, 1}));
    } else if (requiresInput(RequiredInput::Requirements) ||
               (!project.hasCoverage() && !requiresInput(RequiredInput::Faults) &&
                arena.hasInput(RequiredInput::Requirements))) {
        for (const RequirementValue &requirement : project.getPlanning().port.requirements)
            lesson.columns << requirement.id;
        lesson.matrix = project.getPlanning().port.requirementsByTest;
    } else if (project.hasCoverage() && !requiresInput(RequiredInput::Faults)) {
        addCoverage(lesson, project, level);
    } else {
        lesson.columns = arena.faults->columns;
        lesson.matrix = arena.faults->entries;
    }
}

} // namespace

std::vector<bool> Lesson::getCoveredColumns(size_t stepCount) const
{
    std::vector<bool> isCovered(columns.size());
    for (const Step &step : std::span(steps).first(stepCount)) {
        if (step.resetsCoverage)
            isCovered.assign(isCovered.size(), false);
        for (const Index column : matrix.getRow(step.rows.front()))
            isCovered[column] = true;
    }
    return isCovered;
}

Lesson buildOrderingLesson(const Arena &arena, const OrderRequest &request,
                           const TaskContext &context)
{
    const Technique &technique = getTechnique(request.technique);
    const Ordering ordering = orderTests(arena, request, context);
    Lesson lesson{.introduction = technique.summary, .order = ordering.tests()};
    addMatrix(lesson, arena, technique.requiredInputs,
              parseLevelId(request.arguments["level"]).value_or(Level::Statement));
    Index round = 0;
    for (const RankedTest &rankedTest : ordering.rankedTests) {
        const bool hasRounds = technique.reportsRounds && !rankedTest.isPrerequisiteOnly;
        lesson.steps.push_back(
            {.text = lesson.rows[rankedTest.test] + ": " + ordering.formatReason(rankedTest),
             .rows = {rankedTest.test},
             .score = rankedTest.score,
             .resetsCoverage =
                 hasRounds && std::exchange(round, rankedTest.round) < rankedTest.round});
    }
    return lesson;
}

Lesson buildMinimizerLesson(const Arena &arena, const QString &id, const TaskContext &context)
{
    const Minimization result(arena, {id}, context);
    Lesson lesson{.introduction = getMinimizer(id).summary};
    addMatrix(lesson, arena,
              arena.hasInput(RequiredInput::Coverage) || arena.hasInput(RequiredInput::Requirements)
                  ? std::vector<RequiredInput>()
                  : std::vector{RequiredInput::Mutants},
              Level::Statement);
    for (const auto &[test, reason] : result.retainedTests)
        lesson.steps.push_back({.text = lesson.rows[test] + ": " + reason, .rows = {test}});
    if (!lesson.steps.empty())
        lesson.steps.back().text +=
            ". " + result.formatSummary() + ". " + result.formatNotes().join(' ');
    return lesson;
}

Lesson buildScenarioLesson(const Project &project)
{
    if (project.userData.scenarios.isEmpty())
        throw Error(Tr::tr("This project has no scenarios."));
    Lesson lesson{
        .introduction = Tr::tr(
            "The scenario with most exposure goes next, and its tests are struck from the others."),
        .rows = project.userData.scenarios.keys(),
        .columns = project.suite.getIds()};
    for (const Scenario &scenario : project.userData.scenarios) {
        Indices tests;
        for (const QString &id : scenario.tests) {
            if (const auto test = project.suite.findTest(id))
                tests.push_back(*test);
        }
        lesson.matrix.appendRow(project.dependencies->includePrerequisites(tests));
    }
    for (const ScenarioRound &round : project.getPlanning().plan.scenarios)
        lesson.steps.push_back(
            {.text = Tr::tr("%1: its tests that have not run yet have an exposure of %2")
                         .arg(round.scenario, QString::number(round.exposure)),
             .rows = {Index(lesson.rows.indexOf(round.scenario))},
             .score = round.exposure});
    return lesson;
}

QString formatApfdFormula(IndexSpan order, size_t executedCount, const ScoringInput &scoring)
{
    const OrderScores scores = scoreOrder(order, scoring);
    if (!scores.apfd)
        return {};
    QStringList terms;
    size_t detectedCount = 0;
    for (const Detection &detection : scores.detections) {
        if (detection.position > executedCount)
            break;
        const size_t count =
            detection.faultCount - std::exchange(detectedCount, detection.faultCount);
        terms << (count > 1 ? QString("%1·").arg(count) : QString()) +
                     QString::number(detection.position);
    }
    if (terms.size() > 14)
        terms = terms.first(10) + QStringList{"…"} + terms.last(3);
    const bool isComplete = detectedCount == scores.getDetectedFaultCount();
    return QString("APFD = 1 − (%1) / (%2·%3) + 1 / (2·%2)%4")
        .arg((isComplete ? terms : terms + QStringList{"?"}).join(" + "),
             QString::number(order.size()), QString::number(scores.getDetectedFaultCount()),
             isComplete ? " = " + formatPercent(scores.apfd) : QString());
}

} // namespace faultline
