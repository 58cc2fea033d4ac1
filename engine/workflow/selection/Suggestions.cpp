#include "workflow/selection/Suggestions.h"

#include "core/Tr.h"

#include <set>

namespace faultline {

ByName<int> suggestAnswers(const Project &project, const Program &program, const Changes *changes,
                           Index test)
{
    if (!project.results.baseline || !project.suite[test].hasCoverage)
        return {};
    const Coverage &coverage = project.results.baseline->coverage;
    int complexity = 0;
    for (const CoveredFunction &function : coverage.functions) {
        const auto file = function.isTestCode || !coverage.mayExecute(test, function.firstEntity)
                              ? program.end()
                              : program.find(function.file);
        if (const FlowGraph *graph =
                file == program.end() ? nullptr : file->second->findFunction(function.name))
            complexity = std::max(complexity, graph->computeComplexity());
    }
    // The conventional cyclomatic complexity thresholds (10, 20, 50), plus 2 for trivial code.
    ByName<int> scores{
        {"complexity", 1 + int(std::ranges::count_if(std::array{2, 10, 20, 50}, [&](int threshold) {
                           return complexity > threshold;
                       }))}};
    if (changes && changes->hasSelection && test < changes->classifications.size()) {
        const auto changedFunctionCount =
            std::ranges::count_if(changes->diff.functions, [&](const FunctionDiff &function) {
                const CoveredFunction *coveredFunction =
                    function.before && function.change != Change::Unchanged
                        ? coverage.findFunction(function.before->file, function.before->info.name)
                        : nullptr;
                return coveredFunction && coverage.mayExecute(test, coveredFunction->firstEntity);
            });
        const bool isSelected = changes->classifications[test].testClass == TestClass::Retestable;
        scores["change"] = !isSelected || changedFunctionCount == 0
                               ? (isSelected || changedFunctionCount > 0 ? 2 : 1)
                           : changedFunctionCount == 1 ? 3
                                                       : 4;
    }
    return scores;
}

std::vector<SuggestedDependency> suggestDependencies(const Project &project)
{
    const std::vector<RequirementValue> &requirements = project.getPlanning().port.requirements;
    std::vector<SuggestedDependency> suggestions;
    std::set<std::pair<Index, Index>> suggestedPairs;
    for (const RequirementValue &requirement : requirements) {
        for (const QString &id : requirement.definition.dependsOn) {
            const auto prerequisite = std::ranges::find(requirements, id, &RequirementValue::id);
            if (prerequisite == requirements.end() || prerequisite->tests.empty())
                continue;
            const Index before = prerequisite->tests.front();
            const Indices dependents = project.dependencies->includeDependents(prerequisite->tests);
            const Indices ancestors = project.dependencies->includePrerequisites({&before, 1});
            for (const Index after : requirement.tests) {
                if (!std::ranges::binary_search(dependents, after) &&
                    !std::ranges::binary_search(ancestors, after) &&
                    suggestedPairs.emplace(before, after).second)
                    suggestions.push_back(
                        {before, after, Tr::tr("%1 depends on %2").arg(requirement.id, id)});
            }
        }
    }
    return suggestions;
}

} // namespace faultline
