<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>faultline</name>
    <message numerus="yes">
        <source>… and %n more warning(s)</source>
        <translation>
            <numerusform>… and %n more warning</numerusform>
            <numerusform>… and %n more warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s), complexity V = %1</source>
        <translation>
            <numerusform>%n block, complexity V = %1</numerusform>
            <numerusform>%n blocks, complexity V = %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more</source>
        <translation>
            <numerusform>… %n more</numerusform>
            <numerusform>… %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s)</source>
        <translation>
            <numerusform>%n statement</numerusform>
            <numerusform>%n statements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es)</source>
        <translation>
            <numerusform>%n branch</numerusform>
            <numerusform>%n branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s)</source>
        <translation>
            <numerusform>%n function</numerusform>
            <numerusform>%n functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>reveals %n new fault(s)</source>
        <translation>
            <numerusform>reveals %n new fault</numerusform>
            <numerusform>reveals %n new faults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %n test(s)</source>
        <translation>
            <numerusform>Run %1 of %n test</numerusform>
            <numerusform>Run %1 of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Collected %n test(s): %1.</source>
        <translation>
            <numerusform>Collected %n test: %1.</numerusform>
            <numerusform>Collected %n tests: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project has %n fault(s).</source>
        <translation>
            <numerusform>The project has %n fault.</numerusform>
            <numerusform>The project has %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Middle 90% of %n random order(s)</source>
        <translation>
            <numerusform>Middle 90% of %n random order</numerusform>
            <numerusform>Middle 90% of %n random orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n test(s)</source>
        <translation>
            <numerusform>After %n test</numerusform>
            <numerusform>After %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s) changed</source>
        <translation>
            <numerusform>%n function changed</numerusform>
            <numerusform>%n functions changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n fault</numerusform>
            <numerusform>%n faults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing</source>
        <translation>
            <numerusform>%n failing</numerusform>
            <numerusform>%n failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unanswered</source>
        <translation>
            <numerusform>%n unanswered</numerusform>
            <numerusform>%n unanswered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unanswered questions count as the worst case, for %n test(s).</source>
        <translation>
            <numerusform>Unanswered questions count as the worst case, for %n test.</numerusform>
            <numerusform>Unanswered questions count as the worst case, for %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget counts one second each for %n test(s) with no duration.</source>
        <translation>
            <numerusform>The budget counts one second each for %n test with no duration.</numerusform>
            <numerusform>The budget counts one second each for %n tests with no duration.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) to import. Rows that the project already has are updated, and answers are kept.</source>
        <translation>
            <numerusform>%n row to import. Rows that the project already has are updated, and answers are kept.</numerusform>
            <numerusform>%n rows to import. Rows that the project already has are updated, and answers are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1: %n test(s) marked, %2 of the risk left</source>
        <translation>
            <numerusform>Run %1: %n test marked, %2 of the risk left</numerusform>
            <numerusform>Run %1: %n tests marked, %2 of the risk left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s), %1 left to answer</source>
        <translation>
            <numerusform>%n requirement, %1 left to answer</numerusform>
            <numerusform>%n requirements, %1 left to answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Selection missed %n failing test(s).</source>
        <translation>
            <numerusform>Selection missed %n failing test.</numerusform>
            <numerusform>Selection missed %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s), of which %1 (%2) are wholly or partly opaque.</source>
        <translation>
            <numerusform>%n function, of which %1 (%2) is wholly or partly opaque.</numerusform>
            <numerusform>%n functions, of which %1 (%2) are wholly or partly opaque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No test is known to run %1 of %n changed block(s)</source>
        <translation>
            <numerusform>No test is known to run %1 of %n changed block</numerusform>
            <numerusform>No test is known to run %1 of %n changed blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 selected %2 of %n test(s)</source>
        <translation>
            <numerusform>Run %1 selected %2 of %n test</numerusform>
            <numerusform>Run %1 selected %2 of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) would run all the changed code that any test runs. That is quick, but not safe: the others can still fail.</source>
        <translation>
            <numerusform>%n test would run all the changed code that any test runs. That is quick, but not safe: the others can still fail.</numerusform>
            <numerusform>%n tests would run all the changed code that any test runs. That is quick, but not safe: the others can still fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing to run: no change affects any of the %n test(s).</source>
        <translation>
            <numerusform>Nothing to run: no change affects the %n test.</numerusform>
            <numerusform>Nothing to run: no change affects any of the %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 of %n test(s) in %2</source>
        <translation>
            <numerusform>Ran %1 of %n test in %2</numerusform>
            <numerusform>Ran %1 of %n tests in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Python, with %n file(s) of tests for pytest</source>
        <translation>
            <numerusform>Python, with %n file of tests for pytest</numerusform>
            <numerusform>Python, with %n files of tests for pytest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generated module(s) that git ignores</source>
        <translation>
            <numerusform>%n generated module that git ignores</numerusform>
            <numerusform>%n generated modules that git ignores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No test runs %n changed block(s)</source>
        <translation>
            <numerusform>No test runs %n changed block</numerusform>
            <numerusform>No test runs %n changed blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What it can reach: %n function(s)</source>
        <translation>
            <numerusform>What it can reach: %n function</numerusform>
            <numerusform>What it can reach: %n functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Selection by slice is for comparison, and is not safe: it takes %1, and the safe selection %n test(s).</source>
        <translation>
            <numerusform>Selection by slice is for comparison, and is not safe: it takes %1, and the safe selection %n test.</numerusform>
            <numerusform>Selection by slice is for comparison, and is not safe: it takes %1, and the safe selection %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s): %1. The score is %2.</source>
        <translation>
            <numerusform>%n mutant: %1. The score is %2.</numerusform>
            <numerusform>%n mutants: %1. The score is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>meets %n requirement(s) that were still open</source>
        <translation>
            <numerusform>meets %n requirement that was still open</numerusform>
            <numerusform>meets %n requirements that were still open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed place(s)</source>
        <translation>
            <numerusform>%n changed place</numerusform>
            <numerusform>%n changed places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>serves an element that %n earlier test(s) cover</source>
        <translation>
            <numerusform>serves an element that %n earlier test covers</numerusform>
            <numerusform>serves an element that %n earlier tests cover</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>weight %1: executes %n statement(s), and %2 are in its relevant slice</source>
        <translation>
            <numerusform>weight %1: executes %n statement, and %2 are in its relevant slice</numerusform>
            <numerusform>weight %1: executes %n statements, and %2 are in its relevant slice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %1 of %n test(s)</source>
        <translation>
            <numerusform>Keep %1 of %n test</numerusform>
            <numerusform>Keep %1 of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still reveals all %n fault(s).</source>
        <translation>
            <numerusform>It still reveals the %n fault.</numerusform>
            <numerusform>It still reveals all %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %1 of %n fault(s): %2.</source>
        <translation>
            <numerusform>It loses %1 of %n fault: %2.</numerusform>
            <numerusform>It loses %1 of %n faults: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next run goes on with the %n that is left.</source>
        <translation>
            <numerusform>The next run goes on with the %n that is left.</numerusform>
            <numerusform>The next run goes on with the %n that are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed only when traced, and are sliced as far as they ran: %1.</source>
        <translation>
            <numerusform>%n test failed only when traced, and is sliced as far as it ran: %1.</numerusform>
            <numerusform>%n tests failed only when traced, and are sliced as far as they ran: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n seed</numerusform>
            <numerusform>%n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing run(s)</source>
        <translation>
            <numerusform>%n failing run</numerusform>
            <numerusform>%n failing runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killed by %n test(s).</source>
        <translation>
            <numerusform>Killed by %n test.</numerusform>
            <numerusform>Killed by %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %n test(s) run past the time limit.</source>
        <translation>
            <numerusform>It made %n test run past the time limit.</numerusform>
            <numerusform>It made %n tests run past the time limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sliced %n test(s).</source>
        <translation>
            <numerusform>Sliced %n test.</numerusform>
            <numerusform>Sliced %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %n test(s)</source>
        <translation>
            <numerusform>The first %1 of %n test</numerusform>
            <numerusform>The first %1 of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed last time.</source>
        <translation>
            <numerusform>%n test failed last time.</numerusform>
            <numerusform>%n tests failed last time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The latest change was tested in run %1, with %2 of %n test(s).</source>
        <translation>
            <numerusform>The latest change was tested in run %1, with %2 of %n test.</numerusform>
            <numerusform>The latest change was tested in run %1, with %2 of %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ends with %n empty line(s), each of which counts as a test.</source>
        <translation>
            <numerusform>%1 ends with %n empty line, each of which counts as a test.</numerusform>
            <numerusform>%1 ends with %n empty lines, each of which counts as a test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n name(s) matching no test:</source>
        <translation>
            <numerusform>Left out %n name matching no test:</numerusform>
            <numerusform>Left out %n names matching no test:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n name(s) matching no test as new:</source>
        <translation>
            <numerusform>Added %n name matching no test as new:</numerusform>
            <numerusform>Added %n names matching no test as new:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n path(s) matching no file of the project:</source>
        <translation>
            <numerusform>Kept %n path matching no file of the project:</numerusform>
            <numerusform>Kept %n paths matching no file of the project:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s) of tests and libraries.</source>
        <translation>
            <numerusform>Left out %n file of tests and libraries.</numerusform>
            <numerusform>Left out %n files of tests and libraries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s), of which %1 killed, and %2.</source>
        <translation>
            <numerusform>%n mutant, of which %1 killed, and %2.</numerusform>
            <numerusform>%n mutants, of which %1 killed, and %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n more that timed out or name no killer.</source>
        <translation>
            <numerusform>Left out %n more that timed out or name no killer.</numerusform>
            <numerusform>Left out %n more that timed out or name no killer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no id match a recorded defect, and add none.</source>
        <translation>
            <numerusform>%n row with no id matches a recorded defect, and adds none.</numerusform>
            <numerusform>%n rows with no id match recorded defects, and add none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These faults replace the %n fault(s) imported earlier.</source>
        <translation>
            <numerusform>These faults replace the %n fault imported earlier.</numerusform>
            <numerusform>These faults replace the %n faults imported earlier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) contradict another row of the same test and run, such as those of %1. The first failure is the current result, and the others stay in the history.</source>
        <translation>
            <numerusform>%n row contradicts another row of %1 in the same run. The first failure is the current result, and the others stay in the history.</numerusform>
            <numerusform>%n rows contradict another row of the same test and run, such as those of %1. The first failure is the current result, and the others stay in the history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unrelated or empty file(s) in %1, such as %2.</source>
        <translation>
            <numerusform>Skipped %n unrelated or empty file in %1, such as %2.</numerusform>
            <numerusform>Skipped %n unrelated or empty files in %1, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lacks %n test(s), such as “%2”, for which minimization assumes empty coverage.</source>
        <translation>
            <numerusform>%1 lacks %n test, such as “%2”, for which minimization assumes empty coverage.</numerusform>
            <numerusform>%1 lacks %n tests, such as “%2”, for which minimization assumes empty coverage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %n test(s) for failing with no mutant active: %1.</source>
        <translation>
            <numerusform>Excluded %n test for failing with no mutant active: %1.</numerusform>
            <numerusform>Excluded %n tests for failing with no mutant active: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) passed only on a retry.</source>
        <translation>
            <numerusform>%n test passed only on a retry.</numerusform>
            <numerusform>%n tests passed only on a retry.</numerusform>
        </translation>
    </message>
</context>
</TS>
