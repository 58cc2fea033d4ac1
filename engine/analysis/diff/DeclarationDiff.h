#pragma once

#include "analysis/cfg/Program.h"
#include "analysis/diff/BlockMapping.h"

namespace faultline {

// A modified declaration is listed once per version, because the two may have different impacts.
struct DeclarationChange
{
    const ProgramFile *file = nullptr;
    const Declaration *declaration = nullptr;
    Change change = Change::Modified;

    QString getTitle() const;
};

// Returns the declarations that differ between two versions of a file, those of `after` first.
// `before` or `after` may be null. An order-dependent declaration that moved counts as modified.
std::vector<DeclarationChange> diffDeclarations(const ProgramFile *before,
                                                const ProgramFile *after);

} // namespace faultline
