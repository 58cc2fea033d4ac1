#include "prioritization/techniques/Shared.h"

#include "core/Tr.h"

namespace faultline::ordering {

Parameter makeLevelParameter()
{
    Parameter parameter{.id = "level", .title = Tr::tr("Level"), .isCoverageLevel = true};
    for (const Level level : allLevels)
        parameter.choices.push_back({getLevelId(level), getLevelTitle(level)});
    return parameter;
}

Level getLevelArgument(const Arguments &arguments)
{
    return *parseLevelId(arguments["level"]);
}

Parameter makeRateParameter()
{
    return {"by", Tr::tr("Worth"), {{"count", Tr::tr("Per test")}, {"time", Tr::tr("Per second")}}};
}

std::vector<double> computeScales(const OrderingInput &input, const Arguments &arguments)
{
    std::vector<double> scales(input.testCount, 1);
    if (arguments["by"] == "time")
        std::ranges::transform(input.getCosts(), scales.begin(),
                               [](double seconds) { return 1 / std::max(seconds, 1e-6); });
    return scales;
}

Ordering orderByDescendingScore(const std::vector<double> &scores, const QString &reasonFormat,
                                const std::vector<double> &scales)
{
    Ordering ordering{.formatReason = [reasonFormat](const RankedTest &rankedTest) {
        return reasonFormat.arg(rankedTest.score, 0, 'g', 4);
    }};
    for (Index test = 0; test < scores.size(); ++test)
        ordering.rankedTests.push_back({test, scores[test]});
    std::ranges::stable_sort(
        ordering.rankedTests, std::greater(), [&](const RankedTest &rankedTest) {
            return rankedTest.score * (scales.empty() ? 1 : scales[rankedTest.test]);
        });
    return ordering;
}

std::vector<RankedTest> toRankedTests(const std::vector<GreedyStep> &steps)
{
    std::vector<RankedTest> rankedTests;
    rankedTests.reserve(steps.size());
    for (const GreedyStep &step : steps)
        rankedTests.push_back({step.test, step.gain, step.round, step.dominantSource});
    return rankedTests;
}

} // namespace faultline::ordering
