#pragma once

#include "model/RunHistory.h"
#include "workflow/project/Project.h"

namespace faultline {

// Returns the imported and manually recorded runs, sorted by name, followed by the most recent runs
// that Faultline recorded. If `beforeRelease` is set, returns only runs of earlier releases.
RunHistory loadRunHistory(const Project &project, const std::optional<QString> &beforeRelease = {});

} // namespace faultline
