#pragma once

#include "languages/common/SyntaxTree.h"
#include "languages/common/Token.h"

namespace faultline {

struct Grammar
{
    const TSLanguage *language = nullptr;
    // Whether token hashes are seeded with the block nesting depth, for a language with significant
    // indentation.
    bool hashesDepth = false;
    // Rewrites syntax that is newer than the grammar into syntax that it parses, keeping every
    // token's offset and length. Tokens still have the original text.
    std::string (*rewriteNewSyntax)(std::string_view source) = nullptr;
};

// Returns the leaves of the syntax tree of `source` as tokens, including comments. A string literal
// is one token.
std::vector<Token> tokenizeWithGrammar(const Grammar &grammar, std::string_view source);

// The tree-sitter syntax tree of a complete file, with the tokens of its nodes.
class ParsedFile
{
public:
    ParsedFile(const Grammar &grammar, std::string_view source);

    Node getRoot() const { return m_tree.getRoot(); }
    std::string_view getSource() const { return m_source; }
    QString getText(Node node) const
    {
        return toQString(
            m_source.substr(node.getStartOffset(), node.getEndOffset() - node.getStartOffset()));
    }

    // Both functions exclude comment tokens.
    Tokens getTokensBetween(size_t start, size_t end) const
    {
        return getTokensInSpan({start, end}, m_tokens, m_source);
    }
    Tokens getTokens(Node node) const
    {
        return getTokensBetween(node.getStartOffset(), node.getEndOffset());
    }

    // Returns one declaration with ImpactScope::Effects that spans the file. Used after a syntax
    // error.
    Declaration buildUnparsableDeclaration() const;

private:
    std::string_view m_source;
    SyntaxTree m_tree;
    std::vector<Token> m_tokens;
};

} // namespace faultline
