#include "report/TableDefinition.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace faultline::report {

QString formatCell(const QVariant &value, ValueKind kind)
{
    if (value.isNull())
        return kind == ValueKind::Text ? "" : "–";
    if (value.typeId() == QMetaType::Bool)
        return value.toBool() ? Tr::tr("yes") : QString();
    if (kind == ValueKind::Percent)
        return formatPercent(value.toDouble());
    if (kind == ValueKind::Number)
        return QString::number(value.toDouble(), 'g', 4);
    if (kind == ValueKind::Duration)
        return formatDuration(value.toDouble());
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(' ')
                                                    : value.toString().section('\n', 0, 0);
}

QVariant toVariant(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

} // namespace faultline::report
