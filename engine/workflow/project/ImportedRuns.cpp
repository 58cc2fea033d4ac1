#include "workflow/project/ImportedRuns.h"

namespace faultline {

namespace {

constexpr QLatin1String runNamePrefix("imported-");

QString formatRunName(uint number)
{
    return runNamePrefix + QString::number(number);
}

uint findLatestRunNumber(const ByName<RunEntry> &entries)
{
    uint latestNumber = 0;
    for (auto run = entries.lowerBound(runNamePrefix);
         run != entries.end() && run.key().startsWith(runNamePrefix); ++run)
        latestNumber =
            std::max(latestNumber, QStringView(run.key()).sliced(runNamePrefix.size()).toUInt());
    return latestNumber;
}

} // namespace

void addImportedRun(UserData &userData, const ByName<RunEntry> &results)
{
    uint latestNumber = 0;
    for (const ByName<RunEntry> &entries : std::as_const(userData.runs))
        latestNumber = std::max(latestNumber, findLatestRunNumber(entries));
    if (std::all_of(results.keyBegin(), results.keyEnd(), [&](const QString &test) {
            return userData.runs.value(test).value(formatRunName(latestNumber)) == results[test];
        }))
        return;
    for (const auto &[test, entry] : results.asKeyValueRange())
        userData.runs[test][formatRunName(latestNumber + 1)] = entry;
}

RunEntry getLatestImportedEntry(const ByName<RunEntry> &entries)
{
    return entries.value(formatRunName(findLatestRunNumber(entries)));
}

} // namespace faultline
