#pragma once

#include "model/UserData.h"

namespace faultline {

// Calls `visit` with the format id and the UserData member of each table that is stored in one
// file.
template<typename Visit>
void forEachSingleFileTable(Visit visit)
{
    visit("tests", &UserData::tests);
    visit("severities", &UserData::severities);
    visit("fault-marks", &UserData::faultEdits);
    visit("coverage-marks", &UserData::coverageEdits);
    visit("defects", &UserData::defects);
    visit("requirements", &UserData::requirements);
    visit("scenarios", &UserData::scenarios);
    visit("dependencies", &UserData::dependencies);
    visit("questions", &UserData::questions);
    visit("settings", &UserData::settings);
}

// Calls `visit` for each table that is stored as one file per test, so that edits to different
// tests never conflict in git.
template<typename Visit>
void forEachPerTestTable(Visit visit)
{
    visit("answers", &UserData::answers);
    visit("history", &UserData::runs);
}

} // namespace faultline
