#pragma once

#include "formats/spreadsheet/Sheet.h"

#include <QMap>

namespace faultline {

// Reads the first visible sheet. A formula cell yields its cached result, and a time cell
// "h:mm:ss".
Sheet readXlsx(const QString &path);

struct Workbook
{
    // Written as strings, so no cell is evaluated as a formula.
    std::vector<QStringList> rows;
    size_t headerRow = 0;
    QMap<int, QStringList> choices; // drop-down values by column index
};

// Writes `workbook` as xlsx, TSV or CSV, depending on the suffix of `path`.
void writeWorkbook(const QString &path, const Workbook &workbook);

} // namespace faultline
