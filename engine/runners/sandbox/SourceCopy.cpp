#include "runners/sandbox/SourceCopy.h"

#include "analysis/source/Snapshots.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "runners/sandbox/FileAccessLog.h"

#include <QDateTime>
#include <QDir>
#include <QProcessEnvironment>

namespace faultline {

namespace {

// Removes the entries under `directory` that are neither files of `snapshot` nor their bytecode.
// `prefix` is the path of `directory` in `snapshot`.
void removeStaleEntries(const QString &directory, const QString &prefix,
                        const SourceSnapshot &snapshot, const QSet<QString> &subdirectories)
{
    for (const QString &name : listDirectory(directory)) {
        const QFileInfo info(directory + '/' + name);
        const QString path = prefix + name;
        const bool isUsable = !info.isSymLink() && info.isReadable();
        if (isUsable && info.isDir() && info.isWritable() && info.isExecutable() &&
            (subdirectories.contains(path) || name == "__pycache__"))
            removeStaleEntries(info.filePath(), path + '/', snapshot, subdirectories);
        else if (!isUsable || !info.isFile() ||
                 !snapshot.files.contains(getBytecodeSourcePath(path)))
            removePath(info.filePath());
    }
}

// Removes the cached bytecode of `source`. Python compares modification times at one-second
// resolution, so it can miss an edit.
void removeBytecode(const QFileInfo &source)
{
    const QDir directory(source.path() + "/__pycache__");
    for (const QString &name : directory.entryList(QDir::Files)) {
        if (name.startsWith(source.completeBaseName() + '.'))
            removePath(directory.filePath(name));
    }
}

bool isEnvironmentDirectory(const QString &path)
{
    return QFile::exists(path + "/pyvenv.cfg") || QFile::exists(path + "/conda-meta");
}

QStringList findReferencedPaths(const SandboxLayout &layout, const Config &config)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"OLDPWD", "_", "TMPDIR"})
        environment.remove(name);
    QStringList paths;
    for (const QString &text : environment.toStringList() + config.cmakeOptions +
                                   config.pytestOptions + config.buildOptions + config.javaOptions)
        paths << layout.findProjectPaths(text);
    if (config.python.contains('/'))
        paths << QDir(layout.getProjectDirectory()).filePath(config.python);
    return paths;
}

// Returns whether the build command, a build script, or an environment variable other than a search
// path references `path`.
bool isReferencedByBuild(const SandboxLayout &layout, const Config &config,
                         const SourceSnapshot &snapshot, const QString &path)
{
    for (const QString &variable : QProcessEnvironment::systemEnvironment().toStringList()) {
        if (!variable.section('=', 0, 0).endsWith("PATH") && !variable.startsWith("OLDPWD=") &&
            std::ranges::any_of(
                layout.findProjectPaths(variable),
                [&](const QString &referencedPath) { return isUnder(referencedPath, path); }))
            return true;
    }
    static const QRegularExpression scriptPattern(
        R"(([Mm]akefile[^/]*|CMakeLists\.txt|\.(mk|sh|ninja))$)");
    const QRegularExpression name(
        "\\b" +
        QRegularExpression::escape(QFileInfo(path).fileName().remove(QRegularExpression("^\\W+"))) +
        "\\b");
    return config.build.contains(name) ||
           std::ranges::any_of(snapshot.files, [&](const auto &entry) {
               return (entry.first.contains(scriptPattern) || config.build.contains(entry.first)) &&
                      QString::fromUtf8(readContent(entry.second)).contains(name);
           });
}

// Stale build outputs must be excluded from the copy, because they are not instrumented.
bool mayContainBuildOutput(const SandboxLayout &layout, const Config &config,
                           const SourceSnapshot &snapshot, const QString &path)
{
    if (isEnvironmentDirectory(path))
        return false;
    if (config.runner == Config::Runner::JUnit)
        return path.endsWith("/target") || path.endsWith("/build");
    return config.runner == Config::Runner::Commands && !config.build.isEmpty() &&
           isReferencedByBuild(layout, config, snapshot, path);
}

} // namespace

QSet<QString> listSubdirectories(const SourceSnapshot &snapshot)
{
    QSet<QString> directories;
    for (const auto &[path, file] : snapshot.files) {
        for (qsizetype end = path.lastIndexOf('/');
             end > 0 && !directories.contains(path.first(end));
             end = path.lastIndexOf('/', end - 1))
            directories << path.first(end);
    }
    return directories;
}

void synchronizeCopy(const SandboxLayout &layout, const SourceSnapshot &snapshot,
                     const TaskContext &context)
{
    context.reportProgress(Tr::tr("Copying the sources"));
    const QString copyDirectory = layout.getCopyDirectory();
    const bool isFirstCopy = !QFileInfo::exists(copyDirectory);
    createDirectory(copyDirectory);
    // A test may have replaced a directory with a symbolic link into the user's tree.
    if (QFileInfo(copyDirectory).canonicalFilePath() != copyDirectory) {
        removePath(layout.getTreeDirectory());
        createDirectory(copyDirectory);
    }
    for (QFileInfo child(copyDirectory); child.filePath() != layout.getTreeDirectory();
         child.setFile(child.path())) {
        for (const QString &name : listDirectory(child.path())) {
            if (name != child.fileName())
                removePath(child.dir().filePath(name));
        }
    }
    removeStaleEntries(copyDirectory, {}, snapshot, listSubdirectories(snapshot));

    for (const auto &[path, file] : snapshot.files) {
        context.throwIfCanceled();
        const QFileInfo target(QDir::cleanPath(copyDirectory + '/' + path));
        if (!isUnder(target.filePath(), layout.getTreeDirectory()))
            throw Error(Tr::tr("The path %1 is outside the project directory.").arg(path));
        if (target.exists() && hashBytes(toStringView(readFile(target.filePath()))) == file.hash &&
            target.permission(QFile::ExeOwner) == file.executable)
            continue;
        removePath(target.filePath());
        if (path.endsWith(".py"))
            removeBytecode(target);
        writeScratchFile(target.filePath(), readContent(file), file.executable);
        // After the first copy, a rewritten file must be newer than the existing build outputs.
        if (isFirstCopy && file.modificationTime > 0)
            setModificationTime(target.filePath(), std::min(file.modificationTime,
                                                            QDateTime::currentMSecsSinceEpoch()));
    }
}

QStringList findPassThroughPaths(const SandboxLayout &layout, const Config &config,
                                 const SourceSnapshot &snapshot)
{
    const QString &project = layout.getProjectDirectory();
    const QSet<QString> subdirectories = listSubdirectories(snapshot);
    QStringList paths;
    // Adds the topmost ancestor of `relativePath` that is missing from the copy.
    const auto addPath = [&](const QString &relativePath) {
        QString root;
        for (const QString &name : relativePath.split('/')) {
            root += (root.isEmpty() ? "" : "/") + name;
            if (!subdirectories.contains(root))
                break;
        }
        const QString path = project + '/' + root;
        if (!subdirectories.contains(root) && !snapshot.files.contains(root) &&
            !root.endsWith(".git") && QFileInfo::exists(path) &&
            !mayContainBuildOutput(layout, config, snapshot, path))
            paths << path;
    };
    for (const QString &referencedPath : findReferencedPaths(layout, config)) {
        if (const QString path = QDir::cleanPath(referencedPath);
            path.startsWith(project + '/') && QFileInfo::exists(path))
            addPath(path.sliced(project.size() + 1));
    }
    for (const QString &name : listDirectory(project)) {
        const bool isEnvironmentFile = name == ".env" || name.startsWith(".env.");
        if (isEnvironmentFile || isEnvironmentDirectory(project + '/' + name))
            addPath(name);
    }
    if (config.runner == Config::Runner::Pytest) {
        for (const QString &directory : subdirectories + QSet<QString>{"."}) {
            for (const QString &name :
                 QDir(project + '/' + directory)
                     .entryList({"*.py", "*.so", "*.egg-info", "*.dist-info"},
                                QDir::AllEntries | QDir::CaseSensitive, QDir::Unsorted)) {
                // Skip a tracked module that an older snapshot does not contain.
                if (const QString path = QDir::cleanPath(directory + '/' + name);
                    !snapshot.omittedPaths.contains(path))
                    addPath(path);
            }
        }
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace faultline
