<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>faultline</name>
    <message>
        <source>a value is missing.</source>
        <translation>falta un valor.</translation>
    </message>
    <message>
        <source>Give the order to score with --order FILE.</source>
        <translation>Indique con --order FILE el orden que desea puntuar.</translation>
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
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Halladas</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>One test id a line</source>
        <translation>Un id de prueba por línea</translation>
    </message>
    <message>
        <source>Score an order against faults</source>
        <translation>Puntuar un orden frente a las faltas</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Seleccionadas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fallidas</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Own cost</source>
        <translation>Coste propio</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Ahorro</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>--commits has to be from 1 to %1.</source>
        <translation>--commits debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Missed in %1: %2</source>
        <translation>Omitidas en %1: %2</translation>
    </message>
    <message>
        <source>Selection missed no failing test.</source>
        <translation>La selección no omitió ninguna prueba fallida.</translation>
    </message>
    <message numerus="yes">
        <source>Selection missed %n failing test(s).</source>
        <translation>
            <numerusform>La selección omitió %n prueba fallida.</numerusform>
            <numerusform>La selección omitió %n pruebas fallidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It chose %1 of the tests, and would have saved %2 of %3.</source>
        <translation>Eligió el %1 de las pruebas y habría ahorrado %2 de %3.</translation>
    </message>
    <message>
        <source>It chose %1 of the tests, and would have added %2 to %3.</source>
        <translation>Eligió el %1 de las pruebas y habría añadido %2 a %3.</translation>
    </message>
    <message>
        <source>Run every test, and count the failing ones that selection left out</source>
        <translation>Ejecutar todas las pruebas y contar las fallidas que la selección omitió</translation>
    </message>
    <message>
        <source>Replay the last N commits in a scratch copy</source>
        <translation>Reproducir los últimos N commits en una copia temporal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Basis path</source>
        <translation>Camino básico</translation>
    </message>
    <message>
        <source>Edges that no test has taken</source>
        <translation>Aristas que ninguna prueba ha recorrido</translation>
    </message>
    <message>
        <source>%1 has no function named %2.</source>
        <translation>%1 no tiene ninguna función llamada %2.</translation>
    </message>
    <message>
        <source>%1 has no functions.</source>
        <translation>%1 no tiene funciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n function(s), of which %1 (%2) are wholly or partly opaque.</source>
        <translation>
            <numerusform>%n función; total o parcialmente opacas: %1 (%2).</numerusform>
            <numerusform>%n funciones; total o parcialmente opacas: %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Show control-flow graphs, complexity and basis paths</source>
        <translation>Mostrar grafos de flujo de control, complejidad y caminos básicos</translation>
    </message>
    <message>
        <source>A source file or a folder</source>
        <translation>Un archivo fuente o una carpeta</translation>
    </message>
    <message>
        <source>Only this function</source>
        <translation>Solo esta función</translation>
    </message>
    <message>
        <source>Faulty versions; each adds a fault, revealed by the tests that fail on it</source>
        <translation>Versiones defectuosas; cada una añade una falta, revelada por las pruebas que fallan en ella</translation>
    </message>
    <message>
        <source>Build, run every test, and store per-test coverage as the baseline</source>
        <translation>Compilar, ejecutar todas las pruebas y guardar la cobertura de cada una como línea base</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Cómo mostrar el resultado</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>First failure</source>
        <translation>Primer fallo</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Tras</translation>
    </message>
    <message>
        <source>Ordered in</source>
        <translation>Ordenado en</translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation>Pruebas ejecutadas</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95 % desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>--seeds has to be 1 or more.</source>
        <translation>--seeds debe ser 1 o más.</translation>
    </message>
    <message>
        <source>Such as total or additional:branch; by default, all that have their inputs</source>
        <translation>Por ejemplo, total o additional:branch; por defecto, todas las que disponen de sus datos</translation>
    </message>
    <message>
        <source>Take NAPFD over the tests that fit in this time</source>
        <translation>Calcular NAPFD sobre las pruebas que caben en este tiempo</translation>
    </message>
    <message>
        <source>Repeat with this many seeds, each of which shuffles the tests</source>
        <translation>Repetir con este número de semillas, cada una de las cuales baraja las pruebas</translation>
    </message>
    <message>
        <source>Give a score for each seed, fault or past run, and test the differences</source>
        <translation>Dar una puntuación por semilla, falta o ejecución anterior, y contrastar las diferencias</translation>
    </message>
    <message>
        <source>Score techniques side by side</source>
        <translation>Puntuar y comparar técnicas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Cubierto</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>There is no test “%1”.</source>
        <translation>No existe la prueba «%1».</translation>
    </message>
    <message>
        <source>Show the baseline&apos;s coverage</source>
        <translation>Mostrar la cobertura de la línea base</translation>
    </message>
    <message>
        <source>Of one test instead of the suite</source>
        <translation>De una prueba en lugar de la batería</translation>
    </message>
    <message>
        <source>A row for each test or function</source>
        <translation>Una fila por prueba o función</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>No function changed.</source>
        <translation>No ha cambiado ninguna función.</translation>
    </message>
    <message>
        <source>A file, a folder, a git revision, or “baseline”</source>
        <translation>Un archivo, una carpeta, una revisión de git o «baseline»</translation>
    </message>
    <message>
        <source>Map the blocks of two versions</source>
        <translation>Emparejar los bloques de dos versiones</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Sentencia</translation>
    </message>
    <message>
        <source>FEP</source>
        <translation>FEP</translation>
    </message>
    <message>
        <source>Only --coverage can be exported as %1.</source>
        <translation>Solo --coverage se puede exportar como %1.</translation>
    </message>
    <message>
        <source>Print stored data, or write a sheet to hand out</source>
        <translation>Mostrar datos guardados o escribir una hoja para repartir</translation>
    </message>
    <message>
        <source>Write the cost questionnaire, as xlsx or CSV, to be filled in</source>
        <translation>Escribir el cuestionario de costes, en xlsx o CSV, para rellenarlo</translation>
    </message>
    <message>
        <source>Write the plan, as xlsx or CSV, to be carried out by hand</source>
        <translation>Escribir el plan, en xlsx o CSV, para ejecutarlo a mano</translation>
    </message>
    <message>
        <source>The latest results</source>
        <translation>Los últimos resultados</translation>
    </message>
    <message>
        <source>The fault matrix, as a grid</source>
        <translation>La matriz de faltas, en formato de matriz</translation>
    </message>
    <message>
        <source>The lines that each test covers; as LCOV by default</source>
        <translation>Las líneas que cubre cada prueba; como LCOV por defecto</translation>
    </message>
    <message>
        <source>The fault-exposing potential of each test for each statement</source>
        <translation>El potencial de revelar faltas de cada prueba para cada sentencia</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>De %1 a %2: %3.</translation>
    </message>
    <message>
        <source>List changed blocks that no test runs; exit with 1 if there are any</source>
        <translation>Listar los bloques cambiados que ninguna prueba ejecuta; salir con 1 si los hay</translation>
    </message>
    <message>
        <source>Take the change since this git revision</source>
        <translation>Tomar el cambio desde esta revisión de git</translation>
    </message>
    <message>
        <source>Take the change of this past run</source>
        <translation>Tomar el cambio de esta ejecución anterior</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superadas</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallidas</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Inestables</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>List past runs, or the results of one</source>
        <translation>Listar las ejecuciones anteriores o los resultados de una</translation>
    </message>
    <message>
        <source>The run whose results to show</source>
        <translation>La ejecución cuyos resultados se mostrarán</translation>
    </message>
    <message>
        <source>Name a file to import. See “faultline import --help”.</source>
        <translation>Indique un archivo para importar. Consulte «faultline import --help».</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>What to take from another tool&apos;s coverage; statement by default</source>
        <translation>Lo que se toma de la cobertura de otra herramienta; statement por defecto</translation>
    </message>
    <message>
        <source>Store files in the project, and start one if there is none</source>
        <translation>Guardar archivos en el proyecto, y crearlo si no existe</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Se encontró %1.</translation>
    </message>
    <message>
        <source>Wrote faultline.toml. Next, run “faultline collect”.</source>
        <translation>Se escribió faultline.toml. Ahora ejecute «faultline collect».</translation>
    </message>
    <message>
        <source>Wrote faultline.toml. Check its build command, add your tests, and run “faultline collect”.</source>
        <translation>Se escribió faultline.toml. Revise su comando de compilación, añada sus pruebas y ejecute «faultline collect».</translation>
    </message>
    <message>
        <source>Detect the language, build and runner, and write faultline.toml</source>
        <translation>Detectar el lenguaje, la compilación y el ejecutor, y escribir faultline.toml</translation>
    </message>
    <message>
        <source>For Java without Maven or Gradle: the jars, with colons between them</source>
        <translation>Para Java sin Maven ni Gradle: los archivos jar, separados por dos puntos</translation>
    </message>
    <message>
        <source>Imported coverage has one level, which “faultline import --level” chooses.</source>
        <translation>La cobertura importada tiene un solo nivel, que se elige con «faultline import --level».</translation>
    </message>
    <message>
        <source>What each test covers: LCOV, coverage.py, testwise JSON, a folder with a report for each test, a .txt row matrix or a grid</source>
        <translation>Lo que cubre cada prueba: LCOV, coverage.py, testwise JSON, una carpeta con un informe por prueba, un .txt por filas o una matriz</translation>
    </message>
    <message>
        <source>What each test reveals: PIT XML, Stryker JSON, a .txt row matrix or a grid</source>
        <translation>Lo que revela cada prueba: XML de PIT, JSON de Stryker, un .txt por filas o una matriz</translation>
    </message>
    <message>
        <source>The results of a run: JUnit XML, or a folder of it</source>
        <translation>Los resultados de una ejecución: XML de JUnit, o una carpeta con esos archivos</translation>
    </message>
    <message>
        <source>Read a column from under another header</source>
        <translation>Leer una columna que tiene otro encabezado</translation>
    </message>
    <message>
        <source>The severities in the files, from worst to mildest</source>
        <translation>Las gravedades de los archivos, de la peor a la más leve</translation>
    </message>
    <message>
        <source>The release being judged; risk learns from those before it</source>
        <translation>La versión que se evalúa; el riesgo aprende de las anteriores</translation>
    </message>
    <message>
        <source>Of customer priority, volatility, complexity and fault proneness</source>
        <translation>De prioridad del cliente, volatilidad, complejidad y propensión a faltas</translation>
    </message>
    <message>
        <source>The share of the tests to select; 30 by default</source>
        <translation>El porcentaje de pruebas que se seleccionan; 30 por defecto</translation>
    </message>
    <message>
        <source>Select the tests that fit in this time instead</source>
        <translation>Seleccionar en su lugar las pruebas que caben en este tiempo</translation>
    </message>
    <message>
        <source>There are no tests. Run “faultline collect”, or give a file that lists some.</source>
        <translation>No hay pruebas. Ejecute «faultline collect» o indique un archivo que enumere algunas.</translation>
    </message>
    <message>
        <source>Take each test that failed in the latest run as a fault</source>
        <translation>Tomar como falta cada prueba fallida en la última ejecución</translation>
    </message>
    <message>
        <source>Take the mutants as the faults, even if there are others</source>
        <translation>Tomar los mutantes como faltas, aunque haya otras</translation>
    </message>
    <message>
        <source>Only the tests that the change affects</source>
        <translation>Solo las pruebas afectadas por el cambio</translation>
    </message>
    <message>
        <source>Only the tests that the change since this git revision affects</source>
        <translation>Solo las pruebas afectadas por el cambio desde esta revisión de git</translation>
    </message>
    <message>
        <source>Fixes all randomness; 1 by default</source>
        <translation>Fija toda la aleatoriedad; 1 por defecto</translation>
    </message>
    <message>
        <source>There are no faults to score against. Run “faultline mutate” or “faultline collect --faulty”, or give --faults FILE.</source>
        <translation>No hay faltas con las que puntuar. Ejecute «faultline mutate» o «faultline collect --faulty», o indique --faults FILE.</translation>
    </message>
    <message>
        <source>%1: its weight in auto; 50 by default</source>
        <translation>%1: su peso en auto; 50 por defecto</translation>
    </message>
    <message>
        <source>Nothing has been collected here yet. Run “faultline collect” first.</source>
        <translation>Aquí aún no se ha recopilado nada. Ejecute primero «faultline collect».</translation>
    </message>
    <message>
        <source>The code changed: which tests must run, and in what order?</source>
        <translation>El código ha cambiado: ¿qué pruebas hay que ejecutar y en qué orden?</translation>
    </message>
    <message>
        <source>Work in this folder</source>
        <translation>Trabajar en esta carpeta</translation>
    </message>
    <message>
        <source>Stopped. Nothing was stored.</source>
        <translation>Detenido. No se guardó nada.</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>Mostrar la página del manual</translation>
    </message>
    <message>
        <source>Print the completion script for Bash</source>
        <translation>Mostrar el script de autocompletado para Bash</translation>
    </message>
    <message>
        <source>Join the shards of a collection, a run or a mutation, and store the result</source>
        <translation>Unir los fragmentos de una recopilación, una ejecución o una mutación, y guardar el resultado</translation>
    </message>
    <message>
        <source>Their files, or folders of them; faultline/shards by default</source>
        <translation>Sus archivos, o carpetas que los contengan; faultline/shards por defecto</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>descartada: %1</translation>
    </message>
    <message>
        <source>See “faultline techniques”; %1 by default</source>
        <translation>Consulte «faultline techniques»; %1 por defecto</translation>
    </message>
    <message>
        <source>What has to stay met; coverage by default</source>
        <translation>Lo que debe seguir cumpliéndose; coverage por defecto</translation>
    </message>
    <message>
        <source>What to make small; count by default</source>
        <translation>Lo que se quiere reducir; count por defecto</translation>
    </message>
    <message>
        <source>For the exact search; 10s by default</source>
        <translation>Para la búsqueda exacta; 10s por defecto</translation>
    </message>
    <message>
        <source>List the dropped tests too, with those that stand in for them</source>
        <translation>Listar también las pruebas descartadas, con las que las sustituyen</translation>
    </message>
    <message>
        <source>Find a smaller suite that meets the same</source>
        <translation>Buscar una batería más pequeña que cumpla lo mismo</translation>
    </message>
    <message>
        <source>Make small faults, see which tests reveal them, and list those that none does</source>
        <translation>Introducir pequeñas faltas, ver qué pruebas las revelan y listar las que ninguna revela</translation>
    </message>
    <message>
        <source>Only in these files or folders</source>
        <translation>Solo en estos archivos o carpetas</translation>
    </message>
    <message>
        <source>Only in these functions</source>
        <translation>Solo en estas funciones</translation>
    </message>
    <message>
        <source>Only in the statements of the latest change</source>
        <translation>Solo en las sentencias del último cambio</translation>
    </message>
    <message>
        <source>Only in the statements changed since this git revision</source>
        <translation>Solo en las sentencias cambiadas desde esta revisión de git</translation>
    </message>
    <message>
        <source>Only this many, drawn at random</source>
        <translation>Solo esta cantidad, elegidos al azar</translation>
    </message>
    <message>
        <source>Start no mutant after this time, such as 5m</source>
        <translation>No iniciar ningún mutante pasado este tiempo, como 5m</translation>
    </message>
    <message>
        <source>Stop each at its first kill: a score, but no matrix</source>
        <translation>Detener cada uno en cuanto sea eliminado: da puntuación, pero no matriz</translation>
    </message>
    <message>
        <source>How many tests run at once</source>
        <translation>Cuántas pruebas se ejecutan a la vez</translation>
    </message>
    <message>
        <source>List every mutant, not only the survivors</source>
        <translation>Listar todos los mutantes, no solo los supervivientes</translation>
    </message>
    <message>
        <source>Mutant</source>
        <translation>Mutante</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Give the reasons even when piped</source>
        <translation>Dar los motivos aunque la salida esté redirigida</translation>
    </message>
    <message>
        <source>Put the tests in order</source>
        <translation>Ordenar las pruebas</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>advertencia: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more warning(s)</source>
        <translation>
            <numerusform>… y %n advertencia más</numerusform>
            <numerusform>… y %n advertencias más</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation>No se puede escribir el resultado: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>Write these files: .html, .pdf, .xlsx or .md</source>
        <translation>Escribir estos archivos: .html, .pdf, .xlsx o .md</translation>
    </message>
    <message>
        <source>Write a report, with the conclusion first</source>
        <translation>Escribir un informe, con la conclusión al principio</translation>
    </message>
    <message>
        <source>Pack the project into one file that opens anywhere</source>
        <translation>Empaquetar el proyecto en un archivo que se abre en cualquier equipo</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que se escribirá</translation>
    </message>
    <message>
        <source>With the sources</source>
        <translation>Con el código fuente</translation>
    </message>
    <message>
        <source>With the output of the tests</source>
        <translation>Con la salida de las pruebas</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>WP</source>
        <translation>WP</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Requisito</translation>
    </message>
    <message>
        <source>PFV</source>
        <translation>PFV</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>ASFD</source>
        <translation>ASFD</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Exposure covered</source>
        <translation>Exposición cubierta</translation>
    </message>
    <message>
        <source>Mean exposure</source>
        <translation>Exposición media</translation>
    </message>
    <message>
        <source>Defects found</source>
        <translation>Defectos hallados</translation>
    </message>
    <message>
        <source>Revealing tests</source>
        <translation>Pruebas reveladoras</translation>
    </message>
    <message>
        <source>What to list; piped, the default is the plan&apos;s tests in running order</source>
        <translation>Qué listar; con la salida redirigida, por defecto las pruebas del plan en orden de ejecución</translation>
    </message>
    <message>
        <source>Rank tests by risk exposure, and select by quota or budget</source>
        <translation>Clasificar las pruebas por exposición al riesgo y seleccionar por cuota o presupuesto</translation>
    </message>
    <message>
        <source>Start only the tests that fit in this time, such as 5m</source>
        <translation>Iniciar solo las pruebas que caben en este tiempo, como 5m</translation>
    </message>
    <message>
        <source>Start no more tests after a failure</source>
        <translation>No iniciar más pruebas tras un fallo</translation>
    </message>
    <message>
        <source>If nearly all are selected, run a few that cover the change; not safe</source>
        <translation>Si se seleccionan casi todas, ejecutar unas pocas que cubran el cambio; no es seguro</translation>
    </message>
    <message>
        <source>Take in all that changed since this git revision</source>
        <translation>Incluir todo lo que cambió desde esta revisión de git</translation>
    </message>
    <message>
        <source>The order; see “faultline techniques”</source>
        <translation>El orden; consulte «faultline techniques»</translation>
    </message>
    <message>
        <source>Select, order and run tests, and move the baseline on</source>
        <translation>Seleccionar, ordenar y ejecutar pruebas, y avanzar la línea base</translation>
    </message>
    <message>
        <source>Also write the results as JUnit XML</source>
        <translation>Escribir también los resultados como JUnit XML</translation>
    </message>
    <message>
        <source>Do part I of N, and write a file for “faultline merge”</source>
        <translation>Hacer la parte I de N y escribir un archivo para «faultline merge»</translation>
    </message>
    <message>
        <source>--shard has to be I/N, such as 2/3, with I from 1 to N and N at most %1.</source>
        <translation>--shard debe ser I/N, como 2/3, con I de 1 a N y N como máximo %1.</translation>
    </message>
    <message>
        <source>%1: flaky: it passed when tried again</source>
        <translation>%1: inestable: se superó al repetirla</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>What the tests should be about</source>
        <translation>De qué deben tratar las pruebas</translation>
    </message>
    <message>
        <source>Only the best so many</source>
        <translation>Solo esta cantidad de las mejores</translation>
    </message>
    <message>
        <source>The right answer, one test id a line, for precision, recall and F</source>
        <translation>La respuesta correcta, un id de prueba por línea, para precisión, exhaustividad y F</translation>
    </message>
    <message>
        <source>Rank tests by a plain-language query</source>
        <translation>Clasificar las pruebas según una consulta en lenguaje natural</translation>
    </message>
    <message>
        <source>%1 holds a changed statement</source>
        <translation>%1 contiene una sentencia cambiada</translation>
    </message>
    <message numerus="yes">
        <source>Selection by slice is for comparison, and is not safe: it takes %1, and the safe selection %n test(s).</source>
        <translation>
            <numerusform>La selección por rebanada sirve para comparar y no es segura: toma %1, y la selección segura, %n prueba.</numerusform>
            <numerusform>La selección por rebanada sirve para comparar y no es segura: toma %1, y la selección segura, %n pruebas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The runner was not asked, so there may be more new tests than these.</source>
        <translation>No se consultó al ejecutor, así que puede haber más pruebas nuevas que estas.</translation>
    </message>
    <message>
        <source>--quick lists them.</source>
        <translation>--quick las lista.</translation>
    </message>
    <message>
        <source>List the tests that the change since the baseline can affect</source>
        <translation>Listar las pruebas a las que puede afectar el cambio desde la línea base</translation>
    </message>
    <message>
        <source>Take the change since this git revision instead</source>
        <translation>Tomar en su lugar el cambio desde esta revisión de git</translation>
    </message>
    <message>
        <source>Give every test&apos;s class and reason</source>
        <translation>Dar la clase y el motivo de cada prueba</translation>
    </message>
    <message>
        <source>If nearly all are selected, list a few that cover the change; not safe</source>
        <translation>Si se seleccionan casi todas, listar unas pocas que cubran el cambio; no es seguro</translation>
    </message>
    <message>
        <source>For comparison, select by this kind of slice; not safe</source>
        <translation>Para comparar, seleccionar por este tipo de rebanada; no es seguro</translation>
    </message>
    <message>
        <source>Never build or load the tests to find new ones</source>
        <translation>No compilar ni cargar nunca las pruebas para buscar nuevas</translation>
    </message>
    <message>
        <source>Show what this past run selected</source>
        <translation>Mostrar lo que seleccionó esta ejecución anterior</translation>
    </message>
    <message>
        <source>--at has to be a file and a line, such as src/parse.c:120.</source>
        <translation>--at debe ser un archivo y una línea, como src/parse.c:120.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Narrowest slice</source>
        <translation>Rebanada mínima</translation>
    </message>
    <message>
        <source>Find the statements that bear on each test&apos;s output and assertions</source>
        <translation>Buscar las sentencias que influyen en la salida y las aserciones de cada prueba</translation>
    </message>
    <message>
        <source>List the statements of these tests</source>
        <translation>Listar las sentencias de estas pruebas</translation>
    </message>
    <message>
        <source>Slice for this line instead of the output</source>
        <translation>Calcular la rebanada de esta línea en lugar de la salida</translation>
    </message>
    <message>
        <source>Slice for this variable on that line</source>
        <translation>Calcular la rebanada de esta variable en esa línea</translation>
    </message>
    <message>
        <source>Execution slices only, which need no trace</source>
        <translation>Solo rebanadas de ejecución, que no necesitan traza</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesita</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>List the techniques for ordering and minimizing</source>
        <translation>Listar las técnicas para ordenar y minimizar</translation>
    </message>
    <message>
        <source>A workbench for regression testing.</source>
        <translation>Un entorno de trabajo para pruebas de regresión.</translation>
    </message>
    <message>
        <source>The folder to open</source>
        <translation>La carpeta que se abrirá</translation>
    </message>
    <message>
        <source>Open a bundled example</source>
        <translation>Abrir un ejemplo incluido</translation>
    </message>
    <message>
        <source>Start on this page</source>
        <translation>Empezar en esta página</translation>
    </message>
    <message>
        <source>Use this language instead of the system&apos;s</source>
        <translation>Usar este idioma en lugar del idioma del sistema</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has loaded, and exit</source>
        <translation>Guardar una imagen de la ventana una vez cargada y salir</translation>
    </message>
    <message>
        <source>Use these colours: light or dark</source>
        <translation>Usar estos colores: light o dark</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>split</source>
        <translation>dividido</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>fusionado</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movido</translation>
    </message>
    <message>
        <source>passes through %1, %2, in %3</source>
        <translation>pasa por %1, %2, en %3</translation>
    </message>
    <message>
        <source>takes %1, where code was added, in %2</source>
        <translation>toma %1, donde se añadió código, en %2</translation>
    </message>
    <message>
        <source>takes %1, which now leads elsewhere, in %2</source>
        <translation>toma %1, que ahora lleva a otro lugar, en %2</translation>
    </message>
    <message>
        <source>%1, added at %2:%3</source>
        <translation>%1, que se añadió en %2:%3</translation>
    </message>
    <message>
        <source>%1, removed from %2:%3</source>
        <translation>%1, que se eliminó de %2:%3</translation>
    </message>
    <message>
        <source>%1, changed at %2:%3</source>
        <translation>%1, que cambió en %2:%3</translation>
    </message>
    <message>
        <source>a tool of the build reads %1, which has %2</source>
        <translation>una herramienta de la compilación lee %1, que contiene %2</translation>
    </message>
    <message>
        <source>uses the class %1 and the name of %2</source>
        <translation>usa la clase %1 y el nombre de %2</translation>
    </message>
    <message>
        <source>enters %1, which was moved or renamed</source>
        <translation>entra en %1, que se movió o cambió de nombre</translation>
    </message>
    <message>
        <source>enters %1, which was removed</source>
        <translation>entra en %1, que se eliminó</translation>
    </message>
    <message>
        <source>enters %1, which changed as a whole</source>
        <translation>entra en %1, que cambió en su conjunto</translation>
    </message>
    <message>
        <source>enters %1, but takes no changed path</source>
        <translation>entra en %1, pero no toma ningún camino cambiado</translation>
    </message>
    <message>
        <source>the documentation of %1</source>
        <translation>la documentación de %1</translation>
    </message>
    <message>
        <source>looks for %1, and %2</source>
        <translation>busca %1, y %2</translation>
    </message>
    <message>
        <source>reads %1, and %2</source>
        <translation>lee %1, y %2</translation>
    </message>
    <message>
        <source>%1, and building or loading the tests uses it</source>
        <translation>%1, y se usa al compilar o cargar las pruebas</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>aún sin ejecutar</translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation>sin confirmar</translation>
    </message>
    <message>
        <source>No block of the product has changed</source>
        <translation>No ha cambiado ningún bloque del producto</translation>
    </message>
    <message>
        <source>Tests run every changed block</source>
        <translation>Las pruebas ejecutan todos los bloques cambiados</translation>
    </message>
    <message numerus="yes">
        <source>No test is known to run %1 of %n changed block(s)</source>
        <translation>
            <numerusform>No consta ninguna prueba que ejecute %1 de %n bloque cambiado</numerusform>
            <numerusform>No consta ninguna prueba que ejecute %1 de %n bloques cambiados</numerusform>
        </translation>
    </message>
    <message>
        <source>uses %1 and reflection, and so may find %2</source>
        <translation>usa %1 y reflexión, por lo que puede encontrar %2</translation>
    </message>
    <message>
        <source>reads documentation, and so may find %1</source>
        <translation>lee documentación, por lo que puede encontrar %1</translation>
    </message>
    <message>
        <source>looks for classes, and so may find %1</source>
        <translation>busca clases, por lo que puede encontrar %1</translation>
    </message>
    <message>
        <source>marked as obsolete</source>
        <translation>marcada como obsoleta</translation>
    </message>
    <message>
        <source>all the code that it ran is gone</source>
        <translation>todo el código que ejecutaba ha desaparecido</translation>
    </message>
    <message>
        <source>possibly %1</source>
        <translation>posiblemente %1</translation>
    </message>
    <message>
        <source>every test is selected because %1</source>
        <translation>se seleccionan todas las pruebas porque %1</translation>
    </message>
    <message>
        <source>failed last time</source>
        <translation>falló la última vez</translation>
    </message>
    <message>
        <source>has no complete coverage, so any change may affect it</source>
        <translation>no tiene cobertura completa, así que cualquier cambio puede afectarla</translation>
    </message>
    <message>
        <source>runs no changed code, and reads no changed file</source>
        <translation>no ejecuta código cambiado ni lee archivos cambiados</translation>
    </message>
    <message>
        <source>code that runs outside any one test %1</source>
        <translation>el código que se ejecuta fuera de las pruebas individuales %1</translation>
    </message>
    <message>
        <source>retestable</source>
        <translation>afectada</translation>
    </message>
    <message>
        <source>reusable</source>
        <translation>no afectada</translation>
    </message>
    <message>
        <source>obsolete</source>
        <translation>obsoleta</translation>
    </message>
    <message>
        <source>%1, which uses %2</source>
        <translation>%1, que usa %2</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>es %1</translation>
    </message>
    <message>
        <source>a statement</source>
        <translation>una sentencia</translation>
    </message>
    <message>
        <source>passes through %1 in %2</source>
        <translation>pasa por %1 en %2</translation>
    </message>
    <message>
        <source>enters %1</source>
        <translation>entra en %1</translation>
    </message>
    <message>
        <source>the class %1, as a whole because of %2</source>
        <translation>la clase %1, en su conjunto debido a %2</translation>
    </message>
    <message>
        <source>belongs to %1</source>
        <translation>pertenece a %1</translation>
    </message>
    <message>
        <source>enters %1, of %2</source>
        <translation>entra en %1, de %2</translation>
    </message>
    <message>
        <source>%1, as a whole because of %2</source>
        <translation>%1, en su conjunto debido a %2</translation>
    </message>
    <message>
        <source>enters %1 in %2</source>
        <translation>entra en %1 en %2</translation>
    </message>
    <message>
        <source>any test may depend on %1</source>
        <translation>cualquier prueba puede depender de %1</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 es nuevo</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ya no existe</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 cambió</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8 and try again.</source>
        <translation>Esto no es texto UTF-8. Guarde el archivo como UTF-8 y vuelva a intentarlo.</translation>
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
        <translation>No se puede iniciar un programa: %1</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>código de salida %1</translation>
    </message>
    <message>
        <source>crashed: %1</source>
        <translation>terminó de forma anómala: %1</translation>
    </message>
    <message>
        <source>stopped at its time limit, after %1 s</source>
        <translation>se detuvo en su límite de tiempo, tras %1 s</translation>
    </message>
    <message>
        <source>could not start: %1</source>
        <translation>no se pudo iniciar: %1</translation>
    </message>
    <message>
        <source>%1 is not installed. On Debian: apt install %2</source>
        <translation>%1 no está instalado. En Debian: apt install %2</translation>
    </message>
    <message>
        <source>%1 failed (%2). %3</source>
        <translation>%1 falló (%2). %3</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>quizá %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>default</source>
        <translation>por defecto</translation>
    </message>
    <message>
        <source>exception</source>
        <translation>excepción</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s), complexity V = %1</source>
        <translation>
            <numerusform>%n bloque, complejidad V = %1</numerusform>
            <numerusform>%n bloques, complejidad V = %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more</source>
        <translation>
            <numerusform>… %n más</numerusform>
            <numerusform>… %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Construyendo grafos</translation>
    </message>
    <message>
        <source>%1 is a database, but not one of coverage.py.</source>
        <translation>%1 es una base de datos, pero no de coverage.py.</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>«%1» no es un recuento.</translation>
    </message>
    <message>
        <source>Two columns have this name.</source>
        <translation>Hay dos columnas con este nombre.</translation>
    </message>
    <message>
        <source>The row has no test in its first column.</source>
        <translation>La fila no tiene ninguna prueba en su primera columna.</translation>
    </message>
    <message>
        <source>“%1” is already on line %2.</source>
        <translation>«%1» ya está en la línea %2.</translation>
    </message>
    <message>
        <source>The file lists no tests.</source>
        <translation>El archivo no lista ninguna prueba.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Esto no es JSON válido: %1</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>This test has no name.</source>
        <translation>Esta prueba no tiene nombre.</translation>
    </message>
    <message>
        <source>“%1” is not a time in seconds.</source>
        <translation>«%1» no es un tiempo en segundos.</translation>
    </message>
    <message>
        <source>This is not a line of an LCOV file.</source>
        <translation>Esto no es una línea de un archivo LCOV.</translation>
    </message>
    <message>
        <source>“%1” is not a line number.</source>
        <translation>«%1» no es un número de línea.</translation>
    </message>
    <message>
        <source>Run PIT with -DfullMutationMatrix=true -DoutputFormats=XML to record them all.</source>
        <translation>Ejecute PIT con -DfullMutationMatrix=true -DoutputFormats=XML para registrarlas todas.</translation>
    </message>
    <message>
        <source>column “%1”: %2</source>
        <translation>columna «%1»: %2</translation>
    </message>
    <message>
        <source>This is a merge conflict. Resolve it first.</source>
        <translation>Esto es un conflicto de fusión. Resuélvalo primero.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Hay unas comillas que se abren y no se cierran.</translation>
    </message>
    <message>
        <source>This mutant has no status.</source>
        <translation>Este mutante no tiene estado.</translation>
    </message>
    <message>
        <source>Run Stryker with --disableBail to record them all.</source>
        <translation>Ejecute Stryker con --disableBail para registrarlas todas.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a cell that holds “%1” in quotation marks.</source>
        <translation>Esta fila tiene más celdas que el encabezado. Ponga entre comillas las celdas que contengan «%1».</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The header has no column named “%1”.</source>
        <translation>El encabezado no tiene ninguna columna llamada «%1».</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>La celda está vacía.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«%1» no es ni «yes» ni «no».</translation>
    </message>
    <message>
        <source>“%1” may have decimals or a thousands separator. Write it without the separator, or with one more decimal.</source>
        <translation>«%1» puede tener decimales o un separador de miles. Escríbalo sin el separador o con un decimal más.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«%1» no es un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Write seconds, or for example 90s, 5m or 1:30:00.</source>
        <translation>«%1» no es una duración. Escriba segundos o, por ejemplo, 90s, 5m o 1:30:00.</translation>
    </message>
    <message>
        <source>“%1” is not a line, or a range of at most %2 lines.</source>
        <translation>«%1» no es una línea ni un intervalo de %2 líneas como máximo.</translation>
    </message>
    <message>
        <source>“%1” is not a result of a test.</source>
        <translation>«%1» no es un resultado de una prueba.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>Run pytest with --cov --cov-context=test, or set dynamic_context = test_function in .coveragerc.</source>
        <translation>Ejecute pytest con --cov --cov-context=test, o ponga dynamic_context = test_function en .coveragerc.</translation>
    </message>
    <message>
        <source>Results are read from JUnit XML and testwise JSON.</source>
        <translation>Los resultados se leen de XML de JUnit y de testwise JSON.</translation>
    </message>
    <message>
        <source>Coverage is read from LCOV, coverage.py&apos;s database, testwise JSON, Cobertura or JaCoCo XML, grids and row matrices.</source>
        <translation>La cobertura se lee de LCOV, la base de datos de coverage.py, testwise JSON, XML de Cobertura o de JaCoCo, matrices y archivos .txt por filas.</translation>
    </message>
    <message>
        <source>Faults are read from PIT XML, Stryker JSON, grids and row matrices.</source>
        <translation>Las faltas se leen de XML de PIT, JSON de Stryker, matrices y archivos .txt por filas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Esto es %1.</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Leyendo los archivos</translation>
    </message>
    <message>
        <source>%1 has no coverage at the level “%2”.</source>
        <translation>%1 no tiene cobertura en el nivel «%2».</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>%1 is not an xlsx workbook.</source>
        <translation>%1 no es un libro xlsx.</translation>
    </message>
    <message>
        <source>%1 has more than 20 million cells.</source>
        <translation>%1 tiene más de 20 millones de celdas.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Esto no es XML válido: %1</translation>
    </message>
    <message>
        <source>%1 is not a shared copy of a project.</source>
        <translation>%1 no es una copia compartida de un proyecto.</translation>
    </message>
    <message>
        <source>it is the first statement</source>
        <translation>es la primera sentencia</translation>
    </message>
    <message>
        <source>it is a condition</source>
        <translation>es una condición</translation>
    </message>
    <message>
        <source>nothing leads to it</source>
        <translation>nada lleva hasta allí</translation>
    </message>
    <message>
        <source>several ways meet there</source>
        <translation>allí confluyen varios caminos</translation>
    </message>
    <message>
        <source>a branch or a jump from %1 reaches it</source>
        <translation>una rama o un salto desde %1 llega allí</translation>
    </message>
    <message>
        <source>A leader is the first statement of a block, which runs up to the next leader.</source>
        <translation>Un líder es la primera sentencia de un bloque, que llega hasta el siguiente líder.</translation>
    </message>
    <message>
        <source>“%1” on line %2 starts block %3, because %4</source>
        <translation>«%1», en la línea %2, inicia el bloque %3 porque %4</translation>
    </message>
    <message>
        <source>Both graphs are followed from their entries, along edges with equal labels.</source>
        <translation>Ambos grafos se recorren desde sus entradas, por aristas con etiquetas iguales.</translation>
    </message>
    <message>
        <source>%1 leads to different code, so its tests are selected and the walk stops there</source>
        <translation>%1 lleva a código distinto, así que se seleccionan sus pruebas y el recorrido se detiene ahí</translation>
    </message>
    <message>
        <source>%1 leads to the same code in both</source>
        <translation>%1 lleva al mismo código en ambos</translation>
    </message>
    <message>
        <source>This project has no scenarios.</source>
        <translation>Este proyecto no tiene escenarios.</translation>
    </message>
    <message>
        <source>The scenario with most exposure goes next, and its tests are struck from the others.</source>
        <translation>Sigue el escenario con mayor exposición, y sus pruebas se tachan de los demás.</translation>
    </message>
    <message>
        <source>%1: its tests that have not run yet have an exposure of %2</source>
        <translation>%1: sus pruebas aún no ejecutadas tienen una exposición de %2</translation>
    </message>
    <message>
        <source>is no path of the old graph</source>
        <translation>no es un camino del grafo antiguo</translation>
    </message>
    <message>
        <source>takes %1, which leads to different code</source>
        <translation>pasa por %1, que lleva a código distinto</translation>
    </message>
    <message>
        <source>takes no changed path</source>
        <translation>no pasa por ningún camino modificado</translation>
    </message>
    <message>
        <source>Precision %1, recall %2, F %3</source>
        <translation>Precisión %1, exhaustividad %2, F %3</translation>
    </message>
    <message>
        <source>%1 cannot run immediately after both %2 and %3.</source>
        <translation>%1 no puede ejecutarse inmediatamente después de %2 y de %3 a la vez.</translation>
    </message>
    <message>
        <source>These tests depend on each other in a cycle: %1.</source>
        <translation>Estas pruebas dependen unas de otras en un ciclo: %1.</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Sentencias</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s)</source>
        <translation>
            <numerusform>%n sentencia</numerusform>
            <numerusform>%n sentencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es)</source>
        <translation>
            <numerusform>%n rama</numerusform>
            <numerusform>%n ramas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s)</source>
        <translation>
            <numerusform>%n función</numerusform>
            <numerusform>%n funciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n clase</numerusform>
            <numerusform>%n clases</numerusform>
        </translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>tiempo agotado</translation>
    </message>
    <message>
        <source>survived</source>
        <translation>superviviente</translation>
    </message>
    <message>
        <source>not covered</source>
        <translation>sin cubrir</translation>
    </message>
    <message>
        <source>not compiling</source>
        <translation>no compila</translation>
    </message>
    <message>
        <source>There are no mutants.</source>
        <translation>No hay mutantes.</translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s): %1. The score is %2.</source>
        <translation>
            <numerusform>%n mutante: %1. La puntuación es %2.</numerusform>
            <numerusform>%n mutantes: %1. La puntuación es %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %n test(s)</source>
        <translation>
            <numerusform>Las primeras %1 de %n prueba</numerusform>
            <numerusform>Las primeras %1 de %n pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>How often do customers take the path that this test takes?</source>
        <translation>¿Con qué frecuencia siguen los clientes el camino que recorre esta prueba?</translation>
    </message>
    <message>
        <source>Hardly ever: a corner case</source>
        <translation>Casi nunca: un caso extremo</translation>
    </message>
    <message>
        <source>Rarely: a few customers, now and then</source>
        <translation>Rara vez: unos pocos clientes, de vez en cuando</translation>
    </message>
    <message>
        <source>Regularly: some customers every week</source>
        <translation>Con regularidad: algunos clientes cada semana</translation>
    </message>
    <message>
        <source>Often: most customers every week</source>
        <translation>A menudo: la mayoría de los clientes cada semana</translation>
    </message>
    <message>
        <source>Always: nearly every visit</source>
        <translation>Siempre: casi en cada visita</translation>
    </message>
    <message>
        <source>If this path broke, could customers still get their work done?</source>
        <translation>Si este camino fallara, ¿podrían los clientes seguir haciendo su trabajo?</translation>
    </message>
    <message>
        <source>Yes: they would barely notice</source>
        <translation>Sí: apenas lo notarían</translation>
    </message>
    <message>
        <source>Yes: by an obvious other way</source>
        <translation>Sí: de otra forma evidente</translation>
    </message>
    <message>
        <source>With effort, or with help from support</source>
        <translation>Con esfuerzo o con ayuda del soporte</translation>
    </message>
    <message>
        <source>No: one task would be impossible</source>
        <translation>No: una tarea sería imposible</translation>
    </message>
    <message>
        <source>No: the product would be of no use</source>
        <translation>No: el producto no serviría de nada</translation>
    </message>
    <message>
        <source>What could a fault here do to customers&apos; data?</source>
        <translation>¿Qué podría hacer una falta aquí con los datos de los clientes?</translation>
    </message>
    <message>
        <source>Nothing: no data is involved</source>
        <translation>Nada: no intervienen datos</translation>
    </message>
    <message>
        <source>Show it wrongly, but leave it intact</source>
        <translation>Mostrarlos mal, pero dejarlos intactos</translation>
    </message>
    <message>
        <source>Spoil data that is easy to enter again</source>
        <translation>Dañar datos fáciles de volver a introducir</translation>
    </message>
    <message>
        <source>Spoil data that is hard to restore</source>
        <translation>Dañar datos difíciles de restaurar</translation>
    </message>
    <message>
        <source>Lose money, or expose private data</source>
        <translation>Causar pérdidas de dinero o exponer datos privados</translation>
    </message>
    <message>
        <source>How complex is the part that this test exercises?</source>
        <translation>¿Qué complejidad tiene la parte que ejercita esta prueba?</translation>
    </message>
    <message>
        <source>Trivial: no decisions to speak of</source>
        <translation>Trivial: apenas hay decisiones</translation>
    </message>
    <message>
        <source>Simple: a few rules in one place</source>
        <translation>Sencilla: unas pocas reglas en un solo lugar</translation>
    </message>
    <message>
        <source>Moderate: many rules, or several parts</source>
        <translation>Moderada: muchas reglas o varias partes</translation>
    </message>
    <message>
        <source>Complex: hard to follow in one sitting</source>
        <translation>Compleja: difícil de seguir de una sentada</translation>
    </message>
    <message>
        <source>Tangled: few people dare to touch it</source>
        <translation>Enmarañada: pocos se atreven a tocarla</translation>
    </message>
    <message>
        <source>How much has that part changed lately?</source>
        <translation>¿Cuánto ha cambiado esa parte últimamente?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Nada en absoluto</translation>
    </message>
    <message>
        <source>Only its surroundings changed</source>
        <translation>Solo cambió su entorno</translation>
    </message>
    <message>
        <source>It had a small edit</source>
        <translation>Tuvo una pequeña modificación</translation>
    </message>
    <message>
        <source>It had several edits</source>
        <translation>Tuvo varias modificaciones</translation>
    </message>
    <message>
        <source>It is new, or was rewritten</source>
        <translation>Es nueva o se reescribió</translation>
    </message>
    <message>
        <source>What would it take to repair a fault here after the release?</source>
        <translation>¿Qué costaría reparar una falta aquí tras publicar la versión?</translation>
    </message>
    <message>
        <source>Minutes: a setting or a text</source>
        <translation>Minutos: un ajuste o un texto</translation>
    </message>
    <message>
        <source>Hours, in the next regular release</source>
        <translation>Horas, en la próxima versión ordinaria</translation>
    </message>
    <message>
        <source>Days, or an extra release</source>
        <translation>Días o una versión adicional</translation>
    </message>
    <message>
        <source>An emergency release, and data to mend</source>
        <translation>Una versión de emergencia y datos que reparar</translation>
    </message>
    <message>
        <source>Refunds, penalties or a public notice</source>
        <translation>Reembolsos, sanciones o un aviso público</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Execution slice</source>
        <translation>Rebanada de ejecución</translation>
    </message>
    <message>
        <source>Relevant slice</source>
        <translation>Rebanada relevante</translation>
    </message>
    <message>
        <source>Dynamic slice</source>
        <translation>Rebanada dinámica</translation>
    </message>
    <message>
        <source>executed</source>
        <translation>ejecutada</translation>
    </message>
    <message>
        <source>relevant</source>
        <translation>relevante</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>dinámica</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>sin ejecutar</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallida</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>flaky</source>
        <translation>inestable</translation>
    </message>
    <message>
        <source>Trying the tests with no mutant</source>
        <translation>Ejecutando las pruebas sin mutantes</translation>
    </message>
    <message>
        <source>Trying mutants</source>
        <translation>Probando mutantes</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message numerus="yes">
        <source>%n unanswered</source>
        <translation>
            <numerusform>%n sin responder</numerusform>
            <numerusform>%n sin responder</numerusform>
        </translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>nunca se ejecutó</translation>
    </message>
    <message>
        <source>The quota has to be a percentage from 0 to 100, not “%1”.</source>
        <translation>La cuota debe ser un porcentaje entre 0 y 100, no «%1».</translation>
    </message>
    <message>
        <source>The weights have to be four numbers, such as 0.4,0.3,0.2,0.1, and not all 0.</source>
        <translation>Los pesos deben ser cuatro números, como 0.4,0.3,0.2,0.1, y no todos 0.</translation>
    </message>
    <message>
        <source>Customer priority</source>
        <translation>Prioridad del cliente</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Complejidad</translation>
    </message>
    <message>
        <source>Fault proneness</source>
        <translation>Propensión a faltas</translation>
    </message>
    <message>
        <source>Listing the tests</source>
        <translation>Listando las pruebas</translation>
    </message>
    <message>
        <source>exit status %1 instead of %2</source>
        <translation>código de salida %1 en lugar de %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>output line %1 is %2 instead of %3</source>
        <translation>la línea %1 de la salida es %2 en lugar de %3</translation>
    </message>
    <message>
        <source>faultline.toml has no tests yet. Add a [[test]] section for each, with an id and a command.</source>
        <translation>faultline.toml aún no tiene pruebas. Añada una sección [[test]] para cada una, con «id» y «command».</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Compilando</translation>
    </message>
    <message>
        <source>the output matches FAIL_REGULAR_EXPRESSION</source>
        <translation>la salida coincide con FAIL_REGULAR_EXPRESSION</translation>
    </message>
    <message>
        <source>the output does not match PASS_REGULAR_EXPRESSION</source>
        <translation>la salida no coincide con PASS_REGULAR_EXPRESSION</translation>
    </message>
    <message>
        <source>passed, but is marked WILL_FAIL</source>
        <translation>superada, pero está marcada con WILL_FAIL</translation>
    </message>
    <message>
        <source>its program was not built</source>
        <translation>su programa no se compiló</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>desactivada</translation>
    </message>
    <message>
        <source>Configuring</source>
        <translation>Configurando</translation>
    </message>
    <message>
        <source>the installed %1 changed</source>
        <translation>la instalación de %1 cambió</translation>
    </message>
    <message>
        <source>Reading the compiler&apos;s notes</source>
        <translation>Leyendo las notas del compilador</translation>
    </message>
    <message>
        <source>The tests could not be loaded: %1</source>
        <translation>No se pudieron cargar las pruebas: %1</translation>
    </message>
    <message>
        <source>%1 is on the class path in faultline.toml, but does not exist.</source>
        <translation>%1 figura en la ruta de clases de faultline.toml, pero no existe.</translation>
    </message>
    <message>
        <source>%1.jar was not found. On Debian: apt install %2
Or add it to “classpath” in faultline.toml.</source>
        <translation>No se encontró %1.jar. En Debian: apt install %2
O añádalo a «classpath» en faultline.toml.</translation>
    </message>
    <message>
        <source>Adding probes</source>
        <translation>Añadiendo sondas</translation>
    </message>
    <message>
        <source>passes only with the rest of %1</source>
        <translation>solo se supera con el resto de %1</translation>
    </message>
    <message>
        <source>Running tests</source>
        <translation>Ejecutando pruebas</translation>
    </message>
    <message>
        <source>Repeating failed tests alone</source>
        <translation>Repitiendo por separado las pruebas fallidas</translation>
    </message>
    <message>
        <source>Another Faultline is building or testing in %1. Wait for it to end.</source>
        <translation>Otro Faultline está compilando o probando en %1. Espere a que termine.</translation>
    </message>
    <message>
        <source>Cannot write in %1: it is read-only, or its disk is full.</source>
        <translation>No se puede escribir en %1: es de solo lectura o su disco está lleno.</translation>
    </message>
    <message>
        <source>Copying the sources</source>
        <translation>Copiando el código fuente</translation>
    </message>
    <message>
        <source>The build needs %1, which %2.</source>
        <translation>La compilación necesita %1, que %2.</translation>
    </message>
    <message>
        <source>The build failed (%1):
%2</source>
        <translation>La compilación falló (%1):
%2</translation>
    </message>
    <message>
        <source>Tracing tests</source>
        <translation>Trazando pruebas</translation>
    </message>
    <message>
        <source>Line %1 could not be parsed, so it is a block of its own.</source>
        <translation>No se pudo analizar la línea %1, así que forma un bloque propio.</translation>
    </message>
    <message>
        <source>The condition on line %1 could not be parsed, so it is compared as text.</source>
        <translation>No se pudo analizar la condición de la línea %1, así que se compara como texto.</translation>
    </message>
    <message>
        <source>An #if cuts through a statement, so the graph shows the branches of each #if one after another.</source>
        <translation>Un #if corta una sentencia, así que el grafo muestra las ramas de cada #if una tras otra.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit for a source file.</source>
        <translation>%1 ocupa más de %2 MB, que es el límite para un archivo fuente.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit.</source>
        <translation>Los paréntesis, corchetes o llaves tienen más de %1 niveles de anidamiento, que es el límite.</translation>
    </message>
    <message>
        <source>Line %1 could not be parsed, so the whole function is one block.</source>
        <translation>No se pudo analizar la línea %1, así que toda la función es un solo bloque.</translation>
    </message>
    <message>
        <source>%1 is not a git revision of %2.</source>
        <translation>%1 no es una revisión de git de %2.</translation>
    </message>
    <message>
        <source>Cannot save in %1: another Faultline is saving there.</source>
        <translation>No se puede guardar en %1: otro Faultline está guardando allí.</translation>
    </message>
    <message>
        <source>Cannot save in %1: it is read-only, or its disk is full.</source>
        <translation>No se puede guardar en %1: es de solo lectura o su disco está lleno.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>línea base</translation>
    </message>
    <message>
        <source>There is no setting “%1” here. Choose from: %2.</source>
        <translation>Aquí no existe el ajuste «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>Start each %1 with [[%1]], in double brackets.</source>
        <translation>Empiece cada %1 con [[%1]], entre corchetes dobles.</translation>
    </message>
    <message>
        <source>“%1” has to be one of: %2.</source>
        <translation>«%1» debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>“%1” has to be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” has to be a time, such as 30 or &quot;2m&quot;.</source>
        <translation>«%1» debe ser un tiempo, como 30 o &quot;2m&quot;.</translation>
    </message>
    <message>
        <source>“%1” has to be text in quotation marks.</source>
        <translation>«%1» debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>Give “%1” or “%2”, not both.</source>
        <translation>Indique «%1» o «%2», no ambos.</translation>
    </message>
    <message>
        <source>“%1” does not apply to the runner &quot;%2&quot;.</source>
        <translation>«%1» no se aplica al ejecutor &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Included paths have to lie inside the project.</source>
        <translation>Las rutas incluidas deben estar dentro del proyecto.</translation>
    </message>
    <message>
        <source>There is already a test “%1”.</source>
        <translation>Ya existe una prueba «%1».</translation>
    </message>
    <message>
        <source>There is no run %1. “faultline history” lists the runs.</source>
        <translation>No existe la ejecución %1. «faultline history» lista las ejecuciones.</translation>
    </message>
    <message>
        <source>%1 says format %2, and this Faultline reads up to format %3. Use a newer Faultline.</source>
        <translation>%1 indica el formato %2, y este Faultline lee hasta el formato %3. Use un Faultline más reciente.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Faultline.</source>
        <translation>%1 se escribió con un Faultline más reciente.</translation>
    </message>
    <message>
        <source>%1 is not a results file of Faultline.</source>
        <translation>%1 no es un archivo de resultados de Faultline.</translation>
    </message>
    <message>
        <source>%1 is not the file of a shard.</source>
        <translation>%1 no es el archivo de un fragmento.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>No se puede usar %1: %2</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordenando</translation>
    </message>
    <message>
        <source>is new</source>
        <translation>es nueva</translation>
    </message>
    <message>
        <source>has been flaky</source>
        <translation>ha sido inestable</translation>
    </message>
    <message>
        <source>has failed before</source>
        <translation>ya ha fallado antes</translation>
    </message>
    <message>
        <source>has never failed</source>
        <translation>nunca ha fallado</translation>
    </message>
    <message numerus="yes">
        <source>meets %n requirement(s) that were still open</source>
        <translation>
            <numerusform>cumple %n requisito que seguía sin cubrir</numerusform>
            <numerusform>cumple %n requisitos que seguían sin cubrir</numerusform>
        </translation>
    </message>
    <message>
        <source>is the only test left for a requirement</source>
        <translation>es la única prueba que queda para un requisito</translation>
    </message>
    <message>
        <source>meets most of the requirements that fewest tests meet</source>
        <translation>cumple el mayor número de los requisitos que menos pruebas cumplen</translation>
    </message>
    <message>
        <source>belongs to the cheapest set that was found</source>
        <translation>pertenece al conjunto más barato que se encontró</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>The smallest set there is, by reductions and integer programming.</source>
        <translation>El menor conjunto posible, mediante reducciones y programación entera.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Takes the test that meets most open requirements.</source>
        <translation>Toma la prueba que cumple más requisitos sin cubrir.</translation>
    </message>
    <message>
        <source>HGS</source>
        <translation>HGS</translation>
    </message>
    <message>
        <source>Serves first the requirements that fewest tests meet.</source>
        <translation>Atiende primero los requisitos que menos pruebas cumplen.</translation>
    </message>
    <message>
        <source>GRE</source>
        <translation>GRE</translation>
    </message>
    <message>
        <source>Before each greedy pick, drops redundant tests and takes essential ones.</source>
        <translation>Antes de cada elección voraz, descarta las pruebas redundantes y toma las esenciales.</translation>
    </message>
    <message>
        <source>Delayed greedy</source>
        <translation>Voraz diferida</translation>
    </message>
    <message>
        <source>As GRE, and drops requirements that others imply.</source>
        <translation>Como GRE, y descarta los requisitos que otros implican.</translation>
    </message>
    <message>
        <source>There is no technique “%1”. Choose from: %2.</source>
        <translation>No existe la técnica «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>checks most of what is left of the change</source>
        <translation>es la que más comprueba de lo que queda del cambio</translation>
    </message>
    <message>
        <source>adds most coverage</source>
        <translation>es la que más cobertura añade</translation>
    </message>
    <message>
        <source>has a high risk exposure</source>
        <translation>tiene una alta exposición al riesgo</translation>
    </message>
    <message>
        <source>serves requirements of high value</source>
        <translation>atiende requisitos de gran valor</translation>
    </message>
    <message>
        <source>has nothing to go by but its time and its place in the list</source>
        <translation>no ofrece más criterio que su tiempo y su lugar en la lista</translation>
    </message>
    <message>
        <source>%1, but the change does not affect it</source>
        <translation>%1, pero el cambio no la afecta</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Combines whatever the project has: the change, history, coverage, time, risk and requirements.</source>
        <translation>Combina todo lo que tenga el proyecto: el cambio, el historial, la cobertura, el tiempo, el riesgo y los requisitos.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The tests as they are listed.</source>
        <translation>Las pruebas tal como figuran en la lista.</translation>
    </message>
    <message>
        <source>next in the list</source>
        <translation>la siguiente de la lista</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverso</translation>
    </message>
    <message>
        <source>The tests from last to first.</source>
        <translation>Las pruebas de la última a la primera.</translation>
    </message>
    <message>
        <source>next from the end of the list</source>
        <translation>la siguiente desde el final de la lista</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>A shuffle, fixed by the seed.</source>
        <translation>Un orden al azar, fijado por la semilla.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>elegida al azar</translation>
    </message>
    <message>
        <source>covers %1</source>
        <translation>cubre %1</translation>
    </message>
    <message>
        <source>covers nothing</source>
        <translation>no cubre nada</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>añade %1</translation>
    </message>
    <message>
        <source>adds %1 in round %2</source>
        <translation>añade %1 en la ronda %2</translation>
    </message>
    <message numerus="yes">
        <source>%n changed place(s)</source>
        <translation>
            <numerusform>%n lugar cambiado</numerusform>
            <numerusform>%n lugares cambiados</numerusform>
        </translation>
    </message>
    <message>
        <source>runs nothing that changed</source>
        <translation>no ejecuta nada que haya cambiado</translation>
    </message>
    <message numerus="yes">
        <source>serves an element that %n earlier test(s) cover</source>
        <translation>
            <numerusform>atiende un elemento que cubre %n prueba anterior</numerusform>
            <numerusform>atiende un elemento que cubren %n pruebas anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Additional coverage</source>
        <translation>Cobertura adicional</translation>
    </message>
    <message>
        <source>The test that adds most goes next; when none adds any, a new round starts.</source>
        <translation>Sigue la prueba que más añade; cuando ninguna añade nada, empieza una nueva ronda.</translation>
    </message>
    <message>
        <source>Total coverage</source>
        <translation>Cobertura total</translation>
    </message>
    <message>
        <source>Tests that cover most go first.</source>
        <translation>Las pruebas que más cubren van primero.</translation>
    </message>
    <message>
        <source>Least covered</source>
        <translation>Menos cubierto</translation>
    </message>
    <message>
        <source>Serves the element that the order so far covers least, ties to the higher priority.</source>
        <translation>Atiende el elemento menos cubierto por el orden hasta ese punto; en caso de empate, gana la mayor prioridad.</translation>
    </message>
    <message>
        <source>Additional coverage of what has changed, and then of the rest.</source>
        <translation>Cobertura adicional de lo que ha cambiado y, después, del resto.</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>on path %1, which scores %2</source>
        <translation>en el camino %1, que puntúa %2</translation>
    </message>
    <message>
        <source>Dependency volume</source>
        <translation>Volumen de dependencias</translation>
    </message>
    <message>
        <source>Tests with most direct and indirect dependents go first.</source>
        <translation>Las pruebas con más dependientes directas e indirectas van primero.</translation>
    </message>
    <message>
        <source>Dependency height</source>
        <translation>Altura de dependencias</translation>
    </message>
    <message>
        <source>Tests with the longest path of dependents go first.</source>
        <translation>Las pruebas con el camino de dependientes más largo van primero.</translation>
    </message>
    <message>
        <source>Path sum</source>
        <translation>Suma del camino</translation>
    </message>
    <message>
        <source>The closed path with most tests still to run goes next.</source>
        <translation>Sigue el camino cerrado con más pruebas por ejecutar.</translation>
    </message>
    <message>
        <source>Path ratio</source>
        <translation>Razón del camino</translation>
    </message>
    <message>
        <source>The closed path whose tests still to run lie deepest goes next.</source>
        <translation>Sigue el camino cerrado cuyas pruebas por ejecutar están a mayor profundidad.</translation>
    </message>
    <message>
        <source>Path sum/ratio</source>
        <translation>Suma/razón del camino</translation>
    </message>
    <message>
        <source>The closed path with the largest share still to run goes next.</source>
        <translation>Sigue el camino cerrado con mayor proporción por ejecutar.</translation>
    </message>
    <message>
        <source>fault-exposing potential %1</source>
        <translation>potencial de revelar faltas %1</translation>
    </message>
    <message>
        <source>kills no mutant</source>
        <translation>no elimina ningún mutante</translation>
    </message>
    <message>
        <source>adds %1 to the confidence</source>
        <translation>añade %1 a la confianza</translation>
    </message>
    <message numerus="yes">
        <source>weight %1: executes %n statement(s), and %2 are in its relevant slice</source>
        <translation>
            <numerusform>peso %1: ejecuta %n sentencia y tiene %2 en su rebanada relevante</numerusform>
            <numerusform>peso %1: ejecuta %n sentencias y tiene %2 en su rebanada relevante</numerusform>
        </translation>
    </message>
    <message>
        <source>Total FEP</source>
        <translation>FEP total</translation>
    </message>
    <message>
        <source>By the share of each statement&apos;s mutants that a test kills, summed.</source>
        <translation>Por la suma de las proporciones de mutantes de cada sentencia que elimina una prueba.</translation>
    </message>
    <message>
        <source>Additional FEP</source>
        <translation>FEP adicional</translation>
    </message>
    <message>
        <source>The test that most raises the confidence in the statements goes next.</source>
        <translation>Sigue la prueba que más aumenta la confianza en las sentencias.</translation>
    </message>
    <message>
        <source>Relevant slices</source>
        <translation>Rebanadas relevantes</translation>
    </message>
    <message>
        <source>By the statements that a test executes, plus those that can affect its output.</source>
        <translation>Por las sentencias que ejecuta una prueba, más las que pueden afectar a su salida.</translation>
    </message>
    <message>
        <source>stands here in the order that was found to cover the code soonest</source>
        <translation>ocupa este lugar en el orden hallado que antes cubre el código</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>Búsqueda genética</translation>
    </message>
    <message>
        <source>Breeds orders, the additional one among them, for how soon they cover the code.</source>
        <translation>Cruza órdenes, entre ellos el adicional, según lo pronto que cubren el código.</translation>
    </message>
    <message>
        <source>By the chance of failing, from recent failures, newness, flakiness and duration.</source>
        <translation>Por la probabilidad de fallar, según los fallos recientes, la novedad, la inestabilidad y la duración.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Decayed failures</source>
        <translation>Fallos con decaimiento</translation>
    </message>
    <message>
        <source>Last failed first</source>
        <translation>Últimas fallidas primero</translation>
    </message>
    <message numerus="yes">
        <source>reveals %n new fault(s)</source>
        <translation>
            <numerusform>revela %n falta nueva</numerusform>
            <numerusform>revela %n faltas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>reveals nothing new</source>
        <translation>no revela nada nuevo</translation>
    </message>
    <message>
        <source>Best known</source>
        <translation>Mejor conocido</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Knows the faults, so it is a yardstick and no plan. Exact for up to 20 tests that reveal faults; past that, the best known.</source>
        <translation>Conoce las faltas, así que es una referencia y no un plan. Exacto hasta 20 pruebas que revelen faltas; a partir de ahí, el mejor conocido.</translation>
    </message>
    <message>
        <source>Best for</source>
        <translation>Mejor para</translation>
    </message>
    <message>
        <source>Risk exposure</source>
        <translation>Exposición al riesgo</translation>
    </message>
    <message>
        <source>By the cost of a fault times its probability, which comes from earlier defects.</source>
        <translation>Por el coste de una falta multiplicado por su probabilidad, que se obtiene de los defectos anteriores.</translation>
    </message>
    <message>
        <source>exposure %1</source>
        <translation>exposición %1</translation>
    </message>
    <message>
        <source>Requirements (PORT)</source>
        <translation>Requisitos (PORT)</translation>
    </message>
    <message>
        <source>By the value of the requirements that each test maps to.</source>
        <translation>Por el valor de los requisitos asociados a cada prueba.</translation>
    </message>
    <message>
        <source>Weighted priority</source>
        <translation>Prioridad ponderada</translation>
    </message>
    <message>
        <source>Value and count</source>
        <translation>Valor y cantidad</translation>
    </message>
    <message>
        <source>Value alone</source>
        <translation>Solo el valor</translation>
    </message>
    <message>
        <source>weighted priority %1</source>
        <translation>prioridad ponderada %1</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Per test</source>
        <translation>Por prueba</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Por segundo</translation>
    </message>
    <message>
        <source>is %1% unlike the tests before it</source>
        <translation>difiere un %1% de las pruebas anteriores</translation>
    </message>
    <message>
        <source>Diversity of text</source>
        <translation>Diversidad del texto</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversidad</translation>
    </message>
    <message>
        <source>The test that is least like those before it goes next.</source>
        <translation>Sigue la prueba que menos se parece a las anteriores.</translation>
    </message>
    <message>
        <source>Compared by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text of the change</source>
        <translation>Texto del cambio</translation>
    </message>
    <message>
        <source>Searches the tests for the names in the changed code.</source>
        <translation>Busca en las pruebas los nombres del código cambiado.</translation>
    </message>
    <message>
        <source>matches the change with a score of %1</source>
        <translation>coincide con el cambio con una puntuación de %1</translation>
    </message>
    <message>
        <source>can reach %1 more</source>
        <translation>puede alcanzar %1 más</translation>
    </message>
    <message>
        <source>can reach %1</source>
        <translation>puede alcanzar %1</translation>
    </message>
    <message>
        <source>its class %1</source>
        <translation>su clase %1</translation>
    </message>
    <message>
        <source>Order by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Test method</source>
        <translation>Método de prueba</translation>
    </message>
    <message>
        <source>Test class</source>
        <translation>Clase de prueba</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Their statements</source>
        <translation>Sus sentencias</translation>
    </message>
    <message>
        <source>Static total</source>
        <translation>Total estática</translation>
    </message>
    <message>
        <source>Tests that can reach most in the call graph go first. It needs no build.</source>
        <translation>Van primero las pruebas que más alcanzan en el grafo de llamadas. No requiere compilar.</translation>
    </message>
    <message>
        <source>Static additional</source>
        <translation>Adicional estática</translation>
    </message>
    <message>
        <source>The test that can reach most that is new goes next. It needs no build.</source>
        <translation>Sigue la prueba que puede alcanzar más código nuevo. No requiere compilar.</translation>
    </message>
    <message>
        <source>“%1” is not a %2 of %3. Choose from: %4.</source>
        <translation>«%1» no es un valor de %2 para %3. Elija entre: %4.</translation>
    </message>
    <message>
        <source>%1 needs tests that are mapped to requirements.</source>
        <translation>%1 necesita pruebas asociadas a requisitos.</translation>
    </message>
    <message>
        <source>%1 needs dependencies between tests.</source>
        <translation>%1 necesita dependencias entre pruebas.</translation>
    </message>
    <message>
        <source>%1 needs closed dependencies between tests.</source>
        <translation>%1 necesita dependencias cerradas entre pruebas.</translation>
    </message>
    <message>
        <source>%1 needs mutants, with all the tests that kill each.</source>
        <translation>%1 necesita mutantes, con todas las pruebas que eliminan cada uno.</translation>
    </message>
    <message>
        <source>%1 needs relevant slices, which are traced for C and C++.</source>
        <translation>%1 necesita rebanadas relevantes, que se trazan para C y C++.</translation>
    </message>
    <message>
        <source>%1 needs a change since the baseline.</source>
        <translation>%1 necesita un cambio desde la línea base.</translation>
    </message>
    <message>
        <source>the build settings in faultline.toml changed</source>
        <translation>los ajustes de compilación de faultline.toml cambiaron</translation>
    </message>
    <message>
        <source>has a rule in faultline.toml, and %1</source>
        <translation>tiene una regla en faultline.toml, y %1</translation>
    </message>
    <message>
        <source>was changed</source>
        <translation>se modificó</translation>
    </message>
    <message>
        <source>was changed in faultline.toml</source>
        <translation>se modificó en faultline.toml</translation>
    </message>
    <message>
        <source>cannot be started any more</source>
        <translation>ya no se puede iniciar</translation>
    </message>
    <message>
        <source>is skipped now</source>
        <translation>ahora se omite</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>ya no existe</translation>
    </message>
    <message>
        <source>is no longer in faultline.toml</source>
        <translation>ya no está en faultline.toml</translation>
    </message>
    <message>
        <source>depends on a selected test</source>
        <translation>depende de una prueba seleccionada</translation>
    </message>
    <message>
        <source>is in priority class 1</source>
        <translation>es de la clase de prioridad 1</translation>
    </message>
    <message>
        <source>has to run before a selected test</source>
        <translation>debe ejecutarse antes que una prueba seleccionada</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>árbol de trabajo</translation>
    </message>
    <message>
        <source>%1 fails to load</source>
        <translation>%1 no se puede cargar</translation>
    </message>
    <message>
        <source>%1 is not a source file that Faultline reads (%2).</source>
        <translation>%1 no es un archivo fuente que Faultline lea (%2).</translation>
    </message>
    <message>
        <source>There is no baseline to compare with yet. Run “faultline collect” first.</source>
        <translation>Aún no hay línea base con la que comparar. Ejecute primero «faultline collect».</translation>
    </message>
    <message>
        <source>the tests could not be listed. %1</source>
        <translation>no se pudieron listar las pruebas. %1</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 selected %2 of %n test(s)</source>
        <translation>
            <numerusform>La ejecución %1 seleccionó %2 de %n prueba</numerusform>
            <numerusform>La ejecución %1 seleccionó %2 de %n pruebas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %n test(s)</source>
        <translation>
            <numerusform>Ejecutar %1 de %n prueba</numerusform>
            <numerusform>Ejecutar %1 de %n pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) would run all the changed code that any test runs. That is quick, but not safe: the others can still fail.</source>
        <translation>
            <numerusform>%n prueba ejecutaría todo el código cambiado que ejecuta alguna prueba. Es rápido, pero no seguro: las demás aún pueden fallar.</numerusform>
            <numerusform>%n pruebas ejecutarían todo el código cambiado que ejecuta alguna prueba. Es rápido, pero no seguro: las demás aún pueden fallar.</numerusform>
        </translation>
    </message>
    <message>
        <source>before run %1</source>
        <translation>antes de la ejecución %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>ejecución %1</translation>
    </message>
    <message>
        <source>A file can only be compared with another file.</source>
        <translation>Un archivo solo se puede comparar con otro archivo.</translation>
    </message>
    <message>
        <source>The FEP orders learn from half of the mutants, so all are scored on the other half.</source>
        <translation>Los órdenes FEP aprenden de la mitad de los mutantes, así que todos se puntúan con la otra mitad.</translation>
    </message>
    <message>
        <source>Auto serves the current change first, which these faults did not come from.</source>
        <translation>Auto atiende primero el cambio actual, del que no proceden estas faltas.</translation>
    </message>
    <message>
        <source>The files changed while the tests ran. Try again.</source>
        <translation>Los archivos cambiaron mientras se ejecutaban las pruebas. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculadora</translation>
    </message>
    <message>
        <source>A C program with 80 tests and 12 faulty versions.</source>
        <translation>Un programa en C con 80 pruebas y 12 versiones con faltas.</translation>
    </message>
    <message>
        <source>Room scheduler</source>
        <translation>Planificador de salas</translation>
    </message>
    <message>
        <source>C++, with a change, mutants and requirements.</source>
        <translation>C++, con un cambio, mutantes y requisitos.</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Libro contable</translation>
    </message>
    <message>
        <source>Java and JUnit, with a change and mutants.</source>
        <translation>Java y JUnit, con un cambio y mutantes.</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Python and pytest, with a change and mutants.</source>
        <translation>Python y pytest, con un cambio y mutantes.</translation>
    </message>
    <message>
        <source>Web shop (made up)</source>
        <translation>Tienda web (ficticia)</translation>
    </message>
    <message>
        <source>80 manual tests, with requirements and defects.</source>
        <translation>80 pruebas manuales, con requisitos y defectos.</translation>
    </message>
    <message>
        <source>Guessing game</source>
        <translation>Juego de adivinanzas</translation>
    </message>
    <message>
        <source>Nine blocks, three tests, and a change that all of them run.</source>
        <translation>Nueve bloques, tres pruebas y un cambio que todas ejecutan.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>An inserted statement that no test has run still selects the right test.</source>
        <translation>Una sentencia insertada que ninguna prueba ha ejecutado selecciona aun así la prueba correcta.</translation>
    </message>
    <message>
        <source>Five tests, ten faults</source>
        <translation>Cinco pruebas, diez faltas</translation>
    </message>
    <message>
        <source>The classic APFD matrix. Drag a test and watch the curve.</source>
        <translation>La matriz clásica de APFD. Arrastre una prueba y observe la curva.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Three slices of six tests, and their mutants.</source>
        <translation>Tres rebanadas de seis pruebas, y sus mutantes.</translation>
    </message>
    <message>
        <source>Minimizing</source>
        <translation>Minimizando</translation>
    </message>
    <message>
        <source>Greedy keeps four tests where three will do.</source>
        <translation>El método voraz conserva cuatro pruebas donde bastan tres.</translation>
    </message>
    <message>
        <source>Five tests with costs and defects, and three scenarios.</source>
        <translation>Cinco pruebas con costes y defectos, y tres escenarios.</translation>
    </message>
    <message>
        <source>Three requirements, scored on four factors.</source>
        <translation>Tres requisitos, puntuados según cuatro factores.</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Dependencias</translation>
    </message>
    <message>
        <source>Eight tests, by the volume or height of their dependents.</source>
        <translation>Ocho pruebas, por el volumen o la altura de sus dependientes.</translation>
    </message>
    <message>
        <source>Call graph</source>
        <translation>Grafo de llamadas</translation>
    </message>
    <message>
        <source>Four JUnit tests, in order with no build.</source>
        <translation>Cuatro pruebas JUnit, ordenadas sin compilar.</translation>
    </message>
    <message>
        <source>There is no example “%1”. Choose from: %2.</source>
        <translation>No existe el ejemplo «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>The example is missing from %1.</source>
        <translation>Falta el ejemplo en %1.</translation>
    </message>
    <message>
        <source>A list, with one test a line</source>
        <translation>Una lista, con una prueba por línea</translation>
    </message>
    <message>
        <source>A filter for %1</source>
        <translation>Un filtro para %1</translation>
    </message>
    <message>
        <source>Exporting coverage</source>
        <translation>Exportando la cobertura</translation>
    </message>
    <message>
        <source>A grid, in CSV</source>
        <translation>Una matriz, en CSV</translation>
    </message>
    <message>
        <source>Faulty version %1: %2</source>
        <translation>Versión con faltas %1: %2</translation>
    </message>
    <message>
        <source>No test reveals the fault in %1.</source>
        <translation>Ninguna prueba revela la falta de %1.</translation>
    </message>
    <message>
        <source>“%1” is not one of this question&apos;s answers, which are numbered from 1 to 5.</source>
        <translation>«%1» no es una de las respuestas de esta pregunta, que van numeradas de 1 a 5.</translation>
    </message>
    <message>
        <source>This project has measured coverage, which a grid cannot replace.</source>
        <translation>Este proyecto tiene cobertura medida, que una matriz no puede sustituir.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ends with %n empty line(s), each of which counts as a test.</source>
        <translation>
            <numerusform>%1 termina con %n línea vacía, que cuenta como una prueba.</numerusform>
            <numerusform>%1 termina con %n líneas vacías, cada una de las cuales cuenta como una prueba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Defectos</translation>
    </message>
    <message>
        <source>Results of runs</source>
        <translation>Resultados de ejecuciones</translation>
    </message>
    <message>
        <source>A filled-in questionnaire</source>
        <translation>Un cuestionario completado</translation>
    </message>
    <message>
        <source>Severities of faults</source>
        <translation>Gravedades de las faltas</translation>
    </message>
    <message>
        <source>There is no fault “%1”.</source>
        <translation>No existe la falta «%1».</translation>
    </message>
    <message>
        <source>There is no requirement “%1”.</source>
        <translation>No existe el requisito «%1».</translation>
    </message>
    <message>
        <source>There is no project here. Run “faultline collect”, or give files with --coverage and --faults.</source>
        <translation>Aquí no hay ningún proyecto. Ejecute «faultline collect» o indique archivos con --coverage y --faults.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n name(s) matching no test:</source>
        <translation>
            <numerusform>Se omitió %n nombre que no coincide con ninguna prueba:</numerusform>
            <numerusform>Se omitieron %n nombres que no coinciden con ninguna prueba:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n name(s) matching no test as new:</source>
        <translation>
            <numerusform>Se añadió como nuevo %n nombre que no coincide con ninguna prueba:</numerusform>
            <numerusform>Se añadieron como nuevos %n nombres que no coinciden con ninguna prueba:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n path(s) matching no file of the project:</source>
        <translation>
            <numerusform>Se conservó %n ruta que no coincide con ningún archivo del proyecto:</numerusform>
            <numerusform>Se conservaron %n rutas que no coinciden con ningún archivo del proyecto:</numerusform>
        </translation>
    </message>
    <message>
        <source>they were made from different sources, since %1 differs.</source>
        <translation>se generaron a partir de código fuente distinto, ya que %1 difiere.</translation>
    </message>
    <message>
        <source>both are shard %1.</source>
        <translation>ambos son el fragmento %1.</translation>
    </message>
    <message>
        <source>they were built differently, or list different tests.</source>
        <translation>se compilaron de forma distinta o listan pruebas distintas.</translation>
    </message>
    <message>
        <source>Nothing was merged, because these shards are missing: %1.</source>
        <translation>No se unió nada, porque faltan estos fragmentos: %1.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Uniendo</translation>
    </message>
    <message>
        <source>There are no shards in %1.</source>
        <translation>No hay fragmentos en %1.</translation>
    </message>
    <message>
        <source>Minimizing by time needs the tests&apos; durations.</source>
        <translation>Para minimizar por tiempo hacen falta las duraciones de las pruebas.</translation>
    </message>
    <message>
        <source>has no complete coverage, so nothing shows it to be redundant</source>
        <translation>no tiene cobertura completa, así que nada demuestra que sea redundante</translation>
    </message>
    <message>
        <source>has to run before a kept test</source>
        <translation>debe ejecutarse antes que una prueba conservada</translation>
    </message>
    <message>
        <source>meets nothing</source>
        <translation>no satisface nada</translation>
    </message>
    <message>
        <source>is made redundant by %1</source>
        <translation>es redundante debido a %1</translation>
    </message>
    <message numerus="yes">
        <source>Keep %1 of %n test(s)</source>
        <translation>
            <numerusform>Conservar %1 de %n prueba</numerusform>
            <numerusform>Conservar %1 de %n pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>No such set is quicker.</source>
        <translation>Ningún conjunto así es más rápido.</translation>
    </message>
    <message>
        <source>No such set is smaller.</source>
        <translation>Ningún conjunto así es más pequeño.</translation>
    </message>
    <message>
        <source>It may not be the best: any such set takes at least %1.</source>
        <translation>Puede no ser el mejor: cualquier conjunto así requiere al menos %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n prueba</numerusform>
            <numerusform>%n pruebas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still reveals all %n fault(s).</source>
        <translation>
            <numerusform>Sigue revelando %n falta, la única que hay.</numerusform>
            <numerusform>Sigue revelando las %n faltas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %1 of %n fault(s): %2.</source>
        <translation>
            <numerusform>Pierde %1 de %n falta: %2.</numerusform>
            <numerusform>Pierde %1 de %n faltas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No test covers %1.</source>
        <translation>Ninguna prueba cubre %1.</translation>
    </message>
    <message>
        <source>No test serves %1.</source>
        <translation>Ninguna prueba comprueba %1.</translation>
    </message>
    <message>
        <source>Finding mutants</source>
        <translation>Buscando mutantes</translation>
    </message>
    <message numerus="yes">
        <source>The next run goes on with the %n that is left.</source>
        <translation>
            <numerusform>La próxima ejecución continúa con %n que queda.</numerusform>
            <numerusform>La próxima ejecución continúa con los %n que quedan.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to mutate in %1.</source>
        <translation>No hay nada que mutar en %1.</translation>
    </message>
    <message>
        <source>placed by a dependency</source>
        <translation>colocada por una dependencia</translation>
    </message>
    <message>
        <source>“%1” has more values than %2 has parameters.</source>
        <translation>«%1» tiene más valores que parámetros tiene %2.</translation>
    </message>
    <message>
        <source>Ordering: %1</source>
        <translation>Ordenando: %1</translation>
    </message>
    <message>
        <source>%1, by the call graph&apos;s estimate</source>
        <translation>%1, según la estimación del grafo de llamadas</translation>
    </message>
    <message>
        <source>%1, in hindsight</source>
        <translation>%1, a posteriori</translation>
    </message>
    <message>
        <source>placed by you</source>
        <translation>colocada por usted</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Su orden</translation>
    </message>
    <message>
        <source>is in the plan by risk</source>
        <translation>está en el plan por riesgo</translation>
    </message>
    <message>
        <source>is in the suite</source>
        <translation>está en la batería</translation>
    </message>
    <message>
        <source>Changed code</source>
        <translation>Código modificado</translation>
    </message>
    <message>
        <source>All code</source>
        <translation>Todo el código</translation>
    </message>
    <message>
        <source>Detected mutants</source>
        <translation>Mutantes detectados</translation>
    </message>
    <message>
        <source>Past faults</source>
        <translation>Faltas anteriores</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>No test has to run</source>
        <translation>No hay que ejecutar ninguna prueba</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed last time.</source>
        <translation>
            <numerusform>%n prueba falló la última vez.</numerusform>
            <numerusform>%n pruebas fallaron la última vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>The latest change was tested in run %1, with %2 of %n test(s).</source>
        <translation>
            <numerusform>El último cambio se probó en la ejecución %1, con %2 de %n prueba.</numerusform>
            <numerusform>El último cambio se probó en la ejecución %1, con %2 de %n pruebas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>The change cannot affect the other tests.</source>
        <translation>El cambio no puede afectar a las demás pruebas.</translation>
    </message>
    <message>
        <source>That leaves %1 of the risk.</source>
        <translation>Así queda el %1 del riesgo.</translation>
    </message>
    <message>
        <source>%1: they cover %2 of the risk</source>
        <translation>%1: cubren el %2 del riesgo</translation>
    </message>
    <message numerus="yes">
        <source>Unanswered questions count as the worst case, for %n test(s).</source>
        <translation>
            <numerusform>Las preguntas sin responder cuentan como el peor caso en %n prueba.</numerusform>
            <numerusform>Las preguntas sin responder cuentan como el peor caso en %n pruebas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget counts one second each for %n test(s) with no duration.</source>
        <translation>
            <numerusform>El presupuesto cuenta un segundo para %n prueba sin duración.</numerusform>
            <numerusform>El presupuesto cuenta un segundo para cada una de las %n pruebas sin duración.</numerusform>
        </translation>
    </message>
    <message>
        <source>The defects are all from one release, so scores against them are hindsight.</source>
        <translation>Todos los defectos son de una sola entrega, así que las puntuaciones basadas en ellos son a posteriori.</translation>
    </message>
    <message>
        <source>What a budget buys</source>
        <translation>Qué se logra con un presupuesto</translation>
    </message>
    <message>
        <source>The share that the first tests cover, when those that have to run go first.</source>
        <translation>La proporción que cubren las primeras pruebas, cuando van primero las que deben ejecutarse.</translation>
    </message>
    <message>
        <source>How soon faults are found</source>
        <translation>Con qué rapidez se hallan las faltas</translation>
    </message>
    <message>
        <source>Faults found</source>
        <translation>Faltas halladas</translation>
    </message>
    <message>
        <source>Statements covered</source>
        <translation>Sentencias cubiertas</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutantes</translation>
    </message>
    <message>
        <source>Recorded faults</source>
        <translation>Faltas registradas</translation>
    </message>
    <message>
        <source>Latest failures</source>
        <translation>Últimos fallos</translation>
    </message>
    <message>
        <source>A test has to run if it is new, failed last time, or executes or reads something that has changed. That assumes that tests are deterministic, and that nothing outside the project has changed.</source>
        <translation>Una prueba debe ejecutarse si es nueva, si falló la última vez o si ejecuta o lee algo que ha cambiado. Esto supone que las pruebas son deterministas y que nada ha cambiado fuera del proyecto.</translation>
    </message>
    <message>
        <source>A test&apos;s risk exposure is the cost of a fault times its probability, each from 1 to 5.</source>
        <translation>La exposición al riesgo de una prueba es el coste de una falta por su probabilidad, ambos de 1 a 5.</translation>
    </message>
    <message>
        <source>APFD is the area under an order&apos;s curve: the higher, the sooner it finds faults. APFDc is the same by time. Only the optimal or best known order knows the faults.</source>
        <translation>APFD es el área bajo la curva de un orden: cuanto mayor es, antes encuentra las faltas. APFDc es lo mismo por tiempo. Solo el orden óptimo o el mejor conocido conoce las faltas.</translation>
    </message>
    <message>
        <source>A lead counts as more than chance if p is under 0.05. Â12 is the chance that the leader finds a fault sooner than the other finds one.</source>
        <translation>Una ventaja cuenta como algo más que azar si p es menor que 0,05. Â12 es la probabilidad de que el líder encuentre una falta antes de que el otro encuentre una.</translation>
    </message>
    <message>
        <source>Inputs and method</source>
        <translation>Entradas y método</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Share covered</source>
        <translation>Proporción cubierta</translation>
    </message>
    <message>
        <source>Number of the run</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>Share of the suite</source>
        <translation>Proporción de la batería</translation>
    </message>
    <message>
        <source>Failing tests</source>
        <translation>Pruebas fallidas</translation>
    </message>
    <message>
        <source>Test report for %1</source>
        <translation>Informe de pruebas de %1</translation>
    </message>
    <message>
        <source>Tests to run</source>
        <translation>Pruebas por ejecutar</translation>
    </message>
    <message>
        <source>Top risks</source>
        <translation>Riesgos principales</translation>
    </message>
    <message>
        <source>To be run</source>
        <translation>Por ejecutar</translation>
    </message>
    <message>
        <source>Untested changes</source>
        <translation>Cambios sin probar</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>The name of a report has to end in .html, .pdf, .xlsx or .md.</source>
        <translation>El nombre de un informe debe terminar en .html, .pdf, .xlsx o .md.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>%1 owed</source>
        <translation>pendientes: %1</translation>
    </message>
    <message>
        <source>This shard has no test to run.</source>
        <translation>Este fragmento no tiene ninguna prueba que ejecutar.</translation>
    </message>
    <message numerus="yes">
        <source>Collected %n test(s): %1.</source>
        <translation>
            <numerusform>Se recopiló %n prueba: %1.</numerusform>
            <numerusform>Se recopilaron %n pruebas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>They cover %1 of statements and %2 of branches.</source>
        <translation>Cubren el %1 de las sentencias y el %2 de las ramas.</translation>
    </message>
    <message numerus="yes">
        <source>The project has %n fault(s).</source>
        <translation>
            <numerusform>El proyecto tiene %n falta.</numerusform>
            <numerusform>El proyecto tiene %n faltas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing to run: no change affects any of the %n test(s).</source>
        <translation>
            <numerusform>Nada que ejecutar: hay %n prueba y ningún cambio la afecta.</numerusform>
            <numerusform>Nada que ejecutar: ningún cambio afecta a ninguna de las %n pruebas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 of %n test(s) in %2</source>
        <translation>
            <numerusform>Se ejecutó %1 de %n prueba en %2</numerusform>
            <numerusform>Se ejecutaron %1 de %n pruebas en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The next run starts with what is owed.</source>
        <translation>La próxima ejecución empieza por lo pendiente.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Java, built by Maven</source>
        <translation>Java, compilado con Maven</translation>
    </message>
    <message>
        <source>Java, built by Gradle</source>
        <translation>Java, compilado con Gradle</translation>
    </message>
    <message>
        <source>Java, in src/main/java and src/test/java</source>
        <translation>Java, en src/main/java y src/test/java</translation>
    </message>
    <message>
        <source>tests for JUnit</source>
        <translation>pruebas para JUnit</translation>
    </message>
    <message numerus="yes">
        <source>Python, with %n file(s) of tests for pytest</source>
        <translation>
            <numerusform>Python, con %n archivo de pruebas para pytest</numerusform>
            <numerusform>Python, con %n archivos de pruebas para pytest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generated module(s) that git ignores</source>
        <translation>
            <numerusform>%n módulo generado que git ignora</numerusform>
            <numerusform>%n módulos generados que git ignora</numerusform>
        </translation>
    </message>
    <message>
        <source>C or C++, built by CMake and tested by CTest</source>
        <translation>C o C++, compilado con CMake y probado con CTest</translation>
    </message>
    <message>
        <source>the option %1, which turns the tests on</source>
        <translation>la opción %1, que activa las pruebas</translation>
    </message>
    <message>
        <source>a Makefile</source>
        <translation>un Makefile</translation>
    </message>
    <message>
        <source>the sources %1, with no build system</source>
        <translation>los archivos fuente %1, sin sistema de compilación</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, pom.xml, build.gradle, src/test/java, Python tests, or C or C++ files.</source>
        <translation>%1 no tiene CMakeLists.txt, Makefile, pom.xml, build.gradle, src/test/java, pruebas de Python ni archivos de C o C++.</translation>
    </message>
    <message>
        <source>The shard is in %1, and counts once “faultline merge” has joined them all.</source>
        <translation>El fragmento está en %1, y contará cuando «faultline merge» los haya unido todos.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Empaquetando</translation>
    </message>
    <message>
        <source>This copy was shared without its sources. The Overview page and the report have its selection.</source>
        <translation>Esta copia se compartió sin su código fuente. Su selección está en la página Resumen y en el informe.</translation>
    </message>
    <message>
        <source>No test is named %1.</source>
        <translation>Ninguna prueba se llama %1.</translation>
    </message>
    <message>
        <source>%1 is not one of the project&apos;s sources.</source>
        <translation>%1 no es uno de los archivos fuente del proyecto.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed only when traced, and are sliced as far as they ran: %1.</source>
        <translation>
            <numerusform>%n prueba falló solo al trazarla, y su rebanada llega hasta donde se ejecutó: %1.</numerusform>
            <numerusform>%n pruebas fallaron solo al trazarlas, y sus rebanadas llegan hasta donde se ejecutaron: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline has no slices. Run “faultline slice” before the change.</source>
        <translation>La línea base no tiene rebanadas. Ejecute «faultline slice» antes del cambio.</translation>
    </message>
    <message>
        <source>Replaying the history</source>
        <translation>Reproduciendo el historial</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n semilla</numerusform>
            <numerusform>%n semillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n falta</numerusform>
            <numerusform>%n faltas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing run(s)</source>
        <translation>
            <numerusform>%n ejecución fallida</numerusform>
            <numerusform>%n ejecuciones fallidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level, over %3.</source>
        <translation>%1 y %2 empatan en %3.</translation>
    </message>
    <message>
        <source>%1 beats %2 by %3 points over %4, which is more than chance (p %5, Â12 %6).</source>
        <translation>%1 supera a %2 por %3 puntos en %4, más de lo que explica el azar (p %5, Â12 %6).</translation>
    </message>
    <message>
        <source>%1 leads %2 by %3 points over %4, which may be chance (p %5, Â12 %6).</source>
        <translation>%1 aventaja a %2 por %3 puntos en %4, lo que puede deberse al azar (p %5, Â12 %6).</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>No run of the history has a failure.</source>
        <translation>Ninguna ejecución del historial tiene fallos.</translation>
    </message>
    <message>
        <source>None of these tests reveals a fault.</source>
        <translation>Ninguna de estas pruebas revela una falta.</translation>
    </message>
    <message>
        <source>%1 depends on %2</source>
        <translation>%1 depende de %2</translation>
    </message>
    <message>
        <source>No name in %1 matches a test, such as “%2”:</source>
        <translation>Ningún nombre de %1 coincide con una prueba, como «%2»:</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s) of tests and libraries.</source>
        <translation>
            <numerusform>Se omitió %n archivo de pruebas y bibliotecas.</numerusform>
            <numerusform>Se omitieron %n archivos de pruebas y bibliotecas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s), of which %1 killed, and %2.</source>
        <translation>
            <numerusform>%n mutante (eliminados: %1) y %2.</numerusform>
            <numerusform>%n mutantes (eliminados: %1) y %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n more that timed out or name no killer.</source>
        <translation>
            <numerusform>Se omitió %n más que agotó el tiempo o no indica qué prueba lo elimina.</numerusform>
            <numerusform>Se omitieron %n más que agotaron el tiempo o no indican qué prueba los elimina.</numerusform>
        </translation>
    </message>
    <message>
        <source>They join the history; the latest results stay those that Faultline measured.</source>
        <translation>Se añaden al historial; los últimos resultados siguen siendo los que midió Faultline.</translation>
    </message>
    <message>
        <source>Box plots</source>
        <translation>Diagramas de caja</translation>
    </message>
    <message>
        <source>Export the Chart…</source>
        <translation>Exportar el gráfico…</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;CSV table (*.csv)</source>
        <translation>Imagen PNG (*.png);;Dibujo SVG (*.svg);;Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Fault detection curves</source>
        <translation>Curvas de detección de faltas</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>presupuesto</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Tiempo empleado</translation>
    </message>
    <message>
        <source>Faults found, by severity</source>
        <translation>Faltas halladas, por gravedad</translation>
    </message>
    <message numerus="yes">
        <source>Middle 90% of %n random order(s)</source>
        <translation>
            <numerusform>90% central de %n orden aleatorio</numerusform>
            <numerusform>90% central de %n órdenes aleatorios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n test(s)</source>
        <translation>
            <numerusform>Tras %n prueba</numerusform>
            <numerusform>Tras %n pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>Requirements by probability and impact</source>
        <translation>Requisitos por probabilidad e impacto</translation>
    </message>
    <message>
        <source>Curves appear once the release being judged has defects.</source>
        <translation>Las curvas aparecen cuando la entrega evaluada tiene defectos.</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Progreso de la ejecución</translation>
    </message>
    <message>
        <source>Failures found</source>
        <translation>Fallos hallados</translation>
    </message>
    <message>
        <source>Blocks covered, %</source>
        <translation>Bloques cubiertos, %</translation>
    </message>
    <message>
        <source>Map of the program</source>
        <translation>Mapa del programa</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Band of random orders</source>
        <translation>Banda de órdenes aleatorios</translation>
    </message>
    <message>
        <source>Whole suite</source>
        <translation>Toda la batería</translation>
    </message>
    <message>
        <source>Selected tests</source>
        <translation>Pruebas seleccionadas</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registradas</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Tests (APFD)</source>
        <translation>Pruebas (APFD)</translation>
    </message>
    <message>
        <source>Time (APFDc)</source>
        <translation>Tiempo (APFDc)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Peso de %1</translation>
    </message>
    <message>
        <source>At the left end it is left out; the middle is the default</source>
        <translation>En el extremo izquierdo se excluye; el centro es el valor predeterminado</translation>
    </message>
    <message>
        <source> tests</source>
        <translation> pruebas</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Change the Comparison</source>
        <translation>Cambiar la comparación</translation>
    </message>
    <message>
        <source>How much does the customer care? 1: would not miss it; 10: would leave without it.</source>
        <translation>¿Cuánto le importa al cliente? 1: no lo echaría de menos; 10: se iría si faltara.</translation>
    </message>
    <message>
        <source>How often has it changed? 1: never; 10: in every release.</source>
        <translation>¿Con qué frecuencia ha cambiado? 1: nunca; 10: en cada entrega.</translation>
    </message>
    <message>
        <source>How hard is it to implement? 1: routine; 10: the hardest part of the product.</source>
        <translation>¿Cuánto cuesta implementarlo? 1: es rutinario; 10: es lo más difícil del producto.</translation>
    </message>
    <message>
        <source>How often has it failed? 1: never; 10: more than any other.</source>
        <translation>¿Con qué frecuencia ha fallado? 1: nunca; 10: más que ningún otro.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>sin responder</translation>
    </message>
    <message>
        <source>Answer a Question</source>
        <translation>Responder a una pregunta</translation>
    </message>
    <message>
        <source>Move a Weight</source>
        <translation>Ajustar un peso</translation>
    </message>
    <message>
        <source>Choose one or more requirements</source>
        <translation>Elija uno o más requisitos</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requisito</numerusform>
            <numerusform>%n requisitos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by count</source>
        <translation>%1 por recuento</translation>
    </message>
    <message>
        <source>Unchanged; %1 covered</source>
        <translation>Sin cambios; %1 cubierto</translation>
    </message>
    <message numerus="yes">
        <source>No test runs %n changed block(s)</source>
        <translation>
            <numerusform>Ninguna prueba ejecuta %n bloque cambiado</numerusform>
            <numerusform>Ninguna prueba ejecuta %n bloques cambiados</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed and tested</source>
        <translation>Cambiado y probado</translation>
    </message>
    <message>
        <source>untested change</source>
        <translation>cambio sin probar</translation>
    </message>
    <message>
        <source>tested change</source>
        <translation>cambio probado</translation>
    </message>
    <message>
        <source>Clear Column</source>
        <translation>Vaciar columna</translation>
    </message>
    <message>
        <source>Clear the marks of the current column, and remove it if you added it</source>
        <translation>Borrar las marcas de la columna actual, y quitarla si la añadió usted</translation>
    </message>
    <message>
        <source>Change a Mark</source>
        <translation>Cambiar una marca</translation>
    </message>
    <message>
        <source>Add a Column</source>
        <translation>Añadir una columna</translation>
    </message>
    <message>
        <source>Clear a Column</source>
        <translation>Vaciar una columna</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Severities</source>
        <translation>Gravedades</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Importar una tabla</translation>
    </message>
    <message>
        <source>The table holds</source>
        <translation>La tabla contiene</translation>
    </message>
    <message>
        <source>Which end is worst?</source>
        <translation>¿Qué extremo es el peor?</translation>
    </message>
    <message>
        <source>The largest number is worst</source>
        <translation>El número mayor es el peor</translation>
    </message>
    <message>
        <source>The smallest number is worst</source>
        <translation>El número menor es el peor</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>En la tabla</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) to import. Rows that the project already has are updated, and answers are kept.</source>
        <translation>
            <numerusform>%n fila por importar. Las filas que el proyecto ya tiene se actualizan, y las respuestas se conservan.</numerusform>
            <numerusform>%n filas por importar. Las filas que el proyecto ya tiene se actualizan, y las respuestas se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;assed</source>
        <translation>&amp;Superada</translation>
    </message>
    <message>
        <source>Fai&amp;led</source>
        <translation>Fa&amp;llida</translation>
    </message>
    <message>
        <source>&amp;Blocked</source>
        <translation>&amp;Bloqueada</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Start a New Run</source>
        <translation>Iniciar nueva ejecución</translation>
    </message>
    <message numerus="yes">
        <source>Run %1: %n test(s) marked, %2 of the risk left</source>
        <translation>
            <numerusform>Ejecución %1: %n prueba marcada, queda el %2 del riesgo</numerusform>
            <numerusform>Ejecución %1: %n pruebas marcadas, queda el %2 del riesgo</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan&apos;s tests come first, in running order</source>
        <translation>Las pruebas del plan van primero, en orden de ejecución</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Defecto</translation>
    </message>
    <message>
        <source>Mark a Result</source>
        <translation>Marcar un resultado</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservadas</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartadas</translation>
    </message>
    <message>
        <source>What to make small</source>
        <translation>Qué minimizar</translation>
    </message>
    <message>
        <source>Fewest tests</source>
        <translation>Menos pruebas</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>Menos tiempo</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Cuota</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Presupuesto de tiempo</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Choose the Release</source>
        <translation>Elegir la entrega</translation>
    </message>
    <message>
        <source>Risk learns from the defects of earlier releases, and is scored on this one&apos;s</source>
        <translation>El riesgo aprende de los defectos de entregas anteriores y se puntúa con los de esta</translation>
    </message>
    <message>
        <source>Quota or budget</source>
        <translation>Cuota o presupuesto</translation>
    </message>
    <message>
        <source>for release</source>
        <translation>para la entrega</translation>
    </message>
    <message>
        <source>Change the Limit</source>
        <translation>Cambiar el límite</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>sin nombre</translation>
    </message>
    <message>
        <source>%1 (next)</source>
        <translation>%1 (siguiente)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Take Suggestions</source>
        <translation>Aceptar sugerencias</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Answer the open questions from the complexity and change of the covered code</source>
        <translation>Responder a las preguntas pendientes según la complejidad y los cambios del código cubierto</translation>
    </message>
    <message>
        <source>Enter in the test list comes here. Keys 1 to 5 answer and move on; 0 clears.</source>
        <translation>Intro en la lista de pruebas lleva aquí. Las teclas 1 a 5 responden y avanzan; 0 borra.</translation>
    </message>
    <message>
        <source>Choose one or more tests</source>
        <translation>Elija una o más pruebas</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>varias</translation>
    </message>
    <message>
        <source>%1 suggested</source>
        <translation>sugerida: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Cost to</source>
        <translation>Coste para</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Write a Note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>suggested from the code</source>
        <translation>sugerida a partir del código</translation>
    </message>
    <message>
        <source>Click a Path</source>
        <translation>Marcar un camino</translation>
    </message>
    <message>
        <source>Block mapping</source>
        <translation>Correspondencia de bloques</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>A Test for Each Basis Path</source>
        <translation>Una prueba por camino básico</translation>
    </message>
    <message>
        <source>Remove the Test</source>
        <translation>Quitar la prueba</translation>
    </message>
    <message>
        <source>Type a function. In Java, put it in a class.</source>
        <translation>Escriba una función. En Java, póngala en una clase.</translation>
    </message>
    <message>
        <source>Click the old graph&apos;s blocks, from the first to the last: %1</source>
        <translation>Haga clic en los bloques del grafo antiguo, del primero al último: %1</translation>
    </message>
    <message>
        <source>Make tests to see which of them the change selects</source>
        <translation>Cree pruebas para ver cuáles selecciona el cambio</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>What should the tests be about?</source>
        <translation>¿De qué deben tratar las pruebas?</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n coincidencia</numerusform>
            <numerusform>%n coincidencias</numerusform>
        </translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation>Relevante</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Configurar %1</translation>
    </message>
    <message>
        <source>&amp;Save and Run</source>
        <translation>&amp;Guardar y ejecutar</translation>
    </message>
    <message>
        <source>How is this project built and tested?</source>
        <translation>¿Cómo se compila y se prueba este proyecto?</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Ejecutor</translation>
    </message>
    <message>
        <source>CTest, with any GoogleTest, Catch2 or Qt Test</source>
        <translation>CTest, con GoogleTest, Catch2 o Qt Test si los hay</translation>
    </message>
    <message>
        <source>Plain commands</source>
        <translation>Comandos simples</translation>
    </message>
    <message>
        <source>&amp;Runner</source>
        <translation>&amp;Ejecutor</translation>
    </message>
    <message>
        <source>CMake &amp;options</source>
        <translation>&amp;Opciones de CMake</translation>
    </message>
    <message>
        <source>&amp;Build command</source>
        <translation>Comando de co&amp;mpilación</translation>
    </message>
    <message>
        <source>A command on each line. A test passes if its command succeeds.</source>
        <translation>Un comando por línea. Una prueba se supera si su comando termina con éxito.</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Pruebas</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>&amp;Python</translation>
    </message>
    <message>
        <source>The project&apos;s environment, or the first with pytest</source>
        <translation>El entorno del proyecto, o el primero con pytest</translation>
    </message>
    <message>
        <source>pytest &amp;options</source>
        <translation>&amp;Opciones de pytest</translation>
    </message>
    <message>
        <source>Build tool</source>
        <translation>Herramienta de compilación</translation>
    </message>
    <message>
        <source>Build &amp;tool</source>
        <translation>&amp;Herramienta de compilación</translation>
    </message>
    <message>
        <source>Its &amp;options</source>
        <translation>Sus &amp;opciones</translation>
    </message>
    <message>
        <source>&amp;Class path</source>
        <translation>&amp;Ruta de clases</translation>
    </message>
    <message>
        <source>Further jars, with colons between them</source>
        <translation>Otros archivos jar, separados por dos puntos</translation>
    </message>
    <message>
        <source>Run these commands?</source>
        <translation>¿Ejecutar estos comandos?</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Faultline will run these in a copy of the project:</source>
        <translation>Faultline los ejecutará en una copia del proyecto:</translation>
    </message>
    <message>
        <source>It will save this as faultline.toml, and change no file of yours:</source>
        <translation>Guardará esto como faultline.toml y no cambiará ningún archivo suyo:</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Ordenar: %1</translation>
    </message>
    <message>
        <source>Minimize: %1</source>
        <translation>Minimizar: %1</translation>
    </message>
    <message>
        <source>Choosing scenarios</source>
        <translation>Elegir escenarios</translation>
    </message>
    <message>
        <source>Finding leaders</source>
        <translation>Hallar líderes</translation>
    </message>
    <message>
        <source>The edge walk</source>
        <translation>El recorrido de aristas</translation>
    </message>
    <message>
        <source>Try your own order</source>
        <translation>Pruebe su propio orden</translation>
    </message>
    <message>
        <source>Names of tests, then Enter</source>
        <translation>Nombres de pruebas, luego Intro</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Type two versions of a function on the scratch pad.</source>
        <translation>Escriba dos versiones de una función en el borrador.</translation>
    </message>
    <message>
        <source>Open a lesson on the Start page, or make a grid with File, New Grid.</source>
        <translation>Abra una lección en la página Inicio, o cree una matriz con Archivo, Nueva matriz.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the technique gave it when it was picked</source>
        <translation>El valor que le dio la técnica al elegirla</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>Its marks in the columns that are not covered yet</source>
        <translation>Sus marcas en las columnas aún no cubiertas</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>difiere</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>A score for</source>
        <translation>Una puntuación por</translation>
    </message>
    <message>
        <source>each seed</source>
        <translation>cada semilla</translation>
    </message>
    <message>
        <source>each fault</source>
        <translation>cada falta</translation>
    </message>
    <message>
        <source>each past run, from earlier runs alone</source>
        <translation>cada ejecución pasada, solo a partir de las anteriores</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Each seed shuffles the list of tests, which decides ties</source>
        <translation>Cada semilla baraja la lista de pruebas, lo que decide los empates</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>For the mean, by the bootstrap</source>
        <translation>Para la media, por bootstrap</translation>
    </message>
    <message>
        <source>Wilcoxon&apos;s signed-rank test against the leader, allowing for the number of orders. Under 0.05, the difference is more than chance</source>
        <translation>Prueba de rangos con signo de Wilcoxon frente al líder, corregida por el número de órdenes. Por debajo de 0,05, la diferencia no se explica por el azar</translation>
    </message>
    <message>
        <source>The chance that a score of the leader is above one of this order; 0.5 is no difference</source>
        <translation>La probabilidad de que una puntuación del líder supere una de este orden; 0,5 indica que no hay diferencia</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>prueba %1</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>En promedio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Buscar en %1</translation>
    </message>
    <message>
        <source>Compare two versions</source>
        <translation>Comparar dos versiones</translation>
    </message>
    <message>
        <source>A file, a folder or a git revision</source>
        <translation>Un archivo, una carpeta o una revisión de git</translation>
    </message>
    <message>
        <source>Needed only for git revisions</source>
        <translation>Solo hace falta para revisiones de git</translation>
    </message>
    <message>
        <source>Old version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Versión nueva</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repositorio</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>One name a line:</source>
        <translation>Un nombre por línea:</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Alejar (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show all (0)</source>
        <translation>Mostrar todo (0)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation>Guardar como SVG o PNG</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Exportar el grafo</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PNG picture (*.png)</source>
        <translation>Dibujo SVG (*.svg);;Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation>Grafo de dependencias</translation>
    </message>
    <message>
        <source>Select tests in the list to bring them here, then drag from one to another.</source>
        <translation>Seleccione pruebas en la lista para traerlas aquí y luego arrastre de una a otra.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Organizando el grafo</translation>
    </message>
    <message>
        <source>not parsed</source>
        <translation>sin analizar</translation>
    </message>
    <message>
        <source>Control-flow graph</source>
        <translation>Grafo de flujo de control</translation>
    </message>
    <message>
        <source>perhaps</source>
        <translation>quizá</translation>
    </message>
    <message>
        <source>Files and functions</source>
        <translation>Archivos y funciones</translation>
    </message>
    <message>
        <source>Stmts</source>
        <translation>Sent.</translation>
    </message>
    <message>
        <source>Branches covered</source>
        <translation>Ramas cubiertas</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message numerus="yes">
        <source>Killed by %n test(s).</source>
        <translation>
            <numerusform>Eliminado por %n prueba.</numerusform>
            <numerusform>Eliminado por %n pruebas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %n test(s) run past the time limit.</source>
        <translation>
            <numerusform>Hizo que %n prueba excediera el límite de tiempo.</numerusform>
            <numerusform>Hizo que %n pruebas excedieran el límite de tiempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests run this code, and none notices the change. Unless it changes nothing, a test or an assertion is missing.</source>
        <translation>Hay pruebas que ejecutan este código, y ninguna nota el cambio. Salvo que no cambie nada, falta una prueba o una aserción.</translation>
    </message>
    <message>
        <source>No passing test runs this code.</source>
        <translation>Ninguna prueba superada ejecuta este código.</translation>
    </message>
    <message>
        <source>It does not compile, so it counts for nothing.</source>
        <translation>No compila, así que no cuenta.</translation>
    </message>
    <message>
        <source>%1 survived</source>
        <translation>supervivientes: %1</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>eliminados: %1</translation>
    </message>
    <message>
        <source>By risk</source>
        <translation>Por riesgo</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>The tests that you tick under “By hand”</source>
        <translation>Las pruebas que marque en «A mano»</translation>
    </message>
    <message>
        <source>Change a Question</source>
        <translation>Cambiar una pregunta</translation>
    </message>
    <message>
        <source>Ticked for the vendor&apos;s cost, and clear for the customer&apos;s</source>
        <translation>Marcada para el coste del proveedor, y sin marcar para el del cliente</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>New exposure</source>
        <translation>Exposición nueva</translation>
    </message>
    <message>
        <source>Of its tests that no earlier round has run</source>
        <translation>De sus pruebas que ninguna ronda anterior ha ejecutado</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Cabe</translation>
    </message>
    <message>
        <source>Change a Scenario</source>
        <translation>Cambiar un escenario</translation>
    </message>
    <message>
        <source>Show skipped tests too</source>
        <translation>Mostrar también las pruebas omitidas</translation>
    </message>
    <message>
        <source>List unchanged functions too</source>
        <translation>Listar también las funciones sin cambios</translation>
    </message>
    <message>
        <source>Back to the Working Tree</source>
        <translation>Volver al árbol de trabajo</translation>
    </message>
    <message>
        <source>Mapping and tests</source>
        <translation>Correspondencia y pruebas</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Buscando cambios…</translation>
    </message>
    <message>
        <source>The two versions could not be compared.</source>
        <translation>No se pudieron comparar las dos versiones.</translation>
    </message>
    <message>
        <source>There is no baseline yet. Collect one, then edit the code and come back here.</source>
        <translation>Aún no hay línea base. Recopile una, edite el código y vuelva aquí.</translation>
    </message>
    <message>
        <source>Open a project, or choose two versions of a program.</source>
        <translation>Abra un proyecto o elija dos versiones de un programa.</translation>
    </message>
    <message numerus="yes">
        <source>%n function(s) changed</source>
        <translation>
            <numerusform>%n función cambiada</numerusform>
            <numerusform>%n funciones cambiadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Outside functions: %1.</source>
        <translation>Fuera de las funciones: %1.</translation>
    </message>
    <message>
        <source>Run also asks the runner for new tests, and for those that fail to load.</source>
        <translation>Ejecutar también pide al ejecutor las pruebas nuevas y las que no se pueden cargar.</translation>
    </message>
    <message>
        <source>Untested changes: %1</source>
        <translation>Cambios sin probar: %1</translation>
    </message>
    <message>
        <source>No function has changed.</source>
        <translation>Ninguna función ha cambiado.</translation>
    </message>
    <message>
        <source>The function is new.</source>
        <translation>La función es nueva.</translation>
    </message>
    <message>
        <source>The function is gone.</source>
        <translation>La función ya no existe.</translation>
    </message>
    <message>
        <source>Tests that ran the old block</source>
        <translation>Pruebas que ejecutaron el bloque anterior</translation>
    </message>
    <message>
        <source>Selecting tests takes coverage. Open the project and collect it.</source>
        <translation>Para seleccionar pruebas hace falta cobertura. Abra el proyecto y recopílela.</translation>
    </message>
    <message>
        <source>By slice (not safe)</source>
        <translation>Por rebanada (no seguro)</translation>
    </message>
    <message>
        <source>For comparison: the narrowest slice of the test that holds a changed statement</source>
        <translation>Para comparar: la rebanada más estrecha de la prueba que contiene una sentencia cambiada</translation>
    </message>
    <message>
        <source>%1 leads with an APFD of %2, on %3</source>
        <translation>%1 lidera con un APFD de %2, en %3</translation>
    </message>
    <message>
        <source>%1 leads with an APFDc of %2, on %3</source>
        <translation>%1 lidera con un APFDc de %2, en %3</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard Your Order</source>
        <translation>Descartar su orden</translation>
    </message>
    <message>
        <source>Drag a test, or press Alt with an arrow key, to try an order of your own.</source>
        <translation>Arrastre una prueba, o pulse Alt con una tecla de flecha, para probar un orden propio.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Move the Budget</source>
        <translation>Ajustar el presupuesto</translation>
    </message>
    <message>
        <source>There are no tests to put in order yet.</source>
        <translation>Aún no hay pruebas que ordenar.</translation>
    </message>
    <message>
        <source>No test is selected, so there is nothing to put in order.</source>
        <translation>No hay ninguna prueba seleccionada, así que no hay nada que ordenar.</translation>
    </message>
    <message>
        <source>Curves show how soon an order reveals faults, and there are none here. You can also mark them by hand on the Tests page.</source>
        <translation>Las curvas muestran con qué rapidez un orden revela faltas, y aquí no hay ninguna. También puede marcarlas a mano en la página Pruebas.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Average percentage of faults detected: the area under the curve, by tests run</source>
        <translation>Porcentaje medio de faltas detectadas: el área bajo la curva, por pruebas ejecutadas</translation>
    </message>
    <message>
        <source>The same by time, with faults weighed by severity</source>
        <translation>Lo mismo por tiempo, con las faltas ponderadas por gravedad</translation>
    </message>
    <message>
        <source>The area within the budget, where a missed fault counts against the order</source>
        <translation>El área dentro del presupuesto, donde una falta no detectada penaliza el orden</translation>
    </message>
    <message>
        <source>Found in budget</source>
        <translation>Halladas en presupuesto</translation>
    </message>
    <message>
        <source>Faults that this test is the first to reveal</source>
        <translation>Faltas que esta prueba es la primera en revelar</translation>
    </message>
    <message>
        <source>Move a Test</source>
        <translation>Mover una prueba</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Suggested by requirements</source>
        <translation>Sugeridas por los requisitos</translation>
    </message>
    <message>
        <source>Drag from a test to one that needs it. Hold Shift for a closed dependency, drawn thick: the second runs immediately after the first.</source>
        <translation>Arrastre de una prueba a otra que la necesite. Mantenga Mayús para una dependencia cerrada, de trazo grueso: la segunda se ejecuta justo después de la primera.</translation>
    </message>
    <message>
        <source>There are no tests to link yet.</source>
        <translation>Aún no hay pruebas que enlazar.</translation>
    </message>
    <message>
        <source>Dependencies: %1. Every order and selection honours them.</source>
        <translation>Dependencias: %1. Todos los órdenes y selecciones las respetan.</translation>
    </message>
    <message>
        <source>Change Dependencies</source>
        <translation>Cambiar dependencias</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Depende de</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>May depend on</source>
        <translation>Puede depender de</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Remove Dependencies</source>
        <translation>Quitar dependencias</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Tests that kill it</source>
        <translation>Pruebas que lo eliminan</translation>
    </message>
    <message>
        <source>Fault-exposing potential</source>
        <translation>Potencial de exposición de faltas</translation>
    </message>
    <message>
        <source>The share of a statement&apos;s mutants that a test kills. Pairs with none are left out.</source>
        <translation>La proporción de mutantes de una sentencia que elimina una prueba. Se omiten los pares sin ninguno.</translation>
    </message>
    <message>
        <source>all files</source>
        <translation>todos los archivos</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Archivos o carpetas</translation>
    </message>
    <message>
        <source>Files or folders, with commas between them</source>
        <translation>Archivos o carpetas, separados por comas</translation>
    </message>
    <message>
        <source>Changed code only</source>
        <translation>Solo código cambiado</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>A mutant is a small fault, made on purpose in a copy of the code. One that survives shows a missing test, and the others give orders something to be scored against.</source>
        <translation>Un mutante es una pequeña falta introducida a propósito en una copia del código. El que sobrevive indica que falta una prueba, y los demás sirven para puntuar los órdenes.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Lo eliminan</translation>
    </message>
    <message>
        <source>This project has no tests yet.</source>
        <translation>Este proyecto aún no tiene pruebas.</translation>
    </message>
    <message>
        <source>Open a project to see its tests.</source>
        <translation>Abra un proyecto para ver sus pruebas.</translation>
    </message>
    <message>
        <source>No changed code is known to be untested.</source>
        <translation>No consta código modificado sin probar.</translation>
    </message>
    <message>
        <source>Answer the questions on the Risk page to see them.</source>
        <translation>Responda a las preguntas de la página Riesgo para verlos.</translation>
    </message>
    <message>
        <source>A trend takes two runs or more.</source>
        <translation>Una tendencia requiere al menos dos ejecuciones.</translation>
    </message>
    <message>
        <source>They cover</source>
        <translation>Cubren</translation>
    </message>
    <message>
        <source>Basis paths</source>
        <translation>Caminos básicos</translation>
    </message>
    <message>
        <source>Tests of the block</source>
        <translation>Pruebas del bloque</translation>
    </message>
    <message>
        <source>Show the coverage of</source>
        <translation>Mostrar la cobertura de</translation>
    </message>
    <message>
        <source>List only the functions that the chosen test can reach in the static call graph</source>
        <translation>Listar solo las funciones que la prueba elegida puede alcanzar en el grafo de llamadas estático</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Rebanadas</translation>
    </message>
    <message>
        <source>For the chosen test. Dynamic: its output depends on the statement. Relevant: the statement could have changed its output. Executed: neither</source>
        <translation>Para la prueba elegida. Dinámica: su salida depende de la sentencia. Relevante: la sentencia podría haber cambiado su salida. Ejecutada: ninguna de las dos</translation>
    </message>
    <message>
        <source>Search files and functions</source>
        <translation>Buscar archivos y funciones</translation>
    </message>
    <message>
        <source>Reading the program…</source>
        <translation>Leyendo el programa…</translation>
    </message>
    <message>
        <source>This project has no C, C++, Java or Python functions.</source>
        <translation>Este proyecto no tiene funciones de C, C++, Java ni Python.</translation>
    </message>
    <message>
        <source>Open a folder to see its functions and their graphs.</source>
        <translation>Abra una carpeta para ver sus funciones y sus grafos.</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>Todas las pruebas</translation>
    </message>
    <message>
        <source>What it can reach</source>
        <translation>Lo que puede alcanzar</translation>
    </message>
    <message numerus="yes">
        <source>What it can reach: %n function(s)</source>
        <translation>
            <numerusform>Lo que puede alcanzar: %n función</numerusform>
            <numerusform>Lo que puede alcanzar: %n funciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Tests that enter the function</source>
        <translation>Pruebas que entran en la función</translation>
    </message>
    <message>
        <source>Tests that run block %1</source>
        <translation>Pruebas que ejecutan el bloque %1</translation>
    </message>
    <message>
        <source>There is no coverage yet.</source>
        <translation>Aún no hay cobertura.</translation>
    </message>
    <message>
        <source>The build did not compile this function.</source>
        <translation>La compilación no incluyó esta función.</translation>
    </message>
    <message>
        <source>%1 (perhaps)</source>
        <translation>%1 (quizá)</translation>
    </message>
    <message>
        <source>No test runs this code.</source>
        <translation>Ninguna prueba ejecuta este código.</translation>
    </message>
    <message>
        <source>Add Requirements…</source>
        <translation>Añadir requisitos…</translation>
    </message>
    <message>
        <source>Traceability</source>
        <translation>Trazabilidad</translation>
    </message>
    <message>
        <source>Tests by priority</source>
        <translation>Pruebas por prioridad</translation>
    </message>
    <message>
        <source>Add Requirements</source>
        <translation>Añadir requisitos</translation>
    </message>
    <message>
        <source>There are no requirements yet. With them, tests can be ordered by the value of what they check.</source>
        <translation>Aún no hay requisitos. Con ellos, las pruebas se pueden ordenar por el valor de lo que comprueban.</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s), %1 left to answer</source>
        <translation>
            <numerusform>%n requisito, %1 por responder</numerusform>
            <numerusform>%n requisitos, %1 por responder</numerusform>
        </translation>
    </message>
    <message>
        <source>No test checks: %1</source>
        <translation>Ninguna prueba comprueba: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Prioritization factor value: the weighted mean of the four factors</source>
        <translation>Valor de los factores de priorización: la media ponderada de los cuatro factores</translation>
    </message>
    <message>
        <source>Its share of the severity found in the release being judged</source>
        <translation>Su parte de la gravedad hallada en la entrega evaluada</translation>
    </message>
    <message>
        <source>Prob.</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Probability times impact, each from 1 to 10</source>
        <translation>Probabilidad por impacto, cada uno de 1 a 10</translation>
    </message>
    <message>
        <source>Map a Test</source>
        <translation>Asociar una prueba</translation>
    </message>
    <message>
        <source>Remove Requirements</source>
        <translation>Quitar requisitos</translation>
    </message>
    <message>
        <source>Scenario rounds</source>
        <translation>Rondas de escenarios</translation>
    </message>
    <message>
        <source>Selections</source>
        <translation>Selecciones</translation>
    </message>
    <message>
        <source>Questionnaire</source>
        <translation>Cuestionario</translation>
    </message>
    <message>
        <source>Requirements by probability, upward, and impact, across. Select cells to list only their tests.</source>
        <translation>Requisitos por probabilidad, en vertical, e impacto, en horizontal. Seleccione celdas para listar solo sus pruebas.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>Editar preguntas</translation>
    </message>
    <message>
        <source>Add Scenarios</source>
        <translation>Añadir escenarios</translation>
    </message>
    <message>
        <source>Remove a Scenario</source>
        <translation>Quitar un escenario</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Add defects that the chosen tests revealed</source>
        <translation>Añadir defectos que revelaron las pruebas elegidas</translation>
    </message>
    <message>
        <source>Add Defects</source>
        <translation>Añadir defectos</translation>
    </message>
    <message>
        <source>Remove Defects</source>
        <translation>Quitar defectos</translation>
    </message>
    <message>
        <source>Add to Chosen Tests…</source>
        <translation>Añadir a las pruebas elegidas…</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Añadir una pregunta</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Nueva pregunta</translation>
    </message>
    <message>
        <source>Very low</source>
        <translation>Muy bajo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Very high</source>
        <translation>Muy alto</translation>
    </message>
    <message>
        <source>Remove a Question</source>
        <translation>Quitar una pregunta</translation>
    </message>
    <message>
        <source>Answers stay for as long as their question and their choice do.</source>
        <translation>Las respuestas se conservan mientras existan su pregunta y su opción.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Risk is assessed test by test. Bring a spreadsheet of tests to start.</source>
        <translation>El riesgo se evalúa prueba a prueba. Aporte una hoja de cálculo de pruebas para empezar.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecutar</translation>
    </message>
    <message>
        <source>Probability times cost</source>
        <translation>Probabilidad por coste</translation>
    </message>
    <message>
        <source>The mean of the customer&apos;s and the vendor&apos;s cost, from 1 to 5</source>
        <translation>La media del coste del cliente y del proveedor, de 1 a 5</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Severity probability, from 1 to 5, by the defects of earlier releases</source>
        <translation>Probabilidad de gravedad, de 1 a 5, según los defectos de entregas anteriores</translation>
    </message>
    <message>
        <source>Pick a Test</source>
        <translation>Elegir una prueba</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Ejecuciones anteriores</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>The log of a run appears here while it runs.</source>
        <translation>El registro de una ejecución aparece aquí mientras está en curso.</translation>
    </message>
    <message>
        <source>Choose a test to see why it ran, and what it said.</source>
        <translation>Elija una prueba para ver por qué se ejecutó y cuál fue su salida.</translation>
    </message>
    <message>
        <source>Show Its Changes</source>
        <translation>Mostrar sus cambios</translation>
    </message>
    <message>
        <source>A time, such as 90s or 5m</source>
        <translation>Un tiempo, como 90s o 5m</translation>
    </message>
    <message>
        <source>Stop at the first failure</source>
        <translation>Detener en el primer fallo</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Tests at once</source>
        <translation>Pruebas a la vez</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ejecutadas</translation>
    </message>
    <message>
        <source>No test has run yet.</source>
        <translation>Aún no se ha ejecutado ninguna prueba.</translation>
    </message>
    <message>
        <source>Open a project to run its tests.</source>
        <translation>Abra un proyecto para ejecutar sus pruebas.</translation>
    </message>
    <message>
        <source>Building and listing the tests…</source>
        <translation>Compilando y listando las pruebas…</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done, %3 failed</source>
        <translation>Ejecutando: %1 de %2 terminadas, %3 con fallo</translation>
    </message>
    <message>
        <source>No run has been completed</source>
        <translation>No se ha completado ninguna ejecución</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ejecución %1: %2</translation>
    </message>
    <message>
        <source>no test was affected</source>
        <translation>ninguna prueba se vio afectada</translation>
    </message>
    <message>
        <source>owed</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>Open a project or folder</source>
        <translation>Abrir un proyecto o carpeta</translation>
    </message>
    <message>
        <source>See its graphs, collect coverage, and find the tests that a change affects.</source>
        <translation>Vea sus grafos, recopile la cobertura y encuentre las pruebas a las que afecta un cambio.</translation>
    </message>
    <message>
        <source>Map the blocks of two files, folders or git revisions. Nothing is built.</source>
        <translation>Empareje los bloques de dos archivos, carpetas o revisiones de git. No se compila nada.</translation>
    </message>
    <message>
        <source>Import a spreadsheet of tests</source>
        <translation>Importar una hoja de cálculo de pruebas</translation>
    </message>
    <message>
        <source>Plan manual tests by risk and requirements. No source code is needed.</source>
        <translation>Planifique pruebas manuales por riesgo y requisitos. No hace falta código fuente.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>The code changed. Which tests must run, and in what order?</source>
        <translation>El código cambió. ¿Qué pruebas hay que ejecutar, y en qué orden?</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message numerus="yes">
        <source>%n failing</source>
        <translation>
            <numerusform>%n fallida</numerusform>
            <numerusform>%n fallidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>Add Tests…</source>
        <translation>Añadir pruebas…</translation>
    </message>
    <message>
        <source>Add Faults…</source>
        <translation>Añadir faltas…</translation>
    </message>
    <message>
        <source>There are no faults yet. Orders are scored by how soon they reveal them.</source>
        <translation>Aún no hay faltas. Los órdenes se puntúan por la rapidez con que las revelan.</translation>
    </message>
    <message>
        <source>Add Elements…</source>
        <translation>Añadir elementos…</translation>
    </message>
    <message>
        <source>This coverage was measured, and selection relies on it, so it cannot be edited.</source>
        <translation>Esta cobertura se midió y la selección depende de ella, así que no se puede editar.</translation>
    </message>
    <message>
        <source>Failure message</source>
        <translation>Mensaje de fallo</translation>
    </message>
    <message>
        <source>Run by hand</source>
        <translation>Ejecución manual</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Retestable tests run changed code; reusable ones do not</source>
        <translation>Las pruebas afectadas ejecutan código cambiado; las no afectadas, no</translation>
    </message>
    <message>
        <source>Obsolete</source>
        <translation>Obsoleta</translation>
    </message>
    <message>
        <source>Mark as Obsolete</source>
        <translation>Marcar como obsoleta</translation>
    </message>
    <message>
        <source>An obsolete test is never selected or ordered</source>
        <translation>Una prueba obsoleta nunca se selecciona ni se ordena</translation>
    </message>
    <message>
        <source>Change a Severity</source>
        <translation>Cambiar una gravedad</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>A larger number is worse. It weighs the fault in APFDc.</source>
        <translation>Un número mayor es peor. Pondera la falta en APFDc.</translation>
    </message>
    <message>
        <source>Add Tests</source>
        <translation>Añadir pruebas</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.xlsx *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a Shared Cop&amp;y…</source>
        <translation>Abrir una c&amp;opia compartida…</translation>
    </message>
    <message>
        <source>Shared copy (*.faultline)</source>
        <translation>Copia compartida (*.faultline)</translation>
    </message>
    <message>
        <source>&amp;New Grid…</source>
        <translation>&amp;Nueva matriz…</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>In&amp;forme…</translation>
    </message>
    <message>
        <source>&amp;Share a Copy…</source>
        <translation>Co&amp;mpartir una copia…</translation>
    </message>
    <message>
        <source>Save as a &amp;Lesson…</source>
        <translation>Guardar como &amp;lección…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Versions…</source>
        <translation>Comparar &amp;dos versiones…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save the project as a new folder</source>
        <translation>Guardar el proyecto como una carpeta nueva</translation>
    </message>
    <message>
        <source>Ru&amp;n</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Run the tests that the change affects, and move the baseline on</source>
        <translation>Ejecutar las pruebas a las que afecta el cambio y avanzar la línea base</translation>
    </message>
    <message>
        <source>Run Only These</source>
        <translation>Ejecutar solo estas</translation>
    </message>
    <message>
        <source>&amp;Collect</source>
        <translation>&amp;Recopilar</translation>
    </message>
    <message>
        <source>Build, run every test, and make the working tree the baseline</source>
        <translation>Compilar, ejecutar todas las pruebas y convertir el árbol de trabajo en la línea base</translation>
    </message>
    <message>
        <source>Collect with &amp;Faulty Versions…</source>
        <translation>Recopilar con versiones con &amp;faltas…</translation>
    </message>
    <message>
        <source>Make Faults by &amp;Mutation</source>
        <translation>Generar faltas por &amp;mutación</translation>
    </message>
    <message>
        <source>You can stop at any time, and go on later. The Mutants page sets the scope</source>
        <translation>Puede detenerlo en cualquier momento y continuar más tarde. La página Mutantes define el alcance</translation>
    </message>
    <message>
        <source>Trace &amp;Slices</source>
        <translation>&amp;Trazar rebanadas</translation>
    </message>
    <message>
        <source>Build with Clang, run every test, and follow what reaches its output</source>
        <translation>Compilar con Clang, ejecutar cada prueba y seguir lo que llega a su salida</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actuali&amp;zar</translation>
    </message>
    <message>
        <source>Look for changes in the working tree</source>
        <translation>Buscar cambios en el árbol de trabajo</translation>
    </message>
    <message>
        <source>Import Faults…</source>
        <translation>Importar faltas…</translation>
    </message>
    <message>
        <source>Import Coverage…</source>
        <translation>Importar cobertura…</translation>
    </message>
    <message>
        <source>Import Results…</source>
        <translation>Importar resultados…</translation>
    </message>
    <message>
        <source>&amp;Export Tests…</source>
        <translation>&amp;Exportar pruebas…</translation>
    </message>
    <message>
        <source>Export Coverage…</source>
        <translation>Exportar cobertura…</translation>
    </message>
    <message>
        <source>&amp;Import a Table…</source>
        <translation>&amp;Importar una tabla…</translation>
    </message>
    <message>
        <source>&amp;Paste a Table…</source>
        <translation>&amp;Pegar una tabla…</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>portapapeles</translation>
    </message>
    <message>
        <source>Export the Questionnaire…</source>
        <translation>Exportar el cuestionario…</translation>
    </message>
    <message>
        <source>Export a Run Sheet…</source>
        <translation>Exportar una hoja de ejecución…</translation>
    </message>
    <message>
        <source>Wrote %1. Once it is filled in, import it as a table.</source>
        <translation>Se escribió %1. Una vez completado, impórtelo como tabla.</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>Plan de %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Leave the example?</source>
        <translation>¿Salir del ejemplo?</translation>
    </message>
    <message>
        <source>Your edits to this example will be lost. To keep them, cancel and choose Save As.</source>
        <translation>Se perderán sus cambios en este ejemplo. Para conservarlos, cancele y elija Guardar como.</translation>
    </message>
    <message>
        <source>Choose the folder that holds a folder for each faulty version</source>
        <translation>Elija la carpeta que contiene una carpeta por cada versión con faltas</translation>
    </message>
    <message>
        <source>Run this project&apos;s commands?</source>
        <translation>¿Ejecutar los comandos de este proyecto?</translation>
    </message>
    <message>
        <source>Faultline will build a copy of the project and run its tests:</source>
        <translation>Faultline compilará una copia del proyecto y ejecutará sus pruebas:</translation>
    </message>
    <message>
        <source>The time budget “%1” is not a time, such as 90s or 5m.</source>
        <translation>El presupuesto de tiempo «%1» no es un tiempo, como 90s o 5m.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Web page (*.html);;PDF (*.pdf);;Workbook (*.xlsx);;Markdown (*.md)</source>
        <translation>Página web (*.html);;PDF (*.pdf);;Libro de cálculo (*.xlsx);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save as a lesson</source>
        <translation>Guardar como lección</translation>
    </message>
    <message>
        <source>Share a copy</source>
        <translation>Compartir una copia</translation>
    </message>
    <message>
        <source>The copy has the results, the answers, and the names of files, functions and tests.</source>
        <translation>La copia contiene los resultados, las respuestas y los nombres de archivos, funciones y pruebas.</translation>
    </message>
    <message>
        <source>New grid</source>
        <translation>Nueva matriz</translation>
    </message>
    <message>
        <source>Random marks</source>
        <translation>Marcas aleatorias</translation>
    </message>
    <message>
        <source>Open a folder of code, a shared copy or an example, or drop one on the window. Opening runs nothing.</source>
        <translation>Abra una carpeta de código, una copia compartida o un ejemplo, o arrástrelos a la ventana. Al abrir no se ejecuta nada.</translation>
    </message>
    <message>
        <source>What to run, and what is left then. Move the slider to see what a smaller or larger budget covers. Report writes all this to a file.</source>
        <translation>Qué ejecutar y qué queda después. Mueva el deslizador para ver qué cubre un presupuesto menor o mayor. Informe escribe todo esto en un archivo.</translation>
    </message>
    <message>
        <source>The functions, their source and their graphs. Choose a test to see its path, or a block to see its tests. Blue blocks ran, and red ones did not.</source>
        <translation>Las funciones, su código fuente y sus grafos. Elija una prueba para ver su camino, o un bloque para ver sus pruebas. Los bloques azules se ejecutaron; los rojos, no.</translation>
    </message>
    <message>
        <source>The old and the new graph of each changed function, and the tests that the change can affect, each with its reason.</source>
        <translation>El grafo antiguo y el nuevo de cada función modificada, y las pruebas a las que puede afectar el cambio, cada una con su motivo.</translation>
    </message>
    <message>
        <source>Run takes the tests that the change affects, best first. Those that a budget leaves out are owed to the next run.</source>
        <translation>Ejecutar toma las pruebas afectadas por el cambio, las mejores primero. Las que no caben en el presupuesto quedan pendientes para la próxima ejecución.</translation>
    </message>
    <message>
        <source>Every test with its latest result. The tabs hold the grids of faults and coverage, runs by hand, search, and minimization.</source>
        <translation>Cada prueba con su último resultado. Las pestañas contienen las matrices de faltas y de cobertura, las ejecuciones manuales, la búsqueda y la minimización.</translation>
    </message>
    <message>
        <source>Small faults that are made on purpose in a copy of the code. One that survives shows a missing test or assertion.</source>
        <translation>Pequeñas faltas introducidas a propósito en una copia del código. Si una sobrevive, se necesita otra prueba o aserción.</translation>
    </message>
    <message>
        <source>Choose tests and answer the questions about what a fault would cost. Exposure is that cost times a probability, which comes from earlier defects.</source>
        <translation>Elija pruebas y responda a las preguntas sobre lo que costaría una falta. La exposición es ese coste por una probabilidad, que procede de los defectos anteriores.</translation>
    </message>
    <message>
        <source>Score each requirement on four factors, and map tests to it. Tests of valuable requirements then go first.</source>
        <translation>Puntúe cada requisito según cuatro factores y asígnele pruebas. Así, las pruebas de los requisitos valiosos van primero.</translation>
    </message>
    <message>
        <source>Drag from one test to another to say that it has to run first. Every order and selection honours that.</source>
        <translation>Arrastre de una prueba a otra para indicar que debe ejecutarse antes. Todos los órdenes y selecciones lo respetan.</translation>
    </message>
    <message>
        <source>Tick techniques to see how soon each finds the faults. APFD is the area under a curve. Statistics says whether a lead is more than chance.</source>
        <translation>Marque técnicas para ver con qué rapidez halla cada una las faltas. APFD es el área bajo una curva. Estadística indica si una ventaja es algo más que azar.</translation>
    </message>
    <message>
        <source>Play a technique a step at a time; Page Down and Page Up step too. On the scratch pad, graphs and selection follow what you type. F11 enlarges everything.</source>
        <translation>Reproduzca una técnica paso a paso, también con Av Pág y Re Pág. En el borrador, los grafos y la selección siguen lo que usted escribe. F11 lo amplía todo.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>Software libre bajo la GNU GPL, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated.</source>
        <translation>Los textos en alemán y español los ha traducido un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>System Colours</source>
        <translation>Colores del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>Pro&amp;yecto</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>This &amp;Page</source>
        <translation>Esta &amp;página</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>&amp;Acerca de Faultline</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>The old version: the baseline, or any git revision that you type</source>
        <translation>La versión anterior: la línea base, o cualquier revisión de git que escriba</translation>
    </message>
    <message>
        <source>There is no page “%1”. Choose from: %2.</source>
        <translation>No existe la página «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>This is a temporary copy. To keep your edits, choose File, Save As.</source>
        <translation>Esta es una copia temporal. Para conservar sus cambios, elija Archivo, Guardar como.</translation>
    </message>
    <message>
        <source>Edits are saved as you make them, in %1</source>
        <translation>Los cambios se guardan a medida que los hace, en %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>to the working tree</source>
        <translation>al árbol de trabajo</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Dos versiones</translation>
    </message>
    <message numerus="yes">
        <source>Sliced %n test(s).</source>
        <translation>
            <numerusform>Se calcularon las rebanadas de %n prueba.</numerusform>
            <numerusform>Se calcularon las rebanadas de %n pruebas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Java and Python have execution slices only, which need no trace.</source>
        <translation>Java y Python solo tienen rebanadas de ejecución, que no necesitan traza.</translation>
    </message>
    <message>
        <source>Your last edit is not saved. %1</source>
        <translation>Su último cambio no se ha guardado. %1</translation>
    </message>
    <message>
        <source>The tests that the change affects</source>
        <translation>Las pruebas afectadas por el cambio</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>Su propio orden</translation>
    </message>
    <message>
        <source>The fewest tests with the same coverage</source>
        <translation>El menor número de pruebas con la misma cobertura</translation>
    </message>
    <message>
        <source>JUnit XML or testwise JSON. A folder of them is one run.</source>
        <translation>XML de JUnit o testwise JSON. Una carpeta con esos archivos es una sola ejecución.</translation>
    </message>
    <message>
        <source>PIT XML, Stryker JSON, a grid or a row matrix.</source>
        <translation>XML de PIT, JSON de Stryker, una matriz o un .txt por filas.</translation>
    </message>
    <message>
        <source>LCOV with test names, coverage.py&apos;s database with contexts, testwise JSON, a grid or a row matrix; or a folder with an LCOV, Cobertura or JaCoCo file for each test.</source>
        <translation>LCOV con nombres de pruebas, la base de datos de coverage.py con contextos, testwise JSON, una matriz o un .txt por filas; o una carpeta con un archivo LCOV, Cobertura o JaCoCo por prueba.</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Archivo o carpeta</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Export tests</source>
        <translation>Exportar pruebas</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>The orders are those of the Compare page. A filter has one argument a line, and most runners keep their own order.</source>
        <translation>Los órdenes son los de la página Comparar. Un filtro tiene un argumento por línea, y la mayoría de los ejecutores mantienen su propio orden.</translation>
    </message>
    <message>
        <source>Export coverage</source>
        <translation>Exportar cobertura</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Se liberaron %1.</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Directorio</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Limit in bytes</source>
        <translation>Límite en bytes</translation>
    </message>
    <message>
        <source>Show or clear the copies and builds of all projects</source>
        <translation>Mostrar o borrar las copias y compilaciones de todos los proyectos</translation>
    </message>
    <message>
        <source>Remove every copy that is not in use</source>
        <translation>Eliminar todas las copias que no estén en uso</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>No se puede copiar %1: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
    <message>
        <source>Cannot create a temporary directory in %1: %2</source>
        <translation>No se puede crear un directorio temporal en %1: %2</translation>
    </message>
    <message>
        <source>Cannot read the coverage log %1: bytes %2 to %3 are incomplete.</source>
        <translation>No se puede leer el registro de cobertura %1: los bytes %2 a %3 están incompletos.</translation>
    </message>
    <message>
        <source>Invalid FAULTLINE_CACHE_GB “%1”: expected a number of gigabytes.</source>
        <translation>FAULTLINE_CACHE_GB «%1» no es válido: se esperaba un número de gigabytes.</translation>
    </message>
    <message>
        <source>Cannot create a cache directory in %1. Set XDG_CACHE_HOME to a writable directory outside the project, with no space or colon in its path.</source>
        <translation>No se puede crear un directorio de caché en %1. Asigne a XDG_CACHE_HOME un directorio con permiso de escritura fuera del proyecto, sin espacios ni dos puntos en su ruta.</translation>
    </message>
    <message>
        <source>Invalid FAULTLINE_SANDBOX “%1”: expected namespace, landlock or none.</source>
        <translation>FAULTLINE_SANDBOX «%1» no es válido: se esperaba namespace, landlock o none.</translation>
    </message>
    <message>
        <source>Tests cannot be isolated from your files: bubblewrap is missing or cannot create a namespace, and Landlock (Linux 5.19 or later) is unavailable. To run tests in a copy with no write protection, set FAULTLINE_SANDBOX=none.</source>
        <translation>No se pueden aislar las pruebas de sus archivos: falta bubblewrap o no puede crear un espacio de nombres, y Landlock (Linux 5.19 o posterior) no está disponible. Para ejecutar las pruebas en una copia sin protección contra escritura, defina FAULTLINE_SANDBOX=none.</translation>
    </message>
    <message>
        <source>FAULTLINE_SANDBOX is “%1”, but this system does not support that mode.</source>
        <translation>FAULTLINE_SANDBOX es «%1», pero este sistema no admite ese modo.</translation>
    </message>
    <message>
        <source>Cannot start the sandbox in %1 (%2). %3</source>
        <translation>No se puede iniciar el entorno aislado en %1 (%2). %3</translation>
    </message>
    <message>
        <source>The git setting %1 is not UTF-8.</source>
        <translation>El ajuste de git %1 no es UTF-8.</translation>
    </message>
    <message>
        <source>The repository lacks an object of %1 (%2). In a partial clone, run “git diff %1” once to fetch it.</source>
        <translation>Al repositorio le falta un objeto de %1 (%2). En un clon parcial, ejecute una vez «git diff %1» para obtenerlo.</translation>
    </message>
    <message>
        <source>the baseline was shared without the source of %1</source>
        <translation>la línea base se compartió sin el código fuente de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no id match a recorded defect, and add none.</source>
        <translation>
            <numerusform>%n fila sin id coincide con un defecto registrado y no añade ninguno.</numerusform>
            <numerusform>%n filas sin id coinciden con defectos registrados y no añaden ninguno.</numerusform>
        </translation>
    </message>
    <message>
        <source>severity %1</source>
        <translation>gravedad %1</translation>
    </message>
    <message>
        <source>The result of %1 in run %2 (%3) supersedes an earlier one (%4), which stays in the history.</source>
        <translation>El resultado de %1 en la ejecución %2 (%3) sustituye a uno anterior (%4), que permanece en el historial.</translation>
    </message>
    <message>
        <source>Defect %1 of %2 changes from “%3” to “%4”.</source>
        <translation>El defecto %1 de %2 cambia de «%3» a «%4».</translation>
    </message>
    <message>
        <source>The severity of %1 changes from %2 to %3.</source>
        <translation>La gravedad de %1 cambia de %2 a %3.</translation>
    </message>
    <message numerus="yes">
        <source>These faults replace the %n fault(s) imported earlier.</source>
        <translation>
            <numerusform>Estas faltas sustituyen a %n falta importada antes.</numerusform>
            <numerusform>Estas faltas sustituyen a las %n faltas importadas antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the test to mark.</source>
        <translation>Seleccione la prueba que desea marcar.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Error interno: %1</translation>
    </message>
    <message>
        <source>Clear the Build Cache</source>
        <translation>Vaciar la caché de compilación</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) contradict another row of the same test and run, such as those of %1. The first failure is the current result, and the others stay in the history.</source>
        <translation>
            <numerusform>%n fila contradice a otra de la misma prueba y ejecución, como en %1. El primer fallo es el resultado actual, y los demás permanecen en el historial.</numerusform>
            <numerusform>%n filas contradicen a otra de la misma prueba y ejecución, como en %1. El primer fallo es el resultado actual, y los demás permanecen en el historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>Specify exactly one of these export options: %1.</source>
        <translation>Indique exactamente una de estas opciones de exportación: %1.</translation>
    </message>
    <message>
        <source>%1 must be a non-negative integer.</source>
        <translation>%1 debe ser un entero no negativo.</translation>
    </message>
    <message>
        <source>%1 must be a duration, such as 90s or 5m.</source>
        <translation>%1 debe ser una duración, como 90s o 5m.</translation>
    </message>
    <message>
        <source>The imported mutants record only their first killing test, so scores are underestimated.</source>
        <translation>De los mutantes importados solo consta la primera prueba que los elimina, así que las puntuaciones se subestiman.</translation>
    </message>
    <message>
        <source>%1 does not work on a shared copy. Open the copy in the GUI, and save it as a directory.</source>
        <translation>%1 no funciona con una copia compartida. Abra la copia en la interfaz gráfica y guárdela como directorio.</translation>
    </message>
    <message>
        <source>The directory %1 does not exist.</source>
        <translation>El directorio %1 no existe.</translation>
    </message>
    <message>
        <source>--explain cannot be combined with a list or filter --format.</source>
        <translation>--explain no se puede combinar con un --format de lista o de filtro.</translation>
    </message>
    <message>
        <source>Cannot create the directory %1.</source>
        <translation>No se puede crear el directorio %1.</translation>
    </message>
    <message>
        <source>%1 is corrupt or has an unsupported gcov format version.</source>
        <translation>%1 está dañado o tiene una versión del formato gcov no compatible.</translation>
    </message>
    <message>
        <source>The nesting depth exceeds the limit of %1.</source>
        <translation>La profundidad de anidamiento supera el límite de %1.</translation>
    </message>
    <message>
        <source>unexpected end of input.</source>
        <translation>fin inesperado de la entrada.</translation>
    </message>
    <message>
        <source>unexpected data after the root value.</source>
        <translation>datos inesperados después del valor raíz.</translation>
    </message>
    <message>
        <source>This JSON value exceeds the size limit of 256 MB.</source>
        <translation>Este valor JSON supera el límite de tamaño de 256 MB.</translation>
    </message>
    <message>
        <source>This file declares XML entities, which are not supported because their expansion is unbounded.</source>
        <translation>Este archivo declara entidades XML, que no se admiten porque su expansión es ilimitada.</translation>
    </message>
    <message>
        <source>The uncompressed size of %1 exceeds 4 GB.</source>
        <translation>%1 ocupa más de 4 GB al descomprimirse.</translation>
    </message>
    <message>
        <source>the zip central directory</source>
        <translation>el directorio central del zip</translation>
    </message>
    <message>
        <source>%1 is corrupt: %2</source>
        <translation>%1 está dañado: %2</translation>
    </message>
    <message>
        <source>This entry has no file path.</source>
        <translation>Esta entrada no tiene ruta de archivo.</translation>
    </message>
    <message>
        <source>This record has no end_of_record, so the file may be truncated.</source>
        <translation>Este registro no tiene end_of_record, así que puede que el archivo esté truncado.</translation>
    </message>
    <message>
        <source>This coverage line has no preceding SF: line with the source file path.</source>
        <translation>Esta línea de cobertura no va precedida de una línea SF: con la ruta del archivo fuente.</translation>
    </message>
    <message>
        <source>Line ranges must be a JSON string, such as &quot;3,7-9&quot;.</source>
        <translation>Los intervalos de líneas deben ser una cadena JSON, por ejemplo &quot;3,7-9&quot;.</translation>
    </message>
    <message>
        <source>The import exceeds the limit of 2 million tests, 10 million elements or 500 million matrix entries.</source>
        <translation>La importación supera el límite de 2 millones de pruebas, 10 millones de elementos o 500 millones de entradas de matriz.</translation>
    </message>
    <message>
        <source>Run each test alone, write a report for each that is named after the test, and import the report directory.</source>
        <translation>Ejecute cada prueba por separado, escriba para cada una un informe con el nombre de la prueba e importe el directorio de los informes.</translation>
    </message>
    <message>
        <source>Run each test alone, between “lcov --zerocounters” and “lcov --capture --test-name NAME”, and import the directory of those files.</source>
        <translation>Ejecute cada prueba por separado, entre «lcov --zerocounters» y «lcov --capture --test-name NAME», e importe el directorio de esos archivos.</translation>
    </message>
    <message>
        <source>The file format is not supported.</source>
        <translation>El formato del archivo no es compatible.</translation>
    </message>
    <message>
        <source>The directory %1 contains no file in a supported format.</source>
        <translation>El directorio %1 no contiene ningún archivo en un formato compatible.</translation>
    </message>
    <message>
        <source>%1 has only the totals for the test suite, not per-test coverage.</source>
        <translation>%1 solo tiene los totales de toda una batería, y no lo que cubre cada prueba.</translation>
    </message>
    <message>
        <source>not run, still pending</source>
        <translation>no ejecutada, sigue pendiente</translation>
    </message>
    <message>
        <source>The filter exceeds CTest&apos;s size limit for regular expressions. Use “faultline run” or a test list.</source>
        <translation>El filtro supera el límite de tamaño de CTest para expresiones regulares. Use «faultline run» o una lista de pruebas.</translation>
    </message>
    <message>
        <source>“%1” is not a valid test name for %2.</source>
        <translation>«%1» no es un nombre de prueba válido para %2.</translation>
    </message>
    <message>
        <source>“%1” is not an integer.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>The uncompressed size of %1 exceeds 512 MB.</source>
        <translation>%1 ocupa más de 512 MB al descomprimirse.</translation>
    </message>
    <message>
        <source>The compression ratio of %1 exceeds 200, which indicates a zip bomb.</source>
        <translation>La relación de compresión de %1 supera 200, lo que indica una bomba zip.</translation>
    </message>
    <message>
        <source>A test matrix needs a header row, with the tests in the first column and a name for each other column.</source>
        <translation>Una matriz necesita una fila de encabezado, con las pruebas en la primera columna y un nombre para cada una de las demás.</translation>
    </message>
    <message>
        <source>“%1” is not a valid matrix entry: expected x, 1 or an empty cell.</source>
        <translation>«%1» no es una entrada de matriz válida: se esperaba x, 1 o una celda vacía.</translation>
    </message>
    <message>
        <source>Column %1 has a matrix entry but no name in the header.</source>
        <translation>La columna %1 tiene una entrada de matriz, pero no tiene nombre en el encabezado.</translation>
    </message>
    <message>
        <source>“%1” is not a severity label with a default value. Specify the order of the labels in the import preview or with --severity-order.</source>
        <translation>«%1» no es una gravedad con un valor predeterminado. Indique el orden de los valores en la vista previa de la importación o con --severity-order.</translation>
    </message>
    <message>
        <source>The budget must be a duration, such as 90s or 5m, not “%1”.</source>
        <translation>El presupuesto debe ser una duración, como 90s o 5m, no «%1».</translation>
    </message>
    <message>
        <source>lists the directory %1, and %2</source>
        <translation>lista el directorio %1, y %2</translation>
    </message>
    <message>
        <source>is still pending (%1)</source>
        <translation>sigue pendiente (%1)</translation>
    </message>
    <message>
        <source>is listed under always_run in faultline.toml</source>
        <translation>figura en always_run de faultline.toml</translation>
    </message>
    <message>
        <source>the environment setting %1 changed</source>
        <translation>el ajuste de entorno %1 cambió</translation>
    </message>
    <message>
        <source>the build generates code from %1, which uses %2</source>
        <translation>la compilación genera código a partir de %1, que usa %2</translation>
    </message>
    <message>
        <source>%1, which can produce the identifier %2</source>
        <translation>%1, que puede formar el nombre %2</translation>
    </message>
    <message>
        <source>More than half of the tests fail without a mutant when run with resource limits and without coverage, for example %1.</source>
        <translation>Más de la mitad de las pruebas fallan sin mutantes al ejecutarse con límites de recursos y sin cobertura, por ejemplo %1.</translation>
    </message>
    <message>
        <source>%1 must be an integer from 0 to 100.</source>
        <translation>%1 debe ser un número entero de 0 a 100.</translation>
    </message>
    <message>
        <source>the test program succeeded without completing this test case</source>
        <translation>el programa de pruebas terminó correctamente sin completar este caso de prueba</translation>
    </message>
    <message>
        <source>the required file %1 does not exist</source>
        <translation>el archivo requerido %1 no existe</translation>
    </message>
    <message>
        <source>%1 has no src/test/java. With a class path, the project directory must be the directory of a single module.</source>
        <translation>%1 no tiene src/test/java. Con una ruta de clases, el directorio del proyecto debe ser el de un solo módulo.</translation>
    </message>
    <message>
        <source>CTest lists no tests. If a CMake option enables them, add it to cmake_options in faultline.toml.</source>
        <translation>CTest no lista ninguna prueba. Si se activan con una opción de CMake, añádala a cmake_options en faultline.toml.</translation>
    </message>
    <message>
        <source>JUnit finds no tests. Test sources are expected in src/test/java.</source>
        <translation>JUnit no encuentra pruebas. Su código fuente debe estar en src/test/java.</translation>
    </message>
    <message>
        <source>the fixture setup test %1 failed</source>
        <translation>la prueba de preparación %1 falló</translation>
    </message>
    <message>
        <source>Dependency cycle among the tests: %1.</source>
        <translation>Ciclo de dependencias entre las pruebas: %1.</translation>
    </message>
    <message>
        <source>%1 is older than Python 3.10. Set “python” in faultline.toml to a newer interpreter.</source>
        <translation>%1 es anterior a Python 3.10. Asigne un intérprete más reciente a «python» en faultline.toml.</translation>
    </message>
    <message>
        <source>%1 cannot import %2. Install it with: %1 -m pip install %2
Or on Debian: apt install python3-pytest python3-coverage</source>
        <translation>%1 no puede importar %2. Instálelo con: %1 -m pip install %2
O en Debian: apt install python3-pytest python3-coverage</translation>
    </message>
    <message>
        <source>No Python interpreter with pytest was found. Install pytest with: python3 -m pip install pytest coverage
Or on Debian: apt install python3-pytest python3-coverage</source>
        <translation>No se encontró ningún intérprete de Python con pytest. Instale pytest con: python3 -m pip install pytest coverage
O en Debian: apt install python3-pytest python3-coverage</translation>
    </message>
    <message>
        <source>pytest finds no tests. If it requires a directory or an option, add that to pytest_options in faultline.toml.</source>
        <translation>pytest no encuentra pruebas. Si necesita un directorio o una opción, añádalo a pytest_options en faultline.toml.</translation>
    </message>
    <message>
        <source>The disk that contains %1 is full. Free disk space and try again.</source>
        <translation>El disco que contiene %1 está lleno. Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The path %1 is outside the project directory.</source>
        <translation>La ruta %1 está fuera del directorio del proyecto.</translation>
    </message>
    <message>
        <source>The build ran in a sandbox, which contains ignored files only if “include” in faultline.toml lists them. The rest of the repository is read-only.</source>
        <translation>La compilación se ejecutó en un entorno aislado, que solo contiene los archivos ignorados indicados en «include» en faultline.toml. El resto del repositorio es de solo lectura.</translation>
    </message>
    <message>
        <source>the test was scheduled, but the runner reported no result</source>
        <translation>la prueba estaba programada, pero el ejecutor no informó ningún resultado</translation>
    </message>
    <message>
        <source>The test worker ran %1, which was not requested.</source>
        <translation>El proceso de pruebas ejecutó %1, que no se había solicitado.</translation>
    </message>
    <message>
        <source>“%1” has to be an integer from 0 to %2.</source>
        <translation>«%1» debe ser un número entero entre 0 y %2.</translation>
    </message>
    <message>
        <source>The journal %1 is corrupt. Delete it to continue without the edit that it recorded.</source>
        <translation>%1 está dañado. Elimínelo para continuar sin la modificación que contenía.</translation>
    </message>
    <message>
        <source>%1 has changed since a save was interrupted. Delete %2 to continue without the rest of that edit.</source>
        <translation>%1 ha cambiado desde que se interrumpió su guardado. Elimine %2 para continuar sin el resto de esa edición.</translation>
    </message>
    <message>
        <source>Invalid format version: expected a positive integer.</source>
        <translation>Versión de formato no válida: se esperaba un entero positivo.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or empty directory.</source>
        <translation>%1 no está vacía. Elija una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 is corrupt. Restore it, or delete it and collect again.</source>
        <translation>%1 está dañado. Restáurelo, o elimínelo y vuelva a recopilar.</translation>
    </message>
    <message>
        <source>The file or directory %1 does not exist.</source>
        <translation>El archivo o directorio %1 no existe.</translation>
    </message>
    <message>
        <source>%1 needs coverage: collect it, or import a coverage file.</source>
        <translation>%1 necesita cobertura: recopílela o importe un archivo de cobertura.</translation>
    </message>
    <message>
        <source>%1 needs faults: generate mutants, import a fault file, or collect with faulty versions.</source>
        <translation>%1 necesita faltas: genere mutantes, importe un archivo de faltas o recopile con versiones con faltas.</translation>
    </message>
    <message>
        <source>%1 needs costs or defects: answer the questionnaire, or import a table of either.</source>
        <translation>%1 necesita costes o defectos: responda al cuestionario o importe una tabla de unos u otros.</translation>
    </message>
    <message>
        <source>%1 needs a directory with the sources of the tests.</source>
        <translation>%1 necesita un directorio con el código fuente de las pruebas.</translation>
    </message>
    <message>
        <source>%1 needs earlier runs: run the tests, or import a history file.</source>
        <translation>%1 necesita ejecuciones anteriores: ejecute las pruebas o importe un archivo de historial.</translation>
    </message>
    <message>
        <source>The baseline has no source files to derive line coverage from.</source>
        <translation>La línea base no tiene código fuente del que tomar líneas.</translation>
    </message>
    <message>
        <source>This coverage is not line-based, so it can be exported only as a CSV grid.</source>
        <translation>Esta cobertura no es de líneas, así que solo se puede exportar como matriz, en CSV.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unrelated or empty file(s) in %1, such as %2.</source>
        <translation>
            <numerusform>Se omitió %n archivo vacío o de otro tipo en %1: %2.</numerusform>
            <numerusform>Se omitieron %n archivos vacíos o de otro tipo en %1, como %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 records only the first killing test of each mutant. The kills of the other tests are unknown, so scores are underestimated.</source>
        <translation>%1 solo tiene la primera prueba que elimina cada mutante. Se desconoce qué eliminan las demás pruebas, así que las puntuaciones salen demasiado bajas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lacks %n test(s), such as “%2”, for which minimization assumes empty coverage.</source>
        <translation>
            <numerusform>En %1 falta %n prueba, «%2»; la minimización supone que no cubre nada.</numerusform>
            <numerusform>En %1 faltan %n pruebas, como «%2»; la minimización supone que no cubren nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying requires a git repository with at least two commits.</source>
        <translation>Para reproducir el historial hace falta un repositorio git con dos commits o más.</translation>
    </message>
    <message>
        <source>The faulty version %1 is neither a directory nor a git revision.</source>
        <translation>La versión con faltas %1 no es un directorio ni una revisión de git.</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %n test(s) for failing with no mutant active: %1.</source>
        <translation>
            <numerusform>Se excluyó %n prueba, porque falla sin ningún mutante: %1.</numerusform>
            <numerusform>Se excluyeron %n pruebas, porque fallan sin ningún mutante: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>no selected test executes a statement on this line</source>
        <translation>ninguna prueba seleccionada ejecuta una sentencia de esta línea</translation>
    </message>
    <message>
        <source>no selected test reads or writes %1 on this line</source>
        <translation>ninguna prueba seleccionada lee ni escribe %1 en esta línea</translation>
    </message>
    <message>
        <source>A slice for a line requires a trace, which is supported only for C and C++.</source>
        <translation>La rebanada de una línea requiere una traza, que solo se genera para C y C++.</translation>
    </message>
    <message>
        <source>The class 1 tests alone exceed the limit. They are still included in the plan.</source>
        <translation>Las pruebas de clase 1 ya superan por sí solas el límite. Aun así, están en el plan.</translation>
    </message>
    <message>
        <source>%1 already exists. Edit it, or delete it to generate a new one.</source>
        <translation>%1 ya existe. Edítelo, o elimínelo para generar uno nuevo.</translation>
    </message>
    <message>
        <source>The query contains no search terms.</source>
        <translation>La consulta no contiene términos de búsqueda.</translation>
    </message>
    <message>
        <source>The runner was not queried, so there may be more new tests than these.</source>
        <translation>No se consultó al ejecutor, así que puede haber más pruebas nuevas que estas.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) passed only on a retry.</source>
        <translation>
            <numerusform>%n prueba solo se superó en un reintento.</numerusform>
            <numerusform>%n pruebas solo se superaron en un reintento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test is selected, because this change cannot be mapped to specific tests: %1.</source>
        <translation>Se seleccionan todas las pruebas porque este cambio no se puede asignar a pruebas concretas: %1.</translation>
    </message>
    <message>
        <source>%1 is not a file, a directory or a git revision.</source>
        <translation>%1 no es un archivo, un directorio ni una revisión de git.</translation>
    </message>
    <message>
        <source>%1 and %2 are incompatible: %3</source>
        <translation>%1 y %2 son incompatibles: %3</translation>
    </message>
    <message>
        <source>they were produced by different commands. Delete the stale shard file.</source>
        <translation>proceden de comandos distintos. Elimine el archivo de fragmento obsoleto.</translation>
    </message>
    <message>
        <source>they use different partitions. Run every shard with the same options, results file and installed tools.</source>
        <translation>usan particiones distintas. Dé a todos los fragmentos las mismas opciones, el mismo archivo de resultados y las mismas herramientas instaladas.</translation>
    </message>
    <message>
        <source>%1 was built from different sources than the project directory: %2 differs.</source>
        <translation>%1 se generó a partir de un código fuente distinto del que hay en el directorio del proyecto, ya que %2 difiere.</translation>
    </message>
    <message>
        <source>%1 started from a different baseline than the project&apos;s current one. It may have been merged already.</source>
        <translation>%1 partió de una línea base distinta de la actual del proyecto. Puede que ya se haya unido.</translation>
    </message>
    <message>
        <source>The shards&apos; environments differ in %1, so the next run selects every test.</source>
        <translation>Los entornos de los fragmentos difieren en %1, así que la próxima ejecución selecciona todas las pruebas.</translation>
    </message>
    <message>
        <source>Cannot write the image %1.</source>
        <translation>No se puede escribir la imagen %1.</translation>
    </message>
    <message>
        <source>The severity must be a non-negative number.</source>
        <translation>La gravedad debe ser un número no negativo.</translation>
    </message>
    <message>
        <source>%1 has no subdirectories.</source>
        <translation>%1 no tiene subdirectorios.</translation>
    </message>
</context>
</TS>
