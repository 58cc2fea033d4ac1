#include "workflow/project/ProjectConfig.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "store/ConfigFile.h"
#include "workflow/project/Project.h"

#include <QFile>

namespace faultline {

Config getEffectiveConfig(const QString &projectDirectory)
{
    const std::optional<Config> config = loadConfig(projectDirectory);
    return config ? *config : detectConfig(projectDirectory).config;
}

Config loadOrCreateConfig(const QString &projectDirectory)
{
    const Config config = getEffectiveConfig(projectDirectory);
    if (!QFile::exists(getConfigPath(projectDirectory)))
        initProject(projectDirectory, config);
    return config;
}

QString initProject(const QString &projectDirectory, const Config &config)
{
    if (QFile::exists(getConfigPath(projectDirectory)))
        throw Error(Tr::tr("%1 already exists. Edit it, or delete it to generate a new one.")
                        .arg(getConfigPath(projectDirectory)));
    const QString text = formatConfig(config);
    replaceFile(getConfigPath(projectDirectory), text.toUtf8());
    return text;
}

} // namespace faultline
