#include "runners/junit/Surefire.h"

#include "core/Files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace faultline::junit {

namespace {

// Returns the text of each element of the POM at `path`, keyed by element path. Skips profiles and
// all plugins except Surefire.
QMultiMap<QString, QString> readPom(const QString &path)
{
    QMultiMap<QString, QString> values;
    QMultiMap<QString, QString> pluginValues;
    QStringList openElements;
    QXmlStreamReader xml(QFile::exists(path) ? readFile(path) : QByteArray());
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement())
            openElements << xml.name().toString();
        const qsizetype pluginDepth = openElements.indexOf("plugin");
        if (xml.isCharacters() && !xml.isWhitespace() && !openElements.contains("profiles"))
            (pluginDepth < 0 ? values : pluginValues)
                .insert(openElements.mid(std::max<qsizetype>(pluginDepth, 0) + 1).join('/'),
                        xml.text().trimmed().toString());
        if (xml.isEndElement() && openElements.takeLast() == "plugin") {
            if (pluginValues.contains("artifactId", "maven-surefire-plugin"))
                values += pluginValues;
            pluginValues.clear();
        }
    }
    return values;
}

// Converts `fileGlobs`, such as "**/*Test.java", to a regular expression for class names.
QString buildClassNamePattern(const QStringList &fileGlobs)
{
    static const QRegularExpression suffix(R"(\.(java|class)$)");
    QStringList patterns;
    for (QString fileGlob : fileGlobs)
        patterns << QRegularExpression::escape(fileGlob.remove(suffix))
                        .replace("\\*\\*\\/", "(.+\\.)?")
                        .replace("\\*\\*", ".+")
                        .replace("\\*", "[^.$]*")
                        .replace("\\/", "\\.");
    return "(.+\\.)?(" + patterns.join('|') + ")";
}

} // namespace

void applySurefireSettings(JavaModule &module, const QString &root)
{
    QMultiMap<QString, QString> values;
    for (QString directory = module.directory; directory.startsWith(root);
         directory = QFileInfo(directory).path()) {
        const QMultiMap<QString, QString> pom = readPom(directory + "/pom.xml");
        const QStringList overriddenKeys = values.uniqueKeys();
        for (const auto &[key, value] : pom.asKeyValueRange()) {
            if (!overriddenKeys.contains(key))
                values.insert(key, value);
        }
    }
    values.replace("properties/basedir", module.directory);
    values.replace("properties/project.basedir", module.directory);
    values.replace("properties/project.build.directory", module.directory + "/target");
    const auto expandProperties = [&](QString text) {
        static const QRegularExpression property(R"([$@]\{([^}]*)\})");
        for (int iteration = 0; iteration < 100 && text.contains(property); ++iteration) {
            const QRegularExpressionMatch match = property.match(text);
            text.replace(match.capturedStart(), match.capturedLength(),
                         values.value("properties/" + match.captured(1)));
        }
        return text;
    };

    const QStringList includes = values.values("configuration/includes/include");
    const QStringList excludes = values.values("configuration/excludes/exclude");
    module.testPattern =
        (excludes.isEmpty() ? QString() : "(?!" + buildClassNamePattern(excludes) + "$)") +
        buildClassNamePattern(
            includes.isEmpty() ? QStringList{"Test*", "*Test", "*Tests", "*TestCase"} : includes);
    module.javaOptions = QStringList{"-Dbasedir=" + module.directory} +
                         QProcess::splitCommand(expandProperties(values.value(
                             "configuration/argLine", values.value("properties/argLine"))));
    for (const auto &[key, value] : std::as_const(values).asKeyValueRange()) {
        if (key.startsWith("configuration/systemPropertyVariables/"))
            module.javaOptions << QString("-D%1=%2").arg(key.section('/', 2),
                                                         expandProperties(value));
    }
}

} // namespace faultline::junit
