#include "languages/TestIds.h"

#include <QRegularExpression>

namespace faultline {

namespace {

// pytest writes tests/test_a.py::TestB as the class tests.test_a.TestB.
QString buildPytestNodeId(const QString &className, const QString &name, const QString &file)
{
    static const QRegularExpression testModule("test_.*|.*_test");
    static const QRegularExpression capitalizedName("[A-Z].*");
    // QStringList::indexOf and lastIndexOf require the pattern to match a complete element.
    const QStringList parts = className.split('.');
    const QStringList path = file.endsWith(".py") ? file.chopped(3).split('/') : QStringList();
    qsizetype modulePartCount = parts.lastIndexOf(testModule) + 1;
    // For an inherited test, `file` is the file of the base class.
    if (!path.isEmpty() && parts.mid(0, path.size()) == path)
        modulePartCount = path.size();
    else if (modulePartCount == 0)
        modulePartCount =
            parts.indexOf(capitalizedName) < 0 ? parts.size() : parts.indexOf(capitalizedName);
    const QString module =
        modulePartCount > 0 ? parts.first(modulePartCount).join('/') + ".py" : file;
    QStringList id = QStringList{module} + parts.sliced(modulePartCount) + QStringList{name};
    id.removeAll(QString());
    return id.join("::");
}

} // namespace

QString stripTestParameters(const QString &id)
{
    // GoogleTest puts an instance before the suite, a type after it, and a value after the name.
    static const QRegularExpression googleTestPattern(
        R"(^(?:.+/)?([A-Za-z_]\w*)(?:/\d+)?\.(\w+)(?:/\w+)?$)");
    if (id.contains(".py::") || id.section('[', 0, 0).contains('#'))
        return id.section('[', 0, 0);
    const QRegularExpressionMatch match = googleTestPattern.match(id);
    return match.hasMatch() ? match.captured(1) + '.' + match.captured(2) : id;
}

QString getTestGroup(const QString &id)
{
    const QString baseId = stripTestParameters(id);
    for (const char *separator : {"#", "::", "."}) {
        if (baseId.contains(separator))
            return baseId.left(baseId.lastIndexOf(separator));
    }
    return baseId;
}

QStringList getEnclosingScopes(const QString &id)
{
    static const QRegularExpression separator("::|[.$]");
    const QString group = getTestGroup(id);
    if (id.section("::", 0, 0).endsWith(".py"))
        return (id.contains("::") ? group : id).split("::");
    return group == id ? QStringList() : group.split(separator);
}

QString buildJUnitId(const QString &className, const QString &method)
{
    static const QRegularExpression invocationPattern(
        R"(^([\w$]+)[({][^()]*[)}] ?(\[\d+\].*)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return className + '#' + QString(method).replace(invocationPattern, "\\1");
}

bool isJUnitClassName(const QString &className)
{
    static const QRegularExpression pattern(R"(^([\w$]+\.)*\p{Lu}[\w$]*$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return className.contains(pattern);
}

bool referencesJUnitSources(std::string_view report)
{
    return report.contains(".java\"") || report.contains(".kt\"");
}

std::optional<QString> findPytestNodeId(const QString &suite, const QString &className,
                                        const QString &name, const QString &file)
{
    if (!className.isEmpty() && (suite == "pytest" || file.endsWith(".py")))
        return buildPytestNodeId(className, name, file);
    if (className.endsWith(".py") || className.contains(".py::"))
        return className + "::" + name;
    return std::nullopt;
}

} // namespace faultline
