#pragma once

#include <QStringList>

#include <functional>

namespace faultline::benchmark {

struct Cost
{
    double seconds = 0;
    double megabytes = 0; // peak resident memory of the process
};

// Runs `work` repeatedly for one second, at least once. Returns the median time and the peak
// memory.
Cost measureCost(const std::function<void()> &work);
Cost measureProgram(const QStringList &arguments, const QString &directory);
double takePeakMegabytes();

void printHeading(const QString &title);
// Prints the costs at the base input size and at ten times that size.
void printRow(const QString &label, Cost baseCost, Cost scaledCost, const QString &remark = {});
QString formatRatios(double baseRatio, double scaledRatio, const QString &referenceLabel);

// The directories of two synthetic projects, whose sizes are `testCounts`.
using ProjectDirectories = std::array<QString, 2>;
constexpr std::array<size_t, 2> testCounts{10'000, 100'000};

void benchmarkGreedy(const QString &matrixDirectory);
void benchmarkOrderFromFile(const QString &scratchDirectory);
void benchmarkTechniques(const ProjectDirectories &directories, const QStringList &techniqueFilter);
void benchmarkGraphs(const ProjectDirectories &directories);
void benchmarkCommands(const ProjectDirectories &directories);
void benchmarkWindow(const ProjectDirectories &directories);
void benchmarkDrawing();

} // namespace faultline::benchmark
