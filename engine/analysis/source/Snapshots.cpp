#include "analysis/source/Snapshots.h"

#include "analysis/source/Git.h"
#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "languages/Language.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace faultline {

namespace {

class FileLister
{
public:
    FileLister(const QString &directory, const TaskContext &context)
        : m_root(directory), m_context(context)
    {
    }

    void addPath(const QString &path)
    {
        m_context.throwIfCanceled();
        const QFileInfo info(m_root.filePath(path));
        if (info.isFile())
            m_paths << path;
        else if (info.isDir() && !m_openDirectories.contains(info.canonicalFilePath()))
            addDirectory(path, info);
    }

    QStringList takePaths() { return std::move(m_paths); }

    // Excludes Faultline's own files and build directories, which .gitignore may not list.
    bool isExcluded(const QString &path)
    {
        const qsizetype slashIndex = path.lastIndexOf('/');
        const QString name = path.mid(slashIndex + 1);
        return path == "faultline.toml" || name == ".git" ||
               (slashIndex > 0 && isExcludedDirectory(path.left(slashIndex)));
    }

private:
    bool isExcludedDirectory(const QString &path)
    {
        if (const auto cached = m_excludedDirectories.constFind(path);
            cached != m_excludedDirectories.cend())
            return *cached;
        const QDir directory(m_root.filePath(path));
        const bool isFaultlineDirectory =
            directory.dirName() == "faultline" &&
            (path == "faultline" || directory.exists("results.sqlite"));
        const bool isGenerated =
            std::ranges::any_of(getLanguages(), [&](const LanguageRules *language) {
                return language->isGeneratedDirectory(directory);
            });
        const bool excluded = isFaultlineDirectory || isGenerated || isExcluded(path);
        return m_excludedDirectories[path] = excluded;
    }

    void addDirectory(const QString &path, const QFileInfo &info)
    {
        const QString prefix = path == "." ? QString() : path + '/';
        if (!prefix.isEmpty() && isExcludedDirectory(path))
            return;
        // Symbolic links are followed, so `m_openDirectories` detects link cycles.
        m_openDirectories << info.canonicalFilePath();
        const bool mayBeRepository = prefix.isEmpty() || QDir(info.filePath()).exists(".git");
        std::optional<QStringList> names =
            mayBeRepository ? listGitFiles(info.filePath(), m_context) : std::nullopt;
        if (!names)
            names = QDir(info.filePath())
                        .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        for (const QString &name : *names) {
            const QString child = QDir::cleanPath(prefix + name);
            if (!isExcluded(child))
                addPath(child);
        }
        m_openDirectories.remove(info.canonicalFilePath());
    }

    QDir m_root;
    const TaskContext &m_context;
    QStringList m_paths;
    QSet<QString> m_openDirectories;
    QHash<QString, bool> m_excludedDirectories;
};

SnapshotFile readSnapshotFile(const QString &location, bool keepContent)
{
    const QFileInfo info(location);
    const QByteArray content = readFile(location);
    return {.hash = hashBytes(toStringView(content)),
            .executable = info.permission(QFile::ExeOwner),
            .content = keepContent ? content : QByteArray(),
            .location = keepContent ? QString() : location,
            .modificationTime = info.lastModified().toMSecsSinceEpoch()};
}

} // namespace

QStringList listSnapshotPaths(const QString &directory, const QStringList &extraPaths,
                              const TaskContext &context)
{
    const QDir root(QDir(directory).absolutePath());
    if (!root.exists())
        throw Error(Tr::tr("The directory %1 does not exist.").arg(directory));
    context.reportProgress(Tr::tr("Reading the files"));
    FileLister lister(root.path(), context);
    lister.addPath(".");
    for (const QString &path : extraPaths)
        lister.addPath(QDir::cleanPath(path));
    return lister.takePaths();
}

SourceSnapshot readDirectorySnapshot(const QString &directory, const QStringList &extraPaths,
                                     const TaskContext &context)
{
    const QDir root(QDir(directory).absolutePath());
    const QStringList paths = listSnapshotPaths(directory, extraPaths, context);
    std::vector<SnapshotFile> files(paths.size());
    runInParallel(files.size(), [&](size_t index) {
        context.throwIfCanceled();
        files[index] = readSnapshotFile(root.filePath(paths[index]), isStoredAsText(paths[index]));
    });
    SourceSnapshot snapshot{.label = root.dirName()};
    for (size_t index = 0; index < files.size(); ++index)
        snapshot.files.emplace(paths[index], std::move(files[index]));
    return snapshot;
}

SourceSnapshot readRevision(const QString &directory, const QString &revision,
                            const SourceSnapshot &workingTree, const TaskContext &context)
{
    if (!isGitRevision(directory, revision, context))
        throw Error(Tr::tr("%1 is not a git revision of %2.").arg(revision, directory));
    SourceSnapshot snapshot{.label = revision, .files = workingTree.files};
    FileLister lister(directory, context);
    for (auto &[path, file] : readGitDifferences(directory, revision, context)) {
        if (file && !lister.isExcluded(path))
            snapshot.files[path] = std::move(*file);
        else if (snapshot.files.erase(path) > 0)
            snapshot.omittedPaths << path;
    }
    return snapshot;
}

SourceSnapshot readSingleFile(const QString &path, const QString &name)
{
    return {.label = path, .files = {{name, readSnapshotFile(path, true)}}};
}

QByteArray readContent(const SnapshotFile &file)
{
    return file.location.isEmpty() ? file.content : readFile(file.location);
}

} // namespace faultline
