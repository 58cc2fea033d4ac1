#pragma once

#include "core/ChildProcess.h"
#include "model/config/SandboxLayout.h"
#include "runners/sandbox/GitRepository.h"

namespace faultline {

// Returns the mode that FAULTLINE_SANDBOX specifies, or else the strictest supported mode. Throws
// if write protection is unavailable and FAULTLINE_SANDBOX is not "none".
SandboxMode detectSandboxMode();

// Launches processes that use the copy of a project and cannot write to the user's tree.
//
// Isolation is set up once, for the server in resources/runners/sandbox.c, so each test requires
// only a fork and no new namespace. The server kills every sandboxed process when this object is
// destroyed or this process terminates.
class Sandbox : public ProcessLauncher
{
public:
    // The copy and its git directories must be complete. Throws if the sandbox does not start.
    Sandbox(SandboxLayout layout, const ProtectedTree &tree, const QString &serverPath);
    ~Sandbox() override;

    // Translates the paths in `command` to sandbox paths. The working directory defaults to the
    // project directory.
    std::unique_ptr<ChildProcess> launchProcess(const Command &command,
                                                StandardStreams streams) const override;

private:
    bool startServer(const QStringList &arguments);
    QProcessEnvironment buildEnvironment(const Command &command, const QString &directory) const;

    SandboxLayout m_layout;
    // Empty if the system temporary directory is writable in the sandbox.
    QString m_temporaryDirectory;
    std::unique_ptr<Process> m_server;
};

} // namespace faultline
