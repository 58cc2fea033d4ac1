fault(wrong-hint-when-high guess.c [["Smaller.]] [["Bigger.]])
fault(wrong-hint-when-low guess.c [["Bigger.]] [["Smaller.]])
fault(tries-not-counted guess.c "tries++" "tries = 1")
faultline(collect --faulty ${faults})

# Version 2 lets the player choose the range.
change(guess.c [[
    int secret = atoi(argv[argc - 1]) % 51;
    printf("I picked a number from 0 to 50.\n");]] [[
    int highest = argc > 2 ? atoi(argv[1]) : 50;
    int secret = atoi(argv[argc - 1]) % (highest + 1);
    printf("I picked a number from 0 to %d.\n", highest);]])
