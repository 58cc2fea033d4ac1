#include "runners/commands/CommandRunner.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "runners/process/ProcessDescriptor.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace faultline::commands {

namespace {

// Creates compiler wrapper scripts and returns their directory. Prepending it to PATH instruments
// any build command.
QString createCompilerWrappers(const Workspace &workspace)
{
    static const QRegularExpression compilerPattern(
        R"(^(cc|c\+\+|c89|c99|gcc|g\+\+|clang|clang\+\+)(-\d+)?$)");
    const QString directory = workspace.getRootDirectory() + "/tools/bin";
    removePath(directory);
    const QByteArray script =
        "#!/bin/sh\nPATH=$FAULTLINE_PATH\nexec \"$FAULTLINE_LAUNCHER\" \"${0##*/}\" \"$@\"\n";
    for (const QString &searchDirectory :
         qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts)) {
        for (const QString &name : QDir(searchDirectory)
                                       .entryList({"c*", "g*"}, QDir::Files, QDir::Unsorted)
                                       .filter(compilerPattern))
            writeScratchFile(directory + '/' + name, script, true);
    }
    return directory;
}

// Binaries from the user's build are not instrumented. Backdates those in `directory` so that make
// rebuilds them, and removes .gcno and .gcda files.
void markBinariesStale(const QString &directory)
{
    for (const QString &name : findFilesWithSuffix(directory, "")) {
        QFile file(directory + '/' + name);
        if (name.endsWith(".gcno") || name.endsWith(".gcda"))
            removePath(file.fileName());
        else if (!QFileInfo(file).isSymLink() && file.open(QIODevice::ReadOnly) &&
                 (file.peek(4) == "\177ELF" || file.peek(7) == "!<arch>"))
            setModificationTime(file.fileName(),
                                QDateTime::currentDateTime().addYears(-10).toMSecsSinceEpoch());
    }
}

// Splits `text` into lines, ignoring trailing whitespace and the difference between CRLF and LF.
QByteArrayList splitLines(QByteArray text)
{
    while (!text.isEmpty() && QChar::isSpace(uchar(text.back())) && uchar(text.back()) < 128)
        text.chop(1);
    return text.replace("\r\n", "\n").split('\n');
}

TestStatus evaluateResult(const ProcessResult &processResult, int exitStatus,
                          const std::optional<QByteArray> &expectedOutput)
{
    constexpr int firstSignalStatus = 129;
    constexpr int notFoundStatus = 127;
    // The shell reports a child terminated by a signal as exit status 128 plus the signal number.
    if (processResult.code != exitStatus && processResult.code >= firstSignalStatus &&
        processResult.code < firstSignalStatus + 31)
        return {Outcome::Error,
                ProcessResult{ProcessResult::ExitKind::Crashed, processResult.code - 128}
                    .formatStatus()};
    if (processResult.code != exitStatus)
        return {processResult.code == notFoundStatus ? Outcome::Error : Outcome::Failed,
                Tr::tr("exit status %1 instead of %2").arg(processResult.code).arg(exitStatus)};
    if (!expectedOutput)
        return {};
    const QByteArrayList expectedLines = splitLines(*expectedOutput);
    const QByteArrayList actualLines = splitLines(processResult.output);
    if (expectedLines == actualLines)
        return {};
    const qsizetype lineIndex =
        std::ranges::mismatch(expectedLines, actualLines).in1 - expectedLines.begin();
    const auto formatLine = [&](const QByteArrayList &lines) {
        return lineIndex < lines.size() ? "“" + QString::fromUtf8(lines[lineIndex].left(200)) + "”"
                                        : Tr::tr("nothing");
    };
    return {Outcome::Failed, Tr::tr("output line %1 is %2 instead of %3")
                                 .arg(QString::number(lineIndex + 1), formatLine(actualLines),
                                      formatLine(expectedLines))};
}

TestCommand createTestCommand(const CommandTest &test, const Config &config,
                              const Workspace &workspace)
{
    const QDir sourceDirectory(workspace.getSourceDirectory());
    TestCommand command{.id = test.id,
                        .command = workspace.confineCommand(
                            {.arguments = {"/bin/sh", "-c", test.command},
                             .workingDirectory = sourceDirectory.path(),
                             .timeoutSeconds = test.timeout > 0 ? test.timeout : config.timeout}),
                        .definitionHash = test.computeDefinitionHash()};
    for (const QString &file : {test.inputFile, test.expectedFile}) {
        if (!file.isEmpty() && !QFileInfo(sourceDirectory.filePath(file)).isFile())
            command.presetStatus = {Outcome::Error,
                                    Tr::tr("the required file %1 does not exist").arg(file)};
        if (!file.isEmpty())
            command.files.insert({FileAccess::Kind::Read, QDir::cleanPath(file)});
    }
    if (command.presetStatus)
        return command;
    command.command.input = test.inputFile.isEmpty()
                                ? test.input.toUtf8()
                                : readFile(sourceDirectory.filePath(test.inputFile));
    std::optional<QByteArray> expectedOutput;
    if (test.expectedOutput || !test.expectedFile.isEmpty())
        expectedOutput = test.expectedOutput
                             ? test.expectedOutput->toUtf8()
                             : readFile(sourceDirectory.filePath(test.expectedFile));
    command.evaluateResult = [expectedOutput,
                              status = test.exitStatus](const ProcessResult &processResult) {
        return evaluateResult(processResult, status, expectedOutput);
    };
    return command;
}

std::vector<TestCommand> buildAndListTests(const Config &config, const Workspace &workspace,
                                           const TaskContext &context)
{
    if (config.tests.empty())
        throw Error(Tr::tr("faultline.toml has no tests yet. Add a [[test]] section for each, with "
                           "an id and a command."));
    workspace.clearBuild();
    Command buildCommand{.arguments = {"/bin/sh", "-c", config.build},
                         .workingDirectory = workspace.getSourceDirectory()};
    const QString path = buildCommand.environment.value("PATH");
    buildCommand.environment.insert("FAULTLINE_PATH", path);
    buildCommand.environment.insert("FAULTLINE_LAUNCHER", workspace.writeCompilerLauncher());
    buildCommand.environment.insert("PATH", createCompilerWrappers(workspace) + ':' + path);
    markBinariesStale(workspace.getSourceDirectory());
    if (!config.build.isEmpty())
        workspace.runBuildStep(buildCommand, Tr::tr("Building"), context);

    std::vector<TestCommand> tests;
    tests.reserve(config.tests.size());
    for (const CommandTest &test : config.tests)
        tests.push_back(createTestCommand(test, config, workspace));
    return tests;
}

} // namespace

RunnerDescriptor createDescriptor()
{
    RunnerDescriptor descriptor = createProcessDescriptor(buildAndListTests);
    descriptor.listsTestsInConfig = true;
    descriptor.describeBuild = [](const Config &config, const QString &) {
        QStringList commands{config.build};
        for (const CommandTest &test : config.tests)
            commands << test.command;
        commands.removeDuplicates();
        commands.removeAll(QString());
        return commands;
    };
    return descriptor;
}

} // namespace faultline::commands
