#pragma once

#include "core/TaskContext.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>
#include <memory>

namespace faultline {

class ProcessLauncher;

struct Command
{
    QStringList arguments; // the program, then its arguments
    QString workingDirectory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input;
    double timeoutSeconds = 0; // 0 for no timeout
    bool mergesErrors = false; // redirects stderr to stdout
    // Maximum bytes stored per stream; the excess is read and discarded.
    qsizetype outputLimit = 64LL << 20;
    // Receives standard output as it arrives.
    std::function<void(const QByteArray &)> onOutput;
    // Path of a named pipe to create, which the program and its children can write to.
    QString sidePipe;
    std::function<void(const QByteArray &)> onSidePipe;
    std::shared_ptr<const ProcessLauncher> launcher; // null to start the program directly
};

struct ProcessResult
{
    enum class ExitKind { Exited, Crashed, TimedOut, NotStarted };

    ExitKind exitKind = ExitKind::NotStarted;
    int code = 0; // the exit status or signal number
    QByteArray output;
    QByteArray errors;
    double elapsedSeconds = 0;

    bool hasSucceeded() const { return exitKind == ExitKind::Exited && code == 0; }
    QString formatStatus() const;
};

// A running program in its own process group, which the destructor kills.
class Process
{
public:
    // If `isInteractive`, standard input stays open for writeInput.
    explicit Process(Command command, bool isInteractive = false);
    ~Process();
    Q_DISABLE_COPY_MOVE(Process)

    // Waits briefly for output and reads it. Returns false once the program has exited or timed
    // out.
    bool pollOutput(const TaskContext &context);
    void writeInput(const QByteArray &bytes);
    // Returns the socket that writeInput writes to.
    int getInputDescriptor() const;
    // Closes standard input, and waits up to `timeout` for the program to exit.
    void waitForExit(std::chrono::milliseconds timeout) noexcept;
    // Returns the output read so far and, after termination, the exit status.
    ProcessResult &getResult() { return m_result; }

private:
    struct Handles;

    bool readPipes();

    Command m_command;
    ProcessResult m_result;
    std::unique_ptr<Handles> m_handles;
};

// Runs `command` in its own process group, and kills the group before returning.
ProcessResult runProcess(const Command &command, const TaskContext &context);

// Runs `command` and returns its standard output; throws Error if it fails. `package` is the Debian
// package that provides the program.
QByteArray runTool(const Command &command, const QString &package, const TaskContext &context);

// Blocks until all writes to the file system that contains `directory` are on disk.
void flushToDisk(const QString &directory);

bool isTerminal(FILE *stream);

// Turns the first Ctrl+C or SIGTERM into a stop request. Call it before any thread starts.
std::stop_token stopOnInterrupt();

} // namespace faultline
