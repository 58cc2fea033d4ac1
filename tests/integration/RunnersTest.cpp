#include "support/Fixture.h"

#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "workflow/project/ProjectConfig.h"

#include <QRegularExpression>

using namespace faultline;
using namespace faultline::testing;

namespace {

QString captureOutcomes(const std::function<RunResult()> &run)
{
    QStringList outcomes;
    const QString error = captureError([&] {
        for (const RunRecord::TestEntry &line : run().record.entries)
            outcomes << line.test + ':' + getOutcomeId(line.outcome);
    });
    outcomes.sort();
    return error == "no error" ? outcomes.join(' ') : error;
}

QString collectOutcomes(const TestDirectory &directory)
{
    return captureOutcomes([&] { return collectBaseline(directory.getPath(), {}, {}); });
}

QString runAndGetOutcomes(const TestDirectory &directory)
{
    return captureOutcomes([&] { return runSelectedTests(directory.getPath(), {}, {}); });
}

} // namespace

class RunnersTest : public QObject
{
    Q_OBJECT

private slots:
    void discoversCasesInsideOneCTestEntry()
    {
        const TestDirectory directory;
        unpackFixture("frameworks", directory);
        const Hash originalFingerprint =
            readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint();
        QCOMPARE(collectOutcomes(directory),
                 "Both/Signs.Square/0:passed Both/Signs.Square/1:passed Sums.Adds:passed "
                 "Sums.DISABLED_Off:skipped Sums.NeedsTheOneBefore:passed "
                 "Sums.Skips:skipped Sums::adds:passed Sums::negative:passed adds, with a "
                 "comma:passed negative:passed");
        QCOMPARE(readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint(),
                 originalFingerprint);
        directory.replaceText("sums.cpp", "return -1", "return -2");
        QCOMPARE(runAndGetOutcomes(directory),
                 "Both/Signs.Square/0:failed Sums.NeedsTheOneBefore:failed "
                 "Sums::negative:failed negative:failed");
    }

    void selectsByBlockUnderClang()
    {
        const TestDirectory directory;
        unpackFixture("frameworks", directory);
        directory.replaceText("tests/google.cpp", "TEST(Sums, NeedsTheOneBefore)", "void unused()");
        qputenv("CXX", "clang++-22");
        const auto restore = qScopeGuard([] { qunsetenv("CXX"); });
        VERIFY_CONTAINS(collectOutcomes(directory), "Sums.Adds:passed");
        directory.replaceText("sums.cpp", "return -1", "return -2");
        QCOMPARE(runAndGetOutcomes(directory), "Both/Signs.Square/0:failed");
    }

    void runsJUnitWithoutBuildTool()
    {
        const TestDirectory directory;
        unpackFixture("junit", directory);
        QFile::remove(directory.getPath("pom.xml"));
        QFile::remove(directory.getPath("build.gradle"));
        QFile::rename(directory.getPath("later/NewTest.java"),
                      directory.getPath("src/test/java/shop/NewTest.java"));
        QCOMPARE(
            collectOutcomes(directory),
            "shop.NewTest#each:passed shop.NewTest#exits:error shop.NewTest#fails:failed "
            "shop.NewTest$Inner#prepared:passed "
            "shop.OldTest#negative:passed shop.OldTest#positive:passed shop.SlowTest#off:skipped");
        directory.replaceText("src/test/java/shop/NewTest.java", "System.exit(3);", "");
        directory.replaceText("src/main/java/shop/Sums.java", "return -1", "return -2");
        QCOMPARE(formatOutcomes(runSelectedTests(directory.getPath(),
                                                 {.order = OrderRequest{"reverse", {}}}, {})
                                    .record)
                     .split(' ')
                     .filter("negative")
                     .size(),
                 1);
        const Suite suite = loadProject(directory.getPath()).suite;
        QCOMPARE(suite[*suite.findTest("shop.NewTest$Inner#prepared")].outcome, Outcome::Failed);
        QCOMPARE(suite[*suite.findTest("shop.NewTest#exits")].outcome, Outcome::Passed);
        VERIFY_CONTAINS(suite[*suite.findTest("shop.NewTest#fails")].message, "as planned");
    }

    void runsJUnitWithBuildTool_data()
    {
        QTest::addColumn<bool>("isMaven");
        QTest::newRow("Maven") << true;
        QTest::newRow("Gradle") << false;
    }

    void runsJUnitWithBuildTool()
    {
        QFETCH(bool, isMaven);
        const TestDirectory directory;
        const TemporaryDirectory home;
        unpackFixture("junit", directory);
        QFile::remove(directory.getPath(isMaven ? "build.gradle" : "pom.xml"));
        Config config = detectConfig(directory.getPath()).config;
        QCOMPARE(config.javaBuild, isMaven ? Config::JavaBuild::Maven : Config::JavaBuild::Gradle);
        config.buildOptions = {"--offline",
                               (isMaven ? "-Dmaven.repo.local=" : "--gradle-user-home=") +
                                   home.getPath("repository")};
        initProject(directory.getPath(), config);
        if (isMaven) {
            // Debian's own repository has dangling links, which only make the copy incomplete.
            runProcess(
                {.arguments = {"cp", "-rL", "/usr/share/maven-repo", home.getPath("repository")}},
                {});
            for (const QRegularExpressionMatch &match : QRegularExpression("@(.*)@").globalMatch(
                     QString(readFile(directory.getPath("pom.xml")))))
                directory.replaceText("pom.xml", match.captured().toUtf8(),
                                      QDir("/usr/share/maven-repo/" + match.captured(1))
                                          .entryList({"[0-9]*.[0-9]*"})
                                          .last()
                                          .toUtf8());
        }
        QCOMPARE(collectOutcomes(directory),
                 "shop.OldTest#negative:passed shop.OldTest#positive:passed");
        directory.replaceText("src/main/java/shop/Sums.java", "return -1", "return -2");
        QCOMPARE(getSelectedIds(selectTests(loadProject(directory.getPath()), {}, {})),
                 QStringList{"shop.OldTest#negative"});
    }

    void recoversFromPytestCrashesAndTimeouts()
    {
        const TestDirectory directory{
            {"faultline.toml", "runner = 'pytest'\ntimeout = 2"},
            {"src/sums/__init__.py", "def sign(a):\n    return -1 if a < 0 else 1\n"},
            {"tests/test_broken.py", "import absent\n"},
            {"tests/test_a.py",
             "import os, time, pytest, sums\n@pytest.mark.parametrize('text', ['a|b', 'c::d "
             "e'])\ndef test_ids(text): assert sums.sign(1)\n"
             "def test_dies(): os._exit(1)\ndef test_hangs(): time.sleep(100)\ndef test_reads(): "
             "input()\n"
             "@pytest.mark.xfail\ndef test_expected(): assert False\n"
             "def test_flaky():\n    assert os.path.exists('seen') or os.mkdir('seen')\n"
             "def test_set_up(absent): pass\n"}};
        QCOMPARE(collectOutcomes(directory).remove("tests/test_a.py::test_"),
                 "dies:error expected:skipped flaky:flaky hangs:error ids[a|b]:passed ids[c::d "
                 "e]:passed reads:failed set_up:error tests/test_broken.py:error");
    }

    void preservesOrderInWorkers_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pytest")
            << "" << "test_b.py::test_z:passed test_a.py::test_y:passed test_a.py::test_x:passed";
        QTest::newRow("JUnit") << "junit"
                               << "shop.OldTest#positive:passed shop.OldTest#negative:passed";
    }

    void preservesOrderInWorkers()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, expected);
        const TestDirectory directory;
        if (fixture.isEmpty()) {
            directory.writeFile("test_a.py", "def test_x(): pass\ndef test_y(): pass\n");
            directory.writeFile("test_b.py", "def test_z(): pass\n");
        } else {
            unpackFixture(fixture, directory);
            QFile::remove(directory.getPath("src/test/java/shop/SlowTest.java"));
            initProject(directory.getPath(),
                        detectConfig(directory.getPath(),
                                     {"/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar"})
                            .config);
        }
        QCOMPARE(formatOutcomes(runSelectedTests(directory.getPath(),
                                                 {.order = OrderRequest{"reverse", {}}}, {})
                                    .record),
                 expected);
    }

    void selectsTestsIfAccessLogIsNotLoaded()
    {
        // A statically linked launcher that starts Python without LD_PRELOAD.
        const TestDirectory tools{{"python.c",
                                   "#include <stdlib.h>\n#include <unistd.h>\n"
                                   "int main(int argc, char **argv) { unsetenv(\"LD_PRELOAD\"); "
                                   "return execv(\"/usr/bin/python3\", argv); }\n"}};
        runTool({.arguments = {"cc", "-static", "-o", tools.getPath("python"),
                               tools.getPath("python.c")}},
                "cc", {});
        const TestDirectory directory{
            {"faultline.toml", "python = '" + tools.getPath("python").toUtf8() + '\''},
            {"lib.py", "def get_value():\n    return 1\n"},
            {"test_a.py", "import lib\ndef test_x(): assert lib.get_value() == 1\n"}};
        QCOMPARE(collectOutcomes(directory), "test_a.py::test_x:passed");
        directory.writeFile("lib.py", "def get_value():\n    return 2\n");
        QCOMPARE(runAndGetOutcomes(directory), "test_a.py::test_x:failed");
    }

    void reportsMissingTool()
    {
        const TestDirectory directory{{"faultline.toml", "python = 'env/bin/python3'"},
                                      {"test_a.py", "def test_x(): pass\n"}};
        runTool({.arguments = {"/usr/bin/python3", "-m", "venv", "--without-pip",
                               directory.getPath("env")}},
                "python3", {});
        VERIFY_CONTAINS(collectOutcomes(directory), "-m pip install pytest coverage");
        const TestDirectory java{{"src/test/java/A.java", "class A {}"}};
        qputenv("JAVA_HOME", java.getPath().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("JAVA_HOME"); });
        VERIFY_CONTAINS(collectOutcomes(java), "javac is not installed");
    }
};

FAULTLINE_TEST(RunnersTest);
#include "RunnersTest.moc"
