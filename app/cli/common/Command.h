#pragma once

#include "core/TaskContext.h"

#include <QDir>
#include <QHash>
#include <QStringList>

namespace faultline::cli {

struct Option
{
    enum class Arity { Zero, One, Many };

    // An option such as "--base", or a name without dashes for a positional argument.
    QString name;
    QString valueName;
    QString help;
    Arity arity = Arity::One;
    QStringList choices = {};
    // Positional arguments are required unless this is true.
    bool isOptional = false;
};

Option createFlag(const QString &name, const QString &help);
Option createFormatOption(const QStringList &formats = {"json", "csv"});

// The parsed arguments of one command. The working directory is the project directory.
struct Invocation
{
    QHash<QString, QStringList> optionValues;
    TaskContext context;
    QString outputDirectory = ".";

    bool hasOption(const QString &name) const { return optionValues.contains(name); }
    QString getValue(const QString &name) const { return optionValues.value(name).value(0); }
    // Resolves `path` against `outputDirectory`. For a project archive, that is the directory
    // containing the archive, because the extraction directory is temporary.
    QString resolveOutputPath(const QString &path) const
    {
        return QDir(outputDirectory).filePath(path);
    }
    QString getFormat() const { return getValue("--format"); }
};

// Both throw UsageError if the value of `option` cannot be parsed.
quint64 parseUnsignedOption(const Invocation &invocation, const QString &option);
double parseDurationOption(const Invocation &invocation, const QString &option);

enum ExitStatus { Success = 0, TestsFailed = 1, InvalidInput = 2, Interrupted = 130 };

// The kinds of path that -C accepts. An archive is extracted to a temporary directory.
enum class ProjectLocation { Directory, DirectoryOrArchive };

struct CommandSpec
{
    QString name;
    QString help;
    std::vector<Option> options;
    ExitStatus (*handler)(const Invocation &);
    ProjectLocation projectLocation = ProjectLocation::Directory;
};

std::vector<CommandSpec> createCommands();

CommandSpec createInitCommand();
CommandSpec createCollectCommand();
CommandSpec createSelectCommand();
CommandSpec createRunCommand();
CommandSpec createAuditCommand();
CommandSpec createGapsCommand();
CommandSpec createHistoryCommand();
CommandSpec createCfgCommand();
CommandSpec createDiffCommand();
CommandSpec createCoverageCommand();
CommandSpec createMutateCommand();
CommandSpec createMergeCommand();
CommandSpec createSliceCommand();
CommandSpec createOrderCommand();
CommandSpec createMinimizeCommand();
CommandSpec createApfdCommand();
CommandSpec createCompareCommand();
CommandSpec createRiskCommand();
CommandSpec createSearchCommand();
CommandSpec createImportCommand();
CommandSpec createExportCommand();
CommandSpec createTechniquesCommand();
CommandSpec createReportCommand();
CommandSpec createShareCommand();
CommandSpec createCacheCommand();
CommandSpec createManualCommand();
CommandSpec createCompletionCommand();

} // namespace faultline::cli
