#include "support/Graphs.h"
#include "support/Testing.h"

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/symbols/StaticReachability.h"
#include "core/Random.h"
#include "languages/Language.h"
#include "support/RandomProjectGenerator.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

FlowGraph buildFunctionGraph(const QString &suffix, const QByteArray &body)
{
    return analyseFile("a." + suffix, suffix == "java" ? "class A { void f() {\n" + body + "\n} }"
                                                       : "void f() {\n" + body + "\n}")
        .functions.at(0);
}

QString listFunctionNames(const QString &path, const QByteArray &source)
{
    QStringList names;
    for (const FlowGraph &graph : analyseFile(path, source).functions)
        names << graph.info.name + (graph.info.note.isEmpty() ? "" : "!");
    return names.join(" | ");
}

QString formatReachableFunctions(const QString &path, const QByteArray &productionSource,
                                 const QString &testPath, const QByteArray &testSource)
{
    const Program program{
        {path, std::make_shared<const ProgramFile>(analyseFile(path, productionSource))},
        {testPath, std::make_shared<const ProgramFile>(analyseFile(testPath, testSource))}};
    const StaticReachability reachability(program);
    QStringList rows;
    for (const QString &test : listTestIds(program)) {
        QStringList names;
        for (const Index function : reachability.findReachableFunctions(test))
            names << reachability.getCallGraph().getFunctions()[function]->info.name;
        rows << test + '=' + names.join(',');
    }
    return rows.join(' ');
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void parsesPython314()
    {
        const ProgramFile file =
            analyseFile("a.py", "type Alias[T = int] = list[T]\n"
                                "class Box[T: (int, str) = int, *Ts = *tuple[int], **P = [int]]:\n"
                                "    def get[U = dict[str, int]](self, key=1):\n"
                                "        try:\n"
                                "            return t\"{key!r:>{10}}\" + f\"{self[\"a\"]}\"\n"
                                "        except ValueError, TypeError:\n"
                                "            return None\n");
        QCOMPARE(file.functions.size(), 1U);
        QCOMPARE(file.functions[0].info.name, "Box.get");
        QCOMPARE(file.functions[0].info.note, "");
        QVERIFY(!std::ranges::contains(file.declarations, Declaration::ImpactScope::Effects,
                                       &Declaration::impactScope));
    }

    void confinesUnsupportedJava25SyntaxToOneMethod()
    {
        const QByteArray source =
            "import module java.base;\n"
            "class A extends B {\n"
            "    A(int x) { if (x < 0) throw new Error(); super(x); }\n"
            "    int match(Object o) { return switch (o) { case C _, D _ -> 1; default -> 0; }; }\n"
            "    int plain(int x) { return x; }\n"
            "}\n";
        QCOMPARE(listFunctionNames("A.java", source), "A.A | A.match! | A.plain");
        const auto affectsAllTests = [](const QByteArray &text) {
            return std::ranges::contains(analyseFile("A.java", text).declarations,
                                         Declaration::ImpactScope::Effects,
                                         &Declaration::impactScope);
        };
        QVERIFY(!affectsAllTests(source));
        QCOMPARE(analyseFile("A.java", source).declarations[0].impactScope,
                 Declaration::ImpactScope::File);
        QVERIFY(affectsAllTests(QByteArray(source).replace("return x; }", "return x;")));
        QVERIFY(affectsAllTests(QByteArray(source).replace("int plain", "int int plain")));
    }

    void buildsGraphsOfLanguageConstructs_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        QTest::newRow("range for")
            << "cpp" << "for (auto &[k, v] : all) { if (k) continue; use(v); }"
            << "A>B:true A>exit:false B>C:true B>D:false C>A D>A";
        QTest::newRow("catch") << "cpp" << "try { a(); } catch (const E &e) { throw; } b();"
                               << "A>D A>B:exception B>C:true B>exit:false C>exit:exception D>exit";
        QTest::newRow("a lambda is a statement")
            << "cpp"
            << "run([&](int x) -> int { if (x) return 1; return 2; }); emit done(o.*m, R\"(})\");"
            << "A>exit";
        QTest::newRow("statements in a macro")
            << "cpp" << "EXPECT_THROW({ a(); b(); }, E); if constexpr (N > 1) c();"
            << "A>B B>C:true B>exit:false C>exit";
        QTest::newRow("labelled jumps")
            << "java"
            << "out: while (x) { for (T t : all) { if (a) continue out; if (b) break out; } } c();"
            << "A>B:true A>G:false B>C:true B>A:false C>D:true C>E:false D>A E>F:true E>B:false "
               "F>G G>exit";
        QTest::newRow("switch rules")
            << "java" << "switch (x) { case 1, 2 -> a(); default -> b(); }"
            << "A>B:1 A>B:2 A>C:default B>exit C>exit";
        QTest::newRow("switch expression")
            << "java" << "int y = switch (x) { case 1 -> 2; default -> { yield 3; } }; a();"
            << "A>B:1 A>C:default B>D C>D D>exit";
        QTest::newRow("resources") << "java" << "try (R r = open()) { a(); } catch (E e) { b(); }"
                                   << "A>exit A>B:exception B>C:true B>exit:false C>exit";
        QTest::newRow("a labelled break runs finally")
            << "java" << "out: { try { break out; } finally { a(); } } b();"
            << "A>D:break out A>exit:exception B>C B>C:exception C>A D>exit";
    }

    void buildsGraphsOfLanguageConstructs()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const FlowGraph graph = buildFunctionGraph(suffix, body.toUtf8());
        QCOMPARE(graph.info.note, "");
        QCOMPARE(formatEdges(graph), expected);
    }

    void buildsSameGraphInFourLanguages()
    {
        const QByteArray body =
            "a(); while (x) { if (y) continue; else if (z) break; b(); } return;";
        const QString expected = formatEdges(buildCGraph(body));
        QCOMPARE(formatEdges(buildFunctionGraph("cpp", body)), expected);
        QCOMPARE(formatEdges(buildFunctionGraph("java", body)), expected);
        QCOMPARE(formatEdges(analyseFile("a.py", "def f():\n 'Text.'\n a()\n while x:\n  if y: "
                                                 "continue\n  elif z: break\n  b()\n return\n")
                                 .functions.at(0)),
                 expected);
    }

    void findsFunctions()
    {
        QCOMPARE(listFunctionNames(
                     "a.h", "namespace n { template<class T = V<int>> class API A : public "
                            "B<T> { public: A() : x{1}, y(2) {} ~A() {} int x{0};\n"
                            "bool operator()(int) const { return [] { return 1; }(); } void "
                            "f(int) {} void f(char *p) {} struct I { void g() {} }; };\n"
                            "auto A<T>::h() noexcept -> int try { struct L { void m() {} }; } "
                            "catch (...) {} }\nTEST(S, N) {}"),
                 "n::A::A | n::A::~A | n::A::operator() | n::A::operator()::lambda | n::A::f(int) "
                 "| n::A::f(char*) | n::A::I::g | n::A::h | n::A::h::L::m | TEST(S, N)");
        QCOMPARE(listFunctionNames("A.java",
                                   "class A { A() {} void f(int a) { g(() -> { h(); }, new R() { "
                                   "public void run() {} }); } void f(String... s) {}\n"
                                   "interface I { void no(); } enum E { X { int v() { return 1; } "
                                   "}; } record P(int x) { P {} } void bad() { int = ; } }"),
                 "A.A | A.f(int) | A.f.lambda | A.f.new R.run | A.f(String...) | A.E.new X.v | "
                 "A.P.P | A.bad!");
    }

    void keepsExistingOverloadUnchanged()
    {
        const auto createSnapshot = [](const QByteArray &members) {
            return SourceSnapshot{
                {}, {{"A.java", {qHash(members), false, "class A {" + members + "}", {}}}}};
        };
        const SnapshotDiff diff =
            diffSnapshots(createSnapshot("int f(long a) { return 1; }"),
                          createSnapshot("int f(int a) { return 2; }\nint f(long a) { return 1; }"),
                          DiffScope::AllFiles, {});
        QCOMPARE(diff.functions.size(), 2U);
        QCOMPARE(diff.functions[0].change, Change::Added);
        QCOMPARE(diff.functions[1].change, Change::Unchanged);
    }

    void highlightsEveryLanguage()
    {
        for (const auto &[path, source] :
             {std::pair("a.cpp", "class /*c*/ \"s\" 1"),
              std::pair("A.java", "class A { /*c*/ String s = \"s\" + 1; }"),
              std::pair("a.py", "def f(): return 's', 1 #c")}) {
            const std::vector<Token> tokens = findLanguage(path)->tokenizeSource(path, source);
            for (const Token::Kind kind : {Token::Kind::Keyword, Token::Kind::Comment,
                                           Token::Kind::String, Token::Kind::Number})
                QVERIFY2(std::ranges::contains(tokens, kind, &Token::kind), path);
        }
    }

    void toleratesCorruptSources()
    {
        Random random(3);
        for (const RandomProjectGenerator::Language language :
             {RandomProjectGenerator::Language::Cpp, RandomProjectGenerator::Language::Java,
              RandomProjectGenerator::Language::Python}) {
            for (const auto &[path, originalSource] :
                 RandomProjectGenerator(1).generateFiles(language)) {
                for (int iteration = 0; iteration < 150 && findLanguage(path); ++iteration) {
                    QByteArray source = originalSource.left(1500);
                    for (Index count = 1 + random.generateIndex(4); count > 0; --count)
                        source.replace(random.generateIndex(source.size()), random.generateIndex(8),
                                       QByteArrayList{"", "{", "}", "(", ")", ";", ":", "<", "[",
                                                      "@", "class ", "\n#if\n", "\"",
                                                      "->"}[random.generateIndex(14)]);
                    const Program program{
                        {path, std::make_shared<const ProgramFile>(analyseFile(path, source))}};
                    QCOMPARE(StaticReachability(program).getCallGraph().getFunctions().size(),
                             program.at(path)->functions.size());
                }
            }
        }
    }

    void resolvesCallsToEveryCompatibleOverride()
    {
        QCOMPARE(
            formatReachableFunctions(
                "src/main/S.java",
                "interface S { void go(); } class A implements S { public void go() {} } class "
                "B implements S { B() {} public void go() {} }\n"
                "class C { void go() {} void go(int x) {} static void up() {} }",
                "src/test/T.java",
                "class T { S s; C c; @Before void b() { C.up(); } void help() { s.go(); "
                "}\n@Test void one() { help(); } @Test void two() { new B(); c.go(1); } }"),
            "T#one=A.go,B.go,C.up T#two=B.B,C.go(int),C.up");
        QCOMPARE(formatReachableFunctions(
                     "a.py",
                     "class A:\n def __init__(self): pass\n def go(self): self.on()\n def "
                     "on(self): pass\ndef idle(): pass\n",
                     "test_a.py",
                     "@fixture\ndef made(): return A()\ndef test_go(made): made.go()\n"),
                 "test_a.py::test_go=A.__init__,A.go,A.on");
        QCOMPARE(formatReachableFunctions(
                     "a.cpp",
                     "#define GO() run()\nvoid leaf() {} void run() { each(leaf); } void idle() {}",
                     "a_test.cpp", "TEST(S, N) { GO(); }"),
                 "S.N=leaf,run");
        QCOMPARE(formatReachableFunctions("a.c", "void run(void) {} void idle(void) {}",
                                          "test/runs.c", "int main(void) { run(); }"),
                 "runs=run");
    }
};

FAULTLINE_TEST(LanguagesTest);
#include "LanguagesTest.moc"
