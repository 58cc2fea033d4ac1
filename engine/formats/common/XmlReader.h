#pragma once

#include "formats/external/ExternalReportFile.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <functional>

namespace faultline {

// A streaming XML reader, initially positioned at the root element. It loads no DTD, and throws
// Error on malformed XML, entity declarations or nesting beyond `maxNestingDepth`.
class XmlReader
{
public:
    explicit XmlReader(const ExternalReportFile &file);

    // Accessors for the current element, whose start tag was read last.
    QStringView getName() const { return m_xml.name(); }
    bool hasName(QStringView expectedName) const { return getName() == expectedName; }
    QString getAttribute(const char *name) const;
    int getLineAttribute(const char *name) const { return parseLineNumber(getAttribute(name)); }

    // These functions read up to the end tag of the current element. `visit` is called at the start
    // tag of each descendant, except those that `visit` has already consumed.
    void forEachDescendant(const std::function<void()> &visit);
    QString readText();
    void skipElement();

    // Reads to the end of the document. Throws Error if content follows the root element.
    void readToEnd();

    int parseLineNumber(const QString &text) const;
    Error makeError(const QString &message) const;

private:
    QXmlStreamReader::TokenType readNextToken();

    QString m_fileName;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
    qsizetype m_leadingLineCount = 0;
    int m_depth = 0;
};

} // namespace faultline
