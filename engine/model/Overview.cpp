#include "model/Overview.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QJsonArray>

namespace faultline {

namespace {

QJsonArray toJsonArray(const std::vector<double> &numbers)
{
    return QJsonArray::fromVariantList({numbers.begin(), numbers.end()});
}

QJsonArray toJsonArray(const Overview::Rows &rows)
{
    return QJsonArray::fromVariantList({rows.begin(), rows.end()});
}

// parseNumbers() and parseRows() pad or truncate to `count` and `columnCount`, so a malformed file
// cannot cause an out-of-range access.
std::vector<double> parseNumbers(const QJsonValue &array, size_t count)
{
    std::vector<double> numbers;
    for (const QJsonValue number : array.toArray())
        numbers.push_back(number.toDouble());
    numbers.resize(count);
    return numbers;
}

Overview::Rows parseRows(const QJsonValue &array, qsizetype columnCount)
{
    Overview::Rows rows;
    for (const QJsonValue row : array.toArray())
        rows.emplace_back(row.toVariant().toStringList()).resize(columnCount);
    return rows;
}

} // namespace

QString Overview::formatBudget(size_t testCount) const
{
    const QString countText =
        Tr::tr("The first %1 of %n test(s)", nullptr, int(tests.size())).arg(testCount);
    return hasDurations ? Tr::tr("%1 in %2").arg(countText, formatDuration(costs[testCount]))
                        : countText;
}

QJsonObject Overview::toJson() const
{
    QJsonArray metricsJson;
    for (const Metric &metric : metrics)
        metricsJson << QJsonObject{{"title", metric.title},
                                   {"shares", toJsonArray(metric.fractions)}};
    return {{"answer", recommendation},
            {"rest", remainderSummary},
            {"versions", versions},
            {"usual_count", qint64(recommendedCount)},
            {"has_times", hasDurations},
            {"tests", toJsonArray(tests)},
            {"costs", toJsonArray(costs)},
            {"measures", metricsJson},
            {"gaps", toJsonArray(gaps)},
            {"risks", toJsonArray(risks)},
            {"warnings", QJsonArray::fromStringList(warnings)}};
}

Overview Overview::fromJson(const QJsonObject &json)
{
    Overview overview{.recommendation = json["answer"].toString(),
                      .remainderSummary = json["rest"].toString(),
                      .versions = json["versions"].toString(),
                      .hasDurations = json["has_times"].toBool(),
                      .tests = parseRows(json["tests"], 3),
                      .gaps = parseRows(json["gaps"], 3),
                      .risks = parseRows(json["risks"], 4),
                      .warnings = json["warnings"].toVariant().toStringList()};
    overview.recommendedCount =
        std::min<size_t>(json["usual_count"].toInteger(), overview.tests.size());
    overview.costs = parseNumbers(json["costs"], overview.tests.size() + 1);
    for (const QJsonValue metric : json["measures"].toArray())
        overview.metrics.push_back(
            {metric["title"].toString(), parseNumbers(metric["shares"], overview.costs.size())});
    return overview;
}

} // namespace faultline
