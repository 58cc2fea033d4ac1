#include "formats/spreadsheet/Xlsx.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "core/Values.h"
#include "formats/common/XmlReader.h"
#include "formats/common/ZipReader.h"
#include "formats/spreadsheet/XlsxWriter.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace faultline {

namespace {

constexpr quint64 maxPartBytes = 512ULL << 20;
constexpr int maxColumnCount = 16384;
constexpr qsizetype maxCellCount = 20'000'000;

// Returns the uncompressed content of `part`, or an empty array if the workbook has no such part.
QByteArray readPart(const QString &path, const QString &part)
{
    ZipReader reader(path);
    const std::optional<ZipReader::Entry> entry = reader.findEntry(part);
    if (!entry)
        return {};
    if (entry->uncompressedSize > maxPartBytes)
        throw Error(Tr::tr("The uncompressed size of %1 exceeds 512 MB.").arg(path));
    // Typical compression ratios are 10 to 20. Compare with the file size, which cannot be forged.
    if (entry->uncompressedSize > std::max<quint64>(16 << 20, 200 * QFileInfo(path).size()))
        throw Error(Tr::tr("The compression ratio of %1 exceeds 200, which indicates a zip bomb.")
                        .arg(path));
    return reader.readCurrentEntry(*entry);
}

// Calls `visit` at the start tag of each XML element in `part`.
void scanPart(const QString &path, const QString &part,
              const std::function<void(XmlReader &)> &visit)
{
    const ExternalReportFile file(path + '/' + part, readPart(path, part));
    if (file.getBytes().empty())
        return;
    XmlReader xml(file);
    xml.forEachDescendant([&] { visit(xml); });
}

// Returns the text runs or the value of the current element, without formulas and phonetic hints.
QString readCellContent(XmlReader &xml)
{
    QString text;
    xml.forEachDescendant([&] {
        if (xml.hasName(u"t") || xml.hasName(u"v"))
            text += xml.readText();
        else if (xml.hasName(u"rPh"))
            xml.skipElement();
    });
    return text;
}

QString findFirstSheetPart(const QString &path)
{
    QString id;
    QString target;
    scanPart(path, "xl/workbook.xml", [&](XmlReader &xml) {
        if (id.isEmpty() && xml.getName() == u"sheet" &&
            !xml.getAttribute("state").contains("idden"))
            id = xml.getAttribute("id");
    });
    scanPart(path, "xl/_rels/workbook.xml.rels", [&](XmlReader &xml) {
        target = xml.getAttribute("Id") == id ? xml.getAttribute("Target") : target;
    });
    if (target.isEmpty())
        throw Error(QFile::exists(path) ? Tr::tr("%1 is not an xlsx workbook.").arg(path)
                                        : Tr::tr("There is no file %1.").arg(path));
    return target.startsWith('/') ? target.sliced(1) : "xl/" + target;
}

// Returns, for each cell style, whether it is a time format. Times are stored as fractions of a
// day.
QList<bool> readTimeStyles(const QString &path)
{
    static const QRegularExpression timePattern("^[^yd]*(h|s)\\]?:?[^yd]*$",
                                                QRegularExpression::CaseInsensitiveOption);
    QSet<int> timeFormatIds{18, 19, 20, 21, 45, 46, 47};
    QList<bool> styles;
    bool inCellStyles = false;
    scanPart(path, "xl/styles.xml", [&](XmlReader &xml) {
        const int format = xml.getAttribute("numFmtId").toInt();
        if (const QString code = xml.getAttribute("formatCode");
            code.contains(':') && code.contains(timePattern))
            timeFormatIds << format;
        inCellStyles = inCellStyles || xml.getName() == u"cellXfs";
        if (inCellStyles && xml.getName() == u"xf")
            styles << timeFormatIds.contains(format);
    });
    return styles;
}

int parseColumnIndex(const QString &reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3))
        column = letter.isLetter() ? column * 26 + letter.unicode() - 'A' + 1 : column;
    return column - 1;
}

QString formatNumberCell(const QString &value, bool isTime)
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber)
        return value;
    const qint64 seconds = std::llround(number * 86400);
    return isTime ? QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60,
                                      seconds % 60)
                  : formatExactNumber(number);
}

void fillSheet(lxw_workbook *book, const Workbook &workbook)
{
    lxw_worksheet *sheet = addWorksheet(book, nullptr);
    lxw_format *headerFormat = workbook_add_format(book);
    format_set_bold(headerFormat);
    format_set_text_wrap(headerFormat);
    for (size_t row = 0; row < workbook.rows.size(); ++row) {
        for (qsizetype column = 0; column < workbook.rows[row].size(); ++column)
            writeCell(sheet, row, column, workbook.rows[row][column],
                      row <= workbook.headerRow ? headerFormat : nullptr);
    }
    worksheet_set_column(sheet, 0, workbook.rows[workbook.headerRow].size() - 1, 28, nullptr);
    worksheet_freeze_panes(sheet, workbook.headerRow + 1, 1);

    // Inline validation lists are limited to 255 characters, so the choices go into a separate
    // sheet.
    lxw_worksheet *choiceSheet =
        workbook.choices.isEmpty() ? nullptr : addWorksheet(book, "Choices");
    int choiceRow = 0;
    for (const auto &[column, choices] : workbook.choices.asKeyValueRange()) {
        QByteArray range = QString("=Choices!$A$%1:$A$%2")
                               .arg(choiceRow + 1)
                               .arg(choiceRow + choices.size())
                               .toUtf8();
        for (const QString &choice : choices)
            writeCell(choiceSheet, choiceRow++, 0, choice, nullptr);
        lxw_data_validation rule{};
        rule.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
        rule.value_formula = range.data();
        worksheet_data_validation_range(sheet, workbook.headerRow + 1, column, workbook.rows.size(),
                                        column, &rule);
    }
}

} // namespace

Sheet readXlsx(const QString &path)
{
    const QString part = findFirstSheetPart(path);
    const QList<bool> styles = readTimeStyles(path);
    // `cellCount` includes the empty cells before a non-empty cell, because they are allocated too.
    qsizetype cellCount = 0;
    const auto countCells = [&](qsizetype increment) {
        cellCount += increment;
        if (cellCount > maxCellCount)
            throw Error(Tr::tr("%1 has more than 20 million cells.").arg(path));
    };
    QStringList sharedStrings;
    scanPart(path, "xl/sharedStrings.xml", [&](XmlReader &xml) {
        if (xml.getName() == u"si") {
            countCells(1);
            sharedStrings << readCellContent(xml);
        }
    });
    Sheet sheet{.name = path};
    int nextColumn = 0;
    scanPart(path, part, [&](XmlReader &xml) {
        if (xml.getName() == u"row") {
            countCells(1);
            sheet.rows.push_back({.line = std::max<qsizetype>(xml.getAttribute("r").toInt(),
                                                              std::ssize(sheet.rows) + 1)});
            nextColumn = 0;
        }
        if (xml.getName() != u"c" || sheet.rows.empty())
            return;
        const int column = std::max(parseColumnIndex(xml.getAttribute("r")), nextColumn);
        const QString type = xml.getAttribute("t");
        const bool isTime = styles.value(xml.getAttribute("s").toInt());
        const QString value = readCellContent(xml);
        const QString text = (type == "s"                     ? sharedStrings.value(value.toInt())
                              : type.isEmpty() || type == "n" ? formatNumberCell(value, isTime)
                                                              : value)
                                 .trimmed();
        nextColumn = column + 1;
        if (!text.isEmpty() && column < maxColumnCount) {
            countCells(column + 1 - sheet.rows.back().cells.size());
            sheet.rows.back().cells.resize(column + 1);
            sheet.rows.back().cells[column] = text;
        }
    });
    std::erase_if(sheet.rows, [](const SheetRow &row) { return row.cells.isEmpty(); });
    return sheet;
}

void writeWorkbook(const QString &path, const Workbook &workbook)
{
    if (!path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        replaceFile(
            path, writeCsv(workbook.rows, path.endsWith(".tsv", Qt::CaseInsensitive) ? '\t' : ','));
        return;
    }
    writeXlsxFile(path, [&](lxw_workbook *book) { fillSheet(book, workbook); });
}

} // namespace faultline
