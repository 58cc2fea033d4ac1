#pragma once

#include "formats/ExternalReportFormat.h"

namespace faultline {

struct ExternalReportInput
{
    QString path;
    ExternalReport report;
    QStringList formats;
    QStringList skippedFiles; // files in the directory that have a different content type
};

// Reads the file `path`, or all files of type `content` under the directory `path`. In a directory,
// a coverage file without test names is one test, named after the file. Throws Error if the
// coverage is aggregated over the suite rather than per test.
ExternalReportInput readExternalReports(const QString &path, ReportContent content, Level level,
                                        const TaskContext &context);

} // namespace faultline
