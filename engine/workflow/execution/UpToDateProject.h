#pragma once

#include "analysis/cfg/Program.h"
#include "workflow/project/Project.h"

namespace faultline {

// A project whose baseline matches its working tree.
struct UpToDateProject
{
    Project project;
    Config config;
    SourceSnapshot version;
    Program program; // The source files that the runner instruments.
    QStringList notes;
};

// Runs the affected tests, or all tests if there is no baseline, like the `run` command.
UpToDateProject updateBaseline(const QString &projectDirectory, const TaskContext &context);

} // namespace faultline
