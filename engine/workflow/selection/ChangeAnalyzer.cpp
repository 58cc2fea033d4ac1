#include "workflow/selection/ChangeAnalyzer.h"

#include "analysis/source/Snapshots.h"
#include "analysis/symbols/StaticReachability.h"
#include "core/Tr.h"
#include "languages/Language.h"
#include "minimization/Minimizer.h"
#include "runners/Environments.h"
#include "runners/RunnerRegistry.h"

namespace faultline {

namespace {

SnapshotDiff computeFilteredDiff(const QStringList &ignorePatterns, const SourceSnapshot &before,
                                 SourceSnapshot after, const TaskContext &context)
{
    std::erase_if(after.files, [&](const auto &entry) {
        return matchesAnyPattern(entry.first, ignorePatterns);
    });
    for (const auto &[path, file] : before.files) {
        if (matchesAnyPattern(path, ignorePatterns))
            after.files[path] = file;
    }
    return diffSnapshots(before, after, DiffScope::ChangedFiles, context);
}

void selectTest(TestClassification &classification, const SelectionReason &reason)
{
    if (classification.testClass == TestClass::Reusable)
        classification = {classification.test, TestClass::Retestable, reason};
}

} // namespace

ChangeAnalyzer::ChangeAnalyzer(const Project &project, const Config &config,
                               SourceSnapshot snapshot, const QString &baseRevision,
                               const TaskContext &context)
    : m_project(project), m_config(config), m_runner(getRunnerDescriptor(config)),
      m_snapshot(std::move(snapshot))
{
    if (!baseRevision.isEmpty()) {
        m_baseSnapshot = readRevision(project.directory, baseRevision, m_snapshot, context);
        m_baseRevisionDiff =
            computeFilteredDiff(config.ignore, *m_baseSnapshot, m_snapshot, context);
    }
    const auto &baseline = project.results.baseline;
    if (!baseline)
        return;
    m_impact.retestAllReasons = findEnvironmentChanges(config, baseline->environment);
    if (config.computeBuildDefinitionHash() != baseline->buildDefinitionHash)
        m_impact.retestAllReasons.insert(m_impact.retestAllReasons.begin(),
                                         {ReasonKind::BuildSettings});
    for (const auto &[path, file] : baseline->snapshot.files) {
        const auto current = m_snapshot.files.find(path);
        if (file.isContentMissing() && isStoredAsText(path) &&
            (current == m_snapshot.files.end() || current->second.hash != file.hash))
            m_impact.retestAllReasons.push_back(
                {.kind = ReasonKind::MissingSource, .location = {path}});
    }
    m_environmentChanged = m_impact.affectsCode = !m_impact.retestAllReasons.empty();
    m_baselineDiff = computeFilteredDiff(config.ignore, baseline->snapshot, m_snapshot, context);
    addDiffImpact(m_baselineDiff, m_snapshot, context);
    if (!m_baseSnapshot)
        return;
    // Coverage is relative to the baseline. A test that executes identically in the baseline and in
    // each of the other two versions also executes identically in those two.
    const auto removed = m_impact.removedFunctions;
    addDiffImpact(computeFilteredDiff(config.ignore, baseline->snapshot, *m_baseSnapshot, context),
                  *m_baseSnapshot, context);
    m_impact.removedFunctions = removed;
}

void ChangeAnalyzer::addDiffImpact(const SnapshotDiff &diff, const SourceSnapshot &after,
                                   const TaskContext &context)
{
    const Baseline &baseline = *m_project.results.baseline;
    addImpact(m_impact, diff, baseline.snapshot, after, baseline.coverage, m_runner.language,
              context);
    for (const Config::Rule &rule : m_config.rules) {
        const auto file = std::ranges::find_if(diff.files, [&](const FileChange &change) {
            return matchesAnyPattern(change.path, rule.files);
        });
        if (file != diff.files.end())
            m_impact.rules.emplace_back(
                rule.tests,
                SelectionReason{ReasonKind::ConfigRule}.copyWithCause(file->toReason()));
    }
}

const SourceSnapshot *ChangeAnalyzer::getOldSnapshot() const
{
    const auto &baseline = m_project.results.baseline;
    return m_baseSnapshot ? &*m_baseSnapshot : baseline ? &baseline->snapshot : nullptr;
}

std::vector<ListedTest> ChangeAnalyzer::inferListing() const
{
    std::vector<ListedTest> listing;
    for (const CommandTest &test : m_config.tests)
        listing.push_back({test.id, test.computeDefinitionHash()});
    if (m_runner.listsTestsInConfig)
        return listing;
    QSet<QString> removed;
    for (const QString &id : listTestIds(m_baselineDiff.before))
        removed << id;
    for (const QString &id : listTestIds(m_baselineDiff.after)) {
        if (!removed.remove(id))
            listing.push_back({id});
    }
    for (const TestCase &test : m_project.results.baseline->suite) {
        if (!m_runner.derivesIdsFromSource || removed.isEmpty() ||
            !removed.contains(stripTestParameters(test.id)))
            listing.push_back({test.id, test.definitionHash});
    }
    return listing;
}

void ChangeAnalyzer::applyListing(const std::vector<ListedTest> &listing,
                                  std::vector<TestClassification> &classifications) const
{
    const auto &baseline = m_project.results.baseline;
    const Suite &suite = m_project.suite;
    std::vector<bool> isListed(baseline ? baseline->suite.size() : 0);
    Index expectedIndex = 0; // A listing is usually in suite order.
    for (const ListedTest &test : listing) {
        const std::optional<Index> suiteIndex =
            expectedIndex < suite.size() && suite[expectedIndex].id == test.id
                ? expectedIndex
                : suite.findTest(test.id);
        expectedIndex = suiteIndex ? *suiteIndex + 1 : expectedIndex;
        if (!suiteIndex) {
            classifications.push_back({test.id, TestClass::Retestable, {ReasonKind::NewTest}});
            continue;
        }
        TestClassification &classification = classifications[*suiteIndex];
        const bool isCollected = *suiteIndex < isListed.size();
        if (isCollected)
            isListed[*suiteIndex] = true;
        if (suite[*suiteIndex].obsolete)
            continue;
        if (!isCollected)
            classification = {test.id, TestClass::Retestable, {ReasonKind::NewTest}};
        else if (suite[*suiteIndex].definitionHash != test.definitionHash)
            classification = {
                test.id,
                TestClass::Retestable,
                {m_config.tests.empty() ? ReasonKind::ChangedTest : ReasonKind::ChangedConfigTest}};
        else if (test.presetStatus && test.presetStatus->outcome != suite[*suiteIndex].outcome)
            selectTest(classification,
                       {isFailure(test.presetStatus->outcome) ? ReasonKind::CannotStart
                                                              : ReasonKind::NowSkipped});
        else if (classification.testClass == TestClass::Obsolete && !m_runner.listsTestsInConfig)
            classification.testClass = TestClass::Retestable;
    }
    for (size_t test = 0; test < isListed.size(); ++test) {
        if (!isListed[test])
            classifications[test] = {
                suite[test].id,
                TestClass::Obsolete,
                {m_config.tests.empty() ? ReasonKind::RemovedTest : ReasonKind::RemovedConfigTest}};
    }
}

// Selects the dependents of selected tests, because a setup test affects them; then priority class
// 1 and always-run tests; then all prerequisites.
void ChangeAnalyzer::selectDependencies(Changes &changes) const
{
    const Suite &suite = m_project.suite;
    for (const Index test : m_project.dependencies->includeDependents(changes.selectedIn(suite)))
        selectTest(changes.classifications[test], {ReasonKind::Dependent});
    for (TestClassification &classification : changes.classifications) {
        if (m_project.userData.tests.value(classification.test).priorityClass == 1)
            selectTest(classification, {ReasonKind::PriorityClass});
        if (matchesAnyPattern(classification.test, m_config.alwaysRun))
            selectTest(classification, {ReasonKind::AlwaysRun});
    }
    for (const Index test : m_project.dependencies->includePrerequisites(changes.selectedIn(suite)))
        selectTest(changes.classifications[test], {ReasonKind::Prerequisite});
}

QStringList ChangeAnalyzer::computeMinimalCoveringSet() const
{
    const Baseline &baseline = *m_project.results.baseline;
    std::vector<bool> isChanged(baseline.coverage.entities.size());
    for (const Impact::AffectedEntity &affected : m_impact.affectedEntities)
        isChanged[affected.entity] = true;
    SparseBoolMatrix rows;
    for (Index test = 0; test < baseline.suite.size(); ++test) {
        Indices row;
        if (!m_project.suite[test].obsolete)
            std::ranges::copy_if(baseline.coverage.measured.getRow(test), std::back_inserter(row),
                                 [&](Index entity) { return isChanged[entity]; });
        rows.appendRow(row);
    }
    return m_project.suite.getIds(
        m_project.dependencies->includePrerequisites(solveSetCover({rows, {}, 0.2}, {}).getRows()));
}

Changes ChangeAnalyzer::selectTests(const std::vector<ListedTest> *listing,
                                    const QStringList &brokenModules) const
{
    const auto &baseline = m_project.results.baseline;
    static const Coverage emptyCoverage;
    Changes changes{
        .oldLabel = getOldSnapshot() ? getOldSnapshot()->label : QString(),
        .newLabel = Tr::tr("working tree"),
        .diff = m_baseSnapshot ? m_baseRevisionDiff : m_baselineDiff,
        .fingerprint = combineHashes(m_baseSnapshot ? m_baseSnapshot->computeFingerprint() : 0,
                                     m_snapshot.computeFingerprint()),
        .oldIsBaseline =
            baseline && (!m_baseSnapshot || m_baseSnapshot->computeFingerprint() ==
                                                baseline->snapshot.computeFingerprint()),
        .hasSelection = true,
        .retestAllReasons = m_impact.retestAllReasons,
        .classifications =
            classifyTests(m_project.suite, baseline ? baseline->coverage : emptyCoverage, m_impact),
        .mayHaveUnlistedTests =
            !listing && m_impact.mayChangeTestList && !m_runner.listsTestsInConfig};
    if (listing || baseline)
        applyListing(listing ? *listing : inferListing(), changes.classifications);
    for (const QString &path : m_impact.mayAffectAnyTest ? brokenModules : QStringList()) {
        changes.retestAllReasons.push_back({.kind = ReasonKind::LoadFailure, .location = {path}});
        const auto reason =
            SelectionReason{ReasonKind::RetestAll}.copyWithCause(changes.retestAllReasons.back());
        for (TestClassification &classification : changes.classifications)
            selectTest(classification, reason);
    }
    selectDependencies(changes);
    changes.testCount = changes.classifications.size() - changes.countTests(TestClass::Obsolete);
    if (!baseline)
        return changes;
    changes.changeSites = std::make_shared<const ChangeSites>(
        m_baselineDiff, m_impact, baseline->coverage, baseline->suite.getIds());
    constexpr double minSelectedFraction = 0.8;
    if (double(changes.countTests(TestClass::Retestable)) >=
        minSelectedFraction * double(changes.testCount))
        changes.minimalCoveringSet = computeMinimalCoveringSet();
    if (size_t(changes.minimalCoveringSet.size()) >= changes.countTests(TestClass::Retestable))
        changes.minimalCoveringSet.clear();
    changes.gaps =
        findCoverageGaps(changes.diff, computeBlockStates(*baseline, changes.diff),
                         std::ranges::none_of(m_baselineDiff.files, &FileChange::changesCode));
    return changes;
}

} // namespace faultline
