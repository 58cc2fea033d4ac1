#include "formats/results/RunnerFilters.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <QMap>
#include <QRegularExpression>

namespace faultline {

namespace {

QStringList replaceInNames(QStringList tests, const char *pattern, const QString &replacement)
{
    return tests.replaceInStrings(QRegularExpression(pattern), replacement);
}

QStringList buildCTestFilter(const QStringList &tests)
{
    const QString pattern =
        "^(" + replaceInNames(tests, R"(([\\^$.|?*+()\[\]]))", "\\\\1").join('|') + ")$";
    // CTest runs no tests if the compiled regular expression exceeds its size limit. Each name and
    // each escape adds nodes to it.
    constexpr qsizetype maxCompiledSize = 32'000;
    if (pattern.toUtf8().size() + 7 * (tests.size() + pattern.count('\\')) > maxCompiledSize)
        throw Error(Tr::tr("The filter exceeds CTest's size limit for regular expressions. Use "
                           "“faultline run” or a test list."));
    return {"--no-tests=error", "-R", pattern};
}

// GoogleTest filters have no escape syntax, so special characters become the wildcard '?'.
QStringList buildGoogleTestFilter(const QStringList &tests)
{
    return {"--gtest_filter=" + replaceInNames(tests, "[-:*]", "?").join(':')};
}

QStringList buildCatchFilter(const QStringList &tests)
{
    return {replaceInNames(tests, R"(([\\,\[\]"*]|^[~-]|(?<=^exclude):))", "\\\\1").join(',')};
}

QStringList buildQtTestFilter(const QStringList &tests)
{
    static const QRegularExpression functionPattern(R"(^(?:\w+(?:::|#|\.))*(\w+)$)");
    QStringList names;
    for (const QString &test : tests) {
        names << functionPattern.match(test).captured(1);
        if (names.last().isEmpty())
            throw Error(Tr::tr("“%1” is not a valid test name for %2.").arg(test, "Qt Test"));
    }
    names.removeDuplicates();
    return names;
}

// Prefixes "./" to a path that starts with '-' or '@', so that it is not parsed as an option.
QStringList buildPytestFilter(const QStringList &tests)
{
    return replaceInNames(tests, "^([-@])", "./\\1");
}

// Maps each class name to its method patterns. A test id with a display name or without a method
// name matches the entire class.
QMap<QString, QStringList> groupJavaMethods(const QStringList &tests, const QString &runner)
{
    static const QRegularExpression idPattern(R"(^([\w.$]+)(?:#(?:([\w$]+)(\[.*\])?|.*))?$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    QMap<QString, QStringList> classes;
    for (const QString &test : tests) {
        const QRegularExpressionMatch match = idPattern.match(test);
        if (!match.hasMatch())
            throw Error(Tr::tr("“%1” is not a valid test name for %2.").arg(test, runner));
        classes[match.captured(1)]
            << match.captured(2) +
                   (match.capturedLength(2) == 0 || match.capturedLength(3) > 0 ? "*" : "");
    }
    for (QStringList &methods : classes)
        methods.removeDuplicates();
    return classes;
}

QStringList buildMavenFilter(const QStringList &tests)
{
    QStringList patterns;
    const auto classes = groupJavaMethods(tests, "Maven");
    for (const auto &[name, methods] : classes.asKeyValueRange())
        patterns << (methods.contains("*") ? name : name + '#' + methods.join('+'));
    return {"-Dtest=" + patterns.join(',')};
}

QStringList buildGradleFilter(const QStringList &tests)
{
    QStringList arguments;
    const auto classes = groupJavaMethods(tests, "Gradle");
    for (const auto &[name, methods] : classes.asKeyValueRange()) {
        for (const QString &method : methods)
            arguments << "--tests=" + name + '.' + method;
    }
    return arguments;
}

} // namespace

const std::vector<RunnerFilter> &getRunnerFilters()
{
    static const std::vector<RunnerFilter> filters{
        {"ctest", "CTest", buildCTestFilter},    {"gtest", "GoogleTest", buildGoogleTestFilter},
        {"catch2", "Catch2", buildCatchFilter},  {"qttest", "Qt Test", buildQtTestFilter},
        {"pytest", "pytest", buildPytestFilter}, {"maven", "Maven", buildMavenFilter},
        {"gradle", "Gradle", buildGradleFilter}};
    return filters;
}

QStringList getRunnerFilterIds()
{
    QStringList ids;
    for (const RunnerFilter &filter : getRunnerFilters())
        ids << filter.id;
    return ids;
}

QByteArray writeRunnerFilter(const QString &id, const QStringList &tests)
{
    const qsizetype index = getRunnerFilterIds().indexOf(id);
    if (index < 0)
        throw InternalError(QString("writeRunnerFilter: unknown filter id \"%1\"").arg(id));
    const RunnerFilter &filter = getRunnerFilters()[index];
    if (const QStringList multilineNames = tests.filter("\n"); !multilineNames.isEmpty())
        throw Error(Tr::tr("“%1” is not a valid test name for %2.")
                        .arg(multilineNames.first(), filter.title));
    return tests.isEmpty() ? QByteArray() : filter.buildArguments(tests).join('\n').toUtf8() + '\n';
}

} // namespace faultline
