#include "runners/process/TestCommand.h"

namespace faultline {

void addCleanupTests(const std::vector<TestCommand> &tests, Indices &order)
{
    QSet<QString> plannedIds;
    for (const Index test : order)
        plannedIds << tests[test].id;
    const auto isPlanned = [&](const QString &id) { return plannedIds.contains(id); };
    for (Index test = 0; test < tests.size(); ++test) {
        if (std::ranges::any_of(tests[test].runsAfter, isPlanned) && !isPlanned(tests[test].id) &&
            !tests[test].presetStatus)
            order.push_back(test);
    }
}

} // namespace faultline
