#include "common/Command.h"
#include "output/Output.h"

#include "core/Process.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"
#include "workflow/sharing/ProjectArchive.h"

#include <CLI/CLI.hpp>

using namespace faultline;
using namespace faultline::cli;

namespace {

void declareOption(CLI::App &parser, const Option &option)
{
    const std::string name = option.name.toStdString();
    if (option.arity == Option::Arity::Zero) {
        parser.add_flag(name)->description(option.help.toStdString());
        return;
    }
    CLI::Option *parserOption = parser.add_option(name)->description(option.help.toStdString());
    parserOption->type_name(option.valueName.toStdString())
        ->required(!option.name.startsWith('-') && !option.isOptional);
    if (option.arity == Option::Arity::Many)
        parserOption->expected(1, -1)->allow_extra_args()->take_all();
    std::vector<std::string> choices;
    for (const QString &choice : option.choices)
        choices.push_back(choice.toStdString());
    if (!choices.empty())
        parserOption->check(CLI::IsMember(choices));
}

Invocation buildInvocation(const CLI::App &parser, const CommandSpec &command)
{
    Invocation invocation;
    for (const Option &option : command.options) {
        for (const std::string &value : parser.get_option(option.name.toStdString())->results())
            invocation.optionValues[option.name] << QString::fromStdString(value);
    }
    return invocation;
}

int runCommandLine(int argc, char **argv, const std::stop_token &stopToken)
{
    const std::vector<CommandSpec> commands = cli::createCommands();
    CLI::App parser(
        Tr::tr("The code changed: which tests must run, and in what order?").toStdString(),
        "faultline");
    parser.set_version_flag("--version", "faultline " FAULTLINE_VERSION);
    std::string workingDirectory = ".";
    parser.add_option("-C", workingDirectory, Tr::tr("Work in this folder").toStdString())
        ->type_name("DIR");
    parser.require_subcommand(0, 1)->fallthrough();
    for (const CommandSpec &command : commands) {
        CLI::App *subparser =
            parser.add_subcommand(command.name.toStdString(), command.help.toStdString());
        for (const Option &option : command.options)
            declareOption(*subparser, option);
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return parser.exit(error) == 0 ? Success : InvalidInput;
    }

    for (const CommandSpec &command : commands) {
        const CLI::App *subparser = parser.get_subcommand(command.name.toStdString());
        if (!subparser->parsed())
            continue;
        Invocation invocation = buildInvocation(*subparser, command);
        invocation.context = {stopToken, showProgress};
        QString projectPath = QString::fromStdString(workingDirectory);
        std::optional<TemporaryDirectory> extractionDirectory;
        if (isProjectArchive(projectPath)) {
            if (command.projectLocation != ProjectLocation::DirectoryOrArchive)
                throw UsageError(Tr::tr("%1 does not work on a shared copy. Open the copy in the "
                                        "GUI, and save it as a directory.")
                                     .arg(command.name));
            const QFileInfo file(projectPath);
            invocation.outputDirectory = file.absolutePath();
            projectPath = extractionDirectory.emplace().getPath(file.completeBaseName());
            extractProjectArchive(file.filePath(), projectPath);
        }
        if (!QDir::setCurrent(projectPath))
            throw Error(Tr::tr("The directory %1 does not exist.").arg(projectPath));
        return command.handler(invocation);
    }
    printNote(QString::fromStdString(parser.help()));
    return InvalidInput;
}

} // namespace

int main(int argc, char **argv)
try {
    const std::stop_token stopToken = stopOnInterrupt();
    const QCoreApplication application(argc, argv);
    installTranslations();
    const int status = runCommandLine(argc, argv, stopToken);
    flushOutput();
    return status;
} catch (const OperationCanceled &) {
    printNote(Tr::tr("Stopped. Nothing was stored."));
    return Interrupted;
} catch (const Error &error) {
    printNote("faultline: " + error.getMessage());
    return InvalidInput;
} catch (const std::exception &error) {
    // There is no separate exit status for an internal error.
    printNote("faultline: " + Tr::tr("Internal error: %1").arg(QString::fromUtf8(error.what())));
    return InvalidInput;
}
