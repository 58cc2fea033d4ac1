#include "support/Fixture.h"

#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "mutation/Schema.h"
#include "workflow/comparison/Comparison.h"
#include "workflow/execution/Mutation.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

using Status = Mutant::Status;

QString formatMutations(const QString &path, const QByteArray &source)
{
    const ProgramFile file = analyseFile(path, source);
    QStringList changes;
    for (const mutation::MutationPoint &point : mutation::findMutationPoints(file))
        changes << point.mutant.formatChange();
    return changes.join(" | ");
}

// Creates a project with ten mutants per statement, of which each test kills the fraction
// `killFractions[test][statement]`.
std::shared_ptr<const Project>
createProjectWithFep(const std::vector<std::vector<double>> &killFractions)
{
    Mutants mutants{{"t1", "t2", "t3"}, {}};
    for (Index statement = 0; statement < 3; ++statement) {
        for (int number = 0; number < 10; ++number) {
            Mutant &mutant =
                mutants.all.emplace_back(Mutant{.key = mutants.all.size(), .statement = statement});
            for (Index test = 0; test < 3; ++test) {
                if (number < qRound(10 * killFractions[test][statement]))
                    mutant.killers.push_back(test);
            }
            mutant.line = int(mutant.key);
            mutant.status = mutant.killers.empty() ? Status::Survived : Status::Killed;
        }
    }
    return std::make_shared<const Project>(
        QString(), Results{.mutants = std::make_shared<const Mutants>(mutants)},
        UserData{
            .tests = {{"t1", {.position = 1}}, {"t2", {.position = 2}}, {"t3", {.position = 3}}}});
}

} // namespace

class MutationTest : public QObject
{
    Q_OBJECT

private slots:
    void appliesSameOperatorsInEveryLanguage()
    {
        const QString expectedPrefix =
            "a < 2 %1 b → %2 | a < 2 %1 b → a < 2 %3 b | a < 2 → a <= 2 | a < 2 "
            "→ a >= 2 | 2 → 3 | ";
        const QString expectedForCFamily =
            expectedPrefix.arg("&&", "!(a < 2 && b)", "||") +
            "without g(); | return a + a; → return %1; | a + a → a - a";
        const QByteArray function = "int f(int a) { if (a < 2 && b) g(); return a + a; }";
        QCOMPARE(formatMutations("a.c", function), expectedForCFamily.arg("0"));
        QCOMPARE(formatMutations("a.cpp", function), expectedForCFamily.arg("{}"));
        QCOMPARE(formatMutations("A.java", "class A { " + function + " }"),
                 expectedForCFamily.arg("0"));
        QCOMPARE(formatMutations("a.py", "def f(a):\n  if a < 2 and b:\n    g()\n  return a + a\n"),
                 expectedPrefix.arg("and", "not (a < 2 and b)", "or") +
                     "without g() | a + a → None | a + a → a - a");
    }

    void skipsConstantExpressions()
    {
        QCOMPARE(formatMutations("a.c",
                                 "void f(int n) { static int a = 1; int b[2]; do { switch (n) { "
                                 "case 3: ; } } while (0); }"),
                 "");
        QCOMPARE(
            formatMutations("a.cpp", "constexpr int f() { return 1 + 1; } void g() { A<2> a; }"),
            "");
        QCOMPARE(formatMutations("a.py", "def f(n):\n  match n:\n    case 1: yield f'{n + 1}'\n"),
                 "");
    }

    void matchesKillMatrixOfSeparateBuilds_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("hasUncompilableMutants");
        QTest::newRow("c") << "p.c" << true;
        QTest::newRow("cpp") << "box.h" << true;
        QTest::newRow("python") << "lib.py" << false;
        QTest::newRow("java") << "src/main/java/Lib.java" << false;
    }

    void matchesKillMatrixOfSeparateBuilds()
    {
        QFETCH(QString, path);
        QFETCH(bool, hasUncompilableMutants);
        const TestDirectory directory;
        unpackProject("mutants", QTest::currentDataTag(), directory);
        Mutants mutants;
        QCOMPARE(captureError([&] {
                     mutants = runMutationTesting(directory.getPath(), {}, {}).requestedMutants;
                 }),
                 "no error");
        const ProgramFile file = analyseFile(path, readFile(directory.getPath(path)));
        const std::vector<mutation::MutationPoint> points = mutation::findMutationPoints(file);
        QCOMPARE(mutants.all.size(), points.size());
        QVERIFY(std::ranges::any_of(mutants.all, &Mutant::isDetected));
        QCOMPARE(std::ranges::contains(mutants.all, Status::DoesNotCompile, &Mutant::status),
                 hasUncompilableMutants);
        for (size_t index = 0; index < points.size(); ++index) {
            const Mutant &mutant = mutants.all[index];
            directory.writeFile(path, mutation::buildMutatedSource(points[index]));
            QStringList failed;
            const QString error = captureError([&] { failed = runAllTests(directory); });
            failed.removeAll("broken");
            const QString expected =
                error.contains("build failed") ? "does not compile" : failed.join(' ');
            const QString actual = mutant.status == Status::DoesNotCompile
                                       ? "does not compile"
                                       : mutants.getKillerIds(mutant).join(' ');
            // A mutant that no test reaches is never built.
            if (mutant.status != Status::NotCovered || !failed.isEmpty())
                QCOMPARE(mutant.formatChange() + ": " + actual,
                         mutant.formatChange() + ": " + expected);
        }
    }

    void terminatesMutantsThatExceedLimits_data()
    {
        QTest::addColumn<QString>("statuses");
        QTest::newRow("wild-c") << "timed-out timed-out killed";
        QTest::newRow("wild-python") << "timed-out timed-out killed";
        QTest::newRow("wild-java") << "timed-out timed-out";
    }

    void terminatesMutantsThatExceedLimits()
    {
        const TestDirectory directory;
        unpackProject("mutants", QTest::currentDataTag(), directory);
        QStringList statuses;
        for (const Mutant &mutant :
             runMutationTesting(directory.getPath(), {}, {}).requestedMutants.all) {
            if (mutant.operatorId == "constant" && mutant.status != Status::NotCovered)
                statuses << getStatusId(mutant.status);
        }
        QTEST(statuses.join(' '), "statuses");
    }

    void resumesAndRespectsScope()
    {
        const TestDirectory directory;
        unpackProject("mutants", "c", directory);
        const Hash originalFingerprint =
            readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint();
        std::stop_source stopSource;
        const TaskContext stoppingContext{stopSource.get_token(), [&](const Progress &progress) {
                                              if (progress.step == "Trying mutants" &&
                                                  progress.completedCount == 5)
                                                  stopSource.request_stop();
                                          }};
        const MutationResult firstRun =
            runMutationTesting(directory.getPath(), {}, stoppingContext);
        QVERIFY(firstRun.wasCanceled && firstRun.executedCount >= 5 && firstRun.remainingCount > 0);
        const MutationResult secondRun = runMutationTesting(directory.getPath(), {}, {});
        QCOMPARE(secondRun.executedCount, firstRun.remainingCount);
        QCOMPARE(runMutationTesting(directory.getPath(), {}, {}).executedCount, 0U);
        QCOMPARE(readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint(),
                 originalFingerprint);
        QCOMPARE(runMutationTesting(directory.getPath(), {.sampleSize = 4}, {})
                     .requestedMutants.all.size(),
                 4U);
        VERIFY_CONTAINS(
            captureError([&] { runMutationTesting(directory.getPath(), {.paths = {"q.c"}}, {}); }),
            "nothing to mutate in q.c");

        directory.replaceText("p.c", "p.a = n;", "p.a = (n);");
        const MutationResult changedOnlyRun =
            runMutationTesting(directory.getPath(), {.changedOnly = true}, {});
        QCOMPARE(changedOnlyRun.requestedMutants.all.size(), 1U);
        QCOMPARE(changedOnlyRun.requestedMutants.all[0].formatChange(), "without p.a = (n);");
        QVERIFY(loadProject(directory.getPath()).results.mutants->all.size() > 10);
    }

    void ordersByFaultExposingPotential()
    {
        const Arena arena(createProjectWithFep({{.8, .6, 0}, {.7, .5, 0}, {0, .1, .5}}), {0, 1, 2},
                          FaultSource::Automatic, 1);
        QCOMPARE(orderTests(arena, {"total-fep", {}}, {}).tests(), Indices({0, 1, 2}));
        const Ordering additional = orderTests(arena, {"additional-fep", {}}, {});
        QCOMPARE(additional.tests(), Indices({0, 2, 1}));
        double confidence = 0;
        for (const RankedTest &rankedTest : additional.rankedTests)
            confidence += rankedTest.score;
        QCOMPARE(confidence, .94 + .82 + .5);
    }

    void scoresOrderOnHeldOutMutants()
    {
        const Arena arena(createProjectWithFep({{1, 1, 1}, {.7, .5, 0}, {0, .1, .5}}), {0, 1, 2},
                          FaultSource::Automatic, 1);
        QCOMPARE(arena.prepareForScoring({{"original", {}}}).faults->columns.size(), 30);
        const Arena scoringArena = arena.prepareForScoring({{"total-fep", {}}});
        const Mutants &allMutants = *arena.project->results.mutants;
        QCOMPARE(
            scoringArena.buildOrderingInput().getFepTable().values,
            FepTable(allMutants.sampleHalf(1, true), arena.project->suite, arena.tests).values);
        for (const Mutant &mutant : allMutants.sampleHalf(1, true).all)
            QVERIFY(!scoringArena.faults->columns.contains(mutant.getName()));
        QCOMPARE(scoringArena.faults->columns.size() +
                     std::ssize(allMutants.sampleHalf(1, true).all),
                 30);
    }
};

FAULTLINE_TEST(MutationTest);
#include "MutationTest.moc"
