#include "runners/sandbox/Workspace.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "runners/sandbox/FileAccessLog.h"
#include "runners/sandbox/GitCopy.h"
#include "runners/sandbox/Sandbox.h"
#include "runners/sandbox/SourceCopy.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {

namespace {

// Parses the progress prefixes of Ninja ("[12/80]") and Make ("[ 15%]") in `output`.
void reportBuildProgress(const QByteArray &output, const QString &step, const TaskContext &context)
{
    static const QRegularExpression progressPattern(R"(\[ *(\d+)(?:/(\d+)|%)\] )");
    QRegularExpressionMatch lastMatch;
    if (QString::fromUtf8(output).lastIndexOf(progressPattern, &lastMatch) >= 0)
        context.reportProgress(step, lastMatch.captured(1).toUInt(),
                               lastMatch.captured(2).isEmpty() ? 100
                                                               : lastMatch.captured(2).toUInt());
}

// Returns up to 20 lines of `log`, starting at the first error, or the last 20 lines if no error is
// recognized.
QString extractErrorLines(const QString &log)
{
    constexpr qsizetype lineCount = 20;
    const QStringList lines = log.trimmed().split('\n');
    const qsizetype firstError =
        lines.indexOf(QRegularExpression(".*(error:|CMake Error|undefined reference).*"));
    return lines
        .mid(firstError >= 0 ? firstError : std::max<qsizetype>(0, lines.size() - lineCount),
             lineCount)
        .join('\n');
}

} // namespace

Instrumentation Instrumentation::createForCoverage()
{
    return {
        "-fprofile-update=atomic '-fprofile-exclude-files=^/usr/include/;^/usr/lib/;^/usr/bin/'",
        "--coverage"};
}

Workspace::Workspace(const QString &projectDirectory, const QString &name)
    : m_resultsLock(projectDirectory, name),
      m_projectDirectory(QFileInfo(projectDirectory).canonicalFilePath()),
      m_protectedTree(m_projectDirectory), m_mode(detectSandboxMode()),
      m_cacheEntry(m_projectDirectory, m_protectedTree, m_mode, name),
      m_layout(m_mode,
               m_protectedTree.repository ? m_protectedTree.repository->workTree
                                          : m_projectDirectory,
               m_projectDirectory, m_cacheEntry.getDirectory())
{
}

void Workspace::checkOutSnapshot(const SourceSnapshot &snapshot, const Config &config,
                                 const TaskContext &context)
{
    m_sandbox.reset();
    const QString serverPath = installTool("sandbox", true);
    installTool("accesslog.so");
    // The initial copy preserves modification times, which can be older than the build outputs.
    if (!QFileInfo::exists(getSourceDirectory()))
        clearBuild();
    synchronizeCopy(m_layout, snapshot, context);
    m_layout.setPassThroughPaths(findPassThroughPaths(m_layout, config, snapshot));
    const std::vector<GitRepository> repositories =
        findRepositories(m_protectedTree, m_layout, snapshot);
    for (const GitRepository &repository : repositories)
        copyGitDirectory(repository, m_layout);
    m_sandbox = std::make_shared<const Sandbox>(m_layout, m_protectedTree, serverPath);
    for (const GitRepository &repository : repositories)
        refreshGitIndex(repository, m_layout, snapshot, m_sandbox, context);
}

Command Workspace::confineCommand(Command command) const
{
    if (!m_sandbox)
        throw InternalError(
            "Workspace::confineCommand was called before Workspace::checkOutSnapshot");
    command.launcher = m_sandbox;
    return command;
}

void Workspace::clearBuild() const
{
    removePath(getBuildDirectory());
    createDirectory(getBuildDirectory());
}

QString Workspace::installTool(const QString &name, bool isExecutable) const
{
    const QString path = getToolPath(name);
    const QByteArray content = readFile(":/runners/" + name);
    if (!QFile::exists(path) || readFile(path) != content)
        writeScratchFile(path, content, isExecutable);
    return path;
}

QString Workspace::writeCompilerLauncher() const
{
    const Instrumentation &instrumentation = m_instrumentation;
    const QString compilerOverride =
        instrumentation.compiler.isEmpty()
            ? QString()
            : QString("case ${1##*/} in *++*) cc=%1 ;; *) cc=%2 ;; "
                      "esac\nshift\nset -- \"$cc\" \"$@\"\n")
                  .arg(instrumentation.cppCompiler, instrumentation.compiler);
    const QString path = getRootDirectory() + "/tools/instrument";
    writeScratchFile(path,
                     QString("#!/bin/sh\n%1exec \"$@\" %2 %3 -O0 -fno-lto -U_FORTIFY_SOURCE -w\n")
                         .arg(compilerOverride, instrumentation.linkFlags, instrumentation.flags)
                         .toUtf8(),
                     true);
    return path;
}

void Workspace::runBuildStep(Command command, const QString &step, const TaskContext &context) const
{
    context.reportProgress(step);
    command.onOutput = [&](const QByteArray &output) {
        reportBuildProgress(output, step, context);
        if (context.onLog)
            context.onLog(sanitizeOutput(output));
    };
    createDirectory(getBuildDirectory());
    compactLog(getBuildLogPath());
    enableFileAccessLog(command, *this, getBuildLogPath());
    command.environment.remove("GCOV_PREFIX");
    command.environment.remove("GCOV_PREFIX_STRIP");
    // ccache would restore an object file without its matching .gcno file.
    command.environment.insert("CCACHE_DISABLE", "1");
    // Mutation analysis parses compiler errors, so the build continues after the first error to
    // report more of them.
    if (m_instrumentation.reportsAllErrors) {
        command.environment.insert("MAKEFLAGS", command.environment.value("MAKEFLAGS") + " -k");
        command.environment.insert("LANGUAGE", "en");
        if (command.arguments.contains("--build") &&
            QFile::exists(getBuildDirectory() + "/build.ninja"))
            command.arguments << "--" << "-k" << "0";
    }
    const ProcessResult processResult = runProcess(confineCommand(command), context);
    if (processResult.exitKind == ProcessResult::ExitKind::NotStarted)
        throw Error(Tr::tr("The build needs %1, which %2.")
                        .arg(command.arguments.first(), processResult.formatStatus()));
    if (processResult.hasSucceeded())
        return;
    const QString log =
        m_layout.toRelativeText(QString::fromUtf8(processResult.output + processResult.errors));
    QString excerpt = m_masker.maskText(extractErrorLines(log));
    static const QRegularExpression accessError(
        "not found|No such file|No rule to make|cannot open|Read-only file|Permission denied");
    if (excerpt.contains(accessError))
        excerpt +=
            '\n' +
            Tr::tr("The build ran in a sandbox, which contains ignored files only if “include” in "
                   "faultline.toml lists them. The rest of the repository is read-only.");
    throw BuildError(
        Tr::tr("The build failed (%1):\n%2").arg(processResult.formatStatus(), excerpt), log);
}

QString Workspace::sanitizeOutput(const QByteArray &output) const
{
    return m_masker.maskText(m_layout.toRelativeText(QString::fromUtf8(output)));
}

QString Workspace::normalizeTestId(const QString &id) const
{
    return m_masker.maskIdentifier(m_layout.toProjectText(id));
}

} // namespace faultline
