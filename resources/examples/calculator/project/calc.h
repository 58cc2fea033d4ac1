/* A line-by-line calculator for whole numbers, with variables, functions and number bases. */
#ifndef CALC_H
#define CALC_H

#define NAME_SIZE 16
#define MAX_VARIABLES 8
#define MAX_ARGUMENTS 4

enum kind { END, NUMBER, NAME, OPERATOR };

struct token
{
    enum kind kind;
    long value;
    char text[NAME_SIZE];
};

/* The first error of the current line, or NULL. */
extern const char *error;
long fail(const char *message);

void start_line(const char *line);
struct token next_token(void);

long evaluate(const char *line);
long apply(const char *operator, long left, long right);
long call(const char *name, const long *arguments, int count);

long get_variable(const char *name);
long set_variable(const char *name, long value);
void list_variables(void);

void print_number(long value, int base, int grouped);

#endif
