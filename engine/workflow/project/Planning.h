#pragma once

#include "risk/Plan.h"
#include "risk/Port.h"

namespace faultline {

// Risk and planning data derived from a project's questionnaire answers, defects and requirements.
struct Planning
{
    Planning(const Suite &suite, const UserData &userData, const Dependencies &dependencies);

    // Returns text such as "Run 24 of 80 tests in 3 h 5 min: they cover 52.0% of the risk".
    QString formatSummary(const Suite &suite) const;
    // Returns warnings about budget overruns, missing inputs and hindsight bias.
    QStringList getWarnings(const Suite &suite) const;

    PlanSettings settings;
    DefectHistory defects;
    std::vector<TestRisk> risks;
    Port port;
    Plan plan;
};

} // namespace faultline
