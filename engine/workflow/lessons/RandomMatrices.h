#pragma once

#include "model/UserData.h"

namespace faultline {

struct RandomMatrixOptions
{
    int testCount = 6;
    int elementCount = 10;
    int faultCount = 6;
    double density = 0.3; // 0 for empty matrices.
    std::uint64_t seed = 1;
};

// Assigns each fault to a random element. A test that covers the element reveals the fault with
// probability 0.5.
UserData generateRandomMatrices(const RandomMatrixOptions &options);

} // namespace faultline
