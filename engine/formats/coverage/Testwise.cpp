#include "core/Tr.h"
#include "formats/common/LazyJsonValue.h"
#include "formats/coverage/LineCoverage.h"
#include "formats/external/ExternalReportReaders.h"
#include "formats/external/TestNames.h"
#include "languages/TestIds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {

namespace {

// Maps keywords to outcomes and back. In both directions the first matching pair applies.
constexpr std::pair<const char *, Outcome> resultKeywords[]{
    {"PASSED", Outcome::Passed},   {"FAILURE", Outcome::Failed},
    {"ERROR", Outcome::Error},     {"SKIPPED", Outcome::Skipped},
    {"IGNORED", Outcome::Skipped}, {"INCONCLUSIVE", Outcome::Skipped},
    {"PASSED", Outcome::Flaky},    {"SKIPPED", Outcome::Blocked},
    {"", Outcome::NotRun}};

// Calls `visit` for each line number in `ranges`, a string such as "3,7-9".
template<typename Visitor>
void forEachLine(const LazyJsonValue &location, const QJsonValue &ranges, Visitor visit)
{
    constexpr int maxRangeLength = 100'000;
    if (!ranges.isString() && !ranges.isUndefined() && !ranges.isNull())
        throw location.makeError(Tr::tr("Line ranges must be a JSON string, such as \"3,7-9\"."));
    const QString text = ranges.toString();
    for (const QStringView range : QStringView(text).tokenize(u',', Qt::SkipEmptyParts)) {
        const qsizetype dashIndex = range.indexOf(u'-');
        const int first = (dashIndex < 0 ? range : range.first(dashIndex)).toInt();
        const int last = range.sliced(dashIndex + 1).toInt();
        if (first <= 0 || last < first || last - first >= maxRangeLength)
            throw location.makeError(Tr::tr("“%1” is not a line, or a range of at most %2 lines.")
                                         .arg(range.left(80), QString::number(maxRangeLength)));
        for (int offset = 0; offset <= last - first; ++offset)
            visit(first + offset);
    }
}

ExternalTestName parseTestName(const QString &path, bool hasJUnitTests)
{
    static const QRegularExpression methodPath(R"(^((?:\w+/)*[A-Z][\w$]*)/([^/]+)$)");
    const QRegularExpressionMatch match = methodPath.match(path);
    return {hasJUnitTests && match.hasMatch()
                ? buildJUnitId(match.captured(1).replace('/', '.'), match.captured(2))
                : path,
            path};
}

void readResult(const LazyJsonValue &element, const QJsonValue &entry, ExternalReport::Test &test)
{
    const QString keyword = entry["result"].toString();
    const auto *result = std::ranges::find_if(
        resultKeywords, [&](const auto &item) { return keyword == item.first; });
    if (result == std::end(resultKeywords))
        throw element.makeError(Tr::tr("“%1” is not a result of a test.").arg(keyword.left(80)));
    const QJsonValue duration = entry["duration"];
    if (!duration.isUndefined() && !duration.isNull() &&
        (duration.toDouble(-1) < 0 || duration.toDouble() > 1e9))
        throw element.makeError(
            Tr::tr("“%1” is not a time in seconds.").arg(duration.toVariant().toString().left(80)));
    test.addResult(result->second,
                   duration.isDouble() ? std::optional(duration.toDouble()) : std::nullopt);
}

QString formatRanges(const std::vector<int> &lines)
{
    QStringList ranges;
    for (size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] - 1 == lines[last])
            ++last;
        ranges << QString::number(lines[first]) +
                      (last > first ? '-' + QString::number(lines[last]) : QString());
    }
    return ranges.join(',');
}

QJsonArray buildPathsJson(const LineCoverage &coverage, size_t test)
{
    QMap<QString, QJsonArray> directories;
    for (const auto &[file, lines] : coverage.groupByFile(coverage.matrix.getRow(test)))
        directories[file.section('/', 0, -2)] << QJsonObject{{"fileName", file.section('/', -1)},
                                                             {"coveredLines", formatRanges(lines)}};
    QJsonArray paths;
    for (const auto &[directory, files] : directories.asKeyValueRange())
        paths << QJsonObject{{"path", directory}, {"files", files}};
    return paths;
}

} // namespace

void readTestwise(const ExternalReportFile &file, ExternalReport &report)
{
    const LazyJsonValue root(file);
    const auto partial = root.findMember("partial");
    report.isPartial = report.isPartial || (partial && partial->parseValue().toBool());
    report.isExplicitlyPerTest = true;
    const auto addSourceFile = [&](const LazyJsonValue &location, const QString &directory,
                                   const QString &name) {
        if (name.isEmpty())
            throw location.makeError(Tr::tr("This entry has no file path."));
        return report.findOrAddFile(directory.isEmpty() ? name : directory + '/' + name);
    };
    QHash<QString, Index> filesByNumber;
    root.forEachMemberChild("files", [&](const QString &, const LazyJsonValue &element) {
        const QJsonValue entry = element.parseValue();
        const Index fileIndex = addSourceFile(element, {}, entry["path"].toString());
        filesByNumber.insert(QString::number(filesByNumber.size()), fileIndex);
        forEachLine(element, entry["coverableLines"],
                    [&, unnamedTest = report.findOrAddTest({})](int line) {
                        report.addLine(unnamedTest, fileIndex, line, false);
                    });
    });

    const bool hasJUnitTests = referencesJUnitSources(file.getBytes());
    root.forEachMemberChild("tests", [&](const QString &, const LazyJsonValue &element) {
        const QJsonValue entry = element.parseValue();
        if (entry["uniformPath"].toString().trimmed().isEmpty())
            throw element.makeError(Tr::tr("This test has no name."));
        const Index test =
            report.findOrAddTest(parseTestName(entry["uniformPath"].toString(), hasJUnitTests));
        readResult(element, entry, report.tests[test]);
        const auto addCoveredLines = [&](Index fileIndex, const QJsonValue &ranges) {
            forEachLine(element, ranges,
                        [&](int line) { report.addLine(test, fileIndex, line, true); });
        };
        for (const QJsonValue directory : entry["paths"].toArray()) {
            for (const QJsonValue item : directory["files"].toArray())
                addCoveredLines(addSourceFile(element, directory["path"].toString(),
                                              item["fileName"].toString()),
                                item["coveredLines"]);
        }
        const QJsonObject rangesByFileNumber = entry["coverage"].toObject();
        for (auto item = rangesByFileNumber.begin(); item != rangesByFileNumber.end(); ++item) {
            if (!filesByNumber.contains(item.key()))
                throw element.makeError(Tr::tr("There is no file %1.").arg(item.key().left(80)));
            addCoveredLines(filesByNumber[item.key()], item.value());
        }
    });
}

QByteArray writeTestwise(const LineCoverage &coverage)
{
    QByteArray text = "{\"tests\": [";
    for (size_t index = 0; index < coverage.suite.size(); ++index) {
        const TestCase &test = coverage.suite[index];
        QJsonObject entry{{"uniformPath", test.id}, {"paths", buildPathsJson(coverage, index)}};
        if (test.duration)
            entry["duration"] = *test.duration;
        if (test.outcome != Outcome::NotRun)
            entry["result"] = std::ranges::find_if(resultKeywords, [&](const auto &item) {
                                  return item.second == test.outcome;
                              })->first;
        text += (index == 0 ? "\n" : ",\n") + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    }
    return text + "\n]}\n";
}

} // namespace faultline
