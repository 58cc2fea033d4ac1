#pragma once

#include "core/Error.h"
#include "core/TemporaryDirectory.h"

#include <QTest>

#include <functional>
#include <map>

namespace faultline::testing {

bool registerTest(const char *name, QObject *(*factory)()) noexcept;

// Runs the test class named by `arguments[1]`, or all classes if it is absent. Returns the exit
// code.
int runRegisteredTests(QStringList arguments);

// Returns the message of the Error that `action` throws, or "no error".
QString captureError(const std::function<void()> &action);

// A temporary directory that is removed on destruction. Its path contains a space and a non-ASCII
// character, as real paths do.
class TestDirectory
{
public:
    TestDirectory(std::initializer_list<std::pair<QString, QByteArray>> files = {});

    QString getPath(const QString &name = {}) const;
    QString writeFile(const QString &name, const QByteArray &content) const;
    // Replaces the first occurrence of `oldText` in the file `name`. Aborts if there is none.
    void replaceText(const QString &name, const QByteArray &oldText,
                     const QByteArray &newText) const;
    void runGit(const QStringList &arguments) const;
    void commitAll() const;
    void copyExample(const QString &name) const;

private:
    TemporaryDirectory m_directory;
};

} // namespace faultline::testing

#define FAULTLINE_TEST(Class)                                                                      \
    [[maybe_unused]] const bool registered##Class =                                                \
        faultline::testing::registerTest(#Class, []() -> QObject * { return new (Class); })

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString actualText = (text);                                                         \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                               \
    } while (false)
