#include "languages/java/JavaBody.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace faultline::java {

namespace {

using Kind = ControlNode::Kind;

// The break target of `yield` in a switch expression. It is not a valid Java label.
constexpr const char *yieldName = "(yield)";

ControlNode makeImplicitBreak()
{
    return makeControlNode(Kind::Break, {});
}

ControlNode makeNamedBlock(const std::string &name, ControlNode body)
{
    ControlNode controlNode = makeControlNode(Kind::Named, {}, std::move(body));
    controlNode.name = name;
    return controlNode;
}

// Returns the switch expression that is the value of `node`, as in `return switch ...`, or
// std::nullopt.
std::optional<Node> findSwitchExpression(Node node)
{
    while (node && node.getType() != "switch_expression") {
        const std::string_view type = node.getType();
        const std::vector<Node> children = node.getChildren();
        if (type == "variable_declarator" || type == "assignment_expression")
            node = node.getField(type == "variable_declarator" ? "value" : "right");
        else if (!children.empty() &&
                 (type.ends_with("_statement") || type == "parenthesized_expression" ||
                  (type == "local_variable_declaration" &&
                   node.getChildrenOfType("variable_declarator").size() == 1)))
            node = children.back();
        else
            return std::nullopt;
    }
    return node ? std::optional(node) : std::nullopt;
}

class Converter
{
public:
    explicit Converter(const ParsedFile &file) : m_file(file) {}

    ControlNode convertNode(Node node, const std::string &label = {})
    {
        if (!node)
            return {};
        const QScopedValueRollback depthGuard(m_depth, m_depth + 1);
        if (m_depth > maxSyntaxDepth)
            throw ParseError{node.getFirstLine()};
        const std::string_view type = node.getType();
        if (type == "block" || type == "constructor_body")
            return convertSequence(node.getChildren());
        if (type == "if_statement")
            return makeControlNode(
                Kind::If,
                buildStatement(node.getStartOffset(), node.getField("condition").getEndOffset()),
                convertNode(node.getField("consequence")),
                convertNode(node.getField("alternative")));
        if (type == "for_statement")
            return convertForLoop(node, label);
        if (type == "while_statement" || type == "do_statement" || type == "enhanced_for_statement")
            return convertLoop(node, label);
        if (type == "labeled_statement") {
            const std::vector<Node> parts = node.getChildren();
            const std::string name = m_file.getText(parts.front()).toStdString();
            return parts.size() < 2 ? ControlNode()
                                    : makeNamedBlock(name, convertNode(parts.back(), name));
        }
        if (type == "switch_expression")
            return convertSwitch(node);
        if (type == "try_statement" || type == "try_with_resources_statement")
            return convertTry(node);
        if (type == "synchronized_statement")
            return convertGuardedBlock(node);
        return type == ";" ? ControlNode() : convertSimpleStatement(node);
    }

private:
    Statement buildStatement(size_t start, size_t end) const
    {
        const Tokens tokens = m_file.getTokensBetween(start, end);
        if (tokens.empty())
            throw ParseError{m_file.getRoot().findErrorLine()};
        Statement result = createStatement(tokens, m_file.getSource());
        // The scope of a lock or resource is significant but has no edge, so its depth is hashed.
        result.hash = m_guardDepth == 0 ? result.hash : combineHashes(result.hash, m_guardDepth);
        return result;
    }

    ControlNode convertSequence(const std::vector<Node> &nodes)
    {
        ControlNode controlNode;
        for (const Node node : nodes)
            controlNode.children.push_back(convertNode(node));
        return controlNode;
    }

    ControlNode convertLoop(Node node, const std::string &label)
    {
        const Node body = node.getField("body");
        const bool isPostTest = node.getType() == "do_statement";
        ControlNode controlNode = makeControlNode(
            Kind::Loop,
            isPostTest
                ? buildStatement(body.getEndOffset(), node.getField("condition").getEndOffset())
                : buildStatement(node.getStartOffset(), body.getStartOffset()),
            convertNode(body), ControlNode(), ControlNode());
        controlNode.isPostTest = isPostTest;
        controlNode.name = label;
        if (const Node condition = node.getField("condition");
            condition && m_file.getTokens(condition).size() == 3 &&
            m_file.getTokens(condition)[1].hasText("true"))
            controlNode.conditionValue = ControlNode::ConditionValue::AlwaysTrue;
        return controlNode;
    }

    ControlNode convertForLoop(Node node, const std::string &label)
    {
        const Tokens header =
            m_file.getTokensBetween(node.getStartOffset(), node.getField("body").getStartOffset());
        std::vector<Tokens> parts; // the initializer, condition and update clauses
        size_t start = 2;
        for (size_t index = start; index < header.size(); ++index) {
            if (header[index].hasText("{"))
                index = findClosingBracket(header, index);
            else if (header[index].hasText(";") || index + 1 == header.size())
                parts.push_back({header.begin() + qsizetype(std::exchange(start, index + 1)),
                                 header.begin() + qsizetype(index)});
        }
        if (parts.size() != 3)
            throw ParseError{node.getFirstLine()};
        const auto buildClause = [&](Tokens tokens) {
            const Span span = getSpan(tokens, m_file.getSource());
            return buildStatement(span.start, span.end);
        };
        const auto convertOptionalClause = [&](Tokens tokens) {
            return tokens.empty() ? ControlNode()
                                  : makeControlNode(Kind::Statement, buildClause(tokens));
        };
        ControlNode controlNode = makeControlNode(
            Kind::Loop, buildClause(parts[1].empty() ? Tokens(parts[1].data(), 1) : parts[1]),
            convertNode(node.getField("body")), convertOptionalClause(parts[2]), ControlNode());
        controlNode.name = label;
        controlNode.conditionValue = parts[1].empty() ? ControlNode::ConditionValue::AlwaysTrue
                                                      : ControlNode::ConditionValue::Unknown;
        controlNode.statement.text =
            parts[1].empty() ? "for (;;)" : "for (; " + controlNode.statement.text + ";)";
        return makeControlNode(Kind::Sequence, {}, convertOptionalClause(parts[0]),
                               std::move(controlNode));
    }

    void addCases(ControlNode &body, Node label, Statement &condition)
    {
        const std::vector<Node> values = label.getChildren();
        const Tokens tokens = m_file.getTokens(label);
        // Patterns are matched in order, which the edges of a switch do not represent.
        const bool hasPattern = !label.getChildrenOfType("pattern").empty();
        if (hasPattern)
            condition.hash = combineHashes(condition.hash, hashTokens(tokens));
        for (const Node value : hasPattern ? std::vector{label} : values) {
            ControlNode &caseNode = body.children.emplace_back(makeControlNode(
                Kind::Case, buildStatement(value.getStartOffset(), value.getEndOffset())));
            caseNode.name = caseNode.statement.text == "default" ? "" : caseNode.statement.text;
        }
        if (values.empty())
            body.children.push_back(makeControlNode(
                Kind::Case, buildStatement(label.getStartOffset(), label.getEndOffset())));
    }

    ControlNode convertSwitch(Node node)
    {
        Statement condition =
            buildStatement(node.getStartOffset(), node.getField("condition").getEndOffset());
        ControlNode body;
        for (const Node group : node.getField("body").getChildren()) {
            for (const Node child : group.getChildren()) {
                if (child.getType() == "switch_label")
                    addCases(body, child, condition);
                else
                    body.children.push_back(convertNode(child));
            }
            if (group.getType() == "switch_rule")
                body.children.push_back(makeImplicitBreak());
        }
        return makeControlNode(Kind::Switch, std::move(condition), std::move(body));
    }

    // Converts a synchronized or try-with-resources body, whose header executes again on exit.
    ControlNode convertGuardedBlock(Node node)
    {
        Statement header =
            buildStatement(node.getStartOffset(), node.getField("body").getStartOffset());
        header.isRevisited = true;
        const QScopedValueRollback depthGuard(m_guardDepth, m_guardDepth + 1);
        return makeControlNode(Kind::Sequence, {},
                               makeControlNode(Kind::Statement, std::move(header)),
                               convertNode(node.getField("body")));
    }

    ControlNode convertTry(Node node)
    {
        ControlNode handlers;
        for (const Node clause : node.getChildrenOfType("catch_clause")) {
            Statement condition =
                buildStatement(clause.getStartOffset(), clause.getField("body").getStartOffset());
            condition.mayBeUntraced = true; // its line executes only if the exception matches
            handlers.children.push_back(makeControlNode(Kind::If, std::move(condition),
                                                        convertNode(clause.getField("body")),
                                                        ControlNode()));
        }
        const std::vector<Node> finallyClauses = node.getChildrenOfType("finally_clause");
        Statement keyword = buildStatement(node.getStartOffset(), node.getStartOffset() + 1);
        keyword.mayBeUntraced = true;
        return makeControlNode(Kind::Try, std::move(keyword),
                               node.getField("resources") ? convertGuardedBlock(node)
                                                          : convertNode(node.getField("body")),
                               std::move(handlers), ControlNode(),
                               finallyClauses.empty()
                                   ? ControlNode()
                                   : convertNode(finallyClauses[0].getChildren().back()));
    }

    ControlNode convertSimpleStatement(Node node)
    {
        const std::string_view type = node.getType();
        const Kind kind = type == "return_statement"                               ? Kind::Return
                          : type == "throw_statement"                              ? Kind::Throw
                          : type == "break_statement" || type == "yield_statement" ? Kind::Break
                          : type == "continue_statement" ? Kind::Continue
                                                         : Kind::Statement;
        const std::optional<Node> switchExpression =
            type == "assert_statement" ? std::nullopt : findSwitchExpression(node);
        const size_t end = switchExpression ? switchExpression->getField("condition").getEndOffset()
                                            : node.getEndOffset();
        ControlNode controlNode = makeControlNode(kind, buildStatement(node.getStartOffset(), end));
        if (type == "yield_statement")
            controlNode.name = yieldName;
        else if ((kind == Kind::Break || kind == Kind::Continue) && !node.getChildren().empty())
            controlNode.name = m_file.getText(node.getChildren()[0]).toStdString();
        // The compiler may apply jump threading, which skips the line of a break or continue.
        controlNode.statement.mayBeUntraced =
            type == "break_statement" || type == "continue_statement" ||
            type == "assert_statement" || type.ends_with("class_declaration") ||
            type == "record_declaration";
        if (!switchExpression)
            return controlNode;

        // The switch is evaluated first, but part of the enclosing statement may execute before it.
        ControlNode switchNode = convertSwitch(*switchExpression);
        switchNode.statement.hash =
            combineHashes(switchNode.statement.hash, controlNode.statement.hash);
        switchNode.statement.firstLine = controlNode.statement.firstLine;
        switchNode.statement.span.start = controlNode.statement.span.start;
        switchNode.statement.isRevisited = true;
        Statement &remainder = controlNode.statement;
        remainder.mayBeUntraced = true;
        remainder.text =
            createStatement(m_file.getTokensBetween(node.getStartOffset(),
                                                    switchExpression->getStartOffset() + 1),
                            m_file.getSource())
                .text +
            " …";
        remainder.firstLine = remainder.lastLine = switchExpression->getLastLine();
        remainder.position = switchExpression->getEndOffset();
        return makeControlNode(Kind::Sequence, {}, makeNamedBlock(yieldName, std::move(switchNode)),
                               std::move(controlNode));
    }

    const ParsedFile &m_file;
    int m_depth = 0;
    int m_guardDepth = 0;
};

} // namespace

ControlNode convertBlock(const ParsedFile &file, Node block)
{
    return Converter(file).convertNode(block);
}

} // namespace faultline::java
