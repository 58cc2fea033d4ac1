#pragma once

#include "formats/external/ExternalReport.h"
#include "formats/external/ExternalReportFile.h"

namespace faultline {

enum class ReportContent { Results, Coverage, Mutants };

struct ExternalReportFormat
{
    enum class Id { JUnit, Lcov, CoveragePy, Cobertura, JaCoCo, Testwise, Pit, Stryker };

    Id id = Id::JUnit;
    QString title;
    QList<ReportContent> contents;
    // `testName` is the test that the entire file belongs to, or empty if it is unknown.
    void (*readReport)(const ExternalReportFile &, ExternalReport &,
                       const QString &testName) = nullptr;
    QString perTestCoverageHint;
};

// Detects the format from the file content. Returns std::nullopt for an unsupported format, and
// throws Error for malformed XML or JSON.
std::optional<ExternalReportFormat> detectReportFormat(const ExternalReportFile &file);

bool hasReportSuffix(const QString &path);
// Returns true if `path` is a directory, or a file whose suffix or first bytes indicate an external
// report rather than a table.
bool isExternalReportInput(const QString &path);

} // namespace faultline
