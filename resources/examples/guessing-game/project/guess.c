/* The computer picks a number, and the player guesses until it is right. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    int guess = 0;
    int tries = 0;
    int secret = atoi(argv[argc - 1]) % 51;
    printf("I picked a number from 0 to 50.\n");

    do {
        scanf("%d", &guess);
        if (guess != secret) {
            if (guess > secret)
                printf("Smaller.\n");
            else
                printf("Bigger.\n");
        }
        tries++;
    } while (guess != secret && !feof(stdin));

    printf("Done in %d.\n", tries);
    return 0;
}
