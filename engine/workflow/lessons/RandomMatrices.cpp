#include "workflow/lessons/RandomMatrices.h"

#include "core/Random.h"

namespace faultline {

UserData generateRandomMatrices(const RandomMatrixOptions &options)
{
    // Zero-padded, so that lexicographic order equals numeric order.
    const auto formatName = [](char prefix, int index, int count) {
        return prefix +
               QString::number(index + 1).rightJustified(QString::number(count).size(), '0');
    };
    Random random(options.seed);
    UserData userData;
    for (int test = 0; test < options.testCount; ++test)
        userData.tests[formatName('t', test, options.testCount)].position = test + 1;
    for (int element = 0; element < options.elementCount; ++element) {
        auto &cells = userData.coverageEdits[formatName('e', element, options.elementCount)];
        for (const QString &test : userData.tests.keys()) {
            if (random.generateIndex(1000) < 1000 * options.density)
                cells[test] = true;
        }
    }
    for (int fault = 0; fault < options.faultCount; ++fault) {
        auto &cells = userData.faultEdits[formatName('f', fault, options.faultCount)];
        for (const QString &test :
             userData
                 .coverageEdits[formatName('e', int(random.generateIndex(options.elementCount)),
                                           options.elementCount)]
                 .keys()) {
            if (random.generateIndex(2) == 0)
                cells[test] = true;
        }
    }
    return userData;
}

} // namespace faultline
