#include "analysis/impact/Selection.h"

#include "analysis/impact/CodeImpact.h"
#include "analysis/impact/FileImpact.h"
#include "core/Tr.h"
#include "languages/TestIds.h"
#include "model/config/Config.h"

namespace faultline {

namespace {

// Finds the first affected entity that a test covers, in one pass over the test's entities.
class AffectedEntityIndex
{
public:
    AffectedEntityIndex(const std::vector<Impact::AffectedEntity> &affectedEntities,
                        size_t entityCount)
        : m_affected(affectedEntities),
          m_firstByEntity(affectedEntities.empty() ? 0 : entityCount, noIndex)
    {
        for (Index affected = affectedEntities.size(); affected-- > 0;) {
            m_firstByEntity[affectedEntities[affected].entity] = affected;
            m_minEntity = std::min(m_minEntity, affectedEntities[affected].entity);
            m_endEntity = std::max(m_endEntity, affectedEntities[affected].entity + 1);
        }
    }

    const SelectionReason *findReason(IndexSpan entities) const
    {
        Index firstIndex = noIndex;
        for (const Index entity : sliceByValue(entities, m_minEntity, m_endEntity))
            firstIndex = std::min(firstIndex, m_firstByEntity[entity]);
        return firstIndex == noIndex ? nullptr : &m_affected[firstIndex].reason;
    }

private:
    static constexpr Index noIndex = ~Index(0);

    const std::vector<Impact::AffectedEntity> &m_affected;
    Indices m_firstByEntity;
    Index m_minEntity = noIndex;
    Index m_endEntity = 0;
};

class TestClassifier
{
public:
    TestClassifier(const Coverage &coverage, const Impact &impact)
        : m_coverage(coverage), m_impact(impact),
          m_affected(impact.affectedEntities, coverage.entities.size()),
          m_changedFunctionEntries(impact.changedFunctionEntries, coverage.entities.size())
    {
    }

    TestClassification classifyTest(const TestCase &test, Index index) const
    {
        const bool isCollected = index < m_coverage.measured.getRowCount();
        if (test.obsolete)
            return {test.id, TestClass::Obsolete, {ReasonKind::MarkedObsolete}};
        if (isTargetRemoved(index))
            return {test.id, TestClass::Obsolete, {ReasonKind::RemovedTarget}};
        SelectionReason reason = isCollected ? findCoverageReason(index) : SelectionReason();
        reason = reason.isEmpty() ? findIdReason(test) : reason;
        reason = reason.isEmpty() ? findFallbackReason(test, isCollected) : reason;
        if (!reason.isEmpty())
            return {test.id, TestClass::Retestable, reason};
        const SelectionReason *unchangedPathReason =
            m_changedFunctionEntries.findReason(m_coverage.measured.getRow(index));
        return {test.id, TestClass::Reusable,
                unchangedPathReason ? *unchangedPathReason
                                    : SelectionReason{ReasonKind::Unaffected}};
    }

private:
    SelectionReason findCoverageReason(Index test) const
    {
        if (const SelectionReason *reason = m_affected.findReason(m_coverage.measured.getRow(test)))
            return *reason;
        // Taking the maximum makes the result independent of the set's iteration order.
        SelectionReason fileReason;
        for (const FileAccess &access :
             m_impact.files.isEmpty() ? FileAccesses() : m_coverage.files[test]) {
            if (const auto reason = m_impact.files.constFind(access);
                reason != m_impact.files.cend())
                fileReason =
                    std::ranges::max(fileReason, *reason, {}, [](const SelectionReason &candidate) {
                        return std::tie(candidate.kind, candidate.subject);
                    });
        }
        if (!fileReason.isEmpty())
            return fileReason;
        if (const SelectionReason *reason = m_affected.findReason(m_coverage.possible.getRow(test)))
            return SelectionReason{ReasonKind::PossibleCoverage}.copyWithCause(*reason);
        const auto executesEntity = [&](Index entity) {
            return m_coverage.mayExecute(test, entity);
        };
        for (const Impact::AffectedEntityPair &affected : m_impact.affectedEntityPairs) {
            if (std::ranges::any_of(affected.first, executesEntity) &&
                std::ranges::any_of(affected.second, executesEntity))
                return affected.reason;
        }
        return {};
    }

    SelectionReason findIdReason(const TestCase &test) const
    {
        for (const auto &[patterns, reason] : m_impact.rules) {
            if (matchesAnyPattern(test.id, patterns))
                return reason;
        }
        if (m_impact.testGroups.isEmpty() && m_impact.skippedTests.isEmpty())
            return {};
        for (const QString &scope : getEnclosingScopes(test.id)) {
            if (m_impact.testGroups.contains(scope))
                return m_impact.testGroups[scope];
        }
        return test.outcome == Outcome::Skipped
                   ? m_impact.skippedTests.value(
                         stripTestParameters(test.id).mid(getTestGroup(test.id).size()))
                   : SelectionReason();
    }

    SelectionReason findFallbackReason(const TestCase &test, bool isCollected) const
    {
        if (!m_impact.retestAllReasons.empty())
            return SelectionReason{ReasonKind::RetestAll}.copyWithCause(
                m_impact.retestAllReasons.front());
        if (!test.pendingReason.isEmpty())
            return SelectionReason{ReasonKind::Pending}.copyWithCause(test.pendingReason);
        if (isFailure(test.outcome))
            return {ReasonKind::LastRunFailed};
        if (!isCollected || (!test.hasCoverage && m_impact.mayAffectAnyTest))
            return {ReasonKind::IncompleteCoverage};
        return {};
    }

    // Whether every function that `test` entered has been removed, including its `main`.
    bool isTargetRemoved(Index test) const
    {
        const auto isEntered = [&](const CoveredFunction *function) {
            return m_coverage.mayExecute(test, function->firstEntity);
        };
        const bool isMainRemoved =
            std::ranges::any_of(m_impact.removedFunctions, [&](const CoveredFunction *function) {
                return function->name == "main" && isEntered(function);
            });
        return isMainRemoved && std::ranges::count_if(m_impact.removedFunctions, isEntered) ==
                                    std::ranges::count_if(m_coverage.functions,
                                                          [&](const CoveredFunction &function) {
                                                              return isEntered(&function);
                                                          });
    }

    const Coverage &m_coverage;
    const Impact &m_impact;
    AffectedEntityIndex m_affected;
    AffectedEntityIndex m_changedFunctionEntries;
};

} // namespace

void addImpact(Impact &impact, const SnapshotDiff &diff, const SourceSnapshot &baseline,
               const SourceSnapshot &after, const Coverage &coverage, const LanguageRules &language,
               const TaskContext &context)
{
    const QSet<QString> affectedNames =
        addCodeImpact(impact, diff, baseline, coverage, language, context);
    addFileImpact(impact, diff, baseline, after, coverage, language, affectedNames);
    const AffectedEntityIndex affectedEntities(impact.affectedEntities, coverage.entities.size());
    if (const SelectionReason *reason = affectedEntities.findReason(coverage.sharedEntities))
        impact.retestAllReasons.push_back(
            SelectionReason{ReasonKind::SharedCode}.copyWithCause(*reason));
    impact.mayChangeTestList |= affectedEntities.findReason(coverage.loadTimeEntities) != nullptr;
    QSet<QString> seen;
    std::erase_if(impact.retestAllReasons, [&](const SelectionReason &reason) {
        const qsizetype count = seen.size();
        seen.insert(reason.toStoredText());
        return seen.size() == count;
    });
}

QString getTestClassId(TestClass testClass)
{
    return std::array{"retestable", "reusable", "obsolete"}[size_t(testClass)];
}

QString getTestClassTitle(TestClass testClass)
{
    return std::array{Tr::tr("retestable"), Tr::tr("reusable"),
                      Tr::tr("obsolete")}[size_t(testClass)];
}

std::vector<TestClassification> classifyTests(const Suite &suite, const Coverage &coverage,
                                              const Impact &impact)
{
    const TestClassifier classifier(coverage, impact);
    std::vector<TestClassification> classifications;
    classifications.reserve(suite.size());
    for (Index test = 0; test < suite.size(); ++test)
        classifications.push_back(classifier.classifyTest(suite[test], test));
    return classifications;
}

} // namespace faultline
