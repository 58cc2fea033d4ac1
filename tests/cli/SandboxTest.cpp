// Every test runs in both sandbox modes.

#include "Cli.h"

#include "support/ScopedVariable.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "runners/sandbox/Sandbox.h"
#include "runners/sandbox/Workspace.h"

#include <ranges>

using namespace faultline;
using namespace faultline::testing;

namespace {

const char *const python = "/usr/bin/python3";

QMap<QString, QByteArray> readTree(const QString &directory)
{
    QMap<QString, QByteArray> files;
    for (const QString &name : findFilesWithSuffix(directory, "")) {
        if (!name.contains("faultline/"))
            files[name] = readFile(directory + '/' + name);
    }
    return files;
}

// Returns a configuration with one test per element of `commands`, named t0, t1 and so on.
QByteArray buildCommandConfig(const QStringList &commands)
{
    QString text = "runner = 'commands'\njobs = 1\n";
    for (const auto &[index, command] : std::views::enumerate(commands))
        text += QString("[[test]]\nid = 't%1'\ncommand = '''%2 '''\n").arg(index).arg(command);
    return text.toUtf8();
}

// Runs `collect` and returns the ids and messages of the tests that do not pass, or its stderr if
// no test ran.
QString collectFailures(const TestDirectory &project)
{
    const ProcessResult processResult = runFaultline(project, "collect --format json");
    const QJsonArray tests = QJsonDocument::fromJson(processResult.output)["tests"].toArray();
    QString failures = tests.isEmpty() ? "no tests: " + processResult.errors : QByteArray();
    for (const QJsonValue test : tests) {
        if (test["result"] != "passed")
            failures += test["id"].toString() + ": " + test["message"].toString() + '\n';
    }
    return failures;
}

void createVirtualEnvironment(const TestDirectory &project, const QByteArray &pthContent)
{
    runTool({.arguments = {python, "-m", "venv", "--without-pip", "--system-site-packages",
                           project.getPath(".venv")}},
            "python3", {});
    const QString version = listDirectory(project.getPath(".venv/lib")).first();
    project.writeFile(".venv/lib/" + version + "/site-packages/editable.pth", pthContent);
}

bool isProcessRunning(const QByteArray &processId)
{
    QFile status("/proc/" + processId + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

class SandboxTest : public QObject
{
    Q_OBJECT

    std::optional<ScopedVariable> m_mode;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char *mode : {"namespace", "landlock"}) {
            const ScopedVariable variable("FAULTLINE_SANDBOX", mode);
            if (const QString error = captureError(detectSandboxMode); error == "no error")
                QTest::newRow(mode) << mode;
            else
                qWarning("Not tested: %s", qPrintable(error));
        }
    }

    void init()
    {
        QFETCH_GLOBAL(QString, mode);
        m_mode.emplace("FAULTLINE_SANDBOX", mode);
    }

    void protectsProjectFilesFromMutants()
    {
        const TestDirectory project{
            {"cleaner.py", "def clean(root):\n"
                           "    for path in (root / 'data').iterdir():\n"
                           "        if path.suffix == '.tmp':\n"
                           "            path.unlink()\n"},
            {"test_cleaner.py",
             "from pathlib import Path\n"
             "import cleaner\n"
             "def test_clean():\n"
             "    root = next(p for p in Path(__file__).parents if (p / '.git').exists())\n"
             "    cleaner.clean(root)\n"
             "    assert (root / 'data/tracked.txt').exists()\n"},
            {"data/tracked.txt", "tracked"},
            {"faultline.toml", "runner = 'pytest'\n"}};
        project.commitAll();
        project.writeFile("data/uncommitted.txt", "uncommitted");
        const auto before = readTree(project.getPath());
        QCOMPARE(collectFailures(project), "");
        VERIFY_CONTAINS(joinFieldValues(captureJson(project, "mutate")["mutants"], "status"),
                        "killed");
        QCOMPARE(readTree(project.getPath()), before);
    }

    void blocksProjectWritesThroughAbsolutePaths()
    {
        // The path is assembled at run time, so that Faultline cannot translate it.
        const TestDirectory project{{"data.txt", "kept"}};
        const QString path = project.getPath("data.txt").toUtf8().toBase64();
        project.writeFile(
            "faultline.toml",
            buildCommandConfig({"f=$(echo " + path +
                                    " | base64 -d); test -e \"$f\" && "
                                    "{ echo lost > \"$f\"; rm \"$f\"; touch \"$f.new\"; true; }",
                                "mktemp"}));
        const auto before = readTree(project.getPath());
        QCOMPARE(collectFailures(project), "");
        QCOMPARE(readTree(project.getPath()), before);
    }

    void runsGitOnPrivateRepository_data()
    {
        QTest::addColumn<QString>("directory");
        QTest::newRow("repository") << ".";
        QTest::newRow("subdirectory") << "app";
        QTest::newRow("linked work tree") << "../linked";
        QTest::newRow("subdirectory of a linked work tree") << "../linked/app";
    }

    void runsGitOnPrivateRepository()
    {
        QFETCH(QString, directory);
        const QByteArray config = buildCommandConfig(
            {"test \"$(git describe --tags)\" = v1 && git log -1 --format=%s | grep test",
             "git status --porcelain >&2; test \"$(git status --porcelain | wc -l)\" = 1",
             "git checkout edited.txt && grep committed edited.txt && git diff-index --quiet HEAD",
             "git -c user.name=a -c user.email=a@b.test commit --allow-empty -m x && git tag v2",
             "rm -f \"$(git rev-parse --show-toplevel)/top.txt\"; git clean -fdx :/; git gc; :"});
        const TestDirectory project{{"top.txt", "top"},
                                    {"other/a.txt", "a"},
                                    {"edited.txt", "committed"},
                                    {"app/edited.txt", "committed"},
                                    {"faultline.toml", config},
                                    {"app/faultline.toml", config},
                                    {".gitignore", "faultline/\n"}};
        createSymbolicLink("edited.txt", project.getPath("link"));
        project.commitAll();
        project.runGit({"tag", "v1"});
        project.runGit({"worktree", "add", "--quiet", "../linked"});
        project.writeFile(directory + "/edited.txt", "edited");
        const auto before = readTree(project.getPath(".."));
        const ProcessResult result = runProcess(
            {.arguments = {QCoreApplication::applicationDirPath() + "/faultline", "collect"},
             .workingDirectory = project.getPath(directory)},
            {});
        QVERIFY2(result.hasSucceeded(), result.output + result.errors);
        QCOMPARE(readTree(project.getPath("..")), before);
    }

    // Uses sandbox mode "none", in which no write protection blocks Faultline's git commands.
    void preservesGitIndexWhenPreparingCopy()
    {
        const ScopedVariable mode("FAULTLINE_SANDBOX", "none");
        const TestDirectory project{{"top.txt", "top"},
                                    {"app/a.txt", "a"},
                                    {"app/faultline.toml", buildCommandConfig({"true"})}};
        project.commitAll();
        const QByteArray index = readFile(project.getPath(".git/index"));
        QVERIFY(runProcess({.arguments = {QCoreApplication::applicationDirPath() + "/faultline",
                                          "collect"},
                            .workingDirectory = project.getPath("app")},
                           {})
                    .hasSucceeded());
        QCOMPARE(readFile(project.getPath(".git/index")), index);
    }

    void runsGitInSubmodule()
    {
        const TestDirectory library{{"library.txt", "library"}};
        library.commitAll();
        const TestDirectory project{
            {"faultline.toml",
             buildCommandConfig({"cd sub && test -z \"$(git status --porcelain)\" "
                                 "&& git rm -q library.txt"})}};
        project.commitAll();
        project.runGit(
            {"-c", "protocol.file.allow=always", "submodule", "add", library.getPath(), "sub"});
        project.commitAll();
        const auto before = readTree(project.getPath());
        QCOMPARE(collectFailures(project), "");
        QCOMPARE(readTree(project.getPath()), before);
    }

    void hidesWorkspaceFromPytestDiscovery()
    {
        const TestDirectory project{{"pytest.ini", "[pytest]\nnorecursedirs = other\n"},
                                    {"tests/conftest.py", ""},
                                    {"tests/test_a.py", "def test_a(): pass\n"},
                                    {"faultline/format", "1\n"},
                                    {"faultline/cache/.work/source/tests/conftest.py", ""},
                                    {"faultline/cache/.work/source/tests/test_a.py", ""}};
        QCOMPARE(collectFailures(project), "");
        QVERIFY(!QFile::exists(project.getPath("faultline/cache")));
        const ProcessResult pytestResult = runProcess(
            {.arguments = {python, "-m", "pytest"}, .workingDirectory = project.getPath()}, {});
        VERIFY_CONTAINS(QString(pytestResult.output), "1 passed");
    }

    void usesProjectPathsInTestIds()
    {
        const TestDirectory project{{"data/a.txt", "a"},
                                    {"test_data.py",
                                     "from pathlib import Path\n"
                                     "import pytest\n"
                                     "@pytest.mark.parametrize('path', [str(p) for p in "
                                     "(Path(__file__).parent / 'data').iterdir()])\n"
                                     "def test_file(path):\n"
                                     "    assert Path(path).read_text() == 'a'\n"}};
        const QString id = joinFieldValues(captureJson(project, "collect")["tests"], "id");
        const ProcessResult pytestResult = runProcess(
            {.arguments = {python, "-m", "pytest", id}, .workingDirectory = project.getPath()}, {});
        VERIFY_CONTAINS(QString(pytestResult.output), "1 passed");
        project.writeFile("data/a.txt", "b");
        QCOMPARE(joinFieldValues(captureJson(project, "run")["tests"], "result"), "failed");

        const TestDirectory cmake{{"CMakeLists.txt",
                                   "cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\n"
                                   "enable_testing()\n"
                                   "add_test(NAME \"${CMAKE_SOURCE_DIR}/x\" COMMAND true)\n"}};
        QCOMPARE(joinFieldValues(captureJson(cmake, "collect")["tests"], "id"), cmake.getPath("x"));
    }

    void redirectsEditableInstallsToCopy_data()
    {
        QTest::addColumn<QString>("pthContent");
        QTest::newRow("path") << "%1\n";
        QTest::newRow("finder")
            << "import sys, importlib.util as u; sys.meta_path.append(type('F', (), {'find_spec': "
               "lambda self, name, *rest, u=u: u.spec_from_file_location(name, '%1/' + name + "
               "'.py') "
               "if name in ('twice', 'generated') else None})())\n";
    }

    void redirectsEditableInstallsToCopy()
    {
        QFETCH(QString, pthContent);
        const TestDirectory project{
            {"lib/twice.py", "import generated\n"
                             "def twice(x):\n    return x * generated.FACTOR\n"},
            {"lib/generated.py", "FACTOR = 2\n"},
            {".gitignore", "generated.py\n.venv\n"},
            {"tests/test_twice.py",
             "import subprocess, sys, twice\n"
             "def test_twice():\n"
             "    assert twice.twice(3) == 6\n"
             "def test_child():\n"
             "    child = subprocess.check_output([sys.executable, '-c', 'import "
             "twice; print(twice.__file__)'])\n"
             "    assert child.decode().strip() == twice.__file__\n"}};
        project.commitAll();
        createVirtualEnvironment(project, pthContent.arg(project.getPath("lib")).toUtf8());
        QCOMPARE(collectFailures(project), "");
        const QJsonValue mutants = captureJson(project, "mutate");
        QVERIFY(!mutants["mutants"].toArray().isEmpty());
        QCOMPARE(mutants["score"], QJsonValue(1));
        project.writeFile("lib/generated.py", "FACTOR = 30\n");
        VERIFY_CONTAINS(captureText(project, "select"), "test_twice");
    }

    void tracksUnversionedInputs_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("changedPath");
        QTest::newRow("read") << "grep old ../common/data.txt" << "common/data.txt";
        QTest::newRow("looked at") << "test -s ../common/data.txt" << "common/data.txt";
        QTest::newRow("listed") << "ls ../common" << "common/new.txt";
        QTest::newRow("missing") << "test ! -e ../new.txt" << "new.txt";
        QTest::newRow("ignored") << "grep old \"$DATA_PATH/data.txt\"" << "app/ignored/data.txt";
        QTest::newRow("environment file") << "grep old .env" << "app/.env";
    }

    void tracksUnversionedInputs()
    {
        QFETCH(QString, command);
        QFETCH(QString, changedPath);
        const TestDirectory project{
            {"common/data.txt", "old"},
            {"app/ignored/data.txt", "old"},
            {"app/faultline.toml", "build = 'true'\n" + buildCommandConfig({command})},
            {"app/.env", "old"},
            {"app/.gitignore", "ignored/\n.env\n"}};
        const ScopedVariable data("DATA_PATH", project.getPath("app/ignored"));
        project.commitAll();
        const auto runInApp = [&](const QString &command) {
            return runProcess(
                {.arguments = {QCoreApplication::applicationDirPath() + "/faultline", command},
                 .workingDirectory = project.getPath("app")},
                {});
        };
        QVERIFY(runInApp("collect").hasSucceeded());
        project.writeFile("unrelated/a.txt", "");
        QCOMPARE(runInApp("select").output, "");
        project.writeFile(changedPath, "");
        QCOMPARE(runInApp("select").output, "t0\n");
    }

    void terminatesTestsWhenFaultlineIsKilled()
    {
        const TemporaryDirectory output;
        const QString file = output.getPath("ids");
        writeScratchFile(file, "");
        const TestDirectory project{
            {"faultline.toml", buildCommandConfig({"(setsid sleep 300 & echo $! $$ >> " + file +
                                                   "); exec sleep 300"})}};
        QByteArrayList processIds;
        {
            Process faultline({.arguments = {QCoreApplication::applicationDirPath() + "/faultline",
                                             "-C", project.getPath(), "collect"}});
            while (!readFile(file).endsWith('\n'))
                QVERIFY(faultline.pollOutput({}));
            processIds = readFile(file).trimmed().split(' ');
            QCOMPARE(std::ranges::count_if(processIds, isProcessRunning), 2);
        }
        QTRY_VERIFY(std::ranges::none_of(processIds, isProcessRunning));
    }

    void enforcesCacheSizeLimit()
    {
        const TemporaryDirectory cache;
        const ScopedVariable location("XDG_CACHE_HOME", cache.getPath());
        const ScopedVariable limit("FAULTLINE_CACHE_GB", "0.0025");
        const std::array<TestDirectory, 3> projects;
        for (const TestDirectory &project : projects) {
            project.writeFile("faultline.toml", buildCommandConfig({"true"}));
            project.writeFile("data.bin", QByteArray(1'000'000, 'x'));
            QCOMPARE(collectFailures(project), "");
        }
        QCOMPARE(captureJson(projects[0], "cache")["workspaces"], QJsonValue(2));
        const Workspace activeWorkspace(projects[2].getPath());
        QVERIFY(QFile::exists(activeWorkspace.getSourceDirectory() + "/data.bin"));
        QCOMPARE(captureJson(projects[0], "cache --clear")["workspaces"], QJsonValue(1));
    }

    void keepsCacheAndTemporaryFilesOutsideProject()
    {
        const TestDirectory project{{"tmp/.keep", ""},
                                    {"faultline.toml", buildCommandConfig({"mktemp"})}};
        const ScopedVariable cache("XDG_CACHE_HOME", project.getPath(".cache"));
        const ScopedVariable temporary("TMPDIR", project.getPath("tmp"));
        const auto before = readTree(project.getPath());
        QCOMPARE(collectFailures(project), "");
        QCOMPARE(readTree(project.getPath()), before);
        QVERIFY(!QFile::exists(project.getPath(".cache")));
        Workspace(project.getPath()).markDiscarded();
    }
};

FAULTLINE_TEST(SandboxTest);
#include "SandboxTest.moc"
