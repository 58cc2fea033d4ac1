#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace faultline {

enum class SandboxMode {
    Namespace, // bubblewrap mounts the copy at the project's path
    Landlock,  // processes run in the copy at its own path, and cannot write to the project
    None       // like Landlock, but without write protection; only on the user's request
};

// The directory layout of a sandbox's copy of the project, and the translation between three kinds
// of path. A project path is in the user's tree. A host path is one that the engine can open. A
// sandbox path is one that a sandboxed process uses. The engine uses host paths only, so that it
// cannot write to the user's tree by mistake.
class SandboxLayout
{
public:
    // `topDirectory` is the work tree that encloses the project, or else the project itself. All
    // three directories must be canonical.
    SandboxLayout(SandboxMode mode, QString topDirectory, QString projectDirectory,
                  QString workspaceDirectory);

    SandboxMode getMode() const { return m_mode; }
    const QString &getTopDirectory() const { return m_topDirectory; }
    const QString &getProjectDirectory() const { return m_projectDirectory; }
    const QString &getWorkspaceDirectory() const { return m_workspaceDirectory; }
    // The host path of the copy of any absolute path is this directory followed by that path.
    QString getTreeDirectory() const { return m_workspaceDirectory + "/tree"; }
    QString getCopyDirectory() const { return getTreeDirectory() + m_projectDirectory; }
    // Returns the sandbox path at which the user's original `path` is readable, regardless of the
    // copy's content.
    QString getOriginalPath(const QString &path) const;

    // Project paths that have no copy, and that sandboxed processes read from the user's tree.
    const QStringList &getPassThroughPaths() const { return m_passThroughPaths; }
    void setPassThroughPaths(QStringList paths) { m_passThroughPaths = std::move(paths); }
    bool isPassedThrough(const QString &projectPath) const;

    QString toHostPath(const QString &sandboxPath) const;
    // Translates the host and project paths in an argument or variable to sandbox paths.
    QString toSandboxText(QString text) const;
    // Translates the sandbox paths in `text` to project paths.
    QString toProjectText(QString text) const;
    // Translates the sandbox paths in `text` to paths relative to the project.
    QString toRelativeText(const QString &text) const;
    // Returns the project paths that occur in `text`.
    QStringList findProjectPaths(const QString &text) const;

private:
    SandboxMode m_mode;
    QString m_topDirectory;
    QString m_projectDirectory;
    QString m_workspaceDirectory;
    QStringList m_passThroughPaths;
    QRegularExpression m_projectPath; // group 1 is the part after the project directory
};

} // namespace faultline
