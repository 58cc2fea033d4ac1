#include "runners/sandbox/GitRepository.h"

#include "core/FileTree.h"
#include "core/Files.h"

#include <QDir>

namespace faultline {

namespace {

// Resolves the path that follows `prefix` in `file`, which is relative to the file's directory.
QString readPathFile(const QString &file, QByteArrayView prefix)
{
    const QString path = QFile::decodeName(readFile(file).mid(prefix.size()).trimmed());
    return QFileInfo(QFileInfo(file).dir().filePath(path)).canonicalFilePath();
}

} // namespace

std::optional<GitRepository> GitRepository::openWorkTree(const QString &workTree)
{
    const QFileInfo dotGit(QDir(workTree).filePath(".git"));
    const QString gitDirectory =
        dotGit.isFile() ? readPathFile(dotGit.filePath(), "gitdir:") : dotGit.canonicalFilePath();
    if (gitDirectory.isEmpty() || !QFile::exists(gitDirectory + "/HEAD"))
        return std::nullopt;
    const QString commonFile = gitDirectory + "/commondir";
    const QString commonDirectory =
        QFile::exists(commonFile) ? readPathFile(commonFile, {}) : gitDirectory;
    if (commonDirectory.isEmpty())
        return std::nullopt;
    return GitRepository{workTree, gitDirectory, commonDirectory};
}

QStringList GitRepository::listPathsOutside(const QString &directory) const
{
    QStringList paths;
    for (QFileInfo child(directory); child.filePath() != workTree; child.setFile(child.path())) {
        for (const QString &name : listDirectory(child.path())) {
            if (name != child.fileName() && name != ".git")
                paths << child.dir().filePath(name);
        }
    }
    return paths;
}

ProtectedTree::ProtectedTree(const QString &projectDirectory)
{
    QStringList candidates{projectDirectory};
    QDir directory(projectDirectory);
    do {
        repository = GitRepository::openWorkTree(directory.path());
    } while (!repository && directory.cdUp());
    if (repository) {
        candidates << repository->gitDirectory << repository->commonDirectory;
        if (repository->workTree != projectDirectory &&
            isUnder(QDir::home().canonicalPath(), repository->workTree))
            repository.reset();
        else
            candidates << repository->workTree;
    }
    candidates.sort();
    for (const QString &candidate : candidates) {
        if (!containsPath(candidate))
            directories << candidate;
    }
}

bool ProtectedTree::containsPath(const QString &path) const
{
    return std::ranges::any_of(directories,
                               [&](const QString &directory) { return isUnder(path, directory); });
}

} // namespace faultline
