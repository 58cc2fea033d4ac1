#include "output/Output.h"

#include "core/Process.h"
#include "core/Tr.h"
#include "formats/spreadsheet/Sheet.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <mutex>
#include <ranges>

namespace faultline::cli {

namespace {

// A progress line on stderr, overwritten on a terminal. Prints nothing in the first 300 ms.
class ProgressLine
{
public:
    ProgressLine() { m_timer.start(); }

    void printProgress(const Progress &progress)
    {
        const std::scoped_lock lock(m_mutex);
        const bool isNewStep = progress.step != m_step;
        const qint64 updateIntervalMs = m_isTerminal ? 100 : 10'000;
        if (m_timer.elapsed() < 300 ||
            (!isNewStep && m_timer.elapsed() < m_lastUpdateMs + updateIntervalMs))
            return;
        m_step = progress.step;
        m_lastUpdateMs = m_timer.elapsed();
        const QString text = progress.totalCount == 0 ? m_step + "…"
                                                      : QString("%1 %2/%3")
                                                            .arg(m_step)
                                                            .arg(progress.completedCount)
                                                            .arg(progress.totalCount);
        std::fputs(qUtf8Printable(m_isTerminal ? "\r\033[K" + text : text + '\n'), stderr);
    }

    void clearLine()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_isTerminal && !std::exchange(m_step, {}).isEmpty())
            std::fputs("\r\033[K", stderr);
    }

private:
    std::mutex m_mutex;
    QElapsedTimer m_timer;
    QString m_step;
    qint64 m_lastUpdateMs = 0;
    bool m_isTerminal = isTerminal(stderr);
};

ProgressLine &getProgressLine()
{
    static ProgressLine line;
    return line;
}

// Replaces control characters other than newline and tab, so that test names and output cannot
// inject terminal escape sequences.
QString replaceControlCharacters(QString text)
{
    std::ranges::replace_if(
        text,
        [](QChar character) {
            return character.category() == QChar::Other_Control && character != '\n' &&
                   character != '\t';
        },
        QChar::ReplacementCharacter);
    return text;
}

} // namespace

QJsonArray ResultTable::toJson() const
{
    QJsonArray array;
    for (const QVariantList &row : rows) {
        QJsonObject object;
        for (size_t column = 0; column < columns.size(); ++column)
            object[columns[column].key] = QJsonValue::fromVariant(row[column]);
        array << object;
    }
    return array;
}

QByteArray ResultTable::toCsv() const
{
    std::vector<QStringList> lines(1);
    const size_t columnCount = columns.size() - jsonOnlyColumnCount;
    for (const Column &column : columns | std::views::take(columnCount))
        lines[0] << column.key;
    for (const QVariantList &row : rows) {
        QStringList &line = lines.emplace_back();
        for (const QVariant &cell : row | std::views::take(columnCount))
            line << (cell.typeId() == QMetaType::QStringList ? cell.toStringList().join(';')
                                                             : cell.toString());
    }
    return writeCsv(lines);
}

QString ResultTable::formatAlignedText() const
{
    QStringList lines(qsizetype(rows.size()) + 1);
    for (size_t index = 0; index < columns.size() - jsonOnlyColumnCount; ++index) {
        const Column &column = columns[index];
        QStringList cells{column.title};
        for (const QVariantList &row : rows)
            cells << report::formatCell(row[index], column.kind);
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] += (column.kind == ValueKind::Text ? cells[line].leftJustified(width)
                                                           : cells[line].rightJustified(width)) +
                           "  ";
    }
    for (QString &line : lines) {
        while (line.endsWith(' '))
            line.chop(1);
    }
    return lines.join('\n');
}

void appendReasonColumns(ResultTable &table, const SelectionReasons &reasons)
{
    table.columns.insert(table.columns.end(), {{"reason_kind"}, {"reason_location"}});
    table.jsonOnlyColumnCount += 2;
    for (auto [row, reason] : std::views::zip(table.rows, reasons)) {
        const SourceLocation &location = reason.findLocation();
        const QVariant line = location.line > 0 ? QVariant(location.line) : QVariant();
        row << reason.getKindId()
            << (location.path.isEmpty() ? QVariant()
                                        : QVariantMap{{"path", location.path}, {"line", line}});
    }
}

ResultTable buildTestResultsTable(const Suite &suite)
{
    ResultTable table{{{"id", Tr::tr("Test")},
                       {"result", Tr::tr("Result")},
                       {"duration", Tr::tr("Time"), ValueKind::Duration},
                       {"message", Tr::tr("Message")}},
                      {}};
    for (const TestCase &test : suite) {
        if (test.outcome != Outcome::NotRun)
            table.rows.push_back(
                {test.id, getOutcomeId(test.outcome), test.duration.value_or(0), test.message});
    }
    return table;
}

void printTable(const Invocation &invocation, const ResultTable &table, const QString &key,
                QJsonObject extraFields)
{
    if (invocation.getFormat() == "json") {
        extraFields[key] = table.toJson();
        printJson(extraFields);
    } else if (invocation.getFormat() == "csv") {
        printBytes(table.toCsv());
    } else if (!table.rows.empty()) {
        printLine(table.formatAlignedText());
    }
}

void printTestList(const Invocation &invocation, const ResultTable &table,
                   const QJsonObject &extraFields)
{
    if (!shouldPrintIdsOnly(invocation)) {
        printTable(invocation, table, "tests", extraFields);
        return;
    }
    for (const QVariantList &row : table.rows)
        printBytes(row.first().toString().toUtf8() + '\n');
}

void printRecord(const Invocation &invocation, const ResultTable &table)
{
    if (invocation.getFormat() == "json")
        printJson(table.toJson().first().toObject());
    else
        printTable(invocation, table, {});
}

bool shouldPrintIdsOnly(const Invocation &invocation)
{
    return !invocation.hasOption("--format") && !invocation.hasOption("--explain") &&
           !isTerminal(stdout);
}

void printBytes(const QByteArray &bytes)
{
    getProgressLine().clearLine();
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printLine(const QString &text)
{
    printBytes(replaceControlCharacters(text).toUtf8() + '\n');
}

void printJson(const QJsonObject &json)
{
    printBytes(QJsonDocument(json).toJson());
}

void printNote(const QString &text)
{
    getProgressLine().clearLine();
    std::fflush(stdout);
    std::fputs(qUtf8Printable(replaceControlCharacters(text) + '\n'), stderr);
}

void printWarnings(const QStringList &warnings)
{
    constexpr qsizetype maxWarningCount = 20;
    for (const QString &warning : warnings.mid(0, maxWarningCount))
        printNote(Tr::tr("warning: %1").arg(warning));
    if (warnings.size() > maxWarningCount)
        printNote(
            Tr::tr("… and %n more warning(s)", nullptr, int(warnings.size() - maxWarningCount)));
}

void showProgress(const Progress &progress)
{
    getProgressLine().printProgress(progress);
}

void flushOutput()
{
    getProgressLine().clearLine();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Error(Tr::tr("Cannot write the result: %1").arg(qt_error_string(errno)));
}

} // namespace faultline::cli
