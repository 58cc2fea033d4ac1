#pragma once

#include "risk/Port.h"

#include <QTableWidget>

namespace faultline::ui {

// Shows the requirement count for each probability and impact. Selecting cells selects the tests of
// those requirements.
class HeatMap : public QTableWidget
{
public:
    HeatMap();

    void setRequirements(const std::vector<RequirementValue> &requirements);
    // Returns the tests of the selected cells, or std::nullopt if no cell is selected.
    std::optional<Indices> getSelectedTests() const;

private:
    static constexpr int scaleSize = 10;

    std::array<std::array<Indices, scaleSize>, scaleSize> m_tests;
    std::vector<RequirementValue> m_requirements;
};

} // namespace faultline::ui
