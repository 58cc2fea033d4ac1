#include "support/Testing.h"

#include "analysis/cfg/BasisPaths.h"
#include "analysis/cfg/Program.h"
#include "core/Files.h"
#include "core/Random.h"
#include "mutation/MutationPoints.h"
#include "store/Serialization.h"

#include <set>

using namespace faultline;
using namespace faultline::testing;

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void rejectsDeeplyNestedBrackets()
    {
        for (const char *name : {"a.c", "a.cpp", "A.java", "a.py"}) {
            for (const QByteArray openingBrackets : {"{", "(", "[]{", "{("})
                VERIFY_CONTAINS(captureError([&] {
                                    analyseFile(name, "\n" + openingBrackets.repeated(100'000));
                                }),
                                QString(name) + ":2: Brackets are nested");
        }
        VERIFY_CONTAINS(
            captureError([] { analyseFile("a.cpp", QByteArray("a<").repeated(100'000)); }),
            "nested");
        QCOMPARE(captureError([] {
                     analyseFile("a.c",
                                 "int a[] = {" + QByteArray("1 << 2,").repeated(10'000) + "};");
                 }),
                 "no error");
    }

    void collapsesDeeplyNestedStatements()
    {
        const ProgramFile file =
            analyseFile("a.c", "void f() {" + QByteArray("if (a)\n").repeated(5000) + "a++; }");
        QCOMPARE(file.functions.at(0).blocks.size(), 1);
        QVERIFY(!file.functions.at(0).info.note.isEmpty());
    }

    void generatesNoMutantsForTruncatedFunction()
    {
        QCOMPARE(
            mutation::findMutationPoints(analyseFile("a.cpp", "bool f(int a) { return a < 1; g("))
                .size(),
            0);
    }

    void limitsBasisPathCountAndLength()
    {
        const ProgramFile file =
            analyseFile("a.c", "void f() {" + QByteArray("if (a) a++;").repeated(1200) + "}");
        QCOMPARE(file.functions.at(0).computeComplexity(), 1201);
        QCOMPARE(computeBasisPaths(file.functions.at(0)).size(), 1000);
        const ProgramFile largerFile =
            analyseFile("a.c", "void f() {" + QByteArray("if (a) a++;").repeated(10'000) + "}");
        QCOMPARE(computeBasisPaths(largerFile.functions.at(0)).size(), 200);
    }

    // Chunk boundaries fall inside multi-byte characters and CRLF sequences.
    void readsTextAcrossChunkBoundaries()
    {
        const TestDirectory directory;
        for (int offset = 0; offset < 6; ++offset) {
            const QString text = QString(offset, 'a') + QString("€x\r\n").repeated(200'000);
            const QString path = directory.writeFile("a.txt", text.toUtf8());
            QVERIFY(readText(path) == QString(text).remove('\r'));
        }
        const QByteArray lines = QByteArray("abc\n").repeated(300'000);
        for (const char *invalidBytes : {"\xFF\n", "\xE2\x82"})
            VERIFY_CONTAINS(
                captureError([&] { readText(directory.writeFile("a.txt", lines + invalidBytes)); }),
                "a.txt:300001");
    }

    void matchesMatrixOperationsWithReferenceLoops()
    {
        Random random(1);
        for (int iteration = 0; iteration < 200; ++iteration) {
            SparseBoolMatrix matrix({}, 20);
            std::set<Index> expectedColumns;
            for (Index remainingRows = random.generateIndex(5); remainingRows > 0;
                 --remainingRows) {
                Indices row(random.generateIndex(8));
                std::ranges::generate(row, [&] { return random.generateIndex(20); });
                expectedColumns.insert(row.begin(), row.end());
                matrix.appendRow(row);
            }
            QVERIFY(deserializeMatrix(serializeMatrix(matrix)) == matrix);
            const SparseBoolMatrix rowUnion = matrix.computeRowUnion();
            QVERIFY(std::ranges::equal(rowUnion.getRow(0), expectedColumns));
            const Index first = random.generateIndex(22);
            const Index end = random.generateIndex(22);
            std::erase_if(expectedColumns,
                          [&](Index column) { return column < first || column >= end; });
            QVERIFY(
                std::ranges::equal(sliceByValue(rowUnion.getRow(0), first, end), expectedColumns));
        }
    }
};

FAULTLINE_TEST(LimitsTest);
#include "LimitsTest.moc"
