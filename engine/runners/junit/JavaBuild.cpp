#include "runners/junit/JavaBuild.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "runners/junit/JavaTools.h"
#include "runners/junit/Surefire.h"

#include <QDir>
#include <QStandardPaths>

namespace faultline::junit {

namespace {

constexpr const char *classPathFileName = "faultline.classpath";

QStringList filterExistingPaths(QStringList paths)
{
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

std::vector<std::pair<QString, QString>> getMavenResourceDirectories()
{
    return {{"target/classes", "src/main/resources"},
            {"target/test-classes", "src/test/resources"}};
}

// Entries are relative to the project directory. An entry that ends in * expands to the jars in its
// directory.
QStringList resolveConfiguredClassPath(const Config &config, const Workspace &workspace)
{
    const SandboxLayout &layout = workspace.getLayout();
    QStringList paths;
    for (const QString &entry : config.classPath) {
        const QString pathInCopy = QDir(workspace.getSourceDirectory()).filePath(entry);
        const QFileInfo info(QFileInfo::exists(QString(pathInCopy).remove('*').remove(".jar")) ||
                                     QFileInfo::exists(pathInCopy)
                                 ? pathInCopy
                                 : QDir(workspace.getProjectDirectory()).filePath(entry));
        if (!entry.contains('*') && !info.exists())
            throw Error(Tr::tr("%1 is on the class path in faultline.toml, but does not exist.")
                            .arg(entry));
        if (!entry.contains('*'))
            paths << layout.getOriginalPath(QDir::cleanPath(info.filePath()));
        for (const QFileInfo &jar : entry.contains('*')
                                        ? info.dir().entryInfoList({info.fileName()}, QDir::Files)
                                        : QFileInfoList()) {
            if (jar.suffix() == "jar")
                paths << layout.getOriginalPath(jar.absoluteFilePath());
        }
    }
    return paths;
}

JavaModule buildWithJavac(const Config &config, const Workspace &workspace,
                          const TaskContext &context)
{
    const QString root = workspace.getSourceDirectory();
    // Uses Maven's directory layout, because tests written for Maven can read from those
    // directories.
    JavaModule module{.directory = root,
                      .mainClasses = {root + "/target/classes"},
                      .testClasses = {root + "/target/test-classes"},
                      .resources = getMavenResourceDirectories()};
    for (const auto &[copyDirectory, originalDirectory] : module.resources) {
        for (const QString &name : findFilesWithSuffix(root + '/' + originalDirectory, ""))
            writeScratchFile(root + '/' + copyDirectory + '/' + name,
                             readFile(root + '/' + originalDirectory + '/' + name));
    }
    QStringList jars = resolveConfiguredClassPath(config, workspace);
    if (jars.isEmpty())
        jars = filterExistingPaths({"/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar",
                                    "/usr/share/java/junit-jupiter-api.jar",
                                    "/usr/share/java/junit-jupiter-params.jar"});
    jars << findPlatformJars(jars);
    module.classPath = module.testClasses + module.mainClasses + jars;
    for (const QString sourceSet : {"main", "test"}) {
        const QString directory = root + "/src/" + sourceSet + "/java";
        QStringList sources = findFilesWithSuffix(directory, ".java");
        sources.removeAll("module-info.java");
        for (QString &source : sources)
            source = directory + '/' + source;
        const QString classDirectory =
            (sourceSet == "main" ? module.mainClasses : module.testClasses).first();
        createDirectory(classDirectory);
        const QStringList arguments =
            createBuildCommand(config, root).mid(1) +
            QStringList{"-d", classDirectory, "-cp", module.classPath.join(':')} + sources;
        if (!sources.isEmpty())
            workspace.runBuildStep(
                {.arguments = {findJdkTool("javac"), "-J-XX:TieredStopAtLevel=1",
                               "-J-XX:+UseSerialGC", "-J-Xss64m",
                               writeArgumentFile(arguments,
                                                 workspace.getBuildDirectory() + '/' + sourceSet,
                                                 workspace)},
                 .workingDirectory = root},
                Tr::tr("Building"), context);
    }
    return module;
}

// Splits a class path that the build wrote, and translates its entries to host paths.
QStringList parseClassPath(const QString &text, const Workspace &workspace)
{
    QStringList paths;
    for (const QString &path : text.trimmed().split(':', Qt::SkipEmptyParts))
        paths << workspace.getLayout().toHostPath(path);
    return paths;
}

JavaModule createMavenModule(const QString &directory, const QString &listing,
                             const Workspace &workspace)
{
    JavaModule module{directory, filterExistingPaths({directory + "/target/classes"}),
                      filterExistingPaths({directory + "/target/test-classes"})};
    module.classPath = module.testClasses + module.mainClasses + parseClassPath(listing, workspace);
    module.resources = getMavenResourceDirectories();
    applySurefireSettings(module, workspace.getSourceDirectory());
    return module;
}

JavaModule createGradleModule(const QString &directory, const QString &listing,
                              const Workspace &workspace)
{
    const auto parseLine = [&](int index) {
        return parseClassPath(listing.section('\n', index, index), workspace);
    };
    return {.directory = directory,
            .mainClasses = filterExistingPaths(parseLine(0)),
            .testClasses = filterExistingPaths(parseLine(1)),
            .classPath = parseLine(2),
            .resources = {{"build/resources/main", "src/main/resources"},
                          {"build/resources/test", "src/test/resources"}}};
}

// Gradle references a dependency module by its jar, which is not instrumented. Inserts the module's
// class directories before that jar.
void preferClassDirectories(std::vector<JavaModule> &modules)
{
    for (JavaModule &module : modules) {
        for (const JavaModule &dependency : modules) {
            const auto isDependencyJar = [&](const QString &entry) {
                return entry.startsWith(dependency.directory + "/build/libs/");
            };
            if (const auto jar =
                    std::ranges::find_if(std::as_const(module.classPath), isDependencyJar);
                jar != module.classPath.cend())
                module.classPath.replace(
                    jar - module.classPath.cbegin(),
                    (dependency.mainClasses +
                     QStringList{dependency.directory + "/build/resources/main", *jar})
                        .join(':'));
        }
    }
}

} // namespace

QStringList createBuildCommand(const Config &config, const QString &directory)
{
    // A wrapper script downloads the build tool, so it is not used in offline mode.
    const auto selectExecutable = [&](const QString &name, const QString &wrapper) {
        const bool usesWrapper = QFileInfo(QDir(directory).filePath(wrapper)).isExecutable() &&
                                 !config.buildOptions.contains("--offline") &&
                                 !config.buildOptions.contains("-o");
        return usesWrapper ? "./" + wrapper : name;
    };
    switch (config.javaBuild) {
    case Config::JavaBuild::Maven:
        return QStringList{selectExecutable("mvn", "mvnw"), "-B", "test-compile",
                           "dependency:build-classpath",
                           QString("-Dmdep.outputFile=") + classPathFileName} +
               config.buildOptions;
    case Config::JavaBuild::Gradle:
        return QStringList{selectExecutable("gradle", "gradlew"), "--no-daemon", "--console=plain",
                           "faultlineClassPath"} +
               config.buildOptions;
    case Config::JavaBuild::Javac:
        break;
    }
    return QStringList{"javac", "-g", "-nowarn", "-encoding", "UTF-8"} + config.buildOptions;
}

std::vector<JavaModule> buildModules(const Config &config, const Workspace &workspace,
                                     const TaskContext &context)
{
    // Always a clean build, because classes are instrumented in place and javac inlines constants
    // across classes.
    workspace.clearBuild();
    if (config.javaBuild == Config::JavaBuild::Javac)
        return {buildWithJavac(config, workspace, context)};
    const bool isMaven = config.javaBuild == Config::JavaBuild::Maven;
    Command command{.arguments = createBuildCommand(config, workspace.getSourceDirectory()),
                    .workingDirectory = workspace.getSourceDirectory()};
    if (!command.arguments[0].contains('/') &&
        QStandardPaths::findExecutable(command.arguments[0]).isEmpty())
        throw Error(Tr::tr("%1 is not installed. On Debian: apt install %2")
                        .arg(command.arguments[0], getJavaBuildIds()[int(config.javaBuild)]));
    if (!isMaven)
        command.arguments << "--init-script" << workspace.installTool("classpath.gradle");
    workspace.runBuildStep(command, Tr::tr("Building"), context);

    std::vector<JavaModule> modules;
    QStringList listings = findFilesWithSuffix(workspace.getSourceDirectory(), classPathFileName);
    listings.sort();
    for (const QString &name : std::as_const(listings)) {
        const QFileInfo listing(workspace.getSourceDirectory() + '/' + name);
        const QString text = readText(listing.filePath());
        JavaModule &module =
            modules.emplace_back(isMaven ? createMavenModule(listing.path(), text, workspace)
                                         : createGradleModule(listing.path(), text, workspace));
        module.classPath << resolveConfiguredClassPath(config, workspace);
        if (!module.testClasses.isEmpty())
            module.classPath << findPlatformJars(module.classPath);
    }
    preferClassDirectories(modules);
    return modules;
}

} // namespace faultline::junit
