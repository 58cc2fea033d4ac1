#include "formats/ExternalReportFormat.h"

#include "core/Tr.h"
#include "formats/common/LazyJsonValue.h"
#include "formats/common/XmlReader.h"
#include "formats/external/ExternalReportReaders.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {

namespace {

using Id = ExternalReportFormat::Id;

enum class Syntax { Other, Xml, Json, Lcov, Sqlite };

template<void (*readReport)(const ExternalReportFile &, ExternalReport &)>
void readIgnoringTestName(const ExternalReportFile &file, ExternalReport &report,
                          const QString & /*test*/)
{
    readReport(file, report);
}

ExternalReportFormat getFormat(Id id)
{
    using enum ReportContent;
    const QString filePerTestHint =
        Tr::tr("Run each test alone, write a report for each that is named after the test, and "
               "import the report directory.");
    const std::array<ExternalReportFormat, 8> formats{
        {{Id::JUnit, "JUnit XML", {Results}, readIgnoringTestName<readJUnitResults>},
         {Id::Lcov,
          "LCOV",
          {Coverage},
          readLcov,
          Tr::tr("Run each test alone, between “lcov --zerocounters” and “lcov --capture "
                 "--test-name NAME”, and import the directory of those files.")},
         {Id::CoveragePy,
          "coverage.py",
          {Coverage},
          readCoveragePy,
          Tr::tr("Run pytest with --cov --cov-context=test, or set dynamic_context = "
                 "test_function in .coveragerc.")},
         {Id::Cobertura, "Cobertura XML", {Coverage}, readCobertura, filePerTestHint},
         {Id::JaCoCo, "JaCoCo XML", {Coverage}, readJaCoCo, filePerTestHint},
         {Id::Testwise,
          "Teamscale testwise JSON",
          {Coverage, Results},
          readIgnoringTestName<readTestwise>},
         {Id::Pit, "PIT XML", {Mutants}, readIgnoringTestName<readPit>},
         {Id::Stryker, "Stryker JSON", {Mutants}, readIgnoringTestName<readStryker>}}};
    return *std::ranges::find(formats, id, &ExternalReportFormat::id);
}

Syntax detectSyntax(const ExternalReportFile &file)
{
    static const QRegularExpression prefixPattern(
        R"(^\s*+(?:(<(?:\?xml|!(?!(?i)doctype html)|testsuite|coverage|report|mutations))|)"
        R"((\{\s*["}]|\[\s*[\[{])|((?:#.*\s++)*+(?:TN|SF):)|(SQLite format 3)))");
    const std::string_view prefix = file.getBytes().substr(0, 4096);
    const QRegularExpressionMatch match =
        prefixPattern.match(QString::fromLatin1(QByteArrayView(prefix)));
    return match.hasMatch() ? Syntax(match.lastCapturedIndex()) : Syntax::Other;
}

std::optional<Id> detectXmlFormat(const ExternalReportFile &file)
{
    static const QHash<QString, Id> formatByRootElement{{"testsuites", Id::JUnit},
                                                        {"testsuite", Id::JUnit},
                                                        {"coverage", Id::Cobertura},
                                                        {"report", Id::JaCoCo},
                                                        {"mutations", Id::Pit}};
    const XmlReader xml(file);
    const auto root = formatByRootElement.constFind(xml.getName().toString());
    // Clover XML has the same root element as Cobertura XML, but with a "generated" attribute.
    return root == formatByRootElement.cend() || !xml.getAttribute("generated").isEmpty()
               ? std::nullopt
               : std::optional(*root);
}

std::optional<Id> detectJsonFormat(const ExternalReportFile &file)
{
    const LazyJsonValue root(file);
    if (root.findMember("schemaVersion") && root.findMember("files"))
        return Id::Stryker;
    return root.findMember("tests") && file.getBytes().contains("\"uniformPath\"")
               ? std::optional(Id::Testwise)
               : std::nullopt;
}

} // namespace

std::optional<ExternalReportFormat> detectReportFormat(const ExternalReportFile &file)
{
    std::optional<Id> id;
    switch (detectSyntax(file)) {
    case Syntax::Xml:
        id = detectXmlFormat(file);
        break;
    case Syntax::Json:
        id = detectJsonFormat(file);
        break;
    case Syntax::Lcov:
        id = Id::Lcov;
        break;
    case Syntax::Sqlite:
        id = Id::CoveragePy;
        break;
    case Syntax::Other:
        break;
    }
    return id ? std::optional(getFormat(*id)) : std::nullopt;
}

bool hasReportSuffix(const QString &path)
{
    return QStringList{"xml", "json", "info", "lcov"}.contains(QFileInfo(path).suffix(),
                                                               Qt::CaseInsensitive);
}

bool isExternalReportInput(const QString &path)
{
    const QFileInfo info(path);
    return info.isDir() || hasReportSuffix(path) ||
           (info.isFile() && detectSyntax(ExternalReportFile(path)) != Syntax::Other);
}

} // namespace faultline
