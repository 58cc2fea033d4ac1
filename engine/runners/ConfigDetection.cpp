#include "runners/ConfigDetection.h"

#include "analysis/source/Snapshots.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline {

namespace {

class ConfigDetector
{
public:
    explicit ConfigDetector(const QString &projectDirectory)
        : m_root(projectDirectory), m_paths(listSnapshotPaths(projectDirectory, {}, {}))
    {
    }

    DetectedConfig detectBuildSystem(const QStringList &classPath)
    {
        const QStringList pythonTests =
            m_paths.filter(QRegularExpression(R"((^|/)(test_[^/]*|[^/]*_test)\.py$)"));
        const bool hasCTests = m_root.exists("CMakeLists.txt") &&
                               readTextIfExists("CMakeLists.txt")
                                   .contains(QRegularExpression(
                                       R"(\b(enable_testing|include\s*\(\s*CTest|add_test)\b)",
                                       QRegularExpression::CaseInsensitiveOption));
        const bool isJava = hasFile("pom.xml") || hasFile("build.gradle") ||
                            hasFile("build.gradle.kts") || hasFile("settings.gradle") ||
                            hasFile("settings.gradle.kts") || hasFile("src/test/java");
        if (!classPath.isEmpty() || (isJava && !hasCTests))
            detectJava(classPath);
        else if (!hasCTests && (!pythonTests.isEmpty() || hasFile("pytest.ini")))
            detectPython(pythonTests.size());
        else if (hasFile("CMakeLists.txt"))
            detectCMake();
        else
            detectCommands();
        return m_detected;
    }

private:
    bool hasFile(const QString &name) const { return m_root.exists(name); }
    QString readTextIfExists(const QString &name) const
    {
        return hasFile(name) ? QString::fromUtf8(readFile(m_root.filePath(name))) : QString();
    }

    void detectJava(const QStringList &classPath)
    {
        Config &config = m_detected.config;
        const bool isGradle =
            !m_root.entryList({"*.gradle", "*.gradle.kts"}, QDir::Files).isEmpty();
        config.runner = Config::Runner::JUnit;
        config.classPath = classPath;
        config.javaBuild = !classPath.isEmpty() ? Config::JavaBuild::Javac
                           : hasFile("pom.xml") ? Config::JavaBuild::Maven
                           : isGradle           ? Config::JavaBuild::Gradle
                                                : Config::JavaBuild::Javac;
        if (config.javaBuild == Config::JavaBuild::Javac && !hasFile("src/test/java"))
            throw Error(Tr::tr("%1 has no src/test/java. With a class path, the project directory "
                               "must be the directory of a single module.")
                            .arg(m_root.absolutePath()));
        if (config.javaBuild == Config::JavaBuild::Javac && classPath.isEmpty() &&
            !QDir(m_root.filePath("lib")).entryList({"*.jar"}).isEmpty())
            config.classPath << "lib/*";
        m_detected.findings
            << QStringList{Tr::tr("Java, built by Maven"), Tr::tr("Java, built by Gradle"),
                           Tr::tr(
                               "Java, in src/main/java and src/test/java")}[int(config.javaBuild)]
            << Tr::tr("tests for JUnit");
    }

    void detectPython(qsizetype testFileCount)
    {
        Config &config = m_detected.config;
        config.runner = Config::Runner::Pytest;
        m_detected.findings << Tr::tr("Python, with %n file(s) of tests for pytest", nullptr,
                                      int(testFileCount));
        // Installing a package can generate git-ignored modules in its directory.
        const QSet<QString> listedPaths(m_paths.begin(), m_paths.end());
        for (const QString &initFile : m_paths.filter(QRegularExpression(R"(/__init__\.py$)"))) {
            const QString package = initFile.section('/', 0, -2);
            for (const QString &name :
                 QDir(m_root.filePath(package)).entryList({"*.py", "*.so"}, QDir::Files)) {
                if (!listedPaths.contains(package + '/' + name))
                    config.include << package + '/' + name;
            }
        }
        if (!config.include.isEmpty())
            m_detected.findings << Tr::tr("%n generated module(s) that git ignores", nullptr,
                                          int(config.include.size()));
    }

    void detectCMake()
    {
        m_detected.config.runner = Config::Runner::CTest;
        m_detected.findings << Tr::tr("C or C++, built by CMake and tested by CTest");
        static const QRegularExpression optionPattern(
            R"(^\s*(?:cmake_dependent_)?option\s*\(\s*(\w+)\s+"[^"]*"\s*(OFF\b|FALSE\b|NO\b|0|\)))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
        static const QRegularExpression testOptionPattern(
            R"(^(\w+_)?((BUILD|ENABLE|WITH)_(UNIT_?)?TEST(S|ING)?|TESTS)$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression negatedOptionPattern(
            "(^|_)(NO|WITHOUT|DISABLE|SKIP|LONG|SLOW|FUZZ\\w*|INSTALL)_",
            QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch &match :
             optionPattern.globalMatch(readTextIfExists("CMakeLists.txt"))) {
            const QString name = match.captured(1);
            const bool isMainTestOption =
                name.count('_') <= 1 ||
                name.contains(QRegularExpression("(BUILD|ENABLE|WITH)_(UNIT_?)?TEST",
                                                 QRegularExpression::CaseInsensitiveOption));
            if (name.contains(testOptionPattern) && isMainTestOption &&
                !name.contains(negatedOptionPattern)) {
                m_detected.config.cmakeOptions << "-D" + name + "=ON";
                m_detected.findings << Tr::tr("the option %1, which turns the tests on").arg(name);
            }
        }
    }

    void detectCommands()
    {
        Config &config = m_detected.config;
        config.runner = Config::Runner::Commands;
        if (const QString makefileText = readTextIfExists("Makefile") +
                                         readTextIfExists("makefile") +
                                         readTextIfExists("GNUmakefile");
            !makefileText.isEmpty()) {
            config.build = "make";
            m_detected.findings << Tr::tr("a Makefile");
            static const QRegularExpression targetPattern(R"(^(check|test|tests)\s*:)",
                                                          QRegularExpression::MultilineOption);
            if (const QString name = targetPattern.match(makefileText).captured(1); !name.isEmpty())
                config.tests.push_back({.id = name, .command = "make " + name});
            return;
        }
        for (const QString pattern : {"*.cpp", "src/*.cpp", "*.c", "src/*.c"}) {
            if (m_paths.indexOf(QRegularExpression(
                    QRegularExpression::wildcardToRegularExpression(pattern))) >= 0) {
                config.build = pattern.endsWith(".c") ? "cc -o program " + pattern + " -lm"
                                                      : "c++ -o program " + pattern;
                m_detected.findings << Tr::tr("the sources %1, with no build system").arg(pattern);
                return;
            }
        }
        throw Error(Tr::tr("%1 has no CMakeLists.txt, Makefile, pom.xml, build.gradle, "
                           "src/test/java, Python tests, or C or C++ files.")
                        .arg(m_root.absolutePath()));
    }

    QDir m_root;
    QStringList m_paths;
    DetectedConfig m_detected;
};

} // namespace

DetectedConfig detectConfig(const QString &projectDirectory, const QStringList &classPath)
{
    return ConfigDetector(projectDirectory).detectBuildSystem(classPath);
}

} // namespace faultline
