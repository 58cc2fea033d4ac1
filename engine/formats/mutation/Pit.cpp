#include "core/Tr.h"
#include "formats/common/XmlReader.h"
#include "formats/external/ExternalReportReaders.h"
#include "formats/external/TestNames.h"
#include "languages/TestIds.h"

#include <QRegularExpression>

namespace faultline {

namespace {

// Converts a PIT test name to a test id. `name` is "a.B.adds(a.B)" (JUnit 4) or
// "a.B.[engine:junit-jupiter]/[class:a.B]/[method:adds()]".
QString parseTestId(const QString &name)
{
    static const QRegularExpression segmentPattern(R"(\[([\w-]+):([^\]]*)\])");
    static const QRegularExpression junit4Pattern(
        R"(^([^(\[]+)\.([^.(\[]+(?:\[.*\])?)(?:\([^()]*\))?$)");
    if (!name.contains("[engine:")) {
        const QRegularExpressionMatch match = junit4Pattern.match(name);
        // A class name without a method denotes a failure in the class setup.
        return match.hasMatch() && (name.endsWith(')') || !match.captured(2).front().isUpper())
                   ? buildJUnitId(match.captured(1), match.captured(2))
                   : name;
    }
    QString className;
    QString method;
    for (const QRegularExpressionMatch &match : segmentPattern.globalMatch(name)) {
        const QString kind = match.captured(1);
        const QString value =
            QString::fromUtf8(QByteArray::fromPercentEncoding(match.captured(2).toUtf8()));
        if (kind == "class" || kind == "runner")
            className = value;
        else if (kind == "nested-class")
            className += '$' + value;
        else if (QStringList{"method", "test", "test-template", "test-factory"}.contains(kind))
            method = value.left(value.lastIndexOf('('));
    }
    if (className.isEmpty())
        return name;
    return method.isEmpty() ? className : buildJUnitId(className, method);
}

void readMutation(XmlReader &xml, ExternalReport &report)
{
    ExternalReport::Mutant mutant{.isDetected = xml.getAttribute("detected") == "true" &&
                                                xml.getAttribute("status") != "NON_VIABLE"};
    QString package;
    xml.forEachDescendant([&] {
        const QString field = xml.getName().toString();
        const QString text = xml.readText().trimmed();
        if (field == "sourceFile") {
            mutant.path = text;
        } else if (field == "mutatedClass") {
            package = text.left(text.lastIndexOf('.') + 1).replace('.', '/');
        } else if (field == "lineNumber") {
            mutant.line = xml.parseLineNumber(text);
        } else if (field == "mutator") {
            mutant.change = text.section('.', -1);
        } else if (field.endsWith("Test") || field.endsWith("Tests")) {
            mutant.hasAllKillers = mutant.hasAllKillers || field == "killingTests";
            for (const QString &name : text.split('|', Qt::SkipEmptyParts)) {
                const Index test = report.findOrAddTest({parseTestId(name.trimmed())});
                if (field.startsWith("killing"))
                    mutant.killers.push_back(test);
            }
        }
    });
    if (mutant.path.isEmpty())
        throw xml.makeError(Tr::tr("This entry has no file path."));
    mutant.path.prepend(package);
    if (!mutant.hasAllKillers && !mutant.killers.empty())
        report.fullKillMatrixHint = Tr::tr("Run PIT with -DfullMutationMatrix=true "
                                           "-DoutputFormats=XML to record them all.");
    report.addMutant(mutant);
}

} // namespace

void readPit(const ExternalReportFile &file, ExternalReport &report)
{
    XmlReader xml(file);
    xml.forEachDescendant([&] {
        if (xml.hasName(u"mutation"))
            readMutation(xml, report);
    });
    xml.readToEnd();
}

} // namespace faultline
