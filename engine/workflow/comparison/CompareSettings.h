#pragma once

#include "workflow/comparison/Experiment.h"

namespace faultline {

// The orders to compare and the comparison options. The GUI saves them in the project.
struct CompareSettings
{
    std::vector<OrderRequest> orders;
    QStringList userOrder; // Empty until the user drags a test.
    bool selectedOnly = false;
    FaultSource faultSource = FaultSource::Automatic;
    Axis axis = Axis::Tests;
    std::optional<double> budget; // In tests or seconds, depending on `axis`.
    std::uint64_t seed = 1;
    bool showsBand = true;
    SamplingUnit samplingUnit = SamplingUnit::Faults;
    size_t seedCount = 20;

    ArenaOptions getArenaOptions() const { return {selectedOnly, faultSource, seed}; }

    bool operator==(const CompareSettings &) const = default;
};

// Returns default settings based on the project's available inputs if none are saved.
CompareSettings loadCompareSettings(const Project &project);
void saveCompareSettings(const QString &projectDirectory, const CompareSettings &settings);

} // namespace faultline
