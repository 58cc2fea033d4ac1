// Verifies that no command silently loses stored data, leaks a secret, or runs project code without
// a request.

#include "Cli.h"

#include "support/ScopedVariable.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "formats/common/Zip.h"
#include "formats/spreadsheet/Xlsx.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"
#include "workflow/project/RunHistoryLoader.h"
#include "workflow/sharing/ProjectArchive.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

const QByteArray source = "int main(int count, char **words) { return count > 5; }\n";
const QByteArray config =
    "runner = 'commands'\nbuild = 'cc -o p p.c'\ntest = [{id = 'a', command = './p'}]\n";

QByteArray loadStoredSource(const QString &directory, const QString &path)
{
    return loadProject(directory).results.baseline->snapshot.files.at(path).content;
}

} // namespace

class DataProtectionTest : public QObject
{
    Q_OBJECT

private slots:
    void preservesDataIfTemporaryDirectoryIsUnusable()
    {
        const TestDirectory project{{"p.c", source}, {"faultline.toml", config}};
        QCOMPARE(runFaultline(project, "collect").code, 0);
        QCOMPARE(runFaultline(project, "share ../good.faultline").code, 0);
        const QByteArray stored = readFile(project.getPath("faultline/results.sqlite"));
        const QStringList names = listDirectory(project.getPath());
        const ScopedVariable temporary("TMPDIR", project.getPath("p.c"));
        for (const char *command : {"share x.faultline", "report --output r.xlsx",
                                    "export --run-sheet s.xlsx", "collect --shard 1/1"}) {
            const ProcessResult processResult = runFaultline(project, command);
            QCOMPARE(processResult.code, 2);
            VERIFY_CONTAINS(QString(processResult.errors), "temporary directory");
        }
        QCOMPARE(readFile(project.getPath("faultline/results.sqlite")), stored);
        QCOMPARE(listDirectory(project.getPath()), names);
    }

    void restoresOmittedSourcesOnCollect()
    {
        const TestDirectory original{{"p.c", source}, {"faultline.toml", config}};
        QCOMPARE(runFaultline(original, "collect").code, 0);
        QCOMPARE(runFaultline(original, "share ../x.faultline").code, 0);
        const TestDirectory copy{{"p.c", source + "int added;\n"}, {"faultline.toml", config}};
        extractProjectArchive(original.getPath("../x.faultline"), copy.getPath());
        VERIFY_CONTAINS(captureText(copy, "select --no-build --format json"),
                        "without the source of p.c");
        copy.writeFile("p.c", source);
        QCOMPARE(runFaultline(copy, "collect").code, 0);
        QCOMPARE(loadStoredSource(copy.getPath(), "p.c"), source);
        copy.replaceText("p.c", "> 5", "> 6");
        QCOMPARE(joinFieldValues(captureJson(copy, "diff baseline .")["functions"], "status"),
                 "modified");
    }

    void masksSecretsInAllOutput()
    {
        const QString secret = "tok_4f9Qz81LmXw27RbN5cVd03HsKe6YpTa";
        const ScopedVariable token("API_TOKEN", secret);
        const TestDirectory project{
            {"test_a.py", "import os, pytest\n"
                          "def test_equal():\n"
                          "    assert os.environ[\"API_TOKEN\"] == \"x\"\n"
                          "@pytest.mark.parametrize(\"value\", [os.environ[\"API_TOKEN\"]])\n"
                          "def test_id(value):\n"
                          "    pytest.skip(value)\n"}};
        QByteArray allOutput;
        for (const char *command : {"collect --junit ../junit.xml --format json", "run --shard 1/1",
                                    "report", "history --run 1", "export --results",
                                    "audit --format json", "share --test-output ../x.faultline"}) {
            const ProcessResult processResult = runFaultline(project, command);
            QVERIFY2(processResult.code < 2, processResult.errors);
            allOutput += processResult.output + processResult.errors;
        }
        for (const char *path :
             {"../junit.xml", "faultline/results.sqlite", "faultline/shards/run-1-of-1.shard"})
            allOutput += readFile(project.getPath(path));
        allOutput += readZip(project.getPath("../x.faultline")).values().join();
        QVERIFY(allOutput.contains("[masked API_TOKEN]"));
        QVERIFY(!allOutput.contains(secret.first(10).toUtf8()));
        QVERIFY(!allOutput.contains(secret.last(10).toUtf8()));

        const TestDirectory failingProject{
            {"faultline.toml", "runner = 'commands'\nbuild = 'echo $API_TOKEN; false'\n"
                               "test = [{id = 'a', command = 'true'}]\n"}};
        VERIFY_CONTAINS(captureText(failingProject, "collect"), "[masked API_TOKEN]");
    }

    void excludesIgnoredFilesFromArchives_data()
    {
        QTest::addColumn<bool>("usesGit");
        QTest::newRow("git") << true;
        QTest::newRow("no git") << false;
    }

    void excludesIgnoredFilesFromArchives()
    {
        QFETCH(bool, usesGit);
        const TestDirectory project{{"p.c", source},
                                    {".gitignore", ".env\nprivate/\n"},
                                    {".env", "KEY=1"},
                                    {"private/key.h", "#define KEY 1\n"},
                                    {"private/deleted.h", "#define OLD_KEY 1\n"},
                                    {"faultline.toml", "include = ['.env', 'private']\n" + config}};
        createSymbolicLink(".env", project.getPath("settings"));
        if (usesGit)
            project.commitAll();
        QCOMPARE(runFaultline(project, "collect").code, 0);
        removePath(project.getPath("private/deleted.h"));
        QCOMPARE(runFaultline(project, "share --sources ../x.faultline").code, 0);
        QStringList names = readZip(project.getPath("../x.faultline")).keys();
        names.removeIf([](const QString &name) { return name.startsWith("faultline/"); });
        QCOMPARE(names, QStringList({".gitignore", "faultline.toml", "p.c"}));
        const TestDirectory copy;
        extractProjectArchive(project.getPath("../x.faultline"), copy.getPath());
        QCOMPARE(loadStoredSource(copy.getPath(), "p.c"), source);
        QCOMPARE(loadStoredSource(copy.getPath(), "private/key.h"), "");
        QCOMPARE(loadStoredSource(copy.getPath(), "private/deleted.h"), "");
        QCOMPARE(loadStoredSource(project.getPath(), "private/key.h"), "#define KEY 1\n");
    }

    void runsNoGitHookOrFilterWhenReading()
    {
        const TestDirectory library{{"l.txt", "l"}, {".gitattributes", "* filter=inner\n"}};
        library.commitAll();
        const TestDirectory project{
            {"p.c", source},
            {"same.txt", "same"},
            {"faultline.toml", config},
            {".gitattributes", "*.c filter=a=b diff=x\n*.txt filter=long\n"}};
        project.commitAll();
        project.runGit(
            {"-c", "protocol.file.allow=always", "submodule", "add", library.getPath(), "sub"});
        project.commitAll();
        QCOMPARE(runFaultline(project, "collect").code, 0);
        const QString marker = project.getPath("../ran");
        const QString script = project.getPath(".git/hooks/post-index-change");
        writeScratchFile(script, ("#!/bin/sh\ntouch '" + marker + "'\ncat\n").toUtf8(), true);
        for (const char *key : {"filter.a=b.clean", "filter.long.process", "diff.x.textconv",
                                "diff.external", "core.fsmonitor"})
            project.runGit({"config", key, '\'' + script + '\''});
        project.runGit({"config", "filter.a=b.required", "true"});
        project.runGit({"-C", "sub", "config", "filter.inner.clean", '\'' + script + '\''});
        project.replaceText("p.c", "> 5", "> 6");
        for (const char *path : {"same.txt", "sub/l.txt"})
            setModificationTime(project.getPath(path), 1000);
        for (const char *command :
             {"report --base HEAD", "gaps --base HEAD", "diff HEAD .",
              "select --no-build --base HEAD", "share --sources ../x.faultline"}) {
            const ProcessResult processResult = runFaultline(project, command);
            QVERIFY2(processResult.code < 2, processResult.errors);
            QVERIFY2(!QFile::exists(marker), command);
        }
        QCOMPARE(joinFieldValues(captureJson(project, "diff HEAD .")["functions"], "status"),
                 "modified");
    }

    void keepsAllDefectsWithoutIds()
    {
        const TestDirectory project{{"a.csv", "test,severity\nT1,5\n"},
                                    {"b.csv", "test,severity\nT1,1\n"},
                                    {"c.csv", "test,severity,summary\nT1,1,Slow start\n"},
                                    {"d.csv", "test,severity,summary\nT1,1,Wrong total\n"},
                                    {"e.csv", "test,severity,summary\nT1,3,Wrong total\n"}};
        for (const char *file : {"a.csv", "b.csv", "c.csv", "d.csv"})
            QCOMPARE(runFaultline(project, QString("import --defects ") + file).errors, "");
        VERIFY_CONTAINS(QString(runFaultline(project, "import --defects b.csv").errors),
                        "1 row with no id matches a recorded defect");
        VERIFY_CONTAINS(QString(runFaultline(project, "import --defects e.csv").errors),
                        "from “severity 1” to “severity 3”");
        QList<double> severities;
        for (const ByName<DefectDetection> &detections :
             loadProject(project.getPath()).userData.defects)
            severities << detections["T1"].severity;
        std::ranges::sort(severities);
        QCOMPARE(severities, QList<double>({1, 1, 3, 5}));
    }

    void keepsResultsOfBothRunSheets()
    {
        const TestDirectory project{{"tests.csv", "test\nT1\nT2\n"}};
        QCOMPARE(runFaultline(project, "import --tests tests.csv").code, 0);
        const QByteArray header = "test,result,duration,defect,run\n";
        project.writeFile("first.csv",
                          header + "T1,failed,,BUG-7,manual-1\nT2,passed,,,manual-1\n");
        project.writeFile("second.csv", header + "T1,passed,,,manual-1\nT2,,30,,manual-1\n");
        QCOMPARE(runFaultline(project, "import --history first.csv").errors, "");
        VERIFY_CONTAINS(QString(runFaultline(project, "import --history second.csv").errors),
                        "supersedes an earlier one (failed, BUG-7)");
        QCOMPARE(runFaultline(project, "import --history second.csv").errors, "");
        const Project stored = loadProject(project.getPath());
        QCOMPARE(stored.userData.runs["T1"],
                 ByName<RunEntry>({{"manual-1", {Outcome::Passed}},
                                   {"manual-1 (superseded 1)", {Outcome::Failed, {}, "BUG-7"}}}));
        QCOMPARE(stored.userData.runs["T2"],
                 ByName<RunEntry>({{"manual-1", {Outcome::Passed, 30}}}));
        QCOMPARE(stored.getPlanning().defects.faults->columns, QStringList{"BUG-7"});
        QVERIFY(loadRunHistory(stored, {}).front().front().failed);

        project.writeFile("third.csv", header + "T1,failed,,BUG-8,r2\nT1,passed,,,r2\n");
        VERIFY_CONTAINS(QString(runFaultline(project, "import --history third.csv").errors),
                        "1 row contradicts another");
        const ByName<RunEntry> entries = loadProject(project.getPath()).userData.runs["T1"];
        QCOMPARE(entries["r2"].outcome, Outcome::Failed);
        QCOMPARE(entries["r2 (superseded 1)"].outcome, Outcome::Passed);
    }

    void copiesEmptyDirectoriesAndLinks()
    {
        const TestDirectory project{{"real/a.txt", "a"}, {"../outside/b.txt", "b"}};
        createDirectory(project.getPath("empty"));
        createSymbolicLink("real", project.getPath("inner"));
        createSymbolicLink("../outside", project.getPath("outer"));
        const TestDirectory copy;
        copyProject(project.getPath(), copy.getPath());
        QVERIFY(QFileInfo(copy.getPath("empty")).isDir());
        QCOMPARE(QFileInfo(copy.getPath("inner")).symLinkTarget(), copy.getPath("real"));
        QCOMPARE(readFile(copy.getPath("outer/b.txt")), "b");
        copyProject(project.getPath(), project.getPath("real/nested"));
        QCOMPARE(listDirectory(project.getPath("real/nested/real")), QStringList{"a.txt"});
    }

    void rejectsCellOutsideSheet()
    {
        const TestDirectory directory;
        const Workbook oversizedWorkbook{.rows = {QStringList(20'000, "x")}};
        VERIFY_CONTAINS(
            captureError([&] { writeWorkbook(directory.getPath("a.xlsx"), oversizedWorkbook); }),
            "Cannot write");
        QVERIFY(!QFile::exists(directory.getPath("a.xlsx")));
    }

    void rejectsUnreadableCoverageLog()
    {
        const TestDirectory project{{"test_a.py",
                                     "import os\n"
                                     "def test_a():\n"
                                     "    os.truncate(os.environ['FAULTLINE_LOG'], 0)\n"}};
        VERIFY_CONTAINS(captureText(project, "collect"), "Cannot read the coverage log");
        QVERIFY(!loadProject(project.getPath()).results.baseline);
    }
};

FAULTLINE_TEST(DataProtectionTest);
#include "DataProtectionTest.moc"
