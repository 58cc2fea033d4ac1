#pragma once

// A test has one current result per run. When an import has a different result, the earlier one
// stays in the history under the run name "RUN (superseded N)".

#include "model/UserData.h"

namespace faultline {

struct RunName
{
    QString run;
    int supersededIndex = 0; // 0 for the current result

    static RunName parseName(const QString &name);
};

// Stores `entry` as a superseded result of `run`, unless an equal one exists.
void addSupersededEntry(ByName<RunEntry> &entries, const QString &run, const RunEntry &entry);

// Makes `entry` the current result of `run`. Empty fields of `entry` do not erase recorded values.
void recordRunEntry(ByName<RunEntry> &entries, const QString &run, const RunEntry &entry);

// Returns true if `entry` lacks or contradicts a value of the recorded result `earlier`.
bool supersedesEntry(const RunEntry &entry, const RunEntry &earlier);

} // namespace faultline
