#include "support/Testing.h"

#include "mutation/CompileErrorAttribution.h"

using namespace faultline;
using namespace faultline::mutation;

namespace {

// The schema of a file with one mutant in each of two functions.
struct SchemaFixture
{
    ProgramFile file =
        analyseFile("src/a.c", "int f(int a, int b)\n{\n    int c;\n    int d = a + b;\n}\n"
                               "int g(int a, int b)\n{\n    int d = a * b;\n}\n");
    std::vector<MutationPoint> points = findMutationPoints(file);
    std::map<QString, Schema> schemas{{file.path, Schema(points, makeIndexRange(points.size()))}};

    const Schema::MutantLines &getMutantLines(size_t mutant) const
    {
        return schemas.at(file.path).mutantLines.at(mutant);
    }
    CompileErrorAttribution attributeErrors(const QList<int> &lines,
                                            const QString &format = "src/a.c:%1:5: error: x") const
    {
        QString buildLog;
        for (const int line : lines)
            buildLog += format.arg(line) + '\n';
        return attributeCompileErrors(buildLog, schemas, points);
    }
};

} // namespace

class CompileErrorAttributionTest : public QObject
{
    Q_OBJECT

private slots:
    void attributesErrorInMutantCode_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("GCC") << "src/a.c:%1:5: error: x";
        QTest::newRow("colored") << "\x1b[01msrc/a.c:%1:5:\x1b[m\x1b[K \x1b[31merror:\x1b[m x";
        QTest::newRow("macro") << "src/a.c:%1:5: note: in expansion of macro 'M'";
        QTest::newRow("javac") << "/copy/src/a.c:%1: error: x";
        QTest::newRow("Maven") << "[ERROR] /copy/src/a.c:[%1,5] x";
        QTest::newRow("copied file") << "build/a.c:%1:5: error: x";
    }

    void attributesErrorInMutantCode()
    {
        QFETCH(QString, format);
        const SchemaFixture fixture;
        QCOMPARE(fixture.points.size(), 2U);
        const CompileErrorAttribution result =
            fixture.attributeErrors({fixture.getMutantLines(1).lastMutantLine}, format);
        QCOMPARE(result.uncompilableMutants, std::set<Index>{1});
        QVERIFY(result.unattributedMutants.empty() && result.unswitchableMutants.empty());
    }

    void ignoresWarningsAndOtherFiles()
    {
        const SchemaFixture fixture;
        const int line = fixture.getMutantLines(0).lastMutantLine;
        QVERIFY(fixture.attributeErrors({line}, "src/a.c:%1:5: warning: x").empty());
        QVERIFY(fixture.attributeErrors({line}, "src/data.c:%1:5: error: x").empty());
    }

    void separatesErrorInSwitchCode()
    {
        const SchemaFixture fixture;
        const CompileErrorAttribution result =
            fixture.attributeErrors({fixture.getMutantLines(0).switchLine});
        QCOMPARE(result.unswitchableMutants, std::set<Index>{0});
        QVERIFY(result.uncompilableMutants.empty() && result.unattributedMutants.empty());
    }

    void leavesMutantUnattributedIfOriginalCodeFails()
    {
        const SchemaFixture fixture;
        const Schema::MutantLines &lines = fixture.getMutantLines(0);
        const CompileErrorAttribution result =
            fixture.attributeErrors({lines.switchLine - 1, lines.lastMutantLine});
        QCOMPARE(result.unattributedMutants, std::set<Index>{0});
        QVERIFY(result.uncompilableMutants.empty());
    }
};

FAULTLINE_TEST(CompileErrorAttributionTest);
#include "CompileErrorAttributionTest.moc"
