#include "support/Graphs.h"
#include "support/RandomProgram.h"
#include "support/Testing.h"

#include "analysis/cfg/BasisPaths.h"
#include "analysis/cfg/Layout.h"
#include "analysis/diff/BlockMapping.h"
#include "core/Files.h"
#include "workflow/project/Examples.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

QStringList listFunctionNames(const QString &path, const QByteArray &source)
{
    QStringList names;
    for (const FlowGraph &graph : analyseFile(path, source).functions)
        names << graph.info.name + (graph.info.note.isEmpty() ? "" : "!");
    return names;
}

// Returns the matrix rank of `paths`, with each path as a vector of edge counts.
size_t computeRank(const std::vector<Indices> &paths, size_t edgeCount)
{
    std::vector<std::pair<size_t, std::vector<double>>> pivots;
    for (const Indices &path : paths) {
        std::vector<double> row(edgeCount);
        for (const Index edge : path)
            ++row[edge];
        for (const auto &[column, pivot] : pivots) {
            const double factor = row[column] / pivot[column];
            std::ranges::transform(row, pivot, row.begin(), [&](double value, double pivotValue) {
                return value - factor * pivotValue;
            });
        }
        const auto leadingEntry =
            std::ranges::find_if(row, [](double value) { return std::abs(value) > 1e-9; });
        if (leadingEntry != row.end())
            pivots.emplace_back(leadingEntry - row.begin(), row);
    }
    return pivots.size();
}

} // namespace

class GraphTest : public QObject
{
    Q_OBJECT

private slots:
    void buildsGraphsOfCConstructs_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << "" << "";
        QTest::newRow("straight") << "a(); b(); return;" << "A>exit";
        QTest::newRow("whole condition")
            << "a(); if (x && (y || z)) b(); c();" << "A>B B>C:true B>D:false C>D D>exit";
        QTest::newRow("else if") << "if (x) a(); else if (y) b(); else c();"
                                 << "A>B:true A>C:false B>exit C>D:true C>E:false D>exit E>exit";
        QTest::newRow("while")
            << "while (x) { if (y) break; if (z) continue; a(); }"
            << "A>B:true A>exit:false B>C:true B>D:false C>exit D>E:true D>F:false E>A F>A";
        QTest::newRow("for") << "for (i = 0; i < n; i++) a(); b();"
                             << "A>B B>C:true B>D:false C>B D>exit";
        QTest::newRow("continue reaches the step")
            << "for (;x; i++) { if (y) continue; a(); }"
            << "A>C:true A>exit:false B>A C>D:true C>E:false D>B E>B";
        QTest::newRow("do") << "do a(); while (x);" << "A>B B>A:true B>exit:false";
        QTest::newRow("fall-through")
            << "switch (x) { case 1: case 2: a(); case 3: b(); break; default: c(); }"
            << "A>B:1 A>B:2 A>C:3 A>D:default B>C C>exit D>exit";
        QTest::newRow("no default")
            << "switch (x) { case 1 ... 5: a(); } b();" << "A>B:1 ... 5 A>C:default B>C C>exit";
        QTest::newRow("goto") << "again: a(); if (x) goto again; goto out; b(); out: c();"
                              << "A>B B>C:true B>D:false C>A D>F E>F F>exit";
        QTest::newRow("computed goto")
            << "p = &&one; goto *p; one: a(); two: b();" << "A>B:one A>C:two B>C C>exit";
        QTest::newRow("#if") << "a();\n#if X\nb();\n#elif Y\nreturn;\n#else\nc();\n#endif\nd();"
                             << "A>B B>C:true B>D:false C>G D>E:true D>F:false E>exit F>G G>exit";
        QTest::newRow("#if inside a statement")
            << "if (x\n#ifdef Y\n&& y\n#endif\n) a();" << "A>B:true A>exit:false B>exit";
        QTest::newRow("loop macro") << "each(item, list) { if (x) break; } a();"
                                    << "A>B:true A>D:false B>C:true B>A:false C>D D>exit";
        QTest::newRow("odd arguments")
            << "p = va_arg(ap, const char *); m(a, , <); g(n MORE); t *q = u(struct s);"
            << "A>exit";
        QTest::newRow("bare macros") << "BEGIN a(); LOCK(m) b(); END" << "A>exit";
        QTest::newRow("initializers")
            << "int a[] = { ONE, F(2) }; enum { X, Y } e; x = c ? A : B;" << "A>exit";
    }

    void buildsGraphsOfCConstructs()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const FlowGraph graph = buildCGraph(body.toUtf8());
        QCOMPARE(graph.info.note, "");
        QCOMPARE(formatEdges(graph), expected);
    }

    void buildsGraphsOfPythonConstructs_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        QTest::newRow("loop else") << "for x in y:\n  if x: break\nelse: a()\nb()"
                                   << "A>B:true A>D:false B>C:true B>A:false C>E D>E E>exit";
        QTest::newRow("except") << "try: a()\nexcept E: b()\nc()"
                                << "A>D A>B:exception B>C:true B>exit:false C>D D>exit";
        QTest::newRow("return runs finally")
            << "try:\n  if x: return 1\nfinally: a()\nb()"
            << "B>C:true B>D:false B>D:exception C>D C>D:exception D>A A>exit:return A>E:default "
               "A>exit:exception E>exit";
        QTest::newRow("match") << "match x:\n  case 1: a()\n  case _: b()"
                               << "A>B B>C:true B>D:false C>exit D>exit";
        QTest::newRow("with and raise") << "with a() as f:\n  b()\nraise E" << "A>exit:exception";
    }

    void buildsGraphsOfPythonConstructs()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const FlowGraph graph =
            analyseFile("a.py", QString("def f():\n" + body).replace("\n", "\n ").toUtf8())
                .functions.at(0);
        QCOMPARE(graph.info.note, "");
        QStringList actualEdges = formatEdges(graph).split(' ');
        QStringList expectedEdges = expected.split(' ');
        actualEdges.sort();
        expectedEdges.sort();
        QCOMPARE(actualEdges, expectedEdges);
    }

    void buildsSameGraphForCAndPython()
    {
        const FlowGraph cGraph =
            buildCGraph("a(); while (x) { if (y) continue; else if (z) break; b(); } return 1;");
        const ProgramFile pythonFile = analyseFile(
            "a.py",
            "def f():\n a()\n while x:\n  if y: continue\n  elif z: break\n  b()\n return 1\n");
        QCOMPARE(formatEdges(pythonFile.functions.at(0)), formatEdges(cGraph));
    }

    void buildsGraphOfGuessingGameExample()
    {
        const FlowGraph graph =
            analyseFile("guess.c", readFile(getExampleDirectory("guessing-game") + "/guess.c"))
                .functions.at(0);
        QCOMPARE(graph.blocks.size(), 9U);
        QCOMPARE(graph.computeComplexity(), 4);
        QCOMPARE(
            formatEdges(graph),
            "A>B B>C C>D:true C>G:false D>E:true D>F:false E>G F>G G>H H>B:true H>I:false I>exit");
        const std::vector<Indices> paths = computeBasisPaths(graph);
        QCOMPARE(formatPath(graph, paths[0]), "A B C G H I");
        QCOMPARE(formatPath(graph, paths[1]), "A B C D E G H I");
        QCOMPARE(formatPath(graph, paths[2]), "A B C D F G H I");
    }

    void computesComplexityOfAvgExample()
    {
        QCOMPARE(analyseFile("avg.c", readFile(getExampleDirectory("avg") + "/avg.c"))
                     .findFunction("avg")
                     ->computeComplexity(),
                 3);
    }

    void findsFunctions()
    {
        QCOMPARE(listFunctionNames(
                     "a.c",
                     "API(char *) a(void) {}\nint (*b(int x))(void) { return 0; }\nint c(x, y) "
                     "int x; char *y; { return x; }\n"
                     "struct s { int f; } v = { 1 };\nstruct s *d(void) { return 0; "
                     "}\nTEST(suite, e) {}\nextern \"C\" {\nvoid f() {}\n}\n"
                     "#if A\nvoid g() {}\n#else\nvoid g() {}\n#endif\n__attribute__((cold)) "
                     "void h() {}\nstruct __attribute__((packed)) p { int i; };"),
                 QStringList({"a", "b", "c", "d", "TEST(suite, e)", "f", "g", "g#2", "h"}));
        QCOMPARE(
            listFunctionNames(
                "a.py", "class A:\n def m(self):\n  def inner(): pass\n@d\nasync def f(): pass\n"),
            QStringList({"A.m", "A.m.inner", "f"}));
    }

    void confinesSyntaxErrorToOneFunction()
    {
        QCOMPARE(listFunctionNames("a.c", "void a() {\n if (x { b(); }\n}\nvoid b() {}\n"),
                 QStringList({"a!", "b"}));
        QCOMPARE(listFunctionNames("a.c", "void a() {\n if (x) {\n}\nvoid b() {}\n"),
                 QStringList({"a!", "b"}));
        QCOMPARE(listFunctionNames("a.py", "def a():\n x = = 1\ndef b():\n pass\n"),
                 QStringList({"a!", "b"}));
        const FlowGraph graph = buildCGraph("a();\nx = 1 +* / 2;\nif (y) b();");
        VERIFY_CONTAINS(graph.info.note, "Line 4");
        QCOMPARE(graph.blocks.at(1).kind, Block::Kind::Opaque);
    }

    void treatsDeepNestingAsOpaque()
    {
        const FlowGraph graph =
            buildCGraph(QByteArray("if (x) {").repeated(2000) + QByteArray("}").repeated(2000));
        QCOMPARE(graph.blocks.size(), 1U);
        QVERIFY(!graph.info.note.isEmpty());
    }

    void generatesNodeIdsBeyondZ()
    {
        const FlowGraph graph = buildCGraph(QByteArray("if (x) a();").repeated(30));
        QCOMPARE(QStringList({graph.getNodeId(25), graph.getNodeId(26), graph.getNodeId(52)}),
                 QStringList({"Z", "AA", "BA"}));
    }

    void computesIndependentAndCompleteBasisPaths()
    {
        Random random(1);
        for (int iteration = 0; iteration < 200; ++iteration) {
            const FlowGraph graph =
                analyseFile("a.c", generateRandomFunction("f", random, 30)).functions.at(0);
            const std::vector<bool> reachable = graph.findReachableNodes();
            const auto reachableEdgeCount = std::ranges::count_if(
                graph.edges, [&](const Edge &edge) { return reachable[edge.from]; });
            QCOMPARE(graph.computeComplexity(),
                     reachableEdgeCount - std::ranges::count(reachable, true) + 2);
            const std::vector<Indices> paths = computeBasisPaths(graph);
            QCOMPARE(int(paths.size()), graph.computeComplexity());
            QCOMPARE(computeRank(paths, graph.edges.size()), paths.size());
        }
    }

    void ignoresSourceFormatting()
    {
        for (int seed = 0; seed < 100; ++seed) {
            Random multiLineRandom(seed);
            Random singleLineRandom(seed);
            QVERIFY(hasSameControlFlow(
                analyseFile(
                    "a.c",
                    generateRandomFunction("f", multiLineRandom, 0).replace("\n", " // note\r\n"))
                    .functions.at(0),
                analyseFile("a.c", generateRandomFunction("f", singleLineRandom, 100))
                    .functions.at(0)));
        }
    }

    void buildsValidGraphsFromCorruptSource()
    {
        Random random(2);
        for (int iteration = 0; iteration < 1500; ++iteration) {
            const bool isC = iteration % 3 != 0;
            QByteArray source =
                isC ? "#if A\n" + generateRandomFunction("f", random, 30)
                    : "class A:\n def f(x):\n  try:\n   while x:\n    if y: break\n  except E: "
                      "raise\n  finally: g('a')\n  match x:\n   case 1: pass\n";
            for (Index count = 1 + random.generateIndex(3); count > 0; --count)
                source.replace(random.generateIndex(source.size()), random.generateIndex(6),
                               QByteArrayList{"", "{", "}", "(", ")", ";", ":", "\"", "\n",
                                              "\n#else\n", "/*", "X",
                                              "\xff"}[random.generateIndex(13)]);
            for (const FlowGraph &graph : analyseFile(isC ? "a.c" : "a.py", source).functions) {
                QCOMPARE(graph.edges.at(0).from, graph.getEntryNode());
                QCOMPARE(int(computeBasisPaths(graph).size()), graph.computeComplexity());
            }
        }
    }

    void escapesSourceTextInSvg()
    {
        const FlowGraph graph = buildCGraph("puts(\"\\\"]; x [label=<b>&amp;\\\\\");");
        VERIFY_CONTAINS(renderGraphsAsSvg({&graph}, {}), "]; x [label=&lt;b&gt;&amp;amp;");
    }
};

FAULTLINE_TEST(GraphTest);
#include "GraphTest.moc"
