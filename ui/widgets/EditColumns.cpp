#include "widgets/EditColumns.h"

#include "core/Tr.h"

namespace faultline::ui {

namespace {

QString formatUndoText(const QString &title)
{
    return Tr::tr("Change %1").arg(title);
}

} // namespace

TableColumn createTextColumn(ProjectDocument &document, const QString &title,
                             const std::function<QString(int)> &getValue,
                             const FieldAccessor<QString> &getField)
{
    return {title, [getValue](int row) { return Cell{getValue(row)}; },
            [&document, title, getField](int row, const QVariant &input) {
                document.editUserData(formatUndoText(title), [&](UserData &userData) {
                    getField(userData, row) = input.toString().trimmed();
                });
            }};
}

TableColumn createListColumn(ProjectDocument &document, const QString &title,
                             const std::function<QStringList(int)> &getValue,
                             const FieldAccessor<QStringList> &getField)
{
    return {title, [getValue](int row) { return Cell{formatListCell(getValue(row))}; },
            [&document, title, getField](int row, const QVariant &input) {
                document.editUserData(formatUndoText(title), [&](UserData &userData) {
                    getField(userData, row) = parseList(input.toString());
                });
            }};
}

TableColumn
createNumberColumn(ProjectDocument &document, const QString &title, std::pair<double, double> range,
                   const std::function<Cell(int)> &getCell,
                   const std::function<void(UserData &, int, std::optional<double>)> &setValue)
{
    return {title, getCell, [=, &document](int row, const QVariant &input) {
                const QString text = input.toString().trimmed();
                const std::optional<double> value = parseNumber(text);
                if (text == getCell(row).text)
                    return;
                if (!text.isEmpty() && (!value || *value < range.first || *value > range.second))
                    emit document.failed(Tr::tr("“%1” is not a number from %2 to %3.")
                                             .arg(text, formatExactNumber(range.first),
                                                  formatExactNumber(range.second)));
                else
                    document.editUserData(formatUndoText(title), [&](UserData &userData) {
                        setValue(userData, row, value);
                    });
            }};
}

TableColumn createDurationColumn(ProjectDocument &document, const std::function<Cell(int)> &getCell,
                                 const FieldAccessor<std::optional<double>> &getField)
{
    return {
        Tr::tr("Time"), getCell, [=, &document](int row, const QVariant &input) {
            const QString text = input.toString().trimmed();
            const std::optional<double> seconds = parseDuration(text);
            if (!seconds && !text.isEmpty())
                emit document.failed(
                    Tr::tr(
                        "“%1” is not a duration. Write seconds, or for example 90s, 5m or 1:30:00.")
                        .arg(text));
            else if (text != getCell(row).text)
                document.editUserData(formatUndoText(Tr::tr("Time")), [&](UserData &userData) {
                    getField(userData, row) = seconds;
                });
        }};
}

Cell createOptionalCell(std::optional<double> value, double barMaximum)
{
    return createNumberCell(value.value_or(-1), value ? QString::number(*value, 'g', 3) : QString(),
                            barMaximum);
}

void setListMembership(QStringList &list, const QString &name, bool isMember)
{
    list.removeAll(name);
    if (isMember)
        list << name;
}

} // namespace faultline::ui
