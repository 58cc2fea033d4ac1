#include "risk/DefectHistory.h"

#include <QSet>

namespace faultline {

namespace {

// Returns the recorded defects, and those that manual run entries name for failed tests.
ByName<ByName<DefectDetection>> collectDefects(const UserData &userData)
{
    ByName<ByName<DefectDetection>> defects = userData.defects;
    for (const auto &[test, entries] : userData.runs.asKeyValueRange()) {
        for (const RunEntry &entry : entries) {
            if (entry.defect.isEmpty() || !isFailure(entry.outcome) ||
                defects.value(entry.defect).contains(test))
                continue;
            ByName<DefectDetection> &detections = defects[entry.defect];
            detections[test] = detections.isEmpty() ? DefectDetection{.release = entry.release}
                                                    : detections.first();
        }
    }
    return defects;
}

} // namespace

DefectHistory::DefectHistory(const Suite &suite, const UserData &userData,
                             const PlanSettings &settings)
{
    std::vector<Entry> entries;
    const ByName<ByName<DefectDetection>> defects = collectDefects(userData);
    for (const auto &[defect, detections] : defects.asKeyValueRange()) {
        for (const auto &[id, detection] : detections.asKeyValueRange()) {
            if (const auto test = suite.findTest(id)) {
                entries.push_back({defect, *test, detection});
                if (!releases.contains(detection.release))
                    releases << detection.release;
            }
        }
    }
    std::ranges::sort(releases, isNaturallyLess);
    evaluatedRelease =
        settings.release.isEmpty() && !releases.isEmpty() ? releases.last() : settings.release;
    QStringList earlierReleases = releases;
    earlierReleases.removeIf(
        [&](const QString &name) { return !isNaturallyLess(name, evaluatedRelease); });
    isInSample = releases == QStringList{evaluatedRelease};

    // A defect from an earlier release is excluded from the evaluation set, even if it recurred.
    QSet<QString> earlierDefects;
    for (const Entry &entry : entries) {
        if (isInSample || earlierReleases.contains(entry.detection.release))
            trainingEntries.push_back(entry);
        if (earlierReleases.contains(entry.detection.release))
            earlierDefects << entry.defect;
    }
    TestMatrixEdits cells;
    ByName<double> maxSeverities;
    for (const Entry &entry : entries) {
        if (entry.detection.release != evaluatedRelease || earlierDefects.contains(entry.defect))
            continue;
        evaluationEntries.push_back(entry);
        cells[entry.defect][suite[entry.test].id] = true;
        maxSeverities[entry.defect] =
            std::max(maxSeverities.value(entry.defect), entry.detection.severity);
    }
    faults = mergeTestMatrices(suite, {}, cells);
    severities.assign(maxSeverities.begin(), maxSeverities.end());
}

} // namespace faultline
