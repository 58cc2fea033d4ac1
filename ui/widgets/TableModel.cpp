#include "widgets/TableModel.h"

#include "session/Application.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Format.h"

namespace faultline::ui {

Cell createNumberCell(double number, const QString &text, double barMaximum)
{
    return {.text = text,
            .number = number,
            .bar = barMaximum > 0 ? std::optional(number / barMaximum) : std::nullopt};
}

Cell createCheckCell(bool isChecked)
{
    return {.checked = isChecked, .tint = isChecked ? theme::skyBlue : QColor()};
}

Cell createPercentCell(std::optional<double> fraction)
{
    return {.text = formatPercent(fraction), .number = fraction.value_or(-1), .bar = fraction};
}

void TableModel::setTable(int rowCount, std::vector<TableColumn> columns)
{
    if (rowCount != m_rowCount || rowCount == 0 ||
        !std::ranges::equal(columns, m_columns, {}, &TableColumn::title, &TableColumn::title)) {
        beginResetModel();
        m_rowCount = rowCount;
        m_columns = std::move(columns);
        endResetModel();
    } else {
        m_columns = std::move(columns);
        emit dataChanged(index(0, 0), index(rowCount - 1, columnCount() - 1));
    }
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role == Qt::FontRole || role == Qt::SizeHintRole)
        return {};
    const Cell cell = m_columns[index.column()].getCell(index.row());
    const auto toVariant = [](bool hasValue, const auto &value) {
        return hasValue ? QVariant(value) : QVariant();
    };
    switch (role) {
    case Qt::DisplayRole:
        return cell.text.section('\n', 0, 0);
    case Qt::EditRole:
        return cell.text;
    case SortRole:
        return cell.number                           ? QVariant(*cell.number)
               : cell.checked && cell.text.isEmpty() ? QVariant(*cell.checked)
                                                     : cell.text;
    case BarRole:
        return toVariant(cell.bar.has_value(), cell.bar.value_or(0));
    case Qt::CheckStateRole:
        return toVariant(cell.checked.has_value(),
                         int(cell.checked == true ? Qt::Checked : Qt::Unchecked));
    case Qt::BackgroundRole:
        return toVariant(cell.tint.isValid(), theme::computeTint(cell.tint));
    case Qt::ForegroundRole:
        return toVariant(cell.isMuted, theme::getMutedTextColor());
    case Qt::DecorationRole:
        return toVariant(cell.swatch.isValid(), cell.swatch);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ToolTipRole:
        return formatPlainToolTip(!cell.toolTip.isEmpty() ? cell.toolTip
                                  : cell.text.size() > 24 ? cell.text
                                                          : QString());
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? data(index(section, 0), role) : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole)
        return formatPlainToolTip(m_columns[section].help.isEmpty() ? m_columns[section].title
                                                                    : m_columns[section].help);
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || !m_columns[index.column()].edit)
        return flags;
    return flags | (m_columns[index.column()].getCell(index.row()).checked ? Qt::ItemIsUserCheckable
                                                                           : Qt::ItemIsEditable);
}

bool TableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || !m_columns[index.column()].edit)
        return false;
    // Copy the callback, because the edit replaces `m_columns`.
    const auto edit = m_columns[index.column()].edit;
    return runCatchingExceptions([&] {
        edit(index.row(),
             role == Qt::CheckStateRole ? QVariant(value.toInt() == Qt::Checked) : value);
    });
}

} // namespace faultline::ui
