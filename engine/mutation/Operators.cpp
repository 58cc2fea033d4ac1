#include "mutation/Operators.h"

#include <QRegularExpression>

#include <map>

namespace faultline::mutation {

namespace {

using Edits = std::vector<Edit>;
using Form = Edit::Form;
using Replacements = std::multimap<std::string_view, std::string_view>;

bool isOfType(Node node, std::initializer_list<std::string_view> types)
{
    return node && std::ranges::contains(types, node.getType());
}

bool isBinary(Node node)
{
    return isOfType(node, {"binary_expression", "binary_operator", "boolean_operator",
                           "comparison_operator"}) &&
           node.getChildren().size() == 2;
}

// Returns the operator tokens of the binary or unary expression `node`.
Tokens getOperatorTokens(const Site &site, Node node)
{
    const Tokens nodeTokens = site.getTokens(node);
    const std::vector<Node> operands = node.getChildren();
    const Tokens first = site.getTokens(operands.front());
    const Token *start = first.data() + first.size();
    if (operands.size() > 1)
        return {start, site.getTokens(operands.back()).data()};
    return first.data() == nodeTokens.data() ? nodeTokens.last(1) : nodeTokens.first(1);
}

// Returns one edit of `enclosingNode` for each replacement of the operator of `node`, which it
// contains.
Edits replaceOperator(const Site &site, Node node, Node enclosingNode, Form form,
                      const Replacements &replacements)
{
    const Tokens tokens = getOperatorTokens(site, node);
    if (tokens.empty())
        return {};
    const Span operatorSpan = getSpan(tokens, site.source);
    const Span span = site.getSpan(enclosingNode);
    Edits edits;
    for (auto [replacement, end] = replacements.equal_range(
             site.source.substr(operatorSpan.start, operatorSpan.end - operatorSpan.start));
         replacement != end; ++replacement)
        edits.push_back({form, span,
                         site.getText(enclosingNode)
                             .replace(operatorSpan.start - span.start,
                                      operatorSpan.end - operatorSpan.start, replacement->second)});
    return edits;
}

Edits replaceBinaryOperator(const Site &site, const Replacements &replacements)
{
    return isBinary(site.getNode()) ? replaceOperator(site, site.getNode(), site.getNode(),
                                                      Form::Expression, replacements)
                                    : Edits();
}

// Returns the expression of the expression statement at `site`, or a null node if there is none or
// it cannot be nested in an `if`.
Node findStatementExpression(const Site &site)
{
    const Node nullNode({});
    if (site.getNode().getType() != "expression_statement" ||
        site.getNode().getChildren().size() != 1 || !site.dialect.canGuardStatement(site))
        return nullNode;
    return site.getNode().getChildren().front();
}

Edits mutateArithmetic(const Site &site)
{
    static const Replacements binaryReplacements{{"+", "-"}, {"-", "+"}, {"*", "/"},
                                                 {"/", "*"}, {"%", "*"}, {"//", "*"}};
    static const Replacements updateReplacements{{"+=", "-="}, {"-=", "+="}, {"*=", "/="},
                                                 {"/=", "*="}, {"++", "--"}, {"--", "++"}};
    const Node effect = findStatementExpression(site);
    if (!isBinary(site.getNode()) &&
        !isOfType(effect, {"assignment_expression", "augmented_assignment", "update_expression"}))
        return {};
    if (std::ranges::any_of(site.getTokens(site.getNode()), [&](const Token &token) {
            return site.dialect.isStringOperand(token);
        }))
        return {};
    return effect
               ? replaceOperator(site, effect, site.getNode(), Form::Statement, updateReplacements)
               : replaceBinaryOperator(site, binaryReplacements);
}

const Replacements &getComparisonReplacements()
{
    static const Replacements replacements{
        {"<", "<="},      {"<", ">="},      {"<=", "<"},      {"<=", ">"},     {">", ">="},
        {">", "<="},      {">=", ">"},      {">=", "<"},      {"==", "!="},    {"!=", "=="},
        {"is", "is not"}, {"is not", "is"}, {"in", "not in"}, {"not in", "in"}};
    return replacements;
}

Edits mutateRelational(const Site &site)
{
    return replaceBinaryOperator(site, getComparisonReplacements());
}

Edits mutateLogical(const Site &site)
{
    static const Replacements replacements{
        {"&&", "||"}, {"||", "&&"}, {"and", "or"}, {"or", "and"}};
    return replaceBinaryOperator(site, replacements);
}

// Returns the condition of `node` without the mandatory parentheses, or a null node.
Node findCondition(Node node)
{
    const bool hasCondition =
        isOfType(node, {"if_statement", "elif_clause", "while_statement", "do_statement",
                        "for_statement", "conditional_expression", "ternary_expression"});
    const Node condition = hasCondition ? node.getField("condition") : Node({});
    return isOfType(condition, {"parenthesized_expression", "condition_clause"})
               ? condition.getChildren().back()
               : condition;
}

bool isLiteral(Node node)
{
    return isOfType(node,
                    {"number_literal", "decimal_integer_literal", "integer", "true", "false"});
}

Edits mutateConstant(const Site &site)
{
    if (!isLiteral(site.getNode()))
        return {};
    // `while (true)` and `while (0)` are control flow idioms, and are not mutated.
    for (const Node ancestor : site.path) {
        if (const Node condition = findCondition(ancestor);
            condition && condition.getStartOffset() == site.getNode().getStartOffset() &&
            isLiteral(condition))
            return {};
    }
    static const std::map<std::string, std::string> opposites{
        {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"}};
    const std::string text = site.getText(site.getNode());
    if (opposites.contains(text))
        return {{Form::Expression, site.getSpan(site.getNode()), opposites.at(text)}};
    static const QRegularExpression decimal("^(0|[1-9]\\d{0,8})([uUlL]*)$");
    const QRegularExpressionMatch match = decimal.match(toQString(text));
    if (!match.hasMatch())
        return {};
    const int value = match.captured(1).toInt();
    return {{Form::Expression, site.getSpan(site.getNode()),
             std::to_string(value == 1 ? 0 : value + 1) + match.captured(2).toStdString()}};
}

Edits mutateCondition(const Site &site)
{
    const Node condition = findCondition(site.getNode());
    // A negated comparison duplicates one of its relational mutants.
    if (!condition || isLiteral(condition) || condition.getType() == "declaration" ||
        site.getTokens(condition).empty() ||
        (isBinary(condition) &&
         !replaceOperator(site, condition, condition, Form::Expression, getComparisonReplacements())
              .empty()))
        return {};
    const bool isNegated = isOfType(condition, {"unary_expression", "not_operator"}) &&
                           isOneOf(site.getTokens(condition).front(), {"!", "not"});
    return {{Form::Condition, site.getSpan(condition),
             isNegated ? site.getText(condition.getChildren().back())
                       : site.dialect.negateCondition(site.getText(condition))}};
}

Edits mutateReturnValue(const Site &site)
{
    if (site.getNode().getType() != "return_statement" || site.getNode().getChildren().size() != 1)
        return {};
    const Node value = site.getNode().getChildren().front();
    const std::string text = site.getText(value);
    if (isLiteral(value) || text == "NULL" || text == "nullptr" || text == "null" ||
        text == "None" || text == "{}")
        return {};
    const std::optional<Edit> edit = site.dialect.replaceReturnValue(site, value);
    if (!edit)
        return {};
    return {*edit};
}

Edits deleteStatement(const Site &site)
{
    const Node effect = findStatementExpression(site);
    if (!isOfType(effect, {"call_expression", "method_invocation", "call", "assignment",
                           "assignment_expression", "augmented_assignment", "update_expression",
                           "delete_expression"}))
        return {};
    const std::optional<std::string> text = site.dialect.disableStatement(site, effect);
    if (!text)
        return {};
    return {{Form::Statement, site.getSpan(site.getNode()), *text, true}};
}

} // namespace

std::span<const Operator> getOperators()
{
    static constexpr Operator allOperators[]{
        {"deletion", deleteStatement},    {"return-value", mutateReturnValue},
        {"negation", mutateCondition},    {"arithmetic", mutateArithmetic},
        {"relational", mutateRelational}, {"logical", mutateLogical},
        {"constant", mutateConstant}};
    return allOperators;
}

} // namespace faultline::mutation
