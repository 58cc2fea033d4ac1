#pragma once

// Table columns that display one field of the user data and edit it through the document.

#include "session/ProjectDocument.h"
#include "widgets/TableModel.h"

#include "core/Values.h"

namespace faultline::ui {

// Returns a reference to the field of `row` in the user data, creating the row's entry if it is
// missing.
template<typename Value>
using FieldAccessor = std::function<Value &(UserData &, int row)>;

TableColumn createTextColumn(ProjectDocument &document, const QString &title,
                             const std::function<QString(int)> &getValue,
                             const FieldAccessor<QString> &getField);
TableColumn createListColumn(ProjectDocument &document, const QString &title,
                             const std::function<QStringList(int)> &getValue,
                             const FieldAccessor<QStringList> &getField);

// Clearing a cell passes std::nullopt to `setValue`. A number outside `range` is rejected with an
// error message.
TableColumn
createNumberColumn(ProjectDocument &document, const QString &title, std::pair<double, double> range,
                   const std::function<Cell(int)> &getCell,
                   const std::function<void(UserData &, int row, std::optional<double>)> &setValue);
TableColumn createDurationColumn(ProjectDocument &document, const std::function<Cell(int)> &getCell,
                                 const FieldAccessor<std::optional<double>> &getField);

Cell createOptionalCell(std::optional<double> value, double barMaximum = 0);

// Appends `name` to `list` if `isMember` is true; otherwise removes it.
void setListMembership(QStringList &list, const QString &name, bool isMember);

} // namespace faultline::ui
