#include "formats/results/JUnitXml.h"

#include "core/Tr.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace faultline {

namespace {

// Removes ANSI color sequences and the control characters that XML forbids.
QString removeControlCharacters(QString text)
{
    static const QRegularExpression controlPattern(
        R"(\x1b\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.remove(controlPattern);
}

void writeTest(QXmlStreamWriter &xml, const RunRecord::TestEntry &entry)
{
    static const QRegularExpression qualifiedNamePattern(
        R"(^([^\[\s]+)(?:#|::|\.)([^\[\s.]+(?:\[.*\])?)$)");
    const QRegularExpressionMatch match = qualifiedNamePattern.match(entry.test);
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname",
                       removeControlCharacters(match.hasMatch() ? match.captured(1) : QString()));
    xml.writeAttribute("name",
                       removeControlCharacters(match.hasMatch() ? match.captured(2) : entry.test));
    xml.writeAttribute("time", QString::number(entry.duration.value_or(0), 'f', 6));
    if (entry.outcome != Outcome::Passed) {
        const QString message = removeControlCharacters(
            entry.outcome == Outcome::NotRun ? Tr::tr("not run, still pending") : entry.message);
        xml.writeStartElement(entry.outcome == Outcome::Failed  ? "failure"
                              : entry.outcome == Outcome::Error ? "error"
                              : entry.outcome == Outcome::Flaky ? "flakyFailure"
                                                                : "skipped");
        xml.writeAttribute("message", message.section('\n', 0, 0));
        xml.writeCharacters(message);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray writeJUnitXml(const RunRecord &run)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char *element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "faultline");
        xml.writeAttribute("tests", QString::number(run.entries.size()));
        xml.writeAttribute("failures", QString::number(run.countOutcome(Outcome::Failed)));
        xml.writeAttribute("errors", QString::number(run.countOutcome(Outcome::Error)));
        xml.writeAttribute("skipped", QString::number(run.countOutcome(Outcome::Skipped) +
                                                      run.countOutcome(Outcome::NotRun)));
        xml.writeAttribute("time", QString::number(run.seconds, 'f', 3));
    }
    for (const RunRecord::TestEntry &entry : run.entries)
        writeTest(xml, entry);
    xml.writeEndDocument();
    return bytes;
}

} // namespace faultline
