#pragma once

#include "languages/common/SyntaxTree.h"
#include "languages/common/Token.h"

namespace faultline::c {

// A function body rewritten for the parser, which does not expand macros. Layout and comments are
// removed, a type argument of a macro becomes an identifier, and `for_each(item, list) {` becomes a
// while loop.
class ParserText
{
public:
    // If `withConditionals` is false, the branches of each #if are concatenated. If `isCpp` is
    // true, macro arguments and the bodies of lambdas and local classes are elided.
    ParserText(Tokens body, bool withConditionals, bool isCpp);

    std::string_view getText() const { return m_text; }

    // Returns the body tokens that correspond to the text offsets [`start`, `end`).
    Tokens getTokensBetween(size_t start, size_t end) const;
    Tokens getTokens(Node node) const
    {
        return getTokensBetween(node.getStartOffset(), node.getEndOffset());
    }

private:
    void appendText(size_t tokenIndex, std::string_view text);

    Tokens m_body;
    std::string m_text;
    std::vector<size_t> m_offsets; // per token: the offset of its replacement in m_text
};

} // namespace faultline::c
