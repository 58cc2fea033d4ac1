#include "risk/Exposure.h"

#include "core/Tr.h"

#include <cmath>

namespace faultline {

namespace {

constexpr int neverRunProbability = 3;

void assessCost(TestRisk &risk, const Questions &questions, const ByName<Answer> &answers,
                const TestMetadata &metadata)
{
    std::array<double, 2> weightedSums{};
    std::array<double, 2> weightSums{};
    for (const auto &[id, question] : questions) {
        const auto answer = answers.constFind(id);
        const bool isAnswered = answer != answers.cend() && question.hasChoice(answer->score);
        const std::optional<double> &enteredCost = metadata.costs[question.category];
        weightedSums[question.category] +=
            question.weight * (isAnswered ? answer->score : enteredCost.value_or(maxCost));
        weightSums[question.category] += question.weight;
        risk.unansweredCount += isAnswered || enteredCost ? 0 : 1;
    }
    // Round to 9 decimals, so that equal costs compare equal regardless of the weights.
    for (const CostCategory side : {CustomerCost, VendorCost})
        risk.costs[side] = weightSums[side] > 0
                               ? std::round(weightedSums[side] / weightSums[side] * 1e9) / 1e9
                               : metadata.costs[side].value_or(maxCost);
}

// Excludes `currentRun`; otherwise recording its first outcome would reorder the plan.
std::vector<bool> findExecutedTests(const Suite &suite, const UserData &userData,
                                    const QString &currentRun)
{
    const auto wasExecuted = [](Outcome outcome) { return isPass(outcome) || isFailure(outcome); };
    std::vector<bool> isExecuted(suite.size());
    for (Index test = 0; test < suite.size(); ++test)
        isExecuted[test] = wasExecuted(suite[test].outcome) && !suite[test].hasManualOutcome;
    for (const auto &[id, entries] : userData.runs.asKeyValueRange()) {
        for (const auto &[run, entry] : entries.asKeyValueRange()) {
            if (const auto test = suite.findTest(id);
                test && run != currentRun && wasExecuted(entry.outcome))
                isExecuted[*test] = true;
        }
    }
    return isExecuted;
}

} // namespace

QString TestRisk::formatCaveat() const
{
    QStringList parts;
    if (unansweredCount > 0)
        parts << Tr::tr("%n unanswered", nullptr, unansweredCount);
    if (wasNeverRun)
        parts << Tr::tr("never ran");
    return parts.join(", ");
}

std::vector<TestRisk> assessTests(const Suite &suite, const UserData &userData,
                                  const DefectHistory &defects, const PlanSettings &settings)
{
    // The number of defects times their mean severity is the sum of their severities.
    std::map<Index, double> severitySums;
    for (const DefectHistory::Entry &entry : defects.trainingEntries)
        severitySums[entry.test] += entry.detection.severity;
    std::vector<double> sortedSeveritySums;
    sortedSeveritySums.reserve(severitySums.size());
    for (const auto &[test, severitySum] : severitySums)
        sortedSeveritySums.push_back(severitySum);
    std::ranges::sort(sortedSeveritySums);

    const Questions questions = getSortedQuestions(userData.questions);
    const std::vector<bool> isExecuted = findExecutedTests(suite, userData, settings.run);
    const bool hasRecordedRuns = std::ranges::contains(isExecuted, true);
    std::vector<TestRisk> risks(suite.size());
    for (Index test = 0; test < suite.size(); ++test) {
        TestRisk &risk = risks[test];
        const TestMetadata metadata = userData.tests.value(suite[test].id);
        assessCost(risk, questions, userData.answers.value(suite[test].id), metadata);
        risk.priorityClass = metadata.priorityClass;
        if (const auto severitySum = severitySums.find(test); severitySum != severitySums.end()) {
            const size_t rank =
                std::ranges::upper_bound(sortedSeveritySums, severitySum->second + 1e-9) -
                sortedSeveritySums.begin();
            risk.probability =
                1 + int((4 * rank + sortedSeveritySums.size() - 1) / sortedSeveritySums.size());
        } else if (hasRecordedRuns && !isExecuted[test]) {
            risk.wasNeverRun = true;
            risk.probability = neverRunProbability;
        }
    }
    return risks;
}

} // namespace faultline
