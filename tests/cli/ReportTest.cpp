#include "Cli.h"

#include "core/Files.h"
#include "formats/common/Zip.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

QString concatenateFiles(const Archive &files)
{
    return QString::fromLatin1(files.values().join());
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void putsConclusionFirst()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        const QString markdown = captureText(directory, "report");
        QVERIFY2(markdown.startsWith("## Run 1 of 3 tests"), qPrintable(markdown));
        QVERIFY(markdown.indexOf("### Tests to run") < markdown.indexOf("### Inputs and method"));
        VERIFY_CONTAINS(markdown.section("### Tests to run", 1), "| t2 |");
        QCOMPARE(runFaultline(directory, "report --output a.doc").code, 2);
    }

    void listsUntestedChangesAfterRun()
    {
        const TestDirectory directory{
            {"lib.py", "def one(a):\n    return 1\n"},
            {"test_lib.py", "import lib\ndef test_one():\n    assert lib.one(0)\n"}};
        QVERIFY(runFaultline(directory, "collect").hasSucceeded());
        directory.replaceText("lib.py", "    return 1",
                              "    if a:\n        return 2\n    return 1");
        QVERIFY(runFaultline(directory, "run").hasSucceeded());
        const QString markdown = captureText(directory, "report");
        VERIFY_CONTAINS(markdown.left(100), "tested in run 2, with 1 of 1 test.");
        VERIFY_CONTAINS(markdown.section("### Untested changes", 1), "lib.py:3");
    }

    void escapesNamesInEveryFormat()
    {
        const TestDirectory directory{
            {"faults.csv", "test,f1,f2\n<script>alert(1)</script>,x,\n=1+1,,x\n"}};
        QVERIFY(runFaultline(directory, "import --faults faults.csv").hasSucceeded());
        QVERIFY(runFaultline(directory, "report --output r.html r.md r.xlsx r.pdf").hasSucceeded());

        const QByteArray html = readFile(directory.getPath("r.html"));
        QVERIFY(html.contains("&lt;script&gt;alert(1)&lt;/script&gt;"));
        QVERIFY(!html.contains("<script>alert"));
        QVERIFY(!html.contains(" src=") && !html.contains(" href="));
        QVERIFY(readFile(directory.getPath("r.md")).contains("&#60;script&#62;alert(1)"));

        const Archive workbook = readZip(directory.getPath("r.xlsx"));
        VERIFY_CONTAINS(concatenateFiles(workbook), "<t>=1+1</t>");
        QVERIFY(!concatenateFiles(workbook).contains("<f>1+1"));

        const ProcessResult pdf =
            runProcess({.arguments = {"pdftotext", directory.getPath("r.pdf"), "-"}}, {});
        VERIFY_CONTAINS(QString(pdf.output), "<script>alert(1)</script>");
    }

    void queriesArchiveWithoutSources()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        QVERIFY(runFaultline(directory, "share plain").hasSucceeded());
        QVERIFY(runFaultline(directory, "share whole --sources").hasSucceeded());
        QVERIFY(
            concatenateFiles(readZip(directory.getPath("whole.faultline"))).contains("#include"));
        const QString textWithoutSources =
            concatenateFiles(readZip(directory.getPath("plain.faultline")));
        QVERIFY(!textWithoutSources.contains("#include") &&
                !textWithoutSources.contains(directory.getPath().section('/', 0, 2)));

        const auto runOnArchive = [&](const QString &name, const QString &command) {
            return runProcess({.arguments = {QCoreApplication::applicationDirPath() + "/faultline",
                                             "-C", directory.getPath(name), command}},
                              {});
        };
        QVERIFY(runOnArchive("plain.faultline", "report").output.startsWith("## Run 1 of 3 tests"));
        QCOMPARE(runOnArchive("plain.faultline", "order").output.count('\n'), 3);
        VERIFY_CONTAINS(QString(runOnArchive("whole.faultline", "run").errors), "on a shared copy");
    }

    void rejectsArchivePathTraversal()
    {
        const TestDirectory directory;
        writeZip(directory.getPath("bad.faultline"), {{"faultline/format", "1"}, {"../out", "x"}});
        VERIFY_CONTAINS(captureError([&] { readZip(directory.getPath("bad.faultline")); }),
                        "bad.faultline");
    }
};

FAULTLINE_TEST(ReportTest);
#include "ReportTest.moc"
