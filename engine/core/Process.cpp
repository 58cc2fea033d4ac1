#include "core/Process.h"

#include "core/ChildProcess.h"
#include "core/FileTree.h"
#include "core/SecretMasker.h"
#include "core/Tr.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace faultline {

namespace {

constexpr int pollMilliseconds = 20;

struct Pipe
{
    Pipe()
    {
        std::array<int, 2> descriptors{};
        checkSystemCall(pipe2(descriptors.data(), O_CLOEXEC) == 0);
        readEnd.resetDescriptor(descriptors[0]);
        writeEnd.resetDescriptor(descriptors[1]);
        checkSystemCall(fcntl(readEnd.getNumber(), F_SETFL, O_NONBLOCK) == 0);
    }

    // Opening the FIFO with O_RDWR prevents end-of-file between successive writers.
    explicit Pipe(const QString &path)
    {
        removePath(path);
        checkSystemCall(mkfifo(qPrintable(path), S_IRUSR | S_IWUSR) == 0);
        readEnd.resetDescriptor(open(qPrintable(path), O_RDWR | O_NONBLOCK | O_CLOEXEC));
        checkSystemCall(readEnd.getNumber() >= 0);
    }

    // Returns the available bytes, at most 64 KiB, without blocking.
    QByteArray readAvailable()
    {
        std::array<char, 65536> buffer;
        const ssize_t size = readEnd.getNumber() < 0
                                 ? -1
                                 : ::read(readEnd.getNumber(), buffer.data(), buffer.size());
        checkSystemCall(size >= 0 || readEnd.getNumber() < 0 || errno == EAGAIN || errno == EINTR);
        if (size == 0)
            readEnd.resetDescriptor();
        return {buffer.data(), std::max<ssize_t>(size, 0)};
    }

    Descriptor readEnd;
    Descriptor writeEnd;
};

} // namespace

QString ProcessResult::formatStatus() const
{
    switch (exitKind) {
    case ExitKind::Exited:
        return Tr::tr("exit status %1").arg(code);
    case ExitKind::Crashed:
        return Tr::tr("crashed: %1").arg(QString::fromLocal8Bit(strsignal(code)));
    case ExitKind::TimedOut:
        return Tr::tr("stopped at its time limit, after %1 s").arg(elapsedSeconds, 0, 'f', 1);
    case ExitKind::NotStarted:
        break;
    }
    return Tr::tr("could not start: %1").arg(qt_error_string(code));
}

struct Process::Handles
{
    Descriptor input;
    Pipe output;
    Pipe errors;
    std::optional<Pipe> sidePipe;
    QElapsedTimer timer;
    std::unique_ptr<ChildProcess> child;
    bool isRunning = true;
};

Process::Process(Command command, bool isInteractive)
    : m_command(std::move(command)), m_handles(std::make_unique<Handles>())
{
    Handles &handles = *m_handles;
    Descriptor childInput;
    if (isInteractive) {
        // Unlike a pipe, a socket can be written after the reader exits without raising SIGPIPE.
        createSocketPair(childInput, handles.input);
    } else {
        // Unlike a pipe, a memory file cannot block either process.
        childInput.resetDescriptor(createMemoryFile(m_command.input));
    }
    if (!m_command.sidePipe.isEmpty())
        handles.sidePipe.emplace(m_command.sidePipe);
    handles.timer.start();
    const StandardStreams streams{
        childInput.getNumber(), handles.output.writeEnd.getNumber(),
        (m_command.mergesErrors ? handles.output : handles.errors).writeEnd.getNumber()};
    handles.child = m_command.launcher ? m_command.launcher->launchProcess(m_command, streams)
                                       : launchDirectChild(m_command, streams);
    handles.output.writeEnd.resetDescriptor();
    handles.errors.writeEnd.resetDescriptor();
}

Process::~Process() = default;

bool Process::readPipes()
{
    const QByteArray outputBytes = m_handles->output.readAvailable();
    const QByteArray errorBytes = m_handles->errors.readAvailable();
    m_result.output += outputBytes.left(m_command.outputLimit - m_result.output.size());
    m_result.errors += errorBytes.left(m_command.outputLimit - m_result.errors.size());
    if (m_command.onOutput && !outputBytes.isEmpty())
        m_command.onOutput(outputBytes);
    const QByteArray sideBytes =
        m_handles->sidePipe ? m_handles->sidePipe->readAvailable() : QByteArray();
    if (!sideBytes.isEmpty())
        m_command.onSidePipe(sideBytes);
    return !outputBytes.isEmpty() || !errorBytes.isEmpty() || !sideBytes.isEmpty();
}

bool Process::pollOutput(const TaskContext &context)
{
    Handles &handles = *m_handles;
    if (!handles.isRunning)
        return false;
    std::array<pollfd, 4> pollDescriptors{
        {{handles.sidePipe ? handles.sidePipe->readEnd.getNumber() : -1, POLLIN, 0},
         {handles.output.readEnd.getNumber(), POLLIN, 0},
         {handles.errors.readEnd.getNumber(), POLLIN, 0},
         {handles.child->getExitDescriptor(), POLLIN, 0}}};
    poll(pollDescriptors.data(), pollDescriptors.size(), pollMilliseconds);
    readPipes();
    context.throwIfCanceled();
    const std::optional<ChildProcess::Exit> exitStatus = handles.child->pollExit();
    m_result.elapsedSeconds = double(handles.timer.nsecsElapsed()) / 1e9;
    if (exitStatus) {
        // A pipe holds at most 16 buffers. The limit prevents an endless loop if an orphaned child
        // keeps writing.
        for (int readCount = 0; readCount < 16 && readPipes(); ++readCount) {
        }
        m_result.exitKind = exitStatus->kind == 0            ? ProcessResult::ExitKind::NotStarted
                            : exitStatus->kind == CLD_EXITED ? ProcessResult::ExitKind::Exited
                                                             : ProcessResult::ExitKind::Crashed;
        m_result.code = exitStatus->code;
    } else if (m_command.timeoutSeconds > 0 && m_result.elapsedSeconds > m_command.timeoutSeconds) {
        m_result.exitKind = ProcessResult::ExitKind::TimedOut;
    }
    return handles.isRunning =
               !exitStatus && m_result.exitKind != ProcessResult::ExitKind::TimedOut;
}

void Process::writeInput(const QByteArray &bytes)
{
    // Errors are ignored, because pollOutput reports that the program has exited.
    send(m_handles->input.getNumber(), bytes.constData(), bytes.size(), MSG_NOSIGNAL);
}

int Process::getInputDescriptor() const
{
    return m_handles->input.getNumber();
}

void Process::waitForExit(std::chrono::milliseconds timeout) noexcept
{
    m_handles->input.resetDescriptor();
    try {
        for (const QDeadlineTimer deadline(timeout); !deadline.hasExpired() && pollOutput({});) {
        }
    } catch (const std::exception &) {
        m_handles->isRunning = false; // the destructor kills the program
    }
}

ProcessResult runProcess(const Command &command, const TaskContext &context)
{
    context.throwIfCanceled();
    Process process(command);
    while (process.pollOutput(context)) {
    }
    return std::move(process.getResult());
}

QByteArray runTool(const Command &command, const QString &package, const TaskContext &context)
{
    Command unlimited = command;
    unlimited.outputLimit = std::numeric_limits<qsizetype>::max();
    const ProcessResult result = runProcess(unlimited, context);
    const QString &program = command.arguments.first();
    if (result.exitKind == ProcessResult::ExitKind::NotStarted &&
        QStandardPaths::findExecutable(program).isEmpty())
        throw Error(Tr::tr("%1 is not installed. On Debian: apt install %2").arg(program, package));
    if (!result.hasSucceeded()) {
        throw Error(Tr::tr("%1 failed (%2). %3")
                        .arg(program, result.formatStatus(),
                             SecretMasker().maskText(
                                 QString::fromUtf8(result.errors.right(2000)).trimmed())));
    }
    return result.output;
}

void flushToDisk(const QString &directory)
{
    const Descriptor handle(open(qPrintable(directory), O_RDONLY | O_CLOEXEC));
    if (syncfs(handle.getNumber()) != 0)
        throw Error(Tr::tr("Cannot write %1: %2").arg(directory, qt_error_string(errno)));
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

std::stop_token stopOnInterrupt()
{
    sigset_t signalSet;
    sigemptyset(&signalSet);
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&signalSet, signalNumber);
    pthread_sigmask(SIG_BLOCK, &signalSet, nullptr);
    const std::stop_source stopSource;
    std::thread([signalSet, stopSource] {
        int signalNumber = 0;
        sigwait(&signalSet, &signalNumber);
        stopSource.request_stop();
        // A thread that is blocked, for example on input, cannot observe the stop request.
        std::this_thread::sleep_for(std::chrono::seconds(2));
        _exit(128 + signalNumber);
    }).detach();
    return stopSource.get_token();
}

} // namespace faultline
