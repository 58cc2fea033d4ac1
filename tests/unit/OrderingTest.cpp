#include "benchmarks/Aga.h"
#include "support/SyntheticMatrix.h"
#include "support/Testing.h"

#include "metrics/SetScores.h"
#include "prioritization/Registry.h"
#include "prioritization/greedy/AdditionalGreedy.h"
#include "workflow/comparison/Comparison.h"

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::testing;

namespace {

using Rows = std::vector<Indices>;

Rows createExampleMatrix()
{
    return {{0, 4}, {0, 4, 5, 6}, {0, 1, 2, 3, 4, 5, 6}, {4}, {7, 8, 9}};
}

Indices parseOrder(const QString &letters)
{
    Indices order;
    for (const QChar letter : letters)
        order.push_back(letter.unicode() - 'A');
    return order;
}

// Creates an Arena with the tests A, B, C and so on. `rows` is both the coverage matrix and the
// fault matrix.
Arena createArena(const Rows &rows, std::uint64_t seed = 1)
{
    TestMatrix testMatrix{.entries = SparseBoolMatrix(rows)};
    for (size_t test = 0; test < rows.size(); ++test)
        testMatrix.tests << QChar(char16_t('A' + test));
    for (size_t column = 0; column < testMatrix.entries.getColumnCount(); ++column)
        testMatrix.columns << QString::number(column);
    const auto sharedMatrix = std::make_shared<const TestMatrix>(testMatrix);
    return {std::make_shared<const Project>(
                QString(),
                Results{.importedFaults = sharedMatrix, .importedCoverage = sharedMatrix},
                UserData()),
            makeIndexRange(rows.size()), FaultSource::Recorded, seed};
}

QString computeOrderLetters(const QString &technique, const Rows &rows)
{
    const Arena arena = createArena(rows);
    return arena.project->suite.getIds(orderTests(arena, {technique, {}}, {}).tests()).join("");
}

// Unoptimized reference implementation of additional greedy.
std::vector<GreedySelection> computeReferenceAdditionalOrder(const SparseBoolMatrix &matrix)
{
    std::vector<GreedySelection> picks;
    Indices remainingRows = makeIndexRange(matrix.getRowCount());
    std::set<Index> covered;
    for (Index round = 0; !remainingRows.empty();) {
        const auto computeGain = [&](Index row) {
            return Index(std::ranges::count_if(
                matrix.getRow(row), [&](Index column) { return !covered.contains(column); }));
        };
        const auto best = std::ranges::max_element(remainingRows, {}, computeGain);
        if (computeGain(*best) == 0 && std::ranges::any_of(remainingRows, [&](Index row) {
                return !matrix.getRow(row).empty();
            })) {
            covered.clear();
            ++round;
            continue;
        }
        picks.push_back({*best, computeGain(*best), round});
        covered.insert(matrix.getRow(*best).begin(), matrix.getRow(*best).end());
        remainingRows.erase(best);
    }
    return picks;
}

rc::Gen<Rows> createRowsGenerator(Index columnCount)
{
    return rc::gen::container<Rows>(
        rc::gen::container<Indices>(rc::gen::resize(100, rc::gen::inRange<Index>(0, columnCount))));
}

} // namespace

class OrderingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=1 max_success=150"); }

    void computesApfd()
    {
        const Arena arena = createArena(createExampleMatrix());
        const auto computeScores = [&](const QString &letters) {
            return scoreOrder(parseOrder(letters), arena.buildScoringInput());
        };
        QCOMPARE(*computeScores("ABCDE").apfd, 0.50);
        QCOMPARE(*computeScores("EDCBA").apfd, 0.64);
        QCOMPARE(*computeScores("CEBAD").apfd, 0.84);
        QCOMPARE(*computeScores("CEBAD").napfd, 0.84);
        QCOMPARE(QString::number(*computeScores("ABC").napfd, 'f', 4), "0.3167");
        const OrderScores scoresWithoutFaults =
            scoreOrder(parseOrder("AB"), createArena({{}, {}}).buildScoringInput());
        QVERIFY(!scoresWithoutFaults.apfd && !scoresWithoutFaults.apfdc &&
                !scoresWithoutFaults.napfd);
    }

    void computesApfdc_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<double>("costOfB");
        QTest::addColumn<double>("costOfC");
        QTest::addColumn<double>("severityOf1");
        QTest::addColumn<double>("severityOf6And7");
        QTest::addColumn<QString>("percent");
        QTest::newRow("1a") << "ABCDE" << 2. << 1. << 1. << 1. << "46.67";
        QTest::newRow("1b") << "BACDE" << 2. << 1. << 1. << 1. << "43.33";
        QTest::newRow("2a") << "ABCDE" << 1. << 1. << 2. << 1. << "53.64";
        QTest::newRow("2b") << "BACDE" << 1. << 1. << 2. << 1. << "51.82";
        QTest::newRow("3a") << "CEBAD" << 1. << 10. << 1. << 1. << "52.50";
        QTest::newRow("3b") << "ECBAD" << 1. << 10. << 1. << 1. << "68.93";
        QTest::newRow("4a") << "ABCDE" << 2. << 1. << 1. << 3. << "52.38";
        QTest::newRow("4b") << "BACDE" << 2. << 1. << 1. << 3. << "54.76";
    }

    void computesApfdc()
    {
        QFETCH(QString, order);
        QFETCH(double, costOfB);
        QFETCH(double, costOfC);
        QFETCH(double, severityOf1);
        QFETCH(double, severityOf6And7);
        QFETCH(QString, percent);
        Rows rows = createExampleMatrix();
        rows[1] = {5, 6};
        const SparseBoolMatrix faults(rows);
        const ScoringInput scoring{
            faults,
            {1, costOfB, costOfC, 1, 1},
            {severityOf1, 1, 1, 1, 1, severityOf6And7, severityOf6And7, 1, 1, 1}};
        QCOMPARE(QString::number(100 * *scoreOrder(parseOrder(order), scoring).apfdc, 'f', 2),
                 percent);
    }

    void computesPrecisionRecallAndFMeasure()
    {
        const SetScores scores = scoreSet(Indices{0, 1, 2, 3}, Indices{2, 3, 4});
        QCOMPARE(*scores.precision, 0.5);
        QCOMPARE(*scores.recall, 2.0 / 3);
        QCOMPARE(*scores.fMeasure, 4.0 / 7);
        QVERIFY(!scoreSet({}, Indices{1}).precision);
    }

    void reproducesExampleOrders()
    {
        QCOMPARE(computeOrderLetters("total", createExampleMatrix()), "CBEAD");
        QCOMPARE(computeOrderLetters("additional", createExampleMatrix()), "CEBAD");
        QCOMPARE(computeOrderLetters("additional", {{1, 2, 3, 4}, {1, 2, 3}, {1, 2}, {4}}), "ABDC");
        QCOMPARE(computeOrderLetters("additional", {{}, {1}, {1}}), "BCA");
        QCOMPARE(computeOrderLetters("reverse", createExampleMatrix()), "EDCBA");
    }

    void findsBetterOrderThanGreedy()
    {
        const Arena arena = createArena({{0, 2}, {0, 1}, {2, 3}});
        const auto formatApfd = [&](const QString &id) {
            return QString::number(
                *scoreOrder(orderTests(arena, {id, {}}, {}).tests(), arena.buildScoringInput())
                     .apfd,
                'f', 3);
        };
        QCOMPARE(formatApfd("additional"), "0.583");
        QCOMPARE(formatApfd("optimal"), "0.667");
        QCOMPARE(computeOrderLetters("optimal", {{0, 2}, {0, 1}, {2, 3}}), "BCA");
        QCOMPARE(orderTests(createArena(Rows(20, {0})), {"optimal", {}}, {}).title, "Optimal");
        QCOMPARE(orderTests(createArena(Rows(21, {0})), {"optimal", {}}, {}).title, "Best known");
        QVERIFY(!orderTests(createArena(Rows(20, {0})), {"optimal", {}}, {}).isApproximate);
        QVERIFY(orderTests(createArena(Rows(21, {0})), {"optimal", {}}, {}).isApproximate);
    }

    void matchesBruteForceOptimumAndCurveArea()
    {
        QVERIFY(rc::check([] {
            Rows rows = *rc::gen::resize(6, createRowsGenerator(6));
            rows.push_back(makeIndexRange(6));
            const SparseBoolMatrix faults(rows);
            const auto generateWeights = [](size_t count) {
                return *rc::gen::container<std::vector<double>>(count,
                                                                rc::gen::element(1., 2., 7.5));
            };
            const ScoringInput scoring{faults, generateWeights(rows.size()), generateWeights(6)};
            for (const Axis axis : {Axis::Tests, Axis::Time}) {
                const auto getScore = [&](const OrderScores &scores) {
                    return axis == Axis::Tests ? *scores.apfd : *scores.apfdc;
                };
                const OrderScores best = scoreOrder(
                    getTechnique("optimal")
                        .computeOrderingFromFaults(
                            scoring, {{"goal", axis == Axis::Tests ? "apfd" : "apfdc"}}, {})
                        .tests(),
                    scoring);
                Indices order = makeIndexRange(rows.size());
                double maxScore = 0;
                for (bool hasNext = true; hasNext;
                     hasNext = std::ranges::next_permutation(order).found)
                    maxScore = std::max(maxScore, getScore(scoreOrder(order, scoring)));
                RC_ASSERT(std::abs(maxScore - getScore(best)) < 1e-9);

                const std::vector<CurvePoint> curve = computeDetectionCurve(best, scoring, axis);
                double area = 0;
                for (size_t point = 1; point < curve.size(); ++point)
                    area += (curve[point].x - curve[point - 1].x) * curve[point - 1].fraction;
                RC_ASSERT(std::abs(area / curve.back().x - maxScore) < 1e-9);
            }
        }));
    }

    void matchesReferenceAdditionalOrder()
    {
        QVERIFY(rc::check([] {
            Rows rows = *rc::gen::scale(
                0.6, createRowsGenerator(*rc::gen::element<Index>(3, 40, 200, 5000)));
            for (size_t duplicateCount = rows.size() / 3; duplicateCount > 0; --duplicateCount)
                rows.push_back(*rc::gen::elementOf(rows));
            const SparseBoolMatrix matrix(rows);
            const std::vector<GreedySelection> expected = computeReferenceAdditionalOrder(matrix);
            for (const GainMethod method :
                 {GainMethod::Automatic, GainMethod::BitRows, GainMethod::Counters})
                RC_ASSERT(orderByAdditionalGreedy(matrix, {}, method) == expected);
            RC_ASSERT(std::ranges::equal(computeAgaOrder(matrix), expected, {}, {},
                                         &GreedySelection::row));
        }));
    }

    void preservesAdditionalOrderOnLargeMatrices()
    {
        const SparseBoolMatrix clustered = generateSyntheticMatrix(1200, 10'000, 1);
        const Indices expected = computeAgaOrder(clustered);
        QVERIFY(std::ranges::equal(orderByAdditionalGreedy(clustered, {}, GainMethod::BitRows),
                                   expected, {}, &GreedySelection::row));
        QVERIFY(std::ranges::equal(orderByAdditionalGreedy(clustered, {}, GainMethod::Counters),
                                   expected, {}, &GreedySelection::row));

        Random random(1);
        SparseBoolMatrix tallMatrix;
        while (tallMatrix.getRowCount() < 70'000)
            tallMatrix.appendRow(Indices{random.generateIndex(30'000), random.generateIndex(30'000),
                                         random.generateIndex(30'000)});
        QVERIFY(orderByAdditionalGreedy(tallMatrix, {}, GainMethod::Counters) ==
                orderByAdditionalGreedy(tallMatrix, {}, GainMethod::BitRows));
    }

    void variesRandomOrderWithSeed()
    {
        QVERIFY(orderTests(createArena(Rows(20), 1), {"random", {}}, {}).tests() !=
                orderTests(createArena(Rows(20), 2), {"random", {}}, {}).tests());
    }

    void ranksOrdersAndRespectsBudget()
    {
        const CompareSettings settings{.orders = {{"original", {}}, {"additional", {}}},
                                       .userOrder = {"E", "D", "C", "B"},
                                       .budget = 3};
        const Comparison comparison =
            compareOrders(createArena(createExampleMatrix()), settings, nullptr, {});
        QCOMPARE(*comparison.scoredOrderings[0].scores.apfd, 0.84);
        QCOMPARE(comparison.scoredOrderings[1].ordering->title, "Your order");
        QCOMPARE(*comparison.scoredOrderings[1].scores.apfd, 0.64);
        QCOMPARE(comparison.scoredOrderings[2].scoresWithinBudget.getDetectedFaultCount(), 7U);
        QCOMPARE(comparison.band->low.back(), 1.0);
        QVERIFY(comparison.band->low[200] < comparison.band->high[200]);
    }
};

FAULTLINE_TEST(OrderingTest);
#include "OrderingTest.moc"
