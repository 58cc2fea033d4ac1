#include "runners/sandbox/FileAccessLog.h"

#include "core/FileTree.h"
#include "core/Files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <cstring>
#include <set>

#include <elf.h>

namespace faultline {

namespace {

// Returns whether `path` is an ELF executable without PT_INTERP. Such a program ignores LD_PRELOAD,
// so its file accesses are not logged.
bool isStaticProgram(const QString &path)
{
    QFile file(path);
    const QByteArray prefixBytes = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    Elf64_Ehdr header{};
    if (!prefixBytes.startsWith(ELFMAG) || size_t(prefixBytes.size()) < sizeof header)
        return false;
    std::memcpy(&header, prefixBytes.constData(), sizeof header);
    for (size_t index = 0; index < header.e_phnum && header.e_ident[EI_CLASS] == ELFCLASS64;
         ++index) {
        Elf64_Word type = 0;
        const size_t offset = header.e_phoff + index * header.e_phentsize;
        if (offset < size_t(prefixBytes.size()) - sizeof type)
            std::memcpy(&type, prefixBytes.constData() + offset, sizeof type);
        if (type == PT_INTERP)
            return false;
    }
    return true;
}

// Returns whether `file` is in the temporary directory and is either deleted or changed since
// `startTime`, such as a program that a test generates.
bool isTemporaryFile(const QFileInfo &file, const QDateTime &startTime)
{
    return file.filePath().startsWith(QDir::tempPath() + '/') &&
           (!file.exists() || file.metadataChangeTime() >= startTime);
}

bool isInstalledDependency(char recordType, const QString &path)
{
    static const QRegularExpression virtualFilePattern("^/(proc|sys|dev|run)/");
    static const QRegularExpression codeFilePattern(
        R"(\.(so(\.\d+)*|a|jar|py|pth|h|hh|hpp|hxx|tcc|inl)$|/include/|/lib/modules$|/(site|dist)-packages/)");
    static const QRegularExpression packageDirectoryPattern("/(site|dist)-packages$");
    return !path.contains(virtualFilePattern) &&
           (recordType == 'l'
                ? path.contains(packageDirectoryPattern)
                : recordType == 'x' || (recordType != 's' && path.contains(codeFilePattern)));
}

} // namespace

void preloadLibrary(Command &command, const QString &libraryPath)
{
    QProcessEnvironment &environment = command.environment;
    // In a nested Faultline run, the inner libraries replace those of the outer run.
    static const QRegularExpression outerLibraryPattern(R"([^\s:]*/tools/(accesslog|limits)\.so)");
    environment.insert("LD_PRELOAD", (environment.value("LD_PRELOAD").remove(outerLibraryPattern) +
                                      ' ' + libraryPath)
                                         .trimmed());
    // By default, AddressSanitizer aborts unless its runtime is the first loaded library.
    environment.insert("ASAN_OPTIONS",
                       "verify_asan_link_order=0:" + environment.value("ASAN_OPTIONS"));
}

void enableFileAccessLog(Command &command, const Workspace &workspace, const QString &logPath)
{
    preloadLibrary(command, workspace.getToolPath("accesslog.so"));
    command.environment.insert("FAULTLINE_LOG", logPath);
    command.environment.insert("FAULTLINE_BUILD", workspace.getBuildDirectory());
    const SandboxLayout &layout = workspace.getLayout();
    command.environment.insert("FAULTLINE_TOP_COPY",
                               layout.getTreeDirectory() + layout.getTopDirectory());
}

void compactLog(const QString &logPath)
{
    if (!QFile::exists(logPath))
        return;
    const QByteArrayList records = readFile(logPath).split('\0');
    QByteArray uniqueRecords;
    for (const QByteArray &record : QSet(records.begin(), records.end())) {
        if (!record.isEmpty() && !QByteArrayView("+-w").contains(record[0]))
            uniqueRecords += record + '\0';
    }
    replaceFile(logPath, uniqueRecords);
}

QString getBytecodeSourcePath(const QString &path)
{
    static const QRegularExpression bytecodePattern(R"(__pycache__/([^/.]+)\.[^/]*pyc$)");
    return QString(path).replace(bytecodePattern, "\\1.py");
}

FileAccessLogReader::FileAccessLogReader(const Workspace &workspace)
    : m_workspace(workspace), m_projectPrefix(workspace.getProjectDirectory() + '/'),
      m_cachePrefix(workspace.getRootDirectory() + '/'),
      m_sourcePrefix(workspace.getSourceDirectory() + '/')
{
}

std::optional<QString> FileAccessLogReader::toProjectPath(const QString &absolutePath) const
{
    const QString path = absolutePath + '/';
    const QString &root = path.startsWith(m_cachePrefix) ? m_sourcePrefix : m_projectPrefix;
    if (!path.startsWith(root) || path.contains("/site-packages/"))
        return std::nullopt;
    return absolutePath.mid(root.size());
}

// Returns whether `path` is an input in the work tree that no snapshot records, so that a change to
// it counts as an environment change. This includes a nonexistent path, since creating it is a
// change.
bool FileAccessLogReader::isUnversionedInput(char recordType, const QString &path) const
{
    static const QRegularExpression ignoredPattern(
        "/(\\.git|__pycache__|site-packages|faultline)(/|$)");
    const SandboxLayout &layout = m_workspace.getLayout();
    if (!isUnder(path, layout.getTopDirectory()) ||
        path.sliced(layout.getTopDirectory().size()).contains(ignoredPattern) ||
        (recordType == 's' && QFileInfo(path).isDir()))
        return false;
    return !isUnder(path, layout.getProjectDirectory()) || layout.isPassedThrough(path) ||
           (QFileInfo::exists(path) && !QFileInfo::exists(layout.getTreeDirectory() + path));
}

FileAccessLogReader::ParsedRecord FileAccessLogReader::parseRecord(char recordType,
                                                                   const QString &sandboxPath)
{
    const QString hostPath = m_workspace.getLayout().toHostPath(sandboxPath);
    ParsedRecord parsed{.isUntraced = recordType == 'x' && isStaticProgram(hostPath)};
    QString path = QDir::cleanPath(getBytecodeSourcePath(hostPath));
    // A glob pattern can match in any directory under the prefix before its first wildcard.
    if (recordType == 'g')
        path = QFileInfo(path.left(path.indexOf(QRegularExpression("[*?[{]")))).path();
    const QFileInfo info(path);
    // An import accesses the .pyc file first, even if that does not exist.
    const auto kind = recordType == 'c' || hostPath.endsWith(".pyc") ? FileAccess::Kind::Loaded
                      : recordType == 's'                            ? FileAccess::Kind::Stat
                      : recordType == 'r' || recordType == 'x'       ? FileAccess::Kind::Read
                                                                     : FileAccess::Kind::Listed;
    parsed.isMetadataOnly =
        info.exists() &&
        (recordType == 'l' || (recordType == 's' && kind != FileAccess::Kind::Loaded));
    // A symbolic link in the build directory can point to the sources.
    const QString canonicalPath = info.exists()
                                      ? info.canonicalFilePath()
                                      : QDir(info.dir().canonicalPath()).filePath(info.fileName());
    const std::optional<QString> projectPath =
        toProjectPath(canonicalPath.startsWith('/') ? canonicalPath : path);
    for (const auto &[copy, original] : std::as_const(m_originalsByCopy).asKeyValueRange()) {
        if ((path + '/').startsWith(copy + '/') && !path.endsWith(".class"))
            parsed.accesses.insert({kind, original + path.mid(copy.size())});
    }
    if (projectPath && !path.contains("/__pycache__") && !path.endsWith(".class") &&
        !path.endsWith(".gcda"))
        parsed.accesses.insert(
            {kind == FileAccess::Kind::Read && info.isDir() ? FileAccess::Kind::Listed : kind,
             *projectPath});
    else if (!projectPath && !path.startsWith(m_cachePrefix) &&
             !canonicalPath.startsWith(m_cachePrefix) && isInstalledDependency(recordType, path) &&
             !isTemporaryFile(info, m_startTime))
        m_installedFiles << path;
    // Without a mount namespace, the copy accesses unversioned inputs through symbolic links.
    const SandboxLayout &layout = m_workspace.getLayout();
    if (const QString original = layout.toProjectText(path);
        (!path.startsWith(m_sourcePrefix) || layout.isPassedThrough(original)) &&
        isUnversionedInput(recordType, original))
        m_installedFiles << original;
    if (recordType == 'g' && projectPath) {
        for (QDirIterator directories(path, QDir::Dirs | QDir::NoDotAndDotDot,
                                      QDirIterator::Subdirectories);
             directories.hasNext();)
            parsed.accesses.insert({kind, toProjectPath(directories.next()).value_or(QString())});
    }
    return parsed;
}

LoggedAccesses FileAccessLogReader::parseRecords(std::string_view records, Phase phase,
                                                 const ArcHandler &onArcs)
{
    LoggedAccesses logged;
    std::set<std::string_view> runningProcesses;
    for (size_t start = 0, end = 0; (end = records.find('\0', start)) != std::string_view::npos;
         start = end + 1) {
        const char recordType = records[start];
        const std::string_view text =
            recordType ? records.substr(start + 1, end - start - 1) : std::string_view();
        logged.hasProcessRecord |= recordType == '+' || recordType == '-';
        logged.isComplete &= recordType != '!';
        logged.hasNonLocalExit |= recordType == 'j';
        if (recordType == '+')
            runningProcesses.insert(text);
        else if (recordType == '-')
            runningProcesses.erase(text);
        else if (recordType == 'w' && !text.starts_with("/dev/") && !text.starts_with("/proc/"))
            logged.writtenPaths << QByteArray(text.data(), qsizetype(text.size()));
        else if (recordType == 'a' && onArcs)
            onArcs(text.substr(0, text.rfind('\n')), text.substr(text.rfind('\n') + 1));
        if (std::string_view("rcxslLg").find(recordType) == std::string_view::npos)
            continue;
        const std::scoped_lock lock(m_mutex);
        const QByteArray key(records.data() + start, qsizetype(end - start));
        auto cached = m_recordCache.find(key);
        if (cached == m_recordCache.end())
            cached =
                m_recordCache.insert(key, parseRecord(recordType, QFile::decodeName(key.mid(1))));
        logged.isComplete &= !cached->isUntraced;
        if (phase != Phase::Loading || !cached->isMetadataOnly)
            logged.files += cached->accesses;
    }
    for (const FileAccess &file : FileAccesses(logged.files)) {
        if (file.kind == FileAccess::Kind::Loaded && file.path.endsWith(".py"))
            logged.files.remove({FileAccess::Kind::Read, file.path});
    }
    logged.isComplete &= runningProcesses.empty();
    return logged;
}

LoggedAccesses FileAccessLogReader::readLogFile(const QString &logPath, Phase phase)
{
    return parseRecords(
        toStringView(QFile::exists(logPath) ? faultline::readFile(logPath) : QByteArray()), phase);
}

QSet<QString> FileAccessLogReader::getInstalledFiles() const
{
    const std::scoped_lock lock(m_mutex);
    return m_installedFiles;
}

} // namespace faultline
