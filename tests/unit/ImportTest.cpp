#include "support/Fixture.h"
#include "support/ToolFixture.h"

#include "core/Files.h"
#include "formats/common/Zip.h"
#include "formats/external/PathRemapping.h"
#include "formats/external/TestNames.h"
#include "workflow/exchange/Import.h"
#include "workflow/project/RunHistoryLoader.h"

#include <QElapsedTimer>
#include <QStringEncoder>

using namespace faultline;
using namespace faultline::testing;

namespace {

QByteArray readReportFixture(const QString &name)
{
    const auto parts = readFixtureSections("reports");
    return std::map(parts.begin(), parts.end()).at(name);
}

ImportResult importWithoutProject(const InputFiles &files)
{
    return mergeInputFiles({{}, {}, {}}, files);
}

QString formatSuiteOutcomes(const Project &project)
{
    QStringList parts;
    for (const TestCase &test : project.suite)
        parts << test.id + '=' + getOutcomeId(test.outcome);
    return parts.join(' ');
}

QString formatImportedCoverage(const QString &path, Level level = Level::Statement)
{
    return formatMatrixRows(
        *importWithoutProject({.coverage = path, .level = level}).project.coverageMatrix);
}

QString formatMatchedNames(const QStringList &externalNames, const QStringList &projectIds)
{
    std::vector<ExternalTestName> names;
    for (const QString &name : externalNames)
        names.push_back({name});
    QStringList ids;
    for (const std::optional<Index> match : matchTestNames(names, projectIds))
        ids << (match ? projectIds[*match] : "?");
    return ids.join(' ');
}

QString formatResolvedPaths(const QStringList &externalPaths, const QStringList &files)
{
    QStringList paths;
    for (const ResolvedPath &resolvedPath : resolveReportPaths(externalPaths, files))
        paths << resolvedPath.path + std::array{"", "?", "!"}[size_t(resolvedPath.kind)];
    return paths.join(' ');
}

QByteArray buildPitReport(const QByteArray &firstKillers, const QByteArray &secondKillers)
{
    const auto formatMutationElement = [](const QByteArray &status, const QByteArray &tests) {
        return "<mutation " + status +
               "><sourceFile>Sum.java</sourceFile><mutatedClass>a.Sum</mutatedClass><lineNumber>4"
               "</lineNumber><mutator>x.Math</mutator>" +
               tests + "</mutation>";
    };
    return "<mutations>" + formatMutationElement("detected='true' status='KILLED'", firstKillers) +
           formatMutationElement("detected='true' status='KILLED'", secondKillers) +
           formatMutationElement("detected='true' status='TIMED_OUT'", "") +
           formatMutationElement("detected='false' status='SURVIVED'", "") + "</mutations>";
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { copyToolFixture("recorded", m_recorded); }

    void importsResultsOfRealRunners()
    {
        const auto readReport = [&](const QString &name) {
            return formatSuiteOutcomes(
                       importWithoutProject({.results = m_recorded.getPath(name)}).project)
                .remove("tests/test_shop.py::");
        };
        QCOMPARE(readReport("pytest.xml"),
                 "test_price[a|b]=passed test_price[x::y z.1]=passed TestLabel::test_wrong=error "
                 "TestLabel::test_both=passed TestLabel::test_later=skipped");
        QCOMPARE(
            readReport("gtest.xml"),
            "Calc.Twice=passed Calc.Wrong=failed Calc.Skips=skipped Calc.DISABLED_Later=skipped "
            "Both/Sign.IsUnit/0=passed Both/Sign.IsUnit/1=passed");
        QCOMPARE(readReport("ctest.xml"), "passes (a+b)=passed passes aab=passed fails=failed "
                                          "disabled=skipped skips=skipped missing=error");
        QCOMPARE(importWithoutProject({.results = m_recorded.getPath()}).project.suite.size(), 17U);
    }

    void importsOtherJUnitDialects()
    {
        const TestDirectory directory{{"r.xml", readReportFixture("dialects.xml")}};
        const Project project =
            importWithoutProject({.results = directory.getPath("r.xml")}).project;
        QCOMPARE(formatSuiteOutcomes(project),
                 "a.B#shaky=flaky a.B#broken=failed a.B$C#each=passed t/c.py::TestA::b=passed "
                 "t/Test_c.py::In::d=passed inner.loose=passed");
        QCOMPARE(project.suite.getCosts(), std::vector<double>({1234.5, 1, 3, 1, 1, 1}));
    }

    void recordsEachImportAsRunAndUsesLatestResult()
    {
        const TestDirectory directory;
        const auto importTestCases = [&](const QByteArray &cases) {
            importFiles(
                directory.getPath(),
                {.results = directory.writeFile("r.xml", "<testsuite>" + cases + "</testsuite>")});
        };
        importTestCases("<testcase name='kept'><failure/></testcase>");
        for (const int seconds : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10})
            importTestCases("<testcase name='t' time='" + QByteArray::number(seconds) + "'/>");
        const Project project = loadProject(directory.getPath());
        QCOMPARE(formatSuiteOutcomes(project), "kept=failed t=passed");
        QCOMPARE(project.suite[1].duration, 10);
        QCOMPARE(loadRunHistory(project, {}).size(), 11U);
    }

    void importsCoveragePyData()
    {
        const QString lines = "TestLabel::test_both: shop.py:2, shop.py:4, shop.py:8\n"
                              "TestLabel::test_later:\n"
                              "TestLabel::test_wrong: shop.py:8\n"
                              "test_price[a|b]: shop.py:2, shop.py:4\n"
                              "test_price[x::y z.1]: shop.py:2, shop.py:3";
        for (const char *name : {"lines.coverage", "arcs.coverage"})
            QCOMPARE(
                formatImportedCoverage(m_recorded.getPath(name)).remove("tests/test_shop.py::"),
                lines);
        VERIFY_CONTAINS(formatImportedCoverage(m_recorded.getPath("arcs.coverage"), Level::Branch),
                        "[a|b]: shop.py:2 to 4, shop.py:4 to exit\n");
        VERIFY_CONTAINS(captureError([&] {
                            formatImportedCoverage(m_recorded.getPath("lines.coverage"),
                                                   Level::Branch);
                        }),
                        "no coverage at the level “branch”");
    }

    void importsLcovFromFileOrDirectory()
    {
        for (const char *name : {"merged.info", "lcov"}) {
            QCOMPARE(formatImportedCoverage(m_recorded.getPath(name)),
                     "Both_Sign_IsUnit_0: calc.cc:1, calc.cc:3, calc.cc:4\n"
                     "Both_Sign_IsUnit_1: calc.cc:1, calc.cc:3, calc.cc:5\n"
                     "Calc_Twice: calc.cc:1, calc.cc:3, calc.cc:5, calc.cc:8, calc.cc:10\n"
                     "Calc_Wrong: calc.cc:8, calc.cc:10");
            VERIFY_CONTAINS(formatImportedCoverage(m_recorded.getPath(name), Level::Branch),
                            "_0: calc.cc:3 0,0\nBoth_Sign_IsUnit_1: calc.cc:3 0,1\n");
        }
        const TestDirectory directory{
            {"a.b.info",
             "TN:all\nSF:x.c\nFNL:0,1,2\nFNA:0,99999999999999999999,f(a, b)\nend_of_record"},
            {"c%2Fd.info", "TN:all\nSF:x.c\nFNDA:0,f(a, b)\nFNDA:3,g\nend_of_record"}};
        QCOMPARE(formatImportedCoverage(directory.getPath(), Level::Function),
                 "a.b: x.c: f(a, b)\nc/d: x.c: g");
    }

    void restoresFlattenedNamesFromResults()
    {
        const TestDirectory directory;
        importFiles(directory.getPath(), {.coverage = m_recorded.getPath("merged.info")});
        const ImportNotes notes =
            importFiles(directory.getPath(), {.results = m_recorded.getPath("gtest.xml")}).notes;
        QCOMPARE(notes.newTests, QStringList({"Calc.Skips", "Calc.DISABLED_Later"}));
        importFiles(directory.getPath(), {.coverage = m_recorded.getPath("lcov")});
        const Project project = loadProject(directory.getPath());
        QCOMPARE(project.suite.size(), 6U);
        VERIFY_CONTAINS(formatMatrixRows(*project.coverageMatrix),
                        "Calc.Wrong: calc.cc:8, calc.cc:10");
    }

    void importsOneReportPerTest()
    {
        const ImportResult python =
            importWithoutProject({.coverage = m_recorded.getPath("cobertura"),
                                  .results = m_recorded.getPath("pytest.xml")});
        QCOMPARE(python.notes.newTests, QStringList());
        VERIFY_CONTAINS(python.notes.warnings.join(' '), "lacks 2 test");
        VERIFY_CONTAINS(formatMatrixRows(*python.project.coverageMatrix),
                        "py::TestLabel::test_wrong: shop.py:1, shop.py:7, shop.py:8\n");

        const QByteArray jacoco = readReportFixture("jacoco.xml");
        const TestDirectory java{{"src/main/java/a/Sum.java", ""},
                                 {"out/adds/jacoco.xml", QByteArray(jacoco).replace('%', '1')},
                                 {"out/loads/jacoco.xml", QByteArray(jacoco).replace('%', '0')},
                                 {"out/crashes/jacoco.xml", ""}};
        const ImportResult importResult =
            importFiles(java.getPath(), {.coverage = java.getPath("out")});
        QCOMPARE(formatMatrixRows(*importResult.project.coverageMatrix)
                     .replace("src/main/java/a/Sum.java", "S"),
                 "adds: S:3, S:4\nloads: S:3");
        VERIFY_CONTAINS(importResult.notes.warnings.join(' '), "crashes/jacoco.xml");
        QCOMPARE(formatImportedCoverage(java.getPath("out"), Level::Function),
                 "adds: a/Sum.java: Sum.add()I\nloads:");
    }

    void rejectsAggregateOnlyCoverage()
    {
        for (const auto &[name, advice] :
             {std::pair("totals.coverage", "--cov-context=test"),
              {"lcov/1.info", "--test-name"},
              {"cobertura/TestLabel.test_both.xml", "each test alone"}}) {
            const QString message = captureError(
                [&, file = name] { formatImportedCoverage(m_recorded.getPath(file)); });
            QVERIFY2(message.contains("only the totals") && message.contains(advice),
                     qPrintable(message));
        }
    }

    void keepsOtherTestsOnPartialTestwiseImport()
    {
        const TestDirectory directory{{"1.json", readReportFixture("testwise-1.json")},
                                      {"2.json", readReportFixture("testwise-2.json")}};
        importFiles(directory.getPath(), {.coverage = directory.getPath("1.json")});
        importFiles(directory.getPath(), {.coverage = directory.getPath("2.json")});
        const Project project = loadProject(directory.getPath());
        QCOMPARE(formatMatrixRows(*project.coverageMatrix),
                 "a.T#one: a/S.java:1, a/S.java:3, a/S.java:4\na.T#two: a/S.java:9");
        QCOMPARE(formatSuiteOutcomes(project), "a.T#one=failed a.T#two=passed");
        directory.replaceText("2.json", "true", "false");
        QCOMPARE(importFiles(directory.getPath(), {.coverage = directory.getPath("2.json")})
                     .project.suite.size(),
                 1U);
    }

    void importsPitReport()
    {
        const TestDirectory directory{
            {"t.csv", "test\na.T#old\na.T$In#each\n"},
            {"first.xml",
             buildPitReport("<killingTest>a.T.old(a.T)</killingTest>", "<killingTest/>")},
            {"all.xml",
             buildPitReport(
                 "<killingTests>a.T.old(a.T)|a.T.[engine:junit-jupiter]/[class:a.T]/"
                 "[nested-class:In]/[test-template:each(int)]/[test-template-invocation:#1]"
                 "</killingTests><succeedingTests>a.T.gone(a.T)</succeedingTests>",
                 "<killingTests>a.T.old(a.T)</killingTests>")}};
        const ImportResult fullMatrixImport =
            importWithoutProject({.faults = directory.getPath("all.xml"),
                                  .tables = {{"tests", directory.getPath("t.csv")}}});
        QCOMPARE(formatMatrixRows(*fullMatrixImport.project.faults),
                 "a.T#old: a/Sum.java:4 Math, a/Sum.java:4 Math #2\n"
                 "a.T$In#each: a/Sum.java:4 Math");
        QCOMPARE(fullMatrixImport.notes.unmatchedTests, QStringList{"a.T#gone"});
        QCOMPARE(fullMatrixImport.notes.warnings, QStringList());
        VERIFY_CONTAINS(fullMatrixImport.notes.summaries.join(' '), "of which 2 killed");
        VERIFY_CONTAINS(importWithoutProject({.faults = directory.getPath("first.xml")})
                            .notes.warnings.join(' '),
                        "fullMutationMatrix");
    }

    void importsStrykerReport()
    {
        const TestDirectory directory{{"m.json", readReportFixture("stryker.json")}};
        const ImportResult firstKillerImport =
            importWithoutProject({.faults = directory.getPath("m.json")});
        QCOMPARE(formatMatrixRows(*firstKillerImport.project.faults),
                 "x.js::adds: a.js:2 M (first killer only)\ny.js::adds:");
        VERIFY_CONTAINS(firstKillerImport.notes.warnings.join(' '), "--disableBail");
        directory.replaceText("m.json", "false", "true");
        QCOMPARE(importWithoutProject({.faults = directory.getPath("m.json")}).notes.warnings,
                 QStringList());
    }

    void matchesOnlyUnambiguousNames()
    {
        QCOMPARE(formatMatchedNames(
                     {"t.test_a.C.test_b", "test_a.test_c", "t_test_a_py__test_d_1_"},
                     {"t/test_a.py::C::test_b", "t/test_a.py::test_c", "t/test_a.py::test_d[1]"}),
                 "t/test_a.py::C::test_b t/test_a.py::test_c t/test_a.py::test_d[1]");
        QCOMPARE(formatMatchedNames({"A_b"}, {"A.b", "A/b"}), "?");
        QCOMPARE(formatMatchedNames({"adds"}, {"A#adds", "B#adds"}), "?");
        QCOMPARE(formatMatchedNames({"A.adds", "B.adds"}, {"adds"}), "? ?");
        QCOMPARE(formatMatchedNames({"f[1]", "f[-1]", "Each/2"}, {"f[1]", "2"}), "f[1] ? ?");
    }

    void resolvesPathsFromOtherMachines()
    {
        const QStringList files{"util.c",         "src/util.c",   "src/é x.c",   "time.h",
                                "lib/pkg/mod.py", "one/a/S.java", "two/a/S.java"};
        QCOMPARE(formatResolvedPaths({"C:\\job\\src\\util.c", "C:\\job\\src\\e\u0301 x.c"}, files),
                 "src/util.c src/é x.c");
        QCOMPARE(formatResolvedPaths({"/ci/util.c", "/ci/b/../src/util.c", "/ci/made/util.c",
                                      "/usr/include/time.h"},
                                     files),
                 "util.c src/util.c made/util.c? /usr/include/time.h!");
        QCOMPARE(formatResolvedPaths(
                     {"/v/site-packages/pkg/mod.py", "/v/site-packages/six.py", "a/S.java"}, files),
                 "lib/pkg/mod.py six.py! a/S.java?");
        QCOMPARE(formatResolvedPaths({"/testing/x/a.go", "/testing/x/b/c.go"}, {}),
                 "a.go? b/c.go?");
    }

    void readsWindowsEncodingsAndLineEndings()
    {
        const TestDirectory directory;
        for (const char *name : {"merged.info", "pytest.xml"}) {
            const auto readReport = [&](const QString &path) {
                return path.endsWith(".xml")
                           ? formatSuiteOutcomes(importWithoutProject({.results = path}).project)
                           : formatImportedCoverage(path);
            };
            const QString text = readText(m_recorded.getPath(name)).replace("\n", "\r\n");
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
                const QByteArray bytes =
                    QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
                QCOMPARE(readReport(directory.writeFile(name, bytes)),
                         readReport(m_recorded.getPath(name)));
            }
        }
    }

    void readsTableFormatVariants()
    {
        const TestDirectory directory{
            {"g.csv", "f1,Test,f2\n1,café,0\n0,b,1\n1,Total,1\n"},
            {"s.csv",
             "scenario;tests;duration\none;cafe\u0301;1\u00a0200,5\ntwo;b;2\nTotal;;1202,5\n"},
            {"m.txt", "1\n\n\n"},
            {"none.txt", ""}};
        const Project project =
            importWithoutProject({.faults = directory.getPath("g.csv"),
                                  .tables = {{"scenarios", directory.getPath("s.csv")}}})
                .project;
        QCOMPARE(formatMatrixRows(*project.faults), "b: f2\ncafé: f1");
        QCOMPARE(project.userData.scenarios.size(), 2);
        QVERIFY(project.userData.scenarios["one"] == Scenario({1, {"café"}, 1200.5}));
        VERIFY_CONTAINS(
            importWithoutProject({.coverage = directory.getPath("m.txt")}).notes.warnings.join(' '),
            "ends with 2 empty line");
        VERIFY_CONTAINS(
            captureError([&] { formatImportedCoverage(directory.getPath("none.txt")); }),
            "lists no tests");
    }

    void sanitizesControlCharactersInNames()
    {
        const TestDirectory directory{
            {"t.json", "{\"tests\": [{\"uniformPath\": \"<<<<<<< a\\u0000b\\n\", \"duration\": 1,"
                       "\"coverage\": {\"0\": \"1\"}}], \"files\": [{\"path\": \"c\\u0000d\"}]}"}};
        importFiles(directory.getPath(), {.coverage = directory.getPath("t.json")});
        QCOMPARE(formatMatrixRows(*loadProject(directory.getPath()).coverageMatrix),
                 "<<<<<<< a b: c d:1");
    }

    void rejectsInvalidInputAtomically_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto addTestRow = [](const QByteArray &content, const char *message) {
            QTest::addRow("%s", message) << content << QString::fromUtf8(message);
        };
        QByteArray entityBomb = "<!DOCTYPE coverage [<!ENTITY e0 'ha'>";
        for (int level = 1; level < 30; ++level)
            entityBomb += "<!ENTITY e" + QByteArray::number(level) + " '" +
                          ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        addTestRow(entityBomb + "]><coverage a='&e29;'/>",
                   "bad:1: This file declares XML entities");
        addTestRow("<coverage>\n" + QByteArray("<a>").repeated(100'000),
                   "bad:2: The nesting depth exceeds");
        addTestRow("{\"tests\":\n\n" + QByteArray(100'000, '['),
                   "bad:3: The nesting depth exceeds");
        addTestRow("<coverage>\n<class filename='a'>", "bad:2: This is not valid XML");
        addTestRow("<coverage/>\n\n<coverage/>", "bad:3: This is not valid XML");
        addTestRow("{\"tests\": [\n{\"uniformPath\": \"a\",\n\"b\": nul}]}",
                   "bad:3: This is not valid JSON");
        addTestRow("{\"tests\": [\n{\"uniformPath\": \"a\"}",
                   "bad:2: This is not valid JSON: unexpected end");
        addTestRow("{\"files\": [\n{\"path\": \"a\", \"coverableLines\": \"1-2000000000\"}],"
                   "\"tests\": [{\"uniformPath\": \"a\"}]}",
                   "bad:2: “1-2000000000” is not a line");
        addTestRow("TN:a\nSF:a.c\nDA:x,1\n", "bad:3: “x” is not a line number");
        addTestRow("TN:a\nSF:a.c\nDA:1,1\n", "bad:2: This record has no end_of_record");
        addTestRow("TN:a\nSF:\xE9.c\n", "bad:2: This is not UTF-8");
        addTestRow("<testsuite/>", "bad:1: This is JUnit XML.");
        addTestRow(QByteArray("SQLite format 3").leftJustified(999, '\0'),
                   "bad: file is not a database");
    }

    void rejectsInvalidInputAtomically()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const TestDirectory directory{{"bad", content}};
        QElapsedTimer timer;
        timer.start();
        VERIFY_CONTAINS(captureError([&] {
                            importFiles(directory.getPath(),
                                        {.coverage = directory.getPath("bad"),
                                         .results = m_recorded.getPath("gtest.xml")});
                        }),
                        message);
        QVERIFY(timer.elapsed() < 5000);
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
    }

    void rejectsOversizedWorkbooks()
    {
        const TestDirectory directory;
        const auto captureImportError = [&](const QByteArray &rows) {
            writeZip(directory.getPath("t.xlsx"),
                     {{"xl/workbook.xml", "<workbook><sheet id='1'/></workbook>"},
                      {"xl/_rels/workbook.xml.rels", "<all><one Id='1' Target='s.xml'/></all>"},
                      {"xl/s.xml", "<sheet>" + rows + "</sheet>"}});
            return captureError([&] { formatImportedCoverage(directory.getPath("t.xlsx")); });
        };
        VERIFY_CONTAINS(captureImportError(QByteArray(20'000'000, ' ')), "zip bomb");
        VERIFY_CONTAINS(
            captureImportError(QByteArray("<row><c r='XFD1'><v>1</v></c></row>").repeated(99'999)),
            "20 million cells");
    }

private:
    TestDirectory m_recorded;
};

FAULTLINE_TEST(ImportTest);

#include "ImportTest.moc"
