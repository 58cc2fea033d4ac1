#include "workflow/exchange/ExternalReportImporter.h"

#include "analysis/source/Snapshots.h"
#include "core/Tr.h"
#include "formats/external/PathRemapping.h"
#include "formats/external/TestNames.h"
#include "languages/Language.h"
#include "workflow/project/ImportedRuns.h"

#include <QRegularExpression>

namespace faultline {

namespace {

Suite buildSuite(const QStringList &ids)
{
    Suite suite;
    for (const QString &id : ids) {
        if (!id.isEmpty())
            suite.addTest(id);
    }
    return suite;
}

QString formatColumnName(const QString &path, const ExternalReport::Element &element)
{
    if (element.line < 0)
        return element.detail.isEmpty() ? path : path + ": " + element.detail;
    return path + ':' + QString::number(element.line) +
           (element.detail.isEmpty() ? QString() : ' ' + element.detail);
}

// Columns are sorted, so the result is independent of the order of the files and their records.
TestMatrix buildTestMatrix(const ExternalReport &data, const QStringList &ids,
                           const QStringList &paths)
{
    const auto getSortKey = [&](Index index) {
        const ExternalReport::Element &element = data.elements[index];
        return std::tie(paths[element.file], element.line, element.detail);
    };
    Indices includedElements = makeIndexRange(data.elements.size());
    std::erase_if(includedElements,
                  [&](Index index) { return std::get<0>(getSortKey(index)).isEmpty(); });
    std::ranges::sort(includedElements, {}, getSortKey);
    const Suite suite = buildSuite(ids);
    TestMatrix matrix{.tests = suite.getIds()};
    std::vector<std::optional<Index>> columnByElement(data.elements.size());
    for (size_t position = 0; position < includedElements.size(); ++position) {
        if (position == 0 ||
            getSortKey(includedElements[position]) != getSortKey(includedElements[position - 1]))
            matrix.columns << formatColumnName(std::get<0>(getSortKey(includedElements[position])),
                                               data.elements[includedElements[position]]);
        columnByElement[includedElements[position]] = matrix.columns.size() - 1;
    }
    std::vector<Indices> rows(suite.size());
    for (qsizetype test = 0; test < ids.size(); ++test) {
        const std::optional<Index> row = suite.findTest(ids[test]);
        for (const Index element : row ? IndexSpan(data.tests[test].elementIndices) : IndexSpan()) {
            if (columnByElement[element])
                rows[*row].push_back(*columnByElement[element]);
        }
    }
    matrix.entries = SparseBoolMatrix(rows, matrix.columns.size());
    return matrix;
}

std::vector<ExternalTestName> getTestNames(const ExternalReport &data)
{
    std::vector<ExternalTestName> names;
    std::ranges::transform(data.tests, std::back_inserter(names), &ExternalReport::Test::name);
    return names;
}

// Also recognizes the test naming conventions of languages that Faultline does not parse.
bool isTestCode(const QString &path)
{
    static const QRegularExpression testPathPattern(
        R"([._](spec|test)\.\w+$|(^|/)(__tests__|spec)/|\dTests?\.\w+$|\.Tests?/)");
    return isTestPath(path) || path.contains(testPathPattern);
}

QString formatTestCount(qsizetype count)
{
    return Tr::tr("%n test(s)", nullptr, int(count));
}

} // namespace

ExternalReportImporter::ExternalReportImporter(QString sourceDirectory, TaskContext context)
    : m_sourceDirectory(std::move(sourceDirectory)), m_context(std::move(context))
{
}

QStringList ExternalReportImporter::resolveTestIds(const ExternalReportInput &input,
                                                   const QStringList &knownIds, bool mayAdd)
{
    const std::vector<ExternalTestName> names = getTestNames(input.report);
    const auto matches = matchTestNames(names, knownIds);
    QStringList ids;
    QStringList unmatchedNames;
    for (size_t test = 0; test < names.size(); ++test) {
        ids << (matches[test] ? knownIds[*matches[test]] : mayAdd ? names[test].id : QString());
        if (!matches[test] && !names[test].id.isEmpty() && !knownIds.isEmpty())
            unmatchedNames << names[test].id;
    }
    if (!unmatchedNames.isEmpty() && ids.count(QString()) == ids.size())
        throw NoMatchingTestsError(
            (QStringList{Tr::tr("No name in %1 matches a test, such as “%2”:")
                             .arg(input.path, knownIds.first())} +
             unmatchedNames.mid(0, 20))
                .join("\n  "));
    QStringList &reportedNames = mayAdd ? notes.newTests : notes.unmatchedTests;
    reportedNames << unmatchedNames;
    reportedNames.removeDuplicates();
    return ids;
}

QStringList ExternalReportImporter::mapReportPaths(const ExternalReport &data, bool productionOnly)
{
    using Kind = ResolvedPath::Kind;
    if (!m_projectFiles)
        m_projectFiles = m_sourceDirectory.isEmpty()
                             ? QStringList()
                             : listSnapshotPaths(m_sourceDirectory, {}, m_context);
    const std::vector<ResolvedPath> resolvedPaths = resolveReportPaths(data.files, *m_projectFiles);
    // Exclude test code, which would make each test's coverage unique. Keep only the lowest rank
    // present: production code, then libraries, then test code.
    const auto getPathRank = [&](const ResolvedPath &resolvedPath) {
        return !productionOnly                 ? 0
               : isTestCode(resolvedPath.path) ? 2
                                               : int(resolvedPath.kind == Kind::Library);
    };
    const int minRank =
        resolvedPaths.empty() ? 0 : getPathRank(std::ranges::min(resolvedPaths, {}, getPathRank));
    const bool hasSources =
        std::ranges::contains(resolvedPaths, Kind::InProject, &ResolvedPath::kind);
    QStringList paths;
    for (const ResolvedPath &resolvedPath : resolvedPaths) {
        paths << (getPathRank(resolvedPath) == minRank ? resolvedPath.path : QString());
        if (hasSources && resolvedPath.kind != Kind::InProject && !paths.last().isEmpty())
            notes.unknownPaths << resolvedPath.path;
    }
    notes.unknownPaths.removeDuplicates();
    return paths;
}

void ExternalReportImporter::addSummary(const ExternalReportInput &input, const QString &counts)
{
    notes.summaries << QString("%1 (%2): %3").arg(input.path, input.formats.join(", "), counts);
    if (!input.skippedFiles.isEmpty())
        notes.warnings << Tr::tr("Skipped %n unrelated or empty file(s) in %1, such as %2.",
                                 nullptr, int(input.skippedFiles.size()))
                              .arg(input.path, input.skippedFiles.first());
    notes.warnings.removeDuplicates();
}

std::shared_ptr<const TestMatrix>
ExternalReportImporter::importCoverage(const ExternalReportInput &input, const QStringList &ids,
                                       const std::shared_ptr<const TestMatrix> &previous)
{
    const QStringList paths = mapReportPaths(input.report, true);
    auto matrix = std::make_shared<const TestMatrix>(buildTestMatrix(input.report, ids, paths));
    const Level level = input.report.getLevel();
    const int count = int(matrix->columns.size());
    QString counts = formatTestCount(matrix->tests.size()) + ", " +
                     (level == Level::Statement ? Tr::tr("%n line(s)", nullptr, count)
                      : level == Level::Class   ? Tr::tr("%n file(s)", nullptr, count)
                                                : formatEntityCount(level, count)) +
                     '.';
    if (const int excludedCount = int(paths.count(QString())); excludedCount > 0)
        counts +=
            ' ' + Tr::tr("Left out %n file(s) of tests and libraries.", nullptr, excludedCount);
    addSummary(input, counts);
    if (!input.report.isPartial || !previous)
        return matrix;
    const Suite importedSuite = buildSuite(matrix->tests);
    QStringList otherTestIds = previous->tests;
    otherTestIds.removeIf(
        [&](const QString &id) { return importedSuite.findTest(id).has_value(); });
    return otherTestIds.isEmpty()
               ? matrix
               : mergeTestMatrices(
                     buildSuite(previous->tests + matrix->tests),
                     {mergeTestMatrices(buildSuite(otherTestIds), {previous}), matrix});
}

std::shared_ptr<const TestMatrix>
ExternalReportImporter::importFaults(const ExternalReportInput &input, const QStringList &ids)
{
    const ExternalReport &data = input.report;
    auto matrix =
        std::make_shared<const TestMatrix>(buildTestMatrix(data, ids, mapReportPaths(data, false)));
    QString counts =
        Tr::tr("%n mutant(s), of which %1 killed, and %2.", nullptr, int(data.mutantCount))
            .arg(QString::number(matrix->columns.size()), formatTestCount(matrix->tests.size()));
    if (data.unattributedKillCount > 0)
        counts += ' ' + Tr::tr("Left out %n more that timed out or name no killer.", nullptr,
                               int(data.unattributedKillCount));
    addSummary(input, counts);
    if (!data.fullKillMatrixHint.isEmpty())
        notes.warnings << Tr::tr("%1 records only the first killing test of each mutant. The kills "
                                 "of the other tests are unknown, so scores are underestimated.")
                                  .arg(input.path) +
                              ' ' + data.fullKillMatrixHint;
    return matrix;
}

Project ExternalReportImporter::importResults(const Project &project,
                                              const ExternalReportInput &input,
                                              const QStringList &ids)
{
    UserData userData = project.userData;
    double position = UserData::getMaxPosition(userData.tests);
    // Ignore tests found only in the sources; they would disappear whenever the sources are not
    // read.
    const Suite storedSuite = Project({}, project.results, userData).suite;
    ByName<ExternalReport::Test> merged;
    for (qsizetype test = 0; test < ids.size(); ++test) {
        const QString &id = ids[test];
        if (id.isEmpty())
            continue;
        if (!project.results.baseline && !storedSuite.findTest(id) && !userData.tests[id].position)
            userData.tests[id].position = ++position;
        merged[id].addResult(input.report.tests[test].outcome, input.report.tests[test].duration);
    }
    ByName<RunEntry> entries;
    QMap<Outcome, int> counts;
    for (const auto &[id, test] : merged.asKeyValueRange()) {
        ++counts[test.outcome];
        if (test.outcome != Outcome::NotRun || test.duration)
            entries[id] = {test.outcome, test.duration};
    }
    addImportedRun(userData, entries);
    QStringList parts{formatTestCount(merged.size())};
    for (const auto &[outcome, count] : counts.asKeyValueRange())
        parts << QString::number(count) + ' ' + getOutcomeTitle(outcome);
    addSummary(input, parts.join(", ") + '.' +
                          (project.results.baseline
                               ? ' ' + Tr::tr("They join the history; the latest results stay "
                                              "those that Faultline measured.")
                               : QString()));
    return project.replaceUserData(userData);
}

Project restoreTestNames(const Project &project, const ExternalReport &data)
{
    const UserData &userData = project.userData;
    const std::vector<ExternalTestName> names = getTestNames(data);
    const QStringList knownIds = project.suite.getIds();
    const auto matches = matchTestNames(names, knownIds);
    QHash<QString, QString> originalNames;
    for (size_t test = 0; test < names.size(); ++test) {
        const QString id = matches[test] ? knownIds[*matches[test]] : QString();
        if (id != names[test].id && id == sanitizeTestName(names[test].id))
            originalNames[id] = names[test].id;
    }
    // Do not rename if there is user-entered data, which may reference the current test ids.
    if (originalNames.isEmpty() || project.results.baseline ||
        userData != UserData{.settings = userData.settings})
        return project;
    Results results = project.results;
    for (auto *matrix : {&results.importedCoverage, &results.importedFaults}) {
        if (!*matrix)
            continue;
        auto renamed = std::make_shared<TestMatrix>(**matrix);
        for (QString &id : renamed->tests)
            id = originalNames.value(id, id);
        *matrix = renamed;
    }
    return {project.directory, results, userData, project.sources};
}

} // namespace faultline
