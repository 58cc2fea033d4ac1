#pragma once

#include <QStyledItemDelegate>

namespace faultline::ui {

// Draws a bar behind each cell that has a BarRole value, and elides qualified names on the left.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

} // namespace faultline::ui
