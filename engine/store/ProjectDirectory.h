#pragma once

#include <QString>

namespace faultline {

// The format version of all files in the data directory. It is stored in faultline/format.
constexpr int formatVersion = 2;

// Returns the path of `name` in the data directory, `directory`/faultline.
QString getDataPath(const QString &directory, const QString &name = {});

// Returns whether `directory` contains faultline.toml or faultline/format.
bool isProject(const QString &directory);

// Throws if the stored format version is invalid or greater than `formatVersion`.
void checkFormatVersion(const QString &directory);

// Throws if `directory` does not exist or fails checkFormatVersion.
void requireProjectDirectory(const QString &directory);

// Creates the data directory with its `format` and `.gitignore` files.
void prepareDataDirectory(const QString &directory);

// Removes the project copies that version 0.1 stored in faultline/cache, where the user's tools
// would scan them. A copy that is locked or cannot be removed remains until the next call.
void removeLegacyCache(const QString &projectDirectory);

// Copies a project, including empty directories and symbolic links. `targetDirectory` must be empty
// or not exist.
void copyProject(const QString &sourceDirectory, const QString &targetDirectory);

} // namespace faultline
