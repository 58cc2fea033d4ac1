#include "support/Testing.h"

#include "core/Random.h"
#include "prioritization/Registry.h"
#include "workflow/comparison/Minimization.h"
#include "workflow/project/StaticTestInfo.h"
#include "workflow/selection/Suggestions.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

// Generates tests with costs, requirements, coverage, faults and acyclic dependencies.
UserData generateRandomUserData(Random &random)
{
    UserData userData;
    Indices tests = makeIndexRange(3 + random.generateIndex(9));
    random.shuffleValues(tests);
    for (Index index = 0; index < tests.size(); ++index) {
        const QString id = QString::number(tests[index]);
        userData.tests[id] = {.position = tests[index],
                              .duration = 1 + random.generateIndex(5),
                              .costs = {1 + random.generateIndex(5), 3},
                              .requirements = {QString::number(random.generateIndex(3))},
                              .priorityClass = 2 + int(random.generateIndex(3))};
        userData.coverageEdits[QString::number(random.generateIndex(5))][id] = true;
        userData.faultEdits[QString::number(random.generateIndex(5))][id] = true;
        for (Index link = index == 0 ? 0 : random.generateIndex(3); link > 0; --link)
            userData.dependencies[id][QString::number(tests[random.generateIndex(index)])] = {
                double(index), link == 1 && random.generateIndex(2) == 0};
    }
    return userData;
}

Results generateRandomResults(UserData &userData, Random &random)
{
    Mutants mutants{userData.tests.keys(), {}};
    Slices slices{.tests = mutants.tests, .statements = {0, 1, 2}};
    for (Index test = 0; test < mutants.tests.size(); ++test) {
        mutants.all.push_back({.key = test,
                               .statement = random.generateIndex(3),
                               .status = Mutant::Status::Killed,
                               .killers = {test}});
        for (SparseBoolMatrix &matrix : slices.matrices)
            matrix.appendRow(makeIndexRange(random.generateIndex(3)));
        userData.runs[mutants.tests[test]][QString::number(random.generateIndex(2))].outcome =
            random.generateIndex(2) == 0 ? Outcome::Passed : Outcome::Failed;
    }
    return {.mutants = std::make_shared<const Mutants>(mutants),
            .slices = std::make_shared<const Slices>(slices)};
}

std::shared_ptr<const Changes> generateRandomChanges(const Suite &suite, Random &random)
{
    Changes changes{.diff = {.files = {{"data.txt"}}}};
    ChangeSites changeSites({}, {}, {}, {});
    changeSites.weights = {1, 1};
    for (const TestCase &test : suite) {
        changeSites.sitesByTest[test.id] = makeIndexRange(random.generateIndex(3));
        changes.classifications.push_back(
            {test.id, random.generateIndex(2) == 0 ? TestClass::Retestable : TestClass::Reusable});
    }
    changes.changeSites = std::make_shared<const ChangeSites>(changeSites);
    return std::make_shared<const Changes>(changes);
}

bool satisfiesDependencies(const Indices &order, const Dependencies &dependencies)
{
    return std::ranges::all_of(dependencies.getLinks(), [&](const Dependencies::Link &link) {
        for (auto position = order.begin();
             (position = std::find(position, order.end(), link.after)) != order.end(); ++position) {
            if (link.closed ? position == order.begin() || *std::prev(position) != link.before
                            : std::find(order.begin(), position, link.before) == position)
                return false;
        }
        return true;
    });
}

} // namespace

class DependenciesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifiesContractOfEveryTechnique()
    {
        Random random(1);
        QSet<QString> testedTechniques;
        std::stop_source stopSource;
        stopSource.request_stop();
        for (int iteration = 0; iteration < 200; ++iteration) {
            UserData userData = generateRandomUserData(random);
            const double budget = random.generateIndex(30);
            userData.settings[PlanSettings::budgetKey] = QString::number(budget);
            const auto project = std::make_shared<const Project>(
                QString(), generateRandomResults(userData, random), userData,
                std::make_shared<const StaticTestInfo>(Program()));
            const Indices requestedTests =
                iteration % 2 == 0 ? project->getActiveTests() : Indices{1, 2};
            const Arena arena(project, requestedTests, FaultSource::Automatic, iteration,
                              generateRandomChanges(project->suite, random));
            QVERIFY(std::ranges::includes(arena.tests, requestedTests));
            for (const Technique &technique : getTechniques()) {
                // The genetic search is slow, so it runs only in the first iterations.
                if (!findMissingInput(technique, arena).isEmpty() ||
                    (technique.id == "genetic" && iteration > 20))
                    continue;
                testedTechniques << technique.id;
                const Ordering ordering = orderTests(arena, {technique.id, {}}, {});
                const Indices order = ordering.tests();
                for (const RankedTest &rankedTest : ordering.rankedTests)
                    QVERIFY(!ordering.formatReason(rankedTest).isEmpty());
                QVERIFY_THROWS_EXCEPTION(OperationCanceled, orderTests(arena, {technique.id, {}},
                                                                       {stopSource.get_token()}));
                QVERIFY2(satisfiesDependencies(order, *project->dependencies),
                         qPrintable(technique.id));
                QVERIFY(std::ranges::equal(SparseBoolMatrix(std::vector<Indices>{order}).getRow(0),
                                           arena.tests));
                QVERIFY(project->dependencies->hasClosedDependency() ||
                        order.size() == arena.tests.size());
                QCOMPARE(orderTests(arena, {technique.id, {}}, {}).tests(), order);
            }
            for (const Minimizer &minimizer : getMinimizers()) {
                Indices retainedTests;
                for (const Minimization::RetainedTest &entry :
                     Minimization(arena, {minimizer.id}, {}).retainedTests)
                    retainedTests.push_back(entry.test);
                QVERIFY2(satisfiesDependencies(retainedTests, *project->dependencies),
                         qPrintable(minimizer.id));
            }
            const Plan &plan = project->getPlanning().plan;
            QVERIFY(satisfiesDependencies(plan.order, *project->dependencies));
            QVERIFY(plan.scores.seconds <= budget);
        }
        QCOMPARE(size_t(testedTechniques.size()), getTechniques().size());
    }

    void keepsApplicableAnswersAfterQuestionEdit()
    {
        UserData userData{
            .tests = {{"t", {.position = 1}}},
            .questions = getDefaultQuestions(),
            .answers = {{"t", {{"usage", {1, {}}}, {"data", {2, {}}}, {"blocking", {3, {}}}}}}};
        const auto computeCustomerCost = [&] {
            return Project({}, {}, userData).getPlanning().risks[0].costs[CustomerCost];
        };
        QCOMPARE(computeCustomerCost(), 2);
        userData.questions["usage"].text = "Reworded";
        userData.questions["usage"].weight = 2;
        QCOMPARE(computeCustomerCost(), 1.75);
        userData.questions["data"].choices[1].clear();
        QCOMPARE(computeCustomerCost(), 2.5);
        userData.questions.remove("data");
        QCOMPARE(qRound(computeCustomerCost() * 3), 5);
    }

    void suggestsDependenciesAndAnswers()
    {
        const UserData userData{.tests = {{"a", {.position = 1, .requirements = {"R1"}}},
                                          {"b", {.position = 2, .requirements = {"R2"}}}},
                                .requirements = {{"R2", {.dependsOn = {"R1"}}}}};
        const auto links = suggestDependencies(Project({}, {}, userData));
        QCOMPARE(links.size(), 1U);
        QCOMPARE(std::pair(links[0].before, links[0].after), std::pair(0U, 1U));

        const TestDirectory directory;
        directory.copyExample("avg");
        const Project project = loadProject(directory.getPath());
        const Changes changes = selectTests(project, {}, {});
        const Program program = analyseSnapshot(project.results.baseline->snapshot, {});
        QCOMPARE(suggestAnswers(project, program, &changes, 1),
                 ByName<int>({{"complexity", 2}, {"change", 3}}));
        QCOMPARE(suggestAnswers(project, program, &changes, 0)["change"], 2);
    }
};

FAULTLINE_TEST(DependenciesTest);
#include "DependenciesTest.moc"
