#include "analysis/source/Git.h"

#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"

namespace faultline {

namespace {

// Passes a setting through the environment, because -c cannot express a key that contains "=".
void overrideSetting(Command &command, const QString &key, const QString &value)
{
    const QString index = QString::number(command.environment.value("GIT_CONFIG_COUNT").toInt());
    command.environment.insert("GIT_CONFIG_KEY_" + index, key);
    command.environment.insert("GIT_CONFIG_VALUE_" + index, value);
    command.environment.insert("GIT_CONFIG_COUNT", QString::number(index.toInt() + 1));
}

// Use only for subcommands that do not read file contents in the working tree.
Command createGitCommand(const QString &directory, const QStringList &arguments)
{
    Command command{.arguments = QStringList{"git", "-c", "core.fsmonitor=false", "-c",
                                             "core.hooksPath=/dev/null"} +
                                 arguments,
                    .workingDirectory = directory};
    command.environment.insert("GIT_OPTIONAL_LOCKS", "0");
    // A partial clone would fetch a missing object through a program that its settings name.
    command.environment.insert("GIT_ALLOW_PROTOCOL", "none");
    command.environment.insert("GIT_NO_LAZY_FETCH", "1");
    return command;
}

QStringList splitFields(const QByteArray &output)
{
    return QString::fromUtf8(output).split(QChar::Null, Qt::SkipEmptyParts);
}

} // namespace

Command createHardenedGitCommand(const QString &directory, const TaskContext &context)
{
    Command command = createGitCommand(directory, {});
    const ProcessResult settings =
        runProcess(createGitCommand(directory, {"config", "-z", "--name-only", "--get-regexp",
                                                R"(^(filter|hook)\..*\.)"}),
                   context);
    for (const QByteArray &key : settings.output.split('\0')) {
        const QString section = QString::fromUtf8(key.left(key.lastIndexOf('.') + 1));
        if (section.toUtf8() != key.left(key.lastIndexOf('.') + 1))
            throw Error(Tr::tr("The git setting %1 is not UTF-8.").arg(QString::fromUtf8(key)));
        if (section.startsWith("hook."))
            overrideSetting(command, section + "enabled", "false");
        if (!section.startsWith("filter."))
            continue;
        for (const char *name : {"clean", "smudge", "process"})
            overrideSetting(command, section + name, "");
        overrideSetting(command, section + "required", "false");
    }
    return command;
}

QSet<QString> findIgnoredPaths(const QString &directory, const QStringList &ignoreFiles,
                               const QStringList &paths, const TaskContext &context)
{
    // Use a temporary repository with only the ignore files, so that `directory` need not be a
    // repository.
    const TemporaryDirectory repository;
    for (const QString &name : ignoreFiles)
        writeScratchFile(repository.getPath(name), readFile(directory + '/' + name));
    const auto createCommand = [&](const QStringList &arguments) {
        Command command = createGitCommand(repository.getPath(), arguments);
        for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"})
            command.environment.remove(name);
        return command;
    };
    runTool(createCommand({"init", "--quiet", "--template="}), "git", context);
    Command checkCommand = createCommand({"check-ignore", "--no-index", "--stdin", "-z"});
    checkCommand.outputLimit = std::numeric_limits<qsizetype>::max();
    for (const QString &path : paths)
        checkCommand.input += "./" + path.toUtf8() + '\0';
    const ProcessResult result = runProcess(checkCommand, context);
    // Exit status 1 means that no path is ignored.
    if (result.exitKind != ProcessResult::ExitKind::Exited || result.code > 1)
        throw Error(
            Tr::tr("%1 failed (%2). %3")
                .arg("git", result.formatStatus(), QString::fromUtf8(result.errors).trimmed()));
    QSet<QString> ignored;
    for (const QString &path : splitFields(result.output))
        ignored << path.sliced(2);
    return ignored;
}

std::optional<QStringList> listGitFiles(const QString &directory, const TaskContext &context)
{
    const ProcessResult listing =
        runProcess(createGitCommand(
                       directory, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"}),
                   context);
    // An empty listing means that `directory` is in an ignored part of an enclosing repository.
    if (!listing.hasSucceeded() || listing.output.isEmpty())
        return std::nullopt;
    return splitFields(listing.output);
}

QString getGitBranch(const QString &directory)
{
    const ProcessResult head =
        runProcess(createGitCommand(directory, {"rev-parse", "HEAD", "--abbrev-ref", "HEAD"}), {});
    const QStringList names = QString::fromUtf8(head.output).split('\n');
    return !head.hasSucceeded() ? QString() : names.value(names.value(1) == "HEAD" ? 0 : 1);
}

QStringList listGitCommits(const QString &directory, int count, const TaskContext &context)
{
    return splitFields(
        runTool(createGitCommand(directory,
                                 {"log", "-z", "--first-parent", "--reverse", "--no-show-signature",
                                  "--format=%h %s", "-n", QString::number(count)}),
                "git", context));
}

bool isGitRevision(const QString &directory, const QString &name, const TaskContext &context)
{
    return !name.startsWith('-') &&
           runProcess(
               createGitCommand(directory, {"rev-parse", "--verify", "--quiet", name + "^{tree}"}),
               context)
               .hasSucceeded();
}

std::map<QString, std::optional<SnapshotFile>>
readGitDifferences(const QString &directory, const QString &revision, const TaskContext &context)
{
    const Command hardened = createHardenedGitCommand(directory, context);
    const auto runGit = [&](const QStringList &arguments, const QByteArray &input = {}) {
        Command command = hardened;
        command.arguments << arguments;
        command.input = input;
        return runTool(command, "git", context);
    };
    std::map<QString, std::optional<SnapshotFile>> differences;
    for (const QString &path :
         splitFields(runGit({"ls-files", "-z", "--others", "--exclude-standard"})))
        differences[path] = std::nullopt;

    // Each entry is ":oldmode newmode oldid newid status", then the path. Inspecting a submodule's
    // working tree would run that repository's filters.
    const QStringList entries =
        splitFields(runGit({"diff", "--raw", "-z", "--relative", "--no-renames", "--no-abbrev",
                            "--no-ext-diff", "--ignore-submodules=dirty", revision, "--"}));
    QByteArray requests;
    std::vector<SnapshotFile *> requested;
    for (qsizetype position = 0; position + 1 < entries.size(); position += 2) {
        const QStringList fields = entries[position].split(' ');
        auto &file = differences[entries[position + 1]];
        if (fields[0] == ":000000")
            continue;
        // A submodule has no content, so its commit id is hashed instead.
        file = SnapshotFile{.hash = hashBytes(fields[2].toStdString()),
                            .executable = fields[0] == ":100755"};
        if (fields[0] != ":160000") {
            requests += fields[2].toLatin1() + '\n';
            requested.push_back(&*file);
        }
    }

    const QByteArray blobs = runGit({"cat-file", "--batch=%(objectsize)"}, requests);
    qsizetype position = 0;
    for (SnapshotFile *file : requested) {
        const qsizetype start = blobs.indexOf('\n', position) + 1;
        const QByteArray header = blobs.mid(position, start - 1 - position);
        bool isPresent = false;
        file->content = blobs.mid(start, header.toLongLong(&isPresent));
        if (!isPresent)
            throw Error(Tr::tr("The repository lacks an object of %1 (%2). In a partial clone, run "
                               "“git diff %1” once to fetch it.")
                            .arg(revision, QString::fromUtf8(header)));
        file->hash = hashBytes(toStringView(file->content));
        position = start + file->content.size() + 1;
    }
    return differences;
}

} // namespace faultline
