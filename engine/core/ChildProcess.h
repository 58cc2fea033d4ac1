#pragma once

// Starts the child of a Process, directly or through a launcher such as a sandbox.

#include "core/Process.h"

#include <array>

namespace faultline {

// Owns a file descriptor.
class Descriptor
{
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    ~Descriptor() { resetDescriptor(); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int getNumber() const { return m_number; }
    void resetDescriptor(int number = -1);

private:
    int m_number;
};

// Throws Error with the message for errno unless `succeeded`.
void checkSystemCall(bool succeeded);
// Returns the descriptor of an anonymous file with `content`.
int createMemoryFile(const QByteArray &content);
void createSocketPair(Descriptor &first, Descriptor &second);

using StandardStreams = std::array<int, 3>;

// The leader of a process group. The destructor kills the group and waits for the leader.
class ChildProcess
{
public:
    // `kind` is waitid's si_code and `code` its si_status; or 0 and the errno value of a failed
    // start.
    struct Exit
    {
        int kind = 0;
        int code = 0;
    };

    ChildProcess() = default;
    virtual ~ChildProcess() = default;
    Q_DISABLE_COPY_MOVE(ChildProcess)

    // A descriptor that becomes readable when the process exits, or -1.
    virtual int getExitDescriptor() const = 0;
    // Does not block. Returns std::nullopt while the process runs.
    virtual std::optional<Exit> pollExit() = 0;
};

class ProcessLauncher
{
public:
    ProcessLauncher() = default;
    virtual ~ProcessLauncher() = default;
    Q_DISABLE_COPY_MOVE(ProcessLauncher)

    // Thread-safe.
    virtual std::unique_ptr<ChildProcess> launchProcess(const Command &command,
                                                        StandardStreams streams) const = 0;
};

// Starts `command` as a child of this process, ignoring its launcher.
std::unique_ptr<ChildProcess> launchDirectChild(const Command &command, StandardStreams streams);

} // namespace faultline
