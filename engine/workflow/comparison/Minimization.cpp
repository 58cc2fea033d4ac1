#include "workflow/comparison/Minimization.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "prioritization/greedy/MergedColumns.h"

namespace faultline {

namespace {

void resolveCriteria(MinimizeRequest &request, const Arena &arena)
{
    const std::pair<bool *, RequiredInput> criteria[]{
        {&request.keepsCoverage, RequiredInput::Coverage},
        {&request.keepsRequirements, RequiredInput::Requirements},
        {&request.keepsMutants, RequiredInput::Mutants}};
    bool hasCriterion = request.keepsCoverage || request.keepsRequirements || request.keepsMutants;
    for (const auto &[isRequested, requiredInput] : criteria) {
        *isRequested |= !hasCriterion && arena.hasInput(requiredInput);
        hasCriterion |= *isRequested;
        if (*isRequested && !arena.hasInput(requiredInput))
            throw Error(formatMissingInput(requiredInput).arg(Tr::tr("Minimizing")));
    }
    if (!hasCriterion)
        throw Error(formatMissingInput(RequiredInput::Coverage).arg(Tr::tr("Minimizing")));
    if (request.isByTime && !arena.project->suite.hasDurations())
        throw Error(Tr::tr("Minimizing by time needs the tests' durations."));
}

} // namespace

// Each mandatory test gets an extra column that only it covers.
SparseBoolMatrix Minimization::buildRequirementMatrix(const Arena &arena)
{
    const Suite &suite = project->suite;
    std::vector<Indices> rows(suite.size());
    Index firstColumn = 0;
    const auto appendColumns = [&](const SparseBoolMatrix &matrix) {
        std::vector<bool> isMet(matrix.getColumnCount());
        for (const Index test : arena.tests) {
            for (const Index column : matrix.getRow(test)) {
                rows[test].push_back(firstColumn + column);
                isMet[column] = true;
            }
        }
        firstColumn += matrix.getColumnCount();
        return isMet;
    };
    if (m_request.keepsCoverage)
        uncoveredCount =
            std::ranges::count(appendColumns(*project->getCoverageMatrix(m_request.level)), false);
    if (m_request.keepsRequirements) {
        const Port &port = project->getPlanning().port;
        const std::vector<bool> isMet = appendColumns(port.requirementsByTest);
        for (size_t index = 0; index < port.requirements.size(); ++index) {
            if (index >= isMet.size() || !isMet[index])
                unmetRequirements << port.requirements[index].id;
        }
    }
    if (m_request.keepsMutants)
        appendColumns(project->results.mutants->toFaultMatrix(suite)->entries);
    for (const Index test : arena.tests) {
        if (project->userData.tests.value(suite[test].id).priorityClass == 1)
            m_mandatoryReasons[test] = Tr::tr("is in priority class 1");
        else if (project->results.baseline && isFailure(suite[test].outcome))
            m_mandatoryReasons[test] = Tr::tr("failed last time");
        else if (m_request.keepsCoverage && project->results.baseline &&
                 (!suite[test].hasCoverage || suite[test].outcome == Outcome::Skipped))
            m_mandatoryReasons[test] =
                Tr::tr("has no complete coverage, so nothing shows it to be redundant");
        if (m_mandatoryReasons.contains(test))
            rows[test].push_back(firstColumn++);
    }
    return SparseBoolMatrix(rows);
}

Minimization::Minimization(const Arena &arena, MinimizeRequest request, const TaskContext &context)
    : project(arena.project), m_request(std::move(request))
{
    const Minimizer &minimizer = getMinimizer(m_request.technique);
    resolveCriteria(m_request, arena);
    context.reportProgress(Tr::tr("Minimizing"));
    const Suite &suite = project->suite;
    const SparseBoolMatrix requirementMatrix = buildRequirementMatrix(arena);
    const CoverProblem problem{requirementMatrix,
                               m_request.isByTime ? suite.getCosts() : std::vector<double>(),
                               m_request.timeLimitSeconds};
    const Cover cover = minimizer.run(problem, context);
    std::map<Index, QString> reasons = m_mandatoryReasons;
    for (const Cover::SelectedRow &selectedRow : cover.selectedRows)
        reasons.try_emplace(selectedRow.row, selectedRow.formatReason());
    const Indices withPrerequisites = project->dependencies->includePrerequisites(cover.getRows());
    Indices order = cover.getRows();
    std::ranges::copy_if(withPrerequisites, std::back_inserter(order),
                         [&](Index test) { return !reasons.contains(test); });
    for (const Index test : project->dependencies->sortTopologically(order))
        retainedTests.push_back(
            {test,
             reasons.try_emplace(test, Tr::tr("has to run before a kept test")).first->second});
    std::ranges::set_difference(arena.tests, withPrerequisites, std::back_inserter(removedTests));
    lowerBound = cover.lowerBound;
    isProvenOptimal = lowerBound && withPrerequisites.size() == cover.selectedRows.size() &&
                      cover.computeCost(problem) <= *lowerBound * (1 + 1e-6);

    m_requirementsByTest = greedy::mergeColumns(requirementMatrix, context).rows;
    SparseBoolMatrix retainedMatrix({}, m_requirementsByTest.getColumnCount());
    for (Index test = 0; test < suite.size(); ++test)
        retainedMatrix.appendRow(std::ranges::binary_search(withPrerequisites, test)
                                     ? m_requirementsByTest.getRow(test)
                                     : IndexSpan());
    m_retainedTestsByRequirement = retainedMatrix.computeTranspose();
    // Fault loss is meaningless if the faults are the mutants that the minimization preserves.
    if (arena.source != FaultSource::Mutants || !m_request.keepsMutants)
        computeFaultLoss(arena);
}

void Minimization::computeFaultLoss(const Arena &arena)
{
    const TestMatrix &faults = *arena.faults;
    // 0: undetected; 1: detected only by removed tests; 2: detected by a retained test.
    std::vector<int> detectionStates(faults.columns.size());
    for (const Index test : removedTests)
        std::ranges::for_each(faults.entries.getRow(test),
                              [&](Index fault) { detectionStates[fault] = 1; });
    for (const RetainedTest &retained : retainedTests)
        std::ranges::for_each(faults.entries.getRow(retained.test),
                              [&](Index fault) { detectionStates[fault] = 2; });
    for (qsizetype fault = 0; fault < faults.columns.size(); ++fault) {
        originalFaultCount += detectionStates[fault] > 0 ? 1 : 0;
        if (detectionStates[fault] == 1)
            lostFaults << faults.columns[fault];
    }
}

Indices Minimization::findSubstitutes(Index test) const
{
    Indices remainingRequirements(m_requirementsByTest.getRow(test).begin(),
                                  m_requirementsByTest.getRow(test).end());
    Indices substitutes;
    while (!remainingRequirements.empty()) {
        const Index rarestRequirement =
            std::ranges::min(remainingRequirements, {}, [&](Index requirement) {
                return m_retainedTestsByRequirement.getRow(requirement).size();
            });
        const Index bestTest = std::ranges::max(
            m_retainedTestsByRequirement.getRow(rarestRequirement), {}, [&](Index retainedTest) {
                return std::ranges::count_if(remainingRequirements, [&](Index requirement) {
                    return m_requirementsByTest.hasEntry(retainedTest, requirement);
                });
            });
        substitutes.push_back(bestTest);
        std::erase_if(remainingRequirements, [&](Index requirement) {
            return m_requirementsByTest.hasEntry(bestTest, requirement);
        });
    }
    return substitutes;
}

QString Minimization::formatRemovalReason(Index test) const
{
    const Indices substitutes = findSubstitutes(test);
    return substitutes.empty() ? Tr::tr("meets nothing")
                               : Tr::tr("is made redundant by %1")
                                     .arg(project->suite.getIds(substitutes).join(", "));
}

QString Minimization::formatSummary() const
{
    const QString tests =
        Tr::tr("Keep %1 of %n test(s)", nullptr, int(retainedTests.size() + removedTests.size()))
            .arg(retainedTests.size());
    double retainedSeconds = 0;
    double removedSeconds = 0;
    for (const RetainedTest &retained : retainedTests)
        retainedSeconds += project->suite[retained.test].duration.value_or(0);
    for (const Index test : removedTests)
        removedSeconds += project->suite[test].duration.value_or(0);
    return project->suite.hasDurations()
               ? Tr::tr("%1: %2 of %3")
                     .arg(tests, formatDuration(retainedSeconds),
                          formatDuration(retainedSeconds + removedSeconds))
               : tests;
}

QStringList Minimization::formatNotes() const
{
    const auto joinFirstNames = [](const QStringList &names) {
        return names.mid(0, 5).join(", ") + (names.size() > 5 ? ", …" : "");
    };
    QStringList messages;
    if (isProvenOptimal)
        messages << (m_request.isByTime ? Tr::tr("No such set is quicker.")
                                        : Tr::tr("No such set is smaller."));
    else if (lowerBound)
        messages << Tr::tr("It may not be the best: any such set takes at least %1.")
                        .arg(m_request.isByTime ? formatDuration(*lowerBound)
                                                : Tr::tr("%n test(s)", nullptr, int(*lowerBound)));
    if (originalFaultCount > 0)
        messages
            << (lostFaults.isEmpty()
                    ? Tr::tr("It still reveals all %n fault(s).", nullptr, int(originalFaultCount))
                    : Tr::tr("It loses %1 of %n fault(s): %2.", nullptr, int(originalFaultCount))
                          .arg(QString::number(lostFaults.size()), joinFirstNames(lostFaults)));
    if (uncoveredCount > 0)
        messages << Tr::tr("No test covers %1.")
                        .arg(formatEntityCount(project->levels ? std::optional(m_request.level)
                                                               : std::nullopt,
                                               int(uncoveredCount)));
    if (!unmetRequirements.isEmpty())
        messages << Tr::tr("No test serves %1.").arg(joinFirstNames(unmetRequirements));
    return messages;
}

} // namespace faultline
