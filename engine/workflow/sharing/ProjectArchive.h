#pragma once

#include "model/Overview.h"
#include "workflow/lessons/ScratchpadDocument.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/selection/Changes.h"

namespace faultline {

struct ArchiveRequest
{
    bool includesSources = false;
    bool includesOutput = false; // Whether to include test output.
    std::optional<ScratchpadDocument> scratchpad;
};

// Writes `project`, which may be empty, to a self-contained zip archive at `path`.
void writeProjectArchive(const std::shared_ptr<const Project> &project,
                         const std::shared_ptr<const Changes> &changes,
                         const ArchiveRequest &request, const QString &path,
                         const TaskContext &context);

bool isProjectArchive(const QString &path);
void extractProjectArchive(const QString &path, const QString &projectDirectory);

// Returns the scratchpad saved in the archive, or std::nullopt if there is none.
std::optional<ScratchpadDocument> loadArchivedScratchpad(const QString &projectDirectory);

} // namespace faultline
