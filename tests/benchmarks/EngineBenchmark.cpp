#include "benchmarks/Benchmark.h"
#include "benchmarks/LargeProject.h"

#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "core/Random.h"
#include "languages/common/SyntaxTree.h"
#include "prioritization/Registry.h"
#include "workflow/comparison/Minimization.h"
#include "workflow/project/StaticTestInfo.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

extern "C" const TSLanguage *tree_sitter_cpp();

namespace faultline::benchmark {

namespace {

QStringList buildFaultlineCommand(const QString &arguments)
{
    return QStringList{QCoreApplication::applicationDirPath() + "/faultline"} +
           arguments.split(' ');
}

// Returns an Arena with every input that a technique can require.
Arena buildFullArena(const QString &directory)
{
    const Project storedProject = loadProject(directory);
    Results results = storedProject.results;
    const SparseBoolMatrix &functionCoverage =
        storedProject.levels->getCoverage(Level::Function).matrix;
    results.slices = std::make_shared<const Slices>(
        Slices{results.baseline->snapshot.computeFingerprint(),
               storedProject.suite.getIds(),
               std::vector<Hash>(functionCoverage.getColumnCount()),
               {functionCoverage, functionCoverage, functionCoverage},
               true});
    const auto project = std::make_shared<const Project>(
        directory, results, generateLargePlan(storedProject.suite.getIds()),
        readStaticTestInfo(storedProject, {}));
    project->levels->getCoverage(Level::Statement);
    project->sources->getReachability();
    project->getPlanning();
    return {project, project->getActiveTests(), FaultSource::Mutants, 1,
            std::make_shared<const Changes>(selectTests(*project, {}, {}))};
}

} // namespace

void benchmarkOrderFromFile(const QString &scratchDirectory)
{
    printHeading("From a file: 100,000 and a million tests");
    std::array<Cost, 2> costs;
    for (size_t sizeIndex = 0; sizeIndex < 2; ++sizeIndex) {
        const QString path = scratchDirectory + QString("/rows%1.txt").arg(sizeIndex);
        if (!QFile::exists(path)) {
            Random random(1);
            QByteArray text;
            for (size_t entryNumber = 1; entryNumber <= testCounts[sizeIndex] * 1000; ++entryNumber)
                text += QByteArray::number(random.generateIndex(100'000)) +
                        (entryNumber % 100 == 0 ? '\n' : ' ');
            writeScratchFile(path, text);
        }
        costs[sizeIndex] =
            measureProgram(buildFaultlineCommand("order --coverage " + path), scratchDirectory);
    }
    printRow("order, with auto", costs[0], costs[1],
             formatRatios(costs[0].megabytes / 40, costs[1].megabytes / 400, "the ids in memory"));
}

void benchmarkTechniques(const ProjectDirectories &directories, const QStringList &techniqueFilter)
{
    printHeading("Orders and minimizers, in memory");
    const std::array arenas{buildFullArena(directories[0]), buildFullArena(directories[1])};
    const auto benchmarkAlgorithm =
        [&](const QString &id,
            const std::function<void(const Arena &, const TaskContext &)> &work) {
            if (!techniqueFilter.isEmpty() && !techniqueFilter.contains(id))
                return;
            // Additional greedy reports progress each time it resets the covered set.
            std::array<double, 2> firstResetMilliseconds{};
            const auto measureAtSize = [&](size_t sizeIndex) {
                return measureCost([&] {
                    QElapsedTimer timer;
                    timer.start();
                    work(arenas[sizeIndex], {.onProgress = [&](const Progress &progress) {
                             if (progress.step == "Ordering" && timer.isValid()) {
                                 firstResetMilliseconds[sizeIndex] =
                                     double(timer.nsecsElapsed()) / 1e6;
                                 timer.invalidate();
                             }
                         }});
                });
            };
            const std::array costs{measureAtSize(0), measureAtSize(1)};
            printRow(
                id, costs[0], costs[1],
                firstResetMilliseconds[1] == 0
                    ? QString()
                    : QString::asprintf("to the first reset: %.1f and %.1f ms, growth %.1f",
                                        firstResetMilliseconds[0], firstResetMilliseconds[1],
                                        firstResetMilliseconds[1] / firstResetMilliseconds[0]));
        };
    for (const Technique &technique : getTechniques())
        benchmarkAlgorithm(technique.id, [&](const Arena &arena, const TaskContext &context) {
            orderTests(arena, {technique.id, {}}, context);
        });
    for (const Minimizer &minimizer : getMinimizers())
        benchmarkAlgorithm(minimizer.id, [&](const Arena &arena, const TaskContext &context) {
            Minimization(arena, {minimizer.id}, context);
        });
}

void benchmarkGraphs(const ProjectDirectories &directories)
{
    printHeading("Graphs: 100,000 and a million lines");
    std::array<Cost, 2> parseCosts;
    std::array<Cost, 2> graphCosts;
    for (size_t sizeIndex = 0; sizeIndex < 2; ++sizeIndex) {
        const SourceSnapshot snapshot = readDirectorySnapshot(directories[sizeIndex], {}, {});
        parseCosts[sizeIndex] = measureCost([&] {
            for (const auto &[path, file] : snapshot.files)
                SyntaxTree(tree_sitter_cpp(), toStringView(file.content));
        });
        graphCosts[sizeIndex] = measureCost([&] { analyseSnapshot(snapshot, {}); });
    }
    printRow("a bare parse, on one thread", parseCosts[0], parseCosts[1]);
    printRow("graphs", graphCosts[0], graphCosts[1],
             formatRatios(graphCosts[0].seconds / parseCosts[0].seconds,
                          graphCosts[1].seconds / parseCosts[1].seconds, "that"));
}

void benchmarkCommands(const ProjectDirectories &directories)
{
    printHeading("Commands, after a one-line edit");
    const auto measureCommand = [&](const QStringList &arguments) {
        return std::array{measureProgram(arguments, directories[0]),
                          measureProgram(arguments, directories[1])};
    };
    const auto statusCosts = measureCommand({"git", "status", "--short"});
    const auto startupCosts = measureCommand(buildFaultlineCommand("--version"));
    const auto selectCosts = measureCommand(buildFaultlineCommand("select"));
    const auto computeSelectRatio = [&](size_t sizeIndex) {
        return selectCosts[sizeIndex].seconds /
               (3 * statusCosts[sizeIndex].seconds + startupCosts[sizeIndex].seconds);
    };
    printRow("git status", statusCosts[0], statusCosts[1]);
    printRow("start-up", startupCosts[0], startupCosts[1]);
    printRow(
        "select", selectCosts[0], selectCosts[1],
        formatRatios(computeSelectRatio(0), computeSelectRatio(1), "(3 × git status + start-up)"));
    for (const char *command : {"gaps", "coverage", "history", "order", "order --selected",
                                "search step5010", "risk", "compare", "report"}) {
        const auto costs = measureCommand(buildFaultlineCommand(command));
        printRow(command, costs[0], costs[1]);
    }
}

} // namespace faultline::benchmark
