#include "calc.h"

#include <stdio.h>
#include <string.h>

/* Sorted by name. */
static struct
{
    char name[NAME_SIZE];
    long value;
} variables[MAX_VARIABLES];
static int count;

static int place_of(const char *name)
{
    int place = 0;
    while (place < count && strcmp(variables[place].name, name) < 0)
        place++;
    return place;
}

long get_variable(const char *name)
{
    int place = place_of(name);
    if (place == count || strcmp(variables[place].name, name) != 0)
        return fail("unknown variable");
    return variables[place].value;
}

long set_variable(const char *name, long value)
{
    int place = place_of(name);
    if (error)
        return 0;
    if (place == count || strcmp(variables[place].name, name) != 0) {
        if (count == MAX_VARIABLES)
            return fail("too many variables");
        for (int i = count; i > place; i--)
            variables[i] = variables[i - 1];
        strcpy(variables[place].name, name);
        count++;
    }
    variables[place].value = value;
    return value;
}

void list_variables(void)
{
    if (count == 0)
        printf("no variables\n");
    for (int i = 0; i < count; i++)
        printf("%s = %ld\n", variables[i].name, variables[i].value);
}
