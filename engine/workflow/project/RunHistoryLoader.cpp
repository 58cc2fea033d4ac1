#include "workflow/project/RunHistoryLoader.h"

#include "model/RunEntries.h"
#include "store/History.h"

namespace faultline {

namespace {

void addResult(std::vector<Execution> &run, Index test, Outcome outcome,
               std::optional<double> seconds)
{
    if (isFailure(outcome) || isPass(outcome))
        run.push_back({test, isFailure(outcome), outcome == Outcome::Flaky, seconds});
}

} // namespace

RunHistory loadRunHistory(const Project &project, const std::optional<QString> &beforeRelease)
{
    QHash<QString, std::vector<Execution>> runsByName;
    for (const auto &[id, entries] : project.userData.runs.asKeyValueRange()) {
        const std::optional<Index> test = project.suite.findTest(id);
        for (const auto &[name, entry] : entries.asKeyValueRange()) {
            if (test && (!beforeRelease || (!entry.release.isEmpty() &&
                                            isNaturallyLess(entry.release, *beforeRelease))))
                addResult(runsByName[RunName::parseName(name).run], *test, entry.outcome,
                          entry.duration);
        }
    }
    QStringList names = runsByName.keys();
    std::ranges::sort(names, isNaturallyLess);
    RunHistory history;
    for (const QString &name : std::as_const(names))
        history.push_back(std::move(runsByName[name]));
    qint64 previousRunId = 0;
    if (!project.directory.isEmpty() && !beforeRelease)
        readRecentResults(
            project.directory, [&](qint64 run, const RunRecord::TestEntry &testEntry) {
                if (std::exchange(previousRunId, run) != run)
                    history.emplace_back();
                if (const auto test = project.suite.findTest(testEntry.test))
                    addResult(history.back(), *test, testEntry.outcome, testEntry.duration);
            });
    std::erase_if(history, [](const auto &run) { return run.empty(); });
    for (std::vector<Execution> &run : history) {
        // A closed dependency can run a test twice; a failure takes precedence.
        std::ranges::sort(run, {}, [](const Execution &execution) {
            return std::pair(execution.test, !execution.failed);
        });
        run.erase(std::ranges::unique(run, {}, &Execution::test).begin(), run.end());
    }
    return history;
}

} // namespace faultline
