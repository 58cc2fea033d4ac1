#pragma once

#include "model/config/Config.h"
#include "runners/sandbox/Workspace.h"

namespace faultline::junit {

// A compiled module of a Java project.
struct JavaModule
{
    QString directory;
    QStringList mainClasses;
    QStringList testClasses;
    // The test class path, including the module's class directories.
    QStringList classPath;
    QString testPattern = ".*";
    QStringList javaOptions;
    // Pairs of resource output directory and source directory.
    std::vector<std::pair<QString, QString>> resources;
};

// Returns the command that compiles the project in `directory`, without javac's list of source
// files.
QStringList createBuildCommand(const Config &config, const QString &directory);

std::vector<JavaModule> buildModules(const Config &config, const Workspace &workspace,
                                     const TaskContext &context);

} // namespace faultline::junit
