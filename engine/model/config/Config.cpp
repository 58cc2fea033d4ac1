#include "model/config/Config.h"

#include <QHash>
#include <QRegularExpression>

namespace faultline {

namespace {

Hash hashFields(const QStringList &fields)
{
    return hashBytes(fields.join(QChar::Null).toStdString());
}

} // namespace

Hash CommandTest::computeDefinitionHash() const
{
    return hashFields({command, input, inputFile,
                       expectedOutput ? '=' + *expectedOutput : QString(), expectedFile,
                       QString::number(exitStatus), QString::number(timeout)});
}

Hash Config::computeBuildDefinitionHash() const
{
    return hashFields(QStringList{getRunnerIds()[int(runner)], build, python,
                                  getJavaBuildIds()[int(javaBuild)], cmakeOptions.join('\n'),
                                  pytestOptions.join('\n'), buildOptions.join('\n'),
                                  classPath.join('\n'), javaOptions.join('\n')});
}

const QStringList &getRunnerIds()
{
    static const QStringList ids{"ctest", "commands", "pytest", "junit"};
    return ids;
}

const QStringList &getJavaBuildIds()
{
    static const QStringList ids{"maven", "gradle", "javac"};
    return ids;
}

bool matchesAnyPattern(const QString &text, const QStringList &patterns)
{
    thread_local QHash<QString, QRegularExpression> regexCache;
    return std::ranges::any_of(patterns, [&](const QString &pattern) {
        // Qt's wildcard conversion would parse the brackets in a parameterized test id as a
        // character class.
        if (!regexCache.contains(pattern))
            regexCache[pattern].setPattern(
                QRegularExpression::anchoredPattern(QRegularExpression::escape(pattern)
                                                        .replace("\\*\\*\\/", "(.*/)?")
                                                        .replace("\\*", ".*")
                                                        .replace("\\?", ".") +
                                                    (pattern.endsWith('/') ? ".*" : "(/.*)?")));
        return text.contains(regexCache[pattern]);
    });
}

} // namespace faultline
