#include "widgets/CellDelegate.h"

#include "widgets/TableModel.h"
#include "widgets/Theme.h"

#include <QPainter>

namespace faultline::ui {

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    if (const QVariant fraction = index.data(BarRole); fraction.isValid()) {
        const int inset = option.rect.height() / 8;
        QRectF bar = option.rect.adjusted(2, inset, -2, -inset);
        bar.setWidth(bar.width() * std::clamp(fraction.toDouble(), 0.0, 1.0));
        painter->fillRect(bar, theme::computeTint(theme::skyBlue, 0.4));
    }
    QStyledItemDelegate::paint(painter, option, index);
}

// Qualified test names have common prefixes, so they are elided on the left.
void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QString firstWord = option->text.section(' ', 0, 0);
    if (firstWord.contains("::") || firstWord.indexOf('#') > 0)
        option->textElideMode = Qt::ElideLeft;
}

} // namespace faultline::ui
