#pragma once

#include "core/TaskContext.h"
#include "formats/spreadsheet/Table.h"
#include "workflow/exchange/ImportNotes.h"
#include "workflow/project/Project.h"

namespace faultline {

// A kind of table that can be imported.
struct TableKind
{
    QString id;
    QString title;
};

// Returns the table kinds in the order in which they must be imported.
std::vector<TableKind> getTableKinds();
QStringList getTableColumns(const QString &kind, const Project &project);

// Paths of the files to import. `coverage`, `faults` and `results` may be external reports or
// directories of reports.
struct InputFiles
{
    QString coverage;
    QString faults;
    QString results;
    QMap<QString, QString> tables; // Maps a table kind to its path.
    ColumnMap columns;
    QMap<QString, double> severityScale;
    Level level = Level::Statement; // Granularity at which external coverage is read.

    bool empty() const { return (coverage + faults + results).isEmpty() && tables.isEmpty(); }
};

struct ImportResult
{
    Project project;
    ImportNotes notes;
};

// mergeTable and mergeInputFiles return `project` with the input merged in, without saving. They
// throw on the first invalid cell.
Project mergeTable(const Project &project, const QString &kind, Table table,
                   const QMap<QString, double> &severityScale);
ImportResult mergeInputFiles(const Project &project, const InputFiles &files,
                             const TaskContext &context = {});

// Like mergeInputFiles, but saves the result. Creates a project if `projectDirectory` has none.
ImportResult importFiles(const QString &projectDirectory, const InputFiles &files,
                         const TaskContext &context = {});

// When to read the sources, which adds the tests found only there and enables the static
// techniques.
enum class SourceReadPolicy { Never, IfCollected, Always };

// Loads the input of `order` and related commands: the project merged with `files`, or only `files`
// if they include coverage or match none of the project's tests.
ImportResult loadProjectOrFiles(const QString &projectDirectory, const InputFiles &files,
                                SourceReadPolicy readPolicy = SourceReadPolicy::Never,
                                const TaskContext &context = {});

} // namespace faultline
