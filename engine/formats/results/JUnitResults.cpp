#include "core/Tr.h"
#include "core/Values.h"
#include "formats/common/XmlReader.h"
#include "formats/external/ExternalReportReaders.h"
#include "languages/TestIds.h"

namespace faultline {

namespace {

// JUnit XML does not identify its producer, so the dialect is inferred from attribute conventions.
ExternalTestName parseTestName(const XmlReader &xml, const QString &rootName, const QString &suite)
{
    const QString name = xml.getAttribute("name");
    if (name.trimmed().isEmpty())
        throw xml.makeError(Tr::tr("This test has no name."));
    const QString className = xml.getAttribute("classname");
    const QString file = xml.getAttribute("file").replace('\\', '/');
    if (className == name || (className.isEmpty() && (suite == "pytest" || suite == "faultline")))
        return {name};
    if (const auto id = findPytestNodeId(suite, className, name, file))
        return {*id};
    const QString group = className.isEmpty() ? suite : className;
    const bool isNative = QStringList{"run", "notrun"}.contains(xml.getAttribute("status"));
    if (isNative && (rootName == "AllTests" || (className == suite && !name.contains(' '))))
        return {group + '.' + name};
    // Catch2 adds a case's sections to its name.
    if (isNative || className.endsWith(".global") || group.isEmpty())
        return {name, name.section('/', 0, 0)};
    if (isJUnitClassName(className))
        return {buildJUnitId(className, name), buildJUnitId(className, name.section('[', 0, 0))};
    return {group + '.' + name};
}

std::optional<double> parseSeconds(const XmlReader &xml)
{
    const QString text = xml.getAttribute("time").trimmed();
    if (text.isEmpty() || text == "NaN")
        return std::nullopt;
    const std::optional<double> seconds = parseNumber(text);
    if (!seconds || *seconds > 1e9)
        throw xml.makeError(Tr::tr("“%1” is not a time in seconds.").arg(text.left(80)));
    // A negative duration results from a system clock adjustment and is ignored.
    return *seconds < 0 ? std::nullopt : seconds;
}

Outcome readOutcome(XmlReader &xml)
{
    static const QHash<QString, Outcome> outcomeByKeyword{
        {"notrun", Outcome::Skipped},   {"disabled", Outcome::Skipped},
        {"skipped", Outcome::Skipped},  {"suppressed", Outcome::Skipped},
        {"fail", Outcome::Failed},      {"failed", Outcome::Failed},
        {"failure", Outcome::Failed},   {"rerunFailure", Outcome::Failed},
        {"error", Outcome::Error},      {"flakyFailure", Outcome::Flaky},
        {"flakyError", Outcome::Flaky}, {"rerunError", Outcome::Failed}};
    // CTest reports tests with these messages as skipped, although they make the CTest run fail.
    static const QStringList startFailureMessages{
        "Unable to find executable", "Required Files Missing", "Fixture dependency failed"};
    ExternalReport::Test result;
    for (const char *attribute : {"status", "result"})
        result.addResult(outcomeByKeyword.value(xml.getAttribute(attribute), Outcome::NotRun), {});
    xml.forEachDescendant([&] {
        result.addResult(xml.hasName(u"skipped") &&
                                 startFailureMessages.contains(xml.getAttribute("message"))
                             ? Outcome::Error
                             : outcomeByKeyword.value(xml.getName().toString(), Outcome::NotRun),
                         {});
        xml.skipElement();
    });
    return result.outcome == Outcome::NotRun ? Outcome::Passed : result.outcome;
}

void readSuite(XmlReader &xml, ExternalReport &report, const QString &rootName)
{
    const QString suite = xml.getAttribute("name");
    xml.forEachDescendant([&] {
        if (xml.hasName(u"testsuite")) {
            readSuite(xml, report, rootName);
        } else if (xml.hasName(u"testcase")) {
            const Index test = report.findOrAddTest(parseTestName(xml, rootName, suite));
            const std::optional<double> seconds = parseSeconds(xml);
            report.tests[test].addResult(readOutcome(xml), seconds);
        }
    });
}

} // namespace

void readJUnitResults(const ExternalReportFile &file, ExternalReport &report)
{
    XmlReader xml(file);
    readSuite(xml, report, xml.getAttribute("name"));
    xml.readToEnd();
}

} // namespace faultline
