#pragma once

// Additional data of a project that was extracted from a project archive.

#include "model/Overview.h"

#include <QJsonObject>

namespace faultline {

constexpr const char *archivedOverviewName = "overview.json";

// Returns the JSON file `name` in the project's data directory, or std::nullopt if it does not
// exist.
std::optional<QJsonObject> loadArchivedJson(const QString &projectDirectory, const char *name);

// Returns the overview saved when the archive was created. It is valid until tests run in the
// extracted project.
std::optional<Overview> loadArchivedOverview(const QString &projectDirectory);
void removeArchivedOverview(const QString &projectDirectory);

// Whether the project was archived without its sources, whose absence then does not count as a
// change.
bool isArchivedWithoutSources(const QString &projectDirectory);
void requireSources(const QString &projectDirectory);

} // namespace faultline
