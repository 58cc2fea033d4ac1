#include "session/Session.h"

#include "support/Testing.h"

#include "core/Files.h"

#include <QSignalSpy>

using namespace faultline;
using namespace faultline::testing;

namespace {

void waitUntilIdle(ui::Session &session)
{
    QTRY_VERIFY_WITH_TIMEOUT(session.getTaskRunner().isIdle(), 60'000);
}

void createAndOpenProject(ui::Session &session, const TestDirectory &directory)
{
    importFiles(directory.getPath(),
                {.tables = {{"tests", directory.writeFile("../tests.csv", "test\na\nb\n")}}});
    session.getDocument().openProject(directory.getPath());
    waitUntilIdle(session);
}

} // namespace

// Tests changes that the command line or git makes to a project while it is open in the GUI.
class ExternalChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void preservesExternalChangesOnEditImportAndUndo()
    {
        const TestDirectory directory;
        ui::Session session;
        createAndOpenProject(session, directory);
        importFiles(directory.getPath(),
                    {.coverage = directory.writeFile("../coverage.csv", "test,line\na,x\nb,\n"),
                     .tables = {{"tests", directory.writeFile("../times.csv",
                                                              "test,duration\na,5\nb,6\n")}}});
        session.getDocument().importFiles(
            {.faults = directory.writeFile("../faults.csv", "test,bug\na,x\n")});
        session.getDocument().editUserData(
            "Describe", [](UserData &userData) { userData.tests["a"].description = "mine"; });
        waitUntilIdle(session);
        const Project stored = loadProject(directory.getPath());
        QCOMPARE(stored.suite[0].description, "mine");
        QCOMPARE(stored.suite.getCosts(), std::vector({5.0, 6.0}));
        QCOMPARE(stored.faults->columns + stored.coverageMatrix->columns,
                 QStringList({"bug", "line"}));

        session.getDocument().getUndoStack().setIndex(0);
        waitUntilIdle(session);
        const Project projectAfterUndo = loadProject(directory.getPath());
        QCOMPARE(projectAfterUndo.suite[0].description, "");
        QCOMPARE(projectAfterUndo.suite.getCosts(), stored.suite.getCosts());
        QCOMPARE(projectAfterUndo.faults->columns + projectAfterUndo.coverageMatrix->columns,
                 QStringList{"line"});
    }

    void preservesFilesWithMergeConflicts()
    {
        const TestDirectory directory;
        ui::Session session;
        createAndOpenProject(session, directory);
        const QSignalSpy failures(&session, &ui::Session::failed);
        const QByteArray tests = readFile(directory.getPath("faultline/tests.csv"));
        const QByteArray conflict = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n";
        directory.writeFile("faultline/tests.csv", conflict);
        directory.writeFile("faultline/compare.json", conflict);
        session.getDocument().editUserData(
            "Describe", [](UserData &userData) { userData.tests["a"].description = "mine"; });
        session.getDocument().editCompareSettings(
            "Seed", [](CompareSettings &settings) { settings.seed = 9; });
        waitUntilIdle(session);
        QCOMPARE(failures.size(), 2);
        VERIFY_CONTAINS(failures[0][0].toString(), "tests.csv:1");
        VERIFY_CONTAINS(failures[1][0].toString(), "compare.json:1");
        QCOMPARE(readFile(directory.getPath("faultline/tests.csv")), conflict);
        QCOMPARE(readFile(directory.getPath("faultline/compare.json")), conflict);

        // The next successful save also writes the edit from the rejected save.
        directory.writeFile("faultline/tests.csv", tests);
        session.getDocument().editUserData(
            "Pick", [](UserData &userData) { userData.tests["b"].isManuallySelected = true; });
        waitUntilIdle(session);
        QCOMPARE(loadProject(directory.getPath()).suite[0].description, "mine");
    }
};

FAULTLINE_TEST(ExternalChangesTest);
#include "ExternalChangesTest.moc"
