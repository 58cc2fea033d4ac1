#include "core/TemporaryDirectory.h"

#include "core/Error.h"
#include "core/Tr.h"

namespace faultline {

TemporaryDirectory::TemporaryDirectory()
    : m_directory(QDir::temp().absoluteFilePath("faultline-XXXXXX"))
{
    if (!m_directory.isValid())
        throw Error(Tr::tr("Cannot create a temporary directory in %1: %2")
                        .arg(QDir::tempPath(), m_directory.errorString()));
}

QString TemporaryDirectory::getPath(const QString &relativePath) const
{
    return relativePath.isEmpty() ? m_directory.path() : m_directory.filePath(relativePath);
}

} // namespace faultline
