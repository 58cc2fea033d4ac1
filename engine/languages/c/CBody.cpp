#include "languages/c/CBody.h"

#include "core/Tr.h"
#include "languages/c/CLexer.h"
#include "languages/c/CParserText.h"
#include "languages/c/CTraceHints.h"

#include <QScopedValueRollback>

#include <algorithm>

extern "C" const TSLanguage *tree_sitter_c();
extern "C" const TSLanguage *tree_sitter_cpp();

namespace faultline::c {

namespace {

using Kind = ControlNode::Kind;

bool isControlKeyword(const Token &token)
{
    static const std::vector<std::string_view> keywords{
        "if",      "else", "for",    "while", "do",       "switch", "case",
        "default", "goto", "return", "break", "continue", "try",    "catch"};
    return token.kind == Token::Kind::Keyword && std::ranges::contains(keywords, token.text);
}

bool isConditional(const Token &token)
{
    return opensConditional(token) || continuesConditional(token) || closesConditional(token);
}

class BodyReader
{
public:
    BodyReader(Tokens body, std::string_view source, bool withConditionals, bool isCpp,
               FunctionInfo &info)
        : m_body(body), m_source(source), m_isCpp(isCpp),
          m_parserText(body, withConditionals, isCpp), m_info(info), m_isConsumed(body.size())
    {
    }

    ControlNode readBody()
    {
        const SyntaxTree tree(m_isCpp ? tree_sitter_cpp() : tree_sitter_c(),
                              m_parserText.getText());
        m_errorLine =
            tree.getRoot().hasError() ? findFirstErrorLine(tree.getRoot()) : m_body.front().line;
        const std::vector<Node> topLevelNodes = tree.getRoot().getChildren();
        if (topLevelNodes.size() != 1 || topLevelNodes[0].getType() != "compound_statement")
            throw ParseError{m_errorLine};
        ControlNode body = convertNode(topLevelNodes[0]);
        // Every token outside a statement must be structural; otherwise a change to it would be
        // undetected.
        for (size_t index = 0; index < m_body.size(); ++index) {
            const Token &token = m_body[index];
            const bool isStructure = token.kind == Token::Kind::Directive ||
                                     isControlKeyword(token) ||
                                     token.text.find_first_of("{}();:") == 0;
            if (!m_isConsumed[index] && !isStructure)
                throw ParseError{token.line};
        }
        return body;
    }

private:
    int findFirstErrorLine(Node root) const
    {
        size_t offset = root.getStartOffset();
        bool found = false;
        root.walkSubtree([&](Node node) {
            if (found || !node.hasError())
                return false;
            offset = node.getStartOffset();
            found = node.getType() == "ERROR" || node.isLeaf();
            return true;
        });
        const Tokens precedingTokens = m_parserText.getTokensBetween(0, offset + 1);
        return precedingTokens.empty() ? m_body.front().line : precedingTokens.back().line;
    }

    Statement consumeStatement(Tokens tokens)
    {
        if (tokens.empty())
            throw ParseError{m_errorLine};
        std::fill_n(m_isConsumed.begin() + (tokens.data() - m_body.data()), tokens.size(), true);
        Statement statement = buildHintedStatement(tokens, m_source);
        statement.hash =
            m_scopeDepth == 0 ? statement.hash : combineHashes(statement.hash, m_scopeDepth);
        return statement;
    }

    Node requireField(Node parent, std::string_view field) const
    {
        const Node child = parent.getField(field);
        if (!child)
            throw ParseError{m_errorLine};
        return child;
    }

    ControlNode convertOptional(Node node) { return node ? convertNode(node) : ControlNode(); }

    ControlNode convertSimpleStatement(Kind kind, Node node)
    {
        const Tokens tokens = m_parserText.getTokens(node);
        if (node.hasError()) {
            const auto isStructure = [](const Token &token) {
                return isControlKeyword(token) || isConditional(token);
            };
            if (tokens.empty() ||
                std::ranges::any_of(tokens.subspan(kind == Kind::Statement ? 0 : 1), isStructure))
                throw ParseError{m_errorLine};
            if (m_info.note.isEmpty())
                m_info.note = Tr::tr("Line %1 could not be parsed, so it is a block of its own.")
                                  .arg(tokens.front().line);
            kind = kind == Kind::Statement ? Kind::Opaque : kind;
        }
        return makeControlNode(kind, consumeStatement(tokens));
    }

    // Converts the condition of `node` together with its keyword, as in `if (x)`.
    ControlNode convertCondition(Kind kind, Node node)
    {
        const Node conditionNode = requireField(node, "condition");
        const Tokens conditionTokens = m_parserText.getTokens(conditionNode);
        const Tokens headerTokens =
            m_parserText.getTokensBetween(node.getStartOffset(), conditionNode.getEndOffset());
        // All tokens of a loop macro except its closing parenthesis map to the keyword's offset.
        const bool followsBody = node.getType() == "do_statement";
        ControlNode controlNode = makeControlNode(
            kind, consumeStatement(followsBody ? headerTokens.last(conditionTokens.size() + 1)
                                               : headerTokens));
        controlNode.conditionValue = evaluateCondition(conditionTokens);
        if (headerTokens.front().kind == Token::Kind::Identifier)
            controlNode.statement.alwaysBranches = false;
        if (conditionNode.hasError() && std::ranges::none_of(conditionTokens, isConditional) &&
            m_info.note.isEmpty())
            m_info.note =
                Tr::tr("The condition on line %1 could not be parsed, so it is compared as text.")
                    .arg(controlNode.statement.firstLine);
        return controlNode;
    }

    ControlNode convertSequence(const std::vector<Node> &nodes)
    {
        ControlNode controlNode;
        const bool hasDeclaration = m_depth > 1 && std::ranges::any_of(nodes, isDeclaration);
        const QScopedValueRollback declaringBlockGuard(
            m_declaringBlockCount, m_declaringBlockCount + (hasDeclaration ? 1 : 0));
        const auto jumpTarget = std::find_if(nodes.rbegin(), nodes.rend(),
                                             [&](Node node) { return containsJumpTarget(node); });
        for (const Node &node : nodes) {
            if (jumpTarget != nodes.rend() && &node < &*jumpTarget)
                hashSkippableDeclaration(node);
            // Moving a brace of a bare block changes name lookup without changing any edge.
            const bool isScope =
                node.getType() == "compound_statement" &&
                (m_isCpp || std::ranges::any_of(node.getChildren(), isDeclaration));
            const QScopedValueRollback scopeGuard(m_scopeDepth, m_scopeDepth + (isScope ? 1 : 0));
            controlNode.children.push_back(convertNode(node));
        }
        return controlNode;
    }

    static bool isDeclaration(Node node)
    {
        return node.getType() == "declaration" || node.getType() == "type_definition" ||
               node.getType().ends_with("_declaration") || node.getType().ends_with("_specifier");
    }

    bool containsJumpTarget(Node node) const
    {
        const Tokens tokens = m_parserText.getTokens(node);
        const auto isLabel = [](const Token &previous, const Token &name, const Token &next) {
            return name.kind == Token::Kind::Identifier && next.hasText(":") &&
                   previous.text.find_first_of(";{}:#") == 0;
        };
        for (size_t index = 0; index + 1 < tokens.size(); ++index) {
            if (isLabel(*(&tokens[index] - 1), tokens[index], tokens[index + 1]))
                return true;
        }
        return node.getType() == "case_statement";
    }

    // A jump past a declaration does not execute it, but the code at the jump target depends on it.
    void hashSkippableDeclaration(Node node)
    {
        if (node.getType() == "case_statement" || node.getType() == "labeled_statement" ||
            node.getType().starts_with("preproc_")) {
            for (const Node child : node.getChildren())
                hashSkippableDeclaration(child);
        }
        if (!isDeclaration(node))
            return;
        const Tokens tokens = m_parserText.getTokens(node);
        const auto firstJump = std::ranges::find_if(m_body, [&](const Token &token) {
            return token.hasText("goto") || token.hasText("switch");
        });
        const bool followsMacroCall =
            std::any_of(m_body.data(), tokens.data(), [](const Token &token) {
                return token.kind == Token::Kind::Identifier && isUpperCase(token) &&
                       (&token + 1)->hasText("(");
            });
        if (followsMacroCall || (firstJump != m_body.end() && &*firstJump < tokens.data()))
            m_info.signatureHash = combineHashes(m_info.signatureHash, hashTokens(tokens));
    }

    ControlNode convertForLoop(Node node)
    {
        const Node init = node.getField("initializer");
        const Node conditionNode = node.getField("condition");
        const Node update = node.getField("update");
        const QScopedValueRollback declaringBlockGuard(
            m_declaringBlockCount, m_declaringBlockCount + (init && isDeclaration(init) ? 1 : 0));
        ControlNode initializer =
            init ? convertSimpleStatement(Kind::Statement, init) : ControlNode();
        const Tokens conditionTokens = conditionNode ? m_parserText.getTokens(conditionNode)
                                                     : m_parserText.getTokens(node).first(1);
        ControlNode loop = makeControlNode(
            Kind::Loop, consumeStatement(conditionTokens), convertNode(requireField(node, "body")),
            update ? convertSimpleStatement(Kind::Statement, update) : ControlNode(),
            ControlNode());
        loop.conditionValue = conditionNode ? evaluateCondition(conditionTokens)
                                            : ControlNode::ConditionValue::AlwaysTrue;
        loop.statement.text = conditionNode ? "for (; " + loop.statement.text + ";)" : "for (;;)";
        // The compiler attributes the jump into the loop to the line of the keyword.
        loop.statement.firstLine = m_parserText.getTokens(node).front().line;
        loop.statement.position =
            init ? std::max(loop.statement.position, initializer.statement.position + 1)
                 : loop.statement.position;
        return makeControlNode(Kind::Sequence, {}, std::move(initializer), std::move(loop));
    }

    // Consumes the tokens of `node` that precede its body.
    Statement consumeHeader(Node node)
    {
        return consumeStatement(m_parserText.getTokensBetween(
            node.getStartOffset(), requireField(node, "body").getStartOffset()));
    }

    ControlNode convertRangeLoop(Node node)
    {
        Statement header = consumeHeader(node);
        return makeControlNode(Kind::Loop, std::move(header),
                               convertNode(requireField(node, "body")), ControlNode(),
                               ControlNode());
    }

    ControlNode convertTryBlock(Node node)
    {
        ControlNode handlers;
        for (const Node clause : node.getChildrenOfType("catch_clause")) {
            ControlNode &handler = handlers.children.emplace_back(
                makeControlNode(Kind::If, consumeHeader(clause),
                                convertNode(requireField(clause, "body")), ControlNode()));
            handler.statement.mayBeUntraced = true;
            handler.statement.alwaysBranches = false;
            if (m_parserText.getTokens(requireField(clause, "parameters")).size() == 3 &&
                containsAnyOf(m_parserText.getTokens(requireField(clause, "parameters")), {"..."}))
                handler.conditionValue = ControlNode::ConditionValue::AlwaysTrue;
        }
        return makeControlNode(Kind::Try, consumeHeader(node),
                               convertNode(requireField(node, "body")), std::move(handlers),
                               ControlNode(), ControlNode());
    }

    ControlNode convertLabel(Kind kind, Node node, Node name)
    {
        std::vector<Node> statements = node.getChildren();
        if (name)
            statements.erase(statements.begin());
        ControlNode labelNode =
            makeControlNode(kind, consumeStatement(name ? m_parserText.getTokens(name)
                                                        : m_parserText.getTokens(node).first(1)));
        labelNode.name = name ? labelNode.statement.text : "";
        labelNode.statement.firstLine = m_parserText.getTokens(node).front().line;
        return makeControlNode(Kind::Sequence, {}, std::move(labelNode),
                               convertSequence(statements));
    }

    ControlNode convertPreprocessorConditional(Node node)
    {
        std::vector<Node> children = node.getChildren();
        if (node.getType() == "preproc_else")
            return convertSequence(children);
        const Node alternative = node.getField("alternative");
        if (alternative)
            children.pop_back();
        if (children.empty() || node.hasError())
            throw ParseError{m_errorLine};
        children.erase(children.begin());
        return makeControlNode(Kind::If, consumeStatement(m_parserText.getTokens(node).first(1)),
                               convertSequence(children), convertOptional(alternative));
    }

    ControlNode convertJump(Node node)
    {
        const Tokens tokens = m_parserText.getTokens(node);
        const Token &keyword = tokens.front();
        ControlNode controlNode =
            convertSimpleStatement(keyword.text.ends_with("return") ? Kind::Return
                                   : keyword.hasText("throw")       ? Kind::Throw
                                   : keyword.hasText("goto")        ? Kind::Goto
                                   : keyword.hasText("break")       ? Kind::Break
                                                                    : Kind::Continue,
                                   node);
        controlNode.statement.leavesScope = m_declaringBlockCount > 0;
        if (controlNode.kind == Kind::Goto && tokens.size() > 1 && !tokens[1].hasText("*"))
            controlNode.name = tokens[1].text;
        return controlNode;
    }

    ControlNode convertNode(Node node)
    {
        const QScopedValueRollback depthGuard(m_depth, m_depth + 1);
        const Tokens tokens = m_parserText.getTokens(node);
        if (m_depth > maxSyntaxDepth || tokens.empty())
            throw ParseError{tokens.empty() ? m_errorLine : tokens.front().line};
        const std::string_view type = node.getType();
        if (type == "compound_statement" || type == "else_clause") {
            const std::vector<Node> children = node.getChildren();
            return type == "else_clause" && children.size() == 1 ? convertNode(children[0])
                                                                 : convertSequence(children);
        }
        if (type == "if_statement") {
            ControlNode controlNode = convertCondition(Kind::If, node);
            controlNode.children.push_back(convertNode(requireField(node, "consequence")));
            controlNode.children.push_back(convertOptional(node.getField("alternative")));
            return controlNode;
        }
        if (type == "while_statement" || type == "do_statement" || type == "switch_statement") {
            ControlNode controlNode =
                convertCondition(type == "switch_statement" ? Kind::Switch : Kind::Loop, node);
            controlNode.isPostTest = type == "do_statement";
            controlNode.children.push_back(convertNode(requireField(node, "body")));
            controlNode.children.resize(3);
            return controlNode;
        }
        if (type == "for_statement")
            return convertForLoop(node);
        if (type == "for_range_loop")
            return convertRangeLoop(node);
        if (type == "try_statement")
            return convertTryBlock(node);
        if (type == "attributed_statement") {
            const Node innerStatement = node.getChildren().back();
            m_info.signatureHash = combineHashes(
                m_info.signatureHash,
                consumeStatement(m_parserText.getTokensBetween(node.getStartOffset(),
                                                               innerStatement.getStartOffset()))
                    .hash);
            return convertNode(innerStatement);
        }
        if (type == "case_statement")
            return convertLabel(Kind::Case, node, node.getField("value"));
        if (type == "labeled_statement")
            return convertLabel(Kind::Label, node, requireField(node, "label"));
        if (type.starts_with("preproc_"))
            return convertPreprocessorConditional(node);
        if (type.ends_with("return_statement") || type == "throw_statement" ||
            type == "goto_statement" || type == "break_statement" || type == "continue_statement")
            return convertJump(node);
        return tokens.size() == 1 && tokens[0].hasText(";")
                   ? ControlNode()
                   : convertSimpleStatement(Kind::Statement, node);
    }

    Tokens m_body;
    std::string_view m_source;
    bool m_isCpp;
    ParserText m_parserText;
    FunctionInfo &m_info;
    std::vector<bool> m_isConsumed;
    int m_errorLine = 0;
    int m_depth = 0;
    int m_scopeDepth = 0;
    // Enclosing blocks with declarations, excluding the function body.
    int m_declaringBlockCount = 0;
};

} // namespace

ControlNode parseBody(Tokens body, std::string_view source, bool isCpp, FunctionInfo &info)
{
    info.jumpLines = findJumpLines(body);
    const FunctionInfo originalInfo = info;
    int errorLine = 0;
    for (const bool withConditionals : {true, false}) {
        try {
            info = originalInfo;
            ControlNode controlNode =
                BodyReader(body, source, withConditionals, isCpp, info).readBody();
            // If an #if splits a statement, the graph is approximate, so any change must affect the
            // entire function.
            if (!withConditionals) {
                info.signatureHash = combineHashes(info.signatureHash, hashTokens(body));
                info.note = Tr::tr("An #if cuts through a statement, so the graph shows the "
                                   "branches of each #if one after another.");
            }
            return controlNode;
        } catch (const ParseError &error) {
            errorLine = error.line;
        }
        if (std::ranges::none_of(body, isConditional))
            break;
    }
    info = originalInfo;
    return createOpaqueBody(body, source, errorLine, info);
}

} // namespace faultline::c
