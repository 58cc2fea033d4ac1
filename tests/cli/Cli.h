#pragma once

#include "support/Testing.h"

#include "core/Process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline::testing {

// Runs the faultline executable in `directory`. `arguments` is split at spaces.
inline ProcessResult runFaultline(const TestDirectory &directory, const QString &arguments)
{
    return runProcess(
        {.arguments = QStringList{QCoreApplication::applicationDirPath() + "/faultline", "-C",
                                  directory.getPath()} +
                      arguments.split(' ', Qt::SkipEmptyParts),
         .timeoutSeconds = 120},
        {});
}

inline QString captureText(const TestDirectory &directory, const QString &arguments)
{
    const ProcessResult processResult = runFaultline(directory, arguments);
    return processResult.hasSucceeded() ? QString(processResult.output).trimmed().replace('\n', ' ')
                                        : QString(processResult.errors);
}

inline QJsonValue captureJson(const TestDirectory &directory, const QString &arguments)
{
    return QJsonDocument::fromJson(runFaultline(directory, arguments + " --format json").output)
        .object();
}

// Returns the value of `key` in each object of `array`, joined by spaces.
inline QString joinFieldValues(const QJsonValue &array, const QString &key)
{
    QStringList values;
    for (const QJsonValue entry : array.toArray())
        values << (entry[key].isDouble() ? QString::number(entry[key].toDouble(), 'g', 4)
                                         : entry[key].toVariant().toString());
    return values.join(' ');
}

} // namespace faultline::testing
