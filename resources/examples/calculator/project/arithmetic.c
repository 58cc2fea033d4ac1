#include "calc.h"

#include <string.h>

static long multiply(long left, long right)
{
    long product;
    if (__builtin_mul_overflow(left, right, &product))
        return fail("overflow");
    return product;
}

static long power(long base, long exponent)
{
    long result = 1;
    if (exponent < 0)
        return fail("negative exponent");
    while (exponent > 0 && !error) {
        if (exponent % 2 == 1)
            result = multiply(result, base);
        exponent /= 2;
        if (exponent > 0)
            base = multiply(base, base);
    }
    return result;
}

/* Division rounds down, so a remainder has the sign of the divisor. */
static long divide(long left, long right, int wants_remainder)
{
    if (right == 0)
        return fail("division by zero");
    long quotient = left / right;
    if (left % right != 0 && (left < 0) != (right < 0))
        quotient--;
    return wants_remainder ? left - quotient * right : quotient;
}

static long shift(long value, long places, int to_left)
{
    if (places < 0 || places > 62)
        return fail("bad shift");
    if (to_left)
        return multiply(value, 1L << places);
    return value >> places;
}

long apply(const char *operator, long left, long right)
{
    char second = operator[1];
    switch (operator[0]) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return second == '*' ? power(left, right) : multiply(left, right);
    case '/':
    case '%':
        return divide(left, right, operator[0] == '%');
    case '&':
        return left & right;
    case '|':
        return left | right;
    case '^':
        return left ^ right;
    case '=':
        return left == right;
    case '!':
        return left != right;
    }
    if (second == operator[0])
        return shift(left, right, second == '<');
    if (left == right)
        return second == '=';
    return (left < right) == (operator[0] == '<');
}

static long gcd(long a, long b)
{
    while (b != 0) {
        long rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

static long square_root(long value)
{
    long root = 0;
    if (value < 0)
        return fail("negative root");
    for (long step = 1L << 31; step > 0; step /= 2) {
        if (root + step <= value / (root + step))
            root += step;
    }
    return root;
}

static long factorial(long n)
{
    long result = 1;
    if (n < 0)
        return fail("negative factorial");
    for (long i = 2; i <= n && !error; i++)
        result = multiply(result, i);
    return result;
}

static long extreme(const long *values, int count, int largest)
{
    long best = values[0];
    for (int i = 1; i < count; i++) {
        if ((values[i] > best) == largest)
            best = values[i];
    }
    return best;
}

long call(const char *name, const long *arguments, int count)
{
    if (strcmp(name, "min") == 0 || strcmp(name, "max") == 0)
        return extreme(arguments, count, name[1] == 'a');
    if (strcmp(name, "gcd") == 0 && count == 2)
        return gcd(arguments[0], arguments[1]);
    if (count != 1)
        return fail("no such function");
    if (strcmp(name, "abs") == 0)
        return arguments[0] < 0 ? -arguments[0] : arguments[0];
    if (strcmp(name, "sqrt") == 0)
        return square_root(arguments[0]);
    if (strcmp(name, "fact") == 0)
        return factorial(arguments[0]);
    return fail("no such function");
}
