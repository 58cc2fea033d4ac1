#include "support/Testing.h"

#include "workflow/reporting/ComparisonTables.h"
#include "workflow/reporting/RiskTables.h"

using namespace faultline;

namespace {

template<typename Record>
QString listKeys(const report::TableDefinition<Record> &table)
{
    QStringList keys;
    for (const auto &definition : table.columns)
        keys << definition.column.key;
    return keys.join(' ');
}

} // namespace

class TableDefinitionTest : public QObject
{
    Q_OBJECT

private slots:
    // The keys are the JSON keys and CSV headers of the command line.
    void keepsPublishedKeys()
    {
        QCOMPARE(listKeys(defineExposureTable()),
                 "id cost probability exposure priority_class weighted_priority selected note");
        QCOMPARE(listKeys(defineSelectionTable()),
                 "id tests exposure_covered mean_exposure defects_found revealing_tests_selected");
        QCOMPARE(listKeys(defineScenarioTable()), "id exposure duration selected");
        QCOMPARE(listKeys(defineRequirementTable()), "id pfv risk asfd tests unanswered title");
        const QString summaryKeys = "title apfd apfdc first_failure first_failure_seconds seconds";
        QCOMPARE(listKeys(defineRankingTable(true)), summaryKeys + " napfd tests faults_found");
        QCOMPARE(listKeys(defineExperimentTable(true)), summaryKeys + " low high p a12");
    }

    void formatsSelectedColumnsByValueKind()
    {
        const auto table =
            defineScenarioTable().selectColumns({"selected", "duration", "exposure"});
        QCOMPARE(table.getTitles().join('|'), "Selected|Time|Exposure");
        QCOMPARE(table.formatRow({"login", 12.5, 120, true}).join('|'), "yes|2 min|12.5");
    }

    void omitsTimeToFailureWithoutDurations()
    {
        const TechniqueScores techniqueScores{.apfd = 0.84, .secondsToFailure = 2};
        const QStringList keys{"apfd", "first_failure_seconds"};
        QCOMPARE(
            defineExperimentTable(true).selectColumns(keys).formatRow(techniqueScores).join('|'),
            "84.0%|2.0 s");
        QCOMPARE(
            defineExperimentTable(false).selectColumns(keys).formatRow(techniqueScores).join('|'),
            "84.0%|–");
    }

    void rejectsUnknownKey()
    {
        QVERIFY_THROWS_EXCEPTION(InternalError, defineScenarioTable().getColumn("unknown"));
    }
};

FAULTLINE_TEST(TableDefinitionTest);
#include "TableDefinitionTest.moc"
