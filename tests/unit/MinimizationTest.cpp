#include "support/Testing.h"

#include "core/Random.h"
#include "workflow/comparison/Minimization.h"

#include <set>

using namespace faultline;
using namespace faultline::testing;

namespace {

using Rows = std::vector<Indices>;

QString formatRetainedTests(const QString &id, const SparseBoolMatrix &matrix,
                            bool shouldSort = true)
{
    QStringList names;
    for (const Index row : getMinimizer(id).run({matrix}, {}).getRows())
        names << QString("t%1").arg(row + 1);
    if (shouldSort)
        names.sort();
    return names.join(' ');
}

SparseBoolMatrix generateRandomMatrix(Random &random, size_t rowCount, Index columnCount,
                                      Index entryCountLimit)
{
    Rows rows(rowCount);
    for (Indices &row : rows) {
        for (Index count = random.generateIndex(entryCountLimit); count > 0; --count)
            row.push_back(random.generateIndex(columnCount));
    }
    return SparseBoolMatrix(rows);
}

std::set<Index> getCoveredColumns(const SparseBoolMatrix &matrix, IndexSpan rows)
{
    std::set<Index> covered;
    for (const Index row : rows)
        covered.insert(matrix.getRow(row).begin(), matrix.getRow(row).end());
    return covered;
}

double computeMinCostByBruteForce(const CoverProblem &problem)
{
    const Indices allRows = makeIndexRange(problem.matrix.getRowCount());
    const std::set<Index> requiredColumns = getCoveredColumns(problem.matrix, allRows);
    double minCost = 1e9;
    for (unsigned mask = 0; mask < 1U << allRows.size(); ++mask) {
        Cover cover;
        for (const Index row : allRows) {
            if (mask >> row & 1U)
                cover.selectedRows.push_back({row});
        }
        if (cover.computeCost(problem) < minCost &&
            getCoveredColumns(problem.matrix, cover.getRows()) == requiredColumns)
            minCost = cover.computeCost(problem);
    }
    return minCost;
}

} // namespace

class MinimizationTest : public QObject
{
    Q_OBJECT

private slots:
    void reproducesPublishedExamples()
    {
        const SparseBoolMatrix tallam(Rows{{1, 2, 3}, {1, 4}, {2, 5}, {3, 6}, {5}});
        QCOMPARE(formatRetainedTests("greedy", tallam), "t1 t2 t3 t4");
        for (const char *id : {"hgs", "gre", "delayed-greedy", "exact"})
            QCOMPARE(formatRetainedTests(id, tallam), "t2 t3 t4");
        const SparseBoolMatrix harrold =
            SparseBoolMatrix(
                Rows{{1, 4}, {4}, {0, 1, 2}, {2, 5}, {0, 3}, {0, 5}, {2, 3, 6}, {1, 2, 3, 6}})
                .computeTranspose();
        QCOMPARE(formatRetainedTests("hgs", harrold, false), "t5 t1 t3");
        QCOMPARE(formatRetainedTests("exact", harrold), "t1 t3 t5");
    }

    void verifiesCoverageAndExactOptimality()
    {
        Random random(1);
        std::stop_source stopSource;
        stopSource.request_stop();
        for (int iteration = 0; iteration < 200; ++iteration) {
            const SparseBoolMatrix matrix = generateRandomMatrix(random, 9, 10, 6);
            CoverProblem problem{matrix};
            for (size_t row = 0; iteration % 2 == 1 && row < matrix.getRowCount(); ++row)
                problem.costs.push_back(1 + random.generateIndex(5));
            for (const Minimizer &minimizer : getMinimizers()) {
                const Cover cover = minimizer.run(problem, {});
                QVERIFY2(getCoveredColumns(matrix, cover.getRows()) ==
                             getCoveredColumns(matrix, makeIndexRange(9)),
                         qPrintable(minimizer.id));
                QCOMPARE(minimizer.run(problem, {}).getRows(), cover.getRows());
                QVERIFY_THROWS_EXCEPTION(OperationCanceled,
                                         minimizer.run(problem, {stopSource.get_token()}));
            }
            const Cover exact = solveSetCover(problem, {});
            QCOMPARE(exact.computeCost(problem), computeMinCostByBruteForce(problem));
            QCOMPARE(*exact.lowerBound, exact.computeCost(problem));
        }
    }

    void returnsCoverAndLowerBoundOnTimeout()
    {
        Random random(2);
        const SparseBoolMatrix matrix = generateRandomMatrix(random, 600, 400, 20);
        const Cover cover = solveSetCover({matrix, {}, 0.2}, {});
        QCOMPARE(getCoveredColumns(matrix, cover.getRows()),
                 getCoveredColumns(matrix, makeIndexRange(600)));
        QVERIFY(cover.lowerBound && *cover.lowerBound < double(cover.selectedRows.size()));
        QVERIFY(cover.selectedRows.size() <=
                getMinimizer("delayed-greedy").run({matrix}, {}).selectedRows.size());
    }

    void reportsLostFaultsAndSubsumingTests()
    {
        UserData userData{.tests = {{"a", {.position = 1, .requirements = {"R1"}}},
                                    {"b", {.position = 2}},
                                    {"c", {.position = 3, .requirements = {"R2"}}},
                                    {"d", {.position = 4}}},
                          .faultEdits = {{"f", {{"a", true}}}, {"g", {{"c", true}}}},
                          .coverageEdits = {{"1", {{"a", true}}},
                                            {"2", {{"a", true}, {"c", true}}},
                                            {"3", {{"b", true}, {"c", true}}},
                                            {"4", {{"b", true}}}},
                          .requirements = {{"R3", {}}}};
        const auto runMinimization = [&](const MinimizeRequest &request) {
            return Minimization({std::make_shared<const Project>(QString(), Results(), userData),
                                 makeIndexRange(4), FaultSource::Automatic, 1},
                                request, {});
        };
        const Minimization byCoverage = runMinimization({});
        QCOMPARE(byCoverage.removedTests, Indices({2, 3}));
        QCOMPARE(byCoverage.formatRemovalReason(2), "is made redundant by a, b");
        QCOMPARE(byCoverage.formatNotes().join(' '),
                 "No such set is smaller. It loses 1 of 2 faults: g.");
        const Minimization byCoverageAndRequirements =
            runMinimization({.keepsCoverage = true, .keepsRequirements = true});
        QCOMPARE(byCoverageAndRequirements.removedTests, Indices{3});
        QCOMPARE(byCoverageAndRequirements.unmetRequirements, QStringList{"R3"});
        userData.dependencies["b"]["d"] = {};
        QCOMPARE(runMinimization({}).removedTests, Indices{2});
    }
};

FAULTLINE_TEST(MinimizationTest);
#include "MinimizationTest.moc"
