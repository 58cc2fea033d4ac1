// tests/fixtures/format-1 is a project stored in format version 1. It is never regenerated, and
// every release must read the values that these tests expect.

#include "support/Fixture.h"
#include "support/ResultsText.h"

#include "core/Files.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"
#include "workflow/comparison/CompareSettings.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

UserData createExpectedUserData()
{
    UserData userData;
    userData.tests["plus"] = {.duration = 1.5,
                              .description = "Über \"zero\",\nin two lines",
                              .costs = {4, 2},
                              .requirements = {"R1", "R2"},
                              .priorityClass = 3,
                              .isManuallySelected = true};
    userData.tests["by hand"] = {.position = 1, .obsolete = true};
    userData.severities = {{"inverted", 3}, {"old-crash", 4.5}};
    userData.faultEdits = {
        {"inverted", {{"zero", false}}}, {"seen", {{"by hand", true}}}, {"unmarked", {}}};
    userData.coverageEdits = {{"parse", {{"nothing", true}, {"plus", false}}}};
    userData.questions["loss"] = {
        CustomerCost, 1, 2, "What is lost?", {"Nothing", "", "Time", "", "Money"}};
    userData.questions["fix"] = {
        VendorCost, 2, 0.5, "How long is a fix?", {"1h", "1d", "1w", "1m", "1y"}};
    userData.answers["minus"] = {{"fix", {2, ""}}, {"loss", {5, "=refunds"}}};
    userData.answers["zero"] = {{"loss", {0, "ask sales"}}};
    userData.defects["D-1"] = {{"minus", {4, "R1", "1.0"}}, {"zero", {2, "R2", "1.0"}}};
    userData.requirements["R1"] = {"Reads a number", {9, 2, 3, 4}, {}, 5, 6, {}};
    userData.requirements["R2"] = {"Prints its sign", {7, {}, 1, 2}, 12, {}, {}, {"R1"}};
    userData.scenarios["both ways"] = {1, {"plus", "minus"}, 90};
    userData.dependencies["by hand"] = {{"nothing", {1, true}}, {"plus", {2, false}}};
    userData.runs["by hand"] = {{"manual-1", {Outcome::Failed, 60, "D-1", "1.0"}},
                                {"manual-2", {Outcome::Blocked}}};
    userData.settings = {{"budget", "5m"},
                         {"quota", "40"},
                         {"release", "1.0"},
                         {"run", "manual-2"},
                         {"weights", "0.4,0.3,0.2,0.1"}};
    return userData;
}

CompareSettings createExpectedCompareSettings()
{
    return {.orders = {parseOrderRequest("additional:branch", {}), parseOrderRequest("risk", {})},
            .userOrder = {"zero", "plus"},
            .selectedOnly = true,
            .faultSource = FaultSource::Mutants,
            .axis = Axis::Time,
            .budget = 2.5,
            .seed = 7,
            .showsBand = false,
            .samplingUnit = SamplingUnit::Runs,
            .seedCount = 5};
}

} // namespace

class FormatOneTest : public QObject
{
    Q_OBJECT

    Project loadFixtureProject() const { return loadProject(m_directory.getPath()); }

    TestDirectory m_directory;

private slots:
    void initTestCase()
    {
        copyProject(QFINDTESTDATA("../fixtures/format-1"), m_directory.getPath());
    }

    void readsConfiguration()
    {
        const Config config = loadConfig(m_directory.getPath()).value_or(Config());
        QCOMPARE(config.runner, Config::Runner::Commands);
        QCOMPARE(config.build, "cc -o sign sign.c");
        QCOMPARE(config.include + config.ignore + config.alwaysRun + config.rules.at(0).files +
                     config.rules.at(0).tests,
                 QStringList({"minus.txt", "*.md", "smoke*", "*.cfg", "zero"}));
        QVERIFY(!config.watchesEnvironment && config.timeout == 120 && config.jobCount == 1);
        QStringList tests;
        for (const CommandTest &test : config.tests)
            tests << QStringList{test.id,
                                 test.command,
                                 test.input,
                                 test.inputFile,
                                 test.expectedOutput.value_or("?"),
                                 test.expectedFile,
                                 QString::number(test.exitStatus),
                                 QString::number(test.timeout)}
                         .join('|');
        QCOMPARE(tests, QStringList({"plus|./sign|5||1||0|0", "minus|./sign||minus.txt|-1||0|30",
                                     "zero|./sign|0||?|zero.txt|0|0", "nothing|./sign|||?||2|0"}));
    }

    void readsUserData() { QCOMPARE(loadFixtureProject().userData, createExpectedUserData()); }

    void readsCompareSettings()
    {
        QCOMPARE(loadCompareSettings(loadFixtureProject()), createExpectedCompareSettings());
    }

    void readsCoverage()
    {
        const Results results = loadFixtureProject().results;
        QCOMPARE(formatResultLines(*results.baseline).join('\n'),
                 "plus passed [0 1 3 5 6 7 9 10 11 13 14 15 17 19 20 21 23 25 27 28] [] [r:sign]\n"
                 "minus passed [0 1 2 4 6 7 8 10 11 12 14 15 17 19 20 21 23 25 27 28] [] "
                 "[r:minus.txt r:sign]\n"
                 "zero passed [0 1 3 5 6 7 9 10 11 13 14 15 17 19 20 21 23 25 27 28] [] [r:sign "
                 "r:zero.txt]\n"
                 "nothing passed [14 15 16 18 20 21 22 25 26] [] [r:sign]\n"
                 "shared [] [] [c:sign.c c:sign.gcno s:libgcc_s.so.1 s:sign s:sign.c.gch]\n"
                 "sign.c:sign sign.c:main");
        QCOMPARE(results.baseline->snapshot.files.at("sign.c").content,
                 readFile(m_directory.getPath("sign.c")));
        QCOMPARE(formatResultLines(*results.importedCoverage),
                 QStringList({"parse: plus minus", "compare: plus zero"}));
    }

    void readsFaults()
    {
        const Project loadedProject = loadFixtureProject();
        QCOMPARE(formatResultLines(*loadedProject.results.faultyVersions),
                 QStringList({"inverted: plus zero", "off-by-one: zero"}));
        QCOMPARE(formatResultLines(*loadedProject.results.importedFaults),
                 QStringList({"old-crash: nothing"}));
        QCOMPARE(formatResultLines(*loadedProject.faults),
                 QStringList({"inverted: plus", "off-by-one: zero", "old-crash: nothing",
                              "seen: by hand", "unmarked:"}));
    }

    void readsRuns()
    {
        QStringList lines;
        for (const RunSummary &summary : listRuns(m_directory.getPath())) {
            const auto [record, before, after] = loadRun(m_directory.getPath(), summary.record.id);
            const auto classifySnapshot = [](const SourceSnapshot &snapshot) {
                return snapshot.files.at("sign.c").content.contains("return -1;") ? "right"
                                                                                  : "wrong";
            };
            lines << QString("%1 %2 of %3 in %4 s, %5 to %6, %7 blocks")
                         .arg(record.startTime.toString(Qt::ISODate),
                              record.isCollection ? "collect" : "run")
                         .arg(record.testCount)
                         .arg(record.seconds)
                         .arg(classifySnapshot(before), classifySnapshot(after))
                         .arg(record.blocks.size());
            for (const RunRecord::TestEntry &entry : record.entries)
                lines << QStringList{entry.test, getOutcomeId(entry.outcome),
                                     QString::number(entry.duration.value_or(-1)),
                                     entry.reason.formatText(), entry.message}
                             .join('|');
        }
        QCOMPARE(lines.join('\n'),
                 "2027-01-04T17:33:13Z collect of 4 in 0.152 s, right to right, 0 blocks\n"
                 "plus|passed|0.00174367||\n"
                 "minus|passed|0.00163095||\n"
                 "zero|passed|0.0015041||\n"
                 "nothing|passed|0.00143402||\n"
                 "2027-01-04T17:33:14Z run of 4 in 0.049 s, right to wrong, 20 blocks\n"
                 "minus|failed|0.00172799|passes through C, modified, in sign (sign.c:7)|output "
                 "line 1 is “1” instead of “-1”\n"
                 "2027-01-04T17:33:14Z run of 4 in 0.048 s, wrong to right, 20 blocks\n"
                 "minus|passed|0.00170763|passes through C, modified, in sign (sign.c:7)|");
    }

    void readsMutants()
    {
        const Results results = loadFixtureProject().results;
        QCOMPARE(
            formatResultLines(*results.mutants),
            QStringList({"sign.c:5:c4016cb8 arithmetic x / 2 → x * 2 survived []",
                         "sign.c:5:ba6f5b52 constant 2 → 3 survived []",
                         "sign.c:6:1a8e6fa5 relational x < 0 → x <= 0 killed [zero]",
                         "sign.c:6:9d88160e relational x < 0 → x >= 0 killed [plus minus zero]",
                         "sign.c:6:3cae4d12 constant 0 → 1 killed [zero]",
                         "sign.c:7:986fd196 return-value return -1; → return 0; killed [minus]",
                         "sign.c:7:87492e16 constant 1 → 0 killed [minus]",
                         "sign.c:8:a4a81e01 return-value return x > 0; → return 0; killed [plus]",
                         "sign.c:8:45aade28 relational x > 0 → x >= 0 killed [zero]",
                         "sign.c:8:01a2094e relational x > 0 → x <= 0 killed [plus zero]",
                         "sign.c:8:eac44de5 constant 0 → 1 survived []"}));
        for (const Mutant &mutant : results.mutants->all)
            QVERIFY(mutant.hasAllKillers && mutant.function == "sign" &&
                    mutant.version == results.baseline->snapshot.computeFingerprint());
    }

    void readsSlices()
    {
        const Results results = loadFixtureProject().results;
        const Slices &slices = *results.slices;
        QVERIFY(slices.isTraced &&
                slices.version == results.baseline->snapshot.computeFingerprint());
        TestMatrix testMatrix{slices.tests};
        for (const Hash key : slices.statements)
            testMatrix.columns << QString::number(key, 16).left(6);
        QStringList lines;
        for (const SliceKind kind : allSliceKinds) {
            testMatrix.entries = slices.getMatrix(kind);
            testMatrix.entries.ensureColumnCount(testMatrix.columns.size());
            lines << getSliceKindId(kind) << formatResultLines(testMatrix);
        }
        QCOMPARE(lines, QStringList({"execution",
                                     "c0430f: plus minus zero",
                                     "2993c8: plus minus zero",
                                     "b5d24f: minus",
                                     "ab06f3: plus zero",
                                     "39b59b:",
                                     "e00156: plus minus zero nothing",
                                     "4e6e7e:",
                                     "719bdd:",
                                     "c7ff86:",
                                     "relevant",
                                     "c0430f:",
                                     "2993c8: plus minus zero",
                                     "b5d24f: minus",
                                     "ab06f3: plus zero",
                                     "39b59b:",
                                     "e00156: plus minus zero nothing",
                                     "4e6e7e:",
                                     "719bdd:",
                                     "c7ff86:",
                                     "dynamic",
                                     "c0430f:",
                                     "2993c8: plus minus zero",
                                     "b5d24f: minus",
                                     "ab06f3: plus zero",
                                     "39b59b:",
                                     "e00156: plus minus zero nothing",
                                     "4e6e7e:",
                                     "719bdd:",
                                     "c7ff86:"}));
    }

    // The stored keys and hashes must equal those that this release computes from the same sources.
    void selectsAndRunsFromStoredBaseline()
    {
        QCOMPARE(getSelectedIds(selectTests(loadFixtureProject(), {}, {})), QStringList());
        m_directory.replaceText("sign.c", "return -1;", "return -2;");
        QCOMPARE(formatOutcomes(runSelectedTests(m_directory.getPath(), {}, {}).record),
                 "minus:failed");
        QCOMPARE(listRuns(m_directory.getPath()).size(), 4U);
    }
};

FAULTLINE_TEST(FormatOneTest);
#include "FormatOneTest.moc"
