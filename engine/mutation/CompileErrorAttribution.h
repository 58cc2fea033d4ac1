#pragma once

#include "mutation/Schema.h"

#include <set>

namespace faultline::mutation {

// Indices of the mutants that the compiler errors of a failed build are attributed to.
struct CompileErrorAttribution
{
    std::set<Index> uncompilableMutants; // the error is in the mutated code
    // May compile standalone, but not inside a schema switch.
    std::set<Index> unswitchableMutants;
    std::set<Index> unattributedMutants; // in a function with an error outside all mutated code

    bool empty() const
    {
        return uncompilableMutants.empty() && unswitchableMutants.empty() &&
               unattributedMutants.empty();
    }
};

// Parses the GCC, Clang, javac, Maven or Gradle diagnostics in `buildLog`. `schemas` is keyed by
// path.
CompileErrorAttribution attributeCompileErrors(const QString &buildLog,
                                               const std::map<QString, Schema> &schemas,
                                               const std::vector<MutationPoint> &points);

} // namespace faultline::mutation
