#include "support/Testing.h"

#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "core/Process.h"
#include "formats/spreadsheet/Sheet.h"
#include "formats/testcases/TestMatrixFile.h"
#include "workflow/execution/Run.h"
#include "workflow/selection/Changes.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

constexpr const char *programSource =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "int twice(int x)\n{\n    return 2 * x;\n}\n"
    "int main(int argc, char **argv)\n{\n"
    "    if (!strcmp(argv[1], \"hang\"))\n        for (;;);\n"
    "    if (!strcmp(argv[1], \"crash\"))\n        abort();\n"
    "    if (!strcmp(argv[1], \"env\"))\n        return !getenv(\"MODE\");\n"
    "    if (!strcmp(argv[1], \"make\"))\n        return !fopen(\"made\", \"w\");\n"
    "    if (!strcmp(argv[1], \"need\"))\n        return !fopen(\"made\", \"r\");\n"
    "    int x = 0;\n    scanf(\"%d\", &x);\n    printf(\"%d\\n\", twice(x));\n    return "
    "atoi(argv[1]);\n}\n";

QString formatSuiteOutcomes(const Project &project)
{
    QStringList parts;
    for (const TestCase &test : project.suite)
        parts << test.id + ':' + getOutcomeId(test.outcome);
    return parts.join(' ');
}

} // namespace

class CollectTest : public QObject
{
    Q_OBJECT

private slots:
    void collectsCTestProjectWithoutConfiguration()
    {
        const TestDirectory directory{
            {"src/p.c", programSource},
            {"build/CMakeCache.txt", ""},
            {"CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.20)\nproject(p "
             "C)\nadd_compile_options(-O2)\nadd_executable(p src/p.c)\nenable_testing()\n"
             "file(WRITE ${PROJECT_SOURCE_DIR}/generated.txt x)\n"
             "macro(check name argument)\n add_test(NAME ${name} COMMAND p ${argument})\n "
             "set_tests_properties(${name} PROPERTIES LABELS l ${ARGN})\nendmacro()\n"
             "check(passes 0)\ncheck(fails 1)\ncheck(inverted 1 WILL_FAIL ON)\ncheck(pattern 1 "
             "PASS_REGULAR_EXPRESSION ^0)\n"
             "check(forbidden 0 FAIL_REGULAR_EXPRESSION 0)\ncheck(skips 7 SKIP_RETURN_CODE "
             "7)\ncheck(off 1 DISABLED ON)\n"
             "check(env env ENVIRONMENT MODE=a)\ncheck(user need FIXTURES_REQUIRED f)\ncheck(setup "
             "make FIXTURES_SETUP f)\n"
             "check(hangs hang TIMEOUT 0.5)\ncheck(crashes crash)\nadd_test(NAME absent COMMAND "
             "nothing-of-this-name)\n"}};
        const Hash before = readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint();
        QSet<QString> steps;
        std::mutex mutex;
        const Project project = collectBaseline(directory.getPath(), {},
                                                {{},
                                                 [&](const Progress &progress) {
                                                     const std::scoped_lock lock(mutex);
                                                     steps << progress.step;
                                                 }})
                                    .project;
        QCOMPARE(formatSuiteOutcomes(project),
                 "passes:passed fails:failed inverted:passed pattern:passed forbidden:failed "
                 "skips:skipped off:skipped env:passed "
                 "user:passed setup:passed hangs:error crashes:error absent:error");
        QVERIFY(steps.contains("Running tests"));
        VERIFY_CONTAINS(project.suite[*project.suite.findTest("hangs")].message, "time limit");
        VERIFY_CONTAINS(project.suite[*project.suite.findTest("crashes")].message, "crashed");
        QCOMPARE(readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint(), before);
        QCOMPARE(project.buildFailureFaults()->columns.size(), 5);

        // The selection contains the failed tests, the changed setup test and the test that depends
        // on it.
        directory.replaceText("src/p.c", "\"made\", \"w\"", "\"other\", \"w\"");
        QCOMPARE(
            project.suite.getIds(selectTests(project, {}, {}).selectedIn(project.suite)).join(' '),
            "fails forbidden user setup hangs crashes absent");
    }

    void collectsCommandTestsAndFaultyVersions()
    {
        const TestDirectory directory{
            {"p.c", programSource},
            {"in", "4"},
            {"out", "8\r\n"},
            {"faultline.toml",
             "build = 'gcc -O2 -o p p.c'\ntest = [{id = 'zero', command = './p 0', "
             "expected = '0'},\n"
             "{id = 'files', command = './p 0', input_file = 'in', expected_file = "
             "'out'}, {id = 'status', command = './p 3', exit_status = 3},\n"
             "{id = 'wrong', command = './p 0', input = '1', expected = '3'}, {id "
             "= 'crash', command = './p crash; exit $?'},\n"
             "{id = 'lost', command = './p 0', input_file = 'none'}]"}};
        directory.replaceText("p.c", "2 * x", "2 * x + 1");
        directory.commitAll();
        directory.replaceText("p.c", "2 * x + 1", "2 * x");
        const TestDirectory faulty{
            {"square/p.c", QByteArray(programSource).replace("2 * x", "x * x")},
            {"same/p.c", programSource}};
        const auto [project, record, warnings] = collectBaseline(
            directory.getPath(), {faulty.getPath("square"), "HEAD", faulty.getPath("same")}, {});
        QCOMPARE(formatSuiteOutcomes(project),
                 "zero:passed files:passed status:passed wrong:failed crash:error lost:error");
        QCOMPARE(project.suite[3].message, "output line 1 is “2” instead of “3”");
        QCOMPARE(writeCsv(buildMatrixRows(*project.faults)),
                 "test,HEAD,same,square\nzero,x,,\nfiles,x,,x\nstatus,,,\nwrong,,,\ncrash,,,\nlost,"
                 ",,\n");
        QCOMPARE(warnings, QStringList{"No test reveals the fault in same."});
        QCOMPARE(collectBaseline(directory.getPath(), {}, {}).project.faults->columns.size(), 3);
    }

    void rebuildsExistingBinaries()
    {
        const TestDirectory directory{
            {"p.c", programSource},
            {"Makefile", "z: p.c\n\t$(CC) -o z p.c\n"},
            {"faultline.toml", "build = 'make'\ntest = [{id = 'a', command = './z 0'}]"}};
        runTool({.arguments = {"make"}, .workingDirectory = directory.getPath()}, "make", {});
        for (int iteration = 0; iteration < 2; ++iteration)
            QVERIFY(collectBaseline(directory.getPath(), {}, {}).project.suite[0].hasCoverage);
    }

    void recordsFunctionsThatExitUnderClang()
    {
        const TestDirectory directory{
            {"p.c", "#include <stdlib.h>\nint n;\nint d(void) { exit(0); }\nint f(void)\n{\nn = "
                    "5;\nwhile (d()) {\ndo {\nif (d());\nreturn 1;\n} while (n && "
                    "d());\ncontinue;\n}\nreturn n;\n}\nint main(void) { return f(); }\n"},
            {"faultline.toml",
             "build = 'clang-22 -o p p.c'\ntest = [{id = 'a', command = './p'}]"}};
        const Project project = collectBaseline(directory.getPath(), {}, {}).project;
        directory.replaceText("p.c", "n = 5", "n = 6");
        QCOMPARE(selectTests(project, {}, {}).countTests(TestClass::Retestable), 1U);
    }

    void selectsAllTestsIfBuildTimeCodeChanges()
    {
        const TestDirectory directory{
            {"gen.c", "#include <stdio.h>\nint main(void)\n{\n    puts(\"int "
                      "main(void) { return 0; }\");\n}\n"},
            {"faultline.toml", "build = 'cc -o gen gen.c && ./gen > p.c && cc -o p "
                               "p.c'\ntest = [{id = 'a', command = './p'}]"}};
        const Project project = collectBaseline(directory.getPath(), {}, {}).project;
        QCOMPARE(selectTests(project, {}, {}).countTests(TestClass::Retestable), 0U);
        directory.replaceText("gen.c", "return 0", "return 1");
        VERIFY_CONTAINS(selectTests(project, {}, {}).classifications[0].reason.formatText(),
                        "outside any one test");
    }

    void preservesResultsIfCollectionFails()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        const QByteArray before = readFile(directory.getPath("faultline/results.sqlite"));
        const TestDirectory faulty{{"avg.c", "not C"}};
        VERIFY_CONTAINS(
            captureError([&] { collectBaseline(directory.getPath(), {faulty.getPath()}, {}); }),
            "Faulty version my café: The build failed");
        VERIFY_CONTAINS(
            captureError([&] { collectBaseline(directory.getPath(), {"nowhere"}, {}); }),
            "neither a directory nor a git revision");

        std::stop_source stopSource;
        const auto requestStopWhenTestsStart = [&](const Progress &progress) {
            progress.step == "Running tests" && stopSource.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(OperationCanceled, collectBaseline(directory.getPath(), {},
                                                                    {stopSource.get_token(),
                                                                     requestStopWhenTestsStart}));

        directory.replaceText("avg.c", "count++;", "count++");
        VERIFY_CONTAINS(captureError([&] { collectBaseline(directory.getPath(), {}, {}); }),
                        "avg.c:24:");
        QCOMPARE(readFile(directory.getPath("faultline/results.sqlite")), before);
    }

    void killsProcessGroupOnTimeout()
    {
        const ProcessResult processResult =
            runProcess({.arguments = {"sh", "-c", "sleep 100 & echo $!; yes >&2"},
                        .timeoutSeconds = 0.3,
                        .outputLimit = 1000},
                       {});
        QCOMPARE(processResult.exitKind, ProcessResult::ExitKind::TimedOut);
        QCOMPARE(processResult.errors.size(), 1000);
        const auto isChildRunning = [&] {
            QFile status("/proc/" + processResult.output.trimmed() + "/stat");
            return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
        };
        QTRY_VERIFY(!isChildRunning());
    }
};

FAULTLINE_TEST(CollectTest);
#include "CollectTest.moc"
