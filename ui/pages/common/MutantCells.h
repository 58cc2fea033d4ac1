#pragma once

#include "widgets/SourceView.h"
#include "widgets/TableModel.h"

#include "model/Mutants.h"

namespace faultline::ui {

Cell createStatusCell(Mutant::Status status);
QString formatMutantAdvice(const Mutant &mutant);

// Returns true if `mutant` was generated from this version of `file`, so its line number is valid.
bool matchesFileVersion(const Mutant &mutant, const ProgramFile &file);
// Returns a note for each line of `file` that has mutants: the number that survived or, if none
// did, the number killed.
std::map<int, SourceView::LineAnnotation> buildMutantNotes(const ProgramFile &file,
                                                           const Mutants &mutants);

} // namespace faultline::ui
