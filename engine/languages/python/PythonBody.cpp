#include "languages/python/PythonBody.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace faultline::python {

namespace {

using Kind = ControlNode::Kind;

// Returns true if Python generates no bytecode for the statement `node`.
bool hasNoCode(Node node)
{
    if (node.getType() != "expression_statement")
        return node.getType() == "global_statement" || node.getType() == "nonlocal_statement";
    const std::vector<Node> children = node.getChildren();
    return children.empty() || children[0].isLeaf() || children[0].getType().ends_with("string") ||
           (children[0].getType() == "assignment" && !children[0].getField("right"));
}

class Converter
{
public:
    explicit Converter(const ParsedFile &file) : m_file(file) {}

    ControlNode convertNode(Node node)
    {
        const QScopedValueRollback depthGuard(m_depth, m_depth + 1);
        if (m_depth > maxSyntaxDepth)
            throw ParseError{node.getFirstLine()};
        const std::string_view type = node.getType();
        if (type == "block" || type == "module")
            return convertSequence(node);
        if (type == "if_statement") {
            std::vector<Node> clauses = node.getChildrenOfType("elif_clause");
            clauses.insert(clauses.begin(), node);
            return convertClauseChain(clauses, convertClauseBlock(node, "else_clause"));
        }
        if (type == "while_statement" || type == "for_statement") {
            ControlNode loop = convertClause(Kind::Loop, node);
            loop.children[2] = convertClauseBlock(node, "else_clause");
            return loop;
        }
        if (type == "try_statement")
            return convertTry(node);
        if (type == "with_statement")
            return convertWith(node);
        if (type == "match_statement")
            return makeControlNode(
                Kind::Sequence, {},
                makeControlNode(Kind::Statement, buildStatement(node.getStartOffset(),
                                                                getBlock(node).getStartOffset())),
                convertClauseChain(getBlock(node).getChildrenOfType("case_clause"), {}));
        return convertSimpleStatement(node);
    }

private:
    Statement buildStatement(size_t start, size_t end) const
    {
        const Tokens tokens = m_file.getTokensBetween(start, end);
        if (tokens.empty())
            throw ParseError{m_file.getRoot().findErrorLine()};
        Statement result = createStatement(tokens, m_file.getSource());
        result.hash = hashNormalizedTokens(tokens);
        // The scope of a `with` is significant but has no edge, so its depth is hashed.
        result.hash = m_withDepth == 0 ? result.hash : combineHashes(result.hash, m_withDepth);
        return result;
    }

    ControlNode convertSequence(Node block)
    {
        std::vector<Node> children = block.getChildren();
        if (m_depth == 1 && findDocstring(block))
            children.erase(children.begin());
        ControlNode controlNode;
        for (const Node child : children)
            controlNode.children.push_back(convertNode(child));
        return controlNode;
    }

    static Node getBlock(Node clause)
    {
        const std::vector<Node> blocks = clause.getChildrenOfType("block");
        if (blocks.empty())
            throw ParseError{clause.getFirstLine()};
        return blocks.front();
    }

    // Converts a clause such as `elif x:`; its block becomes the first child.
    ControlNode convertClause(Kind kind, Node node)
    {
        const Node block = getBlock(node);
        ControlNode controlNode =
            makeControlNode(kind, buildStatement(node.getStartOffset(), block.getStartOffset()),
                            convertNode(block), ControlNode(), ControlNode());
        const std::string &text = controlNode.statement.text;
        if (text == "while True:" || text == "while 1:" || text == "except:" || text == "case _:")
            controlNode.conditionValue = ControlNode::ConditionValue::AlwaysTrue;
        return controlNode;
    }

    ControlNode convertClauseBlock(Node statement, std::string_view clauseType)
    {
        for (const Node child : statement.getChildren()) {
            if (child.getType() == clauseType)
                return convertNode(getBlock(child));
        }
        return {};
    }

    // Nests `clauses` as an if-else chain that ends with `elseBranch`.
    ControlNode convertClauseChain(const std::vector<Node> &clauses, ControlNode elseBranch)
    {
        if (m_depth + clauses.size() > maxSyntaxDepth)
            throw ParseError{clauses.front().getFirstLine()};
        for (const Node node : clauses | std::views::reverse) {
            ControlNode branch = convertClause(Kind::If, node);
            if (branch.conditionValue == ControlNode::ConditionValue::AlwaysTrue) {
                elseBranch = std::move(branch.children[0]);
                continue;
            }
            branch.children[1] = std::move(elseBranch);
            elseBranch = std::move(branch);
        }
        return elseBranch;
    }

    ControlNode convertTry(Node node)
    {
        ControlNode handlers;
        for (const Node handler : node.getChildrenOfType("except"))
            handlers.children.push_back(convertClause(Kind::If, handler));
        Statement keyword = buildStatement(node.getStartOffset(), node.getStartOffset() + 1);
        keyword.mayBeUntraced = true;
        return makeControlNode(Kind::Try, std::move(keyword), convertNode(getBlock(node)),
                               std::move(handlers), convertClauseBlock(node, "else_clause"),
                               convertClauseBlock(node, "finally_clause"));
    }

    ControlNode convertWith(Node node)
    {
        Statement header = buildStatement(node.getStartOffset(), getBlock(node).getStartOffset());
        header.isRevisited = true;
        const QScopedValueRollback depthGuard(m_withDepth, m_withDepth + 1);
        return makeControlNode(Kind::Sequence, {},
                               makeControlNode(Kind::Statement, std::move(header)),
                               convertNode(getBlock(node)));
    }

    ControlNode convertSimpleStatement(Node node)
    {
        const std::string_view type = node.getType();
        const Kind kind = type == "return_statement"     ? Kind::Return
                          : type == "raise_statement"    ? Kind::Throw
                          : type == "break_statement"    ? Kind::Break
                          : type == "continue_statement" ? Kind::Continue
                                                         : Kind::Statement;
        // A nested function has a separate graph; this statement covers only its signature and
        // docstring.
        const Node definition = type == "decorated_definition" ? node.getField("definition") : node;
        const bool isFunction = definition.getType() == "function_definition";
        const Node body = definition.getField("body");
        ControlNode controlNode = makeControlNode(
            kind, buildStatement(node.getStartOffset(),
                                 isFunction ? body.getStartOffset() : node.getEndOffset()));
        Statement &result = controlNode.statement;
        if (const auto docstring = isFunction ? findDocstring(body) : std::nullopt)
            result.hash = combineHashes(result.hash, hashTokens(m_file.getTokens(*docstring)));
        if (definition.getType() == "class_definition")
            result.hash = combineHashes(result.hash, hashTokens(m_file.getTokens(node)));
        result.mayBeUntraced = hasNoCode(node);
        return controlNode;
    }

    const ParsedFile &m_file;
    int m_depth = 0;
    int m_withDepth = 0;
};

Hash hashStringLiteral(std::string_view text)
{
    const size_t quoteOffset = text.find_first_of("'\"");
    if (quoteOffset == std::string_view::npos || text.size() < quoteOffset + 2)
        return hashBytes(text);
    const std::string_view content = text.substr(quoteOffset + 1, text.size() - quoteOffset - 2);
    return content.find_first_of("'\"") == std::string_view::npos
               ? hashBytes(content, hashBytes(text.substr(0, quoteOffset)))
               : hashBytes(text);
}

} // namespace

ControlNode convertBlock(const ParsedFile &file, Node block)
{
    return Converter(file).convertNode(block);
}

std::optional<Node> findDocstring(Node block)
{
    const std::vector<Node> statements = block.getChildren();
    if (statements.empty() || statements[0].getType() != "expression_statement")
        return std::nullopt;
    const std::vector<Node> children = statements[0].getChildren();
    const bool isPlainString = children.size() == 1 && children[0].getType() == "string" &&
                               children[0].getChildrenOfType("interpolation").empty();
    return isPlainString ? std::optional(statements[0]) : std::nullopt;
}

Hash hashNormalizedTokens(Tokens tokens)
{
    std::vector<Hash> hashes;
    // Per open bracket; false where a trailing comma creates a tuple, as in `(x,)` and `a[x,]`.
    std::vector<bool> isCommaRedundant;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const bool followsValue = index > 0 && (tokens[index - 1].kind == Token::Kind::Identifier ||
                                                isOneOf(tokens[index - 1], {")", "]"}));
        const bool mayFollowValue =
            index > 0 && (followsValue || tokens[index - 1].kind == Token::Kind::String ||
                          tokens[index - 1].hasText("}"));
        if (isOneOf(token, {"(", "[", "{"})) {
            isCommaRedundant.push_back(token.hasText("(") ? followsValue
                                                          : token.hasText("{") || !mayFollowValue);
        } else if (isOneOf(token, {")", "]", "}"}) && !isCommaRedundant.empty()) {
            isCommaRedundant.pop_back();
        } else if (token.hasText(",") && !isCommaRedundant.empty()) {
            const bool isLast =
                index + 1 < tokens.size() && isOneOf(tokens[index + 1], {")", "]", "}"});
            if (isLast && isCommaRedundant.back())
                continue;
            isCommaRedundant.back() = true;
        }
        hashes.push_back(token.kind == Token::Kind::String ? hashStringLiteral(token.text)
                                                           : hashBytes(token.text));
    }
    return hashValues<Hash>(hashes);
}

} // namespace faultline::python
