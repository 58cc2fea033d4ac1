#include "model/config/SandboxLayout.h"

#include "core/FileTree.h"

#include <QDir>

namespace faultline {

namespace {

// A path starts after a delimiter, or after an option such as -I, and not inside another path.
QRegularExpression buildPathPattern(const QString &directory)
{
    const QString delimiters = R"(\s:;,="'`()<>\[\]‘’)";
    return QRegularExpression(QString(R"((?:^|(?<=[%1])|(?<=file://)|(?<=\x1b\[K))(?:-\w+|@)?\K)"
                                      R"(%2((?:/[^%1]*)?)(?![^%1]))")
                                  .arg(delimiters, QRegularExpression::escape(directory)));
}

QString replaceMatches(const QString &text, const QRegularExpression &pattern,
                       const auto &getReplacement)
{
    QString result;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.sliced(offset, match.capturedStart() - offset) + getReplacement(match);
        offset = match.capturedEnd();
    }
    return result + text.sliced(offset);
}

} // namespace

SandboxLayout::SandboxLayout(SandboxMode mode, QString topDirectory, QString projectDirectory,
                             QString workspaceDirectory)
    : m_mode(mode), m_topDirectory(std::move(topDirectory)),
      m_projectDirectory(std::move(projectDirectory)),
      m_workspaceDirectory(std::move(workspaceDirectory)),
      m_projectPath(buildPathPattern(m_projectDirectory))
{
}

QString SandboxLayout::getOriginalPath(const QString &path) const
{
    return isUnder(path, m_topDirectory)
               ? m_workspaceDirectory + "/original" + path.sliced(m_topDirectory.size())
               : path;
}

bool SandboxLayout::isPassedThrough(const QString &projectPath) const
{
    return std::ranges::any_of(m_passThroughPaths,
                               [&](const QString &root) { return isUnder(projectPath, root); });
}

QString SandboxLayout::toHostPath(const QString &sandboxPath) const
{
    const QString path = QDir::cleanPath(sandboxPath);
    if (const QString original = getOriginalPath(m_topDirectory); isUnder(path, original))
        return m_topDirectory + path.sliced(original.size());
    if (m_mode != SandboxMode::Namespace)
        return sandboxPath;
    if (isUnder(path, m_projectDirectory) && !isPassedThrough(path))
        return getTreeDirectory() + path;
    return sandboxPath;
}

QString SandboxLayout::toSandboxText(QString text) const
{
    if (m_mode == SandboxMode::Namespace)
        return toProjectText(std::move(text));
    if (!text.contains(m_projectDirectory))
        return text;
    return replaceMatches(text, m_projectPath, [this](const QRegularExpressionMatch &match) {
        return isPassedThrough(match.captured()) ? match.captured()
                                                 : getTreeDirectory() + match.captured();
    });
}

QString SandboxLayout::toProjectText(QString text) const
{
    return text.replace(getTreeDirectory() + '/', "/");
}

QString SandboxLayout::toRelativeText(const QString &text) const
{
    return replaceMatches(
        toProjectText(text), m_projectPath, [](const QRegularExpressionMatch &match) {
            return match.capturedLength(1) > 0 ? match.captured(1).sliced(1) : match.captured();
        });
}

QStringList SandboxLayout::findProjectPaths(const QString &text) const
{
    QStringList paths;
    for (const QRegularExpressionMatch &match : m_projectPath.globalMatch(text))
        paths << match.captured();
    return paths;
}

} // namespace faultline
