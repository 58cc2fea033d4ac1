<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>faultline</name>
    <message>
        <source>a value is missing.</source>
        <translation>ein Wert fehlt.</translation>
    </message>
    <message>
        <source>Give the order to score with --order FILE.</source>
        <translation>Geben Sie die zu bewertende Reihenfolge mit --order FILE an.</translation>
    </message>
    <message>
        <source>APFD</source>
        <translation>APFD</translation>
    </message>
    <message>
        <source>APFDc</source>
        <translation>APFDc</translation>
    </message>
    <message>
        <source>NAPFD</source>
        <translation>NAPFD</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>One test id a line</source>
        <translation>Eine Test-ID pro Zeile</translation>
    </message>
    <message>
        <source>Score an order against faults</source>
        <translation>Eine Reihenfolge anhand von Fehlern bewerten</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fehlschlagend</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Own cost</source>
        <translation>Eigenaufwand</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>--commits has to be from 1 to %1.</source>
        <translation>--commits muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Missed in %1: %2</source>
        <translation>Übersehen in %1: %2</translation>
    </message>
    <message>
        <source>Selection missed no failing test.</source>
        <translation>Die Auswahl hat keinen fehlschlagenden Test übersehen.</translation>
    </message>
    <message numerus="yes">
        <source>Selection missed %n failing test(s).</source>
        <translation>
            <numerusform>Die Auswahl hat %n fehlschlagenden Test übersehen.</numerusform>
            <numerusform>Die Auswahl hat %n fehlschlagende Tests übersehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It chose %1 of the tests, and would have saved %2 of %3.</source>
        <translation>Sie umfasste %1 der Tests und hätte %2 von %3 gespart.</translation>
    </message>
    <message>
        <source>It chose %1 of the tests, and would have added %2 to %3.</source>
        <translation>Sie umfasste %1 der Tests und hätte %2 zusätzlich zu %3 gekostet.</translation>
    </message>
    <message>
        <source>Run every test, and count the failing ones that selection left out</source>
        <translation>Alle Tests ausführen und die fehlschlagenden zählen, die die Auswahl ausgelassen hat</translation>
    </message>
    <message>
        <source>Replay the last N commits in a scratch copy</source>
        <translation>Die letzten N Commits in einer temporären Kopie nachspielen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Basis path</source>
        <translation>Basispfad</translation>
    </message>
    <message>
        <source>Edges that no test has taken</source>
        <translation>Kanten, die kein Test durchlaufen hat</translation>
    </message>
    <message>
        <source>%1 has no function named %2.</source>
        <translation>%1 hat keine Funktion namens %2.</translation>
    </message>
    <message>
        <source>%1 has no functions.</source>
        <translation>%1 hat keine Funktionen.</translation>
    </message>
    <message numerus="yes">
        <source>%n function(s), of which %1 (%2) are wholly or partly opaque.</source>
        <translation>
            <numerusform>%n Funktion, davon %1 (%2) ganz oder teilweise undurchsichtig.</numerusform>
            <numerusform>%n Funktionen, davon %1 (%2) ganz oder teilweise undurchsichtig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show control-flow graphs, complexity and basis paths</source>
        <translation>Kontrollflussgraphen, Komplexität und Basispfade anzeigen</translation>
    </message>
    <message>
        <source>A source file or a folder</source>
        <translation>Eine Quelldatei oder ein Ordner</translation>
    </message>
    <message>
        <source>Only this function</source>
        <translation>Nur diese Funktion</translation>
    </message>
    <message>
        <source>Faulty versions; each adds a fault, revealed by the tests that fail on it</source>
        <translation>Fehlerhafte Versionen; jede ergibt einen Fehler, aufgedeckt von den Tests, die mit ihr fehlschlagen</translation>
    </message>
    <message>
        <source>Build, run every test, and store per-test coverage as the baseline</source>
        <translation>Bauen, alle Tests ausführen und die Abdeckung je Test als Basisstand speichern</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Wie das Ergebnis ausgegeben wird</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>First failure</source>
        <translation>Erster Fehlschlag</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Ordered in</source>
        <translation>Geordnet in</translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation>Ausgeführte Tests</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>--seeds has to be 1 or more.</source>
        <translation>--seeds muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Such as total or additional:branch; by default, all that have their inputs</source>
        <translation>Etwa total oder additional:branch; standardmäßig alle, deren Eingaben vorliegen</translation>
    </message>
    <message>
        <source>Take NAPFD over the tests that fit in this time</source>
        <translation>NAPFD über die Tests berechnen, die in diese Zeit passen</translation>
    </message>
    <message>
        <source>Repeat with this many seeds, each of which shuffles the tests</source>
        <translation>Mit so vielen Startwerten wiederholen; jeder mischt die Tests neu</translation>
    </message>
    <message>
        <source>Give a score for each seed, fault or past run, and test the differences</source>
        <translation>Je Startwert, Fehler oder früherem Lauf bewerten und die Unterschiede prüfen</translation>
    </message>
    <message>
        <source>Score techniques side by side</source>
        <translation>Verfahren im Vergleich bewerten</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>There is no test “%1”.</source>
        <translation>Es gibt keinen Test „%1“.</translation>
    </message>
    <message>
        <source>Show the baseline&apos;s coverage</source>
        <translation>Die Abdeckung des Basisstands anzeigen</translation>
    </message>
    <message>
        <source>Of one test instead of the suite</source>
        <translation>Für einen Test statt für die Testsuite</translation>
    </message>
    <message>
        <source>A row for each test or function</source>
        <translation>Eine Zeile je Test oder Funktion</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>No function changed.</source>
        <translation>Keine Funktion wurde geändert.</translation>
    </message>
    <message>
        <source>A file, a folder, a git revision, or “baseline”</source>
        <translation>Eine Datei, ein Ordner, eine Git-Revision oder „baseline“</translation>
    </message>
    <message>
        <source>Map the blocks of two versions</source>
        <translation>Die Blöcke zweier Versionen einander zuordnen</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>FEP</source>
        <translation>FEP</translation>
    </message>
    <message>
        <source>Only --coverage can be exported as %1.</source>
        <translation>Nur --coverage kann als %1 exportiert werden.</translation>
    </message>
    <message>
        <source>Print stored data, or write a sheet to hand out</source>
        <translation>Gespeicherte Daten ausgeben oder eine Tabelle zum Verteilen schreiben</translation>
    </message>
    <message>
        <source>Write the cost questionnaire, as xlsx or CSV, to be filled in</source>
        <translation>Den Kostenfragebogen zum Ausfüllen als xlsx oder CSV schreiben</translation>
    </message>
    <message>
        <source>Write the plan, as xlsx or CSV, to be carried out by hand</source>
        <translation>Den Plan zur manuellen Ausführung als xlsx oder CSV schreiben</translation>
    </message>
    <message>
        <source>The latest results</source>
        <translation>Die neuesten Ergebnisse</translation>
    </message>
    <message>
        <source>The fault matrix, as a grid</source>
        <translation>Die Fehlermatrix, in Matrixform</translation>
    </message>
    <message>
        <source>The lines that each test covers; as LCOV by default</source>
        <translation>Die Zeilen, die jeder Test abdeckt; standardmäßig als LCOV</translation>
    </message>
    <message>
        <source>The fault-exposing potential of each test for each statement</source>
        <translation>Das Fehleraufdeckungspotenzial jedes Tests für jede Anweisung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>Von %1 bis %2: %3.</translation>
    </message>
    <message>
        <source>List changed blocks that no test runs; exit with 1 if there are any</source>
        <translation>Geänderte Blöcke auflisten, die kein Test ausführt; mit 1 beenden, falls es welche gibt</translation>
    </message>
    <message>
        <source>Take the change since this git revision</source>
        <translation>Die Änderung seit dieser Git-Revision verwenden</translation>
    </message>
    <message>
        <source>Take the change of this past run</source>
        <translation>Die Änderung dieses früheren Laufs verwenden</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Instabil</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>List past runs, or the results of one</source>
        <translation>Frühere Läufe oder die Ergebnisse eines Laufs auflisten</translation>
    </message>
    <message>
        <source>The run whose results to show</source>
        <translation>Der Lauf, dessen Ergebnisse angezeigt werden</translation>
    </message>
    <message>
        <source>Name a file to import. See “faultline import --help”.</source>
        <translation>Geben Sie eine Datei zum Importieren an. Siehe „faultline import --help“.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>What to take from another tool&apos;s coverage; statement by default</source>
        <translation>Was aus der Abdeckung eines anderen Werkzeugs übernommen wird; standardmäßig statement</translation>
    </message>
    <message>
        <source>Store files in the project, and start one if there is none</source>
        <translation>Dateien im Projekt speichern und eines anlegen, falls es keines gibt</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>Wrote faultline.toml. Next, run “faultline collect”.</source>
        <translation>faultline.toml wurde geschrieben. Führen Sie nun „faultline collect“ aus.</translation>
    </message>
    <message>
        <source>Wrote faultline.toml. Check its build command, add your tests, and run “faultline collect”.</source>
        <translation>faultline.toml wurde geschrieben. Prüfen Sie den Build-Befehl, fügen Sie Ihre Tests hinzu und führen Sie „faultline collect“ aus.</translation>
    </message>
    <message>
        <source>Detect the language, build and runner, and write faultline.toml</source>
        <translation>Sprache, Build und Runner erkennen und faultline.toml schreiben</translation>
    </message>
    <message>
        <source>For Java without Maven or Gradle: the jars, with colons between them</source>
        <translation>Für Java ohne Maven oder Gradle: die JAR-Dateien, durch Doppelpunkte getrennt</translation>
    </message>
    <message>
        <source>Imported coverage has one level, which “faultline import --level” chooses.</source>
        <translation>Importierte Abdeckung hat nur eine Ebene, die mit „faultline import --level“ gewählt wird.</translation>
    </message>
    <message>
        <source>What each test covers: LCOV, coverage.py, testwise JSON, a folder with a report for each test, a .txt row matrix or a grid</source>
        <translation>Was jeder Test abdeckt: LCOV, coverage.py, testwise JSON, ein Ordner mit einem Bericht pro Test, eine .txt-Zeilenmatrix oder eine Matrix</translation>
    </message>
    <message>
        <source>What each test reveals: PIT XML, Stryker JSON, a .txt row matrix or a grid</source>
        <translation>Was jeder Test aufdeckt: PIT-XML, Stryker-JSON, eine .txt-Zeilenmatrix oder eine Matrix</translation>
    </message>
    <message>
        <source>The results of a run: JUnit XML, or a folder of it</source>
        <translation>Die Ergebnisse eines Laufs: JUnit-XML oder ein Ordner mit solchen Dateien</translation>
    </message>
    <message>
        <source>Read a column from under another header</source>
        <translation>Eine Spalte unter einer anderen Überschrift lesen</translation>
    </message>
    <message>
        <source>The severities in the files, from worst to mildest</source>
        <translation>Die Schweregrade in den Dateien, vom schwersten zum leichtesten</translation>
    </message>
    <message>
        <source>The release being judged; risk learns from those before it</source>
        <translation>Das zu beurteilende Release; das Risiko wird aus den vorherigen abgeleitet</translation>
    </message>
    <message>
        <source>Of customer priority, volatility, complexity and fault proneness</source>
        <translation>Für Kundenpriorität, Volatilität, Komplexität und Fehleranfälligkeit</translation>
    </message>
    <message>
        <source>The share of the tests to select; 30 by default</source>
        <translation>Der Anteil der auszuwählenden Tests; standardmäßig 30</translation>
    </message>
    <message>
        <source>Select the tests that fit in this time instead</source>
        <translation>Stattdessen die Tests auswählen, die in diese Zeit passen</translation>
    </message>
    <message>
        <source>There are no tests. Run “faultline collect”, or give a file that lists some.</source>
        <translation>Es gibt keine Tests. Führen Sie „faultline collect“ aus oder geben Sie eine Datei an, die welche auflistet.</translation>
    </message>
    <message>
        <source>Take each test that failed in the latest run as a fault</source>
        <translation>Jeden im letzten Lauf fehlgeschlagenen Test als Fehler werten</translation>
    </message>
    <message>
        <source>Take the mutants as the faults, even if there are others</source>
        <translation>Die Mutanten als Fehler verwenden, auch wenn es andere gibt</translation>
    </message>
    <message>
        <source>Only the tests that the change affects</source>
        <translation>Nur die Tests, die die Änderung betrifft</translation>
    </message>
    <message>
        <source>Only the tests that the change since this git revision affects</source>
        <translation>Nur die Tests, die die Änderung seit dieser Git-Revision betrifft</translation>
    </message>
    <message>
        <source>Fixes all randomness; 1 by default</source>
        <translation>Legt allen Zufall fest; standardmäßig 1</translation>
    </message>
    <message>
        <source>There are no faults to score against. Run “faultline mutate” or “faultline collect --faulty”, or give --faults FILE.</source>
        <translation>Es gibt keine Fehler für die Bewertung. Führen Sie „faultline mutate“ oder „faultline collect --faulty“ aus oder geben Sie --faults FILE an.</translation>
    </message>
    <message>
        <source>%1: its weight in auto; 50 by default</source>
        <translation>%1: Gewicht in auto; standardmäßig 50</translation>
    </message>
    <message>
        <source>Nothing has been collected here yet. Run “faultline collect” first.</source>
        <translation>Hier wurde noch nichts erfasst. Führen Sie zuerst „faultline collect“ aus.</translation>
    </message>
    <message>
        <source>The code changed: which tests must run, and in what order?</source>
        <translation>Der Code wurde geändert: Welche Tests müssen laufen, und in welcher Reihenfolge?</translation>
    </message>
    <message>
        <source>Work in this folder</source>
        <translation>In diesem Ordner arbeiten</translation>
    </message>
    <message>
        <source>Stopped. Nothing was stored.</source>
        <translation>Angehalten. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>Die Handbuchseite ausgeben</translation>
    </message>
    <message>
        <source>Print the completion script for Bash</source>
        <translation>Das Vervollständigungsskript für Bash ausgeben</translation>
    </message>
    <message>
        <source>Join the shards of a collection, a run or a mutation, and store the result</source>
        <translation>Die Shards einer Erfassung, eines Laufs oder einer Mutation zusammenführen und das Ergebnis speichern</translation>
    </message>
    <message>
        <source>Their files, or folders of them; faultline/shards by default</source>
        <translation>Ihre Dateien oder Ordner mit diesen; standardmäßig faultline/shards</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>entfernt: %1</translation>
    </message>
    <message>
        <source>See “faultline techniques”; %1 by default</source>
        <translation>Siehe „faultline techniques“; standardmäßig %1</translation>
    </message>
    <message>
        <source>What has to stay met; coverage by default</source>
        <translation>Was erfüllt bleiben muss; standardmäßig coverage</translation>
    </message>
    <message>
        <source>What to make small; count by default</source>
        <translation>Was minimiert wird; standardmäßig count</translation>
    </message>
    <message>
        <source>For the exact search; 10s by default</source>
        <translation>Für die exakte Suche; standardmäßig 10s</translation>
    </message>
    <message>
        <source>List the dropped tests too, with those that stand in for them</source>
        <translation>Auch die entfernten Tests auflisten, samt denen, die sie ersetzen</translation>
    </message>
    <message>
        <source>Find a smaller suite that meets the same</source>
        <translation>Eine kleinere Testsuite finden, die dasselbe erfüllt</translation>
    </message>
    <message>
        <source>Make small faults, see which tests reveal them, and list those that none does</source>
        <translation>Kleine Fehler einbauen, prüfen, welche Tests sie aufdecken, und die unentdeckten auflisten</translation>
    </message>
    <message>
        <source>Only in these files or folders</source>
        <translation>Nur in diesen Dateien oder Ordnern</translation>
    </message>
    <message>
        <source>Only in these functions</source>
        <translation>Nur in diesen Funktionen</translation>
    </message>
    <message>
        <source>Only in the statements of the latest change</source>
        <translation>Nur in den Anweisungen der letzten Änderung</translation>
    </message>
    <message>
        <source>Only in the statements changed since this git revision</source>
        <translation>Nur in den seit dieser Git-Revision geänderten Anweisungen</translation>
    </message>
    <message>
        <source>Only this many, drawn at random</source>
        <translation>Nur so viele, zufällig gezogen</translation>
    </message>
    <message>
        <source>Start no mutant after this time, such as 5m</source>
        <translation>Nach dieser Zeit keinen Mutanten mehr starten, etwa 5m</translation>
    </message>
    <message>
        <source>Stop each at its first kill: a score, but no matrix</source>
        <translation>Jeden beenden, sobald er getötet ist: eine Bewertung, aber keine Matrix</translation>
    </message>
    <message>
        <source>How many tests run at once</source>
        <translation>Wie viele Tests gleichzeitig laufen</translation>
    </message>
    <message>
        <source>List every mutant, not only the survivors</source>
        <translation>Alle Mutanten auflisten, nicht nur die überlebenden</translation>
    </message>
    <message>
        <source>Mutant</source>
        <translation>Mutant</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Give the reasons even when piped</source>
        <translation>Die Gründe auch bei Ausgabe in eine Pipe nennen</translation>
    </message>
    <message>
        <source>Put the tests in order</source>
        <translation>Die Tests in eine Reihenfolge bringen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more warning(s)</source>
        <translation>
            <numerusform>… und %n weitere Warnung</numerusform>
            <numerusform>… und %n weitere Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation>Das Ergebnis kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Write these files: .html, .pdf, .xlsx or .md</source>
        <translation>Diese Dateien schreiben: .html, .pdf, .xlsx oder .md</translation>
    </message>
    <message>
        <source>Write a report, with the conclusion first</source>
        <translation>Einen Bericht schreiben, mit dem Fazit zuerst</translation>
    </message>
    <message>
        <source>Pack the project into one file that opens anywhere</source>
        <translation>Das Projekt in eine Datei packen, die sich überall öffnen lässt</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>With the sources</source>
        <translation>Mit den Quelltexten</translation>
    </message>
    <message>
        <source>With the output of the tests</source>
        <translation>Mit der Ausgabe der Tests</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Risikowert</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>WP</source>
        <translation>WP</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>PFV</source>
        <translation>PFV</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>ASFD</source>
        <translation>ASFD</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Unbeantwortet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Exposure covered</source>
        <translation>Abgedeckter Risikowert</translation>
    </message>
    <message>
        <source>Mean exposure</source>
        <translation>Mittlerer Risikowert</translation>
    </message>
    <message>
        <source>Defects found</source>
        <translation>Gefundene Defekte</translation>
    </message>
    <message>
        <source>Revealing tests</source>
        <translation>Aufdeckende Tests</translation>
    </message>
    <message>
        <source>What to list; piped, the default is the plan&apos;s tests in running order</source>
        <translation>Was aufgelistet wird; in einer Pipe standardmäßig die Tests des Plans in Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>Rank tests by risk exposure, and select by quota or budget</source>
        <translation>Tests nach Risikowert ordnen und nach Quote oder Budget auswählen</translation>
    </message>
    <message>
        <source>Start only the tests that fit in this time, such as 5m</source>
        <translation>Nur die Tests starten, die in diese Zeit passen, etwa 5m</translation>
    </message>
    <message>
        <source>Start no more tests after a failure</source>
        <translation>Nach einem Fehlschlag keine weiteren Tests starten</translation>
    </message>
    <message>
        <source>If nearly all are selected, run a few that cover the change; not safe</source>
        <translation>Sind fast alle ausgewählt, nur einige ausführen, die die Änderung abdecken; nicht sicher</translation>
    </message>
    <message>
        <source>Take in all that changed since this git revision</source>
        <translation>Alle Änderungen seit dieser Git-Revision einbeziehen</translation>
    </message>
    <message>
        <source>The order; see “faultline techniques”</source>
        <translation>Die Reihenfolge; siehe „faultline techniques“</translation>
    </message>
    <message>
        <source>Select, order and run tests, and move the baseline on</source>
        <translation>Tests auswählen, ordnen und ausführen und den Basisstand fortschreiben</translation>
    </message>
    <message>
        <source>Also write the results as JUnit XML</source>
        <translation>Die Ergebnisse auch als JUnit-XML schreiben</translation>
    </message>
    <message>
        <source>Do part I of N, and write a file for “faultline merge”</source>
        <translation>Teil I von N ausführen und eine Datei für „faultline merge“ schreiben</translation>
    </message>
    <message>
        <source>--shard has to be I/N, such as 2/3, with I from 1 to N and N at most %1.</source>
        <translation>--shard muss die Form I/N haben, etwa 2/3, mit I von 1 bis N und N höchstens %1.</translation>
    </message>
    <message>
        <source>%1: flaky: it passed when tried again</source>
        <translation>%1: instabil: beim erneuten Versuch bestanden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>What the tests should be about</source>
        <translation>Worum es in den Tests gehen soll</translation>
    </message>
    <message>
        <source>Only the best so many</source>
        <translation>Nur so viele der besten</translation>
    </message>
    <message>
        <source>The right answer, one test id a line, for precision, recall and F</source>
        <translation>Die richtige Antwort, eine Test-ID pro Zeile, für Präzision, Trefferquote und F</translation>
    </message>
    <message>
        <source>Rank tests by a plain-language query</source>
        <translation>Tests nach einer frei formulierten Anfrage ordnen</translation>
    </message>
    <message>
        <source>%1 holds a changed statement</source>
        <translation>%1 enthält eine geänderte Anweisung</translation>
    </message>
    <message numerus="yes">
        <source>Selection by slice is for comparison, and is not safe: it takes %1, and the safe selection %n test(s).</source>
        <translation>
            <numerusform>Die Auswahl nach Slice dient dem Vergleich und ist nicht sicher: Sie umfasst %1, die sichere Auswahl %n Test.</numerusform>
            <numerusform>Die Auswahl nach Slice dient dem Vergleich und ist nicht sicher: Sie umfasst %1, die sichere Auswahl %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>The runner was not asked, so there may be more new tests than these.</source>
        <translation>Der Runner wurde nicht befragt, daher kann es weitere neue Tests geben.</translation>
    </message>
    <message>
        <source>--quick lists them.</source>
        <translation>--quick listet sie auf.</translation>
    </message>
    <message>
        <source>List the tests that the change since the baseline can affect</source>
        <translation>Die Tests auflisten, die die Änderung seit dem Basisstand betreffen kann</translation>
    </message>
    <message>
        <source>Take the change since this git revision instead</source>
        <translation>Stattdessen die Änderung seit dieser Git-Revision verwenden</translation>
    </message>
    <message>
        <source>Give every test&apos;s class and reason</source>
        <translation>Für jeden Test Klasse und Grund nennen</translation>
    </message>
    <message>
        <source>If nearly all are selected, list a few that cover the change; not safe</source>
        <translation>Sind fast alle ausgewählt, nur einige auflisten, die die Änderung abdecken; nicht sicher</translation>
    </message>
    <message>
        <source>For comparison, select by this kind of slice; not safe</source>
        <translation>Zum Vergleich nach dieser Art von Slice auswählen; nicht sicher</translation>
    </message>
    <message>
        <source>Never build or load the tests to find new ones</source>
        <translation>Die Tests nie bauen oder laden, um neue zu finden</translation>
    </message>
    <message>
        <source>Show what this past run selected</source>
        <translation>Anzeigen, was dieser frühere Lauf ausgewählt hat</translation>
    </message>
    <message>
        <source>--at has to be a file and a line, such as src/parse.c:120.</source>
        <translation>--at muss eine Datei und eine Zeile angeben, etwa src/parse.c:120.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Narrowest slice</source>
        <translation>Engster Slice</translation>
    </message>
    <message>
        <source>Find the statements that bear on each test&apos;s output and assertions</source>
        <translation>Die Anweisungen finden, die Ausgabe und Assertions jedes Tests beeinflussen</translation>
    </message>
    <message>
        <source>List the statements of these tests</source>
        <translation>Die Anweisungen dieser Tests auflisten</translation>
    </message>
    <message>
        <source>Slice for this line instead of the output</source>
        <translation>Slice für diese Zeile statt für die Ausgabe</translation>
    </message>
    <message>
        <source>Slice for this variable on that line</source>
        <translation>Slice für diese Variable in jener Zeile</translation>
    </message>
    <message>
        <source>Execution slices only, which need no trace</source>
        <translation>Nur Ausführungs-Slices, die keine Ablaufverfolgung brauchen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Funktionsweise</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>List the techniques for ordering and minimizing</source>
        <translation>Die Verfahren zum Ordnen und Minimieren auflisten</translation>
    </message>
    <message>
        <source>A workbench for regression testing.</source>
        <translation>Eine Arbeitsumgebung für Regressionstests.</translation>
    </message>
    <message>
        <source>The folder to open</source>
        <translation>Der zu öffnende Ordner</translation>
    </message>
    <message>
        <source>Open a bundled example</source>
        <translation>Ein mitgeliefertes Beispiel öffnen</translation>
    </message>
    <message>
        <source>Start on this page</source>
        <translation>Auf dieser Seite starten</translation>
    </message>
    <message>
        <source>Use this language instead of the system&apos;s</source>
        <translation>Diese Sprache statt der Systemsprache verwenden</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has loaded, and exit</source>
        <translation>Nach dem Laden ein Bild des Fensters speichern und beenden</translation>
    </message>
    <message>
        <source>Use these colours: light or dark</source>
        <translation>Diese Farben verwenden: light oder dark</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>split</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>zusammengeführt</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>passes through %1, %2, in %3</source>
        <translation>durchläuft %1 (%2) in %3</translation>
    </message>
    <message>
        <source>takes %1, where code was added, in %2</source>
        <translation>nimmt %1, wo Code hinzugefügt wurde, in %2</translation>
    </message>
    <message>
        <source>takes %1, which now leads elsewhere, in %2</source>
        <translation>nimmt %1, was nun woandershin führt, in %2</translation>
    </message>
    <message>
        <source>%1, added at %2:%3</source>
        <translation>%1, hinzugefügt bei %2:%3</translation>
    </message>
    <message>
        <source>%1, removed from %2:%3</source>
        <translation>%1, entfernt aus %2:%3</translation>
    </message>
    <message>
        <source>%1, changed at %2:%3</source>
        <translation>%1, geändert bei %2:%3</translation>
    </message>
    <message>
        <source>a tool of the build reads %1, which has %2</source>
        <translation>ein Build-Werkzeug liest %1, und darin steht %2</translation>
    </message>
    <message>
        <source>uses the class %1 and the name of %2</source>
        <translation>verwendet die Klasse %1 und den Namen von %2</translation>
    </message>
    <message>
        <source>enters %1, which was moved or renamed</source>
        <translation>betritt %1 (verschoben oder umbenannt)</translation>
    </message>
    <message>
        <source>enters %1, which was removed</source>
        <translation>betritt %1 (entfernt)</translation>
    </message>
    <message>
        <source>enters %1, which changed as a whole</source>
        <translation>betritt %1 (als Ganzes geändert)</translation>
    </message>
    <message>
        <source>enters %1, but takes no changed path</source>
        <translation>betritt %1, nimmt aber keinen geänderten Pfad</translation>
    </message>
    <message>
        <source>the documentation of %1</source>
        <translation>die Dokumentation von %1</translation>
    </message>
    <message>
        <source>looks for %1, and %2</source>
        <translation>sucht nach %1, und %2</translation>
    </message>
    <message>
        <source>reads %1, and %2</source>
        <translation>liest %1, und %2</translation>
    </message>
    <message>
        <source>%1, and building or loading the tests uses it</source>
        <translation>%1, und das Bauen oder Laden der Tests greift darauf zu</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungetestet</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>No block of the product has changed</source>
        <translation>Kein Block des Produkts wurde geändert</translation>
    </message>
    <message>
        <source>Tests run every changed block</source>
        <translation>Die Tests führen jeden geänderten Block aus</translation>
    </message>
    <message numerus="yes">
        <source>No test is known to run %1 of %n changed block(s)</source>
        <translation>
            <numerusform>Für %1 von %n geänderten Block ist kein ausführender Test bekannt</numerusform>
            <numerusform>Für %1 von %n geänderten Blöcken ist kein ausführender Test bekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>uses %1 and reflection, and so may find %2</source>
        <translation>verwendet %1 und Reflection und findet daher womöglich %2</translation>
    </message>
    <message>
        <source>reads documentation, and so may find %1</source>
        <translation>liest Dokumentation und findet daher womöglich %1</translation>
    </message>
    <message>
        <source>looks for classes, and so may find %1</source>
        <translation>sucht nach Klassen und findet daher womöglich %1</translation>
    </message>
    <message>
        <source>marked as obsolete</source>
        <translation>als veraltet markiert</translation>
    </message>
    <message>
        <source>all the code that it ran is gone</source>
        <translation>der gesamte Code, den er ausführte, ist entfallen</translation>
    </message>
    <message>
        <source>possibly %1</source>
        <translation>möglicherweise: %1</translation>
    </message>
    <message>
        <source>every test is selected because %1</source>
        <translation>alle Tests sind ausgewählt, denn %1</translation>
    </message>
    <message>
        <source>failed last time</source>
        <translation>ist zuletzt fehlgeschlagen</translation>
    </message>
    <message>
        <source>has no complete coverage, so any change may affect it</source>
        <translation>hat keine vollständige Abdeckung, daher kann ihn jede Änderung betreffen</translation>
    </message>
    <message>
        <source>runs no changed code, and reads no changed file</source>
        <translation>führt keinen geänderten Code aus und liest keine geänderte Datei</translation>
    </message>
    <message>
        <source>code that runs outside any one test %1</source>
        <translation>Code, der außerhalb einzelner Tests läuft, %1</translation>
    </message>
    <message>
        <source>retestable</source>
        <translation>betroffen</translation>
    </message>
    <message>
        <source>reusable</source>
        <translation>unberührt</translation>
    </message>
    <message>
        <source>obsolete</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1, which uses %2</source>
        <translation>%1, verwendet %2</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>ist %1</translation>
    </message>
    <message>
        <source>a statement</source>
        <translation>eine Anweisung</translation>
    </message>
    <message>
        <source>passes through %1 in %2</source>
        <translation>durchläuft %1 in %2</translation>
    </message>
    <message>
        <source>enters %1</source>
        <translation>betritt %1</translation>
    </message>
    <message>
        <source>the class %1, as a whole because of %2</source>
        <translation>Klasse %1, als Ganzes wegen %2</translation>
    </message>
    <message>
        <source>belongs to %1</source>
        <translation>gehört zu %1</translation>
    </message>
    <message>
        <source>enters %1, of %2</source>
        <translation>betritt %1 aus %2</translation>
    </message>
    <message>
        <source>%1, as a whole because of %2</source>
        <translation>%1, als Ganzes wegen %2</translation>
    </message>
    <message>
        <source>enters %1 in %2</source>
        <translation>betritt %1 in %2</translation>
    </message>
    <message>
        <source>any test may depend on %1</source>
        <translation>jeder Test kann abhängen von %1</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 ist neu</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist entfallen</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8 and try again.</source>
        <translation>Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Cannot start a program: %1</source>
        <translation>Ein Programm kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>crashed: %1</source>
        <translation>abgestürzt: %1</translation>
    </message>
    <message>
        <source>stopped at its time limit, after %1 s</source>
        <translation>am Zeitlimit beendet, nach %1 s</translation>
    </message>
    <message>
        <source>could not start: %1</source>
        <translation>konnte nicht starten: %1</translation>
    </message>
    <message>
        <source>%1 is not installed. On Debian: apt install %2</source>
        <translation>%1 ist nicht installiert. Unter Debian: apt install %2</translation>
    </message>
    <message>
        <source>%1 failed (%2). %3</source>
        <translation>%1 ist fehlgeschlagen (%2). %3</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>vielleicht %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>exception</source>
        <translation>Ausnahme</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s), complexity V = %1</source>
        <translation>
            <numerusform>%n Block, Komplexität V = %1</numerusform>
            <numerusform>%n Blöcke, Komplexität V = %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more</source>
        <translation>
            <numerusform>… %n weitere</numerusform>
            <numerusform>… %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Graphen werden erstellt</translation>
    </message>
    <message>
        <source>%1 is a database, but not one of coverage.py.</source>
        <translation>%1 ist eine Datenbank, aber keine von coverage.py.</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>„%1“ ist keine Anzahl.</translation>
    </message>
    <message>
        <source>Two columns have this name.</source>
        <translation>Zwei Spalten haben diesen Namen.</translation>
    </message>
    <message>
        <source>The row has no test in its first column.</source>
        <translation>Die Zeile hat keinen Test in der ersten Spalte.</translation>
    </message>
    <message>
        <source>“%1” is already on line %2.</source>
        <translation>„%1“ steht bereits in Zeile %2.</translation>
    </message>
    <message>
        <source>The file lists no tests.</source>
        <translation>Die Datei listet keine Tests auf.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>This test has no name.</source>
        <translation>Dieser Test hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a time in seconds.</source>
        <translation>„%1“ ist keine Zeit in Sekunden.</translation>
    </message>
    <message>
        <source>This is not a line of an LCOV file.</source>
        <translation>Dies ist keine Zeile einer LCOV-Datei.</translation>
    </message>
    <message>
        <source>“%1” is not a line number.</source>
        <translation>„%1“ ist keine Zeilennummer.</translation>
    </message>
    <message>
        <source>Run PIT with -DfullMutationMatrix=true -DoutputFormats=XML to record them all.</source>
        <translation>Führen Sie PIT mit -DfullMutationMatrix=true -DoutputFormats=XML aus, um alle aufzuzeichnen.</translation>
    </message>
    <message>
        <source>column “%1”: %2</source>
        <translation>Spalte „%1“: %2</translation>
    </message>
    <message>
        <source>This is a merge conflict. Resolve it first.</source>
        <translation>Dies ist ein Merge-Konflikt. Lösen Sie ihn zuerst auf.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet, aber nie geschlossen.</translation>
    </message>
    <message>
        <source>This mutant has no status.</source>
        <translation>Dieser Mutant hat keinen Status.</translation>
    </message>
    <message>
        <source>Run Stryker with --disableBail to record them all.</source>
        <translation>Führen Sie Stryker mit --disableBail aus, um alle aufzuzeichnen.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a cell that holds “%1” in quotation marks.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie eine Zelle, die „%1“ enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>The header has no column named “%1”.</source>
        <translation>Die Kopfzeile hat keine Spalte namens „%1“.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>„%1“ ist weder „yes“ noch „no“.</translation>
    </message>
    <message>
        <source>“%1” may have decimals or a thousands separator. Write it without the separator, or with one more decimal.</source>
        <translation>„%1“ kann Nachkommastellen oder ein Tausendertrennzeichen haben. Schreiben Sie die Zahl ohne Trennzeichen oder mit einer weiteren Nachkommastelle.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Write seconds, or for example 90s, 5m or 1:30:00.</source>
        <translation>„%1“ ist keine Dauer. Schreiben Sie Sekunden oder zum Beispiel 90s, 5m oder 1:30:00.</translation>
    </message>
    <message>
        <source>“%1” is not a line, or a range of at most %2 lines.</source>
        <translation>„%1“ ist weder eine Zeile noch ein Bereich von höchstens %2 Zeilen.</translation>
    </message>
    <message>
        <source>“%1” is not a result of a test.</source>
        <translation>„%1“ ist kein Ergebnis eines Tests.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>Run pytest with --cov --cov-context=test, or set dynamic_context = test_function in .coveragerc.</source>
        <translation>Führen Sie pytest mit --cov --cov-context=test aus oder setzen Sie dynamic_context = test_function in .coveragerc.</translation>
    </message>
    <message>
        <source>Results are read from JUnit XML and testwise JSON.</source>
        <translation>Ergebnisse werden aus JUnit-XML und testwise JSON gelesen.</translation>
    </message>
    <message>
        <source>Coverage is read from LCOV, coverage.py&apos;s database, testwise JSON, Cobertura or JaCoCo XML, grids and row matrices.</source>
        <translation>Abdeckung wird aus LCOV, der Datenbank von coverage.py, testwise JSON, Cobertura- oder JaCoCo-XML, Matrizen und Zeilenmatrizen gelesen.</translation>
    </message>
    <message>
        <source>Faults are read from PIT XML, Stryker JSON, grids and row matrices.</source>
        <translation>Fehler werden aus PIT-XML, Stryker-JSON, Matrizen und Zeilenmatrizen gelesen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Dies ist %1.</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>%1 has no coverage at the level “%2”.</source>
        <translation>%1 enthält keine Abdeckung auf der Ebene „%2“.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 is not an xlsx workbook.</source>
        <translation>%1 ist keine xlsx-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>%1 has more than 20 million cells.</source>
        <translation>%1 hat mehr als 20 Millionen Zellen.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Dies ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>%1 is not a shared copy of a project.</source>
        <translation>%1 ist keine geteilte Kopie eines Projekts.</translation>
    </message>
    <message>
        <source>it is the first statement</source>
        <translation>es die erste Anweisung ist</translation>
    </message>
    <message>
        <source>it is a condition</source>
        <translation>es eine Bedingung ist</translation>
    </message>
    <message>
        <source>nothing leads to it</source>
        <translation>nichts dorthin führt</translation>
    </message>
    <message>
        <source>several ways meet there</source>
        <translation>dort mehrere Wege zusammentreffen</translation>
    </message>
    <message>
        <source>a branch or a jump from %1 reaches it</source>
        <translation>ein Zweig oder Sprung von %1 dorthin führt</translation>
    </message>
    <message>
        <source>A leader is the first statement of a block, which runs up to the next leader.</source>
        <translation>Ein Blockanfang ist die erste Anweisung eines Blocks, der bis zum nächsten Blockanfang reicht.</translation>
    </message>
    <message>
        <source>“%1” on line %2 starts block %3, because %4</source>
        <translation>„%1“ in Zeile %2 beginnt Block %3, weil %4</translation>
    </message>
    <message>
        <source>Both graphs are followed from their entries, along edges with equal labels.</source>
        <translation>Beide Graphen werden vom Eingang aus entlang gleich beschrifteter Kanten durchlaufen.</translation>
    </message>
    <message>
        <source>%1 leads to different code, so its tests are selected and the walk stops there</source>
        <translation>%1 führt zu unterschiedlichem Code, daher werden die zugehörigen Tests ausgewählt und der Durchlauf endet dort</translation>
    </message>
    <message>
        <source>%1 leads to the same code in both</source>
        <translation>%1 führt in beiden zum gleichen Code</translation>
    </message>
    <message>
        <source>This project has no scenarios.</source>
        <translation>Dieses Projekt hat keine Szenarien.</translation>
    </message>
    <message>
        <source>The scenario with most exposure goes next, and its tests are struck from the others.</source>
        <translation>Das Szenario mit dem höchsten Risikowert kommt als Nächstes, und seine Tests werden aus den anderen gestrichen.</translation>
    </message>
    <message>
        <source>%1: its tests that have not run yet have an exposure of %2</source>
        <translation>%1: Seine noch nicht gelaufenen Tests haben einen Risikowert von %2</translation>
    </message>
    <message>
        <source>is no path of the old graph</source>
        <translation>ist kein Pfad des alten Graphen</translation>
    </message>
    <message>
        <source>takes %1, which leads to different code</source>
        <translation>nimmt %1, was zu unterschiedlichem Code führt</translation>
    </message>
    <message>
        <source>takes no changed path</source>
        <translation>nimmt keinen geänderten Pfad</translation>
    </message>
    <message>
        <source>Precision %1, recall %2, F %3</source>
        <translation>Präzision %1, Trefferquote %2, F %3</translation>
    </message>
    <message>
        <source>%1 cannot run immediately after both %2 and %3.</source>
        <translation>%1 kann nicht zugleich unmittelbar nach %2 und nach %3 laufen.</translation>
    </message>
    <message>
        <source>These tests depend on each other in a cycle: %1.</source>
        <translation>Diese Tests hängen zyklisch voneinander ab: %1.</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s)</source>
        <translation>
            <numerusform>%n Anweisung</numerusform>
            <numerusform>%n Anweisungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es)</source>
        <translation>
            <numerusform>%n Zweig</numerusform>
            <numerusform>%n Zweige</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s)</source>
        <translation>
            <numerusform>%n Funktion</numerusform>
            <numerusform>%n Funktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>getötet</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>survived</source>
        <translation>überlebt</translation>
    </message>
    <message>
        <source>not covered</source>
        <translation>nicht abgedeckt</translation>
    </message>
    <message>
        <source>not compiling</source>
        <translation>nicht kompilierbar</translation>
    </message>
    <message>
        <source>There are no mutants.</source>
        <translation>Es gibt keine Mutanten.</translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s): %1. The score is %2.</source>
        <translation>
            <numerusform>%n Mutant: %1. Die Bewertung beträgt %2.</numerusform>
            <numerusform>%n Mutanten: %1. Die Bewertung beträgt %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %n test(s)</source>
        <translation>
            <numerusform>Die ersten %1 von %n Test</numerusform>
            <numerusform>Die ersten %1 von %n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (Dauer: %2)</translation>
    </message>
    <message>
        <source>How often do customers take the path that this test takes?</source>
        <translation>Wie oft nehmen Kunden den Weg, den dieser Test nimmt?</translation>
    </message>
    <message>
        <source>Hardly ever: a corner case</source>
        <translation>Fast nie: ein Sonderfall</translation>
    </message>
    <message>
        <source>Rarely: a few customers, now and then</source>
        <translation>Selten: wenige Kunden, ab und zu</translation>
    </message>
    <message>
        <source>Regularly: some customers every week</source>
        <translation>Regelmäßig: einige Kunden jede Woche</translation>
    </message>
    <message>
        <source>Often: most customers every week</source>
        <translation>Oft: die meisten Kunden jede Woche</translation>
    </message>
    <message>
        <source>Always: nearly every visit</source>
        <translation>Immer: bei fast jedem Besuch</translation>
    </message>
    <message>
        <source>If this path broke, could customers still get their work done?</source>
        <translation>Könnten Kunden ihre Arbeit noch erledigen, wenn dieser Weg ausfiele?</translation>
    </message>
    <message>
        <source>Yes: they would barely notice</source>
        <translation>Ja: Sie würden es kaum bemerken</translation>
    </message>
    <message>
        <source>Yes: by an obvious other way</source>
        <translation>Ja: auf einem naheliegenden anderen Weg</translation>
    </message>
    <message>
        <source>With effort, or with help from support</source>
        <translation>Mit Mühe oder mit Hilfe des Supports</translation>
    </message>
    <message>
        <source>No: one task would be impossible</source>
        <translation>Nein: Eine Aufgabe wäre unmöglich</translation>
    </message>
    <message>
        <source>No: the product would be of no use</source>
        <translation>Nein: Das Produkt wäre nutzlos</translation>
    </message>
    <message>
        <source>What could a fault here do to customers&apos; data?</source>
        <translation>Was könnte ein Fehler hier mit Kundendaten anrichten?</translation>
    </message>
    <message>
        <source>Nothing: no data is involved</source>
        <translation>Nichts: Es sind keine Daten beteiligt</translation>
    </message>
    <message>
        <source>Show it wrongly, but leave it intact</source>
        <translation>Sie falsch anzeigen, aber intakt lassen</translation>
    </message>
    <message>
        <source>Spoil data that is easy to enter again</source>
        <translation>Daten beschädigen, die leicht neu einzugeben sind</translation>
    </message>
    <message>
        <source>Spoil data that is hard to restore</source>
        <translation>Daten beschädigen, die schwer wiederherzustellen sind</translation>
    </message>
    <message>
        <source>Lose money, or expose private data</source>
        <translation>Geld vernichten oder private Daten offenlegen</translation>
    </message>
    <message>
        <source>How complex is the part that this test exercises?</source>
        <translation>Wie komplex ist der Teil, den dieser Test prüft?</translation>
    </message>
    <message>
        <source>Trivial: no decisions to speak of</source>
        <translation>Trivial: keine nennenswerten Entscheidungen</translation>
    </message>
    <message>
        <source>Simple: a few rules in one place</source>
        <translation>Einfach: wenige Regeln an einer Stelle</translation>
    </message>
    <message>
        <source>Moderate: many rules, or several parts</source>
        <translation>Mittel: viele Regeln oder mehrere Teile</translation>
    </message>
    <message>
        <source>Complex: hard to follow in one sitting</source>
        <translation>Komplex: kaum in einem Zug nachzuvollziehen</translation>
    </message>
    <message>
        <source>Tangled: few people dare to touch it</source>
        <translation>Verworren: Kaum jemand wagt sich daran</translation>
    </message>
    <message>
        <source>How much has that part changed lately?</source>
        <translation>Wie stark hat sich dieser Teil zuletzt geändert?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Only its surroundings changed</source>
        <translation>Nur sein Umfeld hat sich geändert</translation>
    </message>
    <message>
        <source>It had a small edit</source>
        <translation>Er wurde leicht geändert</translation>
    </message>
    <message>
        <source>It had several edits</source>
        <translation>Er wurde mehrfach geändert</translation>
    </message>
    <message>
        <source>It is new, or was rewritten</source>
        <translation>Er ist neu oder wurde neu geschrieben</translation>
    </message>
    <message>
        <source>What would it take to repair a fault here after the release?</source>
        <translation>Was wäre nötig, um hier nach dem Release einen Fehler zu beheben?</translation>
    </message>
    <message>
        <source>Minutes: a setting or a text</source>
        <translation>Minuten: eine Einstellung oder ein Text</translation>
    </message>
    <message>
        <source>Hours, in the next regular release</source>
        <translation>Stunden, im nächsten regulären Release</translation>
    </message>
    <message>
        <source>Days, or an extra release</source>
        <translation>Tage oder ein zusätzliches Release</translation>
    </message>
    <message>
        <source>An emergency release, and data to mend</source>
        <translation>Ein Notfall-Release und Datenreparaturen</translation>
    </message>
    <message>
        <source>Refunds, penalties or a public notice</source>
        <translation>Erstattungen, Strafen oder eine öffentliche Mitteilung</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Execution slice</source>
        <translation>Ausführungs-Slice</translation>
    </message>
    <message>
        <source>Relevant slice</source>
        <translation>Relevanter Slice</translation>
    </message>
    <message>
        <source>Dynamic slice</source>
        <translation>Dynamischer Slice</translation>
    </message>
    <message>
        <source>executed</source>
        <translation>ausgeführt</translation>
    </message>
    <message>
        <source>relevant</source>
        <translation>relevant</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>dynamisch</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>flaky</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>Trying the tests with no mutant</source>
        <translation>Tests werden ohne Mutanten erprobt</translation>
    </message>
    <message>
        <source>Trying mutants</source>
        <translation>Mutanten werden erprobt</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n mehr</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message numerus="yes">
        <source>%n unanswered</source>
        <translation>
            <numerusform>%n unbeantwortet</numerusform>
            <numerusform>%n unbeantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>nie ausgeführt</translation>
    </message>
    <message>
        <source>The quota has to be a percentage from 0 to 100, not “%1”.</source>
        <translation>Die Quote muss ein Prozentsatz von 0 bis 100 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The weights have to be four numbers, such as 0.4,0.3,0.2,0.1, and not all 0.</source>
        <translation>Die Gewichte müssen vier Zahlen sein, etwa 0.4,0.3,0.2,0.1, und dürfen nicht alle 0 sein.</translation>
    </message>
    <message>
        <source>Customer priority</source>
        <translation>Kundenpriorität</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilität</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>Fault proneness</source>
        <translation>Fehleranfälligkeit</translation>
    </message>
    <message>
        <source>Listing the tests</source>
        <translation>Tests werden aufgelistet</translation>
    </message>
    <message>
        <source>exit status %1 instead of %2</source>
        <translation>Exit-Status %1 statt %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>output line %1 is %2 instead of %3</source>
        <translation>Ausgabezeile %1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>faultline.toml has no tests yet. Add a [[test]] section for each, with an id and a command.</source>
        <translation>faultline.toml enthält noch keine Tests. Fügen Sie für jeden einen Abschnitt [[test]] mit id und command hinzu.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Build läuft</translation>
    </message>
    <message>
        <source>the output matches FAIL_REGULAR_EXPRESSION</source>
        <translation>die Ausgabe passt zu FAIL_REGULAR_EXPRESSION</translation>
    </message>
    <message>
        <source>the output does not match PASS_REGULAR_EXPRESSION</source>
        <translation>die Ausgabe passt nicht zu PASS_REGULAR_EXPRESSION</translation>
    </message>
    <message>
        <source>passed, but is marked WILL_FAIL</source>
        <translation>bestanden, aber mit WILL_FAIL markiert</translation>
    </message>
    <message>
        <source>its program was not built</source>
        <translation>sein Programm wurde nicht gebaut</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>Configuring</source>
        <translation>Konfiguration läuft</translation>
    </message>
    <message>
        <source>the installed %1 changed</source>
        <translation>die Installation von %1 wurde geändert</translation>
    </message>
    <message>
        <source>Reading the compiler&apos;s notes</source>
        <translation>Notizen des Compilers werden gelesen</translation>
    </message>
    <message>
        <source>The tests could not be loaded: %1</source>
        <translation>Die Tests konnten nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>%1 is on the class path in faultline.toml, but does not exist.</source>
        <translation>%1 steht im Klassenpfad in faultline.toml, existiert aber nicht.</translation>
    </message>
    <message>
        <source>%1.jar was not found. On Debian: apt install %2
Or add it to “classpath” in faultline.toml.</source>
        <translation>%1.jar wurde nicht gefunden. Unter Debian: apt install %2
Oder fügen Sie die Datei zu „classpath“ in faultline.toml hinzu.</translation>
    </message>
    <message>
        <source>Adding probes</source>
        <translation>Messpunkte werden eingefügt</translation>
    </message>
    <message>
        <source>passes only with the rest of %1</source>
        <translation>besteht nur zusammen mit dem Rest von %1</translation>
    </message>
    <message>
        <source>Running tests</source>
        <translation>Tests werden ausgeführt</translation>
    </message>
    <message>
        <source>Repeating failed tests alone</source>
        <translation>Fehlgeschlagene Tests werden einzeln wiederholt</translation>
    </message>
    <message>
        <source>Another Faultline is building or testing in %1. Wait for it to end.</source>
        <translation>Ein anderes Faultline baut oder testet gerade in %1. Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>Cannot write in %1: it is read-only, or its disk is full.</source>
        <translation>In %1 kann nicht geschrieben werden: Der Ordner ist schreibgeschützt oder sein Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Copying the sources</source>
        <translation>Quellen werden kopiert</translation>
    </message>
    <message>
        <source>The build needs %1, which %2.</source>
        <translation>Der Build benötigt %1 (%2).</translation>
    </message>
    <message>
        <source>The build failed (%1):
%2</source>
        <translation>Der Build ist fehlgeschlagen (%1):
%2</translation>
    </message>
    <message>
        <source>Tracing tests</source>
        <translation>Testabläufe werden verfolgt</translation>
    </message>
    <message>
        <source>Line %1 could not be parsed, so it is a block of its own.</source>
        <translation>Zeile %1 konnte nicht analysiert werden und bildet daher einen eigenen Block.</translation>
    </message>
    <message>
        <source>The condition on line %1 could not be parsed, so it is compared as text.</source>
        <translation>Die Bedingung in Zeile %1 konnte nicht analysiert werden und wird daher als Text verglichen.</translation>
    </message>
    <message>
        <source>An #if cuts through a statement, so the graph shows the branches of each #if one after another.</source>
        <translation>Ein #if durchschneidet eine Anweisung, daher zeigt der Graph die Zweige jedes #if nacheinander.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit for a source file.</source>
        <translation>%1 ist größer als %2 MB, die Obergrenze für eine Quelldatei.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit.</source>
        <translation>Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>Line %1 could not be parsed, so the whole function is one block.</source>
        <translation>Zeile %1 konnte nicht analysiert werden, daher ist die ganze Funktion ein einziger Block.</translation>
    </message>
    <message>
        <source>%1 is not a git revision of %2.</source>
        <translation>%1 ist keine Git-Revision von %2.</translation>
    </message>
    <message>
        <source>Cannot save in %1: another Faultline is saving there.</source>
        <translation>In %1 kann nicht gespeichert werden: Ein anderes Faultline speichert dort gerade.</translation>
    </message>
    <message>
        <source>Cannot save in %1: it is read-only, or its disk is full.</source>
        <translation>In %1 kann nicht gespeichert werden: Der Ordner ist schreibgeschützt oder sein Datenträger ist voll.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basisstand</translation>
    </message>
    <message>
        <source>There is no setting “%1” here. Choose from: %2.</source>
        <translation>Hier gibt es keine Einstellung „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Start each %1 with [[%1]], in double brackets.</source>
        <translation>Beginnen Sie jeden Abschnitt %1 mit [[%1]], in doppelten eckigen Klammern.</translation>
    </message>
    <message>
        <source>“%1” has to be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” has to be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” has to be a time, such as 30 or &quot;2m&quot;.</source>
        <translation>„%1“ muss eine Zeit sein, etwa 30 oder &quot;2m&quot;.</translation>
    </message>
    <message>
        <source>“%1” has to be text in quotation marks.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>Give “%1” or “%2”, not both.</source>
        <translation>Geben Sie „%1“ oder „%2“ an, nicht beides.</translation>
    </message>
    <message>
        <source>“%1” does not apply to the runner &quot;%2&quot;.</source>
        <translation>„%1“ gilt nicht für den Runner &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Included paths have to lie inside the project.</source>
        <translation>Einbezogene Pfade müssen innerhalb des Projekts liegen.</translation>
    </message>
    <message>
        <source>There is already a test “%1”.</source>
        <translation>Es gibt bereits einen Test „%1“.</translation>
    </message>
    <message>
        <source>There is no run %1. “faultline history” lists the runs.</source>
        <translation>Es gibt keinen Lauf %1. „faultline history“ listet die Läufe auf.</translation>
    </message>
    <message>
        <source>%1 says format %2, and this Faultline reads up to format %3. Use a newer Faultline.</source>
        <translation>%1 nennt Format %2, dieses Faultline liest aber nur bis Format %3. Verwenden Sie ein neueres Faultline.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Faultline.</source>
        <translation>%1 wurde von einem neueren Faultline geschrieben.</translation>
    </message>
    <message>
        <source>%1 is not a results file of Faultline.</source>
        <translation>%1 ist keine Ergebnisdatei von Faultline.</translation>
    </message>
    <message>
        <source>%1 is not the file of a shard.</source>
        <translation>%1 ist nicht die Datei eines Shards.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>is new</source>
        <translation>ist neu</translation>
    </message>
    <message>
        <source>has been flaky</source>
        <translation>war schon instabil</translation>
    </message>
    <message>
        <source>has failed before</source>
        <translation>ist schon einmal fehlgeschlagen</translation>
    </message>
    <message>
        <source>has never failed</source>
        <translation>ist nie fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>meets %n requirement(s) that were still open</source>
        <translation>
            <numerusform>erfüllt %n noch offene Anforderung</numerusform>
            <numerusform>erfüllt %n noch offene Anforderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>is the only test left for a requirement</source>
        <translation>ist der einzige verbliebene Test für eine Anforderung</translation>
    </message>
    <message>
        <source>meets most of the requirements that fewest tests meet</source>
        <translation>erfüllt die meisten der Anforderungen, die von den wenigsten Tests erfüllt werden</translation>
    </message>
    <message>
        <source>belongs to the cheapest set that was found</source>
        <translation>gehört zur günstigsten gefundenen Menge</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>The smallest set there is, by reductions and integer programming.</source>
        <translation>Die kleinstmögliche Menge, durch Reduktionen und ganzzahlige Optimierung.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Greedy</translation>
    </message>
    <message>
        <source>Takes the test that meets most open requirements.</source>
        <translation>Nimmt den Test, der die meisten offenen Anforderungen erfüllt.</translation>
    </message>
    <message>
        <source>HGS</source>
        <translation>HGS</translation>
    </message>
    <message>
        <source>Serves first the requirements that fewest tests meet.</source>
        <translation>Bedient zuerst die Anforderungen, die von den wenigsten Tests erfüllt werden.</translation>
    </message>
    <message>
        <source>GRE</source>
        <translation>GRE</translation>
    </message>
    <message>
        <source>Before each greedy pick, drops redundant tests and takes essential ones.</source>
        <translation>Entfernt vor jeder Greedy-Wahl redundante Tests und nimmt unverzichtbare auf.</translation>
    </message>
    <message>
        <source>Delayed greedy</source>
        <translation>Verzögertes Greedy</translation>
    </message>
    <message>
        <source>As GRE, and drops requirements that others imply.</source>
        <translation>Wie GRE; entfernt zudem Anforderungen, die aus anderen folgen.</translation>
    </message>
    <message>
        <source>There is no technique “%1”. Choose from: %2.</source>
        <translation>Es gibt kein Verfahren „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>checks most of what is left of the change</source>
        <translation>prüft am meisten vom Rest der Änderung</translation>
    </message>
    <message>
        <source>adds most coverage</source>
        <translation>bringt die meiste zusätzliche Abdeckung</translation>
    </message>
    <message>
        <source>has a high risk exposure</source>
        <translation>hat einen hohen Risikowert</translation>
    </message>
    <message>
        <source>serves requirements of high value</source>
        <translation>dient Anforderungen von hohem Wert</translation>
    </message>
    <message>
        <source>has nothing to go by but its time and its place in the list</source>
        <translation>bietet keinen Anhaltspunkt außer seiner Dauer und seinem Platz in der Liste</translation>
    </message>
    <message>
        <source>%1, but the change does not affect it</source>
        <translation>%1, aber die Änderung betrifft ihn nicht</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Combines whatever the project has: the change, history, coverage, time, risk and requirements.</source>
        <translation>Kombiniert alles, was das Projekt bietet: Änderung, Verlauf, Abdeckung, Zeit, Risiko und Anforderungen.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The tests as they are listed.</source>
        <translation>Die Tests, wie sie aufgelistet sind.</translation>
    </message>
    <message>
        <source>next in the list</source>
        <translation>der nächste in der Liste</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>The tests from last to first.</source>
        <translation>Die Tests vom letzten zum ersten.</translation>
    </message>
    <message>
        <source>next from the end of the list</source>
        <translation>der nächste vom Ende der Liste</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>A shuffle, fixed by the seed.</source>
        <translation>Eine Mischung, festgelegt durch den Startwert.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>zufällig gezogen</translation>
    </message>
    <message>
        <source>covers %1</source>
        <translation>deckt %1 ab</translation>
    </message>
    <message>
        <source>covers nothing</source>
        <translation>deckt nichts ab</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>ergänzt %1</translation>
    </message>
    <message>
        <source>adds %1 in round %2</source>
        <translation>ergänzt %1 in Runde %2</translation>
    </message>
    <message numerus="yes">
        <source>%n changed place(s)</source>
        <translation>
            <numerusform>%n geänderte Stelle</numerusform>
            <numerusform>%n geänderte Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>runs nothing that changed</source>
        <translation>führt nichts Geändertes aus</translation>
    </message>
    <message numerus="yes">
        <source>serves an element that %n earlier test(s) cover</source>
        <translation>
            <numerusform>bedient ein Element, das %n früherer Test abdeckt</numerusform>
            <numerusform>bedient ein Element, das %n frühere Tests abdecken</numerusform>
        </translation>
    </message>
    <message>
        <source>Additional coverage</source>
        <translation>Zusätzliche Abdeckung</translation>
    </message>
    <message>
        <source>The test that adds most goes next; when none adds any, a new round starts.</source>
        <translation>Als Nächstes kommt der Test, der am meisten ergänzt; ergänzt keiner mehr etwas, beginnt eine neue Runde.</translation>
    </message>
    <message>
        <source>Total coverage</source>
        <translation>Gesamtabdeckung</translation>
    </message>
    <message>
        <source>Tests that cover most go first.</source>
        <translation>Tests, die am meisten abdecken, kommen zuerst.</translation>
    </message>
    <message>
        <source>Least covered</source>
        <translation>Geringste Abdeckung</translation>
    </message>
    <message>
        <source>Serves the element that the order so far covers least, ties to the higher priority.</source>
        <translation>Bedient das Element, das die bisherige Reihenfolge am wenigsten abdeckt; bei Gleichstand zählt die höhere Priorität.</translation>
    </message>
    <message>
        <source>Additional coverage of what has changed, and then of the rest.</source>
        <translation>Zusätzliche Abdeckung des Geänderten, danach des Rests.</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>on path %1, which scores %2</source>
        <translation>auf Pfad %1, bewertet mit %2</translation>
    </message>
    <message>
        <source>Dependency volume</source>
        <translation>Abhängigkeitsvolumen</translation>
    </message>
    <message>
        <source>Tests with most direct and indirect dependents go first.</source>
        <translation>Tests mit den meisten direkt und indirekt abhängigen Tests kommen zuerst.</translation>
    </message>
    <message>
        <source>Dependency height</source>
        <translation>Abhängigkeitshöhe</translation>
    </message>
    <message>
        <source>Tests with the longest path of dependents go first.</source>
        <translation>Tests mit dem längsten Pfad abhängiger Tests kommen zuerst.</translation>
    </message>
    <message>
        <source>Path sum</source>
        <translation>Pfadsumme</translation>
    </message>
    <message>
        <source>The closed path with most tests still to run goes next.</source>
        <translation>Als Nächstes kommt der geschlossene Pfad mit den meisten noch auszuführenden Tests.</translation>
    </message>
    <message>
        <source>Path ratio</source>
        <translation>Pfadverhältnis</translation>
    </message>
    <message>
        <source>The closed path whose tests still to run lie deepest goes next.</source>
        <translation>Als Nächstes kommt der geschlossene Pfad, dessen noch auszuführende Tests am tiefsten liegen.</translation>
    </message>
    <message>
        <source>Path sum/ratio</source>
        <translation>Pfadsumme/-verhältnis</translation>
    </message>
    <message>
        <source>The closed path with the largest share still to run goes next.</source>
        <translation>Als Nächstes kommt der geschlossene Pfad mit dem größten noch auszuführenden Anteil.</translation>
    </message>
    <message>
        <source>fault-exposing potential %1</source>
        <translation>Fehleraufdeckungspotenzial %1</translation>
    </message>
    <message>
        <source>kills no mutant</source>
        <translation>tötet keinen Mutanten</translation>
    </message>
    <message>
        <source>adds %1 to the confidence</source>
        <translation>erhöht die Konfidenz um %1</translation>
    </message>
    <message numerus="yes">
        <source>weight %1: executes %n statement(s), and %2 are in its relevant slice</source>
        <translation>
            <numerusform>Gewicht %1: führt %n Anweisung aus, mit %2 in seinem relevanten Slice</numerusform>
            <numerusform>Gewicht %1: führt %n Anweisungen aus, mit %2 in seinem relevanten Slice</numerusform>
        </translation>
    </message>
    <message>
        <source>Total FEP</source>
        <translation>Gesamt-FEP</translation>
    </message>
    <message>
        <source>By the share of each statement&apos;s mutants that a test kills, summed.</source>
        <translation>Nach dem Anteil der Mutanten jeder Anweisung, die ein Test tötet, aufsummiert.</translation>
    </message>
    <message>
        <source>Additional FEP</source>
        <translation>Zusätzliches FEP</translation>
    </message>
    <message>
        <source>The test that most raises the confidence in the statements goes next.</source>
        <translation>Als Nächstes kommt der Test, der die Konfidenz für die Anweisungen am stärksten erhöht.</translation>
    </message>
    <message>
        <source>Relevant slices</source>
        <translation>Relevante Slices</translation>
    </message>
    <message>
        <source>By the statements that a test executes, plus those that can affect its output.</source>
        <translation>Nach den Anweisungen, die ein Test ausführt, plus denen, die seine Ausgabe beeinflussen können.</translation>
    </message>
    <message>
        <source>stands here in the order that was found to cover the code soonest</source>
        <translation>steht hier in der gefundenen Reihenfolge, die den Code am schnellsten abdeckt</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>Genetische Suche</translation>
    </message>
    <message>
        <source>Breeds orders, the additional one among them, for how soon they cover the code.</source>
        <translation>Züchtet Reihenfolgen, darunter die nach zusätzlicher Abdeckung, auf möglichst schnelle Abdeckung des Codes.</translation>
    </message>
    <message>
        <source>By the chance of failing, from recent failures, newness, flakiness and duration.</source>
        <translation>Nach der Wahrscheinlichkeit eines Fehlschlags, aus jüngsten Fehlschlägen, Neuheit, Instabilität und Dauer.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Decayed failures</source>
        <translation>Abklingende Fehlschläge</translation>
    </message>
    <message>
        <source>Last failed first</source>
        <translation>Letzte Fehlschläge zuerst</translation>
    </message>
    <message numerus="yes">
        <source>reveals %n new fault(s)</source>
        <translation>
            <numerusform>deckt %n neuen Fehler auf</numerusform>
            <numerusform>deckt %n neue Fehler auf</numerusform>
        </translation>
    </message>
    <message>
        <source>reveals nothing new</source>
        <translation>deckt nichts Neues auf</translation>
    </message>
    <message>
        <source>Best known</source>
        <translation>Beste bekannte</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Knows the faults, so it is a yardstick and no plan. Exact for up to 20 tests that reveal faults; past that, the best known.</source>
        <translation>Kennt die Fehler und ist daher ein Maßstab, kein Plan. Exakt für bis zu 20 Tests, die Fehler aufdecken; darüber die beste bekannte Reihenfolge.</translation>
    </message>
    <message>
        <source>Best for</source>
        <translation>Optimiert für</translation>
    </message>
    <message>
        <source>Risk exposure</source>
        <translation>Risikowert</translation>
    </message>
    <message>
        <source>By the cost of a fault times its probability, which comes from earlier defects.</source>
        <translation>Nach den Kosten eines Fehlers mal seiner Wahrscheinlichkeit, die sich aus früheren Defekten ergibt.</translation>
    </message>
    <message>
        <source>exposure %1</source>
        <translation>Risikowert %1</translation>
    </message>
    <message>
        <source>Requirements (PORT)</source>
        <translation>Anforderungen (PORT)</translation>
    </message>
    <message>
        <source>By the value of the requirements that each test maps to.</source>
        <translation>Nach dem Wert der Anforderungen, denen jeder Test zugeordnet ist.</translation>
    </message>
    <message>
        <source>Weighted priority</source>
        <translation>Gewichtete Priorität</translation>
    </message>
    <message>
        <source>Value and count</source>
        <translation>Wert und Anzahl</translation>
    </message>
    <message>
        <source>Value alone</source>
        <translation>Nur Wert</translation>
    </message>
    <message>
        <source>weighted priority %1</source>
        <translation>gewichtete Priorität %1</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Per test</source>
        <translation>Pro Test</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>is %1% unlike the tests before it</source>
        <translation>unterscheidet sich zu %1% von den Tests davor</translation>
    </message>
    <message>
        <source>Diversity of text</source>
        <translation>Textvielfalt</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>The test that is least like those before it goes next.</source>
        <translation>Als Nächstes folgt der Test, der den vorherigen am wenigsten ähnelt.</translation>
    </message>
    <message>
        <source>Compared by</source>
        <translation>Verglichen nach</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text of the change</source>
        <translation>Text der Änderung</translation>
    </message>
    <message>
        <source>Searches the tests for the names in the changed code.</source>
        <translation>Durchsucht die Tests nach den Namen im geänderten Code.</translation>
    </message>
    <message>
        <source>matches the change with a score of %1</source>
        <translation>passt mit einer Bewertung von %1 zur Änderung</translation>
    </message>
    <message>
        <source>can reach %1 more</source>
        <translation>kann zusätzlich %1 erreichen</translation>
    </message>
    <message>
        <source>can reach %1</source>
        <translation>kann %1 erreichen</translation>
    </message>
    <message>
        <source>its class %1</source>
        <translation>seine Klasse %1</translation>
    </message>
    <message>
        <source>Order by</source>
        <translation>Ordnen nach</translation>
    </message>
    <message>
        <source>Test method</source>
        <translation>Testmethode</translation>
    </message>
    <message>
        <source>Test class</source>
        <translation>Testklasse</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Their statements</source>
        <translation>Deren Anweisungen</translation>
    </message>
    <message>
        <source>Static total</source>
        <translation>Statisch gesamt</translation>
    </message>
    <message>
        <source>Tests that can reach most in the call graph go first. It needs no build.</source>
        <translation>Tests, die im Aufrufgraphen am meisten erreichen können, kommen zuerst. Kein Build nötig.</translation>
    </message>
    <message>
        <source>Static additional</source>
        <translation>Statisch zusätzlich</translation>
    </message>
    <message>
        <source>The test that can reach most that is new goes next. It needs no build.</source>
        <translation>Als Nächstes folgt der Test, der am meisten Neues erreichen kann. Kein Build nötig.</translation>
    </message>
    <message>
        <source>“%1” is not a %2 of %3. Choose from: %4.</source>
        <translation>„%1“ ist kein Wert für %2 von %3. Zur Wahl stehen: %4.</translation>
    </message>
    <message>
        <source>%1 needs tests that are mapped to requirements.</source>
        <translation>%1 benötigt Tests, die Anforderungen zugeordnet sind.</translation>
    </message>
    <message>
        <source>%1 needs dependencies between tests.</source>
        <translation>%1 benötigt Abhängigkeiten zwischen Tests.</translation>
    </message>
    <message>
        <source>%1 needs closed dependencies between tests.</source>
        <translation>%1 benötigt geschlossene Abhängigkeiten zwischen Tests.</translation>
    </message>
    <message>
        <source>%1 needs mutants, with all the tests that kill each.</source>
        <translation>%1 benötigt Mutanten mit allen Tests, die sie jeweils töten.</translation>
    </message>
    <message>
        <source>%1 needs relevant slices, which are traced for C and C++.</source>
        <translation>%1 benötigt relevante Slices, die für C und C++ aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>%1 needs a change since the baseline.</source>
        <translation>%1 benötigt eine Änderung seit dem Basisstand.</translation>
    </message>
    <message>
        <source>the build settings in faultline.toml changed</source>
        <translation>die Build-Einstellungen in faultline.toml wurden geändert</translation>
    </message>
    <message>
        <source>has a rule in faultline.toml, and %1</source>
        <translation>hat eine Regel in faultline.toml, und %1</translation>
    </message>
    <message>
        <source>was changed</source>
        <translation>wurde geändert</translation>
    </message>
    <message>
        <source>was changed in faultline.toml</source>
        <translation>wurde in faultline.toml geändert</translation>
    </message>
    <message>
        <source>cannot be started any more</source>
        <translation>lässt sich nicht mehr starten</translation>
    </message>
    <message>
        <source>is skipped now</source>
        <translation>wird jetzt übersprungen</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>ist entfallen</translation>
    </message>
    <message>
        <source>is no longer in faultline.toml</source>
        <translation>steht nicht mehr in faultline.toml</translation>
    </message>
    <message>
        <source>depends on a selected test</source>
        <translation>hängt von einem ausgewählten Test ab</translation>
    </message>
    <message>
        <source>is in priority class 1</source>
        <translation>ist in Prioritätsklasse 1</translation>
    </message>
    <message>
        <source>has to run before a selected test</source>
        <translation>muss vor einem ausgewählten Test laufen</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>%1 fails to load</source>
        <translation>%1 lässt sich nicht laden</translation>
    </message>
    <message>
        <source>%1 is not a source file that Faultline reads (%2).</source>
        <translation>%1 ist keine Quelldatei, die Faultline liest (%2).</translation>
    </message>
    <message>
        <source>There is no baseline to compare with yet. Run “faultline collect” first.</source>
        <translation>Es gibt noch keinen Basisstand zum Vergleichen. Führen Sie zuerst „faultline collect“ aus.</translation>
    </message>
    <message>
        <source>the tests could not be listed. %1</source>
        <translation>die Tests konnten nicht aufgelistet werden. %1</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 selected %2 of %n test(s)</source>
        <translation>
            <numerusform>Lauf %1 hat %2 von %n Test ausgewählt</numerusform>
            <numerusform>Lauf %1 hat %2 von %n Tests ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %n test(s)</source>
        <translation>
            <numerusform>%1 von %n Test ausführen</numerusform>
            <numerusform>%1 von %n Tests ausführen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) would run all the changed code that any test runs. That is quick, but not safe: the others can still fail.</source>
        <translation>
            <numerusform>%n Test würde allen geänderten Code ausführen, den irgendein Test ausführt. Das ist schnell, aber nicht sicher: Die anderen können trotzdem fehlschlagen.</numerusform>
            <numerusform>%n Tests würden allen geänderten Code ausführen, den irgendein Test ausführt. Das ist schnell, aber nicht sicher: Die anderen können trotzdem fehlschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>before run %1</source>
        <translation>vor Lauf %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>A file can only be compared with another file.</source>
        <translation>Eine Datei lässt sich nur mit einer anderen Datei vergleichen.</translation>
    </message>
    <message>
        <source>The FEP orders learn from half of the mutants, so all are scored on the other half.</source>
        <translation>Die FEP-Reihenfolgen lernen aus einer Hälfte der Mutanten, daher werden alle an der anderen Hälfte bewertet.</translation>
    </message>
    <message>
        <source>Auto serves the current change first, which these faults did not come from.</source>
        <translation>Auto bedient zuerst die aktuelle Änderung, aus der diese Fehler nicht stammen.</translation>
    </message>
    <message>
        <source>The files changed while the tests ran. Try again.</source>
        <translation>Die Dateien wurden geändert, während die Tests liefen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Taschenrechner</translation>
    </message>
    <message>
        <source>A C program with 80 tests and 12 faulty versions.</source>
        <translation>Ein C-Programm mit 80 Tests und 12 fehlerhaften Versionen.</translation>
    </message>
    <message>
        <source>Room scheduler</source>
        <translation>Raumplaner</translation>
    </message>
    <message>
        <source>C++, with a change, mutants and requirements.</source>
        <translation>C++, mit einer Änderung, Mutanten und Anforderungen.</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Kassenbuch</translation>
    </message>
    <message>
        <source>Java and JUnit, with a change and mutants.</source>
        <translation>Java und JUnit, mit einer Änderung und Mutanten.</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markup</translation>
    </message>
    <message>
        <source>Python and pytest, with a change and mutants.</source>
        <translation>Python und pytest, mit einer Änderung und Mutanten.</translation>
    </message>
    <message>
        <source>Web shop (made up)</source>
        <translation>Webshop (fiktiv)</translation>
    </message>
    <message>
        <source>80 manual tests, with requirements and defects.</source>
        <translation>80 manuelle Tests, mit Anforderungen und Defekten.</translation>
    </message>
    <message>
        <source>Guessing game</source>
        <translation>Ratespiel</translation>
    </message>
    <message>
        <source>Nine blocks, three tests, and a change that all of them run.</source>
        <translation>Neun Blöcke, drei Tests und eine Änderung, die alle drei ausführen.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>An inserted statement that no test has run still selects the right test.</source>
        <translation>Eine eingefügte Anweisung, die noch kein Test ausgeführt hat, wählt dennoch den richtigen Test aus.</translation>
    </message>
    <message>
        <source>Five tests, ten faults</source>
        <translation>Fünf Tests, zehn Fehler</translation>
    </message>
    <message>
        <source>The classic APFD matrix. Drag a test and watch the curve.</source>
        <translation>Die klassische APFD-Matrix. Ziehen Sie einen Test und beobachten Sie die Kurve.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Three slices of six tests, and their mutants.</source>
        <translation>Drei Slices von sechs Tests und ihre Mutanten.</translation>
    </message>
    <message>
        <source>Minimizing</source>
        <translation>Minimierung</translation>
    </message>
    <message>
        <source>Greedy keeps four tests where three will do.</source>
        <translation>Greedy behält vier Tests, wo drei genügen.</translation>
    </message>
    <message>
        <source>Five tests with costs and defects, and three scenarios.</source>
        <translation>Fünf Tests mit Kosten und Defekten sowie drei Szenarien.</translation>
    </message>
    <message>
        <source>Three requirements, scored on four factors.</source>
        <translation>Drei Anforderungen, nach vier Faktoren bewertet.</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Eight tests, by the volume or height of their dependents.</source>
        <translation>Acht Tests, nach Volumen oder Höhe ihrer abhängigen Tests.</translation>
    </message>
    <message>
        <source>Call graph</source>
        <translation>Aufrufgraph</translation>
    </message>
    <message>
        <source>Four JUnit tests, in order with no build.</source>
        <translation>Vier JUnit-Tests, ohne Build geordnet.</translation>
    </message>
    <message>
        <source>There is no example “%1”. Choose from: %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The example is missing from %1.</source>
        <translation>Das Beispiel fehlt in %1.</translation>
    </message>
    <message>
        <source>A list, with one test a line</source>
        <translation>Eine Liste, mit einem Test pro Zeile</translation>
    </message>
    <message>
        <source>A filter for %1</source>
        <translation>Ein Filter für %1</translation>
    </message>
    <message>
        <source>Exporting coverage</source>
        <translation>Abdeckung wird exportiert</translation>
    </message>
    <message>
        <source>A grid, in CSV</source>
        <translation>Eine Matrix, als CSV</translation>
    </message>
    <message>
        <source>Faulty version %1: %2</source>
        <translation>Fehlerhafte Version %1: %2</translation>
    </message>
    <message>
        <source>No test reveals the fault in %1.</source>
        <translation>Kein Test deckt den Fehler in %1 auf.</translation>
    </message>
    <message>
        <source>“%1” is not one of this question&apos;s answers, which are numbered from 1 to 5.</source>
        <translation>„%1“ ist keine der Antworten auf diese Frage, die von 1 bis 5 nummeriert sind.</translation>
    </message>
    <message>
        <source>This project has measured coverage, which a grid cannot replace.</source>
        <translation>Dieses Projekt hat gemessene Abdeckung, die eine Matrix nicht ersetzen kann.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ends with %n empty line(s), each of which counts as a test.</source>
        <translation>
            <numerusform>%1 endet mit %n leeren Zeile, die als Test zählt.</numerusform>
            <numerusform>%1 endet mit %n leeren Zeilen, von denen jede als Test zählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Defekte</translation>
    </message>
    <message>
        <source>Results of runs</source>
        <translation>Ergebnisse von Läufen</translation>
    </message>
    <message>
        <source>A filled-in questionnaire</source>
        <translation>Ein ausgefüllter Fragebogen</translation>
    </message>
    <message>
        <source>Severities of faults</source>
        <translation>Schwere der Fehler</translation>
    </message>
    <message>
        <source>There is no fault “%1”.</source>
        <translation>Es gibt keinen Fehler „%1“.</translation>
    </message>
    <message>
        <source>There is no requirement “%1”.</source>
        <translation>Es gibt keine Anforderung „%1“.</translation>
    </message>
    <message>
        <source>There is no project here. Run “faultline collect”, or give files with --coverage and --faults.</source>
        <translation>Hier gibt es kein Projekt. Führen Sie „faultline collect“ aus oder geben Sie Dateien mit --coverage und --faults an.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n name(s) matching no test:</source>
        <translation>
            <numerusform>%n Name, der zu keinem Test passt, wurde ausgelassen:</numerusform>
            <numerusform>%n Namen, die zu keinem Test passen, wurden ausgelassen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n name(s) matching no test as new:</source>
        <translation>
            <numerusform>%n Name, der zu keinem Test passt, wurde als neuer Test hinzugefügt:</numerusform>
            <numerusform>%n Namen, die zu keinem Test passen, wurden als neue Tests hinzugefügt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n path(s) matching no file of the project:</source>
        <translation>
            <numerusform>%n Pfad, der zu keiner Datei des Projekts passt, wurde beibehalten:</numerusform>
            <numerusform>%n Pfade, die zu keiner Datei des Projekts passen, wurden beibehalten:</numerusform>
        </translation>
    </message>
    <message>
        <source>they were made from different sources, since %1 differs.</source>
        <translation>sie wurden aus verschiedenen Quelltexten erstellt, denn %1 unterscheidet sich.</translation>
    </message>
    <message>
        <source>both are shard %1.</source>
        <translation>beide sind Shard %1.</translation>
    </message>
    <message>
        <source>they were built differently, or list different tests.</source>
        <translation>sie wurden unterschiedlich gebaut oder listen verschiedene Tests auf.</translation>
    </message>
    <message>
        <source>Nothing was merged, because these shards are missing: %1.</source>
        <translation>Es wurde nichts zusammengeführt, weil diese Shards fehlen: %1.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>There are no shards in %1.</source>
        <translation>In %1 gibt es keine Shards.</translation>
    </message>
    <message>
        <source>Minimizing by time needs the tests&apos; durations.</source>
        <translation>Die Minimierung nach Zeit benötigt die Dauer der Tests.</translation>
    </message>
    <message>
        <source>has no complete coverage, so nothing shows it to be redundant</source>
        <translation>hat keine vollständige Abdeckung, daher weist ihn nichts als redundant aus</translation>
    </message>
    <message>
        <source>has to run before a kept test</source>
        <translation>muss vor einem behaltenen Test laufen</translation>
    </message>
    <message>
        <source>meets nothing</source>
        <translation>erfüllt nichts</translation>
    </message>
    <message>
        <source>is made redundant by %1</source>
        <translation>wird durch %1 redundant</translation>
    </message>
    <message numerus="yes">
        <source>Keep %1 of %n test(s)</source>
        <translation>
            <numerusform>%1 von %n Test behalten</numerusform>
            <numerusform>%1 von %n Tests behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>No such set is quicker.</source>
        <translation>Keine solche Menge ist schneller.</translation>
    </message>
    <message>
        <source>No such set is smaller.</source>
        <translation>Keine solche Menge ist kleiner.</translation>
    </message>
    <message>
        <source>It may not be the best: any such set takes at least %1.</source>
        <translation>Sie ist vielleicht nicht die beste: Jede solche Menge benötigt mindestens %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n Test</numerusform>
            <numerusform>%n Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still reveals all %n fault(s).</source>
        <translation>
            <numerusform>Sie deckt weiterhin %n Fehler auf.</numerusform>
            <numerusform>Sie deckt weiterhin alle %n Fehler auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %1 of %n fault(s): %2.</source>
        <translation>
            <numerusform>Sie verliert %1 von %n Fehler: %2.</numerusform>
            <numerusform>Sie verliert %1 von %n Fehlern: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No test covers %1.</source>
        <translation>Kein Test deckt %1 ab.</translation>
    </message>
    <message>
        <source>No test serves %1.</source>
        <translation>Kein Test prüft %1.</translation>
    </message>
    <message>
        <source>Finding mutants</source>
        <translation>Mutanten werden gesucht</translation>
    </message>
    <message numerus="yes">
        <source>The next run goes on with the %n that is left.</source>
        <translation>
            <numerusform>Der nächste Lauf fährt mit %n verbliebenen Mutanten fort.</numerusform>
            <numerusform>Der nächste Lauf fährt mit den %n verbliebenen Mutanten fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to mutate in %1.</source>
        <translation>In %1 gibt es nichts zu mutieren.</translation>
    </message>
    <message>
        <source>placed by a dependency</source>
        <translation>durch eine Abhängigkeit platziert</translation>
    </message>
    <message>
        <source>“%1” has more values than %2 has parameters.</source>
        <translation>„%1“ hat mehr Werte, als %2 Parameter hat.</translation>
    </message>
    <message>
        <source>Ordering: %1</source>
        <translation>Reihenfolge wird ermittelt: %1</translation>
    </message>
    <message>
        <source>%1, by the call graph&apos;s estimate</source>
        <translation>%1, geschätzt anhand des Aufrufgraphen</translation>
    </message>
    <message>
        <source>%1, in hindsight</source>
        <translation>%1, im Rückblick</translation>
    </message>
    <message>
        <source>placed by you</source>
        <translation>von Ihnen platziert</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Ihre Reihenfolge</translation>
    </message>
    <message>
        <source>is in the plan by risk</source>
        <translation>steht im Plan nach Risiko</translation>
    </message>
    <message>
        <source>is in the suite</source>
        <translation>gehört zur Testsuite</translation>
    </message>
    <message>
        <source>Changed code</source>
        <translation>Geänderter Code</translation>
    </message>
    <message>
        <source>All code</source>
        <translation>Gesamter Code</translation>
    </message>
    <message>
        <source>Detected mutants</source>
        <translation>Erkannte Mutanten</translation>
    </message>
    <message>
        <source>Past faults</source>
        <translation>Frühere Fehler</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>No test has to run</source>
        <translation>Kein Test muss laufen</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed last time.</source>
        <translation>
            <numerusform>%n Test ist zuletzt fehlgeschlagen.</numerusform>
            <numerusform>%n Tests sind zuletzt fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>The latest change was tested in run %1, with %2 of %n test(s).</source>
        <translation>
            <numerusform>Die letzte Änderung wurde in Lauf %1 getestet, mit %2 von %n Test.</numerusform>
            <numerusform>Die letzte Änderung wurde in Lauf %1 getestet, mit %2 von %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The change cannot affect the other tests.</source>
        <translation>Die Änderung kann die anderen Tests nicht betreffen.</translation>
    </message>
    <message>
        <source>That leaves %1 of the risk.</source>
        <translation>Damit verbleiben %1 des Risikos.</translation>
    </message>
    <message>
        <source>%1: they cover %2 of the risk</source>
        <translation>%1: Das deckt %2 des Risikos ab</translation>
    </message>
    <message numerus="yes">
        <source>Unanswered questions count as the worst case, for %n test(s).</source>
        <translation>
            <numerusform>Unbeantwortete Fragen zählen bei %n Test als schlimmster Fall.</numerusform>
            <numerusform>Unbeantwortete Fragen zählen bei %n Tests als schlimmster Fall.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget counts one second each for %n test(s) with no duration.</source>
        <translation>
            <numerusform>Das Budget rechnet für %n Test ohne Dauer eine Sekunde.</numerusform>
            <numerusform>Das Budget rechnet für %n Tests ohne Dauer je eine Sekunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The defects are all from one release, so scores against them are hindsight.</source>
        <translation>Alle Defekte stammen aus einem Release, daher sind Bewertungen daran nur ein Rückblick.</translation>
    </message>
    <message>
        <source>What a budget buys</source>
        <translation>Was ein Budget bringt</translation>
    </message>
    <message>
        <source>The share that the first tests cover, when those that have to run go first.</source>
        <translation>Der Anteil, den die ersten Tests abdecken, wenn die notwendigen zuerst laufen.</translation>
    </message>
    <message>
        <source>How soon faults are found</source>
        <translation>Wie früh Fehler gefunden werden</translation>
    </message>
    <message>
        <source>Faults found</source>
        <translation>Gefundene Fehler</translation>
    </message>
    <message>
        <source>Statements covered</source>
        <translation>Abgedeckte Anweisungen</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutanten</translation>
    </message>
    <message>
        <source>Recorded faults</source>
        <translation>Erfasste Fehler</translation>
    </message>
    <message>
        <source>Latest failures</source>
        <translation>Letzte Fehlschläge</translation>
    </message>
    <message>
        <source>A test has to run if it is new, failed last time, or executes or reads something that has changed. That assumes that tests are deterministic, and that nothing outside the project has changed.</source>
        <translation>Ein Test muss laufen, wenn er neu ist, zuletzt fehlgeschlagen ist oder etwas Geändertes ausführt oder liest. Das setzt voraus, dass die Tests deterministisch sind und sich außerhalb des Projekts nichts geändert hat.</translation>
    </message>
    <message>
        <source>A test&apos;s risk exposure is the cost of a fault times its probability, each from 1 to 5.</source>
        <translation>Der Risikowert eines Tests ist das Produkt aus den Kosten eines Fehlers und seiner Wahrscheinlichkeit, jeweils von 1 bis 5.</translation>
    </message>
    <message>
        <source>APFD is the area under an order&apos;s curve: the higher, the sooner it finds faults. APFDc is the same by time. Only the optimal or best known order knows the faults.</source>
        <translation>APFD ist die Fläche unter der Kurve einer Reihenfolge: Je höher der Wert, desto früher findet sie Fehler. APFDc ist dasselbe nach Zeit. Nur die optimale oder beste bekannte Reihenfolge kennt die Fehler.</translation>
    </message>
    <message>
        <source>A lead counts as more than chance if p is under 0.05. Â12 is the chance that the leader finds a fault sooner than the other finds one.</source>
        <translation>Ein Vorsprung gilt als mehr als Zufall, wenn p unter 0,05 liegt. Â12 ist die Wahrscheinlichkeit, dass der Spitzenreiter einen Fehler früher findet, als die andere Reihenfolge einen findet.</translation>
    </message>
    <message>
        <source>Inputs and method</source>
        <translation>Eingaben und Methode</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Share covered</source>
        <translation>Abgedeckter Anteil</translation>
    </message>
    <message>
        <source>Number of the run</source>
        <translation>Nummer des Laufs</translation>
    </message>
    <message>
        <source>Share of the suite</source>
        <translation>Anteil der Testsuite</translation>
    </message>
    <message>
        <source>Failing tests</source>
        <translation>Fehlschlagende Tests</translation>
    </message>
    <message>
        <source>Test report for %1</source>
        <translation>Testbericht für %1</translation>
    </message>
    <message>
        <source>Tests to run</source>
        <translation>Auszuführende Tests</translation>
    </message>
    <message>
        <source>Top risks</source>
        <translation>Größte Risiken</translation>
    </message>
    <message>
        <source>To be run</source>
        <translation>Auszuführen</translation>
    </message>
    <message>
        <source>Untested changes</source>
        <translation>Ungetestete Änderungen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>The name of a report has to end in .html, .pdf, .xlsx or .md.</source>
        <translation>Der Name eines Berichts muss auf .html, .pdf, .xlsx oder .md enden.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 owed</source>
        <translation>%1 ausstehend</translation>
    </message>
    <message>
        <source>This shard has no test to run.</source>
        <translation>Dieser Shard hat keinen Test auszuführen.</translation>
    </message>
    <message numerus="yes">
        <source>Collected %n test(s): %1.</source>
        <translation>
            <numerusform>%n Test erfasst: %1.</numerusform>
            <numerusform>%n Tests erfasst: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They cover %1 of statements and %2 of branches.</source>
        <translation>Sie decken %1 der Anweisungen und %2 der Zweige ab.</translation>
    </message>
    <message numerus="yes">
        <source>The project has %n fault(s).</source>
        <translation>
            <numerusform>Das Projekt hat %n Fehler.</numerusform>
            <numerusform>Das Projekt hat %n Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing to run: no change affects any of the %n test(s).</source>
        <translation>
            <numerusform>Nichts auszuführen: %n Test ist von keiner Änderung betroffen.</numerusform>
            <numerusform>Nichts auszuführen: Keiner der %n Tests ist von einer Änderung betroffen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 of %n test(s) in %2</source>
        <translation>
            <numerusform>%1 von %n Test in %2 ausgeführt</numerusform>
            <numerusform>%1 von %n Tests in %2 ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>The next run starts with what is owed.</source>
        <translation>Der nächste Lauf beginnt mit den ausstehenden Tests.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Java, built by Maven</source>
        <translation>Java, gebaut mit Maven</translation>
    </message>
    <message>
        <source>Java, built by Gradle</source>
        <translation>Java, gebaut mit Gradle</translation>
    </message>
    <message>
        <source>Java, in src/main/java and src/test/java</source>
        <translation>Java, in src/main/java und src/test/java</translation>
    </message>
    <message>
        <source>tests for JUnit</source>
        <translation>Tests für JUnit</translation>
    </message>
    <message numerus="yes">
        <source>Python, with %n file(s) of tests for pytest</source>
        <translation>
            <numerusform>Python, mit %n Testdatei für pytest</numerusform>
            <numerusform>Python, mit %n Testdateien für pytest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generated module(s) that git ignores</source>
        <translation>
            <numerusform>%n generiertes Modul, das Git ignoriert</numerusform>
            <numerusform>%n generierte Module, die Git ignoriert</numerusform>
        </translation>
    </message>
    <message>
        <source>C or C++, built by CMake and tested by CTest</source>
        <translation>C oder C++, gebaut mit CMake und getestet mit CTest</translation>
    </message>
    <message>
        <source>the option %1, which turns the tests on</source>
        <translation>die Option %1, die die Tests einschaltet</translation>
    </message>
    <message>
        <source>a Makefile</source>
        <translation>ein Makefile</translation>
    </message>
    <message>
        <source>the sources %1, with no build system</source>
        <translation>die Quelltexte %1, ohne Build-System</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, pom.xml, build.gradle, src/test/java, Python tests, or C or C++ files.</source>
        <translation>%1 enthält weder CMakeLists.txt, Makefile, pom.xml, build.gradle, src/test/java noch Python-Tests oder C- oder C++-Dateien.</translation>
    </message>
    <message>
        <source>The shard is in %1, and counts once “faultline merge” has joined them all.</source>
        <translation>Der Shard liegt in %1 und zählt, sobald „faultline merge“ alle zusammengeführt hat.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>This copy was shared without its sources. The Overview page and the report have its selection.</source>
        <translation>Diese Kopie wurde ohne Quelltexte geteilt. Ihre Auswahl steht auf der Seite „Übersicht“ und im Bericht.</translation>
    </message>
    <message>
        <source>No test is named %1.</source>
        <translation>Kein Test heißt %1.</translation>
    </message>
    <message>
        <source>%1 is not one of the project&apos;s sources.</source>
        <translation>%1 gehört nicht zu den Quelltexten des Projekts.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed only when traced, and are sliced as far as they ran: %1.</source>
        <translation>
            <numerusform>%n Test schlug nur bei der Aufzeichnung fehl; sein Slice reicht so weit, wie er lief: %1.</numerusform>
            <numerusform>%n Tests schlugen nur bei der Aufzeichnung fehl; ihre Slices reichen so weit, wie sie liefen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline has no slices. Run “faultline slice” before the change.</source>
        <translation>Der Basisstand hat keine Slices. Führen Sie „faultline slice“ vor der Änderung aus.</translation>
    </message>
    <message>
        <source>Replaying the history</source>
        <translation>Verlauf wird nachgespielt</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n Startwert</numerusform>
            <numerusform>%n Startwerte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing run(s)</source>
        <translation>
            <numerusform>%n fehlgeschlagener Lauf</numerusform>
            <numerusform>%n fehlgeschlagene Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level, over %3.</source>
        <translation>%1 und %2 liegen gleichauf (Grundlage: %3).</translation>
    </message>
    <message>
        <source>%1 beats %2 by %3 points over %4, which is more than chance (p %5, Â12 %6).</source>
        <translation>%1 schlägt %2 um %3 Punkte (Grundlage: %4), was mehr als Zufall ist (p %5, Â12 %6).</translation>
    </message>
    <message>
        <source>%1 leads %2 by %3 points over %4, which may be chance (p %5, Â12 %6).</source>
        <translation>%1 liegt %3 Punkte vor %2 (Grundlage: %4), was Zufall sein kann (p %5, Â12 %6).</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>No run of the history has a failure.</source>
        <translation>Kein Lauf im Verlauf enthält einen Fehlschlag.</translation>
    </message>
    <message>
        <source>None of these tests reveals a fault.</source>
        <translation>Keiner dieser Tests deckt einen Fehler auf.</translation>
    </message>
    <message>
        <source>%1 depends on %2</source>
        <translation>%1 hängt von %2 ab</translation>
    </message>
    <message>
        <source>No name in %1 matches a test, such as “%2”:</source>
        <translation>Kein Name in %1 passt zu einem Test wie etwa „%2“:</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s) of tests and libraries.</source>
        <translation>
            <numerusform>%n Datei von Tests und Bibliotheken wurde ausgelassen.</numerusform>
            <numerusform>%n Dateien von Tests und Bibliotheken wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s), of which %1 killed, and %2.</source>
        <translation>
            <numerusform>%n Mutant, davon %1 getötet, und %2.</numerusform>
            <numerusform>%n Mutanten, davon %1 getötet, und %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n more that timed out or name no killer.</source>
        <translation>
            <numerusform>%n weiterer, der das Zeitlimit erreichte oder keinen tötenden Test nennt, wurde ausgelassen.</numerusform>
            <numerusform>%n weitere, die das Zeitlimit erreichten oder keinen tötenden Test nennen, wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>They join the history; the latest results stay those that Faultline measured.</source>
        <translation>Sie werden in den Verlauf aufgenommen; die neuesten Ergebnisse bleiben die von Faultline gemessenen.</translation>
    </message>
    <message>
        <source>Box plots</source>
        <translation>Boxplots</translation>
    </message>
    <message>
        <source>Export the Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;CSV table (*.csv)</source>
        <translation>PNG-Bild (*.png);;SVG-Zeichnung (*.svg);;CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Fault detection curves</source>
        <translation>Fehlererkennungskurven</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Aufgewendete Zeit</translation>
    </message>
    <message>
        <source>Faults found, by severity</source>
        <translation>Gefundene Fehler, nach Schwere</translation>
    </message>
    <message numerus="yes">
        <source>Middle 90% of %n random order(s)</source>
        <translation>
            <numerusform>Mittlere 90% von %n zufälligen Reihenfolge</numerusform>
            <numerusform>Mittlere 90% von %n zufälligen Reihenfolgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n test(s)</source>
        <translation>
            <numerusform>Nach %n Test</numerusform>
            <numerusform>Nach %n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Requirements by probability and impact</source>
        <translation>Anforderungen nach Wahrscheinlichkeit und Auswirkung</translation>
    </message>
    <message>
        <source>Curves appear once the release being judged has defects.</source>
        <translation>Kurven erscheinen, sobald das bewertete Release Defekte hat.</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
        <source>Failures found</source>
        <translation>Gefundene Fehlschläge</translation>
    </message>
    <message>
        <source>Blocks covered, %</source>
        <translation>Abgedeckte Blöcke, %</translation>
    </message>
    <message>
        <source>Map of the program</source>
        <translation>Karte des Programms</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Band of random orders</source>
        <translation>Band zufälliger Reihenfolgen</translation>
    </message>
    <message>
        <source>Whole suite</source>
        <translation>Ganze Testsuite</translation>
    </message>
    <message>
        <source>Selected tests</source>
        <translation>Ausgewählte Tests</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Tests (APFD)</source>
        <translation>Tests (APFD)</translation>
    </message>
    <message>
        <source>Time (APFDc)</source>
        <translation>Zeit (APFDc)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <source>At the left end it is left out; the middle is the default</source>
        <translation>Ganz links entfällt es; die Mitte ist der Standard</translation>
    </message>
    <message>
        <source> tests</source>
        <translation> Tests</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Change the Comparison</source>
        <translation>Vergleich ändern</translation>
    </message>
    <message>
        <source>How much does the customer care? 1: would not miss it; 10: would leave without it.</source>
        <translation>Wie wichtig ist sie dem Kunden? 1: würde sie nicht vermissen; 10: würde ohne sie abspringen.</translation>
    </message>
    <message>
        <source>How often has it changed? 1: never; 10: in every release.</source>
        <translation>Wie oft hat sie sich geändert? 1: nie; 10: in jedem Release.</translation>
    </message>
    <message>
        <source>How hard is it to implement? 1: routine; 10: the hardest part of the product.</source>
        <translation>Wie schwer ist sie umzusetzen? 1: Routine; 10: der schwierigste Teil des Produkts.</translation>
    </message>
    <message>
        <source>How often has it failed? 1: never; 10: more than any other.</source>
        <translation>Wie oft ist sie fehlgeschlagen? 1: nie; 10: öfter als jede andere.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>unbeantwortet</translation>
    </message>
    <message>
        <source>Answer a Question</source>
        <translation>Frage beantworten</translation>
    </message>
    <message>
        <source>Move a Weight</source>
        <translation>Gewicht ändern</translation>
    </message>
    <message>
        <source>Choose one or more requirements</source>
        <translation>Wählen Sie eine oder mehrere Anforderungen</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n Anforderung</numerusform>
            <numerusform>%n Anforderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by count</source>
        <translation>%1 laut Zählung</translation>
    </message>
    <message>
        <source>Unchanged; %1 covered</source>
        <translation>Unverändert; %1 abgedeckt</translation>
    </message>
    <message numerus="yes">
        <source>No test runs %n changed block(s)</source>
        <translation>
            <numerusform>%n geänderter Block wird von keinem Test ausgeführt</numerusform>
            <numerusform>%n geänderte Blöcke werden von keinem Test ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed and tested</source>
        <translation>Geändert und getestet</translation>
    </message>
    <message>
        <source>untested change</source>
        <translation>ungetestete Änderung</translation>
    </message>
    <message>
        <source>tested change</source>
        <translation>getestete Änderung</translation>
    </message>
    <message>
        <source>Clear Column</source>
        <translation>Spalte leeren</translation>
    </message>
    <message>
        <source>Clear the marks of the current column, and remove it if you added it</source>
        <translation>Markierungen der aktuellen Spalte löschen und die Spalte entfernen, falls Sie sie hinzugefügt haben</translation>
    </message>
    <message>
        <source>Change a Mark</source>
        <translation>Markierung ändern</translation>
    </message>
    <message>
        <source>Add a Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Clear a Column</source>
        <translation>Spalte leeren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Severities</source>
        <translation>Schweregrade</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>The table holds</source>
        <translation>Die Tabelle enthält</translation>
    </message>
    <message>
        <source>Which end is worst?</source>
        <translation>Welches Ende ist am schlimmsten?</translation>
    </message>
    <message>
        <source>The largest number is worst</source>
        <translation>Die größte Zahl ist am schlimmsten</translation>
    </message>
    <message>
        <source>The smallest number is worst</source>
        <translation>Die kleinste Zahl ist am schlimmsten</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) to import. Rows that the project already has are updated, and answers are kept.</source>
        <translation>
            <numerusform>%n Zeile zu importieren. Im Projekt vorhandene Zeilen werden aktualisiert, Antworten bleiben erhalten.</numerusform>
            <numerusform>%n Zeilen zu importieren. Im Projekt vorhandene Zeilen werden aktualisiert, Antworten bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;assed</source>
        <translation>Be&amp;standen</translation>
    </message>
    <message>
        <source>Fai&amp;led</source>
        <translation>Fehl&amp;geschlagen</translation>
    </message>
    <message>
        <source>&amp;Blocked</source>
        <translation>Bloc&amp;kiert</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Start a New Run</source>
        <translation>Neuen Lauf beginnen</translation>
    </message>
    <message numerus="yes">
        <source>Run %1: %n test(s) marked, %2 of the risk left</source>
        <translation>
            <numerusform>Lauf %1: %n Test markiert, %2 des Risikos verbleiben</numerusform>
            <numerusform>Lauf %1: %n Tests markiert, %2 des Risikos verbleiben</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan&apos;s tests come first, in running order</source>
        <translation>Die Tests des Plans stehen zuerst, in Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Mark a Result</source>
        <translation>Ergebnis markieren</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>What to make small</source>
        <translation>Was minimiert wird</translation>
    </message>
    <message>
        <source>Fewest tests</source>
        <translation>Wenigste Tests</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>Kürzeste Zeit</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Choose the Release</source>
        <translation>Release wählen</translation>
    </message>
    <message>
        <source>Risk learns from the defects of earlier releases, and is scored on this one&apos;s</source>
        <translation>Das Risiko lernt aus den Defekten früherer Releases und wird an denen dieses Releases bewertet</translation>
    </message>
    <message>
        <source>Quota or budget</source>
        <translation>Quote oder Budget</translation>
    </message>
    <message>
        <source>for release</source>
        <translation>für Release</translation>
    </message>
    <message>
        <source>Change the Limit</source>
        <translation>Limit ändern</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>%1 (next)</source>
        <translation>%1 (nächstes)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Take Suggestions</source>
        <translation>Vorschläge übernehmen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Answer the open questions from the complexity and change of the covered code</source>
        <translation>Offene Fragen anhand von Komplexität und Änderung des abgedeckten Codes beantworten</translation>
    </message>
    <message>
        <source>Enter in the test list comes here. Keys 1 to 5 answer and move on; 0 clears.</source>
        <translation>Die Eingabetaste in der Testliste führt hierher. Die Tasten 1 bis 5 antworten und gehen weiter; 0 löscht.</translation>
    </message>
    <message>
        <source>Choose one or more tests</source>
        <translation>Wählen Sie einen oder mehrere Tests</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>%1 suggested</source>
        <translation>%1 vorgeschlagen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Cost to</source>
        <translation>Kosten für</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Write a Note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>suggested from the code</source>
        <translation>anhand des Codes vorgeschlagen</translation>
    </message>
    <message>
        <source>Click a Path</source>
        <translation>Pfad anklicken</translation>
    </message>
    <message>
        <source>Block mapping</source>
        <translation>Blockzuordnung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A Test for Each Basis Path</source>
        <translation>Ein Test je Basispfad</translation>
    </message>
    <message>
        <source>Remove the Test</source>
        <translation>Test entfernen</translation>
    </message>
    <message>
        <source>Type a function. In Java, put it in a class.</source>
        <translation>Geben Sie eine Funktion ein. In Java muss sie in einer Klasse stehen.</translation>
    </message>
    <message>
        <source>Click the old graph&apos;s blocks, from the first to the last: %1</source>
        <translation>Klicken Sie die Blöcke des alten Graphen an, vom ersten bis zum letzten: %1</translation>
    </message>
    <message>
        <source>Make tests to see which of them the change selects</source>
        <translation>Erstellen Sie Tests, um zu sehen, welche die Änderung auswählt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>What should the tests be about?</source>
        <translation>Worum soll es in den Tests gehen?</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Suchanfrage</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation>Relevant</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
    <message>
        <source>&amp;Save and Run</source>
        <translation>&amp;Speichern und ausführen</translation>
    </message>
    <message>
        <source>How is this project built and tested?</source>
        <translation>Wie wird dieses Projekt gebaut und getestet?</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Runner</translation>
    </message>
    <message>
        <source>CTest, with any GoogleTest, Catch2 or Qt Test</source>
        <translation>CTest, auch mit GoogleTest, Catch2 oder Qt Test</translation>
    </message>
    <message>
        <source>Plain commands</source>
        <translation>Einfache Befehle</translation>
    </message>
    <message>
        <source>&amp;Runner</source>
        <translation>&amp;Runner</translation>
    </message>
    <message>
        <source>CMake &amp;options</source>
        <translation>CMake-&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Build command</source>
        <translation>&amp;Build-Befehl</translation>
    </message>
    <message>
        <source>A command on each line. A test passes if its command succeeds.</source>
        <translation>Ein Befehl pro Zeile. Ein Test besteht, wenn sein Befehl erfolgreich ist.</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Tests</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>&amp;Python</translation>
    </message>
    <message>
        <source>The project&apos;s environment, or the first with pytest</source>
        <translation>Die Umgebung des Projekts oder die erste mit pytest</translation>
    </message>
    <message>
        <source>pytest &amp;options</source>
        <translation>pytest-&amp;Optionen</translation>
    </message>
    <message>
        <source>Build tool</source>
        <translation>Build-Werkzeug</translation>
    </message>
    <message>
        <source>Build &amp;tool</source>
        <translation>Build-&amp;Werkzeug</translation>
    </message>
    <message>
        <source>Its &amp;options</source>
        <translation>Dessen &amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Class path</source>
        <translation>&amp;Klassenpfad</translation>
    </message>
    <message>
        <source>Further jars, with colons between them</source>
        <translation>Weitere JAR-Dateien, durch Doppelpunkte getrennt</translation>
    </message>
    <message>
        <source>Run these commands?</source>
        <translation>Diese Befehle ausführen?</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Faultline will run these in a copy of the project:</source>
        <translation>Faultline führt diese Befehle in einer Kopie des Projekts aus:</translation>
    </message>
    <message>
        <source>It will save this as faultline.toml, and change no file of yours:</source>
        <translation>Es speichert dies als faultline.toml und ändert keine Ihrer Dateien:</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Ordnen: %1</translation>
    </message>
    <message>
        <source>Minimize: %1</source>
        <translation>Minimieren: %1</translation>
    </message>
    <message>
        <source>Choosing scenarios</source>
        <translation>Szenarien auswählen</translation>
    </message>
    <message>
        <source>Finding leaders</source>
        <translation>Blockanfänge finden</translation>
    </message>
    <message>
        <source>The edge walk</source>
        <translation>Der Kantendurchlauf</translation>
    </message>
    <message>
        <source>Try your own order</source>
        <translation>Eigene Reihenfolge ausprobieren</translation>
    </message>
    <message>
        <source>Names of tests, then Enter</source>
        <translation>Testnamen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Type two versions of a function on the scratch pad.</source>
        <translation>Geben Sie im Notizblock zwei Versionen einer Funktion ein.</translation>
    </message>
    <message>
        <source>Open a lesson on the Start page, or make a grid with File, New Grid.</source>
        <translation>Öffnen Sie eine Lektion auf der Seite „Start“ oder erstellen Sie eine Matrix mit „Datei“, „Neue Matrix“.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the technique gave it when it was picked</source>
        <translation>Der Wert, den das Verfahren bei der Auswahl vergab</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Its marks in the columns that are not covered yet</source>
        <translation>Seine Markierungen in den noch nicht abgedeckten Spalten</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>A score for</source>
        <translation>Eine Bewertung für</translation>
    </message>
    <message>
        <source>each seed</source>
        <translation>jeden Startwert</translation>
    </message>
    <message>
        <source>each fault</source>
        <translation>jeden Fehler</translation>
    </message>
    <message>
        <source>each past run, from earlier runs alone</source>
        <translation>jeden bisherigen Lauf, nur aus früheren Läufen</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Each seed shuffles the list of tests, which decides ties</source>
        <translation>Jeder Startwert mischt die Testliste, was bei Gleichstand entscheidet</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>For the mean, by the bootstrap</source>
        <translation>Für den Mittelwert, per Bootstrap</translation>
    </message>
    <message>
        <source>Wilcoxon&apos;s signed-rank test against the leader, allowing for the number of orders. Under 0.05, the difference is more than chance</source>
        <translation>Wilcoxon-Vorzeichen-Rang-Test gegen den Spitzenreiter, korrigiert um die Zahl der Reihenfolgen. Unter 0,05 ist der Unterschied mehr als Zufall</translation>
    </message>
    <message>
        <source>The chance that a score of the leader is above one of this order; 0.5 is no difference</source>
        <translation>Die Wahrscheinlichkeit, dass eine Bewertung des Spitzenreiters über einer dieser Reihenfolge liegt; 0,5 heißt kein Unterschied</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>Im Mittel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>%1 durchsuchen</translation>
    </message>
    <message>
        <source>Compare two versions</source>
        <translation>Zwei Versionen vergleichen</translation>
    </message>
    <message>
        <source>A file, a folder or a git revision</source>
        <translation>Eine Datei, ein Ordner oder eine Git-Revision</translation>
    </message>
    <message>
        <source>Needed only for git revisions</source>
        <translation>Nur für Git-Revisionen nötig</translation>
    </message>
    <message>
        <source>Old version</source>
        <translation>Alte Version</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>One name a line:</source>
        <translation>Ein Name pro Zeile:</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show all (0)</source>
        <translation>Alles zeigen (0)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation>Als SVG oder PNG speichern</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Graphen exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PNG picture (*.png)</source>
        <translation>SVG-Zeichnung (*.svg);;PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation>Abhängigkeitsgraph</translation>
    </message>
    <message>
        <source>Select tests in the list to bring them here, then drag from one to another.</source>
        <translation>Wählen Sie Tests in der Liste, um sie hierher zu holen, und ziehen Sie dann von einem zum anderen.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>not parsed</source>
        <translation>nicht geparst</translation>
    </message>
    <message>
        <source>Control-flow graph</source>
        <translation>Kontrollflussgraph</translation>
    </message>
    <message>
        <source>perhaps</source>
        <translation>vielleicht</translation>
    </message>
    <message>
        <source>Files and functions</source>
        <translation>Dateien und Funktionen</translation>
    </message>
    <message>
        <source>Stmts</source>
        <translation>Anw.</translation>
    </message>
    <message>
        <source>Branches covered</source>
        <translation>Abgedeckte Zweige</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message numerus="yes">
        <source>Killed by %n test(s).</source>
        <translation>
            <numerusform>Von %n Test getötet.</numerusform>
            <numerusform>Von %n Tests getötet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %n test(s) run past the time limit.</source>
        <translation>
            <numerusform>Er ließ %n Test das Zeitlimit überschreiten.</numerusform>
            <numerusform>Er ließ %n Tests das Zeitlimit überschreiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests run this code, and none notices the change. Unless it changes nothing, a test or an assertion is missing.</source>
        <translation>Tests führen diesen Code aus, aber keiner bemerkt die Änderung. Sofern sie etwas bewirkt, fehlt ein Test oder eine Assertion.</translation>
    </message>
    <message>
        <source>No passing test runs this code.</source>
        <translation>Kein bestandener Test führt diesen Code aus.</translation>
    </message>
    <message>
        <source>It does not compile, so it counts for nothing.</source>
        <translation>Er lässt sich nicht kompilieren und zählt daher nicht.</translation>
    </message>
    <message>
        <source>%1 survived</source>
        <translation>%1 überlebt</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 getötet</translation>
    </message>
    <message>
        <source>By risk</source>
        <translation>Nach Risiko</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>The tests that you tick under “By hand”</source>
        <translation>Die Tests, die Sie unter „Von Hand“ ankreuzen</translation>
    </message>
    <message>
        <source>Change a Question</source>
        <translation>Frage ändern</translation>
    </message>
    <message>
        <source>Ticked for the vendor&apos;s cost, and clear for the customer&apos;s</source>
        <translation>Angekreuzt für Kosten des Herstellers, leer für die des Kunden</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>New exposure</source>
        <translation>Neuer Risikowert</translation>
    </message>
    <message>
        <source>Of its tests that no earlier round has run</source>
        <translation>Von seinen Tests, die keine frühere Runde ausgeführt hat</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Change a Scenario</source>
        <translation>Szenario ändern</translation>
    </message>
    <message>
        <source>Show skipped tests too</source>
        <translation>Auch übersprungene Tests zeigen</translation>
    </message>
    <message>
        <source>List unchanged functions too</source>
        <translation>Auch unveränderte Funktionen auflisten</translation>
    </message>
    <message>
        <source>Back to the Working Tree</source>
        <translation>Zurück zum Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>Mapping and tests</source>
        <translation>Zuordnung und Tests</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Änderungen werden gesucht…</translation>
    </message>
    <message>
        <source>The two versions could not be compared.</source>
        <translation>Die beiden Versionen konnten nicht verglichen werden.</translation>
    </message>
    <message>
        <source>There is no baseline yet. Collect one, then edit the code and come back here.</source>
        <translation>Es gibt noch keinen Basisstand. Erfassen Sie einen, bearbeiten Sie dann den Code und kehren Sie hierher zurück.</translation>
    </message>
    <message>
        <source>Open a project, or choose two versions of a program.</source>
        <translation>Öffnen Sie ein Projekt oder wählen Sie zwei Versionen eines Programms.</translation>
    </message>
    <message numerus="yes">
        <source>%n function(s) changed</source>
        <translation>
            <numerusform>%n Funktion geändert</numerusform>
            <numerusform>%n Funktionen geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Outside functions: %1.</source>
        <translation>Außerhalb von Funktionen: %1.</translation>
    </message>
    <message>
        <source>Run also asks the runner for new tests, and for those that fail to load.</source>
        <translation>„Ausführen“ fragt den Runner auch nach neuen Tests und solchen, die sich nicht laden lassen.</translation>
    </message>
    <message>
        <source>Untested changes: %1</source>
        <translation>Ungetestete Änderungen: %1</translation>
    </message>
    <message>
        <source>No function has changed.</source>
        <translation>Keine Funktion wurde geändert.</translation>
    </message>
    <message>
        <source>The function is new.</source>
        <translation>Die Funktion ist neu.</translation>
    </message>
    <message>
        <source>The function is gone.</source>
        <translation>Die Funktion ist entfallen.</translation>
    </message>
    <message>
        <source>Tests that ran the old block</source>
        <translation>Tests, die den alten Block ausgeführt haben</translation>
    </message>
    <message>
        <source>Selecting tests takes coverage. Open the project and collect it.</source>
        <translation>Die Testauswahl erfordert Abdeckung. Öffnen Sie das Projekt und erfassen Sie sie.</translation>
    </message>
    <message>
        <source>By slice (not safe)</source>
        <translation>Nach Slice (nicht sicher)</translation>
    </message>
    <message>
        <source>For comparison: the narrowest slice of the test that holds a changed statement</source>
        <translation>Zum Vergleich: der engste Slice des Tests, der eine geänderte Anweisung enthält</translation>
    </message>
    <message>
        <source>%1 leads with an APFD of %2, on %3</source>
        <translation>%1 führt mit einem APFD von %2 (Grundlage: %3)</translation>
    </message>
    <message>
        <source>%1 leads with an APFDc of %2, on %3</source>
        <translation>%1 führt mit einem APFDc von %2 (Grundlage: %3)</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard Your Order</source>
        <translation>Ihre Reihenfolge verwerfen</translation>
    </message>
    <message>
        <source>Drag a test, or press Alt with an arrow key, to try an order of your own.</source>
        <translation>Ziehen Sie einen Test oder drücken Sie Alt mit einer Pfeiltaste, um eine eigene Reihenfolge zu erproben.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Move the Budget</source>
        <translation>Budget verschieben</translation>
    </message>
    <message>
        <source>There are no tests to put in order yet.</source>
        <translation>Es gibt noch keine Tests zum Ordnen.</translation>
    </message>
    <message>
        <source>No test is selected, so there is nothing to put in order.</source>
        <translation>Kein Test ist ausgewählt, daher gibt es nichts zu ordnen.</translation>
    </message>
    <message>
        <source>Curves show how soon an order reveals faults, and there are none here. You can also mark them by hand on the Tests page.</source>
        <translation>Kurven zeigen, wie früh eine Reihenfolge Fehler aufdeckt, doch hier gibt es keine Fehler. Sie können sie auch auf der Seite „Tests“ von Hand markieren.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Average percentage of faults detected: the area under the curve, by tests run</source>
        <translation>Mittlerer Prozentsatz erkannter Fehler: die Fläche unter der Kurve, nach ausgeführten Tests</translation>
    </message>
    <message>
        <source>The same by time, with faults weighed by severity</source>
        <translation>Dasselbe nach Zeit, mit nach Schwere gewichteten Fehlern</translation>
    </message>
    <message>
        <source>The area within the budget, where a missed fault counts against the order</source>
        <translation>Die Fläche innerhalb des Budgets, wobei ein verpasster Fehler gegen die Reihenfolge zählt</translation>
    </message>
    <message>
        <source>Found in budget</source>
        <translation>Im Budget gefunden</translation>
    </message>
    <message>
        <source>Faults that this test is the first to reveal</source>
        <translation>Fehler, die dieser Test als erster aufdeckt</translation>
    </message>
    <message>
        <source>Move a Test</source>
        <translation>Test verschieben</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Suggested by requirements</source>
        <translation>Anhand der Anforderungen vorgeschlagen</translation>
    </message>
    <message>
        <source>Drag from a test to one that needs it. Hold Shift for a closed dependency, drawn thick: the second runs immediately after the first.</source>
        <translation>Ziehen Sie von einem Test zu einem, der ihn benötigt. Halten Sie die Umschalttaste für eine geschlossene, dick gezeichnete Abhängigkeit: Der zweite läuft direkt nach dem ersten.</translation>
    </message>
    <message>
        <source>There are no tests to link yet.</source>
        <translation>Es gibt noch keine Tests zum Verknüpfen.</translation>
    </message>
    <message>
        <source>Dependencies: %1. Every order and selection honours them.</source>
        <translation>Abhängigkeiten: %1. Jede Reihenfolge und Auswahl beachtet sie.</translation>
    </message>
    <message>
        <source>Change Dependencies</source>
        <translation>Abhängigkeiten ändern</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>May depend on</source>
        <translation>Hängt evtl. ab von</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Remove Dependencies</source>
        <translation>Abhängigkeiten entfernen</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Notizblock</translation>
    </message>
    <message>
        <source>Tests that kill it</source>
        <translation>Tests, die ihn töten</translation>
    </message>
    <message>
        <source>Fault-exposing potential</source>
        <translation>Fehleraufdeckungspotenzial</translation>
    </message>
    <message>
        <source>The share of a statement&apos;s mutants that a test kills. Pairs with none are left out.</source>
        <translation>Der Anteil der Mutanten einer Anweisung, die ein Test tötet. Paare ohne solche werden ausgelassen.</translation>
    </message>
    <message>
        <source>all files</source>
        <translation>alle Dateien</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Dateien oder Ordner</translation>
    </message>
    <message>
        <source>Files or folders, with commas between them</source>
        <translation>Dateien oder Ordner, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Changed code only</source>
        <translation>Nur geänderter Code</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>A mutant is a small fault, made on purpose in a copy of the code. One that survives shows a missing test, and the others give orders something to be scored against.</source>
        <translation>Ein Mutant ist ein kleiner Fehler, der absichtlich in eine Kopie des Codes eingebaut wird. Überlebt er, fehlt ein Test; an den übrigen lassen sich Reihenfolgen bewerten.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Tötungen</translation>
    </message>
    <message>
        <source>This project has no tests yet.</source>
        <translation>Dieses Projekt hat noch keine Tests.</translation>
    </message>
    <message>
        <source>Open a project to see its tests.</source>
        <translation>Öffnen Sie ein Projekt, um seine Tests zu sehen.</translation>
    </message>
    <message>
        <source>No changed code is known to be untested.</source>
        <translation>Es ist kein ungetesteter geänderter Code bekannt.</translation>
    </message>
    <message>
        <source>Answer the questions on the Risk page to see them.</source>
        <translation>Beantworten Sie die Fragen auf der Seite „Risiko“, um sie zu sehen.</translation>
    </message>
    <message>
        <source>A trend takes two runs or more.</source>
        <translation>Ein Trend erfordert mindestens zwei Läufe.</translation>
    </message>
    <message>
        <source>They cover</source>
        <translation>Sie decken ab</translation>
    </message>
    <message>
        <source>Basis paths</source>
        <translation>Basispfade</translation>
    </message>
    <message>
        <source>Tests of the block</source>
        <translation>Tests des Blocks</translation>
    </message>
    <message>
        <source>Show the coverage of</source>
        <translation>Abdeckung zeigen von</translation>
    </message>
    <message>
        <source>List only the functions that the chosen test can reach in the static call graph</source>
        <translation>Nur die Funktionen auflisten, die der gewählte Test im statischen Aufrufgraphen erreichen kann</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>For the chosen test. Dynamic: its output depends on the statement. Relevant: the statement could have changed its output. Executed: neither</source>
        <translation>Für den gewählten Test. Dynamisch: Seine Ausgabe hängt von der Anweisung ab. Relevant: Die Anweisung hätte seine Ausgabe ändern können. Ausgeführt: keines von beiden</translation>
    </message>
    <message>
        <source>Search files and functions</source>
        <translation>Dateien und Funktionen durchsuchen</translation>
    </message>
    <message>
        <source>Reading the program…</source>
        <translation>Programm wird gelesen…</translation>
    </message>
    <message>
        <source>This project has no C, C++, Java or Python functions.</source>
        <translation>Dieses Projekt hat keine Funktionen in C, C++, Java oder Python.</translation>
    </message>
    <message>
        <source>Open a folder to see its functions and their graphs.</source>
        <translation>Öffnen Sie einen Ordner, um seine Funktionen und deren Graphen zu sehen.</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>Alle Tests</translation>
    </message>
    <message>
        <source>What it can reach</source>
        <translation>Was er erreichen kann</translation>
    </message>
    <message numerus="yes">
        <source>What it can reach: %n function(s)</source>
        <translation>
            <numerusform>Was er erreichen kann: %n Funktion</numerusform>
            <numerusform>Was er erreichen kann: %n Funktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Tests that enter the function</source>
        <translation>Tests, die die Funktion betreten</translation>
    </message>
    <message>
        <source>Tests that run block %1</source>
        <translation>Tests, die Block %1 ausführen</translation>
    </message>
    <message>
        <source>There is no coverage yet.</source>
        <translation>Es gibt noch keine Abdeckung.</translation>
    </message>
    <message>
        <source>The build did not compile this function.</source>
        <translation>Der Build hat diese Funktion nicht kompiliert.</translation>
    </message>
    <message>
        <source>%1 (perhaps)</source>
        <translation>%1 (vielleicht)</translation>
    </message>
    <message>
        <source>No test runs this code.</source>
        <translation>Kein Test führt diesen Code aus.</translation>
    </message>
    <message>
        <source>Add Requirements…</source>
        <translation>Anforderungen hinzufügen…</translation>
    </message>
    <message>
        <source>Traceability</source>
        <translation>Rückverfolgbarkeit</translation>
    </message>
    <message>
        <source>Tests by priority</source>
        <translation>Tests nach Priorität</translation>
    </message>
    <message>
        <source>Add Requirements</source>
        <translation>Anforderungen hinzufügen</translation>
    </message>
    <message>
        <source>There are no requirements yet. With them, tests can be ordered by the value of what they check.</source>
        <translation>Es gibt noch keine Anforderungen. Mit ihnen lassen sich Tests nach dem Wert dessen ordnen, was sie prüfen.</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s), %1 left to answer</source>
        <translation>
            <numerusform>%n Anforderung, noch %1 zu beantworten</numerusform>
            <numerusform>%n Anforderungen, noch %1 zu beantworten</numerusform>
        </translation>
    </message>
    <message>
        <source>No test checks: %1</source>
        <translation>Kein Test prüft: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Prioritization factor value: the weighted mean of the four factors</source>
        <translation>Priorisierungsfaktorwert: das gewichtete Mittel der vier Faktoren</translation>
    </message>
    <message>
        <source>Its share of the severity found in the release being judged</source>
        <translation>Ihr Anteil an der im bewerteten Release gefundenen Schwere</translation>
    </message>
    <message>
        <source>Prob.</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Probability times impact, each from 1 to 10</source>
        <translation>Wahrscheinlichkeit mal Auswirkung, jeweils von 1 bis 10</translation>
    </message>
    <message>
        <source>Map a Test</source>
        <translation>Test zuordnen</translation>
    </message>
    <message>
        <source>Remove Requirements</source>
        <translation>Anforderungen entfernen</translation>
    </message>
    <message>
        <source>Scenario rounds</source>
        <translation>Szenariorunden</translation>
    </message>
    <message>
        <source>Selections</source>
        <translation>Auswahlen</translation>
    </message>
    <message>
        <source>Questionnaire</source>
        <translation>Fragebogen</translation>
    </message>
    <message>
        <source>Requirements by probability, upward, and impact, across. Select cells to list only their tests.</source>
        <translation>Anforderungen nach Wahrscheinlichkeit (senkrecht) und Auswirkung (waagerecht). Wählen Sie Zellen, um nur deren Tests aufzulisten.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>Fragen bearbeiten</translation>
    </message>
    <message>
        <source>Add Scenarios</source>
        <translation>Szenarien hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Scenario</source>
        <translation>Szenario entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add defects that the chosen tests revealed</source>
        <translation>Defekte hinzufügen, die die gewählten Tests aufgedeckt haben</translation>
    </message>
    <message>
        <source>Add Defects</source>
        <translation>Defekte hinzufügen</translation>
    </message>
    <message>
        <source>Remove Defects</source>
        <translation>Defekte entfernen</translation>
    </message>
    <message>
        <source>Add to Chosen Tests…</source>
        <translation>Zu gewählten Tests hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Very low</source>
        <translation>Sehr niedrig</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Very high</source>
        <translation>Sehr hoch</translation>
    </message>
    <message>
        <source>Remove a Question</source>
        <translation>Frage entfernen</translation>
    </message>
    <message>
        <source>Answers stay for as long as their question and their choice do.</source>
        <translation>Antworten bleiben erhalten, solange ihre Frage und ihre Antwortoption bestehen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Risk is assessed test by test. Bring a spreadsheet of tests to start.</source>
        <translation>Das Risiko wird Test für Test bewertet. Importieren Sie zu Beginn eine Tabelle mit Tests.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ausführen</translation>
    </message>
    <message>
        <source>Probability times cost</source>
        <translation>Wahrscheinlichkeit mal Kosten</translation>
    </message>
    <message>
        <source>The mean of the customer&apos;s and the vendor&apos;s cost, from 1 to 5</source>
        <translation>Das Mittel der Kosten für Kunde und Hersteller, von 1 bis 5</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Severity probability, from 1 to 5, by the defects of earlier releases</source>
        <translation>Schwere-Wahrscheinlichkeit, von 1 bis 5, nach den Defekten früherer Releases</translation>
    </message>
    <message>
        <source>Pick a Test</source>
        <translation>Test wählen</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Bisherige Läufe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The log of a run appears here while it runs.</source>
        <translation>Hier erscheint das Protokoll, während ein Lauf ausgeführt wird.</translation>
    </message>
    <message>
        <source>Choose a test to see why it ran, and what it said.</source>
        <translation>Wählen Sie einen Test, um zu sehen, warum er lief und was er ausgab.</translation>
    </message>
    <message>
        <source>Show Its Changes</source>
        <translation>Seine Änderungen zeigen</translation>
    </message>
    <message>
        <source>A time, such as 90s or 5m</source>
        <translation>Eine Zeit, etwa 90s oder 5m</translation>
    </message>
    <message>
        <source>Stop at the first failure</source>
        <translation>Beim ersten Fehlschlag anhalten</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Tests at once</source>
        <translation>Tests gleichzeitig</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>No test has run yet.</source>
        <translation>Es wurde noch kein Test ausgeführt.</translation>
    </message>
    <message>
        <source>Open a project to run its tests.</source>
        <translation>Öffnen Sie ein Projekt, um seine Tests auszuführen.</translation>
    </message>
    <message>
        <source>Building and listing the tests…</source>
        <translation>Tests werden gebaut und aufgelistet…</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done, %3 failed</source>
        <translation>Läuft: %1 von %2 fertig, %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>No run has been completed</source>
        <translation>Kein Lauf wurde abgeschlossen</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>no test was affected</source>
        <translation>kein Test war betroffen</translation>
    </message>
    <message>
        <source>owed</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>Open a project or folder</source>
        <translation>Projekt oder Ordner öffnen</translation>
    </message>
    <message>
        <source>See its graphs, collect coverage, and find the tests that a change affects.</source>
        <translation>Graphen ansehen, Abdeckung erfassen und die Tests finden, die eine Änderung betrifft.</translation>
    </message>
    <message>
        <source>Map the blocks of two files, folders or git revisions. Nothing is built.</source>
        <translation>Die Blöcke zweier Dateien, Ordner oder Git-Revisionen einander zuordnen. Nichts wird gebaut.</translation>
    </message>
    <message>
        <source>Import a spreadsheet of tests</source>
        <translation>Tabelle mit Tests importieren</translation>
    </message>
    <message>
        <source>Plan manual tests by risk and requirements. No source code is needed.</source>
        <translation>Manuelle Tests nach Risiko und Anforderungen planen. Kein Quelltext nötig.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>The code changed. Which tests must run, and in what order?</source>
        <translation>Der Code hat sich geändert. Welche Tests müssen laufen, und in welcher Reihenfolge?</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message numerus="yes">
        <source>%n failing</source>
        <translation>
            <numerusform>%n schlägt fehl</numerusform>
            <numerusform>%n schlagen fehl</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Add Tests…</source>
        <translation>Tests hinzufügen…</translation>
    </message>
    <message>
        <source>Add Faults…</source>
        <translation>Fehler hinzufügen…</translation>
    </message>
    <message>
        <source>There are no faults yet. Orders are scored by how soon they reveal them.</source>
        <translation>Es gibt noch keine Fehler. Reihenfolgen werden danach bewertet, wie früh sie Fehler aufdecken.</translation>
    </message>
    <message>
        <source>Add Elements…</source>
        <translation>Elemente hinzufügen…</translation>
    </message>
    <message>
        <source>This coverage was measured, and selection relies on it, so it cannot be edited.</source>
        <translation>Diese Abdeckung wurde gemessen und die Auswahl beruht auf ihr, daher lässt sie sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Failure message</source>
        <translation>Fehlschlagmeldung</translation>
    </message>
    <message>
        <source>Run by hand</source>
        <translation>Von Hand ausführen</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Retestable tests run changed code; reusable ones do not</source>
        <translation>Betroffene Tests führen geänderten Code aus, unberührte nicht</translation>
    </message>
    <message>
        <source>Obsolete</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Mark as Obsolete</source>
        <translation>Als veraltet markieren</translation>
    </message>
    <message>
        <source>An obsolete test is never selected or ordered</source>
        <translation>Ein veralteter Test wird nie ausgewählt oder eingereiht</translation>
    </message>
    <message>
        <source>Change a Severity</source>
        <translation>Schwere ändern</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A larger number is worse. It weighs the fault in APFDc.</source>
        <translation>Eine größere Zahl ist schlimmer. Sie gewichtet den Fehler in APFDc.</translation>
    </message>
    <message>
        <source>Add Tests</source>
        <translation>Tests hinzufügen</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.xlsx *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Shared Cop&amp;y…</source>
        <translation>&amp;Geteilte Kopie öffnen…</translation>
    </message>
    <message>
        <source>Shared copy (*.faultline)</source>
        <translation>Geteilte Kopie (*.faultline)</translation>
    </message>
    <message>
        <source>&amp;New Grid…</source>
        <translation>&amp;Neue Matrix…</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>Be&amp;richt…</translation>
    </message>
    <message>
        <source>&amp;Share a Copy…</source>
        <translation>K&amp;opie teilen…</translation>
    </message>
    <message>
        <source>Save as a &amp;Lesson…</source>
        <translation>Als &amp;Lektion speichern…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Versions…</source>
        <translation>&amp;Zwei Versionen vergleichen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the project as a new folder</source>
        <translation>Das Projekt als neuen Ordner speichern</translation>
    </message>
    <message>
        <source>Ru&amp;n</source>
        <translation>Ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>Run the tests that the change affects, and move the baseline on</source>
        <translation>Die von der Änderung betroffenen Tests ausführen und den Basisstand nachziehen</translation>
    </message>
    <message>
        <source>Run Only These</source>
        <translation>Nur diese ausführen</translation>
    </message>
    <message>
        <source>&amp;Collect</source>
        <translation>&amp;Erfassen</translation>
    </message>
    <message>
        <source>Build, run every test, and make the working tree the baseline</source>
        <translation>Bauen, alle Tests ausführen und das Arbeitsverzeichnis zum Basisstand machen</translation>
    </message>
    <message>
        <source>Collect with &amp;Faulty Versions…</source>
        <translation>Mit &amp;fehlerhaften Versionen erfassen…</translation>
    </message>
    <message>
        <source>Make Faults by &amp;Mutation</source>
        <translation>Fehler durch &amp;Mutation erzeugen</translation>
    </message>
    <message>
        <source>You can stop at any time, and go on later. The Mutants page sets the scope</source>
        <translation>Sie können jederzeit anhalten und später fortfahren. Die Seite „Mutanten“ legt den Umfang fest</translation>
    </message>
    <message>
        <source>Trace &amp;Slices</source>
        <translation>&amp;Slices aufzeichnen</translation>
    </message>
    <message>
        <source>Build with Clang, run every test, and follow what reaches its output</source>
        <translation>Mit Clang bauen, jeden Test ausführen und verfolgen, was seine Ausgabe erreicht</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>A&amp;ktualisieren</translation>
    </message>
    <message>
        <source>Look for changes in the working tree</source>
        <translation>Im Arbeitsverzeichnis nach Änderungen suchen</translation>
    </message>
    <message>
        <source>Import Faults…</source>
        <translation>Fehler importieren…</translation>
    </message>
    <message>
        <source>Import Coverage…</source>
        <translation>Abdeckung importieren…</translation>
    </message>
    <message>
        <source>Import Results…</source>
        <translation>Ergebnisse importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Tests…</source>
        <translation>Tests &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export Coverage…</source>
        <translation>Abdeckung exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import a Table…</source>
        <translation>Tabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste a Table…</source>
        <translation>&amp;Tabelle einfügen…</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Export the Questionnaire…</source>
        <translation>Fragebogen exportieren…</translation>
    </message>
    <message>
        <source>Export a Run Sheet…</source>
        <translation>Laufbogen exportieren…</translation>
    </message>
    <message>
        <source>Wrote %1. Once it is filled in, import it as a table.</source>
        <translation>%1 wurde geschrieben. Importieren Sie die Datei nach dem Ausfüllen als Tabelle.</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>Plan für %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Leave the example?</source>
        <translation>Beispiel verlassen?</translation>
    </message>
    <message>
        <source>Your edits to this example will be lost. To keep them, cancel and choose Save As.</source>
        <translation>Ihre Änderungen an diesem Beispiel gehen verloren. Um sie zu behalten, brechen Sie ab und wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Choose the folder that holds a folder for each faulty version</source>
        <translation>Wählen Sie den Ordner, der für jede fehlerhafte Version einen Ordner enthält</translation>
    </message>
    <message>
        <source>Run this project&apos;s commands?</source>
        <translation>Befehle dieses Projekts ausführen?</translation>
    </message>
    <message>
        <source>Faultline will build a copy of the project and run its tests:</source>
        <translation>Faultline baut eine Kopie des Projekts und führt deren Tests aus:</translation>
    </message>
    <message>
        <source>The time budget “%1” is not a time, such as 90s or 5m.</source>
        <translation>Das Zeitbudget „%1“ ist keine Zeitangabe wie 90s oder 5m.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Web page (*.html);;PDF (*.pdf);;Workbook (*.xlsx);;Markdown (*.md)</source>
        <translation>Webseite (*.html);;PDF (*.pdf);;Arbeitsmappe (*.xlsx);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save as a lesson</source>
        <translation>Als Lektion speichern</translation>
    </message>
    <message>
        <source>Share a copy</source>
        <translation>Kopie teilen</translation>
    </message>
    <message>
        <source>The copy has the results, the answers, and the names of files, functions and tests.</source>
        <translation>Die Kopie enthält die Ergebnisse, die Antworten und die Namen von Dateien, Funktionen und Tests.</translation>
    </message>
    <message>
        <source>New grid</source>
        <translation>Neue Matrix</translation>
    </message>
    <message>
        <source>Random marks</source>
        <translation>Zufällige Markierungen</translation>
    </message>
    <message>
        <source>Open a folder of code, a shared copy or an example, or drop one on the window. Opening runs nothing.</source>
        <translation>Öffnen Sie einen Ordner mit Code, eine geteilte Kopie oder ein Beispiel, oder ziehen Sie eines davon auf das Fenster. Beim Öffnen wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>What to run, and what is left then. Move the slider to see what a smaller or larger budget covers. Report writes all this to a file.</source>
        <translation>Was auszuführen ist und was dann übrig bleibt. Bewegen Sie den Regler, um zu sehen, was ein kleineres oder größeres Budget abdeckt. „Bericht“ schreibt all das in eine Datei.</translation>
    </message>
    <message>
        <source>The functions, their source and their graphs. Choose a test to see its path, or a block to see its tests. Blue blocks ran, and red ones did not.</source>
        <translation>Die Funktionen, ihr Quelltext und ihre Graphen. Wählen Sie einen Test, um seinen Pfad zu sehen, oder einen Block, um seine Tests zu sehen. Blaue Blöcke liefen, rote nicht.</translation>
    </message>
    <message>
        <source>The old and the new graph of each changed function, and the tests that the change can affect, each with its reason.</source>
        <translation>Der alte und der neue Graph jeder geänderten Funktion sowie die Tests, die die Änderung betreffen kann, jeweils mit Grund.</translation>
    </message>
    <message>
        <source>Run takes the tests that the change affects, best first. Those that a budget leaves out are owed to the next run.</source>
        <translation>„Ausführen“ nimmt die von der Änderung betroffenen Tests, die besten zuerst. Was nicht ins Budget passt, steht für den nächsten Lauf aus.</translation>
    </message>
    <message>
        <source>Every test with its latest result. The tabs hold the grids of faults and coverage, runs by hand, search, and minimization.</source>
        <translation>Jeder Test mit seinem letzten Ergebnis. Die Reiter enthalten die Fehler- und Abdeckungsmatrix, manuelle Läufe, Suche und Minimierung.</translation>
    </message>
    <message>
        <source>Small faults that are made on purpose in a copy of the code. One that survives shows a missing test or assertion.</source>
        <translation>Kleine Fehler, die absichtlich in eine Kopie des Codes eingebaut werden. Überlebt einer, fehlt ein Test oder eine Zusicherung.</translation>
    </message>
    <message>
        <source>Choose tests and answer the questions about what a fault would cost. Exposure is that cost times a probability, which comes from earlier defects.</source>
        <translation>Wählen Sie Tests und beantworten Sie die Fragen dazu, was ein Fehler kosten würde. Der Risikowert ist das Produkt aus diesen Kosten und einer Wahrscheinlichkeit, die sich aus früheren Defekten ergibt.</translation>
    </message>
    <message>
        <source>Score each requirement on four factors, and map tests to it. Tests of valuable requirements then go first.</source>
        <translation>Bewerten Sie jede Anforderung nach vier Faktoren und ordnen Sie ihr Tests zu. Tests wertvoller Anforderungen kommen dann zuerst.</translation>
    </message>
    <message>
        <source>Drag from one test to another to say that it has to run first. Every order and selection honours that.</source>
        <translation>Ziehen Sie von einem Test zu einem anderen, um festzulegen, dass er zuerst laufen muss. Jede Reihenfolge und jede Auswahl hält sich daran.</translation>
    </message>
    <message>
        <source>Tick techniques to see how soon each finds the faults. APFD is the area under a curve. Statistics says whether a lead is more than chance.</source>
        <translation>Haken Sie Verfahren an, um zu sehen, wie früh jedes die Fehler findet. APFD ist die Fläche unter einer Kurve. „Statistik“ zeigt, ob ein Vorsprung mehr als Zufall ist.</translation>
    </message>
    <message>
        <source>Play a technique a step at a time; Page Down and Page Up step too. On the scratch pad, graphs and selection follow what you type. F11 enlarges everything.</source>
        <translation>Spielen Sie ein Verfahren Schritt für Schritt ab, auch mit Bild ab und Bild auf. Im Notizblock folgen Graphen und Auswahl Ihrer Eingabe. F11 vergrößert alles.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>Freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated.</source>
        <translation>Die deutschen und spanischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>System Colours</source>
        <translation>Systemfarben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>This &amp;Page</source>
        <translation>Diese &amp;Seite</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>Über &amp;Faultline</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>The old version: the baseline, or any git revision that you type</source>
        <translation>Die alte Version: der Basisstand oder eine beliebige Git-Revision, die Sie eingeben</translation>
    </message>
    <message>
        <source>There is no page “%1”. Choose from: %2.</source>
        <translation>Es gibt keine Seite „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>This is a temporary copy. To keep your edits, choose File, Save As.</source>
        <translation>Dies ist eine temporäre Kopie. Um Ihre Änderungen zu behalten, wählen Sie „Datei“, „Speichern unter“.</translation>
    </message>
    <message>
        <source>Edits are saved as you make them, in %1</source>
        <translation>Änderungen werden sofort gespeichert, in %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>to the working tree</source>
        <translation>mit dem Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Zwei Versionen</translation>
    </message>
    <message numerus="yes">
        <source>Sliced %n test(s).</source>
        <translation>
            <numerusform>Slices für %n Test erstellt.</numerusform>
            <numerusform>Slices für %n Tests erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Java and Python have execution slices only, which need no trace.</source>
        <translation>Für Java und Python gibt es nur Ausführungs-Slices, die keine Aufzeichnung benötigen.</translation>
    </message>
    <message>
        <source>Your last edit is not saved. %1</source>
        <translation>Ihre letzte Änderung ist nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The tests that the change affects</source>
        <translation>Die Tests, die die Änderung betrifft</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>Ihre eigene Reihenfolge</translation>
    </message>
    <message>
        <source>The fewest tests with the same coverage</source>
        <translation>Die wenigsten Tests mit derselben Abdeckung</translation>
    </message>
    <message>
        <source>JUnit XML or testwise JSON. A folder of them is one run.</source>
        <translation>JUnit-XML oder testwise JSON. Ein Ordner mit solchen Dateien ist ein Lauf.</translation>
    </message>
    <message>
        <source>PIT XML, Stryker JSON, a grid or a row matrix.</source>
        <translation>PIT-XML, Stryker-JSON, eine Matrix oder eine Zeilenmatrix.</translation>
    </message>
    <message>
        <source>LCOV with test names, coverage.py&apos;s database with contexts, testwise JSON, a grid or a row matrix; or a folder with an LCOV, Cobertura or JaCoCo file for each test.</source>
        <translation>LCOV mit Testnamen, die Datenbank von coverage.py mit Kontexten, testwise JSON, eine Matrix oder eine Zeilenmatrix; oder ein Ordner mit einer LCOV-, Cobertura- oder JaCoCo-Datei pro Test.</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Datei oder Ordner</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Export tests</source>
        <translation>Tests exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The orders are those of the Compare page. A filter has one argument a line, and most runners keep their own order.</source>
        <translation>Die Reihenfolgen sind die der Seite „Vergleich“. Ein Filter hat ein Argument pro Zeile, und die meisten Runner behalten ihre eigene Reihenfolge bei.</translation>
    </message>
    <message>
        <source>Export coverage</source>
        <translation>Abdeckung exportieren</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Verzeichnis</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Limit in bytes</source>
        <translation>Grenze in Bytes</translation>
    </message>
    <message>
        <source>Show or clear the copies and builds of all projects</source>
        <translation>Die Kopien und Builds aller Projekte anzeigen oder löschen</translation>
    </message>
    <message>
        <source>Remove every copy that is not in use</source>
        <translation>Jede Kopie entfernen, die nicht in Gebrauch ist</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>%1 kann nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>Cannot create a temporary directory in %1: %2</source>
        <translation>In %1 kann kein temporäres Verzeichnis angelegt werden: %2</translation>
    </message>
    <message>
        <source>Cannot read the coverage log %1: bytes %2 to %3 are incomplete.</source>
        <translation>Das Abdeckungsprotokoll %1 kann nicht gelesen werden: Die Bytes %2 bis %3 sind unvollständig.</translation>
    </message>
    <message>
        <source>Invalid FAULTLINE_CACHE_GB “%1”: expected a number of gigabytes.</source>
        <translation>Ungültiges FAULTLINE_CACHE_GB „%1“: Erwartet wird eine Zahl von Gigabytes.</translation>
    </message>
    <message>
        <source>Cannot create a cache directory in %1. Set XDG_CACHE_HOME to a writable directory outside the project, with no space or colon in its path.</source>
        <translation>In %1 kann kein Cache-Verzeichnis angelegt werden. Setzen Sie XDG_CACHE_HOME auf ein beschreibbares Verzeichnis außerhalb des Projekts, ohne Leerzeichen oder Doppelpunkt im Pfad.</translation>
    </message>
    <message>
        <source>Invalid FAULTLINE_SANDBOX “%1”: expected namespace, landlock or none.</source>
        <translation>Ungültiges FAULTLINE_SANDBOX „%1“: Erwartet wird namespace, landlock oder none.</translation>
    </message>
    <message>
        <source>Tests cannot be isolated from your files: bubblewrap is missing or cannot create a namespace, and Landlock (Linux 5.19 or later) is unavailable. To run tests in a copy with no write protection, set FAULTLINE_SANDBOX=none.</source>
        <translation>Die Tests können nicht von Ihren Dateien isoliert werden: bubblewrap fehlt oder kann keinen Namensraum anlegen, und Landlock (ab Linux 5.19) ist nicht verfügbar. Um Tests in einer Kopie ohne Schreibschutz auszuführen, setzen Sie FAULTLINE_SANDBOX=none.</translation>
    </message>
    <message>
        <source>FAULTLINE_SANDBOX is “%1”, but this system does not support that mode.</source>
        <translation>FAULTLINE_SANDBOX ist „%1“, aber dieses System unterstützt diesen Modus nicht.</translation>
    </message>
    <message>
        <source>Cannot start the sandbox in %1 (%2). %3</source>
        <translation>Die Sandbox in %1 kann nicht gestartet werden (%2). %3</translation>
    </message>
    <message>
        <source>The git setting %1 is not UTF-8.</source>
        <translation>Die git-Einstellung %1 ist kein UTF-8.</translation>
    </message>
    <message>
        <source>The repository lacks an object of %1 (%2). In a partial clone, run “git diff %1” once to fetch it.</source>
        <translation>Dem Repository fehlt ein Objekt von %1 (%2). Führen Sie in einem partiellen Klon einmal „git diff %1“ aus, um es zu holen.</translation>
    </message>
    <message>
        <source>the baseline was shared without the source of %1</source>
        <translation>der Basisstand wurde ohne den Quelltext von %1 geteilt</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no id match a recorded defect, and add none.</source>
        <translation>
            <numerusform>%n Zeile ohne ID entspricht einem erfassten Defekt und fügt keinen hinzu.</numerusform>
            <numerusform>%n Zeilen ohne ID entsprechen erfassten Defekten und fügen keine hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>severity %1</source>
        <translation>Schwere %1</translation>
    </message>
    <message>
        <source>The result of %1 in run %2 (%3) supersedes an earlier one (%4), which stays in the history.</source>
        <translation>Das Ergebnis von %1 in Lauf %2 (%3) löst ein früheres ab (%4), das im Verlauf bleibt.</translation>
    </message>
    <message>
        <source>Defect %1 of %2 changes from “%3” to “%4”.</source>
        <translation>Defekt %1 von %2 ändert sich von „%3“ zu „%4“.</translation>
    </message>
    <message>
        <source>The severity of %1 changes from %2 to %3.</source>
        <translation>Die Schwere von %1 ändert sich von %2 zu %3.</translation>
    </message>
    <message numerus="yes">
        <source>These faults replace the %n fault(s) imported earlier.</source>
        <translation>
            <numerusform>Diese Fehler ersetzen den %n zuvor importierten Fehler.</numerusform>
            <numerusform>Diese Fehler ersetzen die %n zuvor importierten Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the test to mark.</source>
        <translation>Wählen Sie den Test, der markiert werden soll.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Clear the Build Cache</source>
        <translation>Build-Cache leeren</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) contradict another row of the same test and run, such as those of %1. The first failure is the current result, and the others stay in the history.</source>
        <translation>
            <numerusform>%n Zeile widerspricht einer anderen desselben Tests und Laufs, etwa bei %1. Der erste Fehlschlag ist das aktuelle Ergebnis, die übrigen bleiben im Verlauf.</numerusform>
            <numerusform>%n Zeilen widersprechen einer anderen desselben Tests und Laufs, etwa bei %1. Der erste Fehlschlag ist das aktuelle Ergebnis, die übrigen bleiben im Verlauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Specify exactly one of these export options: %1.</source>
        <translation>Geben Sie genau eine dieser Exportoptionen an: %1.</translation>
    </message>
    <message>
        <source>%1 must be a non-negative integer.</source>
        <translation>%1 muss eine nicht negative ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be a duration, such as 90s or 5m.</source>
        <translation>%1 muss eine Dauer sein, etwa 90s oder 5m.</translation>
    </message>
    <message>
        <source>The imported mutants record only their first killing test, so scores are underestimated.</source>
        <translation>Zu den importierten Mutanten ist nur der jeweils erste tötende Test bekannt, daher werden die Bewertungen unterschätzt.</translation>
    </message>
    <message>
        <source>%1 does not work on a shared copy. Open the copy in the GUI, and save it as a directory.</source>
        <translation>%1 funktioniert nicht mit einer geteilten Kopie. Öffnen Sie die Kopie in der grafischen Oberfläche und speichern Sie sie als Verzeichnis.</translation>
    </message>
    <message>
        <source>The directory %1 does not exist.</source>
        <translation>Das Verzeichnis %1 existiert nicht.</translation>
    </message>
    <message>
        <source>--explain cannot be combined with a list or filter --format.</source>
        <translation>--explain lässt sich nicht mit einem Listen- oder Filterformat (--format) kombinieren.</translation>
    </message>
    <message>
        <source>Cannot create the directory %1.</source>
        <translation>Das Verzeichnis %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>%1 is corrupt or has an unsupported gcov format version.</source>
        <translation>%1 ist beschädigt oder hat eine nicht unterstützte gcov-Formatversion.</translation>
    </message>
    <message>
        <source>The nesting depth exceeds the limit of %1.</source>
        <translation>Die Verschachtelungstiefe überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>unexpected end of input.</source>
        <translation>unerwartetes Ende der Eingabe.</translation>
    </message>
    <message>
        <source>unexpected data after the root value.</source>
        <translation>unerwartete Daten nach dem Wurzelwert.</translation>
    </message>
    <message>
        <source>This JSON value exceeds the size limit of 256 MB.</source>
        <translation>Dieser JSON-Wert überschreitet die Größengrenze von 256 MB.</translation>
    </message>
    <message>
        <source>This file declares XML entities, which are not supported because their expansion is unbounded.</source>
        <translation>Diese Datei deklariert XML-Entitäten, die nicht unterstützt werden, weil ihre Expansion unbegrenzt ist.</translation>
    </message>
    <message>
        <source>The uncompressed size of %1 exceeds 4 GB.</source>
        <translation>%1 ist entpackt größer als 4 GB.</translation>
    </message>
    <message>
        <source>the zip central directory</source>
        <translation>das Zentralverzeichnis des Zip-Archivs</translation>
    </message>
    <message>
        <source>%1 is corrupt: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>This entry has no file path.</source>
        <translation>Dieser Eintrag hat keinen Dateipfad.</translation>
    </message>
    <message>
        <source>This record has no end_of_record, so the file may be truncated.</source>
        <translation>Dieser Datensatz hat kein end_of_record, die Datei wurde also möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>This coverage line has no preceding SF: line with the source file path.</source>
        <translation>Vor dieser Abdeckungszeile fehlt eine SF:-Zeile mit dem Pfad der Quelldatei.</translation>
    </message>
    <message>
        <source>Line ranges must be a JSON string, such as &quot;3,7-9&quot;.</source>
        <translation>Zeilenbereiche müssen eine JSON-Zeichenkette sein, etwa &quot;3,7-9&quot;.</translation>
    </message>
    <message>
        <source>The import exceeds the limit of 2 million tests, 10 million elements or 500 million matrix entries.</source>
        <translation>Der Import überschreitet die Grenze von 2 Millionen Tests, 10 Millionen Elementen oder 500 Millionen Matrixeinträgen.</translation>
    </message>
    <message>
        <source>Run each test alone, write a report for each that is named after the test, and import the report directory.</source>
        <translation>Führen Sie jeden Test einzeln aus, schreiben Sie für jeden einen nach dem Test benannten Bericht und importieren Sie das Verzeichnis mit den Berichten.</translation>
    </message>
    <message>
        <source>Run each test alone, between “lcov --zerocounters” and “lcov --capture --test-name NAME”, and import the directory of those files.</source>
        <translation>Führen Sie jeden Test einzeln aus, zwischen „lcov --zerocounters“ und „lcov --capture --test-name NAME“, und importieren Sie das Verzeichnis mit diesen Dateien.</translation>
    </message>
    <message>
        <source>The file format is not supported.</source>
        <translation>Das Dateiformat wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The directory %1 contains no file in a supported format.</source>
        <translation>Das Verzeichnis %1 enthält keine Datei in einem unterstützten Format.</translation>
    </message>
    <message>
        <source>%1 has only the totals for the test suite, not per-test coverage.</source>
        <translation>%1 enthält nur die Summen einer ganzen Testsuite und nicht, was jeder Test abdeckt.</translation>
    </message>
    <message>
        <source>not run, still pending</source>
        <translation>nicht ausgeführt, noch ausstehend</translation>
    </message>
    <message>
        <source>The filter exceeds CTest&apos;s size limit for regular expressions. Use “faultline run” or a test list.</source>
        <translation>Der Filter überschreitet die Größengrenze von CTest für reguläre Ausdrücke. Verwenden Sie „faultline run“ oder eine Testliste.</translation>
    </message>
    <message>
        <source>“%1” is not a valid test name for %2.</source>
        <translation>„%1“ ist kein gültiger Testname für %2.</translation>
    </message>
    <message>
        <source>“%1” is not an integer.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The uncompressed size of %1 exceeds 512 MB.</source>
        <translation>%1 ist entpackt größer als 512 MB.</translation>
    </message>
    <message>
        <source>The compression ratio of %1 exceeds 200, which indicates a zip bomb.</source>
        <translation>Das Kompressionsverhältnis von %1 überschreitet 200, was auf eine Zip-Bombe hindeutet.</translation>
    </message>
    <message>
        <source>A test matrix needs a header row, with the tests in the first column and a name for each other column.</source>
        <translation>Eine Matrix braucht eine Kopfzeile, mit den Tests in der ersten Spalte und einem Namen für jede weitere Spalte.</translation>
    </message>
    <message>
        <source>“%1” is not a valid matrix entry: expected x, 1 or an empty cell.</source>
        <translation>„%1“ ist kein gültiger Matrixeintrag: Erwartet wird x, 1 oder eine leere Zelle.</translation>
    </message>
    <message>
        <source>Column %1 has a matrix entry but no name in the header.</source>
        <translation>Spalte %1 hat einen Matrixeintrag, aber keinen Namen in der Kopfzeile.</translation>
    </message>
    <message>
        <source>“%1” is not a severity label with a default value. Specify the order of the labels in the import preview or with --severity-order.</source>
        <translation>„%1“ ist keine Schwere mit einem Standardwert. Geben Sie die Reihenfolge der Werte in der Importvorschau oder mit --severity-order an.</translation>
    </message>
    <message>
        <source>The budget must be a duration, such as 90s or 5m, not “%1”.</source>
        <translation>Das Budget muss eine Dauer sein, etwa 90s oder 5m, nicht „%1“.</translation>
    </message>
    <message>
        <source>lists the directory %1, and %2</source>
        <translation>listet das Verzeichnis %1 auf, und %2</translation>
    </message>
    <message>
        <source>is still pending (%1)</source>
        <translation>ist noch ausstehend (%1)</translation>
    </message>
    <message>
        <source>is listed under always_run in faultline.toml</source>
        <translation>steht in faultline.toml unter always_run</translation>
    </message>
    <message>
        <source>the environment setting %1 changed</source>
        <translation>die Umgebungseinstellung %1 hat sich geändert</translation>
    </message>
    <message>
        <source>the build generates code from %1, which uses %2</source>
        <translation>der Build erzeugt Code aus %1, der %2 verwendet</translation>
    </message>
    <message>
        <source>%1, which can produce the identifier %2</source>
        <translation>%1, kann sich zusammensetzen zu %2</translation>
    </message>
    <message>
        <source>More than half of the tests fail without a mutant when run with resource limits and without coverage, for example %1.</source>
        <translation>Mehr als die Hälfte der Tests schlägt ohne Mutanten fehl, wenn sie mit Ressourcenlimits und ohne Abdeckung laufen, zum Beispiel %1.</translation>
    </message>
    <message>
        <source>%1 must be an integer from 0 to 100.</source>
        <translation>%1 muss eine ganze Zahl von 0 bis 100 sein.</translation>
    </message>
    <message>
        <source>the test program succeeded without completing this test case</source>
        <translation>das Testprogramm endete erfolgreich, ohne diesen Testfall abzuschließen</translation>
    </message>
    <message>
        <source>the required file %1 does not exist</source>
        <translation>die benötigte Datei %1 existiert nicht</translation>
    </message>
    <message>
        <source>%1 has no src/test/java. With a class path, the project directory must be the directory of a single module.</source>
        <translation>%1 enthält kein src/test/java. Mit einem Klassenpfad muss das Projektverzeichnis das Verzeichnis eines einzelnen Moduls sein.</translation>
    </message>
    <message>
        <source>CTest lists no tests. If a CMake option enables them, add it to cmake_options in faultline.toml.</source>
        <translation>CTest listet keine Tests auf. Falls eine CMake-Option sie aktiviert, fügen Sie diese zu cmake_options in faultline.toml hinzu.</translation>
    </message>
    <message>
        <source>JUnit finds no tests. Test sources are expected in src/test/java.</source>
        <translation>JUnit findet keine Tests. Die Testquellen werden in src/test/java erwartet.</translation>
    </message>
    <message>
        <source>the fixture setup test %1 failed</source>
        <translation>der Fixture-Setup-Test %1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Dependency cycle among the tests: %1.</source>
        <translation>Abhängigkeitszyklus zwischen den Tests: %1.</translation>
    </message>
    <message>
        <source>%1 is older than Python 3.10. Set “python” in faultline.toml to a newer interpreter.</source>
        <translation>%1 ist älter als Python 3.10. Setzen Sie „python“ in faultline.toml auf einen neueren Interpreter.</translation>
    </message>
    <message>
        <source>%1 cannot import %2. Install it with: %1 -m pip install %2
Or on Debian: apt install python3-pytest python3-coverage</source>
        <translation>%1 kann %2 nicht importieren. Installation mit: %1 -m pip install %2
Oder unter Debian: apt install python3-pytest python3-coverage</translation>
    </message>
    <message>
        <source>No Python interpreter with pytest was found. Install pytest with: python3 -m pip install pytest coverage
Or on Debian: apt install python3-pytest python3-coverage</source>
        <translation>Es wurde kein Python-Interpreter mit pytest gefunden. Installation mit: python3 -m pip install pytest coverage
Oder unter Debian: apt install python3-pytest python3-coverage</translation>
    </message>
    <message>
        <source>pytest finds no tests. If it requires a directory or an option, add that to pytest_options in faultline.toml.</source>
        <translation>pytest findet keine Tests. Falls ein Verzeichnis oder eine Option nötig ist, ergänzen Sie pytest_options in faultline.toml.</translation>
    </message>
    <message>
        <source>The disk that contains %1 is full. Free disk space and try again.</source>
        <translation>Der Datenträger, auf dem %1 liegt, ist voll. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The path %1 is outside the project directory.</source>
        <translation>Der Pfad %1 liegt außerhalb des Projektverzeichnisses.</translation>
    </message>
    <message>
        <source>The build ran in a sandbox, which contains ignored files only if “include” in faultline.toml lists them. The rest of the repository is read-only.</source>
        <translation>Der Build lief in einer Sandbox, die ignorierte Dateien nur enthält, wenn „include“ in faultline.toml sie aufführt. Das übrige Repository ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>the test was scheduled, but the runner reported no result</source>
        <translation>der Test war eingeplant, aber der Runner hat kein Ergebnis gemeldet</translation>
    </message>
    <message>
        <source>The test worker ran %1, which was not requested.</source>
        <translation>Der Testprozess hat %1 ausgeführt, obwohl das nicht angefordert war.</translation>
    </message>
    <message>
        <source>“%1” has to be an integer from 0 to %2.</source>
        <translation>„%1“ muss eine ganze Zahl von 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>The journal %1 is corrupt. Delete it to continue without the edit that it recorded.</source>
        <translation>%1 ist beschädigt. Löschen Sie die Datei, um ohne die darin enthaltene Bearbeitung fortzufahren.</translation>
    </message>
    <message>
        <source>%1 has changed since a save was interrupted. Delete %2 to continue without the rest of that edit.</source>
        <translation>%1 wurde geändert, seit das Speichern dieser Datei unterbrochen wurde. Löschen Sie %2, um ohne den Rest jener Bearbeitung fortzufahren.</translation>
    </message>
    <message>
        <source>Invalid format version: expected a positive integer.</source>
        <translation>Ungültige Formatversion: Erwartet wird eine positive ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or empty directory.</source>
        <translation>%1 ist nicht leer. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 is corrupt. Restore it, or delete it and collect again.</source>
        <translation>%1 ist beschädigt. Stellen Sie die Datei wieder her oder löschen Sie sie und erfassen Sie erneut.</translation>
    </message>
    <message>
        <source>The file or directory %1 does not exist.</source>
        <translation>Die Datei oder das Verzeichnis %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 needs coverage: collect it, or import a coverage file.</source>
        <translation>%1 benötigt Abdeckung: Erfassen Sie sie oder importieren Sie eine Abdeckungsdatei.</translation>
    </message>
    <message>
        <source>%1 needs faults: generate mutants, import a fault file, or collect with faulty versions.</source>
        <translation>%1 benötigt Fehler: Erzeugen Sie Mutanten, importieren Sie eine Fehlerdatei oder erfassen Sie mit fehlerhaften Versionen.</translation>
    </message>
    <message>
        <source>%1 needs costs or defects: answer the questionnaire, or import a table of either.</source>
        <translation>%1 benötigt Kosten oder Defekte: Beantworten Sie den Fragebogen oder importieren Sie eine Tabelle mit Kosten oder Defekten.</translation>
    </message>
    <message>
        <source>%1 needs a directory with the sources of the tests.</source>
        <translation>%1 benötigt ein Verzeichnis mit den Quelltexten der Tests.</translation>
    </message>
    <message>
        <source>%1 needs earlier runs: run the tests, or import a history file.</source>
        <translation>%1 benötigt frühere Läufe: Führen Sie die Tests aus oder importieren Sie eine Verlaufsdatei.</translation>
    </message>
    <message>
        <source>The baseline has no source files to derive line coverage from.</source>
        <translation>Der Basisstand hat keine Quelltexte, aus denen sich Zeilen entnehmen ließen.</translation>
    </message>
    <message>
        <source>This coverage is not line-based, so it can be exported only as a CSV grid.</source>
        <translation>Diese Abdeckung bezieht sich nicht auf Zeilen und kann daher nur als Matrix in CSV exportiert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unrelated or empty file(s) in %1, such as %2.</source>
        <translation>
            <numerusform>%n andere oder leere Datei in %1 wurde übersprungen: %2.</numerusform>
            <numerusform>%n andere oder leere Dateien in %1 wurden übersprungen, etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 records only the first killing test of each mutant. The kills of the other tests are unknown, so scores are underestimated.</source>
        <translation>%1 enthält zu jedem Mutanten nur den ersten tötenden Test. Was die anderen Tests töten, ist unbekannt, daher fallen die Bewertungen zu niedrig aus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lacks %n test(s), such as “%2”, for which minimization assumes empty coverage.</source>
        <translation>
            <numerusform>In %1 fehlt %n Test, „%2“; die Minimierung nimmt an, dass er nichts abdeckt.</numerusform>
            <numerusform>In %1 fehlen %n Tests, etwa „%2“; die Minimierung nimmt an, dass sie nichts abdecken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying requires a git repository with at least two commits.</source>
        <translation>Das Nachspielen erfordert ein Git-Repository mit mindestens zwei Commits.</translation>
    </message>
    <message>
        <source>The faulty version %1 is neither a directory nor a git revision.</source>
        <translation>Die fehlerhafte Version %1 ist weder ein Verzeichnis noch eine Git-Revision.</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %n test(s) for failing with no mutant active: %1.</source>
        <translation>
            <numerusform>%n Test wurde ausgeschlossen, da er schon ohne Mutant fehlschlägt: %1.</numerusform>
            <numerusform>%n Tests wurden ausgeschlossen, da sie schon ohne Mutant fehlschlagen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>no selected test executes a statement on this line</source>
        <translation>kein ausgewählter Test führt in dieser Zeile eine Anweisung aus</translation>
    </message>
    <message>
        <source>no selected test reads or writes %1 on this line</source>
        <translation>kein ausgewählter Test liest oder schreibt %1 in dieser Zeile</translation>
    </message>
    <message>
        <source>A slice for a line requires a trace, which is supported only for C and C++.</source>
        <translation>Ein Slice für eine Zeile erfordert eine Aufzeichnung, die es nur für C und C++ gibt.</translation>
    </message>
    <message>
        <source>The class 1 tests alone exceed the limit. They are still included in the plan.</source>
        <translation>Schon die Tests der Klasse 1 überschreiten das Limit. Sie stehen trotzdem im Plan.</translation>
    </message>
    <message>
        <source>%1 already exists. Edit it, or delete it to generate a new one.</source>
        <translation>%1 ist bereits vorhanden. Bearbeiten Sie die Datei oder löschen Sie sie, um eine neue zu erzeugen.</translation>
    </message>
    <message>
        <source>The query contains no search terms.</source>
        <translation>Die Suchanfrage enthält keine Suchbegriffe.</translation>
    </message>
    <message>
        <source>The runner was not queried, so there may be more new tests than these.</source>
        <translation>Der Runner wurde nicht abgefragt, daher kann es weitere neue Tests geben.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) passed only on a retry.</source>
        <translation>
            <numerusform>%n Test hat erst bei einer Wiederholung bestanden.</numerusform>
            <numerusform>%n Tests haben erst bei einer Wiederholung bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test is selected, because this change cannot be mapped to specific tests: %1.</source>
        <translation>Alle Tests sind ausgewählt, weil sich diese Änderung keinen bestimmten Tests zuordnen lässt: %1.</translation>
    </message>
    <message>
        <source>%1 is not a file, a directory or a git revision.</source>
        <translation>%1 ist weder eine Datei noch ein Verzeichnis noch eine Git-Revision.</translation>
    </message>
    <message>
        <source>%1 and %2 are incompatible: %3</source>
        <translation>%1 und %2 sind inkompatibel: %3</translation>
    </message>
    <message>
        <source>they were produced by different commands. Delete the stale shard file.</source>
        <translation>sie stammen von verschiedenen Befehlen. Löschen Sie die veraltete Shard-Datei.</translation>
    </message>
    <message>
        <source>they use different partitions. Run every shard with the same options, results file and installed tools.</source>
        <translation>sie verwenden unterschiedliche Partitionen. Geben Sie jedem Shard dieselben Optionen, dieselbe Ergebnisdatei und dieselben installierten Werkzeuge.</translation>
    </message>
    <message>
        <source>%1 was built from different sources than the project directory: %2 differs.</source>
        <translation>%1 wurde aus anderen Quelltexten erstellt als denen im Projektverzeichnis, denn %2 unterscheidet sich.</translation>
    </message>
    <message>
        <source>%1 started from a different baseline than the project&apos;s current one. It may have been merged already.</source>
        <translation>%1 ging von einem anderen Basisstand aus als dem aktuellen des Projekts. Möglicherweise wurde die Datei bereits zusammengeführt.</translation>
    </message>
    <message>
        <source>The shards&apos; environments differ in %1, so the next run selects every test.</source>
        <translation>Die Umgebungen der Shards unterscheiden sich in %1, daher wählt der nächste Lauf alle Tests aus.</translation>
    </message>
    <message>
        <source>Cannot write the image %1.</source>
        <translation>Das Bild %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The severity must be a non-negative number.</source>
        <translation>Die Schwere muss eine nicht negative Zahl sein.</translation>
    </message>
    <message>
        <source>%1 has no subdirectories.</source>
        <translation>%1 hat keine Unterverzeichnisse.</translation>
    </message>
</context>
</TS>
