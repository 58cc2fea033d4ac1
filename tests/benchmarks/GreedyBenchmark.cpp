// Compares the run time of additional greedy and AGA on the same in-memory rows of dense ids.
// `matrixDirectory` has one subdirectory per subject program, each with line.txt, branch.txt or
// function.txt.

#include "benchmarks/Aga.h"
#include "benchmarks/Benchmark.h"
#include "support/SyntheticMatrix.h"

#include "formats/testcases/RowMatrix.h"
#include "prioritization/greedy/AdditionalGreedy.h"

#include <QDir>
#include <QElapsedTimer>

#include <cmath>
#include <cstdio>
#include <map>

namespace faultline::benchmark {

namespace {

// Compiles AGA for the same vector instruction sets as the engine.
#ifdef __x86_64__
[[gnu::target_clones("avx512f", "avx2", "default")]]
#endif
Indices runReferenceAlgorithm(const SparseBoolMatrix &matrix)
{
    return computeAgaOrder(matrix);
}

double computeMedian(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// Runs both algorithms alternately for about one second. Returns the speedup over AGA.
double compareWithAga(const QString &name, const SparseBoolMatrix &matrix)
{
    std::vector<double> agaTimes;
    std::vector<double> greedyTimes;
    QElapsedTimer totalTimer;
    for (totalTimer.start(); agaTimes.empty() || totalTimer.elapsed() < 1000;) {
        QElapsedTimer timer;
        timer.start();
        const Indices expected = runReferenceAlgorithm(matrix);
        agaTimes.push_back(double(timer.nsecsElapsed()) / 1e6);
        timer.start();
        const std::vector<GreedySelection> picks = orderByAdditionalGreedy(matrix, {});
        greedyTimes.push_back(double(timer.nsecsElapsed()) / 1e6);
        if (!std::ranges::equal(picks, expected, {}, &GreedySelection::row))
            throw Error(name + ": the two orders differ");
    }
    const double ratio = computeMedian(agaTimes) / computeMedian(greedyTimes);
    std::printf("%-32s %8zu %8zu %12.3f %12.3f %7.1f\n", qPrintable(name), matrix.getRowCount(),
                matrix.getColumnCount(), computeMedian(agaTimes), computeMedian(greedyTimes),
                ratio);
    std::fflush(stdout);
    return ratio;
}

void compareSubjects(const QDir &directory)
{
    std::map<QString, std::vector<double>> logRatios;
    for (const QString &subject : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const char *level : {"/line.txt", "/branch.txt", "/function.txt"}) {
            if (directory.exists(subject + level)) {
                const double ratio = compareWithAga(
                    subject, readRowMatrix(directory.filePath(subject + level)).entries);
                logRatios[subject.section('-', 0, 0)].push_back(std::log(ratio));
                break;
            }
        }
    }
    for (const auto &[family, familyLogRatios] : logRatios) {
        std::printf("geometric mean, %s: %.1f\n", qPrintable(family),
                    std::exp(std::reduce(familyLogRatios.begin(), familyLogRatios.end()) /
                             double(familyLogRatios.size())));
    }
}

} // namespace

void benchmarkGreedy(const QString &matrixDirectory)
{
    std::printf("\n%-32s %8s %8s %12s %12s %7s\n", "Additional greedy", "tests", "elements",
                "AGA ms", "ours ms", "ratio");
    if (!matrixDirectory.isEmpty())
        compareSubjects(QDir(matrixDirectory));
    for (const size_t size : testCounts)
        compareWithAga("synthetic", generateSyntheticMatrix(size, size, 1));
}

} // namespace faultline::benchmark
