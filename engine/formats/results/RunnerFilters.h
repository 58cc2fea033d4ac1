#pragma once

#include <QStringList>

#include <vector>

namespace faultline {

// Builds the command-line arguments that restrict a test runner to `tests`. If the runner's syntax
// cannot express a name exactly, the filter matches a superset.
struct RunnerFilter
{
    QString id;
    QString title;
    QStringList (*buildArguments)(const QStringList &tests);
};

const std::vector<RunnerFilter> &getRunnerFilters();
QStringList getRunnerFilterIds();

// Returns one argument per line, for xargs -r -d '\n', so that no shell parses a test name. The
// result is empty if `tests` is empty.
QByteArray writeRunnerFilter(const QString &id, const QStringList &tests);

} // namespace faultline
