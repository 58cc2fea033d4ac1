#pragma once

#include "model/Coverage.h"
#include "model/Mutants.h"
#include "model/Slices.h"
#include "model/SourceSnapshot.h"
#include "model/TestMatrix.h"
#include "model/config/Environment.h"

namespace faultline {

// A source snapshot with its tests, their latest results and their per-test coverage.
struct Baseline
{
    SourceSnapshot snapshot;
    Hash buildDefinitionHash = 0;
    Environment environment;
    Suite suite;
    Coverage coverage;
};

// All measured or imported data, as opposed to UserData. Any member may be null.
struct Results
{
    std::shared_ptr<const Baseline> baseline;
    std::shared_ptr<const TestMatrix> faultyVersions;
    std::shared_ptr<const TestMatrix> importedFaults;
    std::shared_ptr<const TestMatrix> importedCoverage;
    std::shared_ptr<const Mutants> mutants;
    std::shared_ptr<const Slices> slices;
};

} // namespace faultline
