#include "workflow/exchange/Import.h"

#include "core/Tr.h"
#include "core/Values.h"
#include "formats/external/TestNames.h"
#include "formats/testcases/TestMatrixFile.h"
#include "formats/testcases/UserDataTables.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/UserDataFiles.h"
#include "workflow/exchange/ExternalReportImporter.h"
#include "workflow/exchange/WorksheetExport.h"
#include "workflow/project/StaticTestInfo.h"

#include <QSet>

namespace faultline {

namespace {

// Throws if a row of `matrix` names a test that is not in `suite`. Empty rows are ignored, so
// trailing blank lines are accepted.
void checkTestsExist(const TestMatrix &matrix, const QString &path, const Suite &suite)
{
    for (qsizetype row = 0; row < matrix.tests.size(); ++row) {
        if (suite.findTest(matrix.tests[row]) || matrix.entries.getRow(row).empty())
            continue;
        const QString message = Tr::tr("There is no test “%1”.").arg(matrix.tests[row]);
        if (std::ranges::none_of(matrix.tests,
                                 [&](const QString &id) { return suite.findTest(id).has_value(); }))
            throw NoMatchingTestsError(path, matrix.sourceLines[row], message);
        throw Error(path, matrix.sourceLines[row], message);
    }
}

bool isSuiteFromResults(const Project &project)
{
    return project.results.baseline || project.results.importedCoverage ||
           project.results.importedFaults;
}

// `table` may add tests only if it lists every test of `resultsSuite`. Otherwise an unknown test id
// is an error.
void checkTestList(const Table &table, const Suite &resultsSuite)
{
    const auto isKnownTest = [&](const SheetRow &row) {
        return resultsSuite.findTest(table.getText(row, "test")).has_value();
    };
    const auto unknownRow = std::ranges::find_if_not(table.getRows(), isKnownTest);
    if (unknownRow != table.getRows().end() &&
        size_t(std::ranges::count_if(table.getRows(), isKnownTest)) < resultsSuite.size())
        throw table.makeError(
            *unknownRow, "test",
            Tr::tr("There is no test “%1”.").arg(table.getText(*unknownRow, "test")));
}

// Throws if `table` names a test that is not in `suite`. If `suite` is empty, the named tests are
// added to `userData` instead.
void checkNamedTests(const Table &table, const Suite &suite, UserData &userData)
{
    double position = 0;
    for (const SheetRow &row : table.getRows()) {
        for (const char *column : {"depends_on", "test", "tests"}) {
            const QString cellText = table.getText(row, column);
            for (const QString &id : suite.findTest(cellText) && parseList(cellText).size() > 1
                                         ? QStringList()
                                         : table.getList(row, column)) {
                if (!suite.empty() && !suite.findTest(id))
                    throw table.makeError(row, column, Tr::tr("There is no test “%1”.").arg(id));
                if (suite.empty() && !userData.tests[id].position)
                    userData.tests[id].position = ++position;
            }
        }
    }
}

void checkNames(const Table &table, const QString &column, const QStringList &names,
                const QString &message)
{
    const QSet<QString> validNames(names.begin(), names.end());
    for (const SheetRow &row : table.getRows()) {
        for (const QString &name : validNames.contains(table.getText(row, column))
                                       ? QStringList()
                                       : table.getList(row, column)) {
            if (!validNames.contains(name))
                throw table.makeError(row, column, message.arg(name));
        }
    }
}

class FileImporter
{
public:
    FileImporter(const InputFiles &files, const QString &sourceDirectory,
                 const TaskContext &context)
        : m_files(files), m_context(context), m_reportImporter(sourceDirectory, context)
    {
    }

    // Inputs with the most reliable test names are read first: user tables, then results.
    ImportResult importIntoProject(Project project)
    {
        if (!m_files.coverage.isEmpty() && project.results.baseline)
            throw Error(Tr::tr("This project has measured coverage, which a grid cannot replace."));
        std::optional<Table> testList;
        if (m_files.tables.contains("tests")) {
            testList = readTable("tests", project);
            for (const SheetRow &row : testList->getRows())
                m_namedTestIds << testList->getText(row, "test");
        }
        const bool hasCoverageReport =
            !m_files.coverage.isEmpty() && isExternalReportInput(m_files.coverage);
        if (!m_files.coverage.isEmpty() && !hasCoverageReport)
            project = replaceMatrix(project, &Results::importedCoverage,
                                    readMatrixFile(m_files.coverage, project.suite, true));
        if (!m_files.results.isEmpty()) {
            m_resultsReport = readReport(m_files.results, ReportContent::Results);
            project = restoreTestNames(project, m_resultsReport->report);
            m_resultTestIds = m_reportImporter.resolveTestIds(
                *m_resultsReport, getKnownTestIds(project), !project.results.baseline);
            m_namedTestIds << m_resultTestIds;
        }
        if (hasCoverageReport)
            project = importCoverage(project);
        const bool hasMutants = !m_files.faults.isEmpty() && isExternalReportInput(m_files.faults);
        if (!m_files.faults.isEmpty() && !hasMutants)
            project =
                replaceMatrix(project, &Results::importedFaults,
                              readMatrixFile(m_files.faults, project.suite,
                                             project.suite.empty() && m_namedTestIds.isEmpty()));
        if (testList)
            project = mergeTable(project, "tests", *testList, m_files.severityScale);
        if (m_resultsReport)
            project = m_reportImporter.importResults(project, *m_resultsReport, m_resultTestIds);
        if (hasMutants)
            project = importMutants(project);
        else if (!m_files.faults.isEmpty())
            checkTestsExist(*project.results.importedFaults, m_files.faults, project.suite);
        for (const TableKind &kind : getTableKinds()) {
            if (kind.id == "tests" || !m_files.tables.contains(kind.id))
                continue;
            const Table rows = readTable(kind.id, project);
            const qsizetype defectCount = project.userData.defects.size();
            project = mergeTable(project, kind.id, rows, m_files.severityScale);
            if (const qsizetype matchCount =
                    std::ssize(rows.getRows()) + defectCount - project.userData.defects.size();
                kind.id == "defects" && !rows.hasColumn("id") && matchCount > 0)
                m_reportImporter.notes.summaries
                    << Tr::tr("%n row(s) with no id match a recorded defect, and add none.",
                              nullptr, int(matchCount));
        }
        if (hasCoverageReport)
            warnAboutUnmeasuredTests(project);
        return {std::move(project), m_reportImporter.notes};
    }

private:
    using SharedTestMatrix = std::shared_ptr<const TestMatrix>;

    // Trailing empty lines cause a warning only if the matrix defines the test list (`listsTests`).
    SharedTestMatrix readMatrixFile(const QString &path, const Suite &suite, bool listsTests)
    {
        auto matrix = std::make_shared<TestMatrix>(readTestMatrix(path));
        for (QString &id : matrix->tests)
            id = normalizeTestNames(suite, id);
        size_t trimmedRowCount = matrix->entries.getRowCount();
        while (trimmedRowCount > 0 && matrix->entries.getRow(trimmedRowCount - 1).empty())
            --trimmedRowCount;
        if (listsTests && isRowMatrix(path) && trimmedRowCount < matrix->entries.getRowCount())
            m_reportImporter.notes.warnings
                << Tr::tr("%1 ends with %n empty line(s), each of which counts as a test.", nullptr,
                          int(matrix->entries.getRowCount() - trimmedRowCount))
                       .arg(path);
        return matrix;
    }

    static Project replaceMatrix(const Project &project, SharedTestMatrix Results::*member,
                                 SharedTestMatrix matrix)
    {
        Results results = project.results;
        results.*member = std::move(matrix);
        return {project.directory, results, project.userData, project.sources};
    }

    Table readTable(const QString &kind, const Project &project) const
    {
        return Table::readFromFile(m_files.tables[kind], getTableColumns(kind, project),
                                   m_files.columns);
    }

    ExternalReportInput readReport(const QString &path, ReportContent content) const
    {
        return readExternalReports(path, content, m_files.level, m_context);
    }

    QStringList getKnownTestIds(const Project &project) const
    {
        QStringList knownIds = project.suite.getIds() + m_namedTestIds;
        knownIds.removeDuplicates();
        knownIds.removeAll(QString());
        return knownIds;
    }

    Project importCoverage(const Project &project)
    {
        ExternalReportInput input = readReport(m_files.coverage, ReportContent::Coverage);
        const QStringList ids =
            m_reportImporter.resolveTestIds(input, getKnownTestIds(project), true);
        const SharedTestMatrix coverage =
            m_reportImporter.importCoverage(input, ids, project.results.importedCoverage);
        // Testwise JSON also contains test results.
        if (!m_resultsReport &&
            std::ranges::any_of(input.report.tests, [](const ExternalReport::Test &test) {
                return test.outcome != Outcome::NotRun || test.duration;
            })) {
            m_resultsReport = std::move(input);
            m_resultTestIds = ids;
        }
        return replaceMatrix(project, &Results::importedCoverage, coverage);
    }

    void warnAboutUnmeasuredTests(const Project &project)
    {
        const QStringList &rows = project.results.importedCoverage->tests;
        const QSet<QString> measuredIds(rows.begin(), rows.end());
        QStringList unmeasuredIds;
        for (const TestCase &test : project.suite) {
            if (!measuredIds.contains(test.id) && test.outcome != Outcome::Skipped &&
                !test.obsolete)
                unmeasuredIds << test.id;
        }
        if (!unmeasuredIds.isEmpty())
            m_reportImporter.notes.warnings << Tr::tr("%1 lacks %n test(s), such as “%2”, for "
                                                      "which minimization assumes empty coverage.",
                                                      nullptr, int(unmeasuredIds.size()))
                                                   .arg(m_files.coverage, unmeasuredIds.first());
    }

    Project importMutants(const Project &project)
    {
        const ExternalReportInput input = readReport(m_files.faults, ReportContent::Mutants);
        // Ignore the fault matrix being replaced, which may be the only source of the suite's
        // tests.
        const QStringList knownIds =
            replaceMatrix(project, &Results::importedFaults, nullptr).suite.getIds();
        return replaceMatrix(
            project, &Results::importedFaults,
            m_reportImporter.importFaults(
                input, m_reportImporter.resolveTestIds(input, knownIds, knownIds.isEmpty())));
    }

    const InputFiles &m_files;
    const TaskContext &m_context;
    ExternalReportImporter m_reportImporter;
    QStringList m_namedTestIds; // Test ids from the files read so far.
    std::optional<ExternalReportInput> m_resultsReport;
    QStringList m_resultTestIds;
};

} // namespace

std::vector<TableKind> getTableKinds()
{
    return {{"tests", Tr::tr("Tests")},
            {"requirements", Tr::tr("Requirements")},
            {"dependencies", Tr::tr("Dependencies")},
            {"scenarios", Tr::tr("Scenarios")},
            {"defects", Tr::tr("Defects")},
            {"history", Tr::tr("Results of runs")},
            {"answers", Tr::tr("A filled-in questionnaire")},
            {"severities", Tr::tr("Severities of faults")}};
}

QStringList getTableColumns(const QString &kind, const Project &project)
{
    return kind == "answers" ? getQuestionnaireColumns(project) : getTableFormat(kind).columns;
}

Project mergeTable(const Project &project, const QString &kind, Table table,
                   const QMap<QString, double> &severityScale)
{
    table.requireColumn(Table::getColumnNames(getTableColumns(kind, project)).first());
    for (const char *column : {"depends_on", "test", "tests"})
        table.transformColumn(column, [&](const SheetRow &, const QString &cell) {
            return normalizeTestNames(project.suite, cell);
        });
    UserData userData = project.userData;
    if (kind == "tests" && isSuiteFromResults(project))
        checkTestList(table, Project({}, project.results, {}).suite);
    else if (kind != "tests" && kind != "requirements")
        checkNamedTests(table, project.suite, userData);
    if (kind == "severities")
        checkNames(table, "fault", project.faults->columns + project.buildFailureFaults()->columns,
                   Tr::tr("There is no fault “%1”."));

    (kind == "answers" ? mergeQuestionnaire : getTableFormat(kind).mergeTable)(
        convertSeverityLabels(table, severityScale), userData);
    if (kind == "requirements")
        checkNames(table, "depends_on", userData.requirements.keys(),
                   Tr::tr("There is no requirement “%1”."));
    // A collected test belongs to the suite only while its runner lists it, so clear its
    // user-entered position.
    if (project.results.baseline) {
        for (const TestCase &test : project.results.baseline->suite) {
            if (userData.tests.contains(test.id))
                userData.tests[test.id].position.reset();
        }
    }
    return project.replaceUserData(userData);
}

ImportResult mergeInputFiles(const Project &project, const InputFiles &files,
                             const TaskContext &context)
{
    return FileImporter(files, project.directory, context).importIntoProject(project);
}

ImportResult importFiles(const QString &projectDirectory, const InputFiles &files,
                         const TaskContext &context)
{
    const Project before = loadProject(projectDirectory);
    ImportResult result = mergeInputFiles(before, files, context);
    context.throwIfCanceled();
    const Project &after = result.project;
    result.notes.warnings << describeReplacements(before, after);
    if (after.results.importedFaults != before.results.importedFaults ||
        after.results.importedCoverage != before.results.importedCoverage)
        saveImportedMatrices(projectDirectory, after.results, before.results);
    saveUserData(projectDirectory, before.userData, after.userData);
    return result;
}

ImportResult loadProjectOrFiles(const QString &projectDirectory, const InputFiles &files,
                                SourceReadPolicy readPolicy, const TaskContext &context)
{
    const bool usesProject = isProject(projectDirectory) || readPolicy == SourceReadPolicy::Always;
    if (files.empty() && !usesProject)
        throw Error(Tr::tr("There is no project here. Run “faultline collect”, or give files with "
                           "--coverage and --faults."));
    const auto importWithoutProject = [&] {
        return FileImporter(files, usesProject ? projectDirectory : QString(), context)
            .importIntoProject({{}, {}, {}});
    };
    if (!files.coverage.isEmpty() || !usesProject)
        return importWithoutProject();
    Project project = loadProject(projectDirectory);
    if (readPolicy == SourceReadPolicy::Always ||
        (readPolicy == SourceReadPolicy::IfCollected && project.results.baseline))
        project = project.replaceSources(readStaticTestInfo(project, context));
    if (files.faults.isEmpty())
        return mergeInputFiles(project, files, context);

    // Faults passed to a single command override the stored faults.
    Project withoutFaults = project;
    withoutFaults.results.faultyVersions.reset();
    withoutFaults.userData.faultEdits.clear();
    try {
        return mergeInputFiles(withoutFaults, files, context);
    } catch (const NoMatchingTestsError &) {
        return importWithoutProject();
    }
}

} // namespace faultline
