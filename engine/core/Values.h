#pragma once

#include <QStringList>

#include <optional>

namespace faultline {

// The parsers that return std::optional return std::nullopt for invalid `text`.

// Accepts a decimal point or a decimal comma.
std::optional<double> parseNumber(QString text);

// Returns seconds. Accepts forms such as "90", "1.5 min", "1h 30m", "250ms" and "0:01:30".
std::optional<double> parseDuration(const QString &text);

// Returns true for values such as "x", "1" and "yes", and false for "", "0" and "no".
std::optional<bool> parseBoolean(const QString &text);

// Whether `text` is the label of a totals row: "total" or "sum".
bool isTotalLabel(const QString &text);

// Splits `text` at semicolons, commas and newlines. A backslash escapes a semicolon or comma.
QStringList parseList(const QString &text);
QString formatListCell(QStringList items);

// Returns the shortest decimal representation of `value` that round-trips.
QString formatExactNumber(double value);

} // namespace faultline
