#pragma once

#include <QByteArray>
#include <QMap>

namespace faultline {

// File contents by path relative to the data directory. An empty content deletes the file.
using FileContents = QMap<QString, QByteArray>;

// Writes `files` atomically with respect to crashes. More than one file is written through a
// journal.
void saveTextFiles(const QString &directory, const FileContents &files);

// Returns the files in the journal of an interrupted save. Throws if one of them has since been
// modified, for example by git pull.
FileContents readInterruptedSave(const QString &directory);

// Completes an interrupted save. The caller must hold the lock on the data directory.
void finishInterruptedSave(const QString &directory);

} // namespace faultline
