#include "support/Fixture.h"
#include "support/RandomProjectGenerator.h"

#include "core/Files.h"

using namespace faultline;
using namespace faultline::testing;

Q_DECLARE_METATYPE(RandomProjectGenerator::Language)

class RandomEditsTest : public QObject
{
    Q_OBJECT

private slots:
    void selectsEveryTestWhoseTraceChanges_data()
    {
        QTest::addColumn<RandomProjectGenerator::Language>("language");
        QTest::addColumn<QByteArray>("compiler");
        QTest::addColumn<int>("iterationCount");
        QTest::addColumn<double>("maxSelectedFraction");
        QTest::newRow("C") << RandomProjectGenerator::Language::C << QByteArray("gcc") << 6 << 0.5;
        QTest::newRow("C, Clang") << RandomProjectGenerator::Language::C << QByteArray("clang-22")
                                  << 4 << 0.5;
        QTest::newRow("C++") << RandomProjectGenerator::Language::Cpp << QByteArray("g++") << 6
                             << 0.5;
        QTest::newRow("C++, Clang")
            << RandomProjectGenerator::Language::Cpp << QByteArray("clang++-22") << 4 << 0.7;
        QTest::newRow("Java") << RandomProjectGenerator::Language::Java << QByteArray() << 3 << 0.5;
        QTest::newRow("Python") << RandomProjectGenerator::Language::Python << QByteArray() << 5
                                << 0.5;
    }

    // Only the selected tests update `selectiveTraces`, so a trace that differs from
    // `retestAllTraces` indicates a missed test.
    void selectsEveryTestWhoseTraceChanges()
    {
        QFETCH(RandomProjectGenerator::Language, language);
        QFETCH(QByteArray, compiler);
        QFETCH(int, iterationCount);
        QFETCH(double, maxSelectedFraction);
        RandomProjectGenerator generator(qEnvironmentVariableIntValue("FAULTLINE_TEST_SEED") * 100 +
                                         int(language) + compiler.size());
        const TestDirectory directory;
        const TestDirectory selectiveTraces;
        const TestDirectory retestAllTraces;
        qputenv("COMPILER", compiler);
        iterationCount =
            std::max(iterationCount, qEnvironmentVariableIntValue("FAULTLINE_TEST_ROUNDS"));
        size_t selectedCount = 0;
        for (int iteration = 0; iteration <= iterationCount; ++iteration) {
            for (int editIndex = 0; editIndex < 5; ++editIndex)
                generator.applyRandomEdit();
            for (const auto &[name, content] : generator.generateFiles(language))
                directory.writeFile(name, content);
            qputenv("TRAILS", selectiveTraces.getPath().toUtf8());
            RunRecord record;
            QCOMPARE(captureError(
                         [&] { record = runSelectedTests(directory.getPath(), {}, {}).record; }),
                     "no error");
            QCOMPARE(record.countOutcome(Outcome::Passed), record.entries.size());
            if (iteration == 0)
                continue;
            selectedCount += record.entries.size();
            qputenv("TRAILS", retestAllTraces.getPath().toUtf8());
            QCOMPARE(runAllTests(directory), QStringList());
            for (Index test = 0; test < RandomProjectGenerator::testCount; ++test) {
                const QString name = QString::number(test);
                QVERIFY2(readFile(selectiveTraces.getPath(name)) ==
                             readFile(retestAllTraces.getPath(name)),
                         qPrintable(QString("Trace mismatch in iteration %1, test %2")
                                        .arg(iteration)
                                        .arg(test)));
            }
        }
        const double selectedFraction =
            double(selectedCount) / iterationCount / RandomProjectGenerator::testCount;
        qInfo("selected %.2f", selectedFraction);
        QVERIFY(selectedFraction > 0 && selectedFraction <= maxSelectedFraction);
    }
};

FAULTLINE_TEST(RandomEditsTest);
#include "RandomEditsTest.moc"
