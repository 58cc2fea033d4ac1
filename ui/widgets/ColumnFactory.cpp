#include "widgets/ColumnFactory.h"

#include "widgets/EditColumns.h"

namespace faultline::ui {

Cell createCell(const QVariant &value, report::ValueKind kind, double barMaximum)
{
    using report::ValueKind;
    if (kind == ValueKind::Text)
        return {report::formatCell(value, kind)};
    const std::optional<double> number =
        value.isNull() ? std::nullopt : std::optional(value.toDouble());
    if (kind == ValueKind::Percent)
        return createPercentCell(number);
    if (kind == ValueKind::Number || !number)
        return createOptionalCell(number, barMaximum);
    return createNumberCell(*number, report::formatCell(value, kind), barMaximum);
}

} // namespace faultline::ui
