#pragma once

#include "widgets/TableModel.h"

#include "report/TableDefinition.h"

namespace faultline::ui {

// The GUI-specific attributes of a column that the engine defines.
struct ColumnStyle
{
    QString title; // empty for the engine's title
    QString help;
    double barMaximum = 0; // 0 for no bar
    std::function<void(Cell &cell, int row)> decorate;
};

Cell createCell(const QVariant &value, report::ValueKind kind, double barMaximum = 0);

// Creates GUI columns from a table definition. `getRecord` must own the snapshot that it reads.
template<typename Record, typename GetRecord>
class ColumnFactory
{
public:
    ColumnFactory(report::TableDefinition<Record> definition, GetRecord getRecord)
        : m_definition(std::move(definition)), m_getRecord(std::move(getRecord))
    {
    }

    TableColumn createColumn(const QString &key, const ColumnStyle &style = {}) const
    {
        const report::ColumnDefinition<Record> definition = m_definition.getColumn(key);
        return {.title = style.title.isEmpty() ? definition.column.title : style.title,
                .getCell =
                    [definition, style, getRecord = m_getRecord](int row) {
                        Cell cell = createCell(definition.getValue(getRecord(row)),
                                               definition.column.kind, style.barMaximum);
                        if (style.decorate)
                            style.decorate(cell, row);
                        return cell;
                    },
                .help = style.help};
    }

private:
    report::TableDefinition<Record> m_definition;
    GetRecord m_getRecord;
};

} // namespace faultline::ui
