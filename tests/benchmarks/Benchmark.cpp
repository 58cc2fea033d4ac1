#include "benchmarks/Benchmark.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Process.h"

#include <QElapsedTimer>

#include <fstream>

namespace faultline::benchmark {

double takePeakMegabytes()
{
    const QString status = readFile("/proc/self/status");
    const double peakMegabytes = status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1000;
    std::ofstream("/proc/self/clear_refs") << 5;
    return peakMegabytes;
}

Cost measureCost(const std::function<void()> &work)
{
    takePeakMegabytes();
    std::vector<double> times;
    QElapsedTimer totalTimer;
    for (totalTimer.start(); times.empty() || totalTimer.elapsed() < 1000;) {
        const qint64 startNanoseconds = totalTimer.nsecsElapsed();
        work();
        times.push_back(double(totalTimer.nsecsElapsed() - startNanoseconds) / 1e9);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], takePeakMegabytes()};
}

// Uses GNU time, because a direct child process would inherit this process's peak memory usage.
Cost measureProgram(const QStringList &arguments, const QString &directory)
{
    ProcessResult processResult;
    const Cost cost = measureCost([&] {
        processResult = runProcess({.arguments = QStringList{"time", "-f", "\n%M"} + arguments,
                                    .workingDirectory = directory},
                                   {});
    });
    if (processResult.exitKind != ProcessResult::ExitKind::Exited || processResult.code > 1)
        throw Error(arguments.join(' ') + ": " + processResult.errors);
    return {cost.seconds, processResult.errors.trimmed().split('\n').last().toDouble() / 1000};
}

void printHeading(const QString &title)
{
    std::printf("\n%-44s %10s %7s %10s %7s %7s\n", qPrintable(title), "usual, ms", "MB", "x10, ms",
                "MB", "growth");
}

void printRow(const QString &label, Cost baseCost, Cost scaledCost, const QString &remark)
{
    std::printf("  %-42s %10.1f %7.0f %10.1f %7.0f %7.1f  %s\n", qPrintable(label),
                baseCost.seconds * 1000, baseCost.megabytes, scaledCost.seconds * 1000,
                scaledCost.megabytes, scaledCost.seconds / baseCost.seconds, qPrintable(remark));
    std::fflush(stdout);
}

QString formatRatios(double baseRatio, double scaledRatio, const QString &referenceLabel)
{
    return QString("%1 and %2 times %3")
        .arg(baseRatio, 0, 'f', 2)
        .arg(scaledRatio, 0, 'f', 2)
        .arg(referenceLabel);
}

} // namespace faultline::benchmark
