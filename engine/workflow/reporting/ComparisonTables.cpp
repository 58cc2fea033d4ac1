#include "workflow/reporting/ComparisonTables.h"

#include "core/Tr.h"

namespace faultline {

using report::TableDefinition;
using report::toVariant;
using report::ValueKind;

namespace {

// The values that a single comparison and an experiment have in common.
struct ScoreSummary
{
    QString title;
    std::optional<double> apfd;
    std::optional<double> apfdc;
    // An integer for one order; a mean for an experiment.
    QVariant firstFailurePosition;
    std::optional<double> firstFailureSeconds;
    double orderingSeconds = 0;
};

ScoreSummary summarizeScores(const ScoredOrdering &scoredOrdering)
{
    const OrderScores &scores = scoredOrdering.scores;
    ScoreSummary summary{.title = scoredOrdering.ordering->title,
                         .apfd = scores.apfd,
                         .apfdc = scores.apfdc,
                         .orderingSeconds = scoredOrdering.ordering->seconds};
    if (!scores.detections.empty()) {
        summary.firstFailurePosition = qint64(scores.detections.front().position);
        summary.firstFailureSeconds = scores.detections.front().endTime;
    }
    return summary;
}

ScoreSummary summarizeScores(const TechniqueScores &technique)
{
    return {technique.title,
            technique.apfd,
            technique.apfdc,
            technique.testsToFailure,
            technique.secondsToFailure,
            technique.orderingSeconds};
}

TableDefinition<ScoreSummary> defineSummaryTable(bool hasDurations)
{
    return {{{{"title", Tr::tr("Order")}, [](const ScoreSummary &row) { return row.title; }},
             {{"apfd", Tr::tr("APFD"), ValueKind::Percent},
              [](const ScoreSummary &row) { return toVariant(row.apfd); }},
             {{"apfdc", Tr::tr("APFDc"), ValueKind::Percent},
              [](const ScoreSummary &row) { return toVariant(row.apfdc); }},
             {{"first_failure", Tr::tr("First failure"), ValueKind::Number},
              [](const ScoreSummary &row) { return row.firstFailurePosition; }},
             {{"first_failure_seconds", Tr::tr("After"), ValueKind::Duration},
              [hasDurations](const ScoreSummary &row) {
                  return hasDurations ? toVariant(row.firstFailureSeconds) : QVariant();
              }},
             {{"seconds", Tr::tr("Ordered in"), ValueKind::Duration},
              [](const ScoreSummary &row) { return row.orderingSeconds; }}}};
}

template<typename Record>
TableDefinition<Record> prependSummaryColumns(const TableDefinition<Record> &extraColumns,
                                              bool hasDurations)
{
    const TableDefinition<ScoreSummary> summary = defineSummaryTable(hasDurations);
    TableDefinition<Record> table;
    for (const report::ColumnDefinition<ScoreSummary> &definition : summary.columns)
        table.columns.push_back(
            {definition.column, [getValue = definition.getValue](const Record &row) {
                 return getValue(summarizeScores(row));
             }});
    table.columns.append_range(extraColumns.columns);
    return table;
}

} // namespace

TableDefinition<ScoredOrdering> defineRankingTable(bool hasDurations)
{
    const TableDefinition<ScoredOrdering> extraColumns{
        {{{"napfd", Tr::tr("NAPFD"), ValueKind::Percent},
          [](const ScoredOrdering &row) { return toVariant(row.scoresWithinBudget.napfd); }},
         {{"tests", Tr::tr("Tests run"), ValueKind::Count},
          [](const ScoredOrdering &row) { return qint64(row.scoresWithinBudget.testCount); }},
         {{"faults_found", Tr::tr("Found"), ValueKind::Count}, [](const ScoredOrdering &row) {
              return qint64(row.scoresWithinBudget.getDetectedFaultCount());
          }}}};
    return prependSummaryColumns(extraColumns, hasDurations);
}

TableDefinition<TechniqueScores> defineExperimentTable(bool hasDurations)
{
    const TableDefinition<TechniqueScores> extraColumns{
        {{{"low", Tr::tr("95% from"), ValueKind::Percent},
          [](const TechniqueScores &row) { return row.confidenceInterval.first; }},
         {{"high", Tr::tr("To"), ValueKind::Percent},
          [](const TechniqueScores &row) { return row.confidenceInterval.second; }},
         {{"p", "p", ValueKind::Number},
          [](const TechniqueScores &row) { return toVariant(row.pValue); }},
         {{"a12", "Â12", ValueKind::Number},
          [](const TechniqueScores &row) { return toVariant(row.effectSize); }}}};
    return prependSummaryColumns(extraColumns, hasDurations);
}

} // namespace faultline
