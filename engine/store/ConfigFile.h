#pragma once

#include "model/config/Config.h"

namespace faultline {

QString getConfigPath(const QString &directory);

// `fileName` is used in error messages. An unknown key is an error, so that typos are detected.
Config parseConfig(const QString &text, const QString &fileName);

// Returns the text of an initial faultline.toml, with the settings that detection and the wizard
// set.
QString formatConfig(const Config &config);

} // namespace faultline
