# The matrix is also read as coverage, so that the coverage orders have something to work on.
faultline(import --faults matrix.csv --coverage matrix.csv)
