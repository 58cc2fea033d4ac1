#include "calc.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char *at;

void start_line(const char *line)
{
    at = line;
}

static int digit_value(char c)
{
    if (isdigit((unsigned char)c))
        return c - '0';
    if (c >= 'a' && c <= 'f')
        return c - 'a' + 10;
    if (c >= 'A' && c <= 'F')
        return c - 'A' + 10;
    return -1;
}

static long read_number(void)
{
    int base = 10;
    long value = 0;
    if (at[0] == '0' && at[1] == 'x') {
        base = 16;
        at += 2;
    } else if (at[0] == '0' && at[1] == 'b') {
        base = 2;
        at += 2;
    }
    for (; *at == '_' || digit_value(*at) >= 0; at++) {
        if (*at == '_')
            continue;
        int digit = digit_value(*at);
        if (digit >= base)
            return fail("bad digit");
        if (value > (LONG_MAX - digit) / base)
            return fail("number too large");
        value = value * base + digit;
    }
    return value;
}

static void read_name(char *text)
{
    int length = 0;
    while (isalnum((unsigned char)*at) || *at == '_') {
        if (length == NAME_SIZE - 1) {
            fail("name too long");
            return;
        }
        text[length++] = *at++;
    }
}

static void read_operator(char *text)
{
    static const char *const pairs[] = {"**", "<<", ">>", "<=", ">=", "==", "!="};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (strncmp(at, pairs[i], 2) == 0) {
            strcpy(text, pairs[i]);
            at += 2;
            return;
        }
    }
    if (!strchr("+-*/%&|^~!<>=(),", *at))
        fail("unknown character");
    text[0] = *at++;
}

struct token next_token(void)
{
    struct token token = {END, 0, ""};
    while (isspace((unsigned char)*at))
        at++;
    if (*at == '\0' || *at == '#' || error)
        return token;
    if (isdigit((unsigned char)*at)) {
        token.kind = NUMBER;
        token.value = read_number();
    } else if (isalpha((unsigned char)*at)) {
        token.kind = NAME;
        read_name(token.text);
    } else {
        token.kind = OPERATOR;
        read_operator(token.text);
    }
    return token;
}
