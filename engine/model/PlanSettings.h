#pragma once

#include "model/UserData.h"

namespace faultline {

// The parameters of a test plan, stored as text in UserData::settings under the keys below.
struct PlanSettings
{
    static constexpr const char *quotaKey = "quota";   // in percent
    static constexpr const char *budgetKey = "budget"; // a duration, which replaces the quota
    // Default: latest release with a defect.
    static constexpr const char *releaseKey = "release";
    static constexpr const char *runKey = "run";
    static constexpr const char *weightsKey = "weights"; // of the four PORT factors

    // Throws Error if the quota, budget or weights in `storedSettings` are invalid.
    explicit PlanSettings(const ByName<QString> &storedSettings);

    double quota = 0.3;
    std::optional<double> budget;
    QString release;
    QString run;
    std::array<double, FactorCount> weights{25, 25, 25, 25};
};

// Compares in natural sort order, so that "1.9" is less than "1.10".
bool isNaturallyLess(const QString &left, const QString &right);

// Increments the last number in `name`: "2.3" becomes "2.4".
QString incrementName(const QString &name);

} // namespace faultline
