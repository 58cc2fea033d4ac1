#include "runners/RunnerRegistry.h"

#include "runners/commands/CommandRunner.h"
#include "runners/ctest/CTestRunner.h"
#include "runners/junit/JUnitRunner.h"
#include "runners/pytest/PytestRunner.h"

namespace faultline {

const RunnerDescriptor &getRunnerDescriptor(const Config &config)
{
    // Indexed by Config::Runner.
    static const std::array descriptors{ctest::createDescriptor(), commands::createDescriptor(),
                                        pytest::createDescriptor(), junit::createDescriptor()};
    return descriptors.at(std::to_underlying(config.runner));
}

std::function<bool(const QString &)> createSourceFilter(const Config &config)
{
    return [language = &getRunnerDescriptor(config).language](const QString &path) {
        return findLanguage(path) == language;
    };
}

} // namespace faultline
