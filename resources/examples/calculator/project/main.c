#include "calc.h"

#include <stdio.h>
#include <string.h>

const char *error;
static int base = 10;
static int grouped;

long fail(const char *message)
{
    if (!error)
        error = message;
    return 0;
}

void print_number(long value, int base, int grouped)
{
    char digits[64];
    int count = 0;
    int group = base == 10 ? 3 : 4;
    unsigned long rest = value;
    if (value < 0) {
        putchar('-');
        rest = -rest;
    }
    if (base != 10)
        printf(base == 16 ? "0x" : "0b");
    do {
        digits[count++] = "0123456789abcdef"[rest % base];
        rest /= base;
    } while (rest > 0);
    while (count-- > 0) {
        putchar(digits[count]);
        if (grouped && count > 0 && count % group == 0)
            putchar('_');
    }
    putchar('\n');
}

static void run_command(const char *command)
{
    if (strcmp(command, "hex") == 0)
        base = 16;
    else if (strcmp(command, "bin") == 0)
        base = 2;
    else if (strcmp(command, "dec") == 0)
        base = 10;
    else if (strcmp(command, "group") == 0)
        grouped = !grouped;
    else if (strcmp(command, "vars") == 0)
        list_variables();
    else
        fail("unknown command");
}

int main(void)
{
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        error = NULL;
        if (line[0] == '\0' || line[0] == '#')
            continue;
        if (line[0] == ':') {
            run_command(line + 1);
        } else {
            long value = evaluate(line);
            if (!error)
                print_number(value, base, grouped);
        }
        if (error)
            printf("error: %s\n", error);
    }
    return 0;
}
