#pragma once

#include "languages/common/LanguageRules.h"
#include "languages/common/TestPaths.h"

namespace faultline {

std::span<const LanguageRules *const> getLanguages();
const std::vector<LanguageVariant> &getLanguageVariants();

// Returns nullptr if `path` has no suffix of a supported language.
const LanguageRules *findLanguage(const QString &path);

// Returns the language for which `path` is a shared settings file, or nullptr.
const LanguageRules *findSettingsLanguage(const QString &path);

// Returns true if a snapshot stores the content of `path`, and not only its hash.
bool isStoredAsText(const QString &path);

// Returns the identifier by which other files import `path`.
QString getModuleName(const QString &path);

// Removes the byte-order mark, and converts line endings to \n.
QByteArray normalizeSource(QByteArray content);

} // namespace faultline
