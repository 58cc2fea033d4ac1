fault(no-count avg.c "count++;" "")
fault(accepts-minus-one avg.c "n < 0" "n < -1")
fault(divides-by-zero avg.c "count == 0 ? 0 : " "")
faultline(collect --faulty ${faults})

# Version 2 inserts a statement. No old test has run it, yet the edge before it selects t2.
change(avg.c "            return -1;" [[
            fprintf(stderr, "Bad input.\n");
            return -1;]])
