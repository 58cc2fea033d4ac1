#pragma once

// Worksheets that are exported, filled in by the user and imported again.

#include "formats/spreadsheet/Table.h"
#include "formats/spreadsheet/Xlsx.h"
#include "workflow/project/Project.h"

namespace faultline {

// Returns a workbook with a row per test, and an answer column and a note column per question.
Workbook buildQuestionnaireWorkbook(const Project &project);
QStringList getQuestionnaireColumns(const Project &project);
// Merges the answers in `table` into `userData`. An empty cell keeps the existing value.
void mergeQuestionnaire(const Table &table, UserData &userData);

// Returns a workbook of the plan's tests in execution order. The completed sheet is imported as
// history.
Workbook buildRunSheet(const Project &project);

} // namespace faultline
