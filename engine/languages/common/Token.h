#pragma once

#include "languages/common/ControlTree.h"

#include <span>

namespace faultline {

struct Token
{
    enum class Kind : std::uint8_t {
        Identifier,
        Keyword,
        Number,
        String,
        Punctuation,
        Directive,
        Comment
    };

    std::string_view text;
    Hash hash = 0;
    int line = 0;
    int lastLine = 0;
    Kind kind = Kind::Punctuation;

    bool hasText(std::string_view expectedText) const { return text == expectedText; }
};

using Tokens = std::span<const Token>;

Hash hashTokens(Tokens tokens);
QString toQString(std::string_view text);
bool isOneOf(const Token &token, std::initializer_list<std::string_view> texts);
bool containsAnyOf(Tokens tokens, std::initializer_list<std::string_view> texts);
QStringList getIdentifiers(Tokens tokens);

// Returns the index of the bracket that closes `tokens[openIndex]`, or `tokens.size()` if it is
// unmatched.
size_t findClosingBracket(Tokens tokens, size_t openIndex);

// Splits `tokens` at commas outside brackets. Angle brackets count as brackets if
// `nestsAngleBrackets` is true.
std::vector<Tokens> splitAtCommas(Tokens tokens, bool nestsAngleBrackets);

// `tokens` must point into `source`.
Span getSpan(Tokens tokens, std::string_view source);
Tokens getTokensInSpan(Span span, Tokens tokens, std::string_view source);

// Returns a FunctionInfo with its lines, spans and signature hash set. `header` must not be empty.
FunctionInfo createFunctionInfo(Tokens header, Tokens definition, std::string_view source);

// `tokens` must not be empty.
Declaration createDeclaration(Tokens tokens, std::string_view source);

Statement createStatement(Tokens tokens, std::string_view source);

// Returns the `tokens` of an unparsable function as one Opaque node, and reports `errorLine` in
// `info.note`.
ControlNode createOpaqueBody(Tokens tokens, std::string_view source, int errorLine,
                             FunctionInfo &info);

} // namespace faultline
