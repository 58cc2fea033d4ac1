#pragma once

#include "runners/sandbox/Workspace.h"

namespace faultline::junit {

// Returns the path of `name` (java or javac) in JAVA_HOME or on PATH. Throws if it is not found.
QString findJdkTool(const QString &name);

// Returns the jars that the JUnit Platform requires in addition to `classPath`. Throws if one is
// not found.
QStringList findPlatformJars(const QStringList &classPath);

// Returns the jars of ASM, the bytecode manipulation library.
QStringList findAsmJars(const QStringList &classPath);

// Compiles the bundled Java files `names` against `jars`, unless the result is cached. Returns the
// class directory.
QString compileTools(const QStringList &names, const QStringList &jars, const Workspace &workspace,
                     const TaskContext &context);

// Writes `arguments`, which can exceed the command-line length limit, to `path`. Returns "@"
// followed by `path`.
QString writeArgumentFile(const QStringList &arguments, const QString &path,
                          const Workspace &workspace);

} // namespace faultline::junit
