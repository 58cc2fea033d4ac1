#include "store/UserDataFiles.h"

#include "core/Files.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "formats/testcases/UserDataTables.h"
#include "store/JournaledWriter.h"
#include "store/Lock.h"
#include "store/ProjectDirectory.h"
#include "store/StoredTables.h"
#include "store/ThreeWayMerge.h"

#include <QFile>
#include <QLockFile>

namespace faultline {

namespace {

constexpr int lockTimeoutMs = 60'000;

QString getTestFileName(const QString &directory, const QString &test)
{
    QString name = test.left(40).toLower();
    std::ranges::replace_if(
        name,
        [](QChar character) { return character.unicode() > 127 || !character.isLetterOrNumber(); },
        QChar('-'));
    return QString("%1/%2-%3.csv")
        .arg(directory, name)
        .arg(hashBytes(test.toStdString()) >> 16, 12, 16, QChar('0'));
}

// Merges the file `name` into `userData`. An entry in `pendingFiles` overrides the file on disk.
void loadTable(const QString &directory, const QString &name, const TableFormat &format,
               const FileContents &pendingFiles, UserData &userData)
{
    const QString path = getDataPath(directory, name);
    if (!pendingFiles.contains(name) && QFile::exists(path))
        format.mergeTable(Table::readFromFile(path, format.columns), userData);
    else if (const QString text = QString::fromUtf8(pendingFiles.value(name)); !text.isEmpty())
        format.mergeTable(
            {parseSheet(text, path, Table::makeSeparatorScorer(format.columns)), format.columns},
            userData);
}

// Returns CSV with an empty line after each row, so that git can merge edits to adjacent rows.
QByteArray serializeTable(const TableFormat &format, const UserData &userData)
{
    Rows spacedRows;
    for (const QStringList &row : format.buildRowsWithHeader(userData))
        spacedRows.insert(spacedRows.end(), {row, {}});
    return spacedRows.size() > 2 ? writeCsv(spacedRows) : QByteArray();
}

} // namespace

UserData loadUserData(const QString &directory)
{
    // The lock prevents reading a partial save. It is unavailable if the directory is read-only or
    // the disk is full.
    QLockFile lock(getDataPath(directory, "lock"));
    const bool isLocked =
        QFile::exists(getDataPath(directory)) && tryAcquireLock(lock, lockTimeoutMs);
    const FileContents pendingFiles = readInterruptedSave(directory);
    try {
        if (isLocked)
            finishInterruptedSave(directory);
    } catch (const Error &) { // NOLINT(bugprone-empty-catch): it is left for the next save
    }
    UserData userData;
    forEachSingleFileTable([&](const QString &tableId, auto) {
        loadTable(directory, tableId + ".csv", getTableFormat(tableId), pendingFiles, userData);
    });
    forEachPerTestTable([&](const QString &tableId, auto member) {
        QStringList names = pendingFiles.keys();
        names.removeIf([&](const QString &name) { return !name.startsWith(tableId + '/'); });
        for (const QString &name : findFilesWithSuffix(getDataPath(directory, tableId), ".csv"))
            names << tableId + '/' + name;
        names.removeDuplicates();
        std::vector<UserData> parts(names.size());
        runInParallel(parts.size(), [&](size_t index) {
            loadTable(directory, names[index], getTableFormat(tableId), pendingFiles, parts[index]);
        });
        // Insert entry by entry, because QMap::insert(map) iterates over all existing entries.
        for (const UserData &part : parts) {
            for (const auto &[test, entries] : (part.*member).asKeyValueRange())
                (userData.*member).insert(test, entries);
        }
    });
    return userData;
}

void saveUserData(const QString &directory, const UserData &before, const UserData &after)
{
    if (before == after)
        return;
    prepareDataDirectory(directory);
    QLockFile lock(getDataPath(directory, "lock"));
    if (!tryAcquireLock(lock, lockTimeoutMs)) {
        throw Error((lock.error() == QLockFile::LockFailedError
                         ? Tr::tr("Cannot save in %1: another Faultline is saving there.")
                         : Tr::tr("Cannot save in %1: it is read-only, or its disk is full."))
                        .arg(getDataPath(directory)));
    }
    finishInterruptedSave(directory);

    FileContents files;
    const auto rewriteTable = [&](const QString &name, const QString &tableId, auto member,
                                  const auto &oldTable, const auto &newTable) {
        if (oldTable == newTable)
            return;
        UserData oldData;
        UserData newData;
        UserData storedData;
        oldData.*member = oldTable;
        newData.*member = newTable;
        loadTable(directory, name, getTableFormat(tableId), {}, storedData);
        files[name] =
            serializeTable(getTableFormat(tableId), mergeEdit(oldData, newData, storedData));
    };
    forEachSingleFileTable([&](const QString &tableId, auto member) {
        rewriteTable(tableId + ".csv", tableId, member, before.*member, after.*member);
    });
    forEachPerTestTable([&](const QString &tableId, auto member) {
        auto combined = before.*member;
        combined.insert(after.*member);
        for (const QString &test : combined.keys()) {
            const auto oldTable = (before.*member).value(test);
            const auto newTable = (after.*member).value(test);
            if (oldTable != newTable)
                rewriteTable(getTestFileName(tableId, test), tableId, member,
                             decltype(combined){{test, oldTable}},
                             decltype(combined){{test, newTable}});
        }
    });
    saveTextFiles(directory, files);
}

} // namespace faultline
