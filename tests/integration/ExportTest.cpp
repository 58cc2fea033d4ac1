#include "support/ToolFixture.h"

#include "core/Random.h"
#include "formats/results/RunnerFilters.h"
#include "workflow/exchange/Export.h"
#include "workflow/exchange/Import.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

// Generates a matrix whose test names can collide when flattened and contain the metacharacters of
// every export format.
TestMatrix generateRandomCoverage(Random &random)
{
    const auto generateName = [&] {
        static const QStringList fragments{"a",  "B", "_",   ".",   "::", "/", "é", "[1]", "\"",
                                           "\\", ",", "%41", "a b", "#",  "|", "=", "TN:", "()"};
        QString text = fragments[qsizetype(random.generateIndex(fragments.size()))];
        while (random.generateIndex(3) > 0)
            text += fragments[qsizetype(random.generateIndex(fragments.size()))];
        return text;
    };
    TestMatrix testMatrix;
    for (const char *file : {"a b/z/x:y.go", "a b/é.c", "top.rs"}) {
        for (int line = 1; line < 12; line += 1 + int(random.generateIndex(2)))
            testMatrix.columns << QString::fromUtf8(file) + ':' + QString::number(line);
    }
    for (size_t count = 1 + random.generateIndex(8); count > 0; --count)
        testMatrix.tests << generateName();
    testMatrix.tests.removeDuplicates();
    for (qsizetype test = 0; test < testMatrix.tests.size(); ++test) {
        Indices row = makeIndexRange(testMatrix.columns.size());
        std::erase_if(row, [&, density = random.generateIndex(4)](Index column) {
            return test + column > 0 && random.generateIndex(3) >= density;
        });
        testMatrix.entries.appendRow(row);
    }
    testMatrix.entries.ensureColumnCount(testMatrix.columns.size());
    return testMatrix;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void roundTripsExportedCoverage()
    {
        const TestDirectory directory;
        Random random(qEnvironmentVariableIntValue("FAULTLINE_TEST_SEED"));
        for (int iteration = 0; iteration < 200; ++iteration) {
            const auto testMatrix =
                std::make_shared<const TestMatrix>(generateRandomCoverage(random));
            const Project project({}, {.importedCoverage = testMatrix}, {});
            for (const ExportFormat &format : getCoverageFormats()) {
                const QString path = directory.writeFile("c." + format.suffix,
                                                         writeCoverage(project, format.id, {}));
                const Project reimported =
                    mergeInputFiles({{}, {}, {}}, {.coverage = path}).project;
                QCOMPARE(reimported.suite.getIds(), testMatrix->tests);
                QCOMPARE(formatMatrixRows(*reimported.coverageMatrix),
                         formatMatrixRows(*testMatrix));
                // Version 1 of testwise JSON cannot represent lines that no test covers.
                if (format.id != "testwise")
                    QCOMPARE(reimported.coverageMatrix->columns, testMatrix->columns);
            }
        }
    }

    void escapesNamesInFilters()
    {
        QCOMPARE(writeRunnerFilter("gtest", {"A.b", "-x:*"}), "--gtest_filter=A.b:?x??\n");
        QCOMPARE(writeRunnerFilter("catch2", {"a, [b]", "~c"}), "a\\, \\[b\\],\\~c\n");
        QCOMPARE(writeRunnerFilter("qttest", {"A::b", "A::c"}), "b\nc\n");
        QCOMPARE(writeRunnerFilter("pytest", {"-p.py::a"}), "./-p.py::a\n");
        const QStringList javaTestIds{"a.B#c", "a.B#d[1, 2]", "a.E#f", "a.E#shown, with !signs"};
        QCOMPARE(writeRunnerFilter("maven", javaTestIds), "-Dtest=a.B#c+d*,a.E\n");
        QCOMPARE(writeRunnerFilter("gradle", javaTestIds),
                 "--tests=a.B.c\n--tests=a.B.d*\n--tests=a.E.f\n--tests=a.E.*\n");
        VERIFY_CONTAINS(captureError([] { writeRunnerFilter("maven", {"!a.B"}); }),
                        "is not a valid test name");
        VERIFY_CONTAINS(captureError([] { writeRunnerFilter("pytest", {"a\n-x"}); }),
                        "is not a valid test name");
        VERIFY_CONTAINS(
            captureError([] { writeRunnerFilter("ctest", QStringList(5000, "Suite.name")); }),
            "size limit");
        QCOMPARE(writeRunnerFilter("ctest", {}), "");
        QCOMPARE(writeTestList({{"=1+1", "a,b"}}, "csv"), "id,reason\n'=1+1,\"a,b\"\n");
    }
};

FAULTLINE_TEST(ExportTest);

#include "ExportTest.moc"
