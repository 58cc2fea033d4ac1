#include "workflow/sharing/ProjectArchive.h"

#include "analysis/source/Git.h"
#include "analysis/source/Snapshots.h"
#include "core/FileTree.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"
#include "formats/common/Zip.h"
#include "store/ConfigFile.h"
#include "store/ProjectDirectory.h"
#include "store/ResultsFile.h"
#include "store/UserDataFiles.h"
#include "workflow/comparison/CompareSettings.h"
#include "workflow/reporting/OverviewBuilder.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {

namespace {

constexpr const char *scratchpadFileName = "pad.json";

// Determines which files may be archived: those that git tracks or would track.
class ArchivePolicy
{
public:
    ArchivePolicy(const QString &projectDirectory, const TaskContext &context)
        : m_directory(QFileInfo(projectDirectory).canonicalFilePath()), m_context(context),
          m_includedPaths(loadConfig(m_directory).value_or(Config()).include)
    {
        const QStringList listedPaths = listSnapshotPaths(m_directory, {}, context);
        m_ignoreFiles = listedPaths.filter(QRegularExpression(R"((^|/)\.gitignore$)"));
        QSet<QString> paths(listedPaths.begin(), listedPaths.end());
        if (!listGitFiles(m_directory, context))
            paths -= findIgnoredPaths(m_directory, m_ignoreFiles, listedPaths, context);
        // The listing follows symbolic links, which may point to ignored files.
        for (const QString &path : paths) {
            const QString target = QFileInfo(m_directory + '/' + path).canonicalFilePath();
            if (!isUnder(target, m_directory) ||
                paths.contains(target.sliced(m_directory.size() + 1)))
                m_archivedFiles << path;
        }
    }

    const QSet<QString> &getArchivedFiles() const { return m_archivedFiles; }

    // `paths` may include files of earlier versions that no longer exist.
    QStringList selectArchivedPaths(QStringList paths) const
    {
        const QSet<QString> ignored =
            findIgnoredPaths(m_directory, m_ignoreFiles, paths, m_context);
        paths.removeIf([&](const QString &path) {
            return !m_archivedFiles.contains(path) &&
                   (ignored.contains(path) || matchesAnyPattern(path, m_includedPaths) ||
                    QFileInfo::exists(m_directory + '/' + path));
        });
        return paths;
    }

private:
    QString m_directory;
    const TaskContext &m_context;
    QStringList m_includedPaths;
    QStringList m_ignoreFiles;
    QSet<QString> m_archivedFiles;
};

// The environment contains local paths, so it is cleared. As a result, a run in the extracted
// project selects every test.
Results removePrivateData(Results results, const ArchiveRequest &request,
                          const PathFilter &selectArchivedPaths)
{
    if (results.baseline) {
        auto baseline = std::make_shared<Baseline>(*results.baseline);
        baseline->environment = {};
        baseline->buildDefinitionHash = 0;
        for (size_t test = 0; test < baseline->suite.size() && !request.includesOutput; ++test)
            baseline->suite[test].message.clear();
        results.baseline = baseline;
    }
    if (results.mutants) {
        auto mutants = std::make_shared<Mutants>(*results.mutants);
        QSet<QString> files;
        for (const Mutant &mutant : mutants->all)
            files << mutant.file;
        for (const QString &path : selectArchivedPaths(files.values()))
            files.remove(path);
        for (Mutant &mutant : mutants->all) {
            if (files.contains(mutant.file))
                mutant.original = mutant.replacement = "…";
        }
        results.mutants = mutants;
    }
    return results;
}

} // namespace

void writeProjectArchive(const std::shared_ptr<const Project> &project,
                         const std::shared_ptr<const Changes> &changes,
                         const ArchiveRequest &request, const QString &path,
                         const TaskContext &context)
{
    context.reportProgress(Tr::tr("Packing"));
    const TemporaryDirectory temporaryDirectory;
    const QString stagingDirectory = temporaryDirectory.getPath();
    prepareDataDirectory(stagingDirectory);
    saveUserData(stagingDirectory, {}, project->userData);
    std::optional<ArchivePolicy> policy;
    if (request.includesSources && !project->directory.isEmpty())
        policy.emplace(project->directory, context);
    const auto selectArchivedPaths = [&](const QStringList &paths) {
        return policy ? policy->selectArchivedPaths(paths) : QStringList();
    };
    Archive files;
    if (!project->suite.empty()) {
        saveCompareSettings(stagingDirectory, loadCompareSettings(*project));
        copyResults(project->directory, stagingDirectory,
                    removePrivateData(project->results, request, selectArchivedPaths),
                    selectArchivedPaths, request.includesOutput);
        if (project->results.baseline)
            replaceFile(getDataPath(stagingDirectory, archivedOverviewName),
                        QJsonDocument(buildOverview(project, changes, context).toJson()).toJson());
    }
    if (request.scratchpad)
        replaceFile(getDataPath(stagingDirectory, scratchpadFileName),
                    QJsonDocument(request.scratchpad->toJson()).toJson());
    if (policy) {
        for (const QString &name : policy->getArchivedFiles()) {
            context.throwIfCanceled();
            if (!isProjectArchive(name))
                files[name] = readFile(project->directory + '/' + name);
        }
        if (QFile::exists(getConfigPath(project->directory)))
            files["faultline.toml"] = readFile(getConfigPath(project->directory));
    }
    for (const QString &name :
         findFilesWithSuffix(stagingDirectory, "") + QStringList{"faultline/.gitignore"})
        files[name] = readFile(stagingDirectory + '/' + name);
    context.throwIfCanceled();
    writeZip(path, files);
}

bool isProjectArchive(const QString &path)
{
    return path.endsWith(".faultline", Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

void extractProjectArchive(const QString &path, const QString &projectDirectory)
{
    const Archive files = readZip(path);
    if (!files.contains("faultline/format"))
        throw Error(Tr::tr("%1 is not a shared copy of a project.").arg(path));
    for (const auto &[name, content] : files.asKeyValueRange()) {
        // Skip the journal, which names files to write, and the cache and git configuration, which
        // name programs to run.
        const QString cleanPath = QDir::cleanPath(name);
        if (!cleanPath.startsWith("faultline/cache") && cleanPath != "faultline/journal" &&
            !cleanPath.split('/').contains(".git"))
            writeScratchFile(projectDirectory + '/' + cleanPath, content, content.startsWith("#!"));
    }
}

std::optional<ScratchpadDocument> loadArchivedScratchpad(const QString &projectDirectory)
{
    const auto json = loadArchivedJson(projectDirectory, scratchpadFileName);
    return json ? std::optional(ScratchpadDocument::fromJson(*json)) : std::nullopt;
}

} // namespace faultline
