#pragma once

#include "formats/spreadsheet/Sheet.h"

#include <QHash>

#include <optional>

namespace faultline {

// Maps a column name to the header to read it from. An empty header excludes the column.
using ColumnMap = QHash<QString, QString>;

// A sheet with named columns. Title rows may precede the header. Header matching ignores letter
// case, column order, spaces and underscores. Undeclared columns are ignored. An invalid cell
// throws Error with its line and column.
class Table
{
public:
    // Each of `columns` is a name followed by its header aliases: "test|id|issue key".
    Table(Sheet sheet, const QStringList &columns, const ColumnMap &columnMap = {});
    // Only the first of `columns` is required.
    static Table readFromFile(const QString &path, const QStringList &columns,
                              const ColumnMap &columnMap = {});
    static SeparatorScorer makeSeparatorScorer(const QStringList &columns,
                                               const ColumnMap &columnMap = {});
    static QStringList getColumnNames(const QStringList &columns);

    const std::vector<SheetRow> &getRows() const { return m_sheet.rows; }
    const QStringList &getHeaders() const { return m_header.cells; }
    QString getHeader(const QString &column) const;
    bool hasColumn(const QString &column) const { return m_columnIndices.contains(column); }
    void requireColumn(const QString &column) const;
    void requireUniqueValues(const QString &column) const;

    void
    transformColumn(const QString &column,
                    const std::function<QString(const SheetRow &, const QString &)> &transform);

    QString getText(const SheetRow &row, const QString &column) const;
    // Returns the cell under the first of `headers` that exists. They need not be declared columns.
    QString findText(const SheetRow &row, const QStringList &headers) const;
    QString getRequiredText(const SheetRow &row, const QString &column) const;
    // Returns the items of all cells under the header of `column`, split at semicolons and commas.
    QStringList getList(const SheetRow &row, const QString &column) const;
    bool getBoolean(const SheetRow &row, const QString &column) const;
    std::optional<double> getNumber(const SheetRow &row, const QString &column, double minValue,
                                    double maxValue) const;
    std::optional<int> getInteger(const SheetRow &row, const QString &column, int minValue,
                                  int maxValue) const;
    std::optional<double> getDuration(const SheetRow &row, const QString &column) const;
    // Returns the index of the cell's value in `choices`, or `defaultIndex` if the cell is empty.
    int getChoiceIndex(const SheetRow &row, const QString &column, const QStringList &choices,
                       int defaultIndex) const;

    Error makeError(const SheetRow &row, const QString &column, const QString &message) const;

private:
    QString getNumericText(const SheetRow &row, const QString &column) const;

    Sheet m_sheet;
    SheetRow m_header;
    QHash<QString, qsizetype> m_columnIndices;
    bool m_hasDecimalCommas = false;
};

} // namespace faultline
