#include "support/Testing.h"

#include "analysis/cfg/BasisPaths.h"
#include "core/Files.h"
#include "workflow/execution/Run.h"
#include "workflow/project/CoverageReport.h"
#include "workflow/selection/Changes.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

// Creates and collects a program whose tests 0, 1 and 2 pass their id to the function `f` in
// `source`.
void collectFunctionCoverage(const TestDirectory &directory, const QByteArray &source)
{
    directory.writeFile(
        "p.c", "#include <setjmp.h>\n#include <stdlib.h>\n#include <unistd.h>\n#include "
               "<sys/wait.h>\nint n;\n" +
                   source +
                   "\nint main(int c, char **v)\n{\n    f(atoi(v[c - 1]));\n    return 0;\n}\n");
    directory.writeFile("faultline.toml",
                        "build = 'cc -o p p.c'\ntest = [{id = 0, command = './p 0'}, "
                        "{id = 1, command = './p 1'}, {id = 2, command = './p 2'}]");
    collectBaseline(directory.getPath(), {}, {});
}

QString formatSelection(const TestDirectory &directory, const QString &base = {})
{
    QStringList ids;
    for (const TestClassification &classification :
         selectTests(loadProject(directory.getPath()), base, {}).classifications) {
        if (classification.testClass != TestClass::Reusable)
            ids << classification.test +
                       (classification.testClass == TestClass::Obsolete ? "(obsolete)" : "");
    }
    return ids.join(' ');
}

} // namespace

class SelectionTest : public QObject
{
    Q_OBJECT

private slots:
    void selectsTestsOfGuessingGameExample()
    {
        const TestDirectory directory;
        directory.copyExample("guessing-game");
        const Project project = loadProject(directory.getPath());
        const Changes changes = selectTests(project, {}, {});
        const FunctionDiff &main = changes.diff.functions.at(0);
        QCOMPARE(main.blocks.size(), 9U);
        for (Index block = 0; block < 9; ++block)
            QCOMPARE(main.blocks[block].change, block == 0 ? Change::Modified : Change::Unchanged);
        QCOMPARE(formatSelection(directory), "1 2 3");

        const GraphCoverage graphCoverage(*main.before, project.results.baseline->coverage);
        QStringList blocksByTest(3);
        for (Index block = 0; block < 9; ++block) {
            for (const Index test :
                 graphCoverage.findCoveringTests(graphCoverage.getBlockEntity(block)))
                blocksByTest[test] += main.before->getNodeId(block);
        }
        QCOMPARE(blocksByTest, QStringList({"ABCGHI", "ABCDEGHI", "ABCDFGHI"}));

        const QByteArray baselineSource =
            project.results.baseline->snapshot.files.at("guess.c").content;
        directory.writeFile("guess.c", baselineSource);
        QCOMPARE(formatSelection(directory), "");
        directory.replaceText("guess.c", "guess > secret", "guess >= secret");
        QCOMPARE(formatSelection(directory), "2 3");
        directory.writeFile("guess.c", QByteArray(baselineSource).replace("Smaller", "Lower"));
        QCOMPARE(formatSelection(directory), "2");
    }

    void selectsTestsOfAvgExample()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        QCOMPARE(formatSelection(directory), "t2");
        const QByteArray baselineSource =
            loadProject(directory.getPath()).results.baseline->snapshot.files.at("avg.c").content;
        const auto selectAfterEdit = [&](const QByteArray &before, const QByteArray &replacement) {
            directory.writeFile("avg.c", QByteArray(baselineSource).replace(before, replacement));
            return formatSelection(directory);
        };
        QCOMPARE(selectAfterEdit("count++;", ""), "t3");
        QCOMPARE(selectAfterEdit("n < 0", "n <= 0"), "t2 t3");
        QCOMPARE(selectAfterEdit("int count = 0;", "fflush(in); int count = 0;"), "t1 t2 t3");
    }

    void selectsTestsAffectedByEdit_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        const auto wrapInFunction = [](const QString &body) {
            return "void f(int x)\n{\n" + body + "\n}\n";
        };
        QTest::newRow("one-line if")
            << wrapInFunction("if (x == 1) n = 5;\nn++;") << "n = 5" << "n = 6" << "1";
        QTest::newRow("one-line if with braces")
            << wrapInFunction("if (x == 1) { n = 5; }\nn++;") << "n = 5" << "n = 6" << "1";
        QTest::newRow("one-line return")
            << wrapInFunction("if (x == 1) return;\nn = 5;") << "n = 5" << "n = 6" << "0 2";
        QTest::newRow("else added to a one-line if")
            << wrapInFunction("if (x == 1) n = 5;\nn++;") << "5;" << "5; else n = 6;" << "0 2";
        QTest::newRow("else added")
            << wrapInFunction("if (x == 1)\n n = 5;\nn++;") << "5;" << "5; else n = 6;" << "0 2";
        QTest::newRow("a scope that ends on the line")
            << wrapInFunction("if (n == 0)\n{ int y; n = &y == 0; if (x == 1) { n = 5; } }\nn++;")
            << "n = 5; }"
            << "n = 5; } else n = 6;" << "0 1 2";
        QTest::newRow("one-line loop")
            << wrapInFunction("for (int i = 0; i < x; i++) n += 5;\nn++;") << "+= 5" << "+= 6"
            << "1 2";
        QTest::newRow("continue") << wrapInFunction(
                                         "while (x--) {\nif (x == 0)\n continue;\nn = 5;\n}")
                                  << "n = 5" << "n = 6" << "2";
        QTest::newRow("new case") << wrapInFunction("switch (x) {\ncase 0:\n n = 5;\n break;\n}")
                                  << "case 0:" << "case 2: n = 1; break; case 0:" << "1 2";
        QTest::newRow("lost break")
            << wrapInFunction("switch (x) {\ncase 0:\n n = 5;\n break;\ncase 1:\n n = 7;\n}")
            << "break;" << ""
            << "0";
        QTest::newRow("macro with a loop")
            << "#define TWICE() for (int i = 0; i < 3; i++) n++\n" +
                   wrapInFunction("while (x++ < 2) {\nif (x == 1)\n TWICE();\n}")
            << " TWICE();" << " TWICE(); else n = 0;" << "0 1";
        QTest::newRow("macro that returns")
            << "#define CHECK(c) if (!(c)) return\n" +
                   wrapInFunction("CHECK(x);\nif (x == 1)\n n = 5;\nn++;")
            << "n++" << "n--" << "1 2";
        QTest::newRow("macro that jumps")
            << "#define CHECK(c) if (!(c)) goto fail\n" +
                   wrapInFunction("CHECK(x);\nif (x == 2)\n goto fail;\nreturn;\nfail:\nn = 5;")
            << "n = 5" << "n = 6" << "0 2";
        QTest::newRow("constant guard of a macro")
            << "#define ON 1\n#define NOTE(c) do { if (c) n++; } while (0)\n" +
                   wrapInFunction("if (ON) NOTE(x);\nn++;")
            << "NOTE(x)" << "NOTE(!x)" << "0 1 2";
        QTest::newRow("#if") << wrapInFunction(
                                    "if (x == 1) {\n#if 1\nn = 5;\n#else\nn = 7;\n#endif\nn++;\n}")
                             << "#if 1" << "#if 0" << "1";
        QTest::newRow("exit") << wrapInFunction("if (x == 1)\n exit(0);\nn = 5;") << "n = 5"
                              << "n = 6" << "0 2";
        QTest::newRow("no coverage after _exit")
            << wrapInFunction("if (x == 1)\n _exit(0);\nif (x == 2)\n n = 5;") << "n = 5" << "n = 6"
            << "1 2";
        QTest::newRow("longjmp")
            << "jmp_buf b;\n" +
                   wrapInFunction(
                       "if (setjmp(b)) {\n n = 5;\n return;\n}\nif (x == 1)\n longjmp(b, 1);")
            << "n = 5" << "n = 6" << "1";
        QTest::newRow("fork")
            << wrapInFunction(
                   "if (x == 1) {\nif (fork() == 0) {\n n = 5;\n exit(0);\n}\nwait(0);\n}")
            << "n = 5"
            << "n = 6" << "1";
        QTest::newRow("inlined")
            << "static inline __attribute__((always_inline)) void g(void)\n{\nn = 5;\n}\n" +
                   wrapInFunction("if (x == 1)\n g();")
            << "n = 5" << "n = 6" << "1";
        QTest::newRow("signature")
            << "void g(int y)\n{\nn = y;\n}\n" + wrapInFunction("if (x == 1)\n g(x);") << "int y"
            << "char y" << "1";
        QTest::newRow("unparsable function")
            << "void g(void)\n{\nn = 5;\n}\n" + wrapInFunction("if (x == 1)\n g();") << "n = 5;"
            << "if (n else;"
            << "1";
        QTest::newRow("comments and a new function")
            << wrapInFunction("n = 5;") << "void f"
            << "/* new */ static int g(void) { return 1; }\r\nvoid\r\nf"
            << "";
        QTest::newRow("a function that takes over")
            << wrapInFunction("n = 5;") << "void f"
            << "int atoi(const char *s) { return 1; }\nvoid f"
            << "0 1 2";
        QTest::newRow("a constructor")
            << wrapInFunction("n = 5;") << "void f"
            << "__attribute__((constructor)) void g(void) { n = 1; }\nvoid f" << "0 1 2";
        QTest::newRow("a macro") << "#define N 5\n" + wrapInFunction("if (x == 1)\n n = N;")
                                 << "N 5" << "N 6"
                                 << "1";
        QTest::newRow("moved past a macro")
            << "enum { N };\nvoid g(void) { n = N; }\n#define N 5\n" +
                   wrapInFunction("if (x == 1)\n g();")
            << "void g(void) { n = N; }\n#define N 5" << "#define N 5\nvoid g(void) { n = N; }"
            << "1";
    }

    void selectsTestsAffectedByEdit()
    {
        QFETCH(QString, source);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, expected);
        const TestDirectory directory;
        collectFunctionCoverage(directory, source.toUtf8());
        directory.replaceText("p.c", before.toUtf8(), after.toUtf8());
        QCOMPARE(formatSelection(directory), expected);
    }

    void selectsAllTestsWithReasonIfBuildInputChanges()
    {
        const TestDirectory directory;
        collectFunctionCoverage(directory, "void f(int x)\n{\nn = x;\n}");
        directory.writeFile("data.txt", "new");
        QCOMPARE(formatSelection(directory), "");
        directory.replaceText("faultline.toml", "cc -o", "cat data.txt && cc -o");
        collectBaseline(directory.getPath(), {}, {});
        directory.writeFile("data.txt", "newer");
        const Changes changes = selectTests(loadProject(directory.getPath()), {}, {});
        QCOMPARE(changes.countTests(TestClass::Retestable), 3U);
        VERIFY_CONTAINS(changes.classifications[0].reason.formatText(), "data.txt changed");
        directory.writeFile("data.txt", "new");
        directory.replaceText("faultline.toml", "cc -o", "cc -DX -o");
        QCOMPARE(formatSelection(directory), "0 1 2");
    }

    void classifiesChangedTestDefinitions()
    {
        const TestDirectory directory;
        collectFunctionCoverage(directory, "void f(int x)\n{\nn = x;\n}");
        directory.replaceText("faultline.toml",
                              "{id = 0, command = './p 0'}, {id = 1, command = './p 1'}",
                              "{id = 1, command = './p 11'}, {id = 3, command = './p 3'}");
        QCOMPARE(formatSelection(directory), "0(obsolete) 1 3");
        directory.writeFile("faultline/tests.csv", "test,obsolete\n1,yes\n");
        QCOMPARE(formatSelection(directory), "0(obsolete) 1(obsolete) 3");
    }

    void respectsPriorityClassOneAndDependencies()
    {
        const TestDirectory directory;
        collectFunctionCoverage(directory, "void f(int x)\n{\nn = x;\n}");
        directory.writeFile("faultline/dependencies.csv", "test,depends_on\n1,0\n2,0\n");
        directory.writeFile("faultline/tests.csv", "test,priority_class\n1,1\n");
        QCOMPARE(formatSelection(directory), "0 1");
        directory.replaceText("faultline.toml", "'./p 0'", "'./p 00'");
        QCOMPARE(formatSelection(directory), "0 1 2");
    }

    void marksTestObsoleteOnlyIfItsCodeIsDeleted()
    {
        const TestDirectory directory;
        collectFunctionCoverage(directory, "void f(int x)\n{\nn = x;\n}");
        QFile::rename(directory.getPath("p.c"), directory.getPath("q.c"));
        QCOMPARE(formatSelection(directory), "0 1 2");
        QFile::remove(directory.getPath("q.c"));
        QCOMPARE(formatSelection(directory), "0(obsolete) 1(obsolete) 2(obsolete)");
    }

    void selectsAgainstGitRevision()
    {
        const TestDirectory directory{{".gitignore", "*.log\n"}};
        collectFunctionCoverage(directory,
                                "void f(int x)\n{\nif (x == 1)\n n = 5;\nif (x == 2)\n n = 7;\n}");
        directory.commitAll();
        directory.replaceText("p.c", "n = 5", "n = 6");
        directory.writeFile("ignored.log", "x");
        directory.commitAll();
        collectBaseline(directory.getPath(), {}, {});
        QCOMPARE(formatSelection(directory), "");
        QCOMPARE(formatSelection(directory, "HEAD"), "");
        QCOMPARE(formatSelection(directory, "HEAD~1"), "1");
        directory.replaceText("p.c", "n = 7", "n = 8");
        QCOMPARE(formatSelection(directory, "HEAD~1"), "1 2");
        QCOMPARE(compareVersions(directory.getPath(), "HEAD~1", "HEAD", DiffScope::ChangedFiles, {})
                     .diff.functions.at(0)
                     .blocks.at(1)
                     .change,
                 Change::Modified);
        VERIFY_CONTAINS(captureError([&] { formatSelection(directory, "--output=x"); }),
                        "not a git revision");
    }

    void reportsCoverageCountsAndUntakenEdges()
    {
        const TestDirectory directory;
        collectFunctionCoverage(directory,
                                "void unused(void)\n{\nn = 0;\n}\nvoid f(int x)\n{\nint y;\nif (x "
                                "> 5)\n n = 5;\nif (x > 0) n++;\n}");
        const Project project = loadProject(directory.getPath());
        const auto formatCoverageCount = [&](Level level, std::optional<Index> test = {}) {
            const CoverageCount result = countProgramCoverage(project, level, test);
            return QString("%1/%2").arg(result.covered).arg(result.total);
        };
        QCOMPARE(formatCoverageCount(Level::Function), "2/3");
        QCOMPARE(formatCoverageCount(Level::Class), "1/1");
        QCOMPARE(formatCoverageCount(Level::Statement), "5/7");
        QCOMPARE(formatCoverageCount(Level::Statement, 0), "4/7");
        QCOMPARE(formatCoverageCount(Level::Branch), "5/7");
        const ProgramFile file = analyseFile("p.c", readFile(directory.getPath("p.c")));
        const FlowGraph &graph = *file.findFunction("f");
        const auto coverageStates =
            GraphCoverage(graph, project.results.baseline->coverage).getEdgeStates();
        QCOMPARE(formatUncoveredEdges(graph, computeBasisPaths(graph)[1], coverageStates),
                 "B→C (true), C→D");
    }
};

FAULTLINE_TEST(SelectionTest);
#include "SelectionTest.moc"
