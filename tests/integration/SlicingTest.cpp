#include "support/Fixture.h"

#include "analysis/slicing/DependenceSet.h"
#include "core/Files.h"
#include "core/Random.h"
#include "workflow/Ordering.h"
#include "workflow/execution/Slicing.h"

#include <QRegularExpression>

using namespace faultline;
using namespace faultline::testing;

namespace {

std::map<int, SliceKind> getSliceKindsByLine(const SliceResult &sliceResult, const QString &test,
                                             const QString &path)
{
    const QHash<Hash, SliceKind> kinds = sliceResult.slices.getSliceKinds(test);
    std::map<int, SliceKind> lines;
    const StatementIndex index(*sliceResult.current.program.at(path));
    for (const StatementRef &statementRef : index.getStatements()) {
        if (kinds.contains(statementRef.key))
            lines[statementRef.statement->firstLine] =
                std::max(lines[statementRef.statement->firstLine], kinds[statementRef.key]);
    }
    return lines;
}

// Formats the slice of `test` with the statement numbers of Agrawal's example.
QString formatTriangleSlice(const SliceResult &sliceResult, const QString &test, SliceKind kind)
{
    static const QList<int> lines{15, 16, 17, 18, 19, 20, 21, 22, 23, 25, 28, 31, 32};
    QStringList numbers;
    for (const auto &[line, narrowestKind] : getSliceKindsByLine(sliceResult, test, "triangle.c")) {
        if (narrowestKind >= kind)
            numbers << QString::number(lines.indexOf(line) + 1);
    }
    return numbers.join(',');
}

} // namespace

class SlicingTest : public QObject
{
    Q_OBJECT

private slots:
    void slicesTriangleExample()
    {
        const TestDirectory directory;
        directory.copyExample("triangle");
        QFile::remove(directory.getPath("faultline/results.sqlite"));
        directory.replaceText("triangle.c", "a == b || b == c", "a == b");
        const SliceResult sliceResult = sliceTests(directory.getPath(), {}, {});
        const QList<QStringList> table{
            {"T1", "1,2,3,4,5,7,8,9,11", "1,7,8,9,11", "1,7,8,9,11"},
            {"T2", "1,2,3,4,5,7,9,12,13", "1,3,4,5,7,9,12,13", "1,3,4,9,12,13"},
            {"T3", "1,2,3,5,6,7,9,10", "1,5,6,7,9,10", "1,5,6,9,10"},
            {"T4", "1,2,3,5,7,9,12,13", "1,2,3,5,7,9,12,13", "1,2,9,12,13"}};
        for (const QStringList &row : table) {
            for (const SliceKind kind : allSliceKinds)
                QCOMPARE(formatTriangleSlice(sliceResult, row[0], kind), row[1 + int(kind)]);
        }
        const auto project = std::make_shared<const Project>(loadProject(directory.getPath()));
        const Ordering ordering = orderTests(
            {project, project->getActiveTests(), FaultSource::Automatic, 1}, {"slice", {}}, {});
        QStringList weights;
        for (const RankedTest &rankedTest : ordering.rankedTests)
            weights << project->suite[rankedTest.test].id + ':' + QString::number(rankedTest.score);
        QCOMPARE(weights.join(' '), "T2:17 T4:16 T6:16 T3:14 T1:14 T5:14");

        QCOMPARE(formatTriangleSlice(
                     sliceTests(directory.getPath(), {{"T2"}, {"triangle.c", 34, "kind"}}, {}),
                     "T2", SliceKind::Dynamic),
                 "1,3,4");
        VERIFY_CONTAINS(captureError([&] {
                            sliceTests(directory.getPath(), {{"T2"}, {"triangle.c", 34, "half"}},
                                       {});
                        }),
                        "triangle.c:34: no selected test reads or writes half");

        directory.replaceText("triangle.c", "if (a == b)", "if (a == b || b == c)");
        QStringList selected;
        for (const std::optional<SliceKind> kind :
             selectBySlice(*project, selectTests(*project, {}, {}).diff))
            selected << (kind ? getSliceKindId(*kind) : "none");
        QCOMPARE(selected.join(' '), "execution dynamic execution relevant execution relevant");
    }

    void matchesSliceKindsInSourceComments_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("memory") << "p.c";
        QTest::newRow("objects") << "stock.h";
    }

    void matchesSliceKindsInSourceComments()
    {
        QFETCH(QString, path);
        const TestDirectory directory;
        unpackProject("mutants", QTest::currentDataTag(), directory);
        std::map<int, SliceKind> kinds;
        QCOMPARE(captureError([&] {
                     kinds =
                         getSliceKindsByLine(sliceTests(directory.getPath(), {}, {}), "t", path);
                 }),
                 "no error");
        static const QRegularExpression comment(R"(/\* (\w+) \*/)");
        int lineNumber = 0;
        for (const QString &line : readText(directory.getPath(path)).split('\n')) {
            const auto kind = kinds.find(++lineNumber);
            QCOMPARE(line + (kind == kinds.end() ? QString() : getSliceKindId(kind->second)),
                     line + comment.match(line).captured(1));
        }
    }

    void computesExecutionSlicesForPython()
    {
        const TestDirectory directory;
        unpackProject("mutants", "python", directory);
        const SliceResult sliceResult = sliceTests(directory.getPath(), {}, {});
        QVERIFY(!sliceResult.slices.isTraced);
        const auto lines = getSliceKindsByLine(sliceResult, "test_lib.py::test_counter", "lib.py");
        QVERIFY(lines.size() == 3 && lines.contains(12) && lines.contains(14));
    }

    void computesPotentialDependencesSinceTimestamp()
    {
        Random random(1);
        slicing::PotentialDependences potentialDependences;
        std::vector<slicing::DependenceSet> decisions;
        for (Index time = 1; time < 300; ++time) {
            decisions.emplace_back().addDependences(random.generateIndex(time % 100 < 50 ? 4 : 70));
            potentialDependences.addDecision(time, decisions.back());
            const Index writeTime = random.generateIndex(time + 1);
            slicing::DependenceSet actual;
            slicing::DependenceSet expected;
            potentialDependences.collectDependencesAfter(writeTime, actual);
            for (Index laterTime = writeTime; laterTime < time; ++laterTime)
                expected.addPotentialDependences(decisions[laterTime]);
            for (Index statement = 0; statement < 70; ++statement)
                QVERIFY(actual.isRelevant(statement) == expected.isRelevant(statement) &&
                        !actual.isDynamic(statement));
        }
    }
};

FAULTLINE_TEST(SlicingTest);
#include "SlicingTest.moc"
