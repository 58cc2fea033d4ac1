#pragma once

#include "core/Hash.h"
#include "core/SparseBoolMatrix.h"

#include <QStringList>

#include <array>

namespace faultline {

// Each kind of slice is a subset of the preceding kind.
enum class SliceKind { Execution, Relevant, Dynamic };

inline constexpr std::array allSliceKinds{SliceKind::Execution, SliceKind::Relevant,
                                          SliceKind::Dynamic};

QString getSliceKindId(SliceKind kind);
QString getSliceKindTitle(SliceKind kind);
// Returns the label for a statement whose narrowest slice is `kind`.
QString getSliceKindLabel(SliceKind kind);

// The slices of each test: the production code statements that it executes or depends on.
struct Slices
{
    Hash version = 0;
    QStringList tests;
    std::vector<Hash> statements; // statement key of each column
    std::array<SparseBoolMatrix, allSliceKinds.size()> matrices;
    bool isTraced = false; // if false, only execution slices are available

    const SparseBoolMatrix &getMatrix(SliceKind kind) const { return matrices[size_t(kind)]; }
    // Maps each statement in the execution slice of `test` to the narrowest slice that contains it.
    QHash<Hash, SliceKind> getSliceKinds(const QString &test) const;
};

} // namespace faultline
