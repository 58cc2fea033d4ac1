#include "languages/c/CTraceHints.h"

#include "languages/c/CLexer.h"

#include <algorithm>

namespace faultline::c {

namespace {

using Kind = Token::Kind;

bool isAssignment(const Token &token)
{
    return token.kind == Kind::Punctuation && token.text.ends_with('=') && !token.hasText("==") &&
           !token.hasText("!=") && !token.hasText("<=") && !token.hasText(">=");
}

bool isBranchKeyword(const Token &token)
{
    return token.hasText("if") || token.hasText("for") || token.hasText("while") ||
           token.hasText("switch");
}

// Returns true if every operand of && and || in `tokens` references a probable variable or
// function.
bool isLikelyNonConstant(Tokens tokens)
{
    bool hasVariableOperand = false;
    for (const Token &token : tokens) {
        if (token.hasText("sizeof") || token.text.starts_with("__builtin_constant"))
            return false;
        if ((token.hasText("&&") || token.hasText("||")) &&
            !std::exchange(hasVariableOperand, false))
            return false;
        hasVariableOperand |= token.kind == Kind::Identifier && !isUpperCase(token) &&
                              !token.hasText("true") && !token.hasText("false");
    }
    return hasVariableOperand;
}

} // namespace

Statement buildHintedStatement(Tokens tokens, std::string_view source)
{
    Statement statement = createStatement(tokens, source);
    statement.mayBeMisattributed =
        tokens.front().hasText("continue"); // GCC adds a branch hint to it
    statement.alwaysBranches = isLikelyNonConstant(tokens);
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const bool isCall = token.kind == Kind::Identifier && index + 1 < tokens.size() &&
                            tokens[index + 1].hasText("(");
        const bool isMacro =
            token.kind == Kind::Identifier && isUpperCase(token) && (isCall || index == 0);
        statement.hasEffect |= isCall || isAssignment(token) || token.hasText("++") ||
                               token.hasText("--") ||
                               (token.hasText("return") && tokens.size() > 2);
        statement.mayBranch |= isMacro || token.hasText("?") || token.hasText("&&") ||
                               token.hasText("||") || token.hasText("assert") || token.hasText("{");
    }
    statement.hasEffect &= !tokens.front().hasText("static");
    return statement;
}

std::vector<int> findJumpLines(Tokens body)
{
    std::vector<int> lines;
    std::vector<const Token *> openingBraces;
    int lastStatementLine = 0;
    for (const Token &token : body.subspan(1, body.size() - 2)) {
        // Clang attributes the jump out of an empty case to the line of the preceding statement.
        if (token.hasText(";") && (&token - 1)->hasText(":"))
            lines.push_back(lastStatementLine);
        else if (token.hasText(";"))
            lastStatementLine = token.line;
        else if (token.hasText("do"))
            lines.push_back(token.line);
        else if (token.hasText("{"))
            openingBraces.push_back(&token);
        if (!token.hasText("}") || openingBraces.empty())
            continue;
        const Token *openingBrace = openingBraces.back();
        openingBraces.pop_back();
        // Scope exit code is attributed to the line of one of the scope's braces.
        const bool isOneLine = openingBrace->line == token.line;
        if (!isOneLine || std::any_of(openingBrace, &token, isBranchKeyword))
            lines.push_back(token.line);
        if (!isOneLine &&
            (openingBrace[1].line == openingBrace->line || !openingBrace[-1].hasText(")")))
            lines.push_back(openingBrace->line);
    }
    return lines;
}

ControlNode::ConditionValue evaluateCondition(Tokens condition)
{
    if (condition.size() == 3 && condition.front().hasText("(") && condition.back().hasText(")"))
        condition = condition.subspan(1, 1);
    if (condition.size() == 1 && (condition[0].hasText("1") || condition[0].hasText("true")))
        return ControlNode::ConditionValue::AlwaysTrue;
    if (condition.size() == 1 && (condition[0].hasText("0") || condition[0].hasText("false")))
        return ControlNode::ConditionValue::AlwaysFalse;
    return ControlNode::ConditionValue::Unknown;
}

} // namespace faultline::c
