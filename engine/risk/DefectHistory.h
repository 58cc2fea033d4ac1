#pragma once

#include "model/PlanSettings.h"

namespace faultline {

// A project's defects, split into a training set for the plan and an evaluation set.
struct DefectHistory
{
    struct Entry
    {
        QString defect;
        Index test = 0;
        DefectDetection detection;
    };

    DefectHistory(const Suite &suite, const UserData &userData, const PlanSettings &settings);

    QStringList releases; // oldest first
    QString evaluatedRelease;
    // True if there is only one release, so the training and evaluation sets are identical.
    bool isInSample = false;
    std::vector<Entry> trainingEntries;
    std::vector<Entry> evaluationEntries;

    // The defects of `evaluationEntries` as a fault matrix.
    std::shared_ptr<const TestMatrix> faults;
    std::vector<double> severities;
};

} // namespace faultline
