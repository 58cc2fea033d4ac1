#include "workflow/exchange/ImportNotes.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "model/RunEntries.h"
#include "workflow/project/Project.h"

namespace faultline {

namespace {

QString formatEntry(const RunEntry &entry)
{
    QStringList parts{getOutcomeTitle(entry.outcome), entry.defect,
                      entry.duration ? formatDuration(*entry.duration) : QString(), entry.release};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString formatDefectDetection(const DefectDetection &detection)
{
    QStringList parts{Tr::tr("severity %1").arg(detection.severity), detection.requirement,
                      detection.release};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

QStringList describeReplacements(const Project &before, const Project &after)
{
    QStringList messages;
    for (const auto &[test, entries] : before.userData.runs.asKeyValueRange()) {
        for (const auto &[run, previous] : entries.asKeyValueRange()) {
            if (const RunEntry entry = after.userData.runs.value(test).value(run);
                supersedesEntry(entry, previous))
                messages << Tr::tr("The result of %1 in run %2 (%3) supersedes an earlier one "
                                   "(%4), which stays in the history.")
                                .arg(test, run, formatEntry(entry), formatEntry(previous));
        }
    }
    QStringList conflictingTests;
    for (const auto &[test, entries] : after.userData.runs.asKeyValueRange()) {
        const ByName<RunEntry> previous = before.userData.runs.value(test);
        for (const auto &[name, entry] : entries.asKeyValueRange()) {
            if (const RunName parsed = RunName::parseName(name);
                parsed.supersededIndex > 0 && !previous.contains(name) &&
                previous.value(parsed.run) != entry)
                conflictingTests << test;
        }
    }
    if (!conflictingTests.isEmpty())
        messages << Tr::tr("%n row(s) contradict another row of the same test and run, such as "
                           "those of %1. The first failure is the current result, and the others "
                           "stay in the history.",
                           nullptr, int(conflictingTests.size()))
                        .arg(conflictingTests.first());
    for (const auto &[defect, detections] : before.userData.defects.asKeyValueRange()) {
        for (const auto &[test, previous] : detections.asKeyValueRange()) {
            if (const DefectDetection detection = after.userData.defects.value(defect).value(test);
                detection != previous)
                messages << Tr::tr("Defect %1 of %2 changes from “%3” to “%4”.")
                                .arg(defect, test, formatDefectDetection(previous),
                                     formatDefectDetection(detection));
        }
    }
    for (const auto &[fault, previous] : before.userData.severities.asKeyValueRange()) {
        if (const double severity = after.userData.severities.value(fault); severity != previous)
            messages << Tr::tr("The severity of %1 changes from %2 to %3.")
                            .arg(fault, QString::number(previous), QString::number(severity));
    }
    if (const auto &faults = before.results.importedFaults;
        faults && faults != after.results.importedFaults)
        messages << Tr::tr("These faults replace the %n fault(s) imported earlier.", nullptr,
                           int(faults->columns.size()));
    return messages;
}

QStringList ImportNotes::formatProblems(qsizetype maxEntryCount) const
{
    QStringList messages = warnings.mid(0, maxEntryCount);
    if (warnings.size() > maxEntryCount)
        messages << "…";
    const auto appendList = [&](const QStringList &names, const QString &heading) {
        if (!names.isEmpty())
            messages << (QStringList{heading} + names.mid(0, maxEntryCount)).join("\n  ") +
                            (names.size() > maxEntryCount ? "\n  …" : "");
    };
    appendList(unmatchedTests, Tr::tr("Left out %n name(s) matching no test:", nullptr,
                                      int(unmatchedTests.size())));
    appendList(newTests,
               Tr::tr("Added %n name(s) matching no test as new:", nullptr, int(newTests.size())));
    appendList(unknownPaths, Tr::tr("Kept %n path(s) matching no file of the project:", nullptr,
                                    int(unknownPaths.size())));
    return messages;
}

} // namespace faultline
