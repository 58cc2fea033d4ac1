// Prints the table of docs/performance.md.

#include "session/Application.h"

#include "benchmarks/Benchmark.h"
#include "benchmarks/LargeProject.h"

#include "core/TemporaryDirectory.h"
#include "core/Tr.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

using namespace faultline::benchmark;

int main(int argc, char **argv)
try {
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const faultline::ui::Application application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    faultline::installTranslations("en");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument(
        "PART", "greedy, file, techniques, graphs, commands, window or drawing; all by default");
    parser.addOptions({{"matrices", "A directory of subjects for the greedy part", "DIR"},
                       {"technique", "Only this order or minimizer", "ID"},
                       {"keep", "Keep the made-up inputs here, for the next time", "DIR"}});
    parser.process(application);

    const faultline::TemporaryDirectory temporaryDirectory;
    const QString scratchDirectory =
        parser.isSet("keep") ? parser.value("keep") : temporaryDirectory.getPath();
    const auto ensureProjects = [&] {
        const ProjectDirectories directories{scratchDirectory + "/usual",
                                             scratchDirectory + "/tenfold"};
        for (size_t sizeIndex = 0; sizeIndex < directories.size(); ++sizeIndex) {
            if (!QFile::exists(directories[sizeIndex]))
                writeLargeProject(directories[sizeIndex], testCounts[sizeIndex]);
        }
        return directories;
    };
    const std::pair<const char *, std::function<void()>> parts[]{
        {"file", [&] { benchmarkOrderFromFile(scratchDirectory); }},
        {"graphs", [&] { benchmarkGraphs(ensureProjects()); }},
        {"commands", [&] { benchmarkCommands(ensureProjects()); }},
        {"drawing", benchmarkDrawing},
        {"window", [&] { benchmarkWindow(ensureProjects()); }},
        {"techniques", [&] { benchmarkTechniques(ensureProjects(), parser.values("technique")); }},
        {"greedy", [&] { benchmarkGreedy(parser.value("matrices")); }}};
    for (const auto &[name, runBenchmark] : parts) {
        if (parser.positionalArguments().isEmpty() || parser.positionalArguments().contains(name))
            runBenchmark();
    }
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
