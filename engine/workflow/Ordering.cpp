#include "workflow/Ordering.h"

#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "workflow/project/StaticTestInfo.h"

#include <QElapsedTimer>

namespace faultline {

namespace {

QString formatTitle(const Technique &technique, const Arguments &arguments,
                    const Ordering &ordering, const Project &project)
{
    QStringList details;
    for (const Parameter &parameter : technique.parameters) {
        if (parameter.isWeight()) {
            if (arguments[parameter.id].toInt() != Parameter::defaultWeight)
                details << parameter.title + ' ' + arguments[parameter.id];
            continue;
        }
        const auto choice =
            std::ranges::find(parameter.choices, arguments[parameter.id], &Parameter::Choice::id);
        const bool isShownInTitle = parameter.isCoverageLevel ? project.levels != nullptr
                                                              : choice != parameter.choices.begin();
        if (isShownInTitle)
            details << choice->title;
    }
    const QString name = ordering.title.isEmpty() ? technique.title : ordering.title;
    return details.isEmpty() ? name : QString("%1 (%2)").arg(name, details.join(", "));
}

Ordering runFaultAwareTechnique(const Technique &technique, const Arguments &arguments,
                                const Arena &arena, const TaskContext &context)
{
    const ScoringInput suiteScoring = arena.buildScoringInput();
    const SparseBoolMatrix faults = suiteScoring.faults.selectRows(arena.tests);
    ScoringInput scoring{faults, {}, suiteScoring.severities};
    for (const Index test : arena.tests)
        scoring.costs.push_back(suiteScoring.costs[test]);
    return technique.computeOrderingFromFaults(scoring, arguments, context);
}

// Rearranges `ordering` to satisfy the test dependencies. Applied to every ordering.
void applyDependencies(Ordering &ordering, const Project &project)
{
    if (project.dependencies->getLinks().empty())
        return;
    const std::vector<RankedTest> preferredOrder = ordering.rankedTests;
    const Indices order = project.dependencies->sortTopologically(ordering.tests());
    Indices positionByTest(project.suite.size());
    for (Index position = 0; position < preferredOrder.size(); ++position)
        positionByTest[preferredOrder[position].test] = position;
    ordering.rankedTests.clear();
    std::vector<bool> isScheduled(preferredOrder.size());
    size_t nextPosition = 0;
    for (const Index test : order) {
        RankedTest &rankedTest =
            ordering.rankedTests.emplace_back(preferredOrder[positionByTest[test]]);
        rankedTest.isPrerequisiteOnly = positionByTest[test] != nextPosition;
        for (isScheduled[positionByTest[test]] = true;
             nextPosition < isScheduled.size() && isScheduled[nextPosition];)
            ++nextPosition;
    }
    ordering.formatReason = [explain = ordering.formatReason](const RankedTest &rankedTest) {
        return rankedTest.isPrerequisiteOnly ? Tr::tr("placed by a dependency")
                                             : explain(rankedTest);
    };
}

} // namespace

OrderRequest parseOrderRequest(const QString &text, const Arguments &defaults)
{
    const QStringList parts = text.split(':');
    const Technique &technique = getTechnique(parts.first());
    if (size_t(parts.size()) > technique.parameters.size() + 1)
        throw UsageError(
            Tr::tr("“%1” has more values than %2 has parameters.").arg(text, technique.id));
    Arguments arguments = defaults;
    for (qsizetype partIndex = 1; partIndex < parts.size(); ++partIndex)
        arguments[technique.parameters[partIndex - 1].id] = parts[partIndex];
    return {technique.id, technique.resolveArguments(arguments)};
}

QString findMissingInput(const Technique &technique, const Arena &arena)
{
    for (const RequiredInput requiredInput : technique.requiredInputs) {
        if (!arena.hasInput(requiredInput))
            return formatMissingInput(requiredInput).arg(technique.title);
    }
    return {};
}

Ordering orderTests(const Arena &arena, const OrderRequest &request, const TaskContext &context)
{
    const Technique &technique = getTechnique(request.technique);
    if (const QString missingInputMessage = findMissingInput(technique, arena);
        !missingInputMessage.isEmpty())
        throw Error(missingInputMessage);
    context.reportProgress(Tr::tr("Ordering: %1").arg(technique.title));
    const Arguments arguments = technique.resolveArguments(request.arguments);
    QElapsedTimer timer;
    timer.start();
    Ordering ordering =
        technique.computeOrdering
            ? technique.computeOrdering(arena.buildOrderingInput(context), arguments, context)
            : runFaultAwareTechnique(technique, arguments, arena, context);
    ordering.seconds = double(timer.nsecsElapsed()) / 1e9;
    for (RankedTest &rankedTest : ordering.rankedTests)
        rankedTest.test = arena.tests[rankedTest.test];
    if (technique.requiresInput(RequiredInput::Coverage)) {
        ordering.formatReason = [explain = ordering.formatReason,
                                 project = arena.project](const RankedTest &rankedTest) {
            return hasEstimatedCoverage(*project, rankedTest.test)
                       ? Tr::tr("%1, by the call graph's estimate").arg(explain(rankedTest))
                       : explain(rankedTest);
        };
    }
    applyDependencies(ordering, *arena.project);
    ordering.title = formatTitle(technique, arguments, ordering, *arena.project);
    // An order that is optimal without dependencies may be suboptimal after they are applied.
    if (technique.usesFaultMatrix() && !arena.project->dependencies->getLinks().empty()) {
        ordering.title = Tr::tr("Best known");
        ordering.isApproximate = true;
    }
    if (technique.learnsFromDefects && arena.source == FaultSource::Defects &&
        arena.project->getPlanning().defects.isInSample)
        ordering.title = Tr::tr("%1, in hindsight").arg(ordering.title);
    return ordering;
}

Ordering buildUserOrdering(const Arena &arena, const QStringList &ids)
{
    const Suite &suite = arena.project->suite;
    std::vector<qsizetype> positions(suite.size(), ids.size());
    for (qsizetype position = ids.size(); position-- > 0;) {
        if (const auto test = suite.findTest(ids[position]))
            positions[*test] = position;
    }
    Indices order = arena.tests;
    std::ranges::stable_sort(order, {}, [&](Index test) { return positions[test]; });
    Ordering ordering = makeOrdering(order, Tr::tr("placed by you"));
    applyDependencies(ordering, *arena.project);
    ordering.title = Tr::tr("Your order");
    return ordering;
}

QString formatOrderRequest(const OrderRequest &request)
{
    QStringList parts{request.technique};
    for (const Parameter &parameter : getTechnique(request.technique).parameters)
        parts << request.arguments[parameter.id];
    return parts.join(':');
}

} // namespace faultline
