#include "Cli.h"

#include "core/Files.h"

using namespace faultline;
using namespace faultline::testing;

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void collectsSelectsAndOrdersTests()
    {
        const TestDirectory directory;
        directory.copyExample("guessing-game");
        QCOMPARE(captureText(directory, "select"), "1 2 3");
        VERIFY_CONTAINS(captureText(directory, "collect"), "Collected 3 tests: 3 passed.");
        QCOMPARE(captureText(directory, "select"), "");
        directory.replaceText("guess.c", "guess > secret", "guess >= secret");
        const QByteArray stored = readFile(directory.getPath("faultline/results.sqlite"));
        const QJsonValue selection = captureJson(directory, "select");
        QCOMPARE(joinFieldValues(selection["tests"], "id"), "2 3");
        VERIFY_CONTAINS(joinFieldValues(selection["tests"], "reason"),
                        "passes through D, modified");
        QCOMPARE(joinFieldValues(selection["reusable"], "id"), "1");
        VERIFY_CONTAINS(captureText(directory, "select --explain"), "takes no changed path");
        QCOMPARE(readFile(directory.getPath("faultline/results.sqlite")), stored);

        QCOMPARE(captureText(directory, "order --technique additional"), "2 3 1");
        QCOMPARE(captureText(directory, "order --technique reverse --selected"), "3 2");
        QCOMPARE(captureText(directory, "order --technique total --level function"), "1 2 3");
        QCOMPARE(joinFieldValues(captureJson(directory, "export --results")["tests"], "result"),
                 "passed passed passed");
        VERIFY_CONTAINS(captureText(directory, "export --faults"), "2,x,x,");
        QCOMPARE(joinFieldValues(captureJson(directory, "coverage")["levels"], "share"),
                 "1 1 1 1 1");
        VERIFY_CONTAINS(captureText(directory, "coverage --test 1 --format csv"), "branch,3,7,");

        directory.replaceText("guess.c", "Bigger", "Larger");
        QCOMPARE(runFaultline(directory, "collect").code, 1);
        QCOMPARE(joinFieldValues(
                     captureJson(directory, "compare --failures --technique reverse")["techniques"],
                     "apfd"),
                 "0.8333");
    }

    void printsGraphsAndBlockMappings()
    {
        const TestDirectory directory{
            {"old.c", "int f(int x)\n{\n    if (x)\n        return 1;\n    return 2;\n}\n"},
            {"new.c", "int f(int x) { if (x) return 3; return 2; }"}};
        const QJsonValue function =
            captureJson(directory, "cfg old.c --function f")["functions"][0];
        QCOMPARE(function["complexity"], 2);
        QCOMPARE(joinFieldValues(function["blocks"], "first_line"), "3 4 5");
        QCOMPARE(joinFieldValues(function["edges"], "from"), "entry A A B C");
        QCOMPARE(joinFieldValues(function["edges"], "kind"), "always true false always always");
        VERIFY_CONTAINS(captureText(directory, "cfg . --format dot"), "digraph");
        VERIFY_CONTAINS(captureText(directory, "cfg old.c --format svg"), "<svg");
        const QJsonValue mapping = captureJson(directory, "diff old.c new.c")["functions"][0];
        QCOMPARE(mapping["status"], "modified");
        QCOMPARE(joinFieldValues(mapping["blocks"], "status"), "unchanged modified unchanged");
        QCOMPARE(mapping["blocks"][1]["new"][0], "B");
    }

    void processesFilesWithoutProject()
    {
        const TestDirectory directory{{"m.txt", "1 5\n1 5 6 7\n1 2 3 4 5 6 7\n5\n8 9 10\n"},
                                      {"best", "3\n5\n2\n1\n4\n"},
                                      {"part", "1\n2\n3"},
                                      {"t.csv", "test,duration\n3,10\n"}};
        QCOMPARE(captureText(directory, "order --coverage m.txt"), "3 5 2 1 4");
        QCOMPARE(captureJson(directory, "apfd --order best --faults m.txt")["apfd"].toDouble(),
                 0.84);
        QCOMPARE(captureJson(directory, "apfd --order best --faults m.txt --tests t.csv")["apfdc"]
                     .toDouble(),
                 0.525);
        QCOMPARE(
            qRound(1e4 *
                   captureJson(directory, "apfd --order part --faults m.txt")["napfd"].toDouble()),
            3167);
        const QJsonValue ranking = captureJson(
            directory,
            "compare --coverage m.txt --faults m.txt --technique original --technique total")
            ["techniques"];
        QCOMPARE(joinFieldValues(ranking, "id") + ' ' + joinFieldValues(ranking, "apfd"),
                 "total original 0.78 0.5");
        QCOMPARE(captureText(directory, "order --coverage m.txt --technique random --seed 5"),
                 captureText(directory, "order --coverage m.txt --technique random --seed 5"));
        QVERIFY(
            captureJson(directory,
                        "apfd --order part --faults " +
                            QFileInfo(directory.writeFile("none.txt", "\n\n\n")).fileName())["apfd"]
                .isNull());
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
        QCOMPARE(captureJson(directory, "import --coverage m.txt --faults m.txt")["faults"], 10);
        QCOMPARE(captureText(directory, "order --technique total"), "3 2 5 1 4");
    }

    void exitsWithCodeTwoOnInvalidInput_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << "" << "Usage";
        QTest::newRow("unknown command") << "frobnicate" << "frobnicate";
        QTest::newRow("missing file") << "cfg none.c" << "none.c does not exist";
        QTest::newRow("unknown function") << "cfg a.c --function g" << "no function named g";
        QTest::newRow("unknown test")
            << "apfd --order order --faults m.txt" << "order:2: There is no test “9”";
        QTest::newRow("unknown technique")
            << "order --coverage m.txt --technique best" << "Choose from: ";
        QTest::newRow("unknown level") << "order --coverage m.txt --level line" << "statement";
        QTest::newRow("missing input")
            << "order --coverage m.txt --technique optimal" << "needs faults";
        QTest::newRow("no baseline") << "select" << "faultline collect";
        QTest::newRow("no tests") << "collect" << "[[test]]";
        QTest::newRow("no such version") << "diff a.c v9" << "v9 is not a file";
    }

    void exitsWithCodeTwoOnInvalidInput()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProcessResult processResult = runFaultline(
            {{"a.c", "void f() {}"}, {"m.txt", "1\n2\n"}, {"order", "1\n9\n"}}, arguments);
        VERIFY_CONTAINS(processResult.errors, message);
        QVERIFY(!processResult.errors.contains("Internal error"));
        QCOMPARE(processResult.code, 2);
        QCOMPARE(processResult.output, "");
    }
};

FAULTLINE_TEST(CommandLineTest);
#include "CommandLineTest.moc"
