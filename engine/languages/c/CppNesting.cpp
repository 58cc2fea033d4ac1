#include "languages/c/CppNesting.h"

namespace faultline::c {

namespace {

// Returns the first brace pair at or after `index`, or std::nullopt if the preceding tokens cannot
// be a header.
std::optional<BracePair> findBracesAfterHeader(Tokens body, size_t index, bool allowsParentheses)
{
    for (int angleDepth = 0; index < body.size(); ++index) {
        const Token &token = body[index];
        if (token.hasText("{")) {
            const size_t closeIndex = findClosingBracket(body, index);
            return closeIndex < body.size() ? std::optional(BracePair{index, closeIndex})
                                            : std::nullopt;
        }
        if (isOneOf(token, {"<", ">", ">>"}))
            angleDepth += token.hasText("<") ? 1 : -int(token.text.size());
        else if (token.hasText("(") && (allowsParentheses || angleDepth > 0))
            index = findClosingBracket(body, index);
        else if (isOneOf(token, {";", "=", "(", ")", "}"}) ||
                 (token.hasText(",") && angleDepth <= 0 && allowsParentheses))
            break;
    }
    return std::nullopt;
}

} // namespace

std::optional<BracePair> findLambdaBody(Tokens body, size_t index)
{
    if (index == 0 || !body[index].hasText("[") || body[index + 1].hasText("["))
        return std::nullopt;
    const Token &previous = body[index - 1];
    const bool startsExpression = previous.kind == Token::Kind::Directive ||
                                  isOneOf(previous, {"return", "co_return", "co_yield", "else"}) ||
                                  (previous.kind == Token::Kind::Punctuation &&
                                   !isOneOf(previous, {")", "]", "[", ">", "&", "&&", "*"}));
    const size_t next = startsExpression ? findClosingBracket(body, index) + 1 : body.size();
    if (next >= body.size() || !isOneOf(body[next], {"(", "{", "<", "mutable", "noexcept", "->"}))
        return std::nullopt;
    return findBracesAfterHeader(body, next, true);
}

std::optional<BracePair> findLocalClassBody(Tokens body, size_t index)
{
    if (index == 0 || !isOneOf(body[index], {"struct", "class", "union"}) ||
        isOneOf(body[index - 1], {"enum", "<", ",", "("}))
        return std::nullopt;
    return findBracesAfterHeader(body, index + 1, false);
}

} // namespace faultline::c
