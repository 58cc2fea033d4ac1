#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace faultline {

// The summary for a release decision. It is plain data, so that it can be stored in a project
// archive.
struct Overview
{
    // A cumulative coverage metric over the prefixes of the test order.
    struct Metric
    {
        QString title;
        std::vector<double> fractions; // indexed by prefix length, from 0
    };

    using Rows = std::vector<QStringList>;

    QString recommendation;   // describes the tests to run
    QString remainderSummary; // describes what remains after those tests
    QString versions;
    size_t recommendedCount = 0; // number of tests in `recommendation`
    bool hasDurations = false;
    Rows tests; // in execution order; columns: id, time, reason
    // Cumulative, by prefix length; in seconds if `hasDurations`, else in tests.
    std::vector<double> costs;
    std::vector<Metric> metrics;
    Rows gaps;  // columns: location, function, state
    Rows risks; // columns: test, description, exposure, whether it is recommended
    QStringList warnings;

    // Returns text such as "The first 12 of 80 tests in 3 min" for the first `testCount` tests.
    QString formatBudget(size_t testCount) const;

    QJsonObject toJson() const;
    static Overview fromJson(const QJsonObject &json);
};

} // namespace faultline
