#pragma once

#include "core/Hash.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace faultline {

// A test of a project that has no build system.
struct CommandTest
{
    QString id;
    QString command;
    QString input;
    QString inputFile;
    std::optional<QString> expectedOutput;
    QString expectedFile;
    int exitStatus = 0;
    double timeout = 0; // in seconds; 0 to use Config::timeout

    Hash computeDefinitionHash() const;
};

// The parsed content of faultline.toml.
struct Config
{
    enum class Runner { CTest, Commands, Pytest, JUnit };
    enum class JavaBuild { Maven, Gradle, Javac };

    // Selects `tests` whenever one of `files` changes. Both are lists of wildcard patterns.
    struct Rule
    {
        QStringList files;
        QStringList tests;
    };

    Runner runner{};
    QString build;
    QStringList cmakeOptions;
    QString python; // empty for the first interpreter that has pytest
    QStringList pytestOptions;
    JavaBuild javaBuild = JavaBuild::Javac;
    QStringList buildOptions; // for Maven, Gradle or javac
    QStringList classPath;
    QStringList javaOptions;
    QStringList include;
    QStringList ignore;
    QStringList alwaysRun;
    std::vector<Rule> rules;
    bool watchesEnvironment = true;
    double timeout = 0;  // in seconds; 0 to derive it from each test's previous duration
    size_t jobCount = 0; // 0 for the runner's default
    std::vector<CommandTest> tests;

    Hash computeBuildDefinitionHash() const;
};

// Return the ids in the order of Config::Runner and Config::JavaBuild.
const QStringList &getRunnerIds();
const QStringList &getJavaBuildIds();

// Returns true if `text`, a path or a test id, matches one of `patterns`, in which * matches any
// substring and ? any character. A pattern that matches a directory also matches all paths under
// it.
bool matchesAnyPattern(const QString &text, const QStringList &patterns);

} // namespace faultline
