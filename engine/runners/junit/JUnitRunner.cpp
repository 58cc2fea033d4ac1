#include "runners/junit/JUnitRunner.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "languages/java/JavaRules.h"
#include "runners/junit/JavaBuild.h"
#include "runners/junit/JavaTools.h"
#include "runners/worker/WorkerMutantRunner.h"
#include "runners/worker/WorkerRunner.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline::junit {

namespace {

std::vector<Command> createWorkerCommands(const QString &mainClass,
                                          const QStringList &workerOptions,
                                          const std::vector<JavaModule> &modules,
                                          const Config &config, const Workspace &workspace,
                                          const TaskContext &context)
{
    QStringList files{mainClass + ".java", "Worker.java", "Probes.java"};
    files.removeDuplicates();
    std::vector<Command> commands;
    for (const JavaModule &module : modules) {
        if (module.testClasses.isEmpty())
            continue;
        const QString workerClassDirectory =
            compileTools(files, module.classPath, workspace, context);
        // With UsePerfData, the JVM opens the working directory, which would be logged as a
        // directory listing.
        const QStringList options =
            QStringList{"-ea", "-XX:-UsePerfData"} + workerOptions + module.javaOptions +
            config.javaOptions +
            QStringList{"-cp", (QStringList{workerClassDirectory} + module.classPath).join(':')};
        const QString file =
            QString("%1/java-%2").arg(workspace.getBuildDirectory()).arg(commands.size());
        commands.push_back(workspace.confineCommand(
            {.arguments =
                 QStringList{findJdkTool("java"), writeArgumentFile(options, file, workspace),
                             "faultline." + mainClass, module.testPattern} +
                 module.testClasses,
             .workingDirectory = module.directory}));
    }
    return commands;
}

class JUnitRunner : public WorkerRunner
{
public:
    JUnitRunner(const RunnerInputs &inputs, const TaskContext &context)
        : WorkerRunner(inputs),
          m_builtModules(buildModules(inputs.config, inputs.workspace, context))
    {
        const Workspace &workspace = inputs.workspace;
        instrumentClasses(context);
        for (const JavaModule &module : m_builtModules) {
            for (const auto &[copyDirectory, originalDirectory] : module.resources)
                m_accessLogReader.registerCopy(module.directory + '/' + copyDirectory,
                                               toProjectPath(module, originalDirectory));
        }
        // Probes can increase a method's size beyond the JIT compilation limit.
        for (Command &command :
             createWorkerCommands("Worker", {"-XX:-DontCompileHugeMethods"}, m_builtModules,
                                  inputs.config, workspace, context))
            addModule(std::move(command), context);
        if (m_tests.empty())
            throw Error(
                Tr::tr("JUnit finds no tests. Test sources are expected in src/test/java."));
    }

    // The build only copies resources, so they are attributed to the tests that read the copies.
    TestCoverage collectSharedCoverage() override
    {
        TestCoverage coverage = WorkerRunner::collectSharedCoverage();
        for (const JavaModule &module : m_builtModules) {
            const QStringList directories{toProjectPath(module, "src/main/resources"),
                                          toProjectPath(module, "src/test/resources")};
            coverage.files.removeIf([&](const FileAccess &access) {
                return matchesAnyPattern(access.path, directories) &&
                       !access.path.contains("/META-INF/services");
            });
            // Stats and listings of source directories are ignored: a new file there is either
            // compiled or irrelevant.
            coverage.files.removeIf([&](const FileAccess &access) {
                return (access.kind == FileAccess::Kind::Stat ||
                        access.kind == FileAccess::Kind::Listed) &&
                       (access.path.isEmpty() || access.path.contains("/java"));
            });
        }
        return coverage;
    }

private:
    QString toProjectPath(const JavaModule &module, const QString &path) const
    {
        return QDir(m_inputs.workspace.getSourceDirectory())
            .relativeFilePath(module.directory + '/' + path);
    }

    // Returns the best match in `filesByName` for `name`, or nullptr. A class file records its
    // package and source file name, but not its source root.
    const ProgramFile *
    findSourceFile(const QString &classDirectory, const QString &name,
                   const QMultiHash<QString, const ProgramFile *> &filesByName) const
    {
        const auto module =
            std::ranges::find_if(m_builtModules, [&](const JavaModule &candidateModule) {
                return (candidateModule.mainClasses + candidateModule.testClasses)
                    .contains(classDirectory);
            });
        const QString sourceRoot = toProjectPath(
            *module, module->testClasses.contains(classDirectory) ? "src/test/" : "src/main/");
        const auto rankCandidate = [&](const ProgramFile *file) {
            return std::tuple(('/' + file->path).endsWith('/' + name),
                              file->path.startsWith(sourceRoot));
        };
        const QList<const ProgramFile *> candidates = filesByName.values(name.section('/', -1));
        return candidates.isEmpty() ? nullptr
                                    : *std::ranges::max_element(candidates, {}, rankCandidate);
    }

    void instrumentClasses(const TaskContext &context)
    {
        context.reportProgress(Tr::tr("Adding probes"));
        QStringList directories;
        for (const JavaModule &module : m_builtModules)
            directories << module.mainClasses << module.testClasses;
        const QStringList jars =
            findAsmJars(m_builtModules.empty() ? QStringList() : m_builtModules.front().classPath);
        const QString toolClassDirectory =
            compileTools({"Instrument.java", "MethodProbes.java", "Probes.java"}, jars,
                         m_inputs.workspace, context);
        const QString report = QString::fromUtf8(runTool(
            m_inputs.workspace.confineCommand(
                {.arguments =
                     QStringList{findJdkTool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                 "-cp", (jars + QStringList{toolClassDirectory}).join(':'),
                                 "faultline.Instrument"} +
                     directories}),
            "default-jdk-headless", context));

        QMultiHash<QString, const ProgramFile *> filesByName;
        for (const auto &[path, file] : m_inputs.program)
            filesByName.insert(path.section('/', -1), file.get());
        std::map<QString, std::set<int>> executableLinesByPath;
        for (const QString &line : report.split('\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split('\t');
            const ProgramFile *file = m_files.emplace_back(
                fields.size() == 3
                    ? findSourceFile(m_inputs.workspace.getLayout().toHostPath(fields[0]),
                                     fields[1], filesByName)
                    : nullptr);
            static const QRegularExpression nonDigits("\\D+");
            for (const QString &number :
                 file ? fields[2].split(nonDigits, Qt::SkipEmptyParts) : QStringList())
                executableLinesByPath[file->path].insert(number.toInt());
        }
        for (auto &[path, lines] : executableLinesByPath)
            m_collector.addFile(*m_inputs.program.at(path), std::move(lines));
        m_collector.finishLayout();
    }

    const ProgramFile *findProgramFile(std::string_view name) override
    {
        const size_t index = QByteArrayView(name).toUInt();
        return index < m_files.size() ? m_files[index] : nullptr;
    }

    std::vector<JavaModule> m_builtModules;
    // Indexed by the file index in the probe records.
    std::vector<const ProgramFile *> m_files;
};

std::vector<Command> createMutantWorkerCommands(const Config &config, const Workspace &workspace,
                                                const TaskContext &context)
{
    Config allErrorsConfig = config;
    if (config.javaBuild == Config::JavaBuild::Javac)
        allErrorsConfig.buildOptions << "-Xmaxerrs" << "100000";
    // Classes are reloaded for each mutant, so the optimizing JIT compiler costs more time than it
    // saves.
    return createWorkerCommands("MutantWorker", {"-Xmx2g", "-XX:TieredStopAtLevel=1"},
                                buildModules(allErrorsConfig, workspace, context), config,
                                workspace, context);
}

std::unique_ptr<Runner> startRunner(const RunnerInputs &inputs, const TaskContext &context)
{
    return std::make_unique<JUnitRunner>(inputs, context);
}

} // namespace

RunnerDescriptor createDescriptor()
{
    return {.language = java::getRules(),
            .derivesIdsFromSource = true,
            .environmentVariables = {"JAVA_HOME", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS",
                                     "JDK_JAVAC_OPTIONS", "MAVEN_ARGS"},
            .listTools = [](const Config &) { return QStringList{"java", "javac"}; },
            .describeBuild =
                [](const Config &config, const QString &projectDirectory) {
                    return QStringList{
                        createBuildCommand(config, projectDirectory).join(' '),
                        (QStringList{"java"} + config.javaOptions + QStringList{"(JUnit Platform)"})
                            .join(' ')};
                },
            .startRunner = startRunner,
            .startMutantRunner =
                [](const Config &config, const Workspace &workspace, const Suite &suite,
                   const TaskContext &context) {
                    return createWorkerMutantRunner(
                        createMutantWorkerCommands(config, workspace, context), false, workspace,
                        suite);
                }};
}

} // namespace faultline::junit
