#include "Cli.h"

#include "support/Fixture.h"
#include "support/ResultsText.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Random.h"
#include "core/Sqlite.h"
#include "store/History.h"
#include "store/JournaledWriter.h"
#include "store/UserDataFiles.h"

#include <QElapsedTimer>
#include <QScopeGuard>

using namespace faultline;
using namespace faultline::testing;

namespace {

// Exceeds the limit up to which tests are saved individually.
constexpr int manualTestCount = 30;

// Runs faultline through the `wrapper` command, which injects a failure or a restriction.
ProcessResult runWrappedFaultline(const QStringList &wrapper, const TestDirectory &directory,
                                  const QString &arguments)
{
    return runProcess(
        {.arguments = wrapper + QStringList{QCoreApplication::applicationDirPath() + "/faultline"} +
                      arguments.split(' '),
         .workingDirectory = directory.getPath(),
         .timeoutSeconds = 120},
        {});
}

// Writes a CSV file with `row` for each test, and returns the option that imports it.
QString writeImportTable(const TestDirectory &directory, const QString &kind,
                         const QByteArray &header, const QString &row)
{
    QByteArray text = header + '\n';
    for (const QString &test : loadProject(directory.getPath()).suite.getIds())
        text += (test + ',' + row + '\n').toUtf8();
    const QString name = QString("../%1-%2.csv").arg(kind).arg(qHash(row));
    directory.writeFile(name, text);
    return QString(" --%1 %2").arg(kind, name);
}

// Returns an import command that adds a run and a defect called `name`, which modifies multiple
// files.
QString prepareImportCommand(const TestDirectory &directory, const QString &name)
{
    return "import" + writeImportTable(directory, "history", "test,run,result", name + ",passed") +
           writeImportTable(directory, "defects", "test,id,severity", name + ",2");
}

// Returns the fraction of the rows of the import `name` that `project` contains.
double computeImportedFraction(const Project &project, const QString &name)
{
    qsizetype rowCount = project.userData.defects.value(name).size();
    for (const auto &runs : project.userData.runs)
        rowCount += runs.count(name);
    return double(rowCount) / double(2 * project.suite.size());
}

void makeProject(const TestDirectory &directory)
{
    unpackProject("shards", "c", directory);
    QCOMPARE(runFaultline(directory, "collect").code, 0);
    QByteArray tests = "test\na\nb\nc\nd\ne\nf\n";
    for (int test = 0; test < manualTestCount; ++test)
        tests += "manual-" + QByteArray::number(test) + '\n';
    directory.writeFile("../tests.csv", tests);
    QCOMPARE(runFaultline(directory, "import --tests ../tests.csv").code, 0);
    QCOMPARE(runFaultline(directory, prepareImportCommand(directory, "first")).code, 0);
}

QMap<QString, QByteArray> readProjectFiles(const TestDirectory &directory)
{
    QMap<QString, QByteArray> files;
    for (const QString &name : findFilesWithSuffix(directory.getPath("faultline"), ""))
        files[name] = readFile(directory.getPath("faultline/" + name));
    return files;
}

// Makes a save fail at its last file, after all others are written, by creating a directory at that
// path.
void interruptSave(const TestDirectory &directory)
{
    directory.writeFile("faultline/severities.csv/obstacle", "");
    captureError([&] {
        saveTextFiles(directory.getPath(), {{"defects.csv", "id,test,severity\nlate,a,1\n"},
                                            {"severities.csv", "fault,severity\nlate,2\n"}});
    });
    QDir(directory.getPath("faultline/severities.csv")).removeRecursively();
}

} // namespace

class DurabilityTest : public QObject
{
    Q_OBJECT

private slots:
    void preservesCommittedDataWhenKilled()
    {
        const TestDirectory directory;
        makeProject(directory);
        const QStringList coverage =
            formatResultLines(*loadProject(directory.getPath()).results.baseline);
        const auto prepareCommand = [&](int kind, const QString &name) {
            return kind == 0 ? QString("collect")
                   : kind == 1
                       ? prepareImportCommand(directory, name)
                       : "import" + writeImportTable(directory, "tests", "test,description", name);
        };
        std::array<double, 3> uninterruptedSeconds{};
        for (int kind = 0; kind < 3; ++kind)
            uninterruptedSeconds[kind] =
                runFaultline(directory, prepareCommand(kind, "timed")).elapsedSeconds;

        Random random(qEnvironmentVariableIntValue("FAULTLINE_TEST_SEED"));
        const int targetKillCount =
            std::max(18, qEnvironmentVariableIntValue("FAULTLINE_TEST_ROUNDS"));
        Project before = loadProject(directory.getPath());
        size_t previousRunCount = listRuns(directory.getPath()).size();
        for (int iteration = 0, killCount = 0; killCount < targetKillCount; ++iteration) {
            const int kind = iteration % 3;
            const QString name = QString("round-%1").arg(iteration);
            const double delaySeconds =
                uninterruptedSeconds[kind] * (1 + random.generateIndex(1200)) / 1000;
            const ProcessResult processResult = runWrappedFaultline(
                {"timeout", "--signal=KILL", QString::number(delaySeconds, 'f', 6)}, directory,
                prepareCommand(kind, name));
            const bool wasKilled = processResult.exitKind == ProcessResult::ExitKind::Crashed;
            QVERIFY2(wasKilled || processResult.hasSucceeded(), processResult.errors);
            killCount += wasKilled ? 1 : 0;

            // Existing data must be intact. The new data must be complete, or absent if the process
            // was killed.
            const Project after = loadProject(directory.getPath());
            const size_t runCount = listRuns(directory.getPath()).size();
            const auto describedTestCount =
                std::ranges::count(after.userData.tests, name, &TestMetadata::description);
            const double savedFraction = std::array{
                double(runCount - previousRunCount), computeImportedFraction(after, name),
                double(describedTestCount) / double(after.suite.size())}[kind];
            QVERIFY2(savedFraction == 1 || (savedFraction == 0 && wasKilled), qPrintable(name));
            QVERIFY(runCount >= previousRunCount);
            QCOMPARE(formatResultLines(*after.results.baseline), coverage);
            for (const QString &earlierImport : before.userData.defects.keys())
                QCOMPARE(computeImportedFraction(after, earlierImport), 1);
            if (describedTestCount == 0)
                QCOMPARE(after.userData.tests, before.userData.tests);
            before = after;
            previousRunCount = runCount;
        }
        QCOMPARE(runFaultline(directory, "collect").code, 0);
        QCOMPARE(formatResultLines(*loadProject(directory.getPath()).results.baseline), coverage);
    }

    void reclaimsEmptyStaleLock()
    {
        const TestDirectory directory;
        makeProject(directory);
        directory.writeFile("faultline/lock", "");
        directory.writeFile("faultline/lock-work", "");
        const QString root = Workspace(directory.getPath()).getRootDirectory();
        const QString staleFilePath = root + "/tools/half-written";
        for (const QString &path : {root + ".lock", staleFilePath})
            writeScratchFile(path, "");
        QVERIFY(QFile::remove(root + "/record"));
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runFaultline(directory, "collect").code, 0);
        QVERIFY(timer.elapsed() < 25'000 && !QFile::exists(staleFilePath));

        const Workspace activeWorkspace(directory.getPath());
        VERIFY_CONTAINS(captureText(directory, "collect"), "Another Faultline");
    }

    // A file size limit makes writes fail like a full disk does, and requires no privileges.
    void preservesDataIfWriteFails()
    {
        const TestDirectory directory;
        makeProject(directory);
        const auto before = readProjectFiles(directory);
        for (const QString &command :
             {"import" +
                  writeImportTable(directory, "tests", "test,description", "a long description"),
              prepareImportCommand(directory, "second"),
              "import" + writeImportTable(directory, "faults", "test,f", "x")}) {
            const ProcessResult processResult = runWrappedFaultline(
                {"sh", "-c", R"(trap '' XFSZ; ulimit -f 1; exec "$@")", "sh"}, directory, command);
            QCOMPARE(processResult.code, 2);
            VERIFY_CONTAINS(QString(processResult.errors), "faultline/");
            QCOMPARE(readProjectFiles(directory), before);
        }
    }

    void readsReadOnlyProjectWithoutWriting()
    {
        const TestDirectory directory;
        makeProject(directory);
        const QString importCommand = prepareImportCommand(directory, "second");
        directory.replaceText("p.c", "x * 2", "x + x");
        interruptSave(directory);
        const auto before = readProjectFiles(directory);
        const auto setPermissions = [&](const QString &mode) {
            runTool({.arguments = {"chmod", "-R", mode, directory.getPath()}}, "coreutils", {});
        };
        setPermissions("a-w");
        const auto restore = qScopeGuard([&] { setPermissions("u+w"); });
        const QStringList wrapper = QFileInfo(directory.getPath()).isWritable()
                                        ? QStringList{"setpriv", "--bounding-set=-dac_override"}
                                        : QStringList();
        QVERIFY(
            runWrappedFaultline(wrapper, directory, "select").output.startsWith("d\ne\nmanual"));
        for (const QString &command : {importCommand, QString("collect")})
            VERIFY_CONTAINS(QString(runWrappedFaultline(wrapper, directory, command).errors),
                            "read-only");
        QCOMPARE(readProjectFiles(directory), before);
    }

    void readsJournalThatCannotBeApplied()
    {
        const TestDirectory directory;
        interruptSave(directory);
        directory.writeFile("faultline/severities.csv/obstacle", "");
        QCOMPARE(loadUserData(directory.getPath()).severities.value("late"), 2);
    }

    void protectsNewerFilesFromJournalReplay()
    {
        const TestDirectory directory;
        interruptSave(directory);
        directory.writeFile("faultline/severities.csv", "fault,severity\npulled,3\n");
        VERIFY_CONTAINS(captureError([&] { loadProject(directory.getPath()); }),
                        "severities.csv has changed");
        QFile::remove(directory.getPath("faultline/journal"));
        QCOMPARE(loadUserData(directory.getPath()).severities.value("pulled"), 3);
    }

    void preservesEditsOfConcurrentWriters()
    {
        const TestDirectory directory;
        makeProject(directory);
        QStringList commands{
            "collect", "import" + writeImportTable(directory, "faults", "test,f", "x"),
            "import" + writeImportTable(directory, "tests", "test,description", "theirs"),
            "import" + writeImportTable(directory, "tests", "test,vendor_cost", "4")};
        for (const char *name : {"one", "two", "three"})
            commands << prepareImportCommand(directory, name);
        // Like the GUI, saves each edit separately, based on the data loaded at the start.
        UserData localData = loadUserData(directory.getPath());
        const auto saveIncrementalEdits = [&] {
            for (const QString &test : loadProject(directory.getPath()).suite.getIds()) {
                const UserData before = localData;
                localData.tests[test].costs[CustomerCost] = 2;
                saveUserData(directory.getPath(), before, localData);
            }
        };
        runInParallel(
            commands.size() + 1,
            [&](size_t index) {
                index == 0 ? saveIncrementalEdits()
                           : void(runFaultline(directory, commands.at(qsizetype(index) - 1)));
            },
            commands.size() + 1);
        const Project project = loadProject(directory.getPath());
        for (const char *name : {"first", "one", "two", "three"})
            QCOMPARE(computeImportedFraction(project, name), 1);
        QCOMPARE(size_t(project.userData.tests.size()), project.suite.size());
        for (const TestMetadata &metadata : project.userData.tests)
            QVERIFY(metadata.description == "theirs" && metadata.costs[CustomerCost] == 2 &&
                    metadata.costs[VendorCost] == 4);
        QCOMPARE(project.faults->entries.getNonzeroCount(), project.suite.size());
        QCOMPARE(listRuns(directory.getPath()).size(), 2U);
    }

    void reportsCorruptFilesWithoutModifyingThem()
    {
        const TestDirectory directory;
        makeProject(directory);
        const QString importCommand = prepareImportCommand(directory, "second");
        const auto validFiles = readProjectFiles(directory);
        const auto verifyFileIsRejected = [&](const QString &name, const QByteArray &content) {
            directory.writeFile("faultline/" + name, content);
            const auto before = readProjectFiles(directory);
            for (const QString &command : {importCommand, QString("collect"), QString("select")}) {
                const ProcessResult processResult = runFaultline(directory, command);
                VERIFY_CONTAINS(QString(processResult.errors), name);
                QCOMPARE(processResult.code, 2);
            }
            QCOMPARE(readProjectFiles(directory), before);
            if (validFiles.contains(name))
                directory.writeFile("faultline/" + name, validFiles[name]);
            else
                QFile::remove(directory.getPath("faultline/" + name));
        };
        const auto buildModifiedDatabase = [&](const char *sql) {
            const QString path =
                directory.writeFile("../copy.sqlite", validFiles["results.sqlite"]);
            Database(path, Database::Mode::Write).executeScript(QByteArray(sql) + "; COMMIT");
            return readFile(path);
        };
        for (const QString &name :
             {QString("tests.csv"), validFiles.lowerBound("history/").key()}) {
            verifyFileIsRejected(name, validFiles[name] +
                                           "<<<<<<< HEAD\na,1\n=======\na,2\n>>>>>>> theirs\n");
            verifyFileIsRejected(name, QByteArray(100, '\0'));
        }
        verifyFileIsRejected("format", "3\n");
        verifyFileIsRejected("journal", "cut sho");
        verifyFileIsRejected("results.sqlite", validFiles["results.sqlite"].left(10'000));
        verifyFileIsRejected("results.sqlite", "no database");
        for (const char *sql :
             {"PRAGMA user_version = 3", "PRAGMA user_version = 0", "DELETE FROM contents",
              "UPDATE contents SET content = (SELECT files FROM versions)",
              "UPDATE versions SET files = (SELECT max(content) FROM contents)",
              "UPDATE baselines SET measured = substr(measured, 1, length(measured) - 1)"})
            verifyFileIsRejected("results.sqlite", buildModifiedDatabase(sql));
    }

    void preservesResultsAfterCacheDeletion()
    {
        const TestDirectory directory;
        makeProject(directory);
        directory.replaceText("p.c", "x * 2", "x + x");
        const auto captureQueryOutput = [&] {
            return captureText(directory, "history --format json") +
                   captureText(directory, "select --explain") + captureText(directory, "risk") +
                   captureText(directory, "coverage");
        };
        const QString before = captureQueryOutput();
        QVERIFY(captureJson(directory, "cache")["bytes"].toDouble() > 0);
        QCOMPARE(captureJson(directory, "cache --clear")["bytes"], QJsonValue(0));
        QCOMPARE(captureQueryOutput(), before);
        VERIFY_CONTAINS(captureText(directory, "run"), "Ran 2 of 6");
    }
};

FAULTLINE_TEST(DurabilityTest);
#include "DurabilityTest.moc"
