#pragma once

#include "formats/ExternalReportInput.h"
#include "workflow/exchange/ImportNotes.h"
#include "workflow/project/Project.h"

namespace faultline {

// Thrown if no test name in a file matches a test of the project.
struct NoMatchingTestsError : Error
{
    using Error::Error;
};

// Imports external reports, mapping their test names and file paths to those of the project.
class ExternalReportImporter
{
public:
    // Report paths are resolved against `sourceDirectory`, unless it is empty.
    ExternalReportImporter(QString sourceDirectory, TaskContext context);

    // Returns the id of each test in `input`. A name that matches none of `knownIds` becomes a new
    // test if `mayAdd` is true, and otherwise gets an empty id.
    QStringList resolveTestIds(const ExternalReportInput &input, const QStringList &knownIds,
                               bool mayAdd);

    // If `input` is partial, the result keeps the rows of `previous`, which may be null, for all
    // other tests.
    std::shared_ptr<const TestMatrix>
    importCoverage(const ExternalReportInput &input, const QStringList &ids,
                   const std::shared_ptr<const TestMatrix> &previous);
    std::shared_ptr<const TestMatrix> importFaults(const ExternalReportInput &input,
                                                   const QStringList &ids);
    Project importResults(const Project &project, const ExternalReportInput &input,
                          const QStringList &ids);

    ImportNotes notes;

private:
    // Returns the resolved path of each file in `data`, or an empty string for an excluded file.
    QStringList mapReportPaths(const ExternalReport &data, bool productionOnly);
    void addSummary(const ExternalReportInput &input, const QString &counts);

    QString m_sourceDirectory;
    TaskContext m_context;
    std::optional<QStringList> m_projectFiles;
};

// Restores the original test names from `data` in the imported matrices, where LCOV had flattened
// them.
Project restoreTestNames(const Project &project, const ExternalReport &data);

} // namespace faultline
