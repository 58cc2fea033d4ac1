#pragma once

#include "formats/spreadsheet/Table.h"
#include "model/UserData.h"

namespace faultline {

using Rows = std::vector<QStringList>;

// The schema of a table that users import or that a project stores.
struct TableFormat
{
    QString id; // the file name in a project, and the command-line option
    QStringList columns;
    // Updates UserData from the rows and columns present in the table; other values are unchanged.
    void (*mergeTable)(const Table &, UserData &);
    // Returns the data rows, without the header row.
    Rows (*buildRows)(const UserData &);

    Rows buildRowsWithHeader(const UserData &userData) const;
};

const TableFormat &getTableFormat(const QString &id);

// Replaces the severity labels in `table` with numbers. `scale` maps lower-case labels to values
// and extends the default labels, "trivial" to "blocker".
Table convertSeverityLabels(Table table, const QMap<QString, double> &scale);
std::optional<double> findDefaultSeverity(const QString &label);

} // namespace faultline
