#include "benchmarks/LargeProject.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/cfg/Program.h"
#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "core/Process.h"
#include "core/Random.h"
#include "store/ResultsFile.h"
#include "workflow/project/Project.h"

namespace faultline::benchmark {

namespace {

constexpr size_t functionsPerFile = 50;
constexpr size_t testsPerFile = 500;
constexpr Index commonFunctionCount = 100;

QString generateFunctionSource(size_t number)
{
    return QString(
               "int step%1(int a, int b)\n{\n    int sum = a + %1;\n    for (int i = 0; i < b; "
               "i++)\n        sum += i * a;\n    if (sum > b * 3)\n        return step%2(a - 1, "
               "b);\n    return sum - b;\n}\n\n")
        .arg(number)
        .arg(number / 3);
}

void writeSources(const QString &directory, size_t functionCount, size_t testCount)
{
    const auto writeFiles = [&](const QString &pattern, size_t itemCount, size_t itemsPerFile,
                                const auto &generateSource) {
        for (size_t file = 0; file < itemCount / itemsPerFile; ++file) {
            QString text;
            for (size_t number = file * itemsPerFile; number < (file + 1) * itemsPerFile; ++number)
                text += generateSource(number);
            writeScratchFile(directory + pattern.arg(file, 4, 10, QChar('0')), text.toUtf8());
        }
    };
    writeFiles("/src/part%1.cpp", functionCount, functionsPerFile, generateFunctionSource);
    writeFiles("/tests/part%1.cpp", testCount, testsPerFile, [&](size_t test) {
        return QString("TEST(Part%1, case%2) { EXPECT_EQ(step%3(1, 2), 3); }\n")
            .arg(test / testsPerFile)
            .arg(test)
            .arg(test * functionCount / testCount);
    });
    writeScratchFile(directory + "/faultline.toml", "runner = \"ctest\"\n");
    runTool({.arguments = {"sh", "-c",
                           "git init -q && git add -A && "
                           "git -c user.name=- -c user.email=- commit -qm First"},
             .workingDirectory = directory},
            "git", {});
}

Baseline generateBaseline(const QString &directory, size_t functionCount, size_t testCount,
                          Random &random)
{
    Baseline baseline{readDirectorySnapshot(directory, {}, {}),
                      loadConfig(directory)->computeBuildDefinitionHash()};
    Coverage &coverage = baseline.coverage;
    for (const auto &[path, file] : analyseSnapshot(baseline.snapshot, {})) {
        for (const FlowGraph &graph : file->functions)
            addToLayout(coverage, graph, std::vector<bool>(buildEntities(graph).size(), true));
    }
    for (size_t test = 0; test < testCount; ++test) {
        TestCase &testCase = baseline.suite[baseline.suite.addTest(
            QString("Part%1.case%2").arg(test / testsPerFile).arg(test))];
        testCase.outcome = Outcome::Passed;
        testCase.duration = 0.001 * (1 + random.generateIndex(100));
        testCase.hasCoverage = true;
        TestCoverage testCoverage;
        for (int call = 0; call < 30; ++call) {
            const CoveredFunction &function =
                coverage.functions[call % 4 == 3 ? random.generateIndex(commonFunctionCount)
                                                 : (test * functionCount / testCount +
                                                    random.generateIndex(200)) %
                                                       functionCount];
            for (Index entity = function.firstEntity; entity < function.endEntity; ++entity) {
                if (entity == function.firstEntity || random.generateIndex(4) > 0)
                    testCoverage.measured.push_back(entity);
            }
        }
        coverage.appendTest(std::move(testCoverage));
    }
    return baseline;
}

Mutants generateMutants(const Baseline &baseline, Random &random)
{
    const SparseBoolMatrix testsByEntity = baseline.coverage.measured.computeTranspose();
    Mutants mutants{baseline.suite.getIds()};
    for (size_t index = 0; index < baseline.suite.size() * 9 / 10; index += 9) {
        const CoveredFunction &function = baseline.coverage.functions[index];
        Mutant &mutant = mutants.all.emplace_back(
            Mutant{random.generateNumber(), random.generateNumber(), function.file, function.name,
                   int(index % functionsPerFile) * 10 + 8, "arithmetic", "sum - b", "sum + b"});
        std::ranges::copy_if(testsByEntity.getRow(function.firstEntity),
                             std::back_inserter(mutant.killers),
                             [&](Index) { return random.generateIndex(4) == 0; });
        mutant.status = mutant.killers.empty() ? Mutant::Status::Survived : Mutant::Status::Killed;
        mutant.version = baseline.snapshot.computeFingerprint();
    }
    return mutants;
}

} // namespace

void writeLargeProject(const QString &directory, size_t testCount)
{
    Random random(1);
    const size_t functionCount = testCount * 9 / 10;
    writeSources(directory, functionCount, testCount);
    const auto baseline = std::make_shared<const Baseline>(
        generateBaseline(directory, functionCount, testCount, random));
    RunRecord run{
        .startTime = QDateTime::currentDateTime(), .isCollection = true, .testCount = testCount};
    for (const TestCase &test : baseline->suite)
        run.entries.push_back({test.id, {ReasonKind::NewTest}, test.outcome, test.duration});
    saveResults(directory,
                {.baseline = baseline,
                 .mutants = std::make_shared<const Mutants>(generateMutants(*baseline, random))},
                &run);
    const QString editedPath = directory + "/src/part0100.cpp";
    writeScratchFile(editedPath, readFile(editedPath).replace("a + 5010;", "a - 5010;"));
}

UserData generateLargePlan(const QStringList &tests)
{
    Random random(1);
    UserData plan;
    const auto requirementCount = Index(tests.size() / 5);
    const auto pickRequirementId = [&] {
        return QString("R%1").arg(random.generateIndex(requirementCount));
    };
    for (Index index = 0; index < requirementCount; ++index)
        plan.requirements[QString("R%1").arg(index)].factors = {
            1 + random.generateIndex(10), 1 + random.generateIndex(10),
            1 + random.generateIndex(10), 1 + random.generateIndex(10)};
    for (qsizetype index = 0; index < tests.size(); ++index) {
        const QString &id = tests[index];
        plan.tests[id] = {.position = index,
                          .duration = 60 + random.generateIndex(600),
                          .description = "Test of something",
                          .costs = {1 + random.generateIndex(5), 1 + random.generateIndex(5)},
                          .requirements = {pickRequirementId(), pickRequirementId()}};
        for (const QString &question :
             index < 10'000 ? getDefaultQuestions().keys() : QStringList())
            plan.answers[id][question].score = 1 + int(random.generateIndex(5));
        if (index % 5 == 0)
            plan.defects[QString("D%1").arg(index)][id] = {
                .severity = 1.0 + random.generateIndex(5),
                .release = QString::number(random.generateIndex(3))};
        if (index % 50 > 0 && index % 50 < 5)
            plan.dependencies[id][tests[index - 1]] = {double(index), index % 50 == 1};
    }
    return plan;
}

} // namespace faultline::benchmark
