#include "Cli.h"
#include "support/ToolFixture.h"

#include "core/Files.h"

#include <QRegularExpression>

using namespace faultline;
using namespace faultline::testing;

namespace {

// Runs `runner` with the filter that the faultline `command` prints, and returns its stdout.
QByteArray runWithFilter(const TestDirectory &directory, const QString &command,
                         const QString &runner)
{
    directory.writeFile("filter", runFaultline(directory, command).output);
    return runProcess(
               {.arguments = {"sh", "-c", "cd \"$0\" && xargs -r -d '\\n' -a filter " + runner,
                              directory.getPath()},
                .timeoutSeconds = 120},
               {})
        .output;
}

} // namespace

class ExchangeTest : public QObject
{
    Q_OBJECT

private slots:
    void processesReportsWithoutProject()
    {
        const TestDirectory directory;
        copyToolFixture("recorded", directory);
        QCOMPARE(
            captureText(directory, "minimize --coverage lcov --results gtest.xml --format gtest"),
            "--gtest_filter=Both/Sign.IsUnit/0:Calc.Twice");
        QCOMPARE(captureText(directory, "minimize --coverage lcov --level function"), "Calc_Twice");
        const QString files = " --coverage lcov --results gtest.xml";
        directory.writeFile("order",
                            runFaultline(directory, "order --technique total" + files).output);
        QVERIFY(readText(directory.getPath("order")).startsWith("Calc.Twice\n"));
        // The only failing test is at position 4 of 6.
        QCOMPARE(captureJson(directory, "apfd --order order" + files)["apfd"].toDouble(),
                 1 - 3.5 / 6);
        QCOMPARE(
            joinFieldValues(
                captureJson(directory, "compare --technique total" + files)["techniques"], "apfd"),
            "0.4167");
        QCOMPARE(runFaultline(directory, "order --coverage totals.coverage").code, 2);
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
    }

    void exportsExactCTestFilter()
    {
        const TestDirectory directory{{"c.csv", "test,a\npasses (a+b),x\npasses aab,\n"}};
        copyToolFixture("native", directory);
        const QByteArray output =
            runWithFilter(directory, "minimize --coverage c.csv --format ctest", "ctest");
        VERIFY_CONTAINS(output, "passes (a+b)");
        VERIFY_CONTAINS(output, QRegularExpression("100% tests passed.* out of 1\n"));
    }

    void handlesNonUtf8Sources()
    {
        const TestDirectory directory{
            {"lib.py", "# coding: latin-1\r\n# caf\xE9\r\ndef f():\r\n    return '\xE9'\r\n"},
            {"test_lib.py", "import lib\ndef test_f():\n    assert lib.f() == chr(233)\n"}};
        QVERIFY(runFaultline(directory, "collect").hasSucceeded());
        QCOMPARE(captureText(directory, "export --coverage --format csv"),
                 "test,lib.py:4 test_lib.py::test_f,x");
        directory.replaceText("lib.py", "'\xE9'", "'\xE8'");
        QCOMPARE(captureText(directory, "select --format list"), "test_lib.py::test_f");
    }

    void matchesCoverageOfCoveragePy()
    {
        const TestDirectory directory;
        copyToolFixture("python", directory);
        directory.writeFile("conftest.py", "");
        runFaultline(directory, "collect");
        const TestDirectory measured{{"c", runFaultline(directory, "export --coverage").output}};
        const TestDirectory recorded;
        copyToolFixture("recorded", recorded);
        runFaultline(measured, "import --coverage c");
        runFaultline(recorded, "import --coverage lines.coverage --results pytest.xml");
        const auto exportCoverageCsv = [](const TestDirectory &project) {
            return captureText(project, "export --coverage --format csv");
        };
        VERIFY_CONTAINS(exportCoverageCsv(recorded),
                        "test,shop.py:2,shop.py:3,shop.py:4,shop.py:8 ");
        QCOMPARE(exportCoverageCsv(measured), exportCoverageCsv(recorded));
        QCOMPARE(joinFieldValues(captureJson(recorded, "export --results")["tests"], "result"),
                 "passed passed error passed skipped");

        directory.writeFile(
            "r.xml", readFile(recorded.getPath("pytest.xml")).replace("test_both", "test_old"));
        QCOMPARE(captureJson(directory, "import --results r.xml")["unmatched_tests"].toArray(),
                 QJsonArray{"tests/test_shop.py::TestLabel::test_old"});
        directory.replaceText("shop.py", "count * 2", "count * 4");
        VERIFY_CONTAINS(captureText(directory, "select --format pytest"), "::test_price[x::y z.1]");
        VERIFY_CONTAINS(captureText(directory, "select --format pytest --explain"),
                        "cannot be combined");
    }
};

FAULTLINE_TEST(ExchangeTest);

#include "ExchangeTest.moc"
