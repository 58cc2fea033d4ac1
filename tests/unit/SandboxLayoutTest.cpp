#include "support/Testing.h"

#include "model/config/SandboxLayout.h"

using namespace faultline;

class SandboxLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void mapsProjectToCopyInNamespaceMode()
    {
        SandboxLayout layout(SandboxMode::Namespace, "/app", "/app", "/w");
        layout.setPassThroughPaths({"/app/.venv"});
        QCOMPARE(layout.toHostPath("/app/src/../a.c"), "/w/tree/app/a.c");
        QCOMPARE(layout.toHostPath("/app/.venv/bin/python"), "/app/.venv/bin/python");
        QCOMPARE(layout.toHostPath("/apple/a.c"), "/apple/a.c");
        QCOMPARE(layout.toHostPath(layout.getOriginalPath("/app/lib/a.jar")), "/app/lib/a.jar");
        QCOMPARE(layout.toSandboxText("-I/w/tree/app/include"), "-I/app/include");
    }

    void relocatesOnlyProjectPathsInLandlockMode()
    {
        SandboxLayout layout(SandboxMode::Landlock, "/app", "/app", "/w");
        layout.setPassThroughPaths({"/app/.venv"});
        const QString relocated =
            layout.toSandboxText("/app:/usr/app/x:/apple:/app/.venv/bin -I/app/x");
        QCOMPARE(relocated, "/w/tree/app:/usr/app/x:/apple:/app/.venv/bin -I/w/tree/app/x");
        QCOMPARE(layout.toSandboxText(relocated), relocated);
        QCOMPARE(layout.toRelativeText("'/w/tree/app/a.c' /usr/app/b.c"), "'a.c' /usr/app/b.c");
    }
};

FAULTLINE_TEST(SandboxLayoutTest);
#include "SandboxLayoutTest.moc"
