#include "workflow/project/ArchivedState.h"

#include "core/Error.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "store/ConfigFile.h"
#include "store/ProjectDirectory.h"

#include <QFile>
#include <QJsonDocument>

namespace faultline {

std::optional<QJsonObject> loadArchivedJson(const QString &projectDirectory, const char *name)
{
    const QString path = getDataPath(projectDirectory, name);
    if (projectDirectory.isEmpty() || !QFile::exists(path))
        return std::nullopt;
    QJsonParseError parseError;
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path), &parseError);
    if (parseError.error != QJsonParseError::NoError)
        throw Error(Tr::tr("%1 is corrupt: %2").arg(path, parseError.errorString()));
    return json.object();
}

std::optional<Overview> loadArchivedOverview(const QString &projectDirectory)
{
    const auto json = loadArchivedJson(projectDirectory, archivedOverviewName);
    return json ? std::optional(Overview::fromJson(*json)) : std::nullopt;
}

void removeArchivedOverview(const QString &projectDirectory)
{
    removePath(getDataPath(projectDirectory, archivedOverviewName));
}

bool isArchivedWithoutSources(const QString &projectDirectory)
{
    return QFile::exists(getDataPath(projectDirectory, archivedOverviewName)) &&
           !QFile::exists(getConfigPath(projectDirectory));
}

void requireSources(const QString &projectDirectory)
{
    if (isArchivedWithoutSources(projectDirectory))
        throw Error(Tr::tr("This copy was shared without its sources. The Overview page and the "
                           "report have its selection."));
}

} // namespace faultline
