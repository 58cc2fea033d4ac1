#include "Cli.h"

#include "support/Fixture.h"

#include "analysis/source/Snapshots.h"
#include "runners/sandbox/Workspace.h"

using namespace faultline;
using namespace faultline::testing;

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void analyzesTriangleExample()
    {
        const TestDirectory directory;
        directory.copyExample("triangle");
        QCOMPARE(captureText(directory, "order --technique slice"), "T2 T4 T6 T3 T1 T5");
        QCOMPARE(captureText(directory, "select --slice dynamic"), "T2");
        QCOMPARE(captureText(directory, "select --slice relevant"), "T2 T4 T6");
        VERIFY_CONTAINS(captureText(directory, "export --fep --format csv"), "T3,triangle.c:20,1");
        const QJsonValue minimized = captureJson(directory, "minimize --explain");
        QCOMPARE(joinFieldValues(minimized["dropped"], "id"), "T2 T4 T5");
        QVERIFY(minimized["optimal"].toBool() &&
                !minimized["dropped"][0]["redundant_with"].toArray().isEmpty());
        QCOMPARE(
            captureJson(directory,
                        "compare --seeds 5 --technique auto --technique random")["scores"]["random"]
                .toArray()
                .size(),
            5);

        QCOMPARE(joinFieldValues(captureJson(directory, "slice --test T3")["statements"], "line"),
                 "15 16 17 19 20 21 23 25");
        const QJsonValue mutants = captureJson(directory, "mutate --changed")["mutants"];
        QCOMPARE(joinFieldValues(mutants, "operator"), "negation logical relational relational");
        QCOMPARE(joinFieldValues(mutants, "status"), "killed killed killed killed");
    }

    void replaysHistoryFile()
    {
        const TestDirectory directory{
            {"h.csv",
             "run,test,result\n9,a,passed\n9,b,failed\n10,a,passed\n10,b,failed\n10,b,passed\n"}};
        QCOMPARE(captureText(directory, "order --history h.csv"), "b a");
        const QJsonValue replayed =
            captureJson(directory, "compare --history h.csv --technique auto");
        QCOMPARE(replayed["scores"]["auto"].toArray(), QJsonArray({0.25, 0.75}));
    }

    void preservesTreeAndResumesAfterKilledMutationRun()
    {
        const TestDirectory directory;
        unpackProject("mutants", "wild-c", directory);
        const Hash originalFingerprint =
            readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint();
        const QString program =
            Workspace(directory.getPath(), "mutants").getSourceDirectory() + "/p";
        {
            Process process({.arguments = {QCoreApplication::applicationDirPath() + "/faultline",
                                           "-C", directory.getPath(), "mutate"}});
            while (!QFile::exists(program))
                QVERIFY(process.pollOutput({}));
        }
        QCOMPARE(readDirectorySnapshot(directory.getPath(), {}, {}).computeFingerprint(),
                 originalFingerprint);
        QCOMPARE(captureJson(directory, "mutate")["left"], QJsonValue(0));
    }
};

FAULTLINE_TEST(AnalysisTest);
#include "AnalysisTest.moc"
