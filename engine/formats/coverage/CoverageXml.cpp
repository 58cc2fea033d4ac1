#include "core/Tr.h"
#include "core/Values.h"
#include "formats/common/XmlReader.h"
#include "formats/external/ExternalReportReaders.h"

#include <QDir>

namespace faultline {

namespace {

bool isCovered(const XmlReader &xml, const char *attribute)
{
    const QString text = xml.getAttribute(attribute);
    if (const std::optional<double> count = parseNumber(text))
        return *count != 0;
    throw xml.makeError(Tr::tr("“%1” is not a count.").arg(text.left(80)));
}

// Returns "Class.method" plus the signature. The package is omitted because the file path contains
// it.
QString formatMethodName(const QString &className, const XmlReader &xml,
                         const char *signatureAttribute)
{
    return className.section('/', -1) + '.' + xml.getAttribute("name") +
           xml.getAttribute(signatureAttribute);
}

void readCoberturaClass(XmlReader &xml, ExternalReport &report, Index test, Index fileIndex)
{
    const QString className = xml.getAttribute("name");
    const auto readLine = [&] {
        if (!xml.hasName(u"line"))
            return false;
        const bool wasExecuted = isCovered(xml, "hits");
        report.addLine(test, fileIndex, xml.getLineAttribute("number"), wasExecuted);
        return wasExecuted;
    };
    xml.forEachDescendant([&] {
        if (!xml.hasName(u"method")) {
            readLine();
            return;
        }
        const QString name = formatMethodName(className, xml, "signature");
        bool wasExecuted = false;
        xml.forEachDescendant([&] { wasExecuted = readLine() || wasExecuted; });
        report.addFunction(test, fileIndex, name, wasExecuted);
    });
}

void readJaCoCoClass(XmlReader &xml, ExternalReport &report, Index test, Index fileIndex)
{
    const QString className = xml.getAttribute("name");
    xml.forEachDescendant([&] {
        if (!xml.hasName(u"method"))
            return;
        const QString name = formatMethodName(className, xml, "desc");
        xml.forEachDescendant([&] {
            if (xml.getAttribute("type") == "METHOD")
                report.addFunction(test, fileIndex, name, isCovered(xml, "covered"));
        });
    });
}

} // namespace

void readCobertura(const ExternalReportFile &file, ExternalReport &report, const QString &test)
{
    XmlReader xml(file);
    const Index testIndex = report.findOrAddTest({test});
    QStringList sourceRoots;
    xml.forEachDescendant([&] {
        if (xml.hasName(u"source")) {
            sourceRoots << xml.readText().trimmed();
        } else if (xml.hasName(u"class")) {
            const QString path = xml.getAttribute("filename");
            if (path.isEmpty())
                throw xml.makeError(Tr::tr("This entry has no file path."));
            // With several source roots, the report does not specify which one `path` is relative
            // to.
            const bool hasSingleRoot =
                sourceRoots.size() == 1 && !sourceRoots[0].isEmpty() && !path.contains(':');
            readCoberturaClass(
                xml, report, testIndex,
                report.findOrAddFile(hasSingleRoot ? QDir(sourceRoots[0]).filePath(path) : path));
        }
    });
    xml.readToEnd();
}

void readJaCoCo(const ExternalReportFile &file, ExternalReport &report, const QString &test)
{
    XmlReader xml(file);
    const Index testIndex = report.findOrAddTest({test});
    QString package;
    const auto addSourceFile = [&](const char *attribute) {
        return report.findOrAddFile((package.isEmpty() ? package : package + '/') +
                                    xml.getAttribute(attribute));
    };
    xml.forEachDescendant([&] {
        if (xml.hasName(u"package")) {
            package = xml.getAttribute("name");
        } else if (xml.hasName(u"class")) {
            readJaCoCoClass(xml, report, testIndex, addSourceFile("sourcefilename"));
        } else if (xml.hasName(u"sourcefile")) {
            const Index fileIndex = addSourceFile("name");
            xml.forEachDescendant([&] {
                if (xml.hasName(u"line"))
                    report.addLine(testIndex, fileIndex, xml.getLineAttribute("nr"),
                                   isCovered(xml, "ci"));
            });
        }
    });
    xml.readToEnd();
}

} // namespace faultline
