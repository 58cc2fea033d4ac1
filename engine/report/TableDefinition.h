#pragma once

// The columns of a table, defined once for the command line, the reports and the GUI.

#include "core/Error.h"

#include <QVariant>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace faultline::report {

// A Percent value is a fraction from 0 to 1, and a Duration is in seconds.
enum class ValueKind { Text, Count, Number, Percent, Duration };

struct Column
{
    QString key; // in JSON and CSV
    QString title;
    ValueKind kind = ValueKind::Text;
};

template<typename Record>
struct ColumnDefinition
{
    Column column;
    // Returns the unformatted value, or a null QVariant if it is undefined.
    std::function<QVariant(const Record &)> getValue;
};

// Formats `value` as one line of translated text.
QString formatCell(const QVariant &value, ValueKind kind);

QVariant toVariant(std::optional<double> value);

// A table that has one row for each Record.
template<typename Record>
struct TableDefinition
{
    std::vector<ColumnDefinition<Record>> columns;

    // Throws InternalError if no column has `key`.
    ColumnDefinition<Record> getColumn(const QString &key) const
    {
        const auto found = std::ranges::find_if(
            columns, [&](const auto &definition) { return definition.column.key == key; });
        if (found == columns.end())
            throw InternalError(QString("TableDefinition: unknown column key \"%1\"").arg(key));
        return *found;
    }

    // Returns a table of the columns that have `keys`, in the order of `keys`.
    TableDefinition selectColumns(const QStringList &keys) const
    {
        TableDefinition table;
        for (const QString &key : keys)
            table.columns.push_back(getColumn(key));
        return table;
    }

    QStringList getTitles() const
    {
        QStringList titles;
        for (const ColumnDefinition<Record> &definition : columns)
            titles << definition.column.title;
        return titles;
    }

    QStringList formatRow(const Record &record) const
    {
        QStringList cells;
        for (const ColumnDefinition<Record> &definition : columns)
            cells << formatCell(definition.getValue(record), definition.column.kind);
        return cells;
    }
};

} // namespace faultline::report
