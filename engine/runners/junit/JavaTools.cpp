#include "runners/junit/JavaTools.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace faultline::junit {

namespace {

QString findJar(const QStringList &classPath, const QString &artifact)
{
    const QRegularExpression name("(^|.*/)" + artifact + R"((-\d[^/]*|-debian)?\.jar)");
    return classPath.value(classPath.indexOf(name));
}

// Searches the local Maven and Gradle repositories for `artifact`. An empty `version` selects the
// newest one. Returns an empty string if there is no match.
QString findDownloadedJar(const QString &group, const QString &artifact, const QString &version,
                          const QStringList &classPath)
{
    const QString directory = '/' + QString(group).replace('.', '/') + '/';
    QStringList searchDirectories{
        QDir::homePath() + "/.m2/repository" + directory + artifact,
        qEnvironmentVariable("GRADLE_USER_HOME", QDir::homePath() + "/.gradle") +
            "/caches/modules-2/files-2.1/" + group + '/' + artifact};
    for (const QString &siblingJar : classPath.filter("/org/junit/"))
        searchDirectories << siblingJar.section("/org/junit/", 0, 0) + directory + artifact;
    searchDirectories.removeDuplicates();
    std::map<QVersionNumber, QString> jarsByVersion;
    for (const QString &searchDirectory : std::as_const(searchDirectories)) {
        for (const QString &jar : findFilesWithSuffix(searchDirectory, ".jar")) {
            const QString jarVersion = jar.section('/', 0, 0);
            if (jar.endsWith(artifact + '-' + jarVersion + ".jar") &&
                (version.isEmpty() || jarVersion == version))
                jarsByVersion[QVersionNumber::fromString(jarVersion)] = searchDirectory + '/' + jar;
        }
    }
    return jarsByVersion.empty() ? QString() : jarsByVersion.rbegin()->second;
}

QString findSystemJar(const QString &name, const QString &package)
{
    const QString path = "/usr/share/java/" + name + ".jar";
    if (!QFile::exists(path))
        throw Error(Tr::tr("%1.jar was not found. On Debian: apt install %2\nOr add it to "
                           "“classpath” in faultline.toml.")
                        .arg(name, package));
    return path;
}

QString parseJarVersion(const QString &jar)
{
    static const QRegularExpression version(R"(-(\d[^/]*)\.jar$)");
    return version.match(jar).captured(1);
}

} // namespace

QString findJdkTool(const QString &name)
{
    const QString javaHome = qEnvironmentVariable("JAVA_HOME");
    const QString path = QStandardPaths::findExecutable(
        name, javaHome.isEmpty() ? QStringList() : QStringList{javaHome + "/bin"});
    if (path.isEmpty())
        throw Error(Tr::tr("%1 is not installed. On Debian: apt install %2")
                        .arg(name, "default-jdk-headless"));
    return path;
}

QStringList findPlatformJars(const QStringList &classPath)
{
    if (!classPath.filter("junit-platform-console-standalone")
             .filter(QRegularExpression("^(?!/usr/share)"))
             .isEmpty())
        return {};
    const QString jupiter = findJar(classPath, "junit-jupiter(-api)?");
    const bool hasJUnit4 = !findJar(classPath, "junit4?").isEmpty();
    // JUnit 5.x corresponds to JUnit Platform 1.x; later releases share one version number.
    const QString version = parseJarVersion(jupiter);
    const QString platformVersion = version.startsWith("5.") ? '1' + version.mid(1) : version;
    QStringList jars;
    const auto requireJar = [&](const QString &group, const QString &artifact,
                                const QString &requestedVersion) {
        if (!findJar(classPath, artifact).isEmpty())
            return;
        const QString matchingJar =
            requestedVersion.isEmpty()
                ? QString()
                : findDownloadedJar(group, artifact, requestedVersion, classPath);
        jars << (matchingJar.isEmpty() ? findSystemJar(artifact, "junit5") : matchingJar);
    };
    for (const char *component : {"launcher", "engine", "commons"})
        requireJar("org.junit.platform", QString("junit-platform-") + component, platformVersion);
    requireJar("org.opentest4j", "opentest4j", {});
    if (!jupiter.isEmpty()) {
        requireJar("org.junit.jupiter", "junit-jupiter-api", version);
        requireJar("org.junit.jupiter", "junit-jupiter-engine", version);
    }
    // With a versioned, non-system JUnit Jupiter jar, JUnit 4 tests run only if the project
    // declares the vintage engine.
    if (hasJUnit4 && (version.isEmpty() || jupiter.startsWith("/usr/share/")))
        requireJar("org.junit.vintage", "junit-vintage-engine", {});
    return jars;
}

QStringList findAsmJars(const QStringList &classPath)
{
    QStringList jars;
    for (const char *artifact : {"asm", "asm-tree"}) {
        const QString projectJar = findJar(classPath, artifact);
        QString jar = QVersionNumber::fromString(parseJarVersion(projectJar)).majorVersion() >= 9
                          ? projectJar
                          : QString();
        if (jar.isEmpty() && !QFile::exists("/usr/share/java/asm-tree.jar"))
            jar = findDownloadedJar("org.ow2.asm", artifact, {}, {});
        jars << (jar.isEmpty() ? findSystemJar(artifact, "libasm-java") : jar);
    }
    return jars;
}

QString compileTools(const QStringList &names, const QStringList &jars, const Workspace &workspace,
                     const TaskContext &context)
{
    const QString javac = findJdkTool("javac");
    QStringList sources;
    Hash cacheKey = hashBytes(
        (QFileInfo(javac).canonicalFilePath() + jars.filter("junit").join(':')).toStdString());
    for (const QString &name : names)
        cacheKey = hashBytes(
            toStringView(readFile(sources.emplace_back(workspace.installTool(name)))), cacheKey);
    const QString directory =
        workspace.getRootDirectory() + "/tools/" + QString::number(cacheKey, 16);
    if (!QDir(directory).exists()) {
        createDirectory(directory + ".new");
        runTool(workspace.confineCommand(
                    {.arguments = {javac, writeArgumentFile(QStringList{"-nowarn", "-proc:none",
                                                                        "-d", directory + ".new",
                                                                        "-cp", jars.join(':')} +
                                                                sources,
                                                            directory + ".arguments", workspace)}}),
                "default-jdk-headless", context);
        renamePath(directory + ".new", directory);
    }
    return directory;
}

QString writeArgumentFile(const QStringList &arguments, const QString &path,
                          const Workspace &workspace)
{
    QString text;
    for (const QString &argument : arguments)
        text += '"' +
                workspace.getLayout()
                    .toSandboxText(argument)
                    .replace('\\', "\\\\")
                    .replace('"', "\\\"") +
                "\"\n";
    writeScratchFile(path, text.toUtf8());
    return '@' + path;
}

} // namespace faultline::junit
