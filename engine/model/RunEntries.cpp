#include "model/RunEntries.h"

#include <QRegularExpression>

namespace faultline {

RunName RunName::parseName(const QString &name)
{
    static const QRegularExpression suffix(R"( \(superseded (\d+)\)$)");
    if (!name.endsWith(')'))
        return {name};
    const QRegularExpressionMatch match = suffix.match(name);
    return {name.chopped(match.capturedLength()), match.captured(1).toInt()};
}

void addSupersededEntry(ByName<RunEntry> &entries, const QString &run, const RunEntry &entry)
{
    for (int index = 1;; ++index) {
        const QString name = run + QString(" (superseded %1)").arg(index);
        if (entries.value(name, entry) == entry) {
            entries[name] = entry;
            return;
        }
    }
}

void recordRunEntry(ByName<RunEntry> &entries, const QString &run, const RunEntry &entry)
{
    const RunEntry earlier = entries.value(run);
    RunEntry merged = entry;
    if (entry.outcome == Outcome::NotRun || entry.outcome == earlier.outcome ||
        earlier.outcome == Outcome::NotRun)
        merged = {entry.outcome == Outcome::NotRun ? earlier.outcome : entry.outcome,
                  entry.duration ? entry.duration : earlier.duration,
                  entry.defect.isEmpty() ? earlier.defect : entry.defect,
                  entry.release.isEmpty() ? earlier.release : entry.release};
    if (supersedesEntry(merged, earlier))
        addSupersededEntry(entries, run, earlier);
    entries[run] = merged;
}

bool supersedesEntry(const RunEntry &entry, const RunEntry &earlier)
{
    const bool hasResult = earlier.outcome != Outcome::NotRun;
    return (!earlier.defect.isEmpty() && entry.defect != earlier.defect) ||
           (hasResult && (entry.outcome != earlier.outcome ||
                          (earlier.duration && entry.duration != earlier.duration) ||
                          (!earlier.release.isEmpty() && entry.release != earlier.release)));
}

} // namespace faultline
