#include "Cli.h"

#include "core/Files.h"
#include "formats/spreadsheet/Xlsx.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

constexpr const char *testsCsv =
    "test,customer_cost,vendor_cost,duration\nt1,5,5,60\nt2,3,1,1.5\nt3,"
    "4,4,30\nt4,2,3,20\nt5,3,3,10\n";
constexpr const char *defectsCsv = "test,severity\nt1,4\nt1,4\nt2,3\nt2,3\nt3,2\nt3,2\nt4,1\n";

QByteArray buildDependencyCsv(const QStringList &paths, const QByteArray &kind)
{
    QStringList rows{"test,depends_on,kind"};
    for (const QString &path : paths) {
        for (qsizetype step = 1; step < path.size(); ++step)
            rows << QString("%1,%2,%3").arg(path[step], path[step - 1], kind);
    }
    rows.removeDuplicates();
    return rows.join('\n').toUtf8();
}

} // namespace

class PlanningTest : public QObject
{
    Q_OBJECT

private slots:
    void computesExposureQuotaAndScenarios()
    {
        const TestDirectory directory{
            {"t.csv", testsCsv},
            {"d.csv", defectsCsv},
            {"s.csv", "scenario,tests\ns1,t1;t2\ns2,\"t1, t4\"\ns3,t3;t4;t5\n"}};
        const QJsonValue risk = captureJson(
            directory, "risk --tests t.csv --defects d.csv --scenarios s.csv --quota 40");
        QCOMPARE(joinFieldValues(risk["tests"], "id"), "t1 t3 t2 t4 t5");
        QCOMPARE(joinFieldValues(risk["tests"], "cost"), "5 4 2 2.5 3");
        QCOMPARE(joinFieldValues(risk["tests"], "probability"), "5 3 4 2 1");
        QCOMPARE(joinFieldValues(risk["tests"], "exposure"), "25 12 8 5 3");
        QCOMPARE(joinFieldValues(risk["scenarios"], "id") + ' ' +
                     joinFieldValues(risk["scenarios"], "exposure"),
                 "s1 s3 s2 33 20 0");
        QCOMPARE(risk["selections"][0]["exposure_covered"].toDouble(), 37.0 / 53);
        QCOMPARE(risk["selections"][0]["mean_exposure"].toDouble(), 18.5);
        QCOMPARE(risk["selections"][0]["defects_found"].toDouble(), 4.0 / 7);
        QCOMPARE(risk["selections"][0]["revealing_tests_selected"].toDouble(), 0.5);
        QCOMPARE(captureText(directory, "risk --tests t.csv --defects d.csv --quota 40%"), "t1 t3");
        QCOMPARE(captureText(directory, "risk --tests t.csv --defects d.csv --budget 75s"),
                 "t1 t2 t5");
        QCOMPARE(captureText(directory, "order --technique risk --tests t.csv --defects d.csv"),
                 "t1 t3 t2 t4 t5");
        VERIFY_CONTAINS(captureText(directory, "compare --tests t.csv --defects d.csv"),
                        "in hindsight");
    }

    void usesConservativeRiskDefaults()
    {
        const TestDirectory directory{
            {"t.csv", "test,customer_cost,vendor_cost,priority_class,duration\na,1,"
                      "1,1,1h\nb,,,,1\nc,1,1,4,1\n"},
            {"h.csv", "run,test,result\n1,a,passed\n1,b,passed\n"}};
        const QJsonValue risk = captureJson(directory, "risk --tests t.csv --history h.csv");
        QCOMPARE(joinFieldValues(risk["tests"], "id") + ' ' +
                     joinFieldValues(risk["tests"], "exposure"),
                 "b c a 5 3 1");
        QCOMPARE(joinFieldValues(risk["tests"], "note"), "6 unanswered never ran ");
        const ProcessResult smallBudgetResult =
            runFaultline(directory, "risk --tests t.csv --budget 1m");
        QCOMPARE(smallBudgetResult.output, "a\n");
        VERIFY_CONTAINS(smallBudgetResult.errors, "class 1");
    }

    void excludesScoringDefectsFromRiskInput()
    {
        const TestDirectory directory{
            {"t.csv", "test\na\nb\nc\n"},
            {"d.csv", "test;severity;release\nb;minor;1,9\nc;Blocker;1,10\n"}};
        QCOMPARE(captureText(directory, "order --technique risk --tests t.csv --defects d.csv"),
                 "b a c");
        QCOMPARE(
            joinFieldValues(
                captureJson(directory,
                            "compare --technique risk --tests t.csv --defects d.csv")["techniques"],
                "apfd"),
            "0.1667");
        QCOMPARE(captureText(directory,
                             "order --technique risk --tests t.csv --defects d.csv --release 2"),
                 "c b a");
    }

    void computesPortPriorities()
    {
        const TestDirectory directory{
            {"t.csv", "test,requirements\na,R1\nb,R2\nc,R1;R3\n"},
            {"d.csv", "test,severity,requirement\na,3,R1\nb,1,\n"},
            {"r.csv", "requirement,customer_priority,volatility,complexity,fault_proneness,"
                      "probability,impact\nR1,10,5,2,4,3,7\nR2,4,8,10,6,,\nR3,2,3,5,10,,\n"},
            {"new.csv", "requirement,customer_priority,changes,complexity\nR1,10,4,1\nR2,1,8,1\nR3,"
                        "1,0,1\nR4,1,0,1\n"}};
        const QString files = " --tests t.csv --requirements r.csv --weights .4,.3,.2,.1";
        const QJsonValue risk = captureJson(directory, "risk" + files);
        QCOMPARE(joinFieldValues(risk["requirements"], "pfv"), "6.3 6.6 3.7");
        QCOMPARE(joinFieldValues(risk["tests"], "weighted_priority"), "0.1265 0.1325 0.4016");
        QCOMPARE(risk["requirements"][0]["risk"], 21);
        QCOMPARE(captureText(directory, "order --technique port" + files), "c b a");
        QCOMPARE(
            joinFieldValues(captureJson(directory, "risk --defects d.csv" + files)["requirements"],
                            "asfd"),
            "0.75 0.25 0");
        const QJsonValue newRequirements =
            captureJson(directory, "risk --tests t.csv --requirements new.csv")["requirements"];
        QCOMPARE(joinFieldValues(newRequirements, "pfv") + ' ' +
                     joinFieldValues(newRequirements, "tests"),
                 "5.333 4 0.6667 0.6667 2 1 1 0");
    }

    void ordersByDependencyStructure()
    {
        const TestDirectory directory{
            {"t.csv", "test\nA\nB\nC\nD\nE\nF\nG\nH\n"},
            {"open.csv", buildDependencyCsv({"AB", "ACH", "AD", "EFGH"}, "open")},
            {"closed.csv", buildDependencyCsv({"ABCDE", "AJK", "ABCFG", "HI"}, "Closed")},
            {"mixed.csv", "test,depends_on,kind\nB,A,closed\nB,H,open\n"}};
        const auto computeOrder = [&](const QString &arguments) {
            return captureText(directory, "order --technique " + arguments).remove(' ');
        };
        QCOMPARE(computeOrder("dsp-volume --tests t.csv --dependencies open.csv"), "ACBDEFGH");
        QCOMPARE(computeOrder("dsp-height --tests t.csv --dependencies open.csv"), "EFGACHBD");
        QCOMPARE(computeOrder("dsp-sum --dependencies closed.csv"), "ABCDEAJKABCFGHI");
        QCOMPARE(computeOrder("dsp-ratio --dependencies closed.csv"), "ABCDEABCFGAJKHI");
        QCOMPARE(computeOrder("dsp-sum-ratio --dependencies closed.csv"), "ABCDEHIAJKABCFG");
        QCOMPARE(computeOrder("reverse --tests t.csv --dependencies open.csv"), "EFGACHDB");
        QCOMPARE(computeOrder("original --tests t.csv --dependencies mixed.csv"), "HABCDEFG");
    }

    void scoresSearchResults()
    {
        const TestDirectory directory{{"t.csv",
                                       "test,description,requirements\nt1,Pays by "
                                       "card,\nrefundToCard,,\nt3,Signs in,R1\nt4,Logs out,\n"},
                                      {"r.csv", "requirement,title\nR1,Paying needs an account\n"},
                                      {"good", "t1\nt4\n"}};
        QCOMPARE(captureText(directory, "search refunds --tests t.csv"), "refundToCard");
        const QJsonValue searchResult = captureJson(
            directory,
            "search which tests \"pay\" OR* --tests t.csv --requirements r.csv --relevant good");
        QCOMPARE(joinFieldValues(searchResult["tests"], "id"), "t1 t3");
        QCOMPARE(QList({searchResult["precision"].toDouble(), searchResult["recall"].toDouble(),
                        searchResult["f"].toDouble()}),
                 QList({0.5, 0.5, 0.5}));
    }

    void readsTableFormatVariants_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray semicolonCsv = QByteArray(testsCsv).replace(',', ';').replace('.', ',');
        QTest::newRow("semicolons and decimal commas") << semicolonCsv;
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBF" + QByteArray(testsCsv));
        QTest::newRow("letter case")
            << QByteArray(testsCsv).replace("test,customer_cost", "TEST,Customer Cost");
        QTest::newRow("empty rows") << QByteArray(testsCsv).replace("\n", "\r\n,,,\r\n\r\n");
        QTest::newRow("title") << QByteArray("Test\nPlan for May, draft\n\n" + semicolonCsv);
        QTest::newRow("total") << QByteArray(QByteArray(testsCsv) + "Total,17,16,121.5\n");
        QTest::newRow("code fence") << QByteArray("```csv\n" + QByteArray(testsCsv) + "```\n");
        QTest::newRow("TestRail") << QByteArray(
            "ID,Steps,customer_cost,vendor_cost,Estimate,Steps\nt1,\"a\nb\",5,5,1m,x\n,more,,,,"
            "\nt2,,3,1,1.5s\nt3,,4,4,30s\nt4,,2,3,20s\nt5,,3,3,10s\n");
    }

    void readsTableFormatVariants()
    {
        QFETCH(QByteArray, content);
        const TestDirectory directory{{"t.csv", testsCsv}, {"other.csv", content}};
        const QJsonValue expected = captureJson(directory, "risk --budget 62 --tests t.csv");
        QCOMPARE(expected["selected"].toArray().size(), 2);
        QCOMPARE(captureJson(directory, "risk --budget 62 --tests other.csv"), expected);
    }

    void importsJiraExportWithColumnMapping()
    {
        const TestDirectory directory{
            {"t.csv", testsCsv},
            {"j.csv", "Issue key,Priority,Assignee,Link,Link,Affects "
                      "Version/s\nBUG-1,P1,Someone,t2,t4,1\nBUG-2,P3,Someone,t5,,1\n"}};
        VERIFY_CONTAINS(
            captureText(directory, "import --tests t.csv --defects j.csv --column test=Link"),
            "no column named “test”");
        runFaultline(directory, "import --tests t.csv");
        VERIFY_CONTAINS(captureText(directory, "import --defects j.csv --column test=Link"),
                        "j.csv:2: column “Priority”: “P1” is not a severity");
        QVERIFY(runFaultline(directory,
                             "import --defects j.csv --column test=Link --severity-order P1,P2,P3")
                    .hasSucceeded());
        QCOMPARE(joinFieldValues(captureJson(directory, "risk")["tests"], "probability"),
                 "5 5 3 1 1");
        QVERIFY(!readFile(directory.getPath("faultline/defects.csv")).contains("Someone"));
    }

    void rejectsInvalidTablesAtomically_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("range") << "tests" << "test,vendor_cost\nt1,1\nt2,7"
                               << "x.csv:3: column “vendor_cost”: “7” is not a number from 1 to 5";
        QTest::newRow("repeat") << "tests" << "test\nt9\nt9"
                                << "x.csv:3: column “test”: “t9” is already on line 2";
        QTest::newRow("unknown test") << "defects" << "test,severity\nt1,1\nt9,1"
                                      << "x.csv:3: column “test”: There is no test “t9”";
        QTest::newRow("no severity")
            << "defects" << "test,severity\nt1," << "x.csv:2: column “severity”: The cell is empty";
        QTest::newRow("cycle") << "dependencies" << "test,depends_on\nt1,t2\nt2,t3\nt3,t1\nt4,t1"
                               << "t1 → t2 → t3 → t1";
        QTest::newRow("two closed") << "dependencies" << "test,depends_on,kind\nt1,t2;t3,closed"
                                    << "t1 cannot run immediately after both t2 and t3";
        QTest::newRow("answer") << "answers" << "test,usage\nt1,6" << "x.csv:2: column “usage”";
    }

    void rejectsInvalidTablesAtomically()
    {
        QFETCH(QString, option);
        QFETCH(QString, content);
        QFETCH(QString, message);
        const TestDirectory directory{
            {"t.csv", testsCsv}, {"x.csv", content.toUtf8()}, {"r.csv", "requirement\nR1"}};
        runFaultline(directory, "import --tests t.csv");
        const QJsonValue before = captureJson(directory, "risk");
        VERIFY_CONTAINS(
            captureText(directory, "import --requirements r.csv --" + option + " x.csv"), message);
        QCOMPARE(captureJson(directory, "risk"), before);
    }

    void roundTripsWorksheets()
    {
        const TestDirectory directory{{"t.csv", "test,description\n=1+1,@x\nb,\n"}};
        runFaultline(directory, "import --tests t.csv");
        QCOMPARE(captureText(directory, "export --questionnaire q.xlsx"), "");
        Workbook workbook;
        for (const SheetRow &row : readXlsx(directory.getPath("q.xlsx")).rows)
            workbook.rows.push_back(row.cells);
        QCOMPARE(workbook.rows.at(2), QStringList({"=1+1", "@x"}));
        workbook.rows[3] = {"b", "", "1 – Hardly ever", "why", "1", "", "1", "", "2", "", "2",
                            "",  "5"};
        writeWorkbook(directory.getPath("q.xlsx"), workbook);
        runFaultline(directory, "import --answers q.xlsx");
        runFaultline(directory, "import --tests t.csv");
        QCOMPARE(joinFieldValues(captureJson(directory, "risk")["tests"], "cost"), "5 2");

        runFaultline(directory, "export --run-sheet run.csv --quota 100");
        directory.replaceText("run.csv", "'=1+1,'@x,5,,,", "'=1+1,'@x,5,Failed,2m,BUG-1");
        runFaultline(directory, "import --history run.csv");
        QCOMPARE(joinFieldValues(captureJson(directory, "export --results")["tests"], "result"),
                 "failed");
        VERIFY_CONTAINS(captureText(directory, "export --faults"), "test,BUG-1 '=1+1,x");
    }

    void mergesAnswersFromTwoBranches()
    {
        const TestDirectory directory{{"t.csv", testsCsv}, {".gitignore", "x.csv\n"}};
        runFaultline(directory, "import --tests t.csv");
        directory.commitAll();
        directory.runGit({"branch", "start"});
        for (const QByteArray test : {"t1", "t2"}) {
            directory.runGit({"checkout", "--quiet", "-b", test, "start"});
            directory.writeFile("x.csv", "test,usage,priority_class\n" + test + ",2,1\n");
            QVERIFY(runFaultline(directory, "import --answers x.csv --tests x.csv").hasSucceeded());
            directory.commitAll();
        }
        directory.runGit({"merge", "--quiet", "--no-edit", "t1"});
        const QJsonValue risk = captureJson(directory, "risk");
        QCOMPARE(joinFieldValues(risk["tests"], "cost"), "4.5 4 3 2.5 1.833");
        QCOMPARE(joinFieldValues(risk["tests"], "priority_class"), "1 2 2 2 1");
    }
};

FAULTLINE_TEST(PlanningTest);
#include "PlanningTest.moc"
