#pragma once

#include <QAbstractTableModel>
#include <QColor>

#include <functional>
#include <optional>

namespace faultline::ui {

enum Role { SortRole = Qt::UserRole, BarRole };

struct Cell
{
    QString text;
    std::optional<double> number; // sort key; right-aligns the cell
    std::optional<double> bar;    // bar length, from 0 to 1
    std::optional<bool> checked;
    QColor tint;
    QColor swatch;
    bool isMuted = false;
    QString toolTip;
};

Cell createNumberCell(double number, const QString &text, double barMaximum = 0);
Cell createCheckCell(bool isChecked);
Cell createPercentCell(std::optional<double> fraction);

struct TableColumn
{
    QString title;
    std::function<Cell(int row)> getCell;
    // Receives the entered text, or a bool for a check box. If empty, the column is read-only.
    std::function<void(int row, const QVariant &value)> edit = {};
    QString help = {};
};

// A table model whose cells are computed on demand from the snapshot that its columns capture.
class TableModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    // Keeps the view's selection and scroll position if `rowCount` and the column titles are
    // unchanged.
    void setTable(int rowCount, std::vector<TableColumn> columns);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    int m_rowCount = 0;
    std::vector<TableColumn> m_columns;
};

} // namespace faultline::ui
