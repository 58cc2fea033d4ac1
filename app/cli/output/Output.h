#pragma once

// Results go to standard output; progress and notes go to standard error.

#include "common/Command.h"

#include "model/Suite.h"
#include "report/TableDefinition.h"

#include <QJsonArray>
#include <QJsonObject>

namespace faultline::cli {

using report::Column;
using report::toVariant;
using report::ValueKind;

// A result that can be printed as text, CSV or JSON. Cells hold unformatted values, or null for a
// missing value.
struct ResultTable
{
    std::vector<Column> columns;
    std::vector<QVariantList> rows;
    // The number of trailing columns that only JSON output has.
    size_t jsonOnlyColumnCount = 0;

    QJsonArray toJson() const;
    QByteArray toCsv() const;
    QString formatAlignedText() const;
};

template<typename Record>
ResultTable buildResultTable(const report::TableDefinition<Record> &definition,
                             const std::vector<Record> &records)
{
    ResultTable table{{}, std::vector<QVariantList>(records.size())};
    for (const auto &[column, getValue] : definition.columns) {
        table.columns.push_back(column);
        for (size_t row = 0; row < records.size(); ++row)
            table.rows[row].push_back(getValue(records[row]));
    }
    return table;
}

// Appends the JSON keys `reason_kind` and `reason_location`. `reasons` has one element per row.
void appendReasonColumns(ResultTable &table, const SelectionReasons &reasons);

ResultTable buildTestResultsTable(const Suite &suite);

// Prints `table` in the --format of `invocation`. JSON output is `extraFields` with the rows added
// under `key`.
void printTable(const Invocation &invocation, const ResultTable &table, const QString &key,
                QJsonObject extraFields = {});

// Like printTable, but prints only the first column if shouldPrintIdsOnly(invocation) is true.
void printTestList(const Invocation &invocation, const ResultTable &table,
                   const QJsonObject &extraFields = {});

bool shouldPrintIdsOnly(const Invocation &invocation);

// Prints a single-row `table`. In JSON the row is the top-level object.
void printRecord(const Invocation &invocation, const ResultTable &table);

void printBytes(const QByteArray &bytes);
void printLine(const QString &text);
void printJson(const QJsonObject &json);
void printNote(const QString &text);
void printWarnings(const QStringList &warnings);
void showProgress(const Progress &progress);

// Flushes stdout. Throws Error if any write to it failed.
void flushOutput();

} // namespace faultline::cli
