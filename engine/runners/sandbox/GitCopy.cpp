#include "runners/sandbox/GitCopy.h"

#include "analysis/source/Git.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "runners/sandbox/SourceCopy.h"

#include <QDir>

namespace faultline {

namespace {

// Objects, reflogs, LFS content and other work trees are excluded because they can be large.
bool isCopiedEntry(const QString &name)
{
    static const QRegularExpression pattern(
        R"(^(\w*HEAD|index|sharedindex\..*|config(\.worktree)?|packed-refs|refs|reftable|shallow|)"
        R"(info|hooks)$)");
    return name.contains(pattern);
}

QByteArray readFileIfExists(const QString &path)
{
    return QFileInfo(path).isFile() ? readFile(path) : QByteArray();
}

void adaptConfig(const QString &path)
{
    static const QRegularExpression workTreeSetting(R"(^\s*worktree\s*=.*$)",
                                                    QRegularExpression::MultilineOption);
    // The copy keeps the files' modification times, but not their inodes or change times.
    writeScratchFile(
        path, QString::fromLatin1(readFileIfExists(path)).remove(workTreeSetting).toLatin1() +
                  "\n[core]\n\tbare = false\n\tcheckStat = minimal\n\ttrustctime = false\n"
                  "\tfsmonitor = false\n\tuntrackedCache = false\n");
}

} // namespace

std::vector<GitRepository> findRepositories(const ProtectedTree &tree, const SandboxLayout &layout,
                                            const SourceSnapshot &snapshot)
{
    std::vector<GitRepository> repositories;
    if (tree.repository)
        repositories.push_back(*tree.repository);
    for (const QString &directory : listSubdirectories(snapshot)) {
        if (const auto nested =
                GitRepository::openWorkTree(layout.getProjectDirectory() + '/' + directory))
            repositories.push_back(*nested);
    }
    return repositories;
}

void copyGitDirectory(const GitRepository &repository, const SandboxLayout &layout)
{
    const QString copyDirectory = layout.getTreeDirectory() + repository.workTree + "/.git";
    createDirectory(copyDirectory + "/refs");
    QStringList sources{repository.commonDirectory, repository.gitDirectory};
    sources.removeDuplicates();
    for (const QString &source : sources) {
        for (const QString &name : listDirectory(source)) {
            // Symbolic links are resolved, or git could write through them to the user's
            // repository.
            const QString entry = QFileInfo(source + '/' + name).canonicalFilePath();
            if (isCopiedEntry(name) && !entry.isEmpty())
                copyTree(entry, copyDirectory + '/' + name, [&](const QString &path) {
                    return path.endsWith(".lock") || path.endsWith(".sample") ||
                           (name != "hooks" && QFileInfo(entry + '/' + path).isSymLink());
                });
        }
    }
    writeScratchFile(
        copyDirectory + "/objects/info/alternates",
        QFile::encodeName(layout.getOriginalPath(repository.commonDirectory + "/objects") + '\n'));
    adaptConfig(copyDirectory + "/config");
    if (QFile::exists(copyDirectory + "/config.worktree"))
        adaptConfig(copyDirectory + "/config.worktree");

    // Without a namespace these paths are symbolic links, which git would list as untracked.
    const QString &project = layout.getProjectDirectory();
    if (layout.getMode() != SandboxMode::Namespace && isUnder(project, repository.workTree)) {
        QByteArray patterns = readFileIfExists(copyDirectory + "/info/exclude") + '\n';
        for (const QString &path :
             repository.listPathsOutside(project) + layout.getPassThroughPaths())
            patterns += QFile::encodeName(path.sliced(repository.workTree.size())) + '\n';
        writeScratchFile(copyDirectory + "/info/exclude", patterns);
    }
}

void refreshGitIndex(const GitRepository &repository, const SandboxLayout &layout,
                     const SourceSnapshot &snapshot,
                     const std::shared_ptr<const ProcessLauncher> &sandbox,
                     const TaskContext &context)
{
    const Command baseCommand =
        createHardenedGitCommand(layout.getTreeDirectory() + repository.workTree, context);
    // Failures are ignored: git then fails in the tests exactly as it does in the user's work tree.
    const auto runGit = [&](const QStringList &arguments, const QByteArray &input = {}) {
        Command command = baseCommand;
        command.arguments << arguments;
        command.input = input;
        command.outputLimit = std::numeric_limits<qsizetype>::max();
        command.launcher = sandbox;
        return runProcess(command, context).output;
    };
    // The copy omits Faultline's own files and replaces each symbolic link with its target.
    const QString &project = layout.getProjectDirectory();
    QByteArray omittedPaths;
    for (const QByteArray &entry : runGit({"ls-files", "--stage", "-z"}).split('\0')) {
        const QByteArray name = entry.mid(entry.indexOf('\t') + 1);
        const QString path = repository.workTree + '/' + QFile::decodeName(name);
        const bool isOmitted =
            isUnder(path, project)
                ? entry.startsWith("120000") ||
                      (!snapshot.files.contains(path.mid(project.size() + 1)) &&
                       QFileInfo::exists(path) && !QFileInfo::exists(path + "/.git"))
                : layout.getMode() != SandboxMode::Namespace;
        if (isOmitted && !name.isEmpty())
            omittedPaths += name + '\0';
    }
    runGit({"update-index", "-q", "--unmerged", "--ignore-submodules", "--refresh",
            "--assume-unchanged", "-z", "--stdin"},
           omittedPaths);
}

} // namespace faultline
