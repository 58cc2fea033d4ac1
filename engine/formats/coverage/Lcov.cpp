#include "core/Tr.h"
#include "formats/coverage/LineCoverage.h"
#include "formats/external/ExternalReportReaders.h"
#include "formats/external/TestNames.h"

#include <QSet>

#include <charconv>

namespace faultline {

namespace {

using StringView = std::string_view;

// TN: allows only letters, digits and underscores, so a preceding comment with this key stores the
// original test name.
constexpr StringView originalNameKey = "#test";

// Returns the text before the first `separator`, and removes both from `remaining`.
StringView consumeField(StringView &remaining, char separator)
{
    const StringView field = remaining.substr(0, remaining.find(separator));
    remaining.remove_prefix(std::min(field.size() + 1, remaining.size()));
    return field;
}

StringView trimWhitespace(StringView text)
{
    while (!text.empty() && uchar(text.front()) <= ' ')
        text.remove_prefix(1);
    while (!text.empty() && uchar(text.back()) <= ' ')
        text.remove_suffix(1);
    return text;
}

template<typename Visitor>
void forEachLine(const ExternalReportFile &file, Visitor visit)
{
    const char lineEnd = file.getBytes().find('\n') == StringView::npos ? '\r' : '\n';
    for (StringView remaining = file.getBytes(); !remaining.empty();) {
        StringView value = trimWhitespace(consumeField(remaining, lineEnd));
        if (const StringView key = consumeField(value, ':'); !key.empty())
            visit(key, trimWhitespace(value));
    }
}

class LcovReader
{
public:
    LcovReader(const ExternalReportFile &file, ExternalReport &report, QString test)
        : m_file(file), m_data(report), m_testNameOverride(std::move(test))
    {
    }

    void readRecords()
    {
        m_testIndex = m_data.findOrAddTest({m_testNameOverride});
        forEachLine(m_file, [this](StringView key, StringView value) { readLine(key, value); });
        checkRecordIsClosed();
    }

private:
    void readLine(StringView key, StringView value)
    {
        if (key == "DA") {
            const int line = parseLineNumber(consumeField(value, ','));
            m_data.addLine(m_testIndex, getSourceIndex(key), line,
                           isCovered(consumeField(value, ',')));
        } else if (key == "BRDA") {
            const int line = parseLineNumber(consumeField(value, ','));
            // The branch field may be an expression that contains commas.
            const size_t countOffset = value.rfind(',') + 1;
            m_data.addBranch(m_testIndex, getSourceIndex(key), line,
                             decodeDetail(value.substr(0, countOffset - 1), Level::Branch),
                             isCovered(value.substr(countOffset)));
        } else if (key == "FNDA" || key == "FNA") {
            if (key == "FNA")
                consumeField(value, ',');
            const bool wasExecuted = isCovered(consumeField(value, ','));
            m_data.addFunction(m_testIndex, getSourceIndex(key),
                               decodeDetail(value, Level::Function), wasExecuted);
        } else if (key == "SF") {
            checkRecordIsClosed();
            m_sourceIndex = m_data.findOrAddFile(m_file.decodeUtf8(value));
            m_recordStart = key;
        } else if (key == "end_of_record") {
            m_sourceIndex.reset();
        } else if (key == originalNameKey) {
            m_originalTestName = QString::fromUtf8(
                QByteArray::fromPercentEncoding(m_file.decodeUtf8(value).toUtf8()));
            m_data.isExplicitlyPerTest = true;
        } else if (key == "TN") {
            const QString name =
                m_originalTestName.isEmpty() ? m_file.decodeUtf8(value) : m_originalTestName;
            m_testIndex =
                m_data.findOrAddTest({m_testNameOverride.isEmpty() ? name : m_testNameOverride});
            m_originalTestName.clear();
        } else if (!key.starts_with('#') && !std::ranges::all_of(key, [](char character) {
                       return character >= 'A' && character <= 'Z';
                   })) {
            throw m_file.makeError(key, Tr::tr("This is not a line of an LCOV file."));
        }
    }

    void checkRecordIsClosed() const
    {
        if (m_sourceIndex)
            throw m_file.makeError(
                m_recordStart,
                Tr::tr("This record has no end_of_record, so the file may be truncated."));
    }

    Index getSourceIndex(StringView location) const
    {
        if (!m_sourceIndex)
            throw m_file.makeError(
                location,
                Tr::tr("This coverage line has no preceding SF: line with the source file path."));
        return *m_sourceIndex;
    }

    QString decodeDetail(StringView text, Level level) const
    {
        return m_data.getLevel() == level ? m_file.decodeUtf8(text) : QString();
    }

    template<typename Number>
    static std::optional<Number> parseNumericField(StringView text)
    {
        Number number{};
        const char *end = text.data() + text.size();
        const auto result = std::from_chars(text.data(), end, number);
        return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
    }

    int parseLineNumber(StringView text) const
    {
        if (const int line = parseNumericField<int>(trimWhitespace(text)).value_or(-1); line >= 0)
            return line;
        throw m_file.makeError(
            text, Tr::tr("“%1” is not a line number.").arg(m_file.decodeUtf8(text).left(80)));
    }

    // Parses the hit count as a double: it can exceed 64 bits, and is negative after an overflow.
    bool isCovered(StringView text) const
    {
        text = trimWhitespace(text);
        if (const auto count = text == "-" ? 0 : parseNumericField<double>(text))
            return *count != 0;
        throw m_file.makeError(
            text, Tr::tr("“%1” is not a count.").arg(m_file.decodeUtf8(text).left(80)));
    }

    const ExternalReportFile &m_file;
    ExternalReport &m_data;
    QString m_testNameOverride;
    QString m_originalTestName;
    Index m_testIndex = 0;
    std::optional<Index> m_sourceIndex;
    StringView m_recordStart;
};

QByteArray formatRecords(const LineCoverage &coverage, IndexSpan lines, bool areCovered)
{
    QByteArray text;
    for (const auto &[file, lineNumbers] : coverage.groupByFile(lines)) {
        text += "SF:" + file.toUtf8().replace('\n', ' ') + '\n';
        for (const int number : lineNumbers)
            text += "DA:" + QByteArray::number(number) + (areCovered ? ",1\n" : ",0\n");
        text += "LF:" + QByteArray::number(lineNumbers.size()) +
                "\nLH:" + QByteArray::number(areCovered ? lineNumbers.size() : 0) +
                "\nend_of_record\n";
    }
    return text;
}

} // namespace

void readLcov(const ExternalReportFile &file, ExternalReport &report, const QString &test)
{
    LcovReader(file, report, test).readRecords();
}

QStringList readLcovTestNames(const ExternalReportFile &file)
{
    QStringList names;
    forEachLine(file, [&](StringView key, StringView value) {
        if (key == "TN" && !value.empty())
            names << file.decodeUtf8(value);
    });
    names.removeDuplicates();
    return names;
}

QByteArray writeLcov(const LineCoverage &coverage)
{
    // Baseline records as from `lcov --initial`, so that totals include uncovered lines.
    QByteArray text =
        "TN:\n" + formatRecords(coverage, makeIndexRange(coverage.lines.size()), false);
    QSet<QString> names;
    for (size_t test = 0; test < coverage.suite.size(); ++test) {
        const QString &id = coverage.suite[test].id;
        QString name = sanitizeTestName(id);
        while (names.contains(name))
            name += '_' + QString::number(test + 1);
        names << name;
        text += QByteArrayView(originalNameKey).toByteArray() + ':' +
                id.toUtf8().toPercentEncoding("/:#[]()") + "\nTN:" + name.toUtf8() + '\n' +
                formatRecords(coverage, coverage.matrix.getRow(test), true);
    }
    return text;
}

} // namespace faultline
