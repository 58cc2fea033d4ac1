#include "support/Graphs.h"
#include "support/RandomProgram.h"
#include "support/Testing.h"

#include "analysis/diff/EdgeTraversal.h"
#include "analysis/diff/SnapshotDiff.h"
#include "core/Files.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

std::vector<DangerousEdge> findDangerousEdges(const FlowGraph &before, const FlowGraph &after)
{
    return traverseEdges(before, after).dangerousEdges;
}

SourceSnapshot createSnapshot(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    SourceSnapshot snapshot;
    for (const auto &[path, content] : files)
        snapshot.files[path] = {hashBytes(toStringView(content)), false, content};
    return snapshot;
}

QString summarizeDiff(const SourceSnapshot &before, const SourceSnapshot &after)
{
    const SnapshotDiff diff = diffSnapshots(before, after, DiffScope::AllFiles, {});
    QStringList parts;
    for (const FunctionDiff &function : diff.functions)
        parts << function.getLatestGraph().info.name + ' ' + getChangeId(function.change);
    for (const DeclarationChange &change : diff.declarations)
        parts << change.getTitle() + ' ' + getChangeId(change.change);
    for (const FileChange &file : diff.files) {
        if (file.change != Change::Modified)
            parts << formatFileChange(file.path, file.change);
    }
    parts.removeDuplicates();
    return parts.join(", ");
}

std::vector<Hash> getStatementHashes(const FlowGraph &graph, const Indices &path)
{
    std::vector<Hash> hashes;
    for (const Index edge : path) {
        if (graph.isBlock(graph.edges[edge].to))
            std::ranges::transform(graph.blocks[graph.edges[edge].to].statements,
                                   std::back_inserter(hashes), &Statement::hash);
    }
    return hashes;
}

// Returns `source` with one random line deleted, duplicated or moved, or with a case label changed.
QByteArray applyRandomEdit(const QByteArray &source, Random &random)
{
    QByteArrayList lines = source.split('\n');
    const auto pickLineIndex = [&] { return 2 + random.generateIndex(lines.size() - 4); };
    const Index kind = random.generateIndex(4);
    if (kind == 3)
        return QByteArray(source).replace("case " + QByteArray::number(1 + random.generateIndex(3)),
                                          "case 4");
    const QByteArray line = kind == 0 ? lines[pickLineIndex()] : lines.takeAt(pickLineIndex());
    if (kind != 1 && lines.size() > 4)
        lines.insert(pickLineIndex(), line);
    return lines.join('\n');
}

} // namespace

class MappingTest : public QObject
{
    Q_OBJECT

private slots:
    void mapsChangedBlocks_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("modified") << "a(); if (x) b(); c();" << "a(); if (x) z(); c();"
                                  << "C>C modified";
        QTest::newRow("condition") << "if (x < 1) b();" << "if (x <= 1) b();" << "A>A modified";
        QTest::newRow("added") << "if (x) b(); c();" << "if (w) return; if (x) b(); c();"
                               << ">A added, >B added";
        QTest::newRow("removed") << "if (x) a(); else b(); c();" << "if (x) a(); c();"
                                 << "C> removed";
        QTest::newRow("split") << "a(); b();" << "a(); if (x) n(); b();"
                               << "A>AD split, >B added, >C added";
        QTest::newRow("merged") << "a(); if (x) b(); c();" << "a(); b(); c();"
                                << "ACD>A merged, B> removed";
        QTest::newRow("moved") << "if (x) a(); if (y) b(); if (z) c();"
                               << "if (z) c(); if (x) a(); if (y) b();" << "E>A moved, F>B moved";
        QTest::newRow("moved into a branch") << "if (x) { if (y) a(); } if (z) b();"
                                             << "if (x) { if (y) a(); if (z) b(); }" << "D>D moved";
        QTest::newRow("case value")
            << "switch (x) { case 1: a(); }" << "switch (x) { case 2: a(); }" << "A>A modified";
        QTest::newRow("added and modified")
            << "if (x) use(alpha, beta);" << "if (fresh) return; if (x) use(alpha, gamma);"
            << ">A added, >B added, B>D modified";
        QTest::newRow("space in a string") << "a(\"x y\");" << "a(\"x  y\");" << "A>A modified";
        QTest::newRow("space between operators")
            << "x = a++ + b;" << "x = a + ++b;" << "A>A modified";
        QTest::newRow("braces and comments")
            << "if (x) a();" << "if(x){ /* now */\r\n a ( ) ; } // done" << "";
    }

    void mapsChangedBlocks()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, expected);
        const FlowGraph oldGraph = buildCGraph(before.toUtf8());
        const FlowGraph newGraph = buildCGraph(after.toUtf8());
        QStringList links;
        for (const BlockLink &link : mapBlocks(&oldGraph, &newGraph)) {
            if (link.change != Change::Unchanged)
                links << getBlockIds(&oldGraph, link.before).join("") + '>' +
                             getBlockIds(&newGraph, link.after).join("") + ' ' +
                             getChangeId(link.change);
        }
        QCOMPARE(links.join(", "), expected);
    }

    void classifiesFunctionAndFileChanges()
    {
        const QByteArray functionSource = "int f(int x) { x++; return x; }\n";
        const SourceSnapshot base =
            createSnapshot({{"a.c", "#define N(x) (x + 1)\n" + functionSource}});
        QCOMPARE(
            summarizeDiff(
                base,
                createSnapshot(
                    {{"a.c",
                      "\xEF\xBB\xBF# define N(x) /* c */ \\\r\n ( x+1 ) // d\r\nvoid g() {}\r\n" +
                          functionSource}})),
            "g added, f unchanged");
        QCOMPARE(summarizeDiff(
                     base, createSnapshot({{"a.c", "#define N (x) (x + 1)\n" + functionSource}})),
                 "f unchanged, N modified");
        QCOMPARE(
            summarizeDiff(base,
                          createSnapshot(
                              {{"a.c", "#define N(x) (x + 1)\nlong f(int x) { x++; return x; }"}})),
            "f modified");
        QCOMPARE(summarizeDiff(
                     base, createSnapshot(
                               {{"a.c", "#define N(x) (x + 1)\nint h(int x) { x++; return x; }"}})),
                 "h modified");
        QCOMPARE(summarizeDiff(base, createSnapshot({{"b.c", functionSource}, {"notes", ""}})),
                 "f moved, N removed, a.c is gone, b.c is new, notes is new");
        QCOMPARE(summarizeDiff(createSnapshot({{"a.c", "#define S \"/*\"\nint n = 1; /* c */"}}),
                               createSnapshot({{"a.c", "#define S \"/*\"\nint n = 2; /* c */"}})),
                 "n modified");
        QCOMPARE(
            summarizeDiff(createSnapshot({{"a.py", "def f():\n  return 1 # a\n"}}),
                          createSnapshot({{"a.py", "# b\ndef f( ):\r\n\r\n    return 1\r\n"}})),
            "f unchanged");
    }

    // Rothermel and Harrold's example: t1 reads nothing, t2 reads -1, and t3 reads 1 2 3.
    void selectsTestsForAvgEdits_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("insert before S5") << "return S5;" << "S5a; return S5;" << "t2";
        QTest::newRow("delete S7") << "S7;" << "" << "t3";
        QTest::newRow("change P4") << "P4" << "P4b" << "t2 t3";
        QTest::newRow("new first statement") << "S1;" << "S0; S1;" << "t1 t2 t3";
    }

    void selectsTestsForAvgEdits()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, expected);
        const QString body =
            "S1; S2; while (P3) { if (P4) { return S5; } else { S6; S7; } S8; } S9; return S10;";
        const FlowGraph oldGraph = buildCGraph(body.toUtf8());
        const std::vector<DangerousEdge> dangerousEdges = findDangerousEdges(
            oldGraph, buildCGraph(QString(body).replace(before, after).toUtf8()));
        QStringList selected;
        for (const auto &[test, values] : std::map<QString, std::vector<int>>{
                 {"t1", {0}}, {"t2", {1, 1}}, {"t3", {1, 0, 1, 0, 1, 0, 0}}}) {
            const Indices path = simulatePath(oldGraph, values);
            if (std::ranges::find_first_of(path, dangerousEdges, {}, {}, &DangerousEdge::edge) !=
                path.end())
                selected << test;
        }
        QCOMPARE(selected.join(' '), expected);
    }

    void marksNodePairsAsVisited()
    {
        // The old z() is paired with the new z() on one path and with y() on the other.
        const FlowGraph oldGraph = buildCGraph("if (p) { if (q) a(); } if (r) z();");
        const std::vector<DangerousEdge> dangerousEdges = findDangerousEdges(
            oldGraph, buildCGraph("if (p) { if (q) a(); if (r) z(); } else if (r) y();"));
        QCOMPARE(dangerousEdges.size(), 1U);
        QCOMPARE(oldGraph.getEdgeName(dangerousEdges[0].edge), "D→E (true)");
    }

    void detectsChangesOutsideTraversedEdges()
    {
        QVERIFY(differsOutsideTraversal(buildCGraph("goto x; int n; x: n = 1;"),
                                        buildCGraph("goto x; char n; x: n = 1;")));
        QVERIFY(differsOutsideTraversal(buildCGraph("if (p) goto x; int n; x: n = 1;"),
                                        buildCGraph("if (p) goto x; char n; x: n = 1;")));
        QVERIFY(differsOutsideTraversal(
            buildCGraph("switch (p) { case 1: a(); int n; case 2: n = 1; }"),
            buildCGraph("switch (p) { case 1: a(); char n; case 2: n = 1; }")));
        QVERIFY(differsOutsideTraversal(buildCGraph("check(); return; fail: a();"),
                                        buildCGraph("check(); return; fail: b();")));
        QVERIFY(!findDangerousEdges(buildCGraph("{ int n; a(n); } b(n);"),
                                    buildCGraph("{ int n; a(n); b(n); }"))
                     .empty());
        QVERIFY(!findDangerousEdges(buildCGraph("if (p) check(); fail: a(); b();"),
                                    buildCGraph("if (p) check(); a(); fail: b();"))
                     .empty());
    }

    void findsDangerousEdgeOnEveryChangedPath()
    {
        Random random(3);
        int changedRunCount = 0;
        for (int iteration = 0; iteration < 500; ++iteration) {
            const QByteArray source = generateRandomFunction("f", random, 0);
            const FlowGraph oldGraph = analyseFile("a.c", source).functions.at(0);
            const ProgramFile changedFile = analyseFile("a.c", applyRandomEdit(source, random));
            const FlowGraph &newGraph = changedFile.functions.at(0);

            std::vector<int> linkCounts(oldGraph.blocks.size() + newGraph.blocks.size());
            for (const BlockLink &link : mapBlocks(&oldGraph, &newGraph)) {
                std::ranges::for_each(link.before, [&](Index block) { ++linkCounts[block]; });
                std::ranges::for_each(
                    link.after, [&](Index block) { ++linkCounts[oldGraph.blocks.size() + block]; });
            }
            QCOMPARE(size_t(std::ranges::count(linkCounts, 1)), linkCounts.size());

            const std::vector<DangerousEdge> dangerousEdges =
                findDangerousEdges(oldGraph, newGraph);
            QVERIFY(findDangerousEdges(oldGraph, oldGraph).empty());
            for (int run = 0; run < 8; ++run) {
                std::vector<int> values(10);
                std::ranges::generate(values, [&] { return random.generateIndex(5); });
                const Indices path = simulatePath(oldGraph, values);
                if (getStatementHashes(oldGraph, path) ==
                    getStatementHashes(newGraph, simulatePath(newGraph, values)))
                    continue;
                ++changedRunCount;
                QVERIFY2(std::ranges::find_first_of(path, dangerousEdges, {}, {},
                                                    &DangerousEdge::edge) != path.end(),
                         source + changedFile.source);
            }
        }
        QVERIFY(changedRunCount > 300);
    }
};

FAULTLINE_TEST(MappingTest);
#include "MappingTest.moc"
