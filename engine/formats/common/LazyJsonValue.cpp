#include "formats/common/LazyJsonValue.h"

#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {

namespace {

Error makeSyntaxError(const ExternalReportFile &file, std::string_view location,
                      const QString &cause)
{
    return file.makeError(location, Tr::tr("This is not valid JSON: %1").arg(cause));
}

void skipWhitespace(std::string_view &remaining)
{
    remaining.remove_prefix(std::min(remaining.find_first_not_of(" \t\r\n"), remaining.size()));
}

void expectCharacter(const ExternalReportFile &file, std::string_view &remaining, char character)
{
    if (!remaining.starts_with(character))
        throw makeSyntaxError(file, remaining, Tr::tr("“%1” is missing.").arg(character));
    remaining.remove_prefix(1);
}

// The return type is `auto` because with std::string_view, lupdate assigns this function's strings
// to the translation context "std".
auto consumeValue(const ExternalReportFile &file, std::string_view &remaining)
{
    skipWhitespace(remaining);
    int depth = 0;
    bool isInString = false;
    size_t end = 0;
    for (; end < remaining.size(); ++end) {
        const char character = remaining[end];
        if (isInString) {
            end += character == '\\' ? 1 : 0;
            isInString = character != '"';
        } else if (character == '"') {
            isInString = true;
        } else if (character == '[' || character == '{') {
            if (++depth > maxNestingDepth)
                throw file.makeError(
                    remaining.substr(end),
                    Tr::tr("The nesting depth exceeds the limit of %1.").arg(maxNestingDepth));
        } else if (character == ']' || character == '}') {
            if (depth == 0)
                break;
            if (--depth == 0) {
                ++end;
                break;
            }
        } else if (depth == 0 &&
                   (character == ',' || character == ':' || uchar(character) <= ' ')) {
            break;
        }
    }
    if (depth > 0 || isInString)
        throw makeSyntaxError(file, remaining.substr(remaining.size()),
                              Tr::tr("unexpected end of input."));
    if (end == 0)
        throw makeSyntaxError(file, remaining, Tr::tr("a value is missing."));
    const std::string_view value = remaining.substr(0, end);
    remaining.remove_prefix(end);
    skipWhitespace(remaining);
    return value;
}

} // namespace

LazyJsonValue::LazyJsonValue(const ExternalReportFile &file) : m_file(&file)
{
    std::string_view remaining = file.getBytes();
    m_bytes = consumeValue(file, remaining);
    if (!remaining.empty())
        throw makeSyntaxError(file, remaining, Tr::tr("unexpected data after the root value."));
}

LazyJsonValue::LazyJsonValue(const ExternalReportFile &file, std::string_view &remaining)
    : m_file(&file), m_bytes(consumeValue(file, remaining))
{
}

void LazyJsonValue::forEachChild(
    const std::function<void(const QString &, const LazyJsonValue &)> &visit) const
{
    std::string_view remaining = m_bytes;
    const bool isObject = remaining.starts_with('{');
    expectCharacter(*m_file, remaining, isObject ? '{' : '[');
    skipWhitespace(remaining);
    for (bool isFirst = true; remaining.size() > 1; isFirst = false) {
        if (!isFirst)
            expectCharacter(*m_file, remaining, ',');
        QString key;
        if (isObject) {
            key = LazyJsonValue(*m_file, remaining).parseValue().toString();
            expectCharacter(*m_file, remaining, ':');
        }
        visit(key, LazyJsonValue(*m_file, remaining));
    }
    expectCharacter(*m_file, remaining, isObject ? '}' : ']');
}

std::optional<LazyJsonValue> LazyJsonValue::findMember(const QString &key) const
{
    std::optional<LazyJsonValue> found;
    forEachChild([&](const QString &name, const LazyJsonValue &child) {
        if (name == key && child.m_bytes != "null")
            found = child;
    });
    return found;
}

void LazyJsonValue::forEachMemberChild(
    const QString &key,
    const std::function<void(const QString &, const LazyJsonValue &)> &visit) const
{
    if (const std::optional<LazyJsonValue> child = findMember(key))
        child->forEachChild(visit);
}

QJsonValue LazyJsonValue::parseValue() const
{
    if (m_bytes.size() > 256U << 20)
        throw makeError(Tr::tr("This JSON value exceeds the size limit of 256 MB."));
    // QJsonDocument requires an array or an object at the root, so wrap the value in an array.
    QJsonParseError parseError;
    const QJsonDocument document = QJsonDocument::fromJson(
        '[' + QByteArray(m_bytes.data(), qsizetype(m_bytes.size())) + ']', &parseError);
    if (parseError.error != QJsonParseError::NoError) {
        const std::string_view location =
            m_bytes.substr(std::clamp<qsizetype>(parseError.offset - 2, 0, std::ssize(m_bytes)));
        m_file->decodeUtf8(m_bytes);
        throw makeSyntaxError(*m_file, location, parseError.errorString() + '.');
    }
    return document.array().at(0);
}

} // namespace faultline
