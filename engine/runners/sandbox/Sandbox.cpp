#include "runners/sandbox/Sandbox.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>

#include <csignal>
#include <cstring>

#include <linux/landlock.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace faultline {

namespace {

bool canCreateNamespace()
{
    static const bool succeeded =
        runProcess({.arguments = {"bwrap", "--dev-bind", "/", "/", "true"}, .timeoutSeconds = 10},
                   {})
            .hasSucceeded();
    return succeeded;
}

// ABI 1 forbids renaming a file into another directory, which builds need.
bool supportsLandlock()
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 2;
}

// With `usesOverlays`, writes to a pass-through directory succeed and are discarded afterwards.
QStringList buildBubblewrapArguments(const SandboxLayout &layout, const ProtectedTree &tree,
                                     bool usesOverlays)
{
    const QString &project = layout.getProjectDirectory();
    QStringList arguments{"bwrap", "--dev-bind", "/", "/", "--chdir", "/"};
    for (const QString &directory : tree.directories)
        arguments << "--ro-bind" << directory << directory;
    arguments << "--ro-bind" << layout.getTopDirectory()
              << layout.getOriginalPath(layout.getTopDirectory());
    arguments << "--bind" << layout.getCopyDirectory() << project;
    if (tree.repository && tree.repository->workTree != project) {
        const QString dotGit = tree.repository->workTree + "/.git";
        QString source = layout.getTreeDirectory() + dotGit;
        // Only a file can be mounted on a file.
        if (QFileInfo(dotGit).isFile()) {
            const QString content = "gitdir: " + source + '\n';
            source = layout.getWorkspaceDirectory() + "/gitfile";
            writeScratchFile(source, content.toUtf8());
        }
        arguments << "--bind" << source << dotGit;
    }
    for (const QString &path : layout.getPassThroughPaths()) {
        if (usesOverlays && QFileInfo(path).isDir())
            arguments << "--overlay-src" << path << "--tmp-overlay" << path;
        else
            arguments << "--ro-bind" << path << path;
    }
    return arguments;
}

// Creates symbolic links that replace the bind mounts in the modes without a mount namespace.
void linkOriginals(const SandboxLayout &layout, const ProtectedTree &tree)
{
    const QString &project = layout.getProjectDirectory();
    createSymbolicLink(layout.getTopDirectory(), layout.getOriginalPath(layout.getTopDirectory()));
    QStringList paths = layout.getPassThroughPaths();
    // Without write protection, these links would make the rest of the repository writable.
    if (layout.getMode() == SandboxMode::Landlock && tree.repository)
        paths << tree.repository->listPathsOutside(project);
    for (const QString &path : paths) {
        // git does not follow a link to .gitignore or .gitattributes.
        if (const QFileInfo info(path); info.isFile() && info.fileName().startsWith(".git"))
            writeScratchFile(layout.getTreeDirectory() + path, readFile(path));
        else
            createSymbolicLink(path, layout.getTreeDirectory() + path);
    }
}

// A child process of the sandbox server. sandbox.c documents the protocol.
class SandboxedChild : public ChildProcess
{
public:
    SandboxedChild(int serverSocket, const QByteArray &request, StandardStreams streams)
    {
        Descriptor remoteStatus;
        createSocketPair(m_status, remoteStatus);
        const Descriptor requestFile(createMemoryFile(request));
        const std::array descriptors{streams[0], streams[1], streams[2], requestFile.getNumber(),
                                     remoteStatus.getNumber()};
        char byte = 0;
        iovec payload{&byte, 1};
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof descriptors)> control{};
        msghdr message{.msg_iov = &payload,
                       .msg_iovlen = 1,
                       .msg_control = control.data(),
                       .msg_controllen = control.size()};
        cmsghdr *header = CMSG_FIRSTHDR(&message);
        header->cmsg_len = CMSG_LEN(sizeof descriptors);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), descriptors.data(), sizeof descriptors);
        checkSystemCall(sendmsg(serverSocket, &message, MSG_NOSIGNAL) == 1);
    }

    ~SandboxedChild() override
    {
        shutdown(m_status.getNumber(), SHUT_WR);
        for (Exit reply; recv(m_status.getNumber(), &reply, sizeof reply, 0) > 0;) {
        }
    }

    int getExitDescriptor() const override { return m_status.getNumber(); }

    std::optional<Exit> pollExit() override
    {
        Exit reply;
        const ssize_t size = recv(m_status.getNumber(), &reply, sizeof reply, MSG_DONTWAIT);
        if (size < 0 && (errno == EAGAIN || errno == EINTR))
            return std::nullopt;
        // A missing reply means that the supervisor was killed, which also kills its child process.
        return size == sizeof reply ? reply : Exit{CLD_KILLED, SIGKILL};
    }

private:
    Descriptor m_status;
};

} // namespace

SandboxMode detectSandboxMode()
{
    const QString requested = qEnvironmentVariable("FAULTLINE_SANDBOX").toLower();
    if (!QStringList{"", "namespace", "landlock", "none"}.contains(requested))
        throw Error(Tr::tr("Invalid FAULTLINE_SANDBOX “%1”: expected namespace, landlock or none.")
                        .arg(requested));
    if (requested == "none")
        return SandboxMode::None;
    if (requested != "landlock" && canCreateNamespace())
        return SandboxMode::Namespace;
    if (requested != "namespace" && supportsLandlock())
        return SandboxMode::Landlock;
    throw Error(
        requested.isEmpty()
            ? Tr::tr(
                  "Tests cannot be isolated from your files: bubblewrap is missing or cannot "
                  "create a namespace, and Landlock (Linux 5.19 or later) is unavailable. To run "
                  "tests in a copy with no write protection, set FAULTLINE_SANDBOX=none.")
            : Tr::tr("FAULTLINE_SANDBOX is “%1”, but this system does not support that mode.")
                  .arg(requested));
}

Sandbox::Sandbox(SandboxLayout layout, const ProtectedTree &tree, const QString &serverPath)
    : m_layout(std::move(layout))
{
    const SandboxMode mode = m_layout.getMode();
    const QString &workspace = m_layout.getWorkspaceDirectory();
    // Landlock also denies new entries in the ancestors of a protected directory.
    const QString systemTemporary = QDir::temp().canonicalPath();
    if (std::ranges::any_of(tree.directories, [&](const QString &directory) {
            return isUnder(systemTemporary, directory) ||
                   (mode == SandboxMode::Landlock && isUnder(directory, systemTemporary));
        })) {
        m_temporaryDirectory = workspace + "/tmp";
        removePath(m_temporaryDirectory);
        createDirectory(m_temporaryDirectory);
    }

    removePath(m_layout.getOriginalPath(m_layout.getTopDirectory()));
    bool isRunning = false;
    if (mode == SandboxMode::Namespace) {
        // Overlays need bubblewrap 0.10, Linux 5.11 and a suitable file system.
        isRunning = startServer(buildBubblewrapArguments(m_layout, tree, true) << serverPath) ||
                    startServer(buildBubblewrapArguments(m_layout, tree, false) << serverPath);
    } else {
        linkOriginals(m_layout, tree);
        isRunning = startServer(mode == SandboxMode::Landlock
                                    ? QStringList{serverPath, workspace} + tree.directories
                                    : QStringList{serverPath});
    }
    if (!isRunning)
        throw Error(Tr::tr("Cannot start the sandbox in %1 (%2). %3")
                        .arg(workspace, m_server->getResult().formatStatus(),
                             QString::fromUtf8(m_server->getResult().errors).trimmed()));
}

Sandbox::~Sandbox()
{
    m_server->waitForExit(std::chrono::seconds(10));
}

bool Sandbox::startServer(const QStringList &arguments)
{
    m_server =
        std::make_unique<Process>(Command{.arguments = arguments, .workingDirectory = "/"}, true);
    while (m_server->getResult().output.isEmpty()) {
        if (!m_server->pollOutput({}))
            return false;
    }
    return true;
}

QProcessEnvironment Sandbox::buildEnvironment(const Command &command,
                                              const QString &directory) const
{
    QProcessEnvironment environment;
    for (const QString &name : command.environment.keys())
        environment.insert(name, m_layout.toSandboxText(command.environment.value(name)));
    // A git hook that runs Faultline sets these to the user's repository.
    for (const char *name :
         {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"}) {
        if (command.environment.value(name) == qEnvironmentVariable(name))
            environment.remove(name);
    }
    environment.insert("PWD", directory);
    environment.insert("FAULTLINE_TOP", m_layout.getTopDirectory());
    environment.insert("FAULTLINE_PROJECT", m_layout.getProjectDirectory());
    environment.insert("FAULTLINE_SOURCES", m_layout.toSandboxText(m_layout.getCopyDirectory()));
    if (!m_temporaryDirectory.isEmpty() &&
        command.environment.value("TMPDIR") == qEnvironmentVariable("TMPDIR")) {
        environment.insert("TMPDIR", m_temporaryDirectory);
        environment.insert("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + m_temporaryDirectory + ' ' +
                                                    environment.value("JAVA_TOOL_OPTIONS"));
    }
    return environment;
}

std::unique_ptr<ChildProcess> Sandbox::launchProcess(const Command &command,
                                                     StandardStreams streams) const
{
    const QString directory =
        m_layout.toSandboxText(command.workingDirectory.isEmpty() ? m_layout.getCopyDirectory()
                                                                  : command.workingDirectory);
    QStringList strings{directory, QString::number(command.arguments.size())};
    for (const QString &argument : command.arguments)
        strings << m_layout.toSandboxText(argument);
    strings << buildEnvironment(command, directory).toStringList();
    QByteArray request;
    for (const QString &string : strings)
        request.append(qPrintable(string)).append('\0');
    return std::make_unique<SandboxedChild>(m_server->getInputDescriptor(), request, streams);
}

} // namespace faultline
