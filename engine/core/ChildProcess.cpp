#include "core/ChildProcess.h"

#include "core/Tr.h"

#include <QStandardPaths>

#include <csignal>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace faultline {

namespace {

struct NativeStrings
{
    explicit NativeStrings(const QStringList &strings)
    {
        for (const QString &string : strings)
            pointers.push_back(bytes.emplace_back(string.toLocal8Bit()).data());
        pointers.push_back(nullptr);
    }

    QByteArrayList bytes;
    std::vector<char *> pointers;
};

// Returns 0 on success, or an errno value.
int spawnProcess(const Command &command, StandardStreams streams, pid_t &child)
{
    QString program = command.arguments.value(0);
    if (!program.contains('/'))
        program =
            QStandardPaths::findExecutable(program, command.environment.value("PATH").split(':'));

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; target < 3; ++target)
        posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    if (!command.workingDirectory.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, qPrintable(command.workingDirectory));

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signalSet;
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigfillset(&signalSet);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const int error =
        posix_spawn(&child, qPrintable(program), &actions, &attributes,
                    NativeStrings(command.arguments).pointers.data(),
                    NativeStrings(command.environment.toStringList()).pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

class DirectChild : public ChildProcess
{
public:
    DirectChild(const Command &command, StandardStreams streams)
        : m_startError(spawnProcess(command, streams, m_processId)),
          m_exitDescriptor(m_startError == 0 ? int(syscall(SYS_pidfd_open, m_processId, 0)) : -1)
    {
    }

    ~DirectChild() override
    {
        if (m_startError == 0) {
            kill(-m_processId, SIGKILL);
            waitpid(m_processId, nullptr, 0);
        }
    }

    int getExitDescriptor() const override { return m_exitDescriptor.getNumber(); }

    std::optional<Exit> pollExit() override
    {
        if (m_startError != 0)
            return Exit{0, m_startError};
        // WNOWAIT reserves the group id until the group has been killed.
        siginfo_t exitInfo{};
        checkSystemCall(waitid(P_PID, m_processId, &exitInfo, WEXITED | WNOHANG | WNOWAIT) == 0);
        return exitInfo.si_pid == 0 ? std::nullopt
                                    : std::optional(Exit{exitInfo.si_code, exitInfo.si_status});
    }

private:
    pid_t m_processId = 0;
    int m_startError;
    Descriptor m_exitDescriptor;
};

} // namespace

void Descriptor::resetDescriptor(int number)
{
    if (m_number >= 0)
        close(m_number);
    m_number = number;
}

void checkSystemCall(bool succeeded)
{
    if (const int error = errno; !succeeded)
        throw Error(Tr::tr("Cannot start a program: %1").arg(qt_error_string(error)));
}

int createMemoryFile(const QByteArray &content)
{
    const int file = memfd_create("faultline", MFD_CLOEXEC);
    checkSystemCall(file >= 0 &&
                    pwrite(file, content.constData(), content.size(), 0) == content.size());
    return file;
}

void createSocketPair(Descriptor &first, Descriptor &second)
{
    std::array<int, 2> descriptors{};
    checkSystemCall(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, descriptors.data()) == 0);
    first.resetDescriptor(descriptors[0]);
    second.resetDescriptor(descriptors[1]);
}

std::unique_ptr<ChildProcess> launchDirectChild(const Command &command, StandardStreams streams)
{
    return std::make_unique<DirectChild>(command, streams);
}

} // namespace faultline
