/* Prints the average of the numbers on standard input, which must not be negative. */
#include <stdio.h>

static int numbers[100];

static int average_of(int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += numbers[i];
    return count == 0 ? 0 : sum / count;
}

static int avg(FILE *in)
{
    int count = 0;
    int n = 0, status = fscanf(in, "%d", &n);
    while (status == 1) {
        if (n < 0) {
            return -1;
        } else {
            numbers[count % 100] = n;
            count++;
        }
        status = fscanf(in, "%d", &n);
    }
    int result = average_of(count);
    return result;
}

int main(void)
{
    printf("%d\n", avg(stdin));
    return 0;
}
