#include "workflow/execution/UpToDateProject.h"

#include "analysis/source/Snapshots.h"
#include "core/Tr.h"
#include "runners/RunnerRegistry.h"
#include "workflow/execution/Run.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/ProjectConfig.h"

namespace faultline {

UpToDateProject updateBaseline(const QString &projectDirectory, const TaskContext &context)
{
    requireSources(projectDirectory);
    UpToDateProject current{loadProject(projectDirectory), loadOrCreateConfig(projectDirectory)};
    current.version = readDirectorySnapshot(projectDirectory, current.config.include, context);
    const auto isBaselineStale = [&] {
        const auto &baseline = current.project.results.baseline;
        return !baseline ||
               baseline->snapshot.computeFingerprint() != current.version.computeFingerprint();
    };
    if (isBaselineStale() || std::ranges::any_of(current.project.suite, [](const TestCase &test) {
            return !test.pendingReason.isEmpty() && !test.obsolete;
        })) {
        const RunResult runResult = runSelectedTests(projectDirectory, {}, context);
        current.project = runResult.project;
        current.notes << formatRunSummary(runResult);
    }
    if (isBaselineStale())
        throw Error(Tr::tr("The files changed while the tests ran. Try again."));
    current.program = analyseSnapshot(current.version, context, createSourceFilter(current.config));
    return current;
}

} // namespace faultline
