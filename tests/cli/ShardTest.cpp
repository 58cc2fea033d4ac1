#include "Cli.h"

#include "support/Fixture.h"
#include "support/ResultsText.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "store/History.h"
#include "store/ProjectDirectory.h"
#include "workflow/execution/ShardPlan.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

// Runs `command` as three concurrent shards in `directory`, like jobs on a cluster.
void runShards(const TestDirectory &directory, const QString &command)
{
    runInParallel(
        3,
        [&](size_t index) {
            runFaultline(directory, QString("%1 --shard %2/3").arg(command).arg(index + 1));
        },
        3);
}

// Returns all stored results of the project as text lines. The entries of each run are sorted.
QStringList dumpProjectResults(const TestDirectory &directory)
{
    const Project project = loadProject(directory.getPath());
    QStringList lines = formatResultLines(*project.faults);
    if (project.results.baseline)
        lines << formatResultLines(*project.results.baseline);
    if (project.results.mutants)
        lines << formatResultLines(*project.results.mutants);
    for (const RunSummary &run : listRuns(directory.getPath())) {
        const PastRun pastRun = loadRun(directory.getPath(), run.record.id);
        QStringList details;
        for (const RunRecord::TestEntry &line : pastRun.record.entries)
            details << line.test + ' ' + getOutcomeId(line.outcome) + ' ' +
                           line.reason.formatText();
        for (const auto &[key, state] : pastRun.record.blocks.asKeyValueRange())
            details << QString("%1 %2").arg(key).arg(int(state));
        details.sort();
        lines << details << QString::number(pastRun.before.computeFingerprint());
    }
    return lines;
}

void compareShardedWithUnsharded(const TestDirectory &unsharded, const TestDirectory &sharded,
                                 const QString &command)
{
    const int status = runFaultline(unsharded, command).code;
    const QStringList before = dumpProjectResults(sharded);
    runShards(sharded, command);
    QCOMPARE(dumpProjectResults(sharded), before);
    const ProcessResult merged = runFaultline(sharded, "merge");
    QVERIFY2(merged.code == status && status < 2, merged.errors);
    QCOMPARE(dumpProjectResults(sharded), dumpProjectResults(unsharded));
}

// Partitions `tests` ("id:seconds", separated by spaces) into `shardCount` shards. `links` contains
// pairs of test indices.
QString formatPartitions(const QString &tests, const std::vector<Dependencies::Link> &links,
                         size_t shardCount)
{
    Suite suite;
    for (const QString &test : tests.split(' '))
        suite[suite.addTest(test.section(':', 0, 0))].duration = test.section(':', 1).toDouble();
    QStringList partitions;
    for (const Indices &partition :
         partitionTests(makeIndexRange(suite.size()), suite, {suite, links}, {}, shardCount))
        partitions << suite.getIds(partition).join(' ');
    return partitions.join(" | ");
}

} // namespace

class ShardTest : public QObject
{
    Q_OBJECT

private slots:
    void partitionsTestsByDuration()
    {
        QCOMPARE(formatPartitions("a:1 b:1 c:1 d:6 e:3", {}, 2), "d | a b c e");
        QCOMPARE(formatPartitions("a:2 b:2 c:1 d:1", {{0, 1}}, 2), "a b | c d");
        QCOMPARE(formatPartitions("A#a:1 A#b:1 B#a:1 B#b:1", {}, 2), "A#a A#b | B#a B#b");
        QCOMPARE(formatPartitions("A#a:1 A#b:1 A#c:1 A#d:1", {}, 2), "A#a A#c | A#b A#d");
        QCOMPARE(formatPartitions("a:0 b:0", {}, 3), "a | b | ");
    }

    void matchesUnshardedResultsAfterMerge_data()
    {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("correctCode");
        QTest::addColumn<QByteArray>("faultyCode");
        QTest::newRow("C") << "c" << "p.c" << QByteArray("return 20") << QByteArray("return 21");
        QTest::newRow("Python") << "python" << "shapes/__init__.py" << QByteArray("w * h")
                                << QByteArray("w + h");
    }

    void matchesUnshardedResultsAfterMerge()
    {
        QFETCH(const QString, project);
        QFETCH(const QString, file);
        QFETCH(const QByteArray, correctCode);
        QFETCH(const QByteArray, faultyCode);
        const std::array<TestDirectory, 2> directories;
        const auto &[unsharded, sharded] = directories;
        for (const TestDirectory &directory : directories) {
            unpackProject("shards", project, directory);
            directory.writeFile("../bug/" + file,
                                readFile(directory.getPath(file)).replace(correctCode, faultyCode));
            runFaultline(directory, "init");
        }
        compareShardedWithUnsharded(unsharded, sharded, "collect --faulty ../bug");
        QVERIFY(loadProject(sharded.getPath()).faults->entries.getNonzeroCount() > 0);
        compareShardedWithUnsharded(unsharded, sharded, "mutate");
        QVERIFY(loadProject(sharded.getPath()).results.mutants->computeScore() > 0.5);
        compareShardedWithUnsharded(unsharded, sharded, "run");
        for (const TestDirectory &directory : directories)
            directory.replaceText(file, correctCode, faultyCode);
        compareShardedWithUnsharded(unsharded, sharded, "run");
        QCOMPARE(listRuns(sharded.getPath()).size(), 2U);
    }

    void keepsFixtureInShardOfItsTests()
    {
        const TestDirectory directory;
        unpackProject("shards", "ctest", directory);
        const auto collectShard = [&](const QString &shard) {
            return joinFieldValues(captureJson(directory, "collect --shard " + shard)["tests"],
                                   "id");
        };
        QCOMPARE(collectShard("1/3"), "start use stop");
        QCOMPARE(collectShard("2/3"), "other");
        QCOMPARE(collectShard("3/3"), "");
        VERIFY_CONTAINS(captureText(directory, "merge"), "4 passed");
    }

    void marksUnexecutedTestsAsPending()
    {
        const TestDirectory directory;
        unpackProject("shards", "c", directory);
        runFaultline(directory, "collect");
        directory.replaceText("p.c", "return 20", "return 21");
        QCOMPARE(runFaultline(directory, "run --shard 1/2").code, 1);
        VERIFY_CONTAINS(captureText(directory, "merge"), "missing: 2/2");
        QCOMPARE(captureText(directory, "select"), "b c f");

        const QString pendingIds = joinFieldValues(
            captureJson(directory, "run --shard 2/2 --budget 0.000001s")["owed"], "id");
        QVERIFY(!pendingIds.isEmpty());
        QCOMPARE(joinFieldValues(captureJson(directory, "merge")["owed"], "id").size(),
                 pendingIds.size());
        QCOMPARE(joinFieldValues(captureJson(directory, "run")["tests"], "result"),
                 "failed failed failed");
    }

    void rejectsIncompatibleShards()
    {
        const TestDirectory localProject;
        const TestDirectory remoteProject;
        unpackProject("shards", "c", localProject);
        runFaultline(localProject, "collect");
        localProject.replaceText("p.c", "x * 2", "x + x");
        copyProject(localProject.getPath(), remoteProject.getPath());
        const QStringList before = dumpProjectResults(localProject);
        const QString secondShardPath = "faultline/shards/run-2-of-2.shard";
        runFaultline(localProject, "run --shard 1/2");
        const auto runAndMergeSecondShard = [&](const QString &options) {
            runFaultline(remoteProject, "run --shard 2/2 " + options);
            localProject.writeFile("../second.shard",
                                   readFile(remoteProject.getPath(secondShardPath)));
            return captureText(localProject, "merge faultline/shards ../second.shard");
        };
        remoteProject.replaceText("input.txt", "4", "5");
        VERIFY_CONTAINS(runAndMergeSecondShard({}), "different sources, since input.txt differs");
        remoteProject.replaceText("input.txt", "5", "4");
        localProject.replaceText("p.c", "x + x", "x + x + 0");
        VERIFY_CONTAINS(runAndMergeSecondShard({}), "than the project directory: p.c differs");
        localProject.replaceText("p.c", "x + x + 0", "x + x");
        remoteProject.writeFile("faultline/tests.csv", "test,list_position,priority_class\na,,1\n");
        VERIFY_CONTAINS(runAndMergeSecondShard({}), "use different partitions");
        QFile::remove(remoteProject.getPath("faultline/tests.csv"));
        localProject.writeFile("../cut.shard",
                               readFile(remoteProject.getPath(secondShardPath)).left(5000));
        VERIFY_CONTAINS(captureText(localProject, "merge faultline/shards ../cut.shard"),
                        "cut.shard");
        VERIFY_CONTAINS(captureText(localProject, "merge faultline/results.sqlite"),
                        "not the file of a shard");
        VERIFY_CONTAINS(captureText(localProject, "run --shard 0/2"), "I from 1 to N");
        QCOMPARE(dumpProjectResults(localProject), before);

        VERIFY_CONTAINS(runAndMergeSecondShard({}), "Ran 2 of 6 tests");
        VERIFY_CONTAINS(runAndMergeSecondShard({}), "merged already");
    }

    void selectsAllTestsIfEnvironmentsDiffer()
    {
        const TestDirectory directory;
        unpackProject("shards", "c", directory);
        runFaultline(directory, "collect --shard 1/2");
        const QByteArray originalCpath = qgetenv("CPATH");
        qputenv("CPATH", originalCpath + ":/elsewhere");
        runFaultline(directory, "collect --shard 2/2");
        originalCpath.isEmpty() ? qunsetenv("CPATH") : qputenv("CPATH", originalCpath);
        VERIFY_CONTAINS(QString(runFaultline(directory, "merge").errors), "differ in CPATH");
        QCOMPARE(captureText(directory, "select"), "a b c d e f");
    }
};

FAULTLINE_TEST(ShardTest);
#include "ShardTest.moc"
