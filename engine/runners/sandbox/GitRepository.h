#pragma once

#include <QStringList>

#include <optional>

namespace faultline {

// The canonical directories of a git work tree.
struct GitRepository
{
    QString workTree;
    QString gitDirectory; // contains HEAD and the index
    // Contains the objects and refs; differs from `gitDirectory` in a linked work tree.
    QString commonDirectory;

    // Reads `workTree`/.git without running git. Returns std::nullopt if there is no repository.
    static std::optional<GitRepository> openWorkTree(const QString &workTree);

    // Returns the siblings of `directory` and of each of its ancestors in the work tree, except
    // .git.
    QStringList listPathsOutside(const QString &directory) const;
};

// The directories that are read-only for sandboxed processes.
struct ProtectedTree
{
    // The repository that encloses the project. A repository that contains the home directory is
    // ignored, because build tools must write their caches there.
    std::optional<GitRepository> repository;
    // The project directory, the repository's work tree and its git directories, with nested paths
    // removed.
    QStringList directories;

    // `projectDirectory` must be canonical.
    explicit ProtectedTree(const QString &projectDirectory);

    bool containsPath(const QString &path) const;
};

} // namespace faultline
