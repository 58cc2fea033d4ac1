#include "runners/pytest/PytestRunner.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "languages/python/PythonRules.h"
#include "runners/worker/WorkerMutantRunner.h"
#include "runners/worker/WorkerRunner.h"

#include <QDir>
#include <QStandardPaths>

namespace faultline::pytest {

namespace {

// Prints the interpreter path and the missing modules. Fails before Python 3.10, where some
// statements emit no trace event.
constexpr const char *probeScript =
    "import sys, importlib.util as u\n"
    "print(sys.executable)\n"
    "print(*[m for m in ('pytest', 'coverage') if not u.find_spec(m)])\n"
    "sys.exit(sys.version_info < (3, 10))";

bool isInVirtualEnvironment(const QString &python)
{
    return QFileInfo(python).dir().exists("../pyvenv.cfg");
}

// Returns the candidate interpreters in order of preference, without running any of them.
QStringList listInterpreters(const QString &projectDirectory)
{
    QStringList searchDirectories = qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts);
    for (const char *name : {"env", "venv", ".venv"})
        searchDirectories.prepend(QDir(projectDirectory).absoluteFilePath(name) + "/bin");
    if (qEnvironmentVariableIsSet("VIRTUAL_ENV"))
        searchDirectories.prepend(qEnvironmentVariable("VIRTUAL_ENV") + "/bin");
    QStringList interpreters;
    for (const QString &searchDirectory : searchDirectories << "/usr/bin")
        interpreters << QStandardPaths::findExecutable(
            "python3", {QFileInfo(searchDirectory).canonicalFilePath()});
    interpreters.removeAll(QString());
    interpreters.removeDuplicates();
    return interpreters;
}

// Returns the first interpreter that has pytest. Throws if it has no coverage.py, even if a later
// candidate does.
QString selectInterpreter(const Config &config, const Workspace &workspace,
                          const TaskContext &context)
{
    const QString projectDirectory = workspace.getProjectDirectory();
    const QStringList candidates =
        config.python.isEmpty() ? listInterpreters(projectDirectory)
                                : QStringList{config.python.contains('/')
                                                  ? QDir(projectDirectory).filePath(config.python)
                                                  : config.python};
    for (const QString &python : candidates) {
        const ProcessResult probeResult =
            runProcess(workspace.confineCommand(
                           {.arguments = {python, "-c", probeScript}, .timeoutSeconds = 60}),
                       context);
        const QStringList lines = QString::fromUtf8(probeResult.output).split('\n');
        if (lines.size() < 2 || (lines[1].contains("pytest") && !isInVirtualEnvironment(python) &&
                                 candidates.size() > 1))
            continue;
        if (!probeResult.hasSucceeded())
            throw Error(Tr::tr("%1 is older than Python 3.10. Set “python” in faultline.toml to a "
                               "newer interpreter.")
                            .arg(python));
        if (!lines[1].isEmpty())
            throw Error(Tr::tr("%1 cannot import %2. Install it with: %1 -m pip install %2\nOr on "
                               "Debian: apt install python3-pytest python3-coverage")
                            .arg(python, lines[1]));
        return lines[0];
    }
    throw Error(Tr::tr(
        "No Python interpreter with pytest was found. Install pytest with: python3 -m pip install "
        "pytest coverage\nOr on Debian: apt install python3-pytest python3-coverage"));
}

// Returns the PYTHONPATH value, in which the copy precedes any installed version of the project.
QString buildSearchPath(const Workspace &workspace)
{
    const QString sourceDirectory = workspace.getSourceDirectory();
    QStringList directories;
    if (workspace.getLayout().getMode() != SandboxMode::Namespace) {
        directories << workspace.getRootDirectory() + "/tools/site";
        writeScratchFile(directories.last() + "/sitecustomize.py",
                         readFile(":/runners/faultline_sitecustomize.py"));
    }
    if (QDir(sourceDirectory + "/src").exists() &&
        !QFile::exists(sourceDirectory + "/src/__init__.py"))
        directories << sourceDirectory + "/src";
    directories << qEnvironmentVariable("PYTHONPATH").split(':', Qt::SkipEmptyParts)
                << sourceDirectory;
    return directories.join(':');
}

Command createWorkerCommand(const QString &script, const Config &config, const Workspace &workspace,
                            const TaskContext &context)
{
    workspace.installTool("faultline_session.py");
    Command command{.arguments = QStringList{selectInterpreter(config, workspace, context),
                                             workspace.installTool(script)} +
                                 config.pytestOptions,
                    .workingDirectory = workspace.getSourceDirectory()};
    command.environment.insert("PYTHONPATH", buildSearchPath(workspace));
    return workspace.confineCommand(command);
}

class PytestRunner : public WorkerRunner
{
public:
    PytestRunner(const RunnerInputs &inputs, const TaskContext &context) : WorkerRunner(inputs)
    {
        for (const auto &[path, file] : inputs.program)
            m_collector.addFile(*file, std::nullopt);
        m_collector.finishLayout();
        Command command =
            createWorkerCommand("faultline_pytest.py", inputs.config, inputs.workspace, context);
        command.environment.insert("FAULTLINE_LATE", inputs.lazyImports.join('\n'));
        // The other coverage.py cores report only the first execution of a line.
        command.environment.insert("COVERAGE_CORE", "ctrace");
        addModule(std::move(command), context);
        if (m_tests.empty())
            throw Error(Tr::tr("pytest finds no tests. If it requires a directory or an option, "
                               "add that to pytest_options in faultline.toml."));
    }

private:
    const ProgramFile *findProgramFile(std::string_view name) override
    {
        const auto [cacheEntry, isNew] = m_files.try_emplace(std::string(name), nullptr);
        if (isNew) {
            const auto file = m_inputs.program.find(
                m_accessLogReader
                    .toProjectPath(m_inputs.workspace.getLayout().toHostPath(toQString(name)))
                    .value_or(QString()));
            cacheEntry->second = file == m_inputs.program.end() ? nullptr : file->second.get();
        }
        return cacheEntry->second;
    }

    std::unordered_map<std::string, const ProgramFile *> m_files;
};

std::unique_ptr<Runner> startRunner(const RunnerInputs &inputs, const TaskContext &context)
{
    return std::make_unique<PytestRunner>(inputs, context);
}

} // namespace

RunnerDescriptor createDescriptor()
{
    return {
        .language = python::getRules(),
        .derivesIdsFromSource = true,
        .environmentVariables = {"PYTHONPATH", "PYTHONOPTIMIZE", "PYTHONWARNINGS", "PYTEST_ADDOPTS",
                                 "PYTEST_PLUGINS", "VIRTUAL_ENV"},
        .listTools =
            [](const Config &config) {
                return QStringList{config.python.isEmpty() ? "python3" : config.python};
            },
        .describeBuild =
            [](const Config &config, const QString &projectDirectory) {
                // Finding the system interpreter that has pytest would require running it.
                const QString preferredInterpreter = listInterpreters(projectDirectory).value(0);
                const QString interpreter = !config.python.isEmpty() ? config.python
                                            : isInVirtualEnvironment(preferredInterpreter)
                                                ? preferredInterpreter
                                                : "python3";
                return QStringList{
                    (QStringList{interpreter, "-m", "pytest"} + config.pytestOptions).join(' ')};
            },
        .startRunner = startRunner,
        .startMutantRunner =
            [](const Config &config, const Workspace &workspace, const Suite &suite,
               const TaskContext &context) {
                return createWorkerMutantRunner(
                    {createWorkerCommand("faultline_mutants.py", config, workspace, context)}, true,
                    workspace, suite);
            }};
}

} // namespace faultline::pytest
