#include "support/Testing.h"

#include "core/Files.h"
#include "core/Values.h"
#include "formats/spreadsheet/Sheet.h"
#include "formats/testcases/TestMatrixFile.h"
#include "store/ConfigFile.h"
#include "store/JournaledWriter.h"
#include "store/UserDataFiles.h"
#include "workflow/exchange/Import.h"

#include <QStringEncoder>

using namespace faultline;
using namespace faultline::testing;

namespace {

QByteArray convertMatrixToCsv(const TestDirectory &directory, const QString &name,
                              const QByteArray &content)
{
    return writeCsv(buildMatrixRows(readTestMatrix(directory.writeFile(name, content))));
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsMatrixFormatVariants_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray canonicalCsv = "test,f1,f2\na,x,\nb,,\nc,x,x\n";
        QTest::newRow("clean") << canonicalCsv;
        QTest::newRow("semicolons and ones")
            << QByteArray("Test;f1;f2\r\na;1;0\r\nb;0;0\r\nc;1,0;X");
        QTest::newRow("tabs and no corner") << QByteArray("\tf1\tf2\na\tx\t\nb\nc\tx\tx\n");
        QTest::newRow("title and empty rows") << QByteArray(
            "\xEF\xBB\xBF\"Faults, May\",,\n,,\ntest,f1,f2,\n\na, x ,\nb,,\n,,\n\"c\",x,x\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(canonicalCsv)));
    }

    void readsMatrixFormatVariants()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(convertMatrixToCsv({}, "grid.csv", content), "test,f1,f2\na,x,\nb,,\nc,x,x\n");
    }

    void readsRowMatrix()
    {
        QCOMPARE(convertMatrixToCsv({}, "m.txt", "7 1600000000000001 7\r\n\r\n\t07  7"),
                 "test,7,1600000000000001,07\n1,x,x,\n2,,,\n3,x,,x\n");
    }

    void reportsLineOfInvalidInput()
    {
        const TestDirectory directory;
        const auto captureParseError = [&](const QByteArray &content) {
            return captureError([&] { convertMatrixToCsv(directory, "g.csv", content); });
        };
        VERIFY_CONTAINS(captureParseError("test,f\n\na,maybe\n"),
                        "g.csv:3: column “f”: “maybe” is not a valid matrix entry");
        VERIFY_CONTAINS(captureParseError("test,f\na,x\na,x\n"),
                        "g.csv:3: column “test”: “a” is already on line 2");
        VERIFY_CONTAINS(captureParseError("test,f\na,x\n\"b,x\nc,x\n"),
                        "g.csv:3: A quotation mark");
        VERIFY_CONTAINS(captureParseError("test,f\ncaf\xE9,x\n"), "g.csv:2: This is not UTF-8");
        VERIFY_CONTAINS(captureParseError("test,f\n<<<<<<< HEAD\n"),
                        "g.csv:2: This is a merge conflict");
        VERIFY_CONTAINS(captureParseError(""), "needs a header row");
        VERIFY_CONTAINS(captureError([&] { readTestMatrix(directory.getPath("none.csv")); }),
                        "Cannot read");
    }

    void parsesDurations()
    {
        for (const char *text :
             {"90", "90,0", "90s", "1.5 min", "1m 30s", "0:01:30", "90000ms", "1,5 Minutes"})
            QCOMPARE(parseDuration(text), 90);
        for (const char *text : {"", "-1", "1:30", "soon", "5 apples", "nan"})
            QCOMPARE(parseDuration(text), std::nullopt);
    }

    void escapesFormulas()
    {
        const std::vector<QStringList> rows{{"test", "=1+1", "-5", "'@x", "a\"b,\nc"}};
        QCOMPARE(writeCsv(rows), "test,'=1+1,-5,''@x,\"a\"\"b,\nc\"\n");
        QCOMPARE(parseSheet(writeCsv(rows), {}, [](const auto &) { return 0; }).rows.at(0).cells,
                 rows[0]);
    }

    void importsFilesAtomically()
    {
        const TestDirectory directory{{"f.csv", "test,f1\na,x\nb,\n"},
                                      {"t.csv", "Our tests\n\nDuration;TEST\n1,5;a\n2m;b\n"}};
        const auto importSeverities = [&](const QByteArray &severities) {
            return captureError([&] {
                importFiles(directory.getPath(),
                            {.faults = directory.getPath("f.csv"),
                             .tables = {{"tests", directory.getPath("t.csv")},
                                        {"severities", directory.writeFile("s.csv", severities)}}});
            });
        };
        VERIFY_CONTAINS(importSeverities("fault,severity\nf2,3\n"),
                        "s.csv:2: column “fault”: There is no fault “f2”");
        VERIFY_CONTAINS(importSeverities("fault,severity\nf1,\"1,234\"\n"), "thousands separator");
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
        QCOMPARE(importSeverities("fault,severity\nf1,3\n"), "no error");
        const Project project = loadProject(directory.getPath());
        QCOMPARE(project.suite.getCosts(), std::vector({1.5, 120.0}));
        QCOMPARE(project.userData.severities.value("f1"), 3);
        QVERIFY(project.faults->entries.hasEntry(0, 0));
    }

    void mergesConcurrentSaves()
    {
        const TestDirectory directory;
        UserData localData;
        localData.tests["a"].description = "two\nlines, \"quoted\"";
        localData.faultEdits["f"]["a"] = true;
        localData.faultEdits["empty"];
        UserData remoteData;
        remoteData.tests["b"].obsolete = true;
        remoteData.faultEdits["f"]["b"] = false;
        saveUserData(directory.getPath(), {}, remoteData);
        saveUserData(directory.getPath(), {}, localData);
        UserData expected = localData;
        expected.tests["b"].obsolete = true;
        expected.faultEdits["f"]["b"] = false;
        QCOMPARE(loadUserData(directory.getPath()), expected);
    }

    void completesInterruptedSave()
    {
        // A directory at the path of the second file makes the save fail after the first file.
        const TestDirectory directory{{"faultline/tests.csv/obstacle", ""}};
        const FileContents files{{"severities.csv", "fault,severity\nf,2\n"},
                                 {"tests.csv", "test,obsolete\na,yes\n"}};
        VERIFY_CONTAINS(captureError([&] { saveTextFiles(directory.getPath(), files); }),
                        "Cannot write");
        QDir(directory.getPath("faultline/tests.csv")).removeRecursively();
        const UserData userData = loadUserData(directory.getPath());
        QVERIFY(userData.tests["a"].obsolete && userData.severities["f"] == 2);
    }

    void rejectsNewerAndCorruptProjects()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        const QByteArray results = readFile(directory.getPath("faultline/results.sqlite"));
        directory.writeFile("faultline/results.sqlite", results.left(results.size() / 2));
        VERIFY_CONTAINS(captureError([&] { loadProject(directory.getPath()); }), "results.sqlite");
        directory.writeFile("faultline/format", "3\n");
        VERIFY_CONTAINS(captureError([&] { loadProject(directory.getPath()); }), "newer Faultline");
    }

    void reportsLineOfConfigError()
    {
        const auto captureParseError = [](const QString &text) {
            return captureError([&] { parseConfig(text, "c.toml"); });
        };
        VERIFY_CONTAINS(captureParseError("build = 'make'\nbuidl = 1"),
                        "c.toml:2: There is no setting “buidl”");
        VERIFY_CONTAINS(captureParseError("build = 'make'\n\n[[test]]\nid = 'a'"),
                        "c.toml:3: “command” is missing");
        VERIFY_CONTAINS(captureParseError("build = 'make'\ntimeout = 'soon'"), "c.toml:2:");
        VERIFY_CONTAINS(captureParseError("\nbuild = make"), "c.toml:2:");
        VERIFY_CONTAINS(captureParseError("include = ['../other']"), "inside the project");
        QCOMPARE(parseConfig("timeout = '2m'", {}).timeout, 120);
    }
};

FAULTLINE_TEST(FilesTest);
#include "FilesTest.moc"
