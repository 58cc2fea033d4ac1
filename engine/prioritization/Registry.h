#pragma once

#include "prioritization/common/Technique.h"

namespace faultline {

const std::vector<Technique> &getTechniques();

// Throws UsageError if no technique has this `id`.
const Technique &getTechnique(QAnyStringView id);

inline constexpr const char *defaultTechnique = "auto";

} // namespace faultline
