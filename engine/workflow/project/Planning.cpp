#include "workflow/project/Planning.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace faultline {

Planning::Planning(const Suite &suite, const UserData &userData, const Dependencies &dependencies)
    : settings(userData.settings), defects(suite, userData, settings),
      risks(assessTests(suite, userData, defects, settings)),
      port(suite, userData, defects, settings),
      plan(suite, userData, risks, dependencies, defects, settings)
{
}

QString Planning::formatSummary(const Suite &suite) const
{
    const QString tests = Tr::tr("Run %1 of %n test(s)", nullptr, int(plan.ranking.size()))
                              .arg(plan.scores.testCount);
    return Tr::tr("%1: they cover %2 of the risk")
        .arg(suite.hasDurations()
                 ? Tr::tr("%1 in %2").arg(tests, formatDuration(plan.scores.seconds))
                 : tests,
             formatPercent(plan.scores.exposureCovered));
}

QStringList Planning::getWarnings(const Suite &suite) const
{
    QStringList messages;
    const auto countTests = [&](const auto &predicate) {
        return int(std::ranges::count_if(plan.ranking, predicate));
    };
    if (plan.exceedsLimit)
        messages << Tr::tr(
            "The class 1 tests alone exceed the limit. They are still included in the plan.");
    if (const int unansweredCount =
            countTests([&](Index test) { return risks[test].unansweredCount > 0; }))
        messages << Tr::tr("Unanswered questions count as the worst case, for %n test(s).", nullptr,
                           unansweredCount);
    if (const int untimedCount = countTests([&](Index test) { return !suite[test].duration; });
        untimedCount > 0 && settings.budget)
        messages << Tr::tr("The budget counts one second each for %n test(s) with no duration.",
                           nullptr, untimedCount);
    if (defects.isInSample)
        messages << Tr::tr(
            "The defects are all from one release, so scores against them are hindsight.");
    return messages;
}

} // namespace faultline
