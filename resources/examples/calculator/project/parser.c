#include "calc.h"

#include <string.h>

static struct token current;

static long expression(int lowest);

static int accept(const char *operator)
{
    if (current.kind != OPERATOR || strcmp(current.text, operator) != 0)
        return 0;
    current = next_token();
    return 1;
}

static int precedence(const struct token *token)
{
    if (token->kind != OPERATOR)
        return 0;
    switch (token->text[0]) {
    case '|':
        return 1;
    case '^':
        return 2;
    case '&':
        return 3;
    case '=':
    case '!':
        return token->text[1] == '=' ? 4 : 0;
    case '<':
    case '>':
        return token->text[1] == token->text[0] ? 6 : 5;
    case '+':
    case '-':
        return 7;
    case '*':
        if (token->text[1] == '*')
            return 10;
        /* fall through */
    case '/':
    case '%':
        return 8;
    default:
        return 0;
    }
}

static long function_call(const char *name)
{
    long arguments[MAX_ARGUMENTS];
    int count = 0;
    do {
        if (count == MAX_ARGUMENTS)
            return fail("too many arguments");
        arguments[count++] = expression(1);
    } while (accept(","));
    if (!accept(")"))
        return fail("missing )");
    return call(name, arguments, count);
}

static long operand(void)
{
    struct token token = current;
    if (accept("-"))
        return -expression(9);
    if (accept("~"))
        return ~expression(9);
    if (accept("!"))
        return !expression(9);
    if (accept("(")) {
        long value = expression(1);
        return accept(")") ? value : fail("missing )");
    }
    current = next_token();
    if (token.kind == NUMBER)
        return token.value;
    if (token.kind != NAME)
        return fail("missing operand");
    if (accept("("))
        return function_call(token.text);
    if (accept("="))
        return set_variable(token.text, expression(1));
    return get_variable(token.text);
}

static long expression(int lowest)
{
    long left = operand();
    int level;
    while (!error && (level = precedence(&current)) >= lowest) {
        struct token operator = current;
        current = next_token();
        /* Powers group to the right. */
        long right = expression(level == 10 ? level : level + 1);
        if (error)
            break;
        left = apply(operator.text, left, right);
    }
    return left;
}

long evaluate(const char *line)
{
    start_line(line);
    current = next_token();
    long value = expression(1);
    if (current.kind != END)
        fail("unexpected text");
    return value;
}
