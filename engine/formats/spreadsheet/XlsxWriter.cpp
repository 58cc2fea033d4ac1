#include "formats/spreadsheet/XlsxWriter.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "core/Tr.h"

#include <memory>

namespace faultline {

namespace {

void throwOnError(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw Error(lxw_strerror(error));
}

lxw_col_t toColumn(size_t column)
{
    return lxw_col_t(std::min<size_t>(column, std::numeric_limits<lxw_col_t>::max()));
}

} // namespace

void writeXlsxFile(const QString &path, const std::function<void(lxw_workbook *)> &fillWorkbook)
{
    const TemporaryDirectory temporaryDirectory;
    const QString temporaryPath = temporaryDirectory.getPath("draft.xlsx");
    try {
        std::unique_ptr<lxw_workbook, void (*)(lxw_workbook *)> book(
            workbook_new(qUtf8Printable(temporaryPath)), lxw_workbook_free);
        if (!book)
            throw std::bad_alloc();
        fillWorkbook(book.get());
        throwOnError(workbook_close(book.release()));
    } catch (const Error &error) {
        throw Error(Tr::tr("Cannot write %1: %2").arg(path, error.getMessage()));
    }
    replaceFile(path, readFile(temporaryPath));
}

lxw_worksheet *addWorksheet(lxw_workbook *book, const char *name)
{
    if (name)
        throwOnError(workbook_validate_sheet_name(book, name));
    lxw_worksheet *sheet = workbook_add_worksheet(book, name);
    if (!sheet)
        throw std::bad_alloc();
    return sheet;
}

void writeCell(lxw_worksheet *sheet, size_t row, size_t column, const QString &text,
               lxw_format *format)
{
    constexpr qsizetype maxCellLength = 32000;
    if (!text.isEmpty() || format)
        throwOnError(worksheet_write_string(sheet, row, toColumn(column),
                                            qUtf8Printable(text.left(maxCellLength)), format));
}

void writeCell(lxw_worksheet *sheet, size_t row, size_t column, double number, lxw_format *format)
{
    throwOnError(worksheet_write_number(sheet, row, toColumn(column), number, format));
}

} // namespace faultline
