#include "runners/common/MutantRunner.h"

#include "core/Parallel.h"

namespace faultline {

double MutantRunner::computeCpuTimeout(const TestCase &test)
{
    // A multithreaded test can use every core for its entire duration.
    return 0.05 + double(std::max<size_t>(5, 2 * getCoreCount())) * test.duration.value_or(1);
}

double MutantRunner::computeWallTimeout(const TestCase &test)
{
    return 5 + 20 * test.duration.value_or(1);
}

void MutantRunner::applyLimits(Command &command, const QString &libraryPath, double cpuSeconds)
{
    preloadLibrary(command, libraryPath);
    command.environment.insert("FAULTLINE_MICROSECONDS", QString::number(qint64(cpuSeconds * 1e6)));
}

} // namespace faultline
