#pragma once

#include "analysis/cfg/Statements.h"
#include "model/Mutants.h"
#include "mutation/Operators.h"

namespace faultline::mutation {

// A mutant that has not been executed. It points into `file`, which must outlive it.
struct MutationPoint
{
    Mutant mutant;
    Edit edit;
    const Dialect *dialect = nullptr;
    const ProgramFile *file = nullptr;
    StatementRef location;
};

// Returns the mutation points of all functions in `file` in source order, outermost first.
std::vector<MutationPoint> findMutationPoints(const ProgramFile &file);

} // namespace faultline::mutation
