#include "Cli.h"

#include "core/Files.h"

#include <QXmlStreamReader>

using namespace faultline;
using namespace faultline::testing;

namespace {

// Creates and collects a project in which test a takes the first branch, and b and c the second.
// Test c sleeps for one second.
void collectThreeTests(const TestDirectory &directory)
{
    directory.writeFile(
        "p.c",
        "#include <stdlib.h>\nint f(int x)\n{\n    if (x == 1)\n        return 10;\n    return "
        "20;\n}\nint main(int c, char **v)\n{\n    return f(atoi(v[1])) != atoi(v[c - 1]);\n}\n");
    directory.writeFile(
        "faultline.toml",
        "build = 'cc -o p p.c'\njobs = 1\ntest = [{id = 'a', command = './p 1 10'}, {id = "
        "'b', command = './p 2 20'}, {id = 'c', command = 'sleep 1; ./p 3 20'}]\n");
    directory.commitAll();
    QCOMPARE(runFaultline(directory, "collect").code, 0);
}

QString runAndSummarize(const TestDirectory &directory, const QString &options = {})
{
    const QJsonValue run = captureJson(directory, "run " + options);
    return (joinFieldValues(run["tests"], "id") + " = " + joinFieldValues(run["tests"], "result") +
            (run["owed"].toArray().isEmpty() ? "" : ", owed " + joinFieldValues(run["owed"], "id")))
        .trimmed();
}

} // namespace

class RunTest : public QObject
{
    Q_OBJECT

private slots:
    void marksOmittedTestsAsPending()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        VERIFY_CONTAINS(captureText(directory, "run"), "Nothing to run");
        directory.replaceText("p.c", "return 20", "return 10 + 10");
        QCOMPARE(runAndSummarize(directory, "--budget 0.9s"), "b = passed, owed c");
        VERIFY_CONTAINS(joinFieldValues(captureJson(directory, "select")["tests"], "reason"),
                        "is still pending");
        const QJsonValue pending = captureJson(directory, "select")["tests"].toArray().first();
        QCOMPARE(pending["reason_kind"], "pending");
        QCOMPARE(pending["reason_location"]["path"], "p.c");
        QVERIFY(pending["reason_location"]["line"].toInt() > 0);
        directory.replaceText("p.c", "return 10;", "return 5 + 5;");
        QCOMPARE(runAndSummarize(directory), "c a = passed passed");
        QCOMPARE(captureText(directory, "select"), "");

        // The coverage of b was remapped across an edit to code that b does not execute.
        directory.replaceText("p.c", "10 + 10", "21");
        QCOMPARE(runAndSummarize(directory, "--fail-fast --technique original --junit ../out.xml"),
                 "b = failed, owed c");
        QStringList elements;
        for (QXmlStreamReader xml(readFile(directory.getPath("../out.xml"))); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
        }
        QCOMPARE(elements.join(' '), "testsuites testsuite testcase failure testcase skipped");
        QCOMPARE(runFaultline(directory, "run").code, 1);

        QCOMPARE(joinFieldValues(captureJson(directory, "history")["runs"], "failed"), "0 0 0 1 2");
        QCOMPARE(captureText(directory, "select --run 2"), "b c");
        QCOMPARE(joinFieldValues(captureJson(directory, "history --run 2")["owed"], "id"), "c");
        VERIFY_CONTAINS(captureText(directory, "history --run 9"), "no run 9");
    }

    void marksPassOnRetryAsFlaky()
    {
        const TestDirectory directory{{"faultline.toml",
                                       "test = [{id = 'a', command = 'test -e seen || ! "
                                       "touch seen'}, {id = 'b', command = 'true'}]"}};
        QCOMPARE(runAndSummarize(directory, "--fail-fast --jobs 1"), "a b = flaky passed");
        QCOMPARE(joinFieldValues(captureJson(directory, "export --results")["tests"], "result"),
                 "flaky passed");
    }

    void distinguishesWriteConflictsFromFlakiness()
    {
        QByteArray config;
        for (const char *id : {"a", "b", "c", "d"})
            config += QString("[[test]]\nid = '%1'\ncommand = 'echo %1 > shared; sleep 0.2; grep "
                              "%1 shared'\n")
                          .arg(id)
                          .toUtf8();
        const TestDirectory directory{{"faultline.toml", config}};
        runAndSummarize(directory, "--jobs 3");
        QCOMPARE(joinFieldValues(captureJson(directory, "export --results")["tests"], "result"),
                 "passed passed passed passed");
    }

    void keepsCoveragePerBranch()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        directory.runGit({"checkout", "-qb", "other"});
        directory.replaceText("p.c", "return 10;", "return 5 + 5;");
        directory.runGit({"commit", "-qm", "edit", "p.c"});
        QCOMPARE(runAndSummarize(directory), "a = passed");
        QCOMPARE(runAndSummarize(directory, "--base HEAD~1"), "a = passed");
        directory.runGit({"checkout", "-q", "-"});
        QCOMPARE(captureText(directory, "select"), "");
    }

    void appliesRulesAndAlwaysRunSetting()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        directory.replaceText(
            "faultline.toml", "jobs = 1",
            "always_run = ['a']\nignore = ['*.c']\nrule = [{files = 'docs', tests = ['b*']}]");
        directory.replaceText("p.c", "return 20", "return 21");
        QCOMPARE(captureText(directory, "select"), "a");
        directory.writeFile("docs/a/page", "");
        QCOMPARE(captureText(directory, "select"), "a b");
    }

    void reportsGapsBeforeAndAfterRun()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        directory.replaceText("p.c", "    return 20;",
                              "    if (x == 9)\n        abort();\n    return 20;");
        QCOMPARE(joinFieldValues(captureJson(directory, "gaps")["gaps"], "state"), "not-run-yet");
        runFaultline(directory, "run");
        for (const char *options : {"gaps", "gaps --run 2", "gaps --base HEAD"}) {
            const QJsonValue gaps = captureJson(directory, options)["gaps"];
            QCOMPARE(joinFieldValues(gaps, "first_line") + ' ' + joinFieldValues(gaps, "state"),
                     "7 untested");
        }
        QCOMPARE(runFaultline(directory, "gaps").code, 1);
        directory.replaceText("p.c", "return 10;", "return 5 + 5;");
        QCOMPARE(runFaultline(directory, "gaps").code, 0);
    }

    void offersMinimalCoveringSetIfAllTestsAreSelected()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        directory.replaceText("p.c", "x == 1", "1 == x");
        VERIFY_CONTAINS(runFaultline(directory, "select").errors, "not safe");
        QCOMPARE(captureText(directory, "select --quick"), "a");
        QCOMPARE(runAndSummarize(directory, "--quick"), "a = passed, owed b c");
    }

    void detectsMissedTestInAudit()
    {
        const TestDirectory directory;
        collectThreeTests(directory);
        directory.replaceText("p.c", "return 10;", "return 11;");
        const QJsonValue audit = captureJson(directory, "audit");
        QCOMPARE(joinFieldValues(QJsonArray{audit}, "selected") +
                     joinFieldValues(QJsonArray{audit}, "precision") +
                     joinFieldValues(QJsonArray{audit}, "recall"),
                 "111");
        QVERIFY(audit["time_saved"].toDouble() < audit["all_time"].toDouble());
        directory.runGit({"commit", "-qm", "break", "p.c"});
        directory.replaceText("p.c", "return 11;", "return 10;");
        directory.writeFile("README", "");
        directory.commitAll();
        QCOMPARE(
            joinFieldValues(captureJson(directory, "audit --commits 2")["versions"], "failing"),
            "1 0");

        directory.replaceText("faultline.toml", "jobs = 1", "ignore = ['p.c']");
        directory.replaceText("p.c", "return 10;", "return 11;");
        const ProcessResult processResult = runFaultline(directory, "audit");
        QCOMPARE(processResult.code, 1);
        VERIFY_CONTAINS(processResult.errors, "Missed in working tree: a");
    }

    // Reproduces the published JUPTA example.
    void computesStaticOrdersWithoutBuild()
    {
        const TestDirectory directory{
            {"src/main/java/P.java",
             "class P { static void a() { b(); c(); } static void b() { c(); d(); } static void "
             "c() {} static void d() { int x; int y; int z; int w; }\n"
             "static void e() { f(); } static void f() { e(); } }"},
            {"src/test/java/T.java",
             "class T { @Test void t4() { P.d(); } @Test void t2() { P.b(); } @Test void t1() { "
             "P.a(); } }\nclass U { @Test void t3() { P.e(); } }"}};
        const QJsonValue totalOrder =
            captureJson(directory, "order --technique static-total")["tests"];
        QCOMPARE(joinFieldValues(totalOrder, "id"), "T#t1 T#t2 U#t3 T#t4");
        QCOMPARE(joinFieldValues(totalOrder, "reason").remove("can reach "),
                 "4 functions 3 functions 2 functions 1 function");
        QCOMPARE(captureText(directory, "order --technique static-additional"),
                 "T#t1 U#t3 T#t2 T#t4");
        QCOMPARE(captureText(directory, "order --technique static-total --per class"),
                 "T#t4 T#t2 T#t1 U#t3");
        QCOMPARE(captureText(directory, "order --technique static-total --count statements"),
                 "T#t1 T#t2 T#t4 U#t3");
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
    }

    void ordersNewTestByStaticReachability()
    {
        const TestDirectory directory{
            {"lib.py",
             "def small():\n    return 1\ndef large():\n    a = 1\n    b = 2\n    return a + b\n"},
            {"test_lib.py", "import lib\ndef test_small():\n    lib.small()\n"}};
        QCOMPARE(runFaultline(directory, "collect").code, 0);
        directory.replaceText("test_lib.py", "lib.small()\n",
                              "lib.small()\ndef test_large():\n    lib.large()\n");
        QCOMPARE(captureText(directory, "order --technique total"),
                 "test_lib.py::test_large test_lib.py::test_small");
        QCOMPARE(captureText(directory, "select --no-build"), "test_lib.py::test_large");
    }
};

FAULTLINE_TEST(RunTest);
#include "RunTest.moc"
