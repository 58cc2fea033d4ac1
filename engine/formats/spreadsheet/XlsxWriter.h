#pragma once

// Wrappers for libxlsxwriter that check its return codes.

#include <QString>

#include <functional>

#include <xlsxwriter.h>

namespace faultline {

// Replaces `path` with the workbook that `fillWorkbook` builds. Throws Error, naming `path`.
void writeXlsxFile(const QString &path, const std::function<void(lxw_workbook *)> &fillWorkbook);

// Helpers for `fillWorkbook`. They throw if libxlsxwriter rejects the sheet or the cell.
lxw_worksheet *addWorksheet(lxw_workbook *book, const char *name);
void writeCell(lxw_worksheet *sheet, size_t row, size_t column, const QString &text,
               lxw_format *format);
void writeCell(lxw_worksheet *sheet, size_t row, size_t column, double number, lxw_format *format);

} // namespace faultline
