#pragma once

#include "formats/coverage/LineCoverage.h"
#include "workflow/Ordering.h"

namespace faultline {

struct ExportFormat
{
    QString id;
    QString title;
    QString suffix;
};

struct ExportedTest
{
    QString id;
    QString reason;
};

// Returns the plain list, CSV and JSON formats, and a filter format for each runner.
std::vector<ExportFormat> getTestListFormats();
QByteArray writeTestList(const std::vector<ExportedTest> &tests, const QString &format);

// Returns the measured or imported line coverage. Throws if the project has neither.
LineCoverage buildLineCoverage(const Project &project, const TaskContext &context);

std::vector<ExportFormat> getCoverageFormats();
QByteArray writeCoverage(const Project &project, const QString &format, const TaskContext &context);

} // namespace faultline
