#include "languages/c/CParserText.h"

#include "languages/c/CLexer.h"
#include "languages/c/CppNesting.h"

#include <algorithm>

namespace faultline::c {

namespace {

using Kind = Token::Kind;

bool isIdentifierOrKeyword(const Token &token)
{
    return token.kind == Kind::Identifier || token.kind == Kind::Keyword;
}

// A macro in statement position without a trailing semicolon.
struct BareMacro
{
    size_t lastIndex = 0; // 0 if no macro was found
    bool isLoop = false;
};

// `body` ends with a brace, so every identifier or parenthesis has a following token.
BareMacro findBareMacro(Tokens body, size_t index, bool followsStatement)
{
    const Token &name = body[index];
    if (!followsStatement || name.kind != Kind::Identifier || name.text.starts_with("__"))
        return {};
    const bool hasArguments = body[index + 1].hasText("(");
    const size_t last = hasArguments ? findClosingBracket(body, index + 1) : index;
    const auto next =
        std::find_if(body.begin() + std::min(last + 1, body.size()), body.end(),
                     [](const Token &token) { return token.kind != Kind::Directive; });
    if (next == body.end())
        return {};
    if (next->hasText("}") || next->hasText("else"))
        return {hasArguments || isUpperCase(name) ? last : 0};
    if (hasArguments && (next->hasText("{") || isIdentifierOrKeyword(*next))) {
        const QString text = toQString(name.text).toLower();
        return {last, next->hasText("{") || text.contains("each") || text.contains("for")};
    }
    const bool startsStatement =
        isOneOf(*next, {"if", "for", "while", "do", "switch", "return", "goto", "break", "continue",
                        "try", "throw"}) ||
        (next->kind == Kind::Identifier && (isOneOf(next[1], {"(", "}", "->", ".", "++", "--"})));
    return {!hasArguments && isUpperCase(name) && startsStatement ? last : 0};
}

// Returns the index past the argument at `index` if it is a type or an operator, otherwise 0.
size_t findNonExpressionArgumentEnd(Tokens body, size_t index)
{
    size_t end = index;
    while (isIdentifierOrKeyword(body[end]) || body[end].hasText("*"))
        ++end;
    const bool isType =
        end > index && (body[end - 1].hasText("*") ||
                        (body[index].kind == Kind::Keyword && !body[index].hasText("sizeof")));
    const bool isOperator = end == index && body[index].kind == Kind::Punctuation &&
                            !isOneOf(body[index], {"(", ")", ",", "{", "}"});
    end += isOperator ? 1 : 0;
    return (isType || isOperator) && isOneOf(body[end], {",", ")"}) ? end : 0;
}

std::string_view rewriteDirective(const Token &token)
{
    if (opensConditional(token))
        return "\n#if x\n";
    if (continuesConditional(token))
        return getDirectiveName(token) == "else" ? "\n#else\n" : "\n#elif x\n";
    return closesConditional(token) ? "\n#endif\n" : "";
}

// Returns the parser text for `body[index]`. Only the syntactic structure is preserved.
std::string_view rewriteToken(Tokens body, size_t index, bool inCall)
{
    const Token &token = body[index];
    const Token &previous = body[index == 0 ? 0 : index - 1];
    if (token.kind == Kind::Number || token.kind == Kind::String)
        return token.text.ends_with('"') ? "\"\"" : "0";
    if (token.kind == Kind::Identifier) {
        if (token.text.starts_with("__asm") ||
            isOneOf(token, {"asm", "_Generic", "_Atomic", "__volatile__", "__attribute__",
                            "__extension__"}))
            return token.text;
        // In `f(size EXTRA)`, the macro expansion supplies the comma.
        return inCall && (previous.kind == Kind::Identifier || previous.kind == Kind::Number) &&
                       isOneOf(body[index + 1], {",", ")"})
                   ? ""
                   : "x";
    }
    if (inCall && token.hasText(",") && previous.hasText("("))
        return "x ,";
    if (inCall && isOneOf(token, {",", ")"}) && previous.hasText(","))
        return token.hasText(",") ? "x ," : "x )";
    if (token.hasText("goto") && body[index + 1].hasText("*"))
        // Accepts an expression; the adapter still reads the original token.
        return "return";
    if (token.hasText("...") && !previous.hasText(","))
        return "+"; // case 1 ... 5:
    return token.hasText("&&") && isOneOf(previous, {"=", ",", "{"})
               ? "&"
               : token.text; // the address of a label
}

// The C++ grammar does not support pointers to members, `emit`, or macros and suffixes adjacent to
// a string literal.
std::string_view rewriteCppToken(Tokens body, size_t index)
{
    const Token &token = body[index];
    if (index == 0 || index + 1 == body.size())
        return token.text;
    const bool isAdjacentToString =
        body[index - 1].kind == Kind::String || body[index + 1].kind == Kind::String;
    if ((token.hasText("*") && isOneOf(body[index - 1], {".", "->"})) ||
        (token.kind == Kind::Identifier && isAdjacentToString))
        return token.hasText("*") ? "" : "\"\"";
    if (isOneOf(token, {"emit", "Q_EMIT"}) && isIdentifierOrKeyword(body[index + 1]))
        return "!";
    return token.kind == Kind::Keyword || token.kind == Kind::Punctuation
               ? token.text
               : rewriteToken(body, index, false);
}

// A range of C++ tokens that is replaced by the placeholder `text`.
struct Elision
{
    size_t lastIndex = 0; // 0 if nothing is elided
    std::string_view text;
};

bool opensInitializer(Tokens body, size_t braceIndex)
{
    const Token &previous = body[braceIndex - 1];
    return isOneOf(previous, {">", ">>", "]", "(", ",", "return"}) ||
           previous.kind == Kind::Identifier;
}

Elision findElision(Tokens body, size_t index)
{
    if (const auto lambda = findLambdaBody(body, index))
        return {lambda->closeIndex, "x"};
    if (const auto localClass = findLocalClassBody(body, index))
        return {localClass->closeIndex, "struct x { }"};
    const bool isMacro = body[index].kind == Kind::Identifier && body[index].text.size() > 1 &&
                         isUpperCase(body[index]) && body[index + 1].hasText("(");
    const size_t closeIndex = isMacro ? findClosingBracket(body, index + 1) : body.size();
    return {closeIndex < body.size() ? closeIndex : 0, "x"};
}

} // namespace

ParserText::ParserText(Tokens body, bool withConditionals, bool isCpp) : m_body(body)
{
    // A function-try-block has no enclosing braces.
    const bool lacksBraces = !body.front().hasText("{");
    m_text = lacksBraces ? "{ " : "";
    std::vector<bool> callStack;        // per open parenthesis: true for an argument list
    std::vector<bool> initializerStack; // per open brace: true for an initializer list
    bool followsStatement = false;
    for (size_t index = 0; index < body.size(); ++index) {
        const Token &token = body[index];
        const bool inCall = !callStack.empty() && callStack.back();
        const bool inInitializer = !initializerStack.empty() && initializerStack.back();
        if (token.kind == Kind::Directive) {
            appendText(index, withConditionals ? rewriteDirective(token) : "");
        } else if (const BareMacro macro = findBareMacro(body, index, followsStatement);
                   macro.lastIndex > 0) {
            appendText(index, macro.isLoop ? "while ( x" : "x ;");
            index = macro.lastIndex;
            if (macro.isLoop)
                appendText(index, ")");
        } else if (const Elision elision = isCpp ? findElision(body, index) : Elision();
                   elision.lastIndex > 0) {
            appendText(index, elision.text);
            index = elision.lastIndex;
            followsStatement = false;
        } else if (const size_t end = !isCpp && inCall && isOneOf(body[index - 1], {"(", ","})
                                          ? findNonExpressionArgumentEnd(body, index)
                                          : 0) {
            appendText(index, "x");
            index = end - 1;
        } else {
            appendText(index,
                       isCpp ? rewriteCppToken(body, index) : rewriteToken(body, index, inCall));
            if (token.hasText("("))
                callStack.push_back(body[index - 1].kind == Kind::Identifier);
            else if (token.hasText("{"))
                initializerStack.push_back(
                    inInitializer ||
                    (index > 0 && (isOneOf(body[index - 1], {"=", "enum"}) ||
                                   (index > 1 && body[index - 2].hasText("enum")) ||
                                   (isCpp && opensInitializer(body, index)))));
            else if (auto &bracketStack = token.hasText(")") ? callStack : initializerStack;
                     isOneOf(token, {")", "}"}) && !bracketStack.empty())
                bracketStack.pop_back();
            const bool isHeader = token.hasText(")") && !inCall;
            followsStatement = callStack.empty() && !inInitializer &&
                               !(token.hasText("{") && initializerStack.back()) &&
                               (isHeader || isOneOf(token, {";", "{", "}", ":", "else", "do"}));
        }
    }
    m_offsets.resize(body.size(), m_offsets.back());
    m_text += lacksBraces ? "}" : "";
}

void ParserText::appendText(size_t tokenIndex, std::string_view text)
{
    // Skipped tokens map to the offset of the preceding text.
    m_offsets.resize(tokenIndex, m_offsets.empty() ? 0 : m_offsets.back());
    m_offsets.push_back(m_text.size() + (text.starts_with('\n') ? 1 : 0));
    m_text += text;
    m_text += ' ';
}

Tokens ParserText::getTokensBetween(size_t start, size_t end) const
{
    const auto first = std::ranges::lower_bound(m_offsets, start);
    const auto last = std::lower_bound(first, m_offsets.end(), end);
    return m_body.subspan(first - m_offsets.begin(), last - first);
}

} // namespace faultline::c
