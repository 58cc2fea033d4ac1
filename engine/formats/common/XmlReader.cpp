#include "formats/common/XmlReader.h"

#include "core/Tr.h"

namespace faultline {

XmlReader::XmlReader(const ExternalReportFile &file) : m_fileName(file.getName())
{
    // Skip whitespace before the XML declaration: some scripts emit it, but XML forbids it.
    const std::string_view bytes = file.getBytes();
    const size_t start = std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size());
    m_leadingLineCount = std::ranges::count(bytes.substr(0, start), '\n');
    m_buffer.setData(
        QByteArray::fromRawData(bytes.data() + start, qsizetype(bytes.size() - start)));
    if (!m_buffer.open(QIODevice::ReadOnly))
        throw Error(m_buffer.errorString());
    m_xml.setDevice(&m_buffer);
    while (readNextToken() != QXmlStreamReader::StartElement) {
    }
}

QXmlStreamReader::TokenType XmlReader::readNextToken()
{
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
        throw makeError(Tr::tr("This file declares XML entities, which are not supported because "
                               "their expansion is unbounded."));
    if (token == QXmlStreamReader::Invalid)
        throw makeError(Tr::tr("This is not valid XML: %1").arg(m_xml.errorString()));
    if (token == QXmlStreamReader::EndElement)
        --m_depth;
    if (token == QXmlStreamReader::StartElement && ++m_depth > maxNestingDepth)
        throw makeError(Tr::tr("The nesting depth exceeds the limit of %1.").arg(maxNestingDepth));
    return token;
}

QString XmlReader::getAttribute(const char *name) const
{
    for (const QXmlStreamAttribute &xmlAttribute : m_xml.attributes()) {
        if (xmlAttribute.name() == QLatin1String(name))
            return xmlAttribute.value().toString();
    }
    return {};
}

void XmlReader::forEachDescendant(const std::function<void()> &visit)
{
    for (const int depth = m_depth; m_depth >= depth;) {
        if (readNextToken() == QXmlStreamReader::StartElement)
            visit();
    }
}

QString XmlReader::readText()
{
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (readNextToken() == QXmlStreamReader::Characters)
            text += m_xml.text();
    }
    return text;
}

void XmlReader::skipElement()
{
    forEachDescendant([] {});
}

void XmlReader::readToEnd()
{
    while (readNextToken() != QXmlStreamReader::EndDocument) {
    }
}

int XmlReader::parseLineNumber(const QString &text) const
{
    bool isNumber = false;
    const int line = text.toInt(&isNumber);
    if (!isNumber || line < 0)
        throw makeError(Tr::tr("“%1” is not a line number.").arg(text.left(80)));
    return line;
}

Error XmlReader::makeError(const QString &message) const
{
    return {m_fileName, m_xml.lineNumber() + m_leadingLineCount, message};
}

} // namespace faultline
