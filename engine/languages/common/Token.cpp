#include "languages/common/Token.h"

#include "core/Tr.h"

#include <algorithm>

namespace faultline {

Hash hashTokens(Tokens tokens)
{
    thread_local std::vector<Hash> hashes;
    hashes.clear();
    for (const Token &token : tokens)
        hashes.push_back(token.hash);
    return hashValues<Hash>(hashes);
}

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

bool isOneOf(const Token &token, std::initializer_list<std::string_view> texts)
{
    return std::ranges::find(texts, token.text) != texts.end();
}

bool containsAnyOf(Tokens tokens, std::initializer_list<std::string_view> texts)
{
    return std::ranges::any_of(tokens, [&](const Token &token) { return isOneOf(token, texts); });
}

QStringList getIdentifiers(Tokens tokens)
{
    QStringList names;
    for (const Token &token : tokens) {
        if (token.kind == Token::Kind::Identifier)
            names << toQString(token.text);
    }
    return names;
}

size_t findClosingBracket(Tokens tokens, size_t openIndex)
{
    const std::string_view openingBracket = tokens[openIndex].text;
    const std::string_view closingBracket = openingBracket == "("   ? ")"
                                            : openingBracket == "[" ? "]"
                                                                    : "}";
    int depth = 0;
    for (size_t index = openIndex; index < tokens.size(); ++index) {
        depth +=
            int(tokens[index].hasText(openingBracket)) - int(tokens[index].hasText(closingBracket));
        if (depth == 0)
            return index;
    }
    return tokens.size();
}

std::vector<Tokens> splitAtCommas(Tokens tokens, bool nestsAngleBrackets)
{
    std::vector<Tokens> parts;
    size_t start = 0;
    int depth = 0;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        depth += int(isOneOf(token, {"(", "[", "{"})) - int(isOneOf(token, {")", "]", "}"}));
        if (nestsAngleBrackets && isOneOf(token, {"<", ">", ">>"}))
            depth += token.hasText("<") ? 1 : -int(token.text.size());
        if (depth <= 0 && token.hasText(",")) {
            parts.push_back(tokens.subspan(start, index - start));
            start = index + 1;
        }
    }
    if (start < tokens.size())
        parts.push_back(tokens.subspan(start));
    return parts;
}

Span getSpan(Tokens tokens, std::string_view source)
{
    return {size_t(tokens.front().text.data() - source.data()),
            size_t(tokens.back().text.data() - source.data()) + tokens.back().text.size()};
}

Tokens getTokensInSpan(Span span, Tokens tokens, std::string_view source)
{
    const auto getOffset = [&](const Token &token) {
        return size_t(token.text.data() - source.data());
    };
    const auto first = std::ranges::lower_bound(tokens, span.start, {}, getOffset);
    return {first, std::ranges::lower_bound(first, tokens.end(), span.end, {}, getOffset)};
}

FunctionInfo createFunctionInfo(Tokens header, Tokens definition, std::string_view source)
{
    return {.firstLine = definition.front().line,
            .bodyLine = header.back().lastLine,
            .lastLine = definition.back().lastLine,
            .header = getSpan(header, source),
            .definition = getSpan(definition, source),
            .signatureHash = hashTokens(header)};
}

Declaration createDeclaration(Tokens tokens, std::string_view source)
{
    return {
        .hash = hashTokens(tokens), .span = getSpan(tokens, source), .line = tokens.front().line};
}

Statement createStatement(Tokens tokens, std::string_view source)
{
    Statement statement{.hash = hashTokens(tokens),
                        .firstLine = tokens.front().line,
                        .lastLine = tokens.back().lastLine,
                        .position = size_t(tokens.front().text.data() - source.data()),
                        .span = getSpan(tokens, source)};
    const char *previousEnd = tokens.front().text.data();
    for (const Token &token : tokens) {
        if (token.text.data() != previousEnd)
            statement.text += ' ';
        statement.text += token.text;
        previousEnd = token.text.data() + token.text.size();
    }
    std::ranges::replace(statement.text, '\n', ' ');
    return statement;
}

ControlNode createOpaqueBody(Tokens tokens, std::string_view source, int errorLine,
                             FunctionInfo &info)
{
    info.note =
        Tr::tr("Line %1 could not be parsed, so the whole function is one block.").arg(errorLine);
    return makeControlNode(ControlNode::Kind::Opaque, createStatement(tokens, source));
}

} // namespace faultline
