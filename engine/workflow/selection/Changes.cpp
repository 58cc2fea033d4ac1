#include "workflow/selection/Changes.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "languages/Language.h"
#include "store/History.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/selection/InstrumentedRun.h"

#include <QDir>

namespace faultline {

namespace {

SourceSnapshot readSourceFile(const QString &path, const QString &name)
{
    if (!findLanguage(path)) {
        QStringList suffixes;
        for (const LanguageVariant &variant : getLanguageVariants())
            suffixes << variant.suffixes;
        throw Error(Tr::tr("%1 is not a source file that Faultline reads (%2).")
                        .arg(path, suffixes.join(", ")));
    }
    return readSingleFile(path, name);
}

Changes analyzeChanges(const Project &project, const QString &baseRevision, bool mayBuild,
                       const TaskContext &context)
{
    if (!project.results.baseline)
        throw Error(
            Tr::tr("There is no baseline to compare with yet. Run “faultline collect” first."));
    requireSources(project.directory);
    const Config config = getEffectiveConfig(project.directory);
    ChangeAnalyzer analyzer(project, config,
                            readDirectorySnapshot(project.directory, config.include, context),
                            baseRevision, context);
    Changes changes = analyzer.selectTests(nullptr);
    if (!mayBuild || !changes.mayHaveUnlistedTests)
        return changes;
    try {
        Workspace workspace(project.directory);
        return InstrumentedRun(project, config, analyzer, workspace, context).getChanges();
    } catch (const Error &error) {
        analyzer.addRetestAllReason(
            {.kind = ReasonKind::ListingFailure, .detail = error.getMessage()});
        return analyzer.selectTests(nullptr);
    }
}

} // namespace

size_t Changes::countTests(TestClass testClass) const
{
    return std::ranges::count(classifications, testClass, &TestClassification::testClass);
}

Indices Changes::selectedIn(const Suite &suite) const
{
    Indices tests;
    for (const TestClassification &classification : classifications) {
        if (const auto test = classification.testClass == TestClass::Retestable
                                  ? suite.findTest(classification.test)
                                  : std::nullopt)
            tests.push_back(*test);
    }
    return tests;
}

QString Changes::formatSummary(const Suite &suite) const
{
    if (run)
        return Tr::tr("Run %1 selected %2 of %n test(s)", nullptr, int(testCount))
            .arg(run->id)
            .arg(classifications.size());
    const QString tests = Tr::tr("Run %1 of %n test(s)", nullptr, int(testCount))
                              .arg(countTests(TestClass::Retestable));
    const auto formatTotalDuration = [&](IndexSpan testIndices) {
        double seconds = 0;
        for (const Index test : testIndices)
            seconds += suite[test].duration.value_or(0);
        return formatDuration(seconds);
    };
    const bool showsTime = suite.hasDurations() && countTests(TestClass::Retestable) > 0;
    return showsTime ? Tr::tr("%1: %2 of %3")
                           .arg(tests, formatTotalDuration(selectedIn(suite)),
                                formatTotalDuration(makeIndexRange(suite.size())))
                     : tests;
}

QString Changes::formatRetestAllNote() const
{
    constexpr qsizetype maxReasonCount = 3;
    QStringList reasons = formatReasons(retestAllReasons).mid(0, maxReasonCount);
    if (std::ssize(retestAllReasons) > maxReasonCount)
        reasons << Tr::tr("and %n more", nullptr, int(retestAllReasons.size() - maxReasonCount));
    return Tr::
        tr("Every test is selected, because this change cannot be mapped to specific tests: %1.")
            .arg(reasons.join("; "));
}

QString Changes::formatMinimalCoveringSetNote() const
{
    return Tr::tr("%n test(s) would run all the changed code that any test runs. That is quick, "
                  "but not safe: the others can still fail.",
                  nullptr, int(minimalCoveringSet.size()));
}

Changes selectTests(const Project &project, const QString &baseRevision, const TaskContext &context)
{
    return analyzeChanges(project, baseRevision, false, context);
}

Changes selectAndListTests(const Project &project, const QString &baseRevision,
                           const TaskContext &context)
{
    return analyzeChanges(project, baseRevision, true, context);
}

Changes getLatestChanges(const Project &project, const QString &baseRevision,
                         const TaskContext &context)
{
    Changes changes = selectTests(project, baseRevision, context);
    return (baseRevision.isEmpty() ? findBaselineRunChanges(project, changes, context)
                                   : std::nullopt)
        .value_or(changes);
}

std::optional<Changes> findBaselineRunChanges(const Project &project, const Changes &currentChanges,
                                              const TaskContext &context)
{
    if (!currentChanges.oldIsBaseline ||
        std::ranges::any_of(currentChanges.diff.files, &FileChange::changesCode))
        return std::nullopt;
    const std::optional<qint64> run =
        findRunByNewSnapshot(project.directory, project.results.baseline->snapshot);
    return run ? std::optional(loadRunChanges(project.directory, *run, context)) : std::nullopt;
}

Changes loadRunChanges(const QString &projectDirectory, qint64 run, const TaskContext &context)
{
    const PastRun pastRun = loadRun(projectDirectory, run);
    Changes changes{
        .oldLabel = Tr::tr("before run %1").arg(run),
        .newLabel = Tr::tr("run %1").arg(run),
        .diff = diffSnapshots(pastRun.before, pastRun.after, DiffScope::ChangedFiles, context),
        .fingerprint = Hash(run),
        .hasSelection = true,
        .retestAllReasons = pastRun.record.retestAllReasons,
        .testCount = pastRun.record.testCount,
        .run = pastRun.record};
    for (const RunRecord::TestEntry &entry : pastRun.record.entries)
        changes.classifications.push_back({entry.test, TestClass::Retestable, entry.reason});
    changes.gaps = findCoverageGaps(changes.diff, pastRun.record.blocks, true);
    return changes;
}

Changes compareVersions(const QString &projectDirectory, const QString &oldName,
                        const QString &newName, DiffScope scope, const TaskContext &context)
{
    const QDir baseDirectory(projectDirectory);
    const auto readSnapshot = [&](const QString &name) {
        const QFileInfo info(baseDirectory.filePath(name));
        // Use one base name for both files, so that they are compared as two versions of the same
        // file.
        if (info.isFile())
            return readSourceFile(info.filePath(),
                                  QFileInfo(newName).completeBaseName() + '.' + info.suffix());
        if (info.isDir())
            return readDirectorySnapshot(info.filePath(), {}, context);
        if (const auto baseline =
                name == "baseline" ? loadProject(projectDirectory).results.baseline : nullptr)
            return baseline->snapshot;
        if (!isGitRevision(projectDirectory, name, context))
            throw Error(Tr::tr("%1 is not a file, a directory or a git revision.").arg(name));
        return readRevision(projectDirectory, name,
                            readDirectorySnapshot(projectDirectory, {}, context), context);
    };
    const SourceSnapshot before = readSnapshot(oldName);
    const SourceSnapshot after = readSnapshot(newName);
    if (QFileInfo(baseDirectory.filePath(oldName)).isFile() !=
        QFileInfo(baseDirectory.filePath(newName)).isFile())
        throw Error(Tr::tr("A file can only be compared with another file."));
    return {.oldLabel = oldName,
            .newLabel = newName,
            .diff = diffSnapshots(before, after, scope, context),
            .fingerprint = combineHashes(before.computeFingerprint(), after.computeFingerprint())};
}

Program analyzePath(const QString &path, const TaskContext &context)
{
    if (!QFileInfo::exists(path))
        throw Error(Tr::tr("The file or directory %1 does not exist.").arg(path));
    return analyseSnapshot(QFileInfo(path).isDir() ? readDirectorySnapshot(path, {}, context)
                                                   : readSourceFile(path, path),
                           context);
}

} // namespace faultline
