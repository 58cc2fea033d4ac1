#pragma once

#include "core/Process.h"
#include "core/SecretMasker.h"
#include "model/SourceSnapshot.h"
#include "model/config/Config.h"
#include "runners/sandbox/Cache.h"
#include "store/Lock.h"

namespace faultline {

// Compilers and flags for C and C++ builds. Flags use shell syntax.
struct Instrumentation
{
    QString flags;     // appended to the project's flags, so they take precedence
    QString linkFlags; // passed to both compile and link steps
    QString compiler;  // overrides the project's C compiler unless empty
    QString cppCompiler;
    bool reportsAllErrors = false;

    static Instrumentation createForCoverage();
};

struct BuildError : Error
{
    BuildError(const QString &message, QString fullLog) : Error(message), log(std::move(fullLog)) {}

    QString log; // secrets are not masked, so it must not be displayed or stored
};

// A cache directory and a sandbox in which a copy of a snapshot is built and tested. This protects
// the user's tree and ensures that the coverage corresponds exactly to the recorded files. All
// directories are host paths, as defined by SandboxLayout.
class Workspace
{
public:
    // Throws if another Faultline process has locked the workspace.
    explicit Workspace(const QString &projectDirectory, const QString &name = "work");

    QString getRootDirectory() const { return m_cacheEntry.getDirectory(); }
    QString getProjectDirectory() const { return m_projectDirectory; }
    QString getSourceDirectory() const { return m_layout.getCopyDirectory(); }
    QString getBuildDirectory() const { return getRootDirectory() + "/build"; }
    const SandboxLayout &getLayout() const { return m_layout; }
    const ProtectedTree &getProtectedTree() const { return m_protectedTree; }

    // Synchronizes the copy with `snapshot` and starts a new sandbox. All runners of the previous
    // snapshot must have been destroyed.
    void checkOutSnapshot(const SourceSnapshot &snapshot, const Config &config,
                          const TaskContext &context);
    // Returns `command` configured to run in the sandbox. Required for every command that executes
    // or loads project code.
    Command confineCommand(Command command) const;
    // Removes the directory when this object is destroyed.
    void markDiscarded() { m_cacheEntry.markDiscarded(); }

    // Empties the build directory, which forces a clean build.
    void clearBuild() const;
    // Returns the path of the file access log of all build steps since the last clearBuild().
    QString getBuildLogPath() const { return getBuildDirectory() + "/faultline-files"; }
    // Copies the bundled runner resource `name` into the workspace and returns its path.
    QString installTool(const QString &name, bool isExecutable = false) const;
    // Returns the path to which installTool() copies `name`.
    QString getToolPath(const QString &name) const { return getRootDirectory() + "/tools/" + name; }

    const Instrumentation &getInstrumentation() const { return m_instrumentation; }
    void setInstrumentation(Instrumentation instrumentation)
    {
        m_instrumentation = std::move(instrumentation);
    }
    // Writes a compiler launcher script that adds the instrumentation flags, and returns its path.
    QString writeCompilerLauncher() const;

    // Runs `command` as the build step labeled `step`. Throws BuildError if it fails.
    void runBuildStep(Command command, const QString &step, const TaskContext &context) const;

    // Returns `output` with project-relative paths and masked secrets.
    QString sanitizeOutput(const QByteArray &output) const;
    // Returns the stored form of `id`, a test ID as listed by the runner.
    QString normalizeTestId(const QString &id) const;

private:
    ResultsLock m_resultsLock;
    QString m_projectDirectory;
    ProtectedTree m_protectedTree;
    SandboxMode m_mode;
    CacheEntry m_cacheEntry;
    SandboxLayout m_layout;
    SecretMasker m_masker;
    std::shared_ptr<const ProcessLauncher> m_sandbox;
    Instrumentation m_instrumentation = Instrumentation::createForCoverage();
};

} // namespace faultline
