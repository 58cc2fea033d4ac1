#pragma once

// Configuration and parsing of the file access log, which resources/runners/accesslog.c and the
// test workers write.

#include "model/Coverage.h"
#include "runners/sandbox/Workspace.h"

#include <QDateTime>
#include <QMap>

#include <mutex>

namespace faultline {

// Adds `libraryPath` to LD_PRELOAD for `command` and its descendant processes.
void preloadLibrary(Command &command, const QString &libraryPath);

// Configures `command` and its descendant processes to append their file accesses to `logPath`.
void enableFileAccessLog(Command &command, const Workspace &workspace, const QString &logPath);

// Removes duplicate, process and write records from `logPath`. No process may be writing to the
// file.
void compactLog(const QString &logPath);

// Maps a/__pycache__/b.cpython-311.pyc to a/b.py. Returns any other `path` unchanged.
QString getBytecodeSourcePath(const QString &path);

struct LoggedAccesses
{
    FileAccesses files;
    QSet<QByteArray> writtenPaths; // absolute paths, including those outside the project
    bool hasProcessRecord = false;
    // False if a process was untraced or exited without writing coverage.
    bool isComplete = true;
    // A process called exit or longjmp, threw an exception, forked or started a thread.
    bool hasNonLocalExit = false;
};

// Parses file access logs. One instance can be shared between threads.
class FileAccessLogReader
{
public:
    // Test discovery stats and lists the entire tree, so the Loading phase ignores those accesses.
    enum class Phase { Loading, Running };
    using ArcHandler = std::function<void(std::string_view file, std::string_view lineNumbers)>;

    explicit FileAccessLogReader(const Workspace &workspace);

    LoggedAccesses parseRecords(std::string_view records, Phase phase,
                                const ArcHandler &onArcs = {});
    LoggedAccesses readLogFile(const QString &logPath, Phase phase);

    // Converts `absolutePath`, a host path in the copy or in the user's tree, to a project-relative
    // path. Returns std::nullopt for a path outside the project.
    std::optional<QString> toProjectPath(const QString &absolutePath) const;
    // Attributes accesses under `copy`, a directory that the build copies from `original`, to
    // `original`.
    void registerCopy(const QString &copy, const QString &original)
    {
        m_originalsByCopy[copy] = original;
    }

    // Returns the installed programs, headers, libraries and packages in all records parsed so far.
    QSet<QString> getInstalledFiles() const;

private:
    struct ParsedRecord
    {
        FileAccesses accesses;
        bool isMetadataOnly = false;
        bool isUntraced = false;
    };

    ParsedRecord parseRecord(char recordType, const QString &sandboxPath);
    bool isUnversionedInput(char recordType, const QString &path) const;

    const Workspace &m_workspace;
    QString m_projectPrefix;
    QString m_cachePrefix;
    QString m_sourcePrefix;
    QDateTime m_startTime = QDateTime::currentDateTime();
    QMap<QString, QString> m_originalsByCopy;
    mutable std::mutex m_mutex;
    QHash<QByteArray, ParsedRecord> m_recordCache;
    QSet<QString> m_installedFiles;
};

} // namespace faultline
