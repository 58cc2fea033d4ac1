#include "languages/c/CLexer.h"

#include <algorithm>
#include <unordered_set>

namespace faultline::c {

namespace {

using Kind = Token::Kind;

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool isIdentifierCharacter(char character)
{
    return isDigit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') ||
           character == '_' || character == '$' || (character & 0x80) != 0;
}

bool isKeyword(std::string_view identifier)
{
    static const std::unordered_set<std::string_view> keywords{
        "_Bool",    "auto",    "break",  "case",     "char",   "const",    "continue",
        "default",  "do",      "double", "else",     "enum",   "extern",   "float",
        "for",      "goto",    "if",     "inline",   "int",    "long",     "register",
        "restrict", "return",  "short",  "signed",   "sizeof", "static",   "struct",
        "switch",   "typedef", "union",  "unsigned", "void",   "volatile", "while"};
    return keywords.contains(identifier);
}

std::vector<Token> markCppKeywords(std::vector<Token> tokens)
{
    static const std::unordered_set<std::string_view> keywords{
        "alignas",      "alignof",       "and",         "bool",
        "catch",        "class",         "co_await",    "co_return",
        "co_yield",     "concept",       "const_cast",  "consteval",
        "constexpr",    "constinit",     "decltype",    "delete",
        "dynamic_cast", "explicit",      "false",       "friend",
        "mutable",      "namespace",     "new",         "noexcept",
        "not",          "nullptr",       "operator",    "or",
        "private",      "protected",     "public",      "reinterpret_cast",
        "requires",     "static_assert", "static_cast", "template",
        "this",         "thread_local",  "throw",       "true",
        "try",          "typeid",        "typename",    "using",
        "virtual"};
    for (Token &token : tokens) {
        if (token.kind == Kind::Identifier && keywords.contains(token.text))
            token.kind = Kind::Keyword;
    }
    return tokens;
}

class Lexer
{
public:
    explicit Lexer(std::string_view source) : m_source(source) {}

    std::vector<Token> readTokens()
    {
        bool startsLine = true;
        while (skipWhitespace()) {
            if (peekCharacter() == '\n') {
                skipCharacters();
                startsLine = true;
            } else if (startsLine && peekCharacter() == '#') {
                readDirective();
            } else {
                m_tokens.push_back(readToken());
                startsLine = startsLine && m_tokens.back().kind == Kind::Comment;
            }
        }
        return std::move(m_tokens);
    }

private:
    char peekCharacter(size_t lookahead = 0) const
    {
        return m_offset + lookahead < m_source.size() ? m_source[m_offset + lookahead] : '\0';
    }
    bool isAtEnd() const { return m_offset >= m_source.size(); }

    void skipCharacters(size_t count = 1)
    {
        for (; count > 0 && !isAtEnd(); --count)
            m_line += m_source[m_offset++] == '\n';
    }

    bool skipLineSplice()
    {
        if (peekCharacter() != '\\')
            return false;
        const size_t next = m_source.find_first_not_of(" \t", m_offset + 1);
        if (next == std::string_view::npos || m_source[next] != '\n')
            return false;
        skipCharacters(next + 1 - m_offset);
        return true;
    }

    // Stops at a newline. Returns false at the end of the source.
    bool skipWhitespace()
    {
        while (!isAtEnd()) {
            if (peekCharacter() == ' ' || peekCharacter() == '\t' || peekCharacter() == '\f' ||
                peekCharacter() == '\v')
                ++m_offset;
            else if (!skipLineSplice())
                return true;
        }
        return false;
    }

    void skipToDelimiter(char delimiter)
    {
        while (!isAtEnd() && peekCharacter() != '\n' && peekCharacter() != delimiter) {
            if (!skipLineSplice())
                skipCharacters(peekCharacter() == '\\' && delimiter != '\n' ? 2 : 1);
        }
    }

    // Skips R"tag(text)tag", starting at the quotation mark. Returns false if no raw string starts
    // there.
    bool skipRawString()
    {
        constexpr size_t maxTagLength = 16;
        const size_t length =
            m_source.substr(m_offset + 1, maxTagLength + 1).find_first_of("( \n\"");
        if (length == std::string_view::npos || peekCharacter(length + 1) != '(')
            return false;
        const std::string delimiter =
            ')' + std::string(m_source.substr(m_offset + 1, length)) + '"';
        skipCharacters(std::min(m_source.find(delimiter, m_offset), m_source.size()) +
                       delimiter.size() - m_offset);
        return true;
    }

    Kind skipToken()
    {
        const size_t start = m_offset;
        const char first = peekCharacter();
        if (first == '/' && peekCharacter(1) == '/') {
            skipToDelimiter('\n');
            return Kind::Comment;
        }
        if (first == '/' && peekCharacter(1) == '*') {
            skipCharacters(std::min(m_source.find("*/", m_offset + 2), m_source.size()) + 2 -
                           m_offset);
            return Kind::Comment;
        }
        if (first == '"' || first == '\'') {
            skipCharacters();
            skipToDelimiter(first);
            skipCharacters(peekCharacter() == first ? 1 : 0);
            return Kind::String;
        }
        if (isDigit(first) || (first == '.' && isDigit(peekCharacter(1)))) {
            while (isIdentifierCharacter(peekCharacter()) || peekCharacter() == '.' ||
                   (peekCharacter() == '\'' && isIdentifierCharacter(peekCharacter(1)))) {
                const bool isExponent =
                    (peekCharacter() | 0x20) == 'e' || (peekCharacter() | 0x20) == 'p';
                m_offset +=
                    isExponent && (peekCharacter(1) == '+' || peekCharacter(1) == '-') ? 2 : 1;
            }
            return Kind::Number;
        }
        if (isIdentifierCharacter(first)) {
            while (isIdentifierCharacter(peekCharacter()))
                ++m_offset;
            const std::string_view identifier = m_source.substr(start, m_offset - start);
            if (peekCharacter() == '"' &&
                (identifier == "R" || identifier == "LR" || identifier == "uR" ||
                 identifier == "UR" || identifier == "u8R") &&
                skipRawString())
                return Kind::String;
            if ((peekCharacter() == '"' || peekCharacter() == '\'') &&
                (identifier == "L" || identifier == "u" || identifier == "U" || identifier == "u8"))
                return skipToken();
            return isKeyword(identifier) ? Kind::Keyword : Kind::Identifier;
        }
        m_offset += getPunctuationLength();
        return Kind::Punctuation;
    }

    size_t getPunctuationLength() const
    {
        const std::string_view remainingText = m_source.substr(m_offset);
        if (remainingText.starts_with("<<=") || remainingText.starts_with(">>=") ||
            remainingText.starts_with("..."))
            return 3;
        const auto startsWithAnyOf = [&](std::string_view characters) {
            return characters.contains(remainingText[0]);
        };
        const bool isPair = (peekCharacter(1) == '=' && startsWithAnyOf("+-*/%&|^<>=!")) ||
                            (peekCharacter(1) == remainingText[0] && startsWithAnyOf("+-&|<>#:")) ||
                            remainingText.starts_with("->");
        return isPair ? 2 : 1;
    }

    Token readToken()
    {
        const size_t start = m_offset;
        Token token{.line = m_line};
        token.kind = skipToken();
        token.text = m_source.substr(start, m_offset - start);
        token.lastLine = m_line;
        token.hash = token.kind == Kind::Comment ? 0 : hashBytes(token.text);
        return token;
    }

    void readDirective()
    {
        const size_t start = m_offset;
        Token directive{.line = m_line, .kind = Kind::Directive};
        std::vector<Token> parts;
        std::vector<Token> comments;
        while (skipWhitespace() && peekCharacter() != '\n') {
            // In an #include, // and /* between angle brackets are part of the path.
            if (parts.size() == 2 && parts[1].hasText("include") && peekCharacter() == '<') {
                const size_t pathStart = m_offset;
                skipToDelimiter('>');
                const std::string_view path = m_source.substr(pathStart, m_offset - pathStart);
                parts.push_back({path, hashBytes(path), m_line, m_line});
                continue;
            }
            const Token part = readToken();
            (part.kind == Kind::Comment ? comments : parts).push_back(part);
        }
        // Whitespace is significant only here: `#define F(x)` differs from `#define F (x)`.
        const bool isFunctionLikeMacro = parts.size() > 3 && parts[1].hasText("define") &&
                                         parts[3].hasText("(") &&
                                         parts[2].text.end() == parts[3].text.begin();
        directive.hash = combineHashes(hashTokens(parts), isFunctionLikeMacro);
        directive.text = {m_source.begin() + start, parts.back().text.end()};
        directive.lastLine = parts.back().lastLine;
        m_tokens.push_back(directive);
        m_tokens.append_range(comments);
    }

    std::string_view m_source;
    size_t m_offset = 0;
    int m_line = 1;
    std::vector<Token> m_tokens;
};

} // namespace

std::vector<Token> tokenizeC(std::string_view source)
{
    return Lexer(source).readTokens();
}

std::vector<Token> tokenizeCpp(std::string_view source)
{
    return markCppKeywords(tokenizeC(source));
}

std::vector<Token> tokenizeHeader(std::string_view source)
{
    std::vector<Token> tokens = tokenizeC(source);
    return containsCppSyntax(tokens) ? markCppKeywords(std::move(tokens)) : tokens;
}

bool containsCppSyntax(Tokens tokens)
{
    const auto isCppTokenPair = [](const Token &token, const Token &next) {
        return (token.hasText("::") && next.kind == Kind::Identifier) ||
               (token.hasText("template") && next.hasText("<")) ||
               (isOneOf(token, {"namespace", "try"}) && next.hasText("{")) ||
               (isOneOf(token,
                        {"class", "namespace", "constexpr", "virtual", "using", "throw", "new"}) &&
                (next.kind == Kind::Identifier || next.kind == Kind::Keyword));
    };
    return std::ranges::adjacent_find(tokens, isCppTokenPair) != tokens.end();
}

std::vector<Token> tokenizeDirective(const Token &directive)
{
    std::vector<Token> parts = tokenizeC(directive.text.substr(1));
    std::erase_if(parts, [](const Token &part) { return part.kind == Kind::Comment; });
    return parts;
}

std::string_view getDirectiveName(const Token &token)
{
    if (token.kind != Kind::Directive)
        return {};
    for (const Token &part : tokenizeC(token.text.substr(1, token.text.find('\n')))) {
        if (part.kind != Kind::Comment)
            return part.text;
    }
    return {};
}

bool opensConditional(const Token &token)
{
    return getDirectiveName(token).starts_with("if");
}

bool continuesConditional(const Token &token)
{
    return getDirectiveName(token).starts_with("el");
}

bool closesConditional(const Token &token)
{
    return getDirectiveName(token) == "endif";
}

bool isUpperCase(const Token &token)
{
    return std::ranges::none_of(
        token.text, [](char character) { return character >= 'a' && character <= 'z'; });
}

} // namespace faultline::c
