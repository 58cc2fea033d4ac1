#pragma once

// The tables of the Risk page other than the exposure table.

#include "session/ProjectDocument.h"

namespace faultline::ui {

class TableView;

void showSelections(TableView &table, const Plan &plan);
void showQuestions(TableView &table, ProjectDocument &document);
void showDefects(TableView &table, ProjectDocument &document);
void showScenarioRounds(TableView &table, ProjectDocument &document);
void showScenarioGrid(TableView &table, ProjectDocument &document);

// Returns the questions in `userData`, first copying the standard questions if it has none.
ByName<Question> &getMutableQuestions(UserData &userData);

// Returns (defect, test ID) pairs in the row order of the defect table.
std::vector<std::pair<QString, QString>> listDefectKeys(const UserData &userData);

} // namespace faultline::ui
