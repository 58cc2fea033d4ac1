#include "runners/Environments.h"

#include "core/FileTree.h"
#include "core/Files.h"
#include "runners/RunnerRegistry.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace faultline {

namespace {

QMap<QString, QString> collectSettings(const Config &config)
{
    const RunnerDescriptor &runner = getRunnerDescriptor(config);
    QMap<QString, QString> settings;
    // Values are stored as hashes because they can contain secrets.
    for (const QString &variable : runner.environmentVariables)
        settings[variable] = QString::number(
            hashBytes(qEnvironmentVariable(qPrintable(variable)).toStdString()), 16);
    for (const QString &tool : runner.listTools(config))
        settings[tool] = QFileInfo(QStandardPaths::findExecutable(tool)).canonicalFilePath();
    return settings;
}

Environment::File computeFingerprint(const QString &path, const Environment::File &previous)
{
    const QFileInfo info(path);
    if (!info.exists() || !info.isReadable())
        return {};
    const Hash stamp =
        combineHashes(info.size(), info.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch());
    if (stamp == previous.metadataHash)
        return previous;
    const auto listNames = [&] {
        QStringList names = path.endsWith("-packages")
                                ? QDir(path).entryList({"*-info", "*.pth", "*.py"})
                                : QDir(path).entryList(QDir::AllEntries | QDir::Hidden);
        names.removeAll("__pycache__");
        return names.join('/').toUtf8();
    };
    // Reading a FIFO or a device could block.
    const QByteArray content = info.isDir()    ? listNames()
                               : info.isFile() ? readFile(path)
                                               : QByteArray();
    return {stamp, hashBytes(toStringView(content))};
}

} // namespace

Environment captureEnvironment(const Config &config, const Environment &previous,
                               const QSet<QString> &accessedPaths, const QString &topDirectory)
{
    if (!config.watchesEnvironment)
        return {};
    Environment current{collectSettings(config), previous.files};
    for (const QString &path : accessedPaths)
        current.files[path];
    for (auto [path, file] : current.files.asKeyValueRange())
        file = computeFingerprint(path, file);
    current.files.removeIf([&](const auto &entry) {
        return entry->metadataHash == 0 && !isUnder(entry.key(), topDirectory);
    });
    return current;
}

SelectionReasons findEnvironmentChanges(const Config &config, const Environment &previous)
{
    if (!config.watchesEnvironment)
        return {};
    SelectionReasons changes;
    const QMap<QString, QString> settings = collectSettings(config);
    for (const auto &[name, value] : previous.settings.asKeyValueRange()) {
        if (settings.value(name) != value)
            changes.push_back({ReasonKind::EnvironmentSetting, name});
    }
    for (const auto &[path, file] : previous.files.asKeyValueRange()) {
        if (computeFingerprint(path, file).hash != file.hash)
            changes.push_back({.kind = ReasonKind::InstalledFile, .location = {path}});
    }
    return changes;
}

} // namespace faultline
