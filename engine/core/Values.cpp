#include "core/Values.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace faultline {

std::optional<double> parseNumber(QString text)
{
    // Spreadsheets emit these no-break spaces, and only as thousands separators.
    text.remove(QChar::Nbsp).remove(QChar(0x202f));
    // If `text` contains both ',' and '.', the first is the thousands separator.
    if (text.contains(',') && text.contains('.'))
        text.remove(text.indexOf(',') < text.indexOf('.') ? ',' : '.');
    bool ok = false;
    const double value = text.replace(',', '.').replace(QChar(0x2212), '-').toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseDuration(const QString &text)
{
    if (const auto seconds = parseNumber(text))
        return *seconds < 0 ? std::nullopt : seconds;

    static const QRegularExpression clockPattern(R"(^(\d+):([0-5]\d):([0-5]\d(?:[.,]\d+)?)$)");
    if (const auto match = clockPattern.match(text); match.hasMatch())
        return match.captured(1).toDouble() * 3600 + match.captured(2).toDouble() * 60 +
               *parseNumber(match.captured(3));

    static const QRegularExpression componentPattern(
        R"(\G\s*(\d*[.,]?\d+)\s*(?:(ms)|(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hrs?|hours?))(?![a-z])\s*)",
        QRegularExpression::CaseInsensitiveOption);
    double totalSeconds = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : componentPattern.globalMatch(text)) {
        totalSeconds += *parseNumber(match.captured(1)) *
                        std::array{0.001, 1.0, 60.0, 3600.0}[match.lastCapturedIndex() - 2];
        end = match.capturedEnd();
    }
    return end > 0 && end == text.size() ? std::optional(totalSeconds) : std::nullopt;
}

std::optional<bool> parseBoolean(const QString &text)
{
    static const QHash<QString, bool> literals{
        {"", false}, {"-", false}, {"no", false}, {"n", false},  {"false", false}, {"x", true},
        {"×", true}, {"✓", true},  {"✔", true},   {"yes", true}, {"y", true},      {"true", true}};
    if (const auto literal = literals.constFind(text.toLower()); literal != literals.cend())
        return *literal;
    const auto number = parseNumber(text);
    return number == 0 || number == 1 ? std::optional(number == 1) : std::nullopt;
}

bool isTotalLabel(const QString &text)
{
    return QStringList{"total", "sum"}.contains(text, Qt::CaseInsensitive);
}

QString formatExactNumber(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QStringList parseList(const QString &text)
{
    static const QRegularExpression item(R"((?:\\[,;\\]|[^,;\n])+)");
    static const QRegularExpression escape(R"(\\([,;\\]))");
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(text))
        items << match.captured().replace(escape, "\\1").trimmed();
    items.removeAll(QString());
    return items;
}

QString formatListCell(QStringList items)
{
    for (QString &item : items)
        item = QString(item).replace('\\', "\\\\").replace(',', "\\,").replace(';', "\\;");
    return items.join(';');
}

} // namespace faultline
