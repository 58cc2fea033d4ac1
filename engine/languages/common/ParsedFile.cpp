#include "languages/common/ParsedFile.h"

#include <cctype>

namespace faultline {

namespace {

bool isString(std::string_view type)
{
    return type == "string" || type == "string_literal" || type == "character_literal";
}

Token::Kind classifyToken(std::string_view type, std::string_view text)
{
    if (type.ends_with("comment"))
        return Token::Kind::Comment;
    if (isString(type))
        return Token::Kind::String;
    if (type.ends_with("identifier"))
        return Token::Kind::Identifier;
    if (std::isdigit(static_cast<unsigned char>(text.front())) ||
        (text.size() > 1 && text[0] == '.' && text[1] != '.'))
        return Token::Kind::Number;
    return std::isalpha(static_cast<unsigned char>(text.front())) ? Token::Kind::Keyword
                                                                  : Token::Kind::Punctuation;
}

SyntaxTree parseSyntaxTree(const Grammar &grammar, std::string_view source)
{
    SyntaxTree tree(grammar.language, source);
    if (tree.getRoot().hasError()) {
        if (const std::string rewritten = grammar.rewriteNewSyntax(source); rewritten != source)
            return {grammar.language, rewritten};
    }
    return tree;
}

std::vector<Token> collectLeafTokens(Node root, std::string_view source, bool hashesDepth)
{
    std::vector<Token> tokens;
    std::vector<size_t> blockEnds;
    root.walkSubtree([&](Node node) {
        const std::string_view type = node.getType();
        while (!blockEnds.empty() && blockEnds.back() <= node.getStartOffset())
            blockEnds.pop_back();
        if (hashesDepth && type == "block")
            blockEnds.push_back(node.getEndOffset());
        if (!node.isLeaf() && !isString(type))
            return true;
        const std::string_view text =
            source.substr(node.getStartOffset(), node.getEndOffset() - node.getStartOffset());
        if (!text.empty() && type != "line_continuation" && type != "module" && type != "program")
            tokens.push_back({text, hashBytes(text, blockEnds.size()), node.getFirstLine(),
                              node.getLastLine(), classifyToken(type, text)});
        return false;
    });
    return tokens;
}

} // namespace

std::vector<Token> tokenizeWithGrammar(const Grammar &grammar, std::string_view source)
{
    return collectLeafTokens(parseSyntaxTree(grammar, source).getRoot(), source,
                             grammar.hashesDepth);
}

ParsedFile::ParsedFile(const Grammar &grammar, std::string_view source)
    : m_source(source), m_tree(parseSyntaxTree(grammar, source)),
      m_tokens(collectLeafTokens(m_tree.getRoot(), source, grammar.hashesDepth))
{
    std::erase_if(m_tokens, [](const Token &token) { return token.kind == Token::Kind::Comment; });
}

Declaration ParsedFile::buildUnparsableDeclaration() const
{
    return {.impactScope = Declaration::ImpactScope::Effects,
            .hash = hashTokens(m_tokens),
            .span = {0, m_source.size()},
            .line = getRoot().findErrorLine()};
}

} // namespace faultline
