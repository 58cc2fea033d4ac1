#include "risk/Port.h"

#include "core/Tr.h"

#include <numeric>
#include <set>

namespace faultline {

namespace {

constexpr double maxFactorValue = 10;

// Returns, for each requirement, the maximum severity of each of its defects. A defect without a
// requirement is attributed to the requirements of its test.
std::vector<ByName<double>>
groupDefectsByRequirement(const std::vector<DefectHistory::Entry> &entries,
                          const QHash<QString, Index> &indicesById,
                          const SparseBoolMatrix &requirementsByTest)
{
    std::vector<ByName<double>> defects(indicesById.size());
    for (const DefectHistory::Entry &entry : entries) {
        const Index namedRequirement = indicesById.value(entry.detection.requirement);
        for (const Index requirement : indicesById.contains(entry.detection.requirement)
                                           ? IndexSpan(&namedRequirement, 1)
                                           : requirementsByTest.getRow(entry.test))
            defects[requirement][entry.defect] =
                std::max(defects[requirement].value(entry.defect), entry.detection.severity);
    }
    return defects;
}

void fillFactorFromCounts(std::vector<RequirementValue> &requirements, Factor factor,
                          const std::function<std::optional<double>(size_t)> &getCount)
{
    double maxCount = 0;
    for (size_t index = 0; index < requirements.size(); ++index)
        maxCount = std::max(maxCount, getCount(index).value_or(0));
    for (size_t index = 0; index < requirements.size() && maxCount > 0; ++index) {
        if (auto &value = requirements[index].factors[factor]; !value && getCount(index))
            value = maxFactorValue * *getCount(index) / maxCount;
    }
}

} // namespace

QString getFactorTitle(Factor factor)
{
    return std::array{Tr::tr("Customer priority"), Tr::tr("Volatility"), Tr::tr("Complexity"),
                      Tr::tr("Fault proneness")}[factor];
}

std::optional<double> RequirementValue::computeRisk() const
{
    return definition.probability && definition.impact
               ? std::optional(*definition.probability * *definition.impact)
               : std::nullopt;
}

Port::Port(const Suite &suite, const UserData &userData, const DefectHistory &defects,
           const PlanSettings &settings)
{
    QHash<QString, Index> indicesById;
    const auto getOrAddIndex = [&](const QString &id) {
        if (!indicesById.contains(id)) {
            indicesById[id] = requirements.size();
            const Requirement definition = userData.requirements.value(id);
            requirements.push_back(
                {.id = id, .definition = definition, .factors = definition.factors});
        }
        return indicesById.value(id);
    };
    std::for_each(userData.requirements.keyBegin(), userData.requirements.keyEnd(), getOrAddIndex);
    for (Index test = 0; test < suite.size(); ++test) {
        Indices row;
        const auto metadata = userData.tests.constFind(suite[test].id);
        if (metadata != userData.tests.cend())
            std::ranges::transform(metadata->requirements, std::back_inserter(row), getOrAddIndex);
        requirementsByTest.appendRow(row);
        for (const Index requirement :
             suite[test].obsolete ? IndexSpan() : requirementsByTest.getRow(test))
            requirements[requirement].tests.push_back(test);
    }

    const auto trainingDefects =
        groupDefectsByRequirement(defects.trainingEntries, indicesById, requirementsByTest);
    fillFactorFromCounts(requirements, Volatility,
                         [&](size_t index) { return requirements[index].definition.changeCount; });
    fillFactorFromCounts(requirements, FaultProneness,
                         [&](size_t index) { return double(trainingDefects[index].size()); });
    for (size_t factor = 0; factor < FactorCount; ++factor) {
        const bool hasValue = std::ranges::any_of(requirements, [&](const RequirementValue &value) {
            return value.factors[factor].has_value();
        });
        weights[factor] = hasValue ? settings.weights[factor] : 0;
    }
    weights = std::ranges::max(weights) > 0 ? weights : settings.weights;
    const double weightSum = std::reduce(weights.begin(), weights.end());
    std::ranges::for_each(weights, [&](double &weight) { weight /= weightSum; });

    const auto evaluationDefects =
        groupDefectsByRequirement(defects.evaluationEntries, indicesById, requirementsByTest);
    const double totalSeverity = std::reduce(defects.severities.begin(), defects.severities.end());
    for (size_t index = 0; index < requirements.size(); ++index) {
        RequirementValue &value = requirements[index];
        for (size_t factor = 0; factor < FactorCount; ++factor) {
            value.pfv += weights[factor] * value.factors[factor].value_or(maxFactorValue);
            value.unansweredCount += weights[factor] > 0 && !value.factors[factor] ? 1 : 0;
        }
        if (totalSeverity > 0)
            value.asfd = std::accumulate(evaluationDefects[index].begin(),
                                         evaluationDefects[index].end(), 0.0) /
                         totalSeverity;
    }
}

std::vector<double> Port::computeWeightedPriorities(bool scalesByCount) const
{
    double totalPfv = 0;
    for (const RequirementValue &value : requirements)
        totalPfv += value.pfv;
    std::vector<double> priorities(requirementsByTest.getRowCount());
    for (size_t test = 0; test < priorities.size() && totalPfv > 0; ++test) {
        const IndexSpan testRequirements = requirementsByTest.getRow(test);
        for (const Index requirement : testRequirements)
            priorities[test] += requirements[requirement].pfv / totalPfv;
        priorities[test] *=
            scalesByCount ? double(testRequirements.size()) / double(requirements.size()) : 1;
    }
    return priorities;
}

} // namespace faultline
