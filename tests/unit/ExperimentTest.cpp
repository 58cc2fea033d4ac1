#include "support/Fixture.h"

#include "core/Random.h"
#include "metrics/Statistics.h"
#include "prioritization/greedy/AdditionalGreedy.h"
#include "prioritization/greedy/DetectionProbabilities.h"
#include "workflow/comparison/Comparison.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

using Values = std::vector<double>;

// Each element of `runs` has one character per test: 'F' for failed, ' ' for not run, and any other
// for passed.
Arena createArenaWithRuns(const QStringList &runs, FaultSource source = FaultSource::Automatic)
{
    UserData userData;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        for (qsizetype test = 0; test < runs[run].size(); ++test) {
            const QString id = QChar(char16_t('a' + test));
            userData.tests[id].position = test + 1;
            if (runs[run][test] != ' ')
                userData.runs[id][QString::number(run + 8)].outcome =
                    runs[run][test] == 'F' ? Outcome::Failed : Outcome::Passed;
        }
    }
    const auto project = std::make_shared<const Project>(QString(), Results(), userData);
    return {project, project->getActiveTests(), source, 1};
}

QString computeOrderedIds(const Arena &arena, const QString &technique)
{
    return arena.project->suite
        .getIds(orderTests(arena, parseOrderRequest(technique, {}), {}).tests())
        .join(' ');
}

} // namespace

class ExperimentTest : public QObject
{
    Q_OBJECT

private slots:
    void computesStatistics()
    {
        QCOMPARE(computeFiveNumberSummary(Values{4, 1, 3, 2}),
                 (std::array<double, 5>{1, 1.75, 2.5, 3.25, 4}));
        QCOMPARE(computeA12(Values{1, 2, 3}, Values{2, 2}), 0.5);
        QCOMPARE(computeA12(Values{3, 4}, Values{1, 3}), 0.875);
        QCOMPARE(computeSignedRankPValue(Values{1, 2, 3, 4, 5, 6}, Values(6)), 2.0 / 64);
        // Of the 32 sign assignments for the ranks 1 to 5, three have a rank sum of at most 2.
        QCOMPARE(computeSignedRankPValue(Values{1, -2, 3, 4, 5, 0}, Values(6)), 6.0 / 32);
        QCOMPARE(computeSignedRankPValue(Values{1, 1}, Values{1, 1}), 1.0);
        Values largeSample(51);
        for (size_t index = 0; index < largeSample.size(); ++index)
            largeSample[index] = double(index + 1) * (index % 3 == 0 ? -1 : 1);
        const double approximatePValue = computeSignedRankPValue(largeSample, Values(51));
        largeSample.front() = 0;
        QVERIFY(std::abs(approximatePValue - computeSignedRankPValue(largeSample, Values(51))) <
                0.01);
        const auto [low, high] = computeConfidenceInterval(largeSample, 1);
        QVERIFY(std::abs(high - low - 15.6) < 1.5 && low < computeMean(largeSample) &&
                computeMean(largeSample) < high);
    }

    void matchesAdditionalOrderIfProbabilitiesAreOne()
    {
        Random random(3);
        for (int iteration = 0; iteration < 200; ++iteration) {
            std::vector<Indices> rows(1 + random.generateIndex(25));
            for (Indices &row : rows)
                std::generate_n(std::back_inserter(row), random.generateIndex(6),
                                [&] { return random.generateIndex(12); });
            std::vector sources{buildMergedProbabilities(
                std::make_shared<const SparseBoolMatrix>(SparseBoolMatrix(rows)), 1, {})};
            QVERIFY(std::ranges::equal(
                orderByExpectedGain(sources, Values(rows.size(), 1), SearchMode::Exact, {}),
                orderByAdditionalGreedy(SparseBoolMatrix(rows), {}), {}, &GreedyStep::test,
                &GreedySelection::row));
        }
    }

    void ordersByFailureHistoryAndTestAge()
    {
        const Arena arena = createArenaWithRuns({"..F ", "..F ", ".F. "});
        for (const char *technique : {"history", "auto"})
            QVERIFY2(computeOrderedIds(arena, technique).endsWith('a'), technique);
        QVERIFY(computeOrderedIds(arena, "history:last-failed").startsWith('b'));
        QVERIFY(computeOrderedIds(arena, "history:decayed").startsWith("b c"));
    }

    void learnsAlternatingFailurePattern()
    {
        QStringList runs;
        for (int run = 0; run < 60; ++run)
            runs << (run % 2 == 0 ? "F....." : ".F....");
        QVERIFY(computeOrderedIds(createArenaWithRuns(runs), "history").startsWith("a b"));
    }

    void usesOnlyEarlierRunsInReplay()
    {
        const ExperimentRequest request{{parseOrderRequest("auto", {})}, SamplingUnit::Runs};
        const Values scores =
            runExperiment(createArenaWithRuns({"...F", "....", "...F", "..F."}), request, {})
                .techniques[0]
                .scores;
        QCOMPARE(scores, Values({0.125, 0.875, 0.125}));
    }

    void excludesScoringFailuresFromOrderInput()
    {
        const Arena arena = createArenaWithRuns({".F..", "...F"}, FaultSource::Failures);
        QVERIFY(computeOrderedIds(arena, "auto").startsWith('d'));
        QVERIFY(computeOrderedIds(arena.prepareForScoring({}), "auto").startsWith('b'));
    }

    void reportsStatisticalSignificance()
    {
        QStringList runs(3, ".......F");
        const ExperimentRequest request{
            {parseOrderRequest("history", {}), {"original", {}}, {"optimal", {}}},
            SamplingUnit::Runs};
        VERIFY_CONTAINS(runExperiment(createArenaWithRuns(runs), request, {}).formatConclusion(),
                        "History leads Original");
        runs = QStringList(12, ".......F");
        VERIFY_CONTAINS(runExperiment(createArenaWithRuns(runs), request, {}).formatConclusion(),
                        "12 failing runs, which is more than chance");
    }

    void prioritizesTestsOfChangedCode()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        const auto project = std::make_shared<const Project>(loadProject(directory.getPath()));
        const Arena arena(project, project->getActiveTests(), FaultSource::Automatic, 1,
                          std::make_shared<const Changes>(selectTests(*project, {}, {})));
        QVERIFY(computeOrderedIds(arena, "additional").startsWith("t3"));
        QCOMPARE(computeOrderedIds(arena, "change"), "t2 t3 t1");
        QVERIFY(computeOrderedIds(arena, "auto").startsWith("t2"));
        QVERIFY(computeOrderedIds(arena, "auto:0:0").startsWith("t3"));
    }

    void considersDurationAndPriorityClass()
    {
        UserData userData{.tests = {{"a", {.position = 1, .duration = 100}},
                                    {"b", {.position = 2, .duration = 1}},
                                    {"c", {.position = 3, .duration = 2, .priorityClass = 1}}},
                          .coverageEdits = {{"1", {{"a", true}, {"b", true}, {"c", true}}},
                                            {"2", {{"a", true}}}}};
        const Arena arena(std::make_shared<const Project>(QString(), Results(), userData),
                          {0, 1, 2}, FaultSource::Automatic, 1);
        QCOMPARE(computeOrderedIds(arena, "additional"), "a b c");
        QCOMPARE(computeOrderedIds(arena, "additional:statement:time"), "b a c");
        QCOMPARE(computeOrderedIds(arena, "total:statement:time"), "b c a");
        QCOMPARE(computeOrderedIds(arena, "least-covered"), "c a b");
        QVERIFY(computeOrderedIds(arena, "auto").startsWith('a'));
        QVERIFY(computeOrderedIds(arena, "auto:50:50:50:100").startsWith('b'));
    }
};

FAULTLINE_TEST(ExperimentTest);
#include "ExperimentTest.moc"
