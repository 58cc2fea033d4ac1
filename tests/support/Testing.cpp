#include "support/Testing.h"

#include "core/Files.h"
#include "core/Process.h"
#include "core/Tr.h"
#include "store/ProjectDirectory.h"
#include "workflow/project/Examples.h"

#include <QSettings>

namespace faultline::testing {

namespace {

std::map<QString, QObject *(*)()> &getRegistry()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char *name, QObject *(*factory)()) noexcept
{
    return getRegistry().emplace(name, factory).second;
}

int runRegisteredTests(QStringList arguments)
try {
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    // Test executables run concurrently, so each needs a separate build cache and settings.
    const TemporaryDirectory userDirectory;
    qputenv("XDG_CACHE_HOME", userDirectory.getPath("cache").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, userDirectory.getPath());
    installTranslations("en");
    const QString requestedClass = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failureCount = requestedClass.isEmpty() || getRegistry().contains(requestedClass) ? 0 : 1;
    for (const auto &[name, factory] : getRegistry()) {
        if (requestedClass.isEmpty() || name == requestedClass)
            failureCount += QTest::qExec(std::unique_ptr<QObject>(factory()).get(), arguments);
    }
    return failureCount == 0 ? 0 : 1;
} catch (const std::exception &error) {
    std::fprintf(stderr, "Uncaught exception: %s\n", error.what());
    return 1;
}

QString captureError(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.getMessage();
    }
    return "no error";
}

TestDirectory::TestDirectory(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    createDirectory(getPath());
    for (const auto &[name, content] : files)
        writeFile(name, content);
}

QString TestDirectory::getPath(const QString &name) const
{
    return QDir::cleanPath(m_directory.getPath("my café/" + name));
}

QString TestDirectory::writeFile(const QString &name, const QByteArray &content) const
{
    writeScratchFile(getPath(name), content);
    return getPath(name);
}

void TestDirectory::replaceText(const QString &name, const QByteArray &oldText,
                                const QByteArray &newText) const
{
    QByteArray content = readFile(getPath(name));
    if (!content.contains(oldText))
        qFatal("%s does not contain %s", qPrintable(name), oldText.constData());
    writeFile(name, content.replace(content.indexOf(oldText), oldText.size(), newText));
}

void TestDirectory::runGit(const QStringList &arguments) const
{
    runTool({.arguments = QStringList{"git", "-c", "user.name=test", "-c",
                                      "user.email=test@example.com", "-c", "commit.gpgsign=false"} +
                          arguments,
             .workingDirectory = getPath()},
            "git", {});
}

void TestDirectory::commitAll() const
{
    runGit({"init", "--quiet"});
    runGit({"add", "--all"});
    runGit({"commit", "--quiet", "--message=test"});
}

void TestDirectory::copyExample(const QString &name) const
{
    copyProject(getExampleDirectory(name), getPath());
}

} // namespace faultline::testing
